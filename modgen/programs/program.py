"""A linear or mixed-integer program as plain data, and what a solver says about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

Number = Fraction | int | float
Terms = dict[int, Number]
"""Coefficients by the index of the column."""
Status = Literal[
    "optimal", "feasible", "infeasible", "unbounded", "time limit", "failed", "cannot start"
]
"""`feasible` is a point that the time limit left unproved."""


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    lower: Number | None = 0
    upper: Number | None = None
    integer: bool = False

    def admits(self, value: Number) -> bool:
        """Whether the value is within the bounds, and is whole if it has to be."""
        if self.integer and value % 1:
            return False
        if self.lower is not None and value < self.lower:
            return False
        return self.upper is None or value <= self.upper


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    terms: Terms
    lower: Number | None = None
    upper: Number | None = None


@dataclass
class Program:
    columns: list[Column] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    objective: Terms = field(default_factory=dict)
    maximize: bool = False
    constant: Number = 0
    objective_name: str = ""
    any_point: bool = False
    """Whether the objective only steers a MIP solver, which may stop at its first point."""

    def add_column(
        self,
        name: str,
        lower: Number | None = 0,
        upper: Number | None = None,
        *,
        integer: bool = False,
    ) -> int:
        self.columns.append(Column(name, lower, upper, integer))
        return len(self.columns) - 1

    def add_row(
        self,
        name: str,
        terms: Mapping[int, Number],
        lower: Number | None = None,
        upper: Number | None = None,
    ) -> None:
        self.rows.append(Row(name, {j: a for j, a in terms.items() if a}, lower, upper))

    @property
    def integers(self) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.integer]

    @property
    def places(self) -> dict[str, int]:
        """Each column's index, by its name."""
        return {column.name: index for index, column in enumerate(self.columns)}

    def bounded(self, bounds: Mapping[int, tuple[Number | None, Number | None]]) -> "Program":
        """A copy in which some columns have other bounds."""
        columns = list(self.columns)
        for index, (lower, upper) in bounds.items():
            columns[index] = Column(columns[index].name, lower, upper, columns[index].integer)
        return replace(self, columns=columns, rows=list(self.rows))

    def with_integers_fixed(self, values: Sequence[Number]) -> "Program":
        """The LP that is left when the integer columns take the nearest whole values."""
        columns = [
            Column(column.name, round(value), round(value)) if column.integer else column
            for column, value in zip(self.columns, values, strict=True)
        ]
        return replace(self, columns=columns, rows=list(self.rows))

    def objective_value(self, values: Sequence[Number]) -> Number:
        return self.constant + activity(self.objective, values)


def activity(terms: Terms, values: Sequence[Number]) -> Number:
    return sum(coefficient * values[j] for j, coefficient in terms.items() if values[j])


@dataclass(frozen=True)
class Basis:
    """Columns count from 0, and the rows' own variables follow them."""

    basic: frozenset[int]
    at_upper: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Solution:
    """A floating-point solver's proposal. Nothing in it has been checked."""

    status: Status
    values: Sequence[float] = ()
    basis: Basis | None = None
