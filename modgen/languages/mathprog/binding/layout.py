"""Where a model's data keeps each side's payoffs, so that another game can be written there."""

import contextlib
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

import numpy as np

from modgen.games.matching.comparison import Tables
from modgen.games.nodes import PLAYERS
from modgen.languages.mathprog.binding.nudging import (
    Entry,
    Slice,
    changes,
    coefficients,
    slices_by_cells,
    slices_by_subscripts,
)
from modgen.languages.mathprog.binding.passthrough import reaches_unchanged
from modgen.languages.mathprog.models.model import Model
from modgen.mathprog.data import cell_name
from modgen.mathprog.translation import TranslationError
from modgen.programs.data import Data
from modgen.programs.names import Key

_MOST_SLICES = 24
_FEWEST_PAYOFFS = 4


@dataclass(frozen=True)
class Layout:
    model: Model
    data: Data
    """The model's own, or data of another size."""
    slices: Sequence[list[Slice]]
    """For each side. Several add up, as when there is a table for each card."""

    def labels(self, side: int) -> list[Key]:
        return list(self.slices[1 - side][0].columns)

    @property
    def columns(self) -> list[list[str]]:
        """Each side's probabilities."""
        return [list(self.slices[1 - side][0].columns.values()) for side in PLAYERS]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.labels(0)), len(self.labels(1))

    @property
    def params(self) -> list[str]:
        return list(dict.fromkeys(slice_.param for side in self.slices for slice_ in side))

    def signed(self, signs: Sequence[int]) -> "Layout":
        """Multiply each side's weights by its sign, which is -1 for a side whose table
        holds costs.
        """
        slices = [[replace(s, weight=s.weight * signs[k]) for s in self.slices[k]] for k in PLAYERS]
        return replace(self, slices=slices)

    def _pairs(self, side: int) -> Iterator[tuple[int, int, tuple[Key, Key]]]:
        for (i, row), (j, column) in product(enumerate(self.labels(0)), enumerate(self.labels(1))):
            yield i, j, (column, row) if side else (row, column)

    def tables(self) -> Tables:
        payoffs, places = [np.zeros(self.shape), np.zeros(self.shape)], {}
        numbers = {param: self.data.numbers(param) for param in self.params}
        for side, side_slices in enumerate(self.slices):
            for i, j, pair in self._pairs(side):
                payoffs[side][i, j] = sum(
                    s.weight * numbers[s.param][s.cells[pair]] for s in side_slices
                )
                places[side, i, j] = " with ".join(
                    cell_name(s.param, s.cells[pair]) for s in side_slices
                )
        labels = [[",".join(label) for label in self.labels(side)] for side in PLAYERS]
        return Tables(labels, payoffs, places, self.columns)

    def holding(self, payoffs: Sequence[Sequence[Sequence[float]]]) -> Data:
        """The data with each side's table of another game of the same shape in it."""
        written: dict[str, dict[Key, float]] = defaultdict(dict)
        # One side may add the other's table to its own, so that table is written first.
        for side in sorted(PLAYERS, key=lambda side: bool(_private(self.slices, side))):
            taken = [s for s in self.slices[side] if s.anchor[1] in written[s.param]]
            free = [s for s in self.slices[side] if s not in taken]
            sign = 1 if any(s.weight > 0 for s in free) else -1
            share = sum(s.weight for s in free if s.weight * sign > 0)
            # A model that divides its payoffs by a large scale would get a game too faint to test.
            boost = 10 ** max(0, math.floor(-math.log10(sum(s.strength for s in free))) - 1)
            for i, j, pair in self._pairs(side):
                given = sum(s.weight * written[s.param][s.cells[pair]] for s in taken)
                value = float(f"{sign * boost * payoffs[side][i][j] - given / share:.14g}") + 0.0
                for s in free:
                    written[s.param][s.cells[pair]] = value if s.weight * sign > 0 else 0.0
        data = self.data
        for param, cells in written.items():
            data = data.with_cells(param, cells)
        return data

    def passes_through(self, data: Data | None = None) -> bool:
        """Whether the payoffs in the constraints are these tables, up to a scale and a shift."""
        cells = {
            (s.param, key)
            for side_slices in self.slices
            for s in side_slices
            for key in s.cells.values()
        }
        return reaches_unchanged(self.model, data or self.data, cells, self.columns)

    def is_rectangular(self) -> bool:
        return all(
            set(slice_.cells) == set(product(self.labels(side), self.labels(1 - side)))
            for side in PLAYERS
            for slice_ in self.slices[side]
        )


def find_layout(model: Model, data: Data) -> tuple[Layout | None, list[str]]:
    """Find where the data holds the payoffs, and list the idle tables, which affect nothing or only
    a big M.
    """
    found: dict[str, list[Slice] | None] = {}
    for param in data.tables():
        # A table that takes no other numbers shapes the model, as one of owners does.
        with contextlib.suppress(TranslationError):
            found[param] = _slices_of(model, data, param)
    idle = [param for param, param_slices in found.items() if param_slices == []]
    lists = [name for name in data.params if len(data.numbers(name)) >= _FEWEST_PAYOFFS]
    lists = [name for name in lists if name not in idle]
    layout = None
    with contextlib.suppress(TranslationError):
        if None not in found.values():
            layout = _paired(
                model,
                data,
                [slice_ for param_slices in found.values() for slice_ in param_slices or ()],
            )
        if layout is None and lists:
            layout = _paired(model, data, slices_by_cells(model, data, lists))
    return layout, idle


def _ways_to_slice(keys: Sequence[Key]) -> list[tuple[tuple[int, ...], list[list[Key]]]]:
    """The subscripts that could name strategies, with the slices that the others pick out.

    A strategy has one subscript, or two such as (King's bet, Queen's). Fewest slices come first.
    """
    ways, every = [], range(len(keys[0]))
    for axes in (*combinations(every, 2), *combinations(every, 4)):
        groups = defaultdict(list)
        for key in keys:
            groups[tuple(key[axis] for axis in every if axis not in axes)].append(key)
        if len(groups) <= _MOST_SLICES:
            ways.append((axes, list(groups.values())))
    return sorted(ways, key=lambda way: (len(way[1]), -sum(way[0])))


def _slices_of(model: Model, data: Data, param: str) -> list[Slice] | None:
    """Split a table into payoff slices, or return None if it matters but its subscripts do not tell
    how.
    """
    for axes, groups in _ways_to_slice(list(data.params[param])):
        found: list[Slice] = []
        for keys in groups:
            group_slices = slices_by_subscripts(model, data, param, keys, axes)
            if group_slices is None:
                break
            found += group_slices
        else:
            return found
    return None


def _private(sides: Sequence[list[Slice]], side: int) -> list[Slice]:
    theirs = {(slice_.param, key) for slice_ in sides[1 - side] for key in slice_.cells.values()}
    return [slice_ for slice_ in sides[side] if slice_.anchor not in theirs]


def _paired(model: Model, data: Data, slices: list[Slice]) -> Layout | None:
    """Sort the slices into the two sides of a layout, or return None if they do not fit one.

    The slices must multiply exactly two groups of variables: the two sides' probabilities.
    """
    grouped: dict[frozenset[str], list[Slice]] = defaultdict(list)
    for slice_ in slices:
        grouped[frozenset(slice_.columns.values())].append(slice_)
    if len(grouped) != 2 or frozenset.intersection(*grouped):
        return None
    sides = list(grouped.values())
    for side in PLAYERS:
        # The other side's table is part of this side's payoff only if it is in all the same rows.
        # In some of them, it is a slip in the formulation.
        if private := _private(sides, side):
            sides[side] = [
                slice_
                for slice_ in sides[side]
                if slice_ in private or slice_.rows == private[0].rows
            ]
    has_own_table = _private(sides, 0) or _private(sides, 1)
    if not has_own_table or not Layout(model, data, sides).is_rectangular():
        return None
    weighted = [_weighted(model, data, side) for side in sides]
    return Layout(model, data, weighted) if all(weighted) else None


def _weighted(model: Model, data: Data, slices: list[Slice]) -> list[Slice]:
    """Give each slice its share in the side's payoff, or return no slices if they do not add up."""
    if len(slices) == 1:
        return slices
    pair = next(iter(slices[0].cells))

    def with_cell(slice_: Slice, value: float) -> dict[Entry, float]:
        changed = data.with_cells(slice_.param, {slice_.cells[pair]: value})
        return coefficients(model.program(changed, lenient=True))

    # Far above every payoff, so that the cell is never the minimum by which a model shifts.
    high = 64 * max(1, *(abs(v) for slice_ in slices for v in data.numbers(slice_.param).values()))
    effects = [changes(with_cell(slice_, high), with_cell(slice_, 2 * high)) for slice_ in slices]
    for entry in effects[0]:
        if entry[1] == slices[0].columns[pair[1]] and all(entry in other for other in effects):
            unit = math.copysign(high, effects[0][entry])
            weights = (float(f"{effect[entry] / unit:.12g}") for effect in effects)
            return [replace(slice_, weight=w) for slice_, w in zip(slices, weights, strict=True)]
    return []
