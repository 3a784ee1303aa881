"""Each problem with a starter file, from its shipped assignment to grades."""

import re
import shutil
from fractions import Fraction as F
from pathlib import Path

import pytest

import modgen
from modgen.course.assignment import load_assignment
from modgen.course.review.desk import Desk, target_now
from tests.course.support import MINIMAL, glpsol, pdf_text, results, scores
from tests.grading.support import edited
from tests.support import needs_glpsol

NAMES = ["minimax", "dominance", "correlated", "sequence"]


def hand_in(student, model):
    Path(f"class/{student}").mkdir(parents=True)
    Path(f"class/{student}/m.mod").write_text(model)
    Path(f"class/{student}/m.out").write_text(glpsol(f"class/{student}/m.mod"))


@needs_glpsol
@pytest.mark.parametrize("name", NAMES)
def test_glpsol_and_cbc_solve_the_reference_model(cli, name):
    assert cli("generate", name, "-o", "made").err == ""
    assert "Optimal (CBC). HiGHS agrees." in cli("solve", f"made/{name}.mod").out
    assert "Start from the file" in pdf_text("made/student/handout.pdf")
    reports = glpsol(f"made/{name}.mod"), Path(f"made/{name}.out").read_text()
    stock, exact = (float(re.search(r"Objective: .* = (\S+)", one)[1]) for one in reports)
    assert stock == pytest.approx(exact)


@needs_glpsol
@pytest.mark.slow
def test_from_the_assignment_to_the_grades(cli, scratch):
    name = "correlated"
    cli("init", "a.toml", "--from", name)
    cli("generate", "a.toml", "-o", "made")
    model = (scratch / f"made/{name}.mod").read_text()
    hand_in("right", model)
    hand_in("wrong", edited(model, {"maximize": "minimize"}))
    (scratch / "class/idle").mkdir()
    shutil.copy(f"made/student/{name}.mod", "class/idle")
    assert cli("grade", "a.toml", "class", "-o", "out").code == 0
    graded = results()["submissions"]
    assert (graded["right"]["score"], graded["idle"]["score"]) == (100, 0)
    slip = graded["wrong"]["parts"]["formulation"]
    assert (slip["status"], slip["points"], slip["repair"]["size"]) == ("fail", 21, 1)
    assert [cli("check", name, f"class/{one}").code for one in ("right", "wrong")] == [0, 1]


def test_the_shipped_answers_teach_their_lessons():
    dominated = modgen.dominance_margin(load_assignment("dominance").game(), "Allround")
    assert dominated.pure_margin < 0 < dominated.margin
    correlated = modgen.correlated_equilibrium(load_assignment("correlated").game())
    assert correlated.welfare > correlated.nash_welfare
    assert len(modgen.minimax(load_assignment("minimax").game()).strategy) > 1


@needs_glpsol
def test_variants_keep_the_lesson_and_a_friends_answer_is_no_use(cli, scratch):
    (scratch / "r.csv").write_text("id\na\nb\nc\n")
    cli("init", "a.toml", "--from", "dominance")
    cli("variants", "a.toml", "--roster", "r.csv", "--seed", "s")
    games = [one.scenario() for one in load_assignment("a.toml").manifest().variants.values()]
    found = [modgen.dominance_margin(game, "Allround") for game in games]
    assert all(one.pure_margin <= 0 < one.margin for one in found)
    assert all(max(one.strategy.values()) <= F(19, 20) for one in found)
    cli("generate", "a.toml", "-o", "made")
    assert str(found[0].margin) in pdf_text("made/instructor/keys/a.pdf")
    model = (scratch / "made/dominance_model.mod").read_text().removesuffix("end;\n")
    for student, source in zip("abc", "aac", strict=True):
        hand_in(student, model + (scratch / f"made/instructor/keys/{source}.data.dat").read_text())
    cli("grade", "a.toml", "class", "-o", "out")
    copied = results()["submissions"]["b"]["parts"]
    assert [part["status"] for part in copied.values()] == ["fail", "pass", "fail", "pass"]
    assert scores() == [100, 45, 100] and results()["shared_work"]
    desk = Desk(Path("out"))
    desk.decide([target_now(desk.results(), "b", "normal_form")], {"decision": "pass"})
    desk.close()
    assert scores() == [100, 75, 100]

    text = (scratch / "a.toml").read_text()
    (scratch / "a.toml").write_text(edited(text, {'target = "Allround"': 'target = "Home"'}))
    assert "the problem" in cli("variants", "a.toml", "--roster", "r.csv", "--seed", "s").err


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('name = "minmax"', "line 6: `problem.name`"),
        ('name = "dominance"', "it needs a target"),
        ('name = "dominance"\ntarget = "LX"', "line 7: `problem.target`"),
        ('name = "minimax"\ntarget = "LS"', "has no meaning for minimax"),
        ('name = "minimax"\n[partial_credit]\nsmall-big-m = "50%"', "small-big-m"),
    ],
)
def test_a_bad_problem_section_gets_its_line(cli, scratch, lines, message):
    (scratch / "a.toml").write_text(f"{MINIMAL}[problem]\n{lines}\n")
    ran = cli("generate", "a.toml", "-o", "made")
    assert ran.code == 2 and message in ran.err


def test_files_are_named_for_the_problem_and_the_players_are_told_apart(cli, scratch):
    (scratch / "g.py").write_text(
        "import modgen\ndef game(): return modgen.bimatrix("
        "[[2, 0], [0, 1]], [[0, 1], [1, 0]], players=('Smuggler', 'Patrol'))"
    )
    sections = '[problem]\nname = "minimax"\n[handout]\npayoffs = false\n[game]\nfile = "g.py"'
    (scratch / "a.toml").write_text(f'format = 1\ntitle = "T"\nstory = "S."\n{sections}')
    cli("generate", "a.toml", "-o", "made")
    assert (scratch / "made/student/minimax.mod").exists()
    assert "Player 1 is Smuggler" in pdf_text("made/student/handout.pdf")
