import pytest
import swiglpk

from modgen.core.deadline import Deadline
from modgen.programs import checked
from modgen.programs.glpk import Problem
from modgen.programs.program import Program, Solution
from tests.support import SAMPLES

SOLVERS = ["cbc", "highs", "glpk"]


def knapsack():
    program = Program(maximize=True, objective={0: 5, 1: 4, 2: 3}, constant=10)
    for name in ("a-b", "a b", "a_b"):
        program.add_column(name, 0, 1, integer=True)
    program.add_column("in no row", 2, 7)
    program.add_row("weight", {0: 2, 1: 3, 2: 1}, 1, 4)
    return program


@pytest.mark.parametrize("solver", SOLVERS)
def test_each_status(solver):
    program = knapsack()
    found = checked.solve_checked(program, solver, Deadline())
    assert (found.status, found.solver, found.objective, found.values[:3]) == (
        "optimal",
        solver,
        18,
        [1, 0, 1],
    )
    program.add_row("half", {0: 2}, 1, 1)
    assert checked.solve_checked(program, solver, Deadline()).status == "infeasible"
    endless = Program(maximize=True, objective={0: 1})
    endless.add_row("", {endless.add_column("x"): 1, endless.add_column("y"): -1}, None, 1)
    assert checked.solve_checked(endless, solver, Deadline()).status == "unbounded"


def test_the_optimum_that_cbc_2_10_gets_wrong():
    problem = Problem()
    assert swiglpk.glp_read_lp(problem.handle, None, str(SAMPLES / "cbc-wrong-optimum.lp")) == 0
    assert checked.solve_checked(
        problem.to_program(), "cbc", Deadline()
    ).objective == pytest.approx(0, abs=1e-7)


def test_a_point_that_breaks_a_constraint_is_never_returned(monkeypatch):
    monkeypatch.setattr(checked, "propose", lambda *_: Solution("optimal", [1, 1, 1, 2]))
    found = checked.solve_checked(knapsack(), "cbc", Deadline())
    assert (found.status, found.values) == ("failed", ())
