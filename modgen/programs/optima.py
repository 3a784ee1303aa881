"""A program's optimum, and further points that are just as good.

`RoughOptima` answers in floating point and `ExactOptima` in fractions, so that one search can first
look for a suspect and then prove it. Use them only in a worker, as GLPK requires.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from modgen.core.numbers import simplest
from modgen.programs.branching import solve_mip
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.optimal_set import at_optimum
from modgen.programs.program import Number, Program, Row, Solution, Status, Terms
from modgen.programs.simplex import ExactSolution

Windows = Mapping[int, tuple[Number, Number]]
"""The least and the greatest value for some of the columns."""

MOST_NODES = 5_000
_ROUNDING = 1e-10


class UnfinishedError(Exception):
    """A solver reached its budget of steps, or failed, before it settled a question."""


class Optima(ABC):
    """The optimal points of a program. Only the `watched` columns can be steered or confined."""

    status: Status
    """This is "optimal", "infeasible" or "unbounded"."""
    values: Sequence[Number]
    objective: Number
    """Unlike a solver's own figure, this includes the program's constant."""
    watched: Sequence[int]

    @abstractmethod
    def _point(self, direction: Terms, windows: Windows) -> Sequence[Number] | None:
        """Find the optimal point within the windows that lies furthest in a direction."""

    def furthest(self, direction: Terms) -> Sequence[Number]:
        """Return the optimal point that lies furthest in a direction.

        The optimal points may go on for ever, so this looks only near the first of them.
        """
        reach = {j: 2 + 2 * abs(round(self.values[j])) for j in self.watched}
        return self._point(direction, {j: (-far, far) for j, far in reach.items()}) or self.values

    def within(self, windows: Windows) -> Sequence[Number] | None:
        return self._point({}, windows)


class RoughOptima(Optima):
    def __init__(self, program: Program, watched: Sequence[int], steps: int | None = None) -> None:
        """`steps` limits each search, which otherwise gets a few seconds' worth."""
        self.watched, self._steps = watched, steps or step_budget(program)
        self._problem = GlpkProblem(program)
        first = self._solve()
        self.status, self.values = first.status, first.values
        if first.status != "optimal":
            return
        self.objective = program.objective_value(first.values)
        value = float(self.objective - program.constant)
        slack = _ROUNDING * (1 + abs(value)) * (-1 if program.maximize else 1)
        # Rows and not bounds, since GLPK refuses a fractional bound on an integer column.
        self._rows = {column: len(program.rows) + k for k, column in enumerate(watched)}
        windows = [Row("", {column: 1}) for column in watched]
        self._problem.add_rows([*windows, at_optimum(program, value + slack).rows[-1]])

    def _solve(self) -> Solution:
        found = self._problem.solve(presolve=False, steps=self._steps, is_strict=True)
        if found.status not in ("optimal", "infeasible", "unbounded"):
            raise UnfinishedError
        return found

    def _point(self, direction: Terms, windows: Windows) -> Sequence[Number] | None:
        for column, row in self._rows.items():
            self._problem.set_row_bounds(row, *windows.get(column, (None, None)))
        self._problem.set_objective(direction, maximize=True)
        return self._solve().values or None


class ExactOptima(Optima):
    def __init__(
        self, program: Program, watched: Sequence[int], best: ExactSolution | None = None
    ) -> None:
        """`best` is the program's exact solution, if that is known."""
        best = best or solve_exactly(program)
        self.watched, self.status = watched, best.status
        self.values = best.values if best.status == "optimal" else ()
        self.objective = best.objective + simplest(program.constant)
        self._face = at_optimum(program, best.objective)

    def _point(self, direction: Terms, windows: Windows) -> Sequence[Number] | None:
        rows = [*self._face.rows, *(Row("", {j: 1}, *ends) for j, ends in windows.items())]
        search = replace(self._face, rows=rows, objective=direction, maximize=True)
        return solve_exactly(search).values or None

    def extent(self, direction: Terms) -> tuple[Fraction, Fraction]:
        """Return the least and the greatest value of some terms at any optimal point."""
        searches = (replace(self._face, objective=direction, maximize=up) for up in (False, True))
        least, most = map(solve_exactly, searches)
        if "unbounded" in (least.status, most.status):
            raise UnfinishedError
        return least.objective, most.objective


def solve_exactly(program: Program, most_nodes: int = MOST_NODES) -> ExactSolution:
    found = solve_mip(program, most_nodes=most_nodes)
    if found.status == "time limit":
        raise UnfinishedError
    return found


def slanted(columns: Sequence[int], turn: int = 0, *, is_upward: bool = False) -> list[Terms]:
    """Return a direction and its opposite, which hardly any edge of a program is square to.

    Each `turn` gives another. In an upward one, all the weights have one sign.
    """
    dice = random.Random(turn)
    weights: Terms = {column: dice.randint(1_000, 9_999) for column in columns}
    if not is_upward:
        weights = {column: weight * dice.choice((1, -1)) for column, weight in weights.items()}
    return [weights, {column: -weight for column, weight in weights.items()}]
