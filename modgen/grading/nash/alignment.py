"""Lay a student's tables over a game's: any order, either player first, any positive scales."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.grading.nash.matching import Codes, Matching, closest_order, same_up_to_order
from modgen.grading.nash.reading import Floats

_EQUAL = 1e-9
_COMMON_VALUES = 6


@dataclass(frozen=True)
class Alignment:
    swapped: bool
    """Whether side 0 is player 2."""
    strategies: Matching
    """For each side, the game's strategy behind each of the student's."""
    scales: tuple[float, float]
    wrong: list[tuple[int, int, int]]
    """The (side, row, column) of matched cells that differ."""
    agreement: float
    """The share of the student's cells that are right."""
    exact: bool
    rounding: float
    """The most by which a right cell was rounded, in the game's units."""

    def player(self, side: int) -> int:
        return side ^ self.swapped


def as_floats(game: NormalForm) -> list[Floats]:
    return [game.cells(player, float).astype(float) for player in PLAYERS]


def _last_place(values: Floats) -> float:
    """The unit to which a table may have been rounded; fewer than two places are never rounding."""
    places = next(
        (k for k in range(10) if np.allclose(values.round(k), values, rtol=1e-13, atol=0)), 9
    )
    return 10.0**-places if places >= 2 else 0.0


class _Coder:
    """Finds one player's scale, and names each of the student's values by the game's value."""

    def __init__(self, mine: Floats, theirs: Floats) -> None:
        self._values, places, self._counts = np.unique(
            mine, return_inverse=True, return_counts=True
        )
        self._truths, true_places, self._true_counts = np.unique(
            theirs, return_inverse=True, return_counts=True
        )
        self._unit = _last_place(self._values)
        self.scale = max(self._candidates(), key=self._overlap)
        self.overlap = self._overlap(self.scale)
        codes = self._codes(self.scale)
        self.mine, self.theirs = (
            codes[places].reshape(mine.shape),
            true_places.reshape(theirs.shape),
        )
        errors = np.abs(self._values / self.scale - self._truths[codes])[codes >= 0]
        self.rounding = float(errors.max(initial=0))

    def _candidates(self) -> list[float]:
        def common(values: Floats, counts: Floats) -> list[float]:
            return [
                *values[np.argsort(-counts, kind="stable")[:_COMMON_VALUES]],
                values[0],
                values[-1],
            ]

        mine, theirs = common(self._values, self._counts), common(self._truths, self._true_counts)  # type: ignore[arg-type]
        ratios = sorted(
            {float(a / b) for a in mine for b in theirs if a * b > 0}, key=lambda r: abs(np.log(r))
        )
        simple = (
            [float(Fraction(ratio).limit_denominator(100)) for ratio in ratios]
            if self._unit
            else []
        )
        return list(dict.fromkeys(scale for scale in (1.0, *simple, *ratios) if scale))

    def _codes(self, scale: float) -> Codes:
        wanted = self._truths * scale
        middles = (wanted[1:] + wanted[:-1]) / 2
        nearest = np.searchsorted(middles, self._values)
        target = wanted[nearest]
        tolerance = _EQUAL * np.abs(wanted).max()
        if self._unit:
            # Only a value that does not fit in the digits, like 1/6, may be rounded or cut short.
            fits = np.abs(target / self._unit / 1e3 - np.round(target / self._unit) / 1e3) < _EQUAL
            short = np.abs(target * 1e3 - np.round(target * 1e3)) < _EQUAL * 1e3
            tolerance = np.where(
                fits | (short & (scale == 1)), tolerance, max(tolerance, self._unit)
            )
        return np.where(np.abs(self._values - target) <= tolerance, nearest, -1)

    def _overlap(self, scale: float) -> int:
        codes = self._codes(scale)
        found = np.bincount(codes[codes >= 0], self._counts[codes >= 0], len(self._truths))
        return int(np.minimum(found, self._true_counts).sum())


class Comparison:
    """One way round of laying the tables over a game."""

    def __init__(self, mine: Sequence[Floats], theirs: Sequence[Floats], swapped: bool) -> None:
        self._swapped = swapped
        targets = [theirs[1].T, theirs[0].T] if swapped else theirs
        self._coders = [_Coder(mine[side], targets[side]) for side in PLAYERS]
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
            codes[np.ix_(PLAYERS, [pair[end] for pair in rows], [pair[end] for pair in columns])]
            for end, codes in enumerate((self._mine, self._theirs))
        )
        wrong = [
            (side, rows[i][0], columns[j][0]) for side, i, j in np.argwhere(mine != theirs).tolist()
        ]
        return Alignment(
            self._swapped,
            matching,
            (self._coders[0].scale, self._coders[1].scale),
            wrong,
            (mine.size - len(wrong)) / self._mine.size,
            exact,
            max(coder.rounding for coder in self._coders),
        )


def _comparisons(mine: Sequence[Floats], theirs: Sequence[Floats]) -> list[Comparison]:
    return [Comparison(mine, theirs, swapped) for swapped in (False, True)]


def align_exactly(mine: Sequence[Floats], theirs: Sequence[Floats]) -> Alignment | None:
    for swapped, shape in ((False, theirs[0].shape), (True, theirs[0].T.shape)):
        if mine[0].shape == shape and (found := Comparison(mine, theirs, swapped).exact()):
            return found
    return None


def align_closely(
    mine: Sequence[Floats], theirs: Sequence[Floats], to_beat: float = -1
) -> Alignment | None:
    best = None
    for comparison in sorted(_comparisons(mine, theirs), key=lambda c: -c.overlap):
        if comparison.overlap > to_beat and (found := comparison.closest()).agreement > to_beat:
            best, to_beat = found, found.agreement
    return best
