"""What makes a game or a result show itself in a notebook, and print readably."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from importlib import import_module
from typing import NamedTuple

from modgen.core.numbers import show_with_decimal

_DISPLAYS = "modgen.pages.displays"
"""Named and not imported, since it lies above the classes that it draws."""

Cell = str | Fraction
"""A fraction is a probability, and gets a bar."""


class Table(NamedTuple):
    heading: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    labels: int = 1
    """How many columns hold words."""

    def worded(self) -> list[list[str]]:
        """Return the table's rows as text, with the heading first."""
        rows = (self.heading, *self.rows)
        return [[c if isinstance(c, str) else show_with_decimal(c) for c in row] for row in rows]


def column_widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(len, column)) for column in zip(*rows, strict=True)]


def aligned(rows: Sequence[Sequence[str]], labels: int) -> Iterator[str]:
    """Yield a line for each row, with the first `labels` columns flush left and the rest right."""
    widths = column_widths(rows)
    for row in rows:
        words = map(str.ljust, row[:labels], widths)
        numbers = map(str.rjust, row[labels:], widths[labels:])
        yield "   ".join([*words, *numbers]).rstrip()


class Displayed:
    def __str__(self) -> str:
        return str(import_module(_DISPLAYS).as_text(self))

    def _repr_html_(self) -> str:
        return str(import_module(_DISPLAYS).as_html(self))


class Explained(Displayed, ABC):
    """A result that puts itself into words and tables."""

    @abstractmethod
    def blocks(self) -> Iterator[str | Table]:
        """Yield the paragraphs and tables that the terminal, a notebook and a key all show."""
