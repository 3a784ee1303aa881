"""Quick tests of a candidate, in floating point. They only decide what gets the whole test."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from modgen.grading.findings import Finding, Point
from modgen.grading.running import Example
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.names import family_of
from modgen.programs.optimal_set import Feasibility, at_optimum
from modgen.programs.program import Column, Program

Stage = Literal["syntax", "running", "tables", "fixed size", "other sizes"]
STAGES = get_args(Stage)


@dataclass(frozen=True)
class Obstacle:
    """Why a model cannot be given examples yet. Each stage presupposes those before it."""

    stage: Stage
    line: int = 0
    message: str = ""


def example_of(found: Finding) -> Example:
    """A counterexample, as a quick test of later candidates."""
    right, wrong = ([point] if point else [] for point in (found.excluded, found.admitted))
    return Example(found.witness, right, wrong, by_objective=True)


class Misses(NamedTuple):
    """Compared in this order, since a model that allows nothing allows nothing wrong either."""

    excluded: int
    admitted: int


def _pins(program: Program, point: Point) -> dict[int, float]:
    places = program.places
    return {places[name]: value for name, value in point.items() if name in places}


def misses(program: Program, example: Example) -> Misses:
    feasibility = Feasibility(program)
    excluded = sum(not feasibility.seems_to_allow(_pins(program, point)) for point in example.right)
    if example.count_faults:
        return Misses(excluded, example.count_faults(program))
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
    return sum(feasibility.seems_to_allow(_pins(program, point)) for point in example.wrong)


def first_excluded(program: Program, example: Example) -> Point | None:
    feasibility = Feasibility(program)
    return next(
        (p for p in example.right if not feasibility.seems_to_allow(_pins(program, p))), None
    )


def _only(program: Program, names: Collection[str]) -> Program:
    """Keep only the named constraints, and only the named variables' bounds and types."""
    columns = [c if family_of(c.name) in names else Column(c.name, None) for c in program.columns]
    return replace(
        program, columns=columns, rows=[r for r in program.rows if family_of(r.name) in names]
    )


def conflict(
    program: Program, point: Point, allows: Callable[[Feasibility, dict[int, float]], bool]
) -> list[str]:
    """Constraints and variables that rule a point out together, and not without any one of them."""
    limited = (c for c in program.columns if c.integer or (c.lower, c.upper) != (None, None))
    members = [row.name for row in program.rows] + [column.name for column in limited]
    names = list(dict.fromkeys(map(family_of, members)))
    pins = _pins(program, point)
    for name in list(names):
        rest = [other for other in names if other != name]
        if not allows(Feasibility(_only(program, rest)), pins):
            names = rest
    return names
