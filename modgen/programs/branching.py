"""Branch and bound whose every conclusion is proved in rational arithmetic.

GLPK guides the search. A branch is dropped only when the exact simplex method agrees that it
is empty or no better. Use it only in a worker, as GLPK requires.
"""

import math
from collections.abc import Mapping
from fractions import Fraction

from modgen.programs.glpk import GlpkProblem
from modgen.programs.program import Number, Program
from modgen.programs.simplex import ExactLp, ExactSolution

Bounds = dict[int, tuple[Number | None, Number | None]]

_CLEARLY = 1e-6


def integer_bounds(program: Program) -> Bounds:
    columns = enumerate(program.columns)
    return {index: (column.lower, column.upper) for index, column in columns if column.integer}


def may_branch_for_ever(program: Program) -> bool:
    return any(None in bounds for bounds in integer_bounds(program).values())


def most_fractional(values: Mapping[int, Number], tolerance: float) -> int | None:
    distances = {column: min(value % 1, -value % 1) for column, value in values.items()}
    column = max(distances, key=distances.__getitem__, default=None)
    return column if column is not None and distances[column] > tolerance else None


def split(bounds: Bounds, column: int, value: Number) -> list[Bounds]:
    """Return the two branches, with the nearer one last so that a stack takes it first."""
    lower, upper = bounds[column]
    down = bounds | {column: (lower, math.floor(value))}
    up = bounds | {column: (math.floor(value) + 1, upper)}
    return [down, up] if value % 1 > 0.5 else [up, down]


def solve_mip(
    program: Program, to_beat: Fraction | None = None, most_nodes: float = math.inf
) -> ExactSolution:
    """Find the exact optimum. With `to_beat`, "infeasible" means that no point beats that value.

    After `most_nodes` branches, the status is "time limit".
    """
    guide, judge = GlpkProblem(program), ExactLp(program)
    sign = 1 if program.maximize else -1

    costs = program.objective.items()
    is_whole = all(program.columns[j].integer and not cost % 1 for j, cost in costs)
    best = ExactSolution("infeasible")

    def is_better(objective: Number, margin: float) -> bool:
        if is_whole and best.status == "optimal":  # a better point then gains at least 1
            return sign * (objective - best.objective) >= 1 - margin
        return to_beat is None or sign * (objective - to_beat) > margin

    pending = [integer_bounds(program)]
    while pending:
        if (most_nodes := most_nodes - 1) < 0:
            return ExactSolution("time limit")
        bounds = pending.pop()
        for column, (lower, upper) in bounds.items():
            guide.set_bounds(column, lower, upper)
        if guide.relax() == "optimal" and is_better(guide.objective_value(), _CLEARLY):
            guess = {
                column: guide.value(column)
                for column, (lower, upper) in bounds.items()
                if lower != upper or lower is None
            }
            branch = most_fractional(guess, _CLEARLY)
            if branch is not None and _inside(guess[branch], *bounds[branch]):
                pending += split(bounds, branch, guess[branch])
                continue
        for column, (lower, upper) in bounds.items():
            judge.set_bounds(column, lower, upper)
        found = judge.solve(guide.basis())
        if found.status == "infeasible":
            continue
        if found.status == "optimal" and not is_better(found.objective, 0):
            continue
        branch = most_fractional({column: found.values[column] for column in bounds}, 0)
        if branch is not None:
            pending += split(bounds, branch, found.values[branch])
        elif found.status == "unbounded" or not program.objective:
            return found
        else:
            best, to_beat = found, found.objective
    return best


def _inside(value: float, lower: Number | None, upper: Number | None) -> bool:
    return (lower is None or lower < value) and (upper is None or value < upper)
