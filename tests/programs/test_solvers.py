import pkgutil
import random

import pytest
import swiglpk

import modgen
from modgen.core.deadline import Deadline
from modgen.programs import cbc, checked
from modgen.programs.glpk import GlpkProblem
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
    problem = GlpkProblem()
    assert swiglpk.glp_read_lp(problem.handle, None, str(SAMPLES / "cbc-wrong-optimum.lp")) == 0
    assert checked.solve_checked(
        problem.to_program(), "cbc", Deadline()
    ).objective == pytest.approx(0, abs=1e-7)


def test_a_point_that_breaks_a_constraint_is_never_returned(monkeypatch):
    monkeypatch.setattr(checked, "propose", lambda *_: Solution("optimal", [1, 1, 1, 2]))
    found = checked.solve_checked(knapsack(), "cbc", Deadline())
    assert (found.status, found.values) == ("failed", ())


# PuLP leaves a file open when its solver does not start.
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_solver_that_cannot_start_is_replaced_and_named(monkeypatch, scratch):
    (foreign := scratch / "cbc").write_bytes(b"\0 a program for another processor")
    foreign.chmod(0o755)
    command = cbc.pulp.COIN_CMD
    monkeypatch.setattr(
        cbc.pulp, "COIN_CMD", lambda path, **rest: command(path=str(foreign), **rest)
    )
    monkeypatch.setattr(
        "modgen.core.worker.run", lambda name, *given, limits: pkgutil.resolve_name(name)(*given)
    )
    found = checked.solve_checked(knapsack(), "cbc", Deadline())
    assert (found.objective, found.solver) == (18, "highs") and "CBC cannot start" in found.notes[0]
    for game in (modgen.king_queen(), modgen.one_card(8)):
        assert "HiGHS (as CBC cannot start" in modgen.solve(game, solver="cbc").method


def test_a_budget_of_steps_stops_the_search_at_one_place():
    draw, program = random.Random(1), Program(maximize=True)
    weights = {
        program.add_column("", 0, 1, integer=True): draw.randint(500, 999) for _ in range(40)
    }
    program.objective = {j: weight + draw.randint(0, 9) for j, weight in weights.items()}
    program.add_row("", weights, None, sum(weights.values()) // 2)
    first, second = (GlpkProblem(program).solve(steps=300) for _ in range(2))
    assert first == second and first.status == "feasible"
    assert GlpkProblem(knapsack()).solve(steps=300).status == "optimal"
