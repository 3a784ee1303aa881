"""The simplex method in rational arithmetic (Chvatal, Linear Programming, chapter 8).

It is meant to start from a floating-point solver's last basis. If that basis is right, two
linear systems prove it; if not, it pivots on. Each row has a variable for its activity, so all
constraints are bounds, and only the tight rows enter the linear systems.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from flint import fmpq, fmpq_mat

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.core.numbers import simplest
from modgen.programs.program import Basis, Column, Number, Program, Row, Status, Terms

Exact = Any
"""A flint.fmpq, several times faster than a Fraction."""

_ZERO = fmpq(0)
_STALLS_BEFORE_BLAND = 20


@dataclass(frozen=True)
class ExactSolution:
    """A proved status. The objective leaves out the program's constant."""

    status: Status
    values: Sequence[Fraction] = ()
    objective: Fraction = Fraction(0)
    duals: Sequence[Fraction] = ()
    """How fast the optimum moves with each row's bound."""


@lru_cache(maxsize=4096)
def _exact_float(number: float) -> Exact:
    return _exact(simplest(number))


def _exact(number: Number) -> Exact:
    if isinstance(number, float):
        return _exact_float(number)
    return fmpq(number.numerator, number.denominator)


def _exact_terms(terms: Terms) -> dict[int, Exact]:
    return {column: _exact(entry) for column, entry in terms.items()}


def _bound(number: Number | None) -> Exact:
    return None if number is None else _exact(number)


def _fraction(number: Exact) -> Fraction:
    return Fraction(int(number.p), int(number.q))


class ExactLp:
    """The LP relaxation of a program. Floats in it stand for the short fractions nearest them."""

    def __init__(self, program: Program) -> None:
        self._width = len(program.columns)
        self._rows = [_exact_terms(row.terms) for row in program.rows]
        variables: list[Column | Row] = [*program.columns, *program.rows]
        self._lower = [_bound(variable.lower) for variable in variables]
        self._upper = [_bound(variable.upper) for variable in variables]
        self.set_objective(program.objective, program.maximize)

    def set_bounds(self, column: int, lower: Number | None, upper: Number | None) -> None:
        self._lower[column], self._upper[column] = _bound(lower), _bound(upper)

    def set_objective(self, terms: Terms, maximize: bool) -> None:
        self._sign = -1 if maximize else 1
        self._costs = {column: self._sign * _exact(cost) for column, cost in terms.items()}

    def solve(self, basis: Basis | None = None, deadline: Deadline = NO_DEADLINE) -> ExactSolution:
        bounds = zip(self._lower, self._upper, strict=True)
        if any(low is not None and high is not None and low > high for low, high in bounds):
            return ExactSolution("infeasible")
        if basis and len(basis.basic) == len(self._rows):
            try:
                return self._pivot_from(basis, deadline)
            except ZeroDivisionError:
                pass  # the proposed basis is singular in exact arithmetic
        return self._pivot_from(Basis(frozenset(range(self._width, len(self._lower)))), deadline)

    def _pivot_from(self, basis: Basis, deadline: Deadline) -> ExactSolution:
        resting = {
            variable: self._resting_value(variable, variable in basis.at_upper)
            for variable in range(len(self._lower))
            if variable not in basis.basic
        }
        stalls = 0
        while True:
            deadline.check()
            system = _System(self._rows, self._width, resting)
            values = system.extend(resting)
            violations = self._violations(values)
            prices = system.prices(violations or self._costs)
            improving = [
                variable
                for variable, price in prices.items()
                if self._can_improve(variable, price, values[variable])
            ]
            if not improving:
                break
            steepest = max(improving, key=lambda variable: abs(prices[variable]))
            entering = min(improving) if stalls > _STALLS_BEFORE_BLAND else steepest
            direction = system.extend({entering: fmpq(-1 if prices[entering] > 0 else 1)})
            blocks = self._blocks(values, direction)
            if not blocks:
                return ExactSolution("unbounded", list(map(_fraction, values[: self._width])))
            step, leaving, bound = min(blocks)
            stalls = 0 if step else stalls + 1
            del resting[entering]
            resting[leaving] = bound
        if violations:
            return ExactSolution("infeasible")
        objective = self._sign * _dot(self._costs, dict(enumerate(values)))
        duals = (self._sign * prices.get(row, _ZERO) for row in range(self._width, len(values)))
        point = [_fraction(value) for value in values[: self._width]]
        return ExactSolution("optimal", point, _fraction(objective), list(map(_fraction, duals)))

    def _resting_value(self, variable: int, at_upper: bool) -> Exact:
        low, high = self._lower[variable], self._upper[variable]
        order = (high, low) if at_upper else (low, high)
        return next((bound for bound in order if bound is not None), _ZERO)

    def _violations(self, values: list[Exact]) -> dict[int, Exact]:
        """Return the costs that replace the objective while any bound is broken."""
        costs = {}
        for variable, value in enumerate(values):
            low, high = self._lower[variable], self._upper[variable]
            if low is not None and value < low:
                costs[variable] = fmpq(-1)
            elif high is not None and value > high:
                costs[variable] = fmpq(1)
        return costs

    def _can_improve(self, variable: int, price: Exact, value: Exact) -> bool:
        limit = self._lower[variable] if price > 0 else self._upper[variable]
        return bool(price != 0 and (limit is None or value != limit))

    def _blocks(
        self, values: list[Exact], direction: list[Exact]
    ) -> list[tuple[Exact, int, Exact]]:
        """List the step, the variable and the bound wherever the direction meets a bound."""
        blocks = []
        for variable, speed in enumerate(direction):
            if speed == 0:
                continue
            behind, ahead = self._lower[variable], self._upper[variable]
            if speed < 0:
                behind, ahead = ahead, behind
            if behind is not None and (behind - values[variable]) * speed > 0:
                ahead = behind  # a broken bound is met first
            if ahead is not None and (step := (ahead - values[variable]) / speed) >= 0:
                blocks.append((step, variable, ahead))
        return blocks


class _System:
    """The square system of one basis: the tight rows over the basic columns."""

    def __init__(self, rows: list[dict[int, Exact]], width: int, resting: dict[int, Exact]) -> None:
        self._rows, self._width = rows, width
        self._tight = [variable - width for variable in resting if variable >= width]
        basic = [column for column in range(width) if column not in resting]
        self._places = {column: place for place, column in enumerate(basic)}
        self._matrix = fmpq_mat(len(self._tight), len(self._tight))
        for place, row in enumerate(self._tight):
            for column, coefficient in rows[row].items():
                if column in self._places:
                    self._matrix[place, self._places[column]] = coefficient

    def _solve(self, matrix: Any, right: list[Exact]) -> list[Exact]:
        return list(matrix.solve(fmpq_mat(len(right), 1, right)).entries()) if right else []

    def extend(self, resting: dict[int, Exact]) -> list[Exact]:
        """Compute all variables from the non-basic ones. Those left out of `resting` are 0."""
        known = {
            column: value
            for column, value in resting.items()
            if column < self._width and value != 0
        }
        right = [
            resting.get(self._width + row, _ZERO) - _dot(self._rows[row], known)
            for row in self._tight
        ]
        solved = zip(self._places, self._solve(self._matrix, right), strict=True)
        known |= {column: value for column, value in solved if value != 0}
        columns = [known.get(column, _ZERO) for column in range(self._width)]
        return columns + [_dot(row, known) for row in self._rows]

    def prices(self, costs: dict[int, Exact]) -> dict[int, Exact]:
        """Return the reduced cost of each non-basic variable."""
        reduced = [costs.get(column, _ZERO) for column in range(self._width)]
        for variable, cost in costs.items():
            if variable >= self._width:
                for column, coefficient in self._rows[variable - self._width].items():
                    reduced[column] += cost * coefficient
        duals = self._solve(self._matrix.transpose(), [reduced[column] for column in self._places])
        for row, dual in zip(self._tight, duals, strict=True):
            if dual != 0:
                for column, coefficient in self._rows[row].items():
                    reduced[column] -= dual * coefficient
        prices = {
            column: price for column, price in enumerate(reduced) if column not in self._places
        }
        for row, dual in zip(self._tight, duals, strict=True):
            prices[self._width + row] = dual
        return prices


def _dot(first: dict[int, Exact], second: dict[int, Exact]) -> Exact:
    return sum([first[column] * second[column] for column in first.keys() & second.keys()], _ZERO)
