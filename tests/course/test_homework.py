"""A homework of several problems has one handout, one checker, one page and one score."""

import contextlib
import json
import os
import subprocess
from pathlib import Path

import pytest

from modgen.course.review.desk import Desk, target_now
from tests.course.support import (
    CANVAS,
    add_override,
    hand_in,
    pdf_text,
    posix,
    results,
    rows,
    scores,
    unpack,
    uploaded_grades,
    work,
)
from tests.problems.own.support import ASSIGNMENT, DATA, MODEL

HOMEWORK = """format = 1
title = "Poker"
due = 2021-02-01
problems = ["minimax.toml", "poker-game"]
[late]
per_day = "10%"
"""


@pytest.fixture
def minimax(cli):
    """The files that solve the first problem."""
    cli("init", "minimax.toml", "--from", "minimax")
    Path("hw.toml").write_text(HOMEWORK)
    assert cli("generate", "hw.toml", "-o", "made").code == 0
    return {f"q1.{kind}": Path(f"made/minimax.{kind}").read_text() for kind in ("mod", "out")}


def poker(score=100):
    return {name: content.decode() for name, content in work("", score).items()}


@pytest.mark.slow
def test_from_the_handout_to_an_appeal(cli, minimax):
    handout = pdf_text("made/student/handout.pdf")
    assert "Problem 1: Minimax" in handout and "Problem 2: King/Queen" in handout
    assert handout.count("Install the checker") == handout.count("Late work loses") == 1
    assert len(list(Path("made/student").glob("*.whl"))) == 1
    unbounded = {"q1.mod": minimax["q1.mod"].replace("var x{S1} >= 0", "var x{S1}")}
    hand_in("class/101", minimax | poker())
    hand_in("class/102", poker(70))
    hand_in("class/103", minimax | unbounded | poker(None))
    checks = cli("check", "hw.toml", "class/102", "--json").json["checks"]
    assert (checks["minimax.compile"]["status"], checks["poker_game.compile"]["status"]) == (
        "missing",
        "pass",
    )
    Path("late.csv").write_text("id,days_late\n101,1\n")
    Path("sheet.csv").write_text(CANVAS.replace("50,100", "50,200"))
    cli(
        "grade",
        "hw.toml",
        "class",
        "--late",
        "late.csv",
        "--sheet",
        "sheet.csv",
        "-o",
        "out",
        "--fixes",
    )
    assert scores()[:3] == uploaded_grades()[:3] == [180, 70, None]
    assert rows("out/gradebook.csv")[1]["minimax.formulation"] == "0"
    repair = results()["submissions"]["103"]["parts"]["minimax.formulation"]["repair"]
    assert Path("out", repair["file"]).read_text() == minimax["q1.mod"]
    assert (
        "King/Queen poker with a rake: 70 of 100"
        in Path("out/feedback/102/feedback.txt").read_text()
    )

    with contextlib.closing(Desk(Path("out"))) as desk:
        target = target_now(desk.results(), "102", "minimax.formulation")
        assert desk.decide([target], {"points": "50%"}).graded.grade("102").score == 85
    for name, text in poker().items():
        Path("class/102", name).write_text(text)
    cli("grade", "hw.toml", "-o", "out")
    assert scores()[1] == 115  # the decision on minimax outlasts new files for poker
    add_override("103", part="minimax.formulation", points=29)
    cli("grade", "hw.toml", "-o", "out")
    Path("class/103/q1.mod").rename("class/103/q1-1.mod")
    cli("grade", "hw.toml", "-o", "out")
    assert results()["submissions"]["103"]["parts"]["minimax.formulation"]["points"] == 29
    add_override("101", part="formulation", decision="pass")
    assert "Name one of: minimax.normal_form" in " ".join(
        cli("grade", "hw.toml", "-o", "out").err.split()
    )
    assert "another problem" in " ".join(cli("grade", "poker-game", "-o", "out").err.split())


@posix
@pytest.mark.thorough
def test_gradescope_grades_each_problem(cli, scratch, with_report):
    Path("bag.mod").write_text(MODEL + DATA)
    Path("bag.toml").write_text(ASSIGNMENT)
    Path("hw.toml").write_text(HOMEWORK.replace("minimax", "bag").replace("due", "# due"))
    assert "points to 200" in cli("gradescope", "hw.toml").out
    unpack(scratch)
    bag = {
        name.replace("poker_game", "a"): text for name, text in with_report(MODEL + DATA).items()
    }
    for name, text in (bag | poker(70)).items():
        Path("root/submission", name).write_text(text)
    root = {"AUTOGRADER_ROOT": str(scratch / "root")}
    subprocess.run(["root/source/run_autograder"], env=os.environ | root, check=True)
    found = json.loads(Path("root/results/results.json").read_text())
    assert found["score"] == 170
    [seen] = [test for test in found["tests"] if test["name"] == "Check: bag: formulation"]
    assert "On 40 sets of data" in seen["output"]  # the checker's tests, and not the hidden ones


@pytest.mark.parametrize(
    ("problems", "words"),
    [
        ('["kuhn", "poker-game"]', "both have students hand in poker_game.mod"),
        ('["absent.toml"]', "hw.toml, line 3: `problems`: absent.toml does not exist"),
        ('["hw.toml"]', "hw.toml is this file"),
        ("[]", "it must list 1 to 12 files"),
        ('["kuhn"]\n[correction]\nwas = { rake = 0 }', "`correction` belongs in the file of"),
    ],
)
def test_a_list_that_cannot_be_set_gets_one_message(cli, problems, words):
    Path("hw.toml").write_text(f'format = 1\ntitle = "T"\nproblems = {problems}\n')
    ran = cli("generate", "hw.toml")
    assert ran.code == 2 and words in " ".join(ran.err.split())
