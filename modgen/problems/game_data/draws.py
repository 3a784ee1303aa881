"""The hidden games on which the models of a problem with a starter file are tried."""

import math
import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from modgen.programs.data import Data

Numbering = tuple[int | None, int | None]
"""For each player, the number of the first strategy, or None if strategies have names."""


def numbering_in(data: Data) -> Numbering:
    """A model may count on strategies that are numbered, if the student's are."""

    def first_number(name: str) -> int | None:
        labels = {member[0] for member in data.sets.get(name, {}).get((), ())}
        for first in (0, 1):
            if labels and labels == {str(first + k) for k in range(len(labels))}:
                return first
        return None

    return first_number("S1"), first_number("S2")


class Draw(NamedTuple):
    """How to make up a hidden game."""

    seed: str
    size: int
    """From 0, the smallest. Up to 3, all the optimal points can be searched."""
    least: int
    most: int
    factor: Fraction = Fraction(1)
    """A payoff is this times a whole number from `least` to `most`."""
    is_lopsided: bool = False
    """Whether to make the optimum as far from 0 as the payoffs are."""
    oddity: str = ""
    """One of the `oddities` of the problem's `DataSource`."""

    @property
    def reach(self) -> Fraction:
        """Return a bound on how far any payoff is from 0."""
        return self.factor * max(abs(self.least), abs(self.most))

    def payoff(self, dice: random.Random) -> Fraction:
        return self.factor * dice.randint(self.least, self.most)


_RANGES = ((1, 9), (-9, -1), (-9, 9), (-1, 1), (-9, 9), (0, 2), (-9, 9))
"""Gains, losses, both, and so few values that optima tie."""
SEARCHED_SIZES, _FROM_THE_SEED = 4, 4
REACHES = (100, 10**4, 10**6)
ORDINARY = [
    Draw(f"{size} {number}", size, *payoffs)
    for size in range(SEARCHED_SIZES)
    for number, payoffs in enumerate(_RANGES)
]
SMALL_PAYOFFS = [Draw(f"small {k}", k, -9, 9, Fraction(1, 1000)) for k in (1, 2)]
_FRACTIONS = [Draw(f"tenths {size}", size, -25, 25, Fraction(1, 10)) for size in (1, 2)]
_EQUAL_PAYOFFS = [Draw("equal", 0, payoff, payoff) for payoff in (4, -4, 0)]


def large_payoffs(reach: int) -> list[Draw]:
    """Optima far above 0 and far below it, and wide gaps; but none as large as `reach`."""
    far = [Draw("far", 1, low, low + 1, Fraction(reach, 10), is_lopsided=True) for low in (8, -9)]
    return far + [Draw(f"wide {size}", size, -9, 9, Fraction(reach, 20)) for size in (1, 3)]


def draws(seed: str, oddities: Sequence[str]) -> Iterator[Draw]:
    """Small, ordinary games first, since their counterexamples are the easiest to follow."""
    yield from ORDINARY
    yield from (Draw(f"{seed} {k}", 2 + k % 2, -9, 9) for k in range(_FROM_THE_SEED))
    yield from (Draw(oddity, 0, -9, 9, oddity=oddity) for oddity in oddities)
    yield from (*_FRACTIONS, *_EQUAL_PAYOFFS)
    for reach in REACHES:
        yield from large_payoffs(reach)
    yield from (*SMALL_PAYOFFS, Draw("large", SEARCHED_SIZES, -9, 9))


def is_trivial(draw: Draw) -> bool:
    """Whether a model may declare that it does not take such a game."""
    return bool(draw.oddity) or draw.least == draw.most


def shrunk(draw: Draw, share: Fraction) -> Draw:
    """Scale a draw to at most this share of its payoffs, keeping them short decimals."""
    factor = draw.factor * share
    unit = Fraction(10) ** (math.floor(math.log10(factor)) - 1)
    return draw._replace(factor=factor // unit * unit)
