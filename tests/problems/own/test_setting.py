"""From an instructor's .mod file to grades."""

import json
import zipfile
from pathlib import Path

import pytest

from modgen.course.homework import load_homework
from modgen.problems.own.brief import HiddenTest
from modgen.problems.own.hidden_folder import HiddenFolder
from tests.course.support import hand_in, pdf_text, results, roster, scores, snapshot
from tests.grading.support import edited
from tests.problems.own.support import ASSIGNMENT, DATA, MODEL, best_packings, study


def lay(model=MODEL + DATA, assignment=ASSIGNMENT):
    Path("bag.mod").write_text(model)
    Path("hw.toml").write_text(assignment)


@pytest.mark.slow
def test_from_a_reference_to_grades_and_a_regrade(cli, with_report):
    Path("bag.mod").write_text(MODEL, newline="\r\n")
    Path("bag.dat").write_text(DATA.replace("end;", "# The best is 14.\nend;"), encoding="utf-16")
    assert cli("init", "hw.toml", "--reference", "bag.mod").code == 0
    original = Path("bag.mod").read_bytes()
    ran = cli("generate", "hw.toml", "--force")
    assert "`worth`, `weight` and `room` are never negative" in " ".join(ran.out.split())
    assert "does not say what the task is" in ran.err and Path("bag.mod").read_bytes() == original
    assert "room are never negative" in pdf_text("student/handout.pdf")
    assert "The exact optimum is 14." in pdf_text("instructor/answer_key.pdf")
    starter = Path("student/bag.mod").read_text()
    assert "var take{I};" in starter and "tent 9 6" in starter
    [wheel] = Path("student").glob("*.whl")
    with zipfile.ZipFile(wheel) as checker:
        handed_out = starter + "".join(checker.read(name).decode() for name in checker.namelist())
    assert not any(secret in handed_out for secret in ("holds no more", "* take[i]", "is 14"))

    hand_in("class/ann", with_report(MODEL + DATA))
    hand_in("class/bo", with_report(MODEL.replace("<= 1;", "<= 2;") + DATA))
    assert [cli("check", "hw.toml", f"class/{name}").code for name in ("ann", "bo")] == [0, 1]
    next(Path("bag-tests").glob("drawn-*")).unlink()
    tests = snapshot("bag-tests")
    Path("bag.mod").write_text(MODEL.replace("total", "sum_of_worth"))
    cli("grade", "hw.toml", "class", "-o", "out")
    assert snapshot("bag-tests") == tests and scores() == [100, 83.5]


@pytest.mark.thorough
def test_variants_redraw_the_data(cli, with_report):
    lay(assignment=ASSIGNMENT.replace("Pack it.", "It takes {room} of {1..n}."))
    Path("roster.csv").write_text(roster())
    assert cli("variants", "hw.toml", "--roster", "roster.csv", "--seed", "x").code == 0
    variants = load_homework("hw.toml").problems[""].manifest().variants
    assert len({variant.options["data"] for variant in variants.values()}) == 4
    for variant in variants.values():
        data = study().model.read(variant.options["data"])
        pairs = zip(data.sets["I"][()], variant.answer, strict=True)
        assert {item for (item,), taken in pairs if taken} in best_packings(data)[0]
    cli("generate", "hw.toml", "-o", "made")
    assert "tent" not in Path("made/student/bag.mod").read_text()
    assert f"It takes {variants['101'].options['room']} of {{1..n}}." in pdf_text(
        "made/personal/101.pdf"
    )
    own = "data;" + Path("made/personal/101.bag.mod").read_text().partition("data;")[2]
    for key in ("101", "102"):
        hand_in(f"class/{key}", with_report(MODEL + own))
    cli("grade", "hw.toml", "class", "-o", "out")
    parts = [
        results()["submissions"][key]["parts"]["normal_form"]["status"] for key in ("101", "102")
    ]
    assert parts == ["pass", "fail"]
    assert "102's numbers are those of 101's variant" in json.dumps(results()["shared_work"])


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({"* take[i];": "* take[i]"}, "bag.mod, line 8: GLPK stops"),
        ({"tent 9 6": "tent 9"}, "bag.mod, line 1"),
        ({"<= room": "<= -room"}, "bag.mod is infeasible"),
        ({" binary": ""}, "bag.mod is unbounded"),
        ({"take": "pick"}, "has no variable `take`. For the answer, choose among `pick`"),
        ({DATA: ""}, "bag.mod gets no data"),
    ],
)
def test_a_reference_that_cannot_serve_gets_one_message(cli, edits, words):
    lay(edited(MODEL + DATA, edits))
    ran = cli("generate", "hw.toml", "-o", "made")
    assert ran.code == 2 and words in " ".join(ran.err.split()) and not Path("made").exists()


def test_a_reference_that_is_too_slow_is_refused(cli):
    """Branch and bound cannot see that an even sum is never odd."""
    items = " ".join(f"i{k} 2" for k in range(40))
    model = "set I; param w{I}; var take{I} binary; var s >= 0; minimize z: s;"
    lay(f"{model} c: sum{{i in I}} w[i] * take[i] + s = 41; data; param: I: w := {items};")
    assert "takes too long to solve exactly" in " ".join(cli("generate", "hw.toml").err.split())


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ('name = "minimax"', "the name has no meaning beside a reference"),
        ('[game]\nname = "kuhn"', "the game section has no meaning"),
    ],
)
def test_keys_for_games_are_refused_beside_a_reference(cli, more, words):
    lay(assignment=ASSIGNMENT + more)
    assert words in " ".join(cli("generate", "hw.toml").err.split())


def test_drawing_again_keeps_the_instructors_files():
    def folder():
        return HiddenFolder(Path("tests"), Path("bag.mod"))

    folder().replace_drawn(
        [HiddenTest("a"), HiddenTest("b"), HiddenTest("c", "Odd.")], "one", on_disk=True
    )
    Path("tests/drawn-002.dat").write_text("edited")
    Path("tests/Mine.DAT").write_text("mine", encoding="utf-16")
    assert folder().is_drawn_for("one") and [test.doubt for test in folder().ours] == ["Odd.", ""]
    folder().replace_drawn([HiddenTest("d"), HiddenTest("e")], "two", on_disk=True)
    assert [test.text for test in folder().ours] == ["d"]
    assert sorted(test.text for test in folder().theirs.values()) == ["edited", "mine"]
