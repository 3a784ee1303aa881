"""A linear model as JSON, which each library's adapter fills in."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from .places import Place

Terms = list[tuple[int, float]]
Linear = tuple[Terms, float]
"""The terms come with a constant."""

_INFINITE = 1e20


def _end(number: Any) -> float | None:
    return None if number is None or abs(number) >= _INFINITE else float(number)


class Reading:
    """An adapter reads the model as it is made, and can then read any expression."""

    def __init__(self) -> None:
        self.columns: list[tuple[float | None, float | None, bool, Place]] = []
        self.rows: list[tuple[Terms, float | None, float | None, Place]] = []
        self.switches: list[tuple[int, int, bool]] = []
        """Each has a row, a binary column, and the value at which that turns the row on."""
        self.objective: Linear = ([], 0.0)
        self.maximize = False
        self.objective_places: list[Place] = []
        """Each of these lines set an objective, and the last one counts."""
        self.flaw = ""
        """This says why the library itself could not solve the model."""
        self._indices: dict[int, tuple[int, Any]] = {}

    def linear(self, expression: Any) -> Linear:
        raise NotImplementedError

    def describe(self, variable: Any) -> tuple[Any, Any, bool, Place]:
        """Return a variable's bounds, whether it is whole, and where it was made."""
        raise NotImplementedError

    def add_column(self, lower: Any, upper: Any, is_whole: bool, place: Place) -> None:
        self.columns.append((_end(lower), _end(upper), is_whole, place))

    def terms(self, pairs: Iterable[tuple[Any, Any]]) -> Terms:
        """Variables are told apart by their identity, since names may repeat."""
        terms = []
        for variable, coefficient in pairs:
            if id(variable) not in self._indices:
                self._indices[id(variable)] = len(self.columns), variable
                self.add_column(*self.describe(variable))
            terms.append((self._indices[id(variable)][0], float(coefficient)))
        return terms

    def add_row(self, linear: Linear, lower: Any, upper: Any, place: Place) -> None:
        terms, constant = linear
        low, high = (None if end is None else end - constant for end in map(_end, (lower, upper)))
        self.rows.append((terms, low, high, place))

    def add_at_most_one(self, members: Iterable[Linear], place: Place) -> None:
        """A special ordered set of type 1 has a binary for each member that may differ from 0."""
        used = []
        for member in members:
            used.append((len(self.columns), 1.0))
            self.switches.append((len(self.rows), len(self.columns), False))
            self.add_column(0, 1, True, place)
            self.add_row(member, 0, 0, place)
        self.add_row((used, 0), None, 1, place)


def after_each_call(owner: type, method: str, note: Callable[..., None]) -> None:
    """`note` gets the method's result, and then its arguments."""
    original = getattr(owner, method)

    @functools.wraps(original)
    def noting(*arguments: Any, **named: Any) -> Any:
        result = original(*arguments, **named)
        note(result, *arguments, *named.values())
        return result

    setattr(owner, method, noting)
