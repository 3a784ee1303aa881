"""One thing that is true of an assignment's data, and may be meant to hold of all data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from modgen.core.numbers import simplest
from modgen.programs.data import Data
from modgen.programs.names import Key

Numbers = dict[Key, Fraction]


def _unchanged(data: Data, dice: Random) -> Data:
    return data


@dataclass(frozen=True, eq=False)
class Pattern:
    """A promised pattern is too plain to be chance: students are told, and all tests keep it.

    Any other may be chance. The sure tests keep it too, and a few doubtful ones break it.
    """

    names: tuple[str, ...]
    """These sets and parameters take part in it."""
    words: str
    """This clause states it, such as "`cost` is never 0"."""
    holds: Callable[[Data], bool]
    impose: Callable[[Data, Random], Data] = _unchanged
    """This brings drawn data into line. Data that still breaks the pattern is drawn again."""
    is_promised: bool = False
    kind: str = ""
    """Only a pattern that guides how single numbers are drawn has one."""


def numbers(data: Data, name: str) -> Numbers:
    return {key: simplest(value) for key, value in data.numbers(name).items()}


def with_numbers(data: Data, name: str, cells: Mapping[Key, Fraction | int]) -> Data:
    return data.with_cells(name, {key: float(value) for key, value in cells.items()})


def step_of(cells: Numbers) -> Fraction:
    """Return the power of ten, 1 or less, in which some numbers are written."""
    steps = (Fraction(1, 10**places) for places in range(4))
    fitting = (step for step in steps if not any(value % step for value in cells.values()))
    return next(fitting, Fraction(1, 100))


def with_total(cells: Numbers, total: Fraction, step: Fraction, dice: Random) -> Numbers:
    """Scale numbers so that they add up to a total, in whole steps."""
    scale = total / (sum(cells.values()) or 1)
    scaled = {key: value * scale // step * step for key, value in cells.items()}
    if scaled:
        key = dice.choice([key for key in cells if cells[key]] or list(cells))
        scaled[key] += total - sum(scaled.values())
    return scaled
