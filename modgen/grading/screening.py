"""Quick tests of a candidate, in floating point. They only decide what gets the whole test."""

from typing import NamedTuple

from modgen.grading.findings import Finding, Point
from modgen.grading.running import Example
from modgen.programs.conflicts import pins_of
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.optimal_set import Feasibility, at_optimum
from modgen.programs.program import Program


def example_of(found: Finding) -> Example:
    """A counterexample, as a quick test of later candidates."""
    right, wrong = ([point] if point else [] for point in (found.excluded, found.admitted))
    return Example(found.witness, right, wrong, by_objective=True)


class Misses(NamedTuple):
    """Compared in this order, since a model that allows nothing allows nothing wrong either."""

    excluded: int
    admitted: int


ALL_MISSED = Misses(10**6, 0)
"""This stands for the misses of a model that does not run."""


def misses(program: Program, example: Example) -> Misses:
    feasibility = Feasibility(program)
    excluded = sum(
        not feasibility.seems_to_allow(pins_of(program, point)) for point in example.right
    )
    if example.wrongness:
        return Misses(excluded, example.wrongness(program))
    if program.objective and example.wrong:
        best = GlpkProblem(program).solve(presolve=False, steps=step_budget(program))
        if best.status == "unbounded":
            return Misses(excluded, 1 + _admitted(feasibility, program, example))
        if best.values and example.by_objective:
            value = float(program.objective_value(best.values) - program.constant)
            feasibility = Feasibility(
                at_optimum(program, value + (-1e-7 if program.maximize else 1e-7))
            )
    return Misses(excluded, _admitted(feasibility, program, example))


def _admitted(feasibility: Feasibility, program: Program, example: Example) -> int:
    return sum(feasibility.seems_to_allow(pins_of(program, point)) for point in example.wrong)


def first_excluded(program: Program, example: Example) -> Point | None:
    feasibility = Feasibility(program)
    return next(
        (p for p in example.right if not feasibility.seems_to_allow(pins_of(program, p))), None
    )
