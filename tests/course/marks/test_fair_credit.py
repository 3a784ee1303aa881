"""Repairs and fair credit, from the assignment file to the student's folder."""

from pathlib import Path

import pytest

import modgen
from modgen.course.assignment import load_assignment
from modgen.grading.findings import all_parts
from tests.course.support import asked, results, scored, scores
from tests.grading.support import PLAIN, RIGHT, data, edited
from tests.support import KING_QUEEN_TABLES

NOT_BINARY = edited(RIGHT, {" binary": " >= 0, <= 1"})
TYPO = RIGHT.replace("-5.5", "-6.5")
OTHER_GAME = PLAIN + data(modgen.king_queen(ante=7, bets=(9, 31), rake="8%").normal_form())
TINY = PLAIN + data(
    modgen.bimatrix(*([row[:2] for row in table[:2]] for table in KING_QUEEN_TABLES))
)


@pytest.fixture
def graded(cli, with_report):
    def run(model, ran=None, assignment="hw.toml", flags=()):
        Path("ann").mkdir(exist_ok=True)
        for name, text in (with_report(ran or model) | {"poker_game.mod": model}).items():
            Path("ann", name).write_text(text)
        assert cli("init", "hw.toml").code == 0
        cli("grade", assignment, "ann", "-o", "out", *flags)
        return [part["points"] for part in results()["submissions"]["ann"]["parts"].values()]

    return run


@pytest.mark.parametrize(
    ("model", "ran", "points"),
    [
        (NOT_BINARY, None, [30, 21, 25, 15]),
        (NOT_BINARY.replace("var v;", "var v >= 0;"), None, [30, 15, 0, 15]),
        (NOT_BINARY, RIGHT.replace("-5.5", "-9"), [30, 21, 0, 0]),
        (RIGHT.replace("var u;", "var u"), RIGHT, [30, 21, 25, 15]),
        (RIGHT.replace("B[i,j]*", "(-A[i,j])*"), None, [30, 21, 25, 15]),
        (TYPO, None, [21, 30, 25, 15]),
        (TYPO, RIGHT.replace("-5.5", "-9"), [21, 30, 0, 0]),
        (TYPO.replace("13.5", "31.5"), None, [15, 30, 25, 15]),
        (edited(TYPO, {" binary": " >= 0, <= 1"}), None, [21, 21, 0, 15]),
        (OTHER_GAME, None, [0, 30, 0, 15]),
        ("var x >= 0; var y >= 0; maximize z: x; c: x + y = 1; end;", None, [0, 0, None, 0]),
        (TINY, None, [0, 30, 0, 15]),
    ],
    ids=[
        *("slip", "two slips", "other output", "edited later", "zero-sum", "typo", "stale"),
        *("two typos", "typo and slip", "other game", "nearly empty", "tiny"),
    ],
)
def test_one_mistake_is_paid_for_once(graded, model, ran, points):
    assert graded(model, ran) == points


def test_the_feedback_shows_the_sum_and_the_repair_is_a_file(graded):
    graded(NOT_BINARY)
    repair = results()["submissions"]["ann"]["parts"]["formulation"]["repair"]
    assert (repair["lines"], Path("out", repair["file"]).read_text()) == ([4], RIGHT)
    text = Path("out/feedback/ann/feedback.txt").read_text()
    assert "30 + 21 + 25 + 15 = 91" in text and "This earns 70%" in text
    assert "Indicators not binary" in Path("out/report.html").read_text()


def test_the_shipped_assignment_is_all_or_nothing(graded):
    assert graded(NOT_BINARY, assignment="poker-game") == [30, 0, 0, 15]


def test_hints_give_the_line_and_the_credit_but_not_the_fix(graded):
    graded(NOT_BINARY)
    assert graded(NOT_BINARY, flags=["--hints"]) == [30, 21, 25, 15]
    shown = "".join(path.read_text() for path in Path("out/feedback/ann").iterdir())
    assert "Look again at line 4" in shown and "binary" not in shown


def test_skipping_the_search_is_never_a_silent_loss(graded):
    graded(NOT_BINARY)
    assert graded(NOT_BINARY, flags=["--no-repair"]) == [30, 0, 0, 15]
    assert (scores(), asked()) == ([None], {"credit-unknown": ["ann"]})
    assert not Path("out/feedback/ann/repaired.mod").exists()


def test_shares_that_rise_are_refused_with_their_line(cli):
    cli("init", "hw.toml")
    Path("hw.toml").write_text(Path("hw.toml").read_text().replace('"50%", "30%"', '"90%"'))
    ran = cli("generate", "hw.toml", "-o", "out")
    line = Path("hw.toml").read_text().partition("\ndata")[0].count("\n") + 2
    assert ran.code == 2 and f"line {line}: `fair_credit.data`: a larger mistake" in ran.err


def test_an_assignment_without_the_key_for_data_gives_a_typo_nothing(graded):
    text = 'format = 1\ntitle = "T"\n[game]\nname = "king-queen"\n[fair_credit]\nfollow_through = 1'
    Path("old.toml").write_text(text)
    assert graded(TYPO, assignment="old.toml") == [0, 30, 25, 15]


def test_either_name_for_a_missing_best_response_earns_its_share(graded):
    text = 'format = 1\ntitle = "T"\n[game]\nname = "king-queen"\n[partial_credit]\n'
    Path("old.toml").write_text(f'{text}support-not-linked = "50%"')
    assert graded(RIGHT.replace("x[i] <= s[i]", "0 <= s[i]"), assignment="old.toml")[1] == 15


def test_a_stored_verdict_keeps_its_share_under_the_other_name():
    text = 'format = 1\ntitle = "T"\n[game]\nname = "king-queen"\n[partial_credit]\n'
    Path("old.toml").write_text(f'{text}support-not-linked = "50%"')
    stored = all_parts("fail", "support-not-linked", "")
    grade = scored(stored, load_assignment("old.toml").settings)
    assert grade.parts["formulation"].points == 15
