"""The seam, tried with a small problem that shares nothing with Nash."""

from fractions import Fraction as F

import pytest

import modgen
from modgen.grading.binding.inference import Binding
from modgen.grading.containment import assess
from modgen.grading.findings import verdict
from modgen.grading.parts.reproducible import OtherOptima
from modgen.grading.problem import Problem, Task
from modgen.programs.branching import solve_mip
from tests.grading.support import (
    edited,
)
from tests.support import (
    collection_of,
    statuses,
)

STARTER = "set S1; set S2; param A{S1, S2}; var x{S1} >= 0;\n"
RIGHT = """var v; maximize worst: v; total: sum{i in S1} x[i] = 1;
each{j in S2}: sum{i in S1} A[i,j] * x[i] >= v;
"""
GAME = modgen.bimatrix([[3, 0], [0, 1]], [[-3, 0], [0, -1]])
GIVEN = "data; set S1 := a b; set S2 := c d; param A : c d := a 3 0 b 0 1;"


def holds(is_right, code):
    return verdict("pass" if is_right else "fail", code, "")


def judge_data(binding):
    return holds(list(binding.compiled.model.data.params["A"].values()) == [3, 0, 0, 1], "data")


def judge_formulation(binding, seed):
    model = binding.compiled.model
    program = model.program(model.data.with_cells("A", {("a", "c"): -1.0, ("b", "d"): -2.0}))
    return holds(solve_mip(program).values[:2] == [F(2, 3), F(1, 3)], "hidden")


def judge_claim(game, match, claim):
    return holds([claim.named[name].value for name in ("x[a]", "x[b]")] == [0.25, 0.75], "claim")


MINIMAX = Problem(
    {}, {}, Binding, judge_data, judge_formulation, judge_claim, lambda _: OtherOptima()
)


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({}, "pppp"),
        ({"var v;": "var v >= 0;"}, "pfpp"),
        ({"a 3": "a 4"}, "fpfp"),
        ({"= 1;": "= 1"}, "pfpf"),
    ],
)
def test_the_grader_takes_a_problem_with_a_starter_file(with_report, edits, expected):
    text = edited(STARTER + RIGHT + GIVEN, edits)
    report = with_report(text.replace("= 1\n", "= 1;\n"))["poker_game.out"]
    task = Task("tests.grading.test_problem:MINIMAX", GAME)
    assert statuses(assess(task, collection_of({"m.mod": text, "m.out": report}))) == expected


def test_a_problem_gets_repairs_with_no_work_of_its_own():
    text = STARTER + RIGHT + GIVEN
    files = collection_of({"m.mod": text.replace("var v;", "var v >= 0;")})
    found = assess(Task("tests.grading.test_problem:MINIMAX", GAME), files)
    assert found.parts["formulation"].repair.text == text


def test_practice_data_drops_out_and_a_pure_answer_keeps_its_names():
    files = {
        "m.mod": STARTER + RIGHT,
        "game.dat": GIVEN,
        "practice.dat": GIVEN.replace("a 3", "a 9"),
    }
    files["m.out"] = "x[a].val = 1\nx[b].val = 0\n"
    assert (
        statuses(assess(Task("tests.grading.test_problem:MINIMAX", GAME), collection_of(files)))
        == "ppff"
    )
