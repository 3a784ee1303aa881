"""Lay a student's tables over a game's: any order, either player first, any positive scales.

A lone table is player 1's, with that player's strategies as its rows.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from modgen.games.matching.orders import Codes, Matching, closest_order, same_up_to_order

Floats = NDArray[np.float64]
Cell = tuple[int, int, int]
"""A side, a row and a column of the student's tables."""

_COMMON_VALUES = 6
EQUAL_PAYOFFS = 1e-9
"""Payoffs this close, as a share of the largest, differ only by floating point."""


@dataclass(frozen=True)
class Alignment:
    swapped: bool
    """Whether side 0 is player 2."""
    strategies: Matching
    """For each side, the game's strategy behind each of the student's."""
    scales: tuple[float, ...]
    wrong: list[Cell]
    """The matched cells that differ."""
    agreement: float
    """The share of the student's cells that are right."""
    exact: bool
    rounding: float
    """The most by which a right cell was rounded, in the game's units."""

    def player(self, side: int) -> int:
        """Return the player on a side of the student's tables. Given a player, return the side."""
        return side ^ self.swapped


def _last_place(values: Floats) -> float:
    """The unit to which a table may have been rounded. Fewer than two places never are."""
    places = max(len(f"{value:.9f}".rstrip("0").partition(".")[2]) for value in values.tolist())
    return 10.0**-places if places >= 2 else 0.0


def _tolerance(target: Floats, exact: Any, unit: float, is_unscaled: Any) -> Any:
    """Return how far a typed value may be from each target.

    Only a value that does not fit in the digits, like 1/6, may be rounded or cut short.
    """
    if not unit:
        return exact
    fits = np.abs(target / unit - np.round(target / unit)) < 1e-6
    short = (np.abs(target * 1e3 - np.round(target * 1e3)) < 1e-6) & is_unscaled
    return np.where(fits | short, exact, np.maximum(exact, unit))


def is_rounding_of(values: Floats, true: Floats) -> list[bool]:
    """Tell, for each value, whether it is the true one or a fair rounding of it."""
    exact = EQUAL_PAYOFFS * np.abs(true).max()
    return list(np.abs(values - true) <= _tolerance(true, exact, _last_place(values), True))


class _Values:
    """The distinct values of a table."""

    def __init__(self, table: Floats) -> None:
        self.sorted, places, self.counts = np.unique(table, return_inverse=True, return_counts=True)
        self.places = places.reshape(table.shape)

    def landmarks(self) -> list[float]:
        common = self.sorted[np.argsort(-self.counts, kind="stable")[:_COMMON_VALUES]]
        return [*common.tolist(), float(self.sorted[0]), float(self.sorted[-1])]


class _Coder:
    """Finds one player's scale, and names each of the student's values by the game's value."""

    def __init__(self, mine: Floats, theirs: Floats) -> None:
        self._own, self._true = _Values(mine), _Values(theirs)
        self._unit = _last_place(self._own.sorted)
        self.scale, self.overlap, codes = self._best([1.0])
        if self.overlap < mine.size:
            self.scale, self.overlap, codes = self._best(self._candidates())
        self.mine, self.theirs = codes[self._own.places], self._true.places
        errors = np.abs(self._own.sorted / self.scale - self._true.sorted[codes])[codes >= 0]
        self.rounding = float(errors.max(initial=0))

    def _candidates(self) -> list[float]:
        pairs = product(self._own.landmarks(), self._true.landmarks())
        ratios = sorted({a / b for a, b in pairs if a * b > 0}, key=lambda r: abs(math.log(r)))
        # Rounded values give only a rough ratio.
        simple = [float(Fraction(r).limit_denominator(100)) for r in ratios] if self._unit else []
        return [scale for scale in (1.0, *simple, *ratios) if scale]

    def _best(self, candidates: list[float]) -> tuple[float, int, Codes]:
        """The first scale at which the most cells hold one of the game's values."""
        scales, values, truths = np.array(candidates)[:, None], self._own.sorted, self._true.sorted
        nearest = np.searchsorted((truths[1:] + truths[:-1]) / 2, values / scales)
        target = truths[nearest] * scales
        exact = EQUAL_PAYOFFS * np.abs(truths).max() * scales
        hits = np.abs(values - target) <= _tolerance(target, exact, self._unit, scales == 1)
        found = np.zeros((len(scales), len(truths)), dtype=np.int64)
        np.add.at(found, (np.arange(len(scales))[:, None], nearest), hits * self._own.counts)
        overlaps = np.minimum(found, self._true.counts).sum(axis=1)
        best = int(overlaps.argmax())
        return candidates[best], int(overlaps[best]), np.where(hits[best], nearest[best], -1)


class _Overlay:
    """One way round of laying the tables over a game."""

    def __init__(self, mine: Sequence[Floats], theirs: Sequence[Floats], swapped: bool) -> None:
        self._swapped = swapped
        targets = [theirs[1].T, theirs[0].T] if swapped else theirs
        self._coders = [_Coder(*pair) for pair in zip(mine, targets, strict=True)]
        self._mine = np.array([coder.mine for coder in self._coders])
        self._theirs = np.array([coder.theirs for coder in self._coders])
        self.overlap = sum(coder.overlap for coder in self._coders) / self._mine.size
        """The share of the student's values that occur in the game: a bound on the agreement."""

    def exact(self) -> Alignment | None:
        matching = same_up_to_order(self._mine, self._theirs) if self.overlap == 1 else None
        return matching and self._alignment(matching, exact=True)

    def closest(self) -> Alignment:
        return self._alignment(closest_order(self._mine, self._theirs), exact=False)

    def _alignment(self, matching: Matching, *, exact: bool) -> Alignment:
        rows, columns = ([(i, k) for i, k in enumerate(side) if k is not None] for side in matching)
        mine, theirs = (
            codes[:, [pair[end] for pair in rows]][:, :, [pair[end] for pair in columns]]
            for end, codes in enumerate((self._mine, self._theirs))
        )
        wrong = [
            (side, rows[i][0], columns[j][0]) for side, i, j in np.argwhere(mine != theirs).tolist()
        ]
        return Alignment(
            self._swapped,
            matching,
            tuple(coder.scale for coder in self._coders),
            wrong,
            (mine.size - len(wrong)) / self._mine.size,
            exact,
            max(coder.rounding for coder in self._coders),
        )


def _ways_round(tables: Sequence[Floats]) -> tuple[bool, ...]:
    return (False, True) if len(tables) == 2 else (False,)


def shared_values(mine: Sequence[Floats], theirs: Sequence[Floats]) -> float:
    return max(_Overlay(mine, theirs, swapped).overlap for swapped in _ways_round(mine))


def align_exactly(
    mine: Sequence[Floats], theirs: Sequence[Floats], *, may_swap: bool = True
) -> Alignment | None:
    for swapped in _ways_round(mine) if may_swap else (False,):
        shape = theirs[0].T.shape if swapped else theirs[0].shape
        if mine[0].shape == shape and (found := _Overlay(mine, theirs, swapped).exact()):
            return found
    return None


def align_closely(
    mine: Sequence[Floats], theirs: Sequence[Floats], to_beat: float = -1
) -> Alignment | None:
    best, overlays = None, [_Overlay(mine, theirs, swapped) for swapped in _ways_round(mine)]
    for overlay in sorted(overlays, key=lambda candidate: -candidate.overlap):
        if overlay.overlap <= to_beat:
            break
        found = overlay.closest()
        if found.agreement > to_beat:
            best, to_beat = found, found.agreement
    return best
