"""The hidden games on which a linear problem's models are tried."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from modgen.problems.game_data.sources import Draw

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
    """With at most this share of its payoffs, and still short decimals."""
    factor = draw.factor * share
    unit = Fraction(10) ** (math.floor(math.log10(factor)) - 1)
    return draw._replace(factor=factor // unit * unit)
