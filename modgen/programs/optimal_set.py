"""Questions about all the points of a program: is one of them bad, and is a given one missing?

One MIP solve cannot be trusted with a big M, so the integer columns are enumerated and each
pattern is examined by LP. Floating point only raises suspicions; exact arithmetic confirms them.
Use it only in a worker, as GLPK requires.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeVar

from modgen.programs.branching import Bounds, integer_bounds, solve_mip
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.program import Number, Program, Row, Terms
from modgen.programs.simplex import ExactLp

Found = TypeVar("Found")
Maximizer = Callable[[Terms], Sequence[Number] | None]
"""The best point of a convex set in one direction; None if the set is empty."""

HUGE_COEFFICIENT = 1e6
"""From here on, a solver's tolerances let false points through, so LPs end in rationals."""
_MAX_NODES = 20_000


@dataclass(frozen=True)
class OnePoint:
    """The `Maximizer` of a set that is a single point."""

    values: Sequence[Number]

    def __call__(self, direction: Terms) -> Sequence[Number]:
        return self.values


class InconclusiveError(Exception):
    """A test could not be carried out, which says nothing against the program."""


def largest_coefficient(program: Program) -> float:
    return max((abs(float(a)) for row in program.rows for a in row.terms.values()), default=0.0)


def largest_number(program: Program) -> float:
    """Among the coefficients and the bounds."""
    ends = [end for row in program.rows for end in (row.lower, row.upper)]
    ends += [end for column in program.columns for end in (column.lower, column.upper)]
    return max([largest_coefficient(program), *(abs(float(end or 0)) for end in ends)])


def at_optimum(program: Program, objective: Number) -> Program:
    """Return the program with a row that keeps only the points that reach this objective."""
    ends = (objective, None) if program.maximize else (None, objective)
    return replace(program, rows=[*program.rows, Row("optimal", program.objective, *ends)])


def search_points(
    program: Program, watched: Sequence[int], examine: Callable[[Maximizer], Found | None]
) -> Found | None:
    """Have `examine` look at the convex set that each pattern of the integers leaves.

    It looks in floating point, and what it finds there counts only if it finds it again exactly.
    It may look only at the `watched` columns, and the program must bound those.
    """
    program = replace(program, objective={})
    problem, careful = GlpkProblem(program), largest_coefficient(program) >= HUGE_COEFFICIENT

    def roughly(terms: Terms) -> Sequence[Number] | None:
        problem.set_objective(terms, maximize=True)
        status = problem.relax(careful=careful)
        if status == "failed":
            raise InconclusiveError("GLPK could not solve one of its LPs")
        if status == "infeasible":
            return None
        values = [0.0] * len(program.columns)
        for j in watched:
            values[j] = problem.value(j)
        return values

    direction: Terms = {j: math.sin(j + 1) for j in watched}
    opposite = {j: -weight for j, weight in direction.items()}
    for pattern in _patterns(program, problem, careful):
        # Most sets are one point, which two LPs show: no edge is at right angles to this direction.
        highest, lowest = roughly(direction), roughly(opposite)
        if highest and lowest and math.dist(highest, lowest) < 1e-10:
            suspicion = examine(OnePoint(highest))
        else:
            suspicion = examine(roughly)
        if suspicion:
            found = examine(_exactly(program.bounded(pattern)))
            if found:
                return found
        problem.set_objective({}, maximize=True)
    return None


def _at_each_extreme(program: Program, columns: Sequence[int]) -> Iterator[tuple[int, GlpkProblem]]:
    """Yield an LP as it stands at each column's least and greatest, for as long as there is one."""
    problem = GlpkProblem(program)
    if problem.relax() != "optimal":
        return
    problem.add_rows(at_optimum(program, problem.objective_value()).rows[-1:])
    for column, is_greatest in product(columns, (False, True)):
        problem.set_objective({column: 1}, maximize=is_greatest)
        if problem.relax() != "optimal":
            return
        yield column, problem


def extreme_optima(program: Program, columns: Sequence[int]) -> list[Sequence[float]]:
    """Find an LP's optimal points where each column is least and where it is greatest.

    The points are in floats. The list is empty if there is no optimum, or if a column is unbounded
    there.
    """
    points: list[Sequence[float]] = [
        problem.values() for _, problem in _at_each_extreme(program, columns)
    ]
    return points if len(points) == 2 * len(columns) else []


def extents(program: Program, columns: Sequence[int]) -> list[tuple[float, float]]:
    """The least and the greatest value of each column at an LP's optimum; empty if unknown."""
    ends = [problem.value(column) for column, problem in _at_each_extreme(program, columns)]
    return list(zip(ends[::2], ends[1::2], strict=True)) if len(ends) == 2 * len(columns) else []


def _patterns(program: Program, problem: GlpkProblem, careful: bool) -> Iterator[Bounds]:
    """Each feasible assignment of the integers, left fixed in `problem` while it is yielded."""
    pending, loaded = [integer_bounds(program)], integer_bounds(program)
    for _ in range(_MAX_NODES):
        if not pending:
            return
        bounds = pending.pop()
        for column, ends in bounds.items():
            if loaded[column] != ends:
                problem.set_bounds(column, *ends)
        loaded = bounds
        if problem.relax(careful=careful) == "infeasible":
            continue
        free = next((j for j, (low, high) in bounds.items() if low is None or low != high), None)
        if free is None:
            yield bounds
            continue
        (low, high), value = bounds[free], round(problem.value(free))
        for start, end in ((low, value - 1), (value + 1, high), (value, value)):
            is_below = low is not None and end is not None and end < low
            is_above = high is not None and start is not None and start > high
            if not is_below and not is_above:
                pending.append(bounds | {free: (start, end)})
    raise InconclusiveError("its integer variables can take too many values to try them all")


def _exactly(program: Program) -> Maximizer:
    guide, judge = GlpkProblem(program), ExactLp(program)

    def maximize(terms: Terms) -> Sequence[Number] | None:
        guide.set_objective(terms, maximize=True)
        guide.relax()
        judge.set_objective(terms, maximize=True)
        return judge.solve(guide.basis()).values or None

    return maximize


class Feasibility:
    """Whether a program has a point with given values in some columns, the same ones each time."""

    def __init__(self, program: Program) -> None:
        self.program = program = replace(program, objective={})
        self._careful = largest_coefficient(program) >= HUGE_COEFFICIENT
        self._checker = self._guide = GlpkProblem(program)
        if self._careful:
            self._guide = GlpkProblem(_with_moderate_switches(program))
        self._integers, self._steps = integer_bounds(program), step_budget(program)

    def allows(self, pins: Mapping[int, Number]) -> bool:
        """A no is proved exactly."""
        if self.seems_to_allow(pins):
            return True
        rows = [Row("pin", {column: 1}, value, value) for column, value in pins.items()]
        return solve_mip(replace(self.program, rows=self.program.rows + rows)).status == "optimal"

    def seems_to_allow(self, pins: Mapping[int, Number]) -> bool:
        """A solver's point that stays feasible once it is rounded shows a yes cheaply."""
        if not all(self.program.columns[column].admits(value) for column, value in pins.items()):
            return False
        fixed: Bounds = {column: (value, value) for column, value in pins.items()}
        _set_bounds(self._guide, self._integers | fixed)
        point = self._guide.solve(presolve=False, steps=self._steps).values
        if not point:
            return False
        rounded: Bounds = {j: (round(point[j]), round(point[j])) for j in self._integers}
        _set_bounds(self._checker, rounded | fixed)
        return self._checker.relax(careful=self._careful) == "optimal"


def _set_bounds(problem: GlpkProblem, bounds: Bounds) -> None:
    for column, ends in bounds.items():
        problem.set_bounds(column, *ends)


def _with_moderate_switches(program: Program) -> Program:
    """Cut down each huge M in a program, so that floats can guess which indicators to switch on."""
    integers = set(program.integers)
    others = (a for row in program.rows for j, a in row.terms.items() if j not in integers)
    enough = 100 * max(map(abs, map(float, others)), default=1)
    rows = []
    for row in program.rows:
        terms, lower, upper = dict(row.terms), row.lower, row.upper
        for j in integers & terms.keys():
            excess = terms[j] - max(-enough, min(terms[j], enough))
            terms[j] -= excess
            if lower is not None:
                lower -= min(excess, 0)
            if upper is not None:
                upper -= max(excess, 0)
        rows.append(Row(row.name, terms, lower, upper))
    return replace(program, rows=rows)
