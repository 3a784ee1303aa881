"""The vertices of a best-response polytope, each known by the inequalities that it leaves slack.

See Avis, Rosenberg, Savani and von Stengel, "Enumeration of Nash Equilibria for Two-Player
Games", Economic Theory 42, 2010.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from flint import fmpz_mat
from numpy.typing import NDArray

from modgen.equilibria.algorithms.ratio_tests import Pivots, ratio_tests
from modgen.equilibria.algorithms.tableau import Tableau
from modgen.equilibria.algorithms.tied_tests import LARGEST_PAYOFF, tied_tests
from modgen.games.normal_form import Mix, NormalForm

Mask = int
"""A bit for each of player 1's strategies, and then for each of player 2's."""
Masks = NDArray[Any]

_ENTRIES_A_BATCH = 1_000_000
_FEWEST_FOR_FLOATS = 12


def _new(masks: Masks, known: Masks) -> Masks:
    """Return each mask once, unless it is known. Sorting is quicker than `np.setdiff1d`."""
    tagged = np.sort(np.concatenate([known * 2, masks * 2 + 1]))
    is_first = np.concatenate([[True], tagged[1:] >> 1 != tagged[:-1] >> 1])
    new: Masks = tagged[is_first & (tagged & 1 == 1)] >> 1
    return new


class Polytope:
    """{x >= 0: (the opponent's payoffs) x <= 1}, where only `playable` strategies may be used.

    A basis is the mask of its basic variables: the player's strategies that may be in use, and
    the slacks of the opponent's. A vertex is the mask of those that are not zero.
    """

    def __init__(self, game: NormalForm, player: int, playable: Sequence[int]) -> None:
        table = game.own_rows(1 - player)[:, list(playable)].astype(object)
        table = table - table.min() + 1
        self._matrix: list[list[int]] = table.tolist()
        self._floats = (table / table.max()).astype(float)
        self._small = table.astype(np.int64) if table.max() < LARGEST_PAYOFF else None
        self._playable, self.height = playable, len(table)
        own_start, opponent_start = (game.shape[0], 0) if player else (0, game.shape[0])
        places = [
            *range(opponent_start, opponent_start + self.height),
            *(own_start + strategy for strategy in playable),
        ]
        self._bits = [1 << place for place in places]
        self._origin = sum(self._bits[: self.height])
        self._bit_array = np.array(self._bits, dtype=np.int64 if sum(game.shape) < 62 else object)
        self.vertices: dict[Mask, Mask] = {}
        """Those found so far, each with one of its bases."""

    def walk(self) -> Iterator[int]:
        """Visit all lexicographically feasible bases, nearest first, yielding each batch's size."""
        batch = max(1, _ENTRIES_A_BATCH // self._floats.size)
        level = self._array([self._origin])
        before = level[:0]
        while len(level):
            reached = []
            for start in range(0, len(level), batch):
                part = level[start : start + batch]
                reached += self._visit(part)
                self.vertices.pop(self._origin, None)
                yield len(part)
            # Every pivot can be undone, so only the last two levels can come up again.
            before, level = level, _new(np.concatenate(reached), np.concatenate([before, level]))

    def _array(self, masks: list[Mask]) -> Masks:
        return np.array(masks, dtype=self._bit_array.dtype)

    def _visit(self, bases: Masks) -> list[Masks]:
        """Note their vertices, and return their neighbours. Each method leaves some to the next."""
        neighbours = []
        methods = [self._in_floats]
        if self._small is not None:
            methods.append(self._in_integers)
        for method in methods:
            if len(bases) < _FEWEST_FOR_FLOATS:
                break
            is_basic = (bases[:, None] & self._bit_array) != 0
            sizes = is_basic[:, self.height :].sum(axis=1)
            is_open = np.ones(len(bases), dtype=bool)
            for size in set(sizes.tolist()):
                alike = sizes == size
                entering, leaving, is_decided = method(bases[alike], is_basic[alike])
                swaps = self._bit_array[entering[is_decided]] ^ self._bit_array[leaving[is_decided]]
                neighbours.append((bases[alike][is_decided][:, None] ^ swaps).ravel())
                is_open[alike] = ~is_decided
            bases = bases[is_open]
        exact = [neighbour for basis in bases.tolist() for neighbour in self._visit_exactly(basis)]
        return [*neighbours, self._array(exact)]

    def _in_floats(self, bases: Masks, is_basic: NDArray[np.bool_]) -> Pivots:
        pivots = ratio_tests(self._floats, is_basic)
        decided = bases[pivots.is_decided].tolist()
        self.vertices.update(zip(decided, decided, strict=True))
        return pivots

    def _in_integers(self, bases: Masks, is_basic: NDArray[np.bool_]) -> Pivots:
        assert self._small is not None
        pivots, positive = tied_tests(self._small, is_basic)
        vertices = np.where(positive < 0, 0, self._bit_array[positive]).sum(axis=1)
        found = (masks[pivots.is_decided].tolist() for masks in (vertices, bases))
        self.vertices.update(zip(*found, strict=True))
        return pivots

    def _visit_exactly(self, basis: Mask) -> list[Mask]:
        tableau, bits = self._tableau(basis), self._bits
        self.vertices.setdefault(sum(bits[variable] for variable in tableau.nonzero()), basis)
        neighbours = []
        for column, entering in enumerate(tableau.nonbasic):
            row = tableau.leaving_row(column)
            assert row is not None, "the polytope is bounded"
            neighbours.append(basis ^ bits[entering] ^ bits[tableau.basic[row]])
        return neighbours

    def _tableau(self, basis: Mask) -> Tableau:
        """Compute a basis's tableau in whole numbers, by the two products of `ratio_tests`."""
        height, matrix = self.height, self._matrix
        basic = [variable for variable, bit in enumerate(self._bits) if basis & bit]
        nonbasic = [variable for variable, bit in enumerate(self._bits) if not basis & bit]
        used = [variable - height for variable in basic if variable >= height]
        if not used:
            return Tableau.start(matrix, [1] * height)
        k = len(used)
        tight, slack = nonbasic[:k], basic[:-k]
        unused = [variable - height for variable in nonbasic[k:]]

        def in_use(rows: list[int]) -> fmpz_mat:
            return fmpz_mat([[matrix[row][column] for column in used] for row in rows])

        def rest(rows: list[int]) -> fmpz_mat:
            entries: list[int] = []
            for row in rows:
                entries += [int(row == tight_row) for tight_row in tight]
                entries += [matrix[row][column] for column in unused]
                entries.append(1)
            return fmpz_mat(len(rows), len(nonbasic) + 1, entries)

        top, denominator = in_use(tight).solve(rest(tight)).numer_denom()
        rows = top.tolist()
        if slack:
            rows = (rest(slack) * denominator - in_use(slack) * top).tolist() + rows
        return Tableau([[*map(int, row), int(denominator)] for row in rows], basic, nonbasic)

    def mix(self, vertex: Mask) -> Mix:
        values = self._tableau(self.vertices[vertex]).values()
        weights = {
            self._playable[variable - self.height]: value
            for variable, value in values.items()
            if variable >= self.height
        }
        total = sum(weights.values(), Fraction(0))
        return {strategy: weight / total for strategy, weight in sorted(weights.items())}
