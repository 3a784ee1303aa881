import pytest

import modgen
from modgen.grading.grader import grade
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    RIGHT,
    assert_is_restored,
    data,
    edited,
    repair_of,
    words,
)
from tests.support import (
    SAMPLE_CLASS,
    SAMPLES,
    collection_of,
    judge,
    judge_folder,
    nash,
    statuses,
)

TWO_SLIPS = edited(RIGHT, {"var v;": "var v >= 0;", "(1 - t[j])": "t[j]"})


def test_two_unrelated_slips_are_both_undone_and_always_alike():
    first, again = (repair_of(TWO_SLIPS) for _ in range(2))
    assert first == again and words(first.repair.text) == words(RIGHT)
    assert (first.repair.lines, first.repair.size) == ((5, 13), 2)


@pytest.mark.parametrize("student", ["s07", "s10", "s15", "s18"])
@pytest.mark.sweep
def test_a_repair_passes_afresh_and_changes_no_status(student):
    found = judge_folder(SAMPLE_CLASS / student, repairs=True)
    assert statuses(found) == statuses(judge_folder(SAMPLE_CLASS / student))
    assert (
        statuses(judge({"m.mod": found.parts["formulation"].repair.text}, seed="other"))[:2] == "pp"
    )


def test_running_out_of_work_leaves_the_verdict(monkeypatch):
    monkeypatch.setattr("modgen.languages.mathprog.repair.search._WORK_ON_EDITS", 20)
    monkeypatch.setattr("modgen.languages.mathprog.repair.search._WORK_ON_REWRITES", 20)
    found = dict(grade(nash(repairs=True), collection_of({"m.mod": TWO_SLIPS})))["formulation"]
    assert found == judge({"m.mod": TWO_SLIPS}).parts["formulation"] and found.status == "fail"


def test_wrong_data_is_neither_mended_nor_in_the_way():
    for given in (
        KING_QUEEN.replace("13.5", "3.5"),
        data(modgen.bimatrix([[1, 0], [0, 2]], [[0, 3], [1, 0]])),
    ):
        assert_is_restored(PLAIN + given, {"t{C} binary": "t{C}"})


def test_a_model_that_is_only_unusual_is_not_rewritten():
    found = judge_folder(SAMPLES / "more-styles" / "g08", repairs=True).parts["formulation"]
    assert (found.status, found.repair) == ("review", None)


def test_a_deck():
    game = modgen.one_card(3)
    text = PLAIN + data(game.normal_form())
    assert repair_of(text.replace("var v;", "var v >= 0;"), game=game).repair.text == text
