"""Where a model keeps each player's payoffs and probabilities. Names are never evidence.

The two players are called sides here, since nothing yet says which of them is player 1.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, product

import numpy as np

from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.grading.binding.cell_probe import probe_cells
from modgen.grading.binding.coefficients import Floats, Tables
from modgen.grading.binding.nudging import Probed, Use, changes, coefficients, probe
from modgen.grading.binding.passthrough import reaches_unchanged
from modgen.grading.models.model import Model
from modgen.mathprog.data import Data
from modgen.mathprog.names import Key, join_name, split_name
from modgen.mathprog.translation import TranslationError

_MAX_SLICES = 24
_FEWEST_PAYOFFS = 4
Slicing = dict[str, tuple[int, ...] | None]
"""For each payoff parameter, the axes that pick a slice, such as the player or the card.

None means that its cells have to be probed one by one.
"""


@dataclass(frozen=True)
class Layout:
    model: Model
    data: Data
    uses: tuple[list[Use], list[Use]]
    layout: Slicing

    def labels(self, side: int) -> list[Key]:
        return list(self.uses[1 - side][0].columns)

    def columns(self, side: int) -> list[str]:
        return list(self.uses[1 - side][0].columns.values())

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.labels(0)), len(self.labels(1))

    def negated(self, signs: Sequence[int]) -> "Layout":
        """For a side whose table holds costs."""
        first, second = (
            [replace(u, weight=u.weight * signs[s]) for u in self.uses[s]] for s in PLAYERS
        )
        return replace(self, uses=(first, second))

    def _pairs(self, side: int) -> Iterator[tuple[int, int, tuple[Key, Key]]]:
        for i, row in enumerate(self.labels(0)):
            for j, column in enumerate(self.labels(1)):
                yield i, j, (column, row) if side else (row, column)

    def reading(self) -> Tables:
        tables: list[Floats] = [np.zeros(self.shape), np.zeros(self.shape)]
        places = {}
        for side in PLAYERS:
            values = [self.data.numbers(use.param) for use in self.uses[side]]
            for i, j, pair in self._pairs(side):
                uses = list(zip(self.uses[side], values, strict=True))
                tables[side][i, j] = sum(use.weight * cells[use.cells[pair]] for use, cells in uses)
                places[side, i, j] = " with ".join(
                    join_name(u.param, u.cells[pair]) for u, _ in uses
                )
        labels = [[",".join(label) for label in self.labels(side)] for side in PLAYERS]
        return Tables(labels, tables, places, [self.columns(0), self.columns(1)])

    def holding(self, game: NormalForm, scale: Fraction = Fraction(1)) -> Data:
        """The data with another game of the same shape in it."""
        written: dict[str, dict[Key, float]] = defaultdict(dict)
        # One side may add the other's table to its own, so that table is written first.
        for side in sorted(PLAYERS, key=lambda side: bool(_private(self.uses, side))):
            payoffs = game.cells(side, lambda payoff: float(payoff * scale))
            taken = [use for use in self.uses[side] if use.anchor[1] in written[use.param]]
            free = [use for use in self.uses[side] if use not in taken]
            sign = 1 if any(use.weight > 0 for use in free) else -1
            carriers = [use for use in free if use.weight * sign > 0]
            # A model that divides its payoffs by a large scale would get a game too faint to test.
            boost = 10 ** max(0, math.floor(-math.log10(sum(use.strength for use in free))) - 1)
            for i, j, pair in self._pairs(side):
                value = sign * boost * payoffs[i, j]
                if taken:
                    value -= sum(u.weight * written[u.param][u.cells[pair]] for u in taken) / sum(
                        u.weight for u in carriers
                    )
                for use in free:
                    written[use.param][use.cells[pair]] = (
                        float(f"{value:.14g}") + 0.0 if use in carriers else 0.0
                    )
        data = self.data
        for param, cells in written.items():
            data = data.with_cells(param, cells)
        return data

    def tells_whole_story(self, data: Data | None = None) -> bool:
        """Whether the model's payoffs are its tables, up to a scale and a shift."""
        cells = {(u.param, key) for uses in self.uses for u in uses for key in u.cells.values()}
        return reaches_unchanged(self.model, data or self.data, cells, map(self.columns, PLAYERS))


@dataclass(frozen=True)
class Survey:
    wiring: Layout | None
    idle: list[str]
    """Tables that affect nothing, or only a big M."""


def slices(keys: Sequence[Key], fixed: Sequence[int]) -> list[list[Key]]:
    grouped = defaultdict(list)
    for key in keys:
        grouped[tuple(key[axis] for axis in fixed)].append(key)
    return list(grouped.values())


def _ways_to_slice(keys: Sequence[Key]) -> list[tuple[int, ...]]:
    """Fewest slices first. A strategy has one subscript, or two such as (King's bet, Queen's)."""
    arity = len(keys[0])
    ways = [
        way for free in (2, 4) if arity >= free for way in combinations(range(arity), arity - free)
    ]
    counted = sorted((len(slices(keys, way)), way) for way in ways)
    return [way for count, way in counted if count <= _MAX_SLICES]


def _probe_slices(model: Model, data: Data, param: str, fixed: tuple[int, ...]) -> Probed:
    keys = list(data.params[param])
    axes = [axis for axis in range(len(keys[0])) if axis not in fixed]
    uses: list[Use] = []
    matters = False
    for cells in slices(keys, fixed):
        probed = probe(model, data, param, cells, axes)
        if probed.matters and not probed.uses:
            return probed
        uses, matters = uses + probed.uses, matters or probed.matters
    return Probed(uses, matters)


def _weighted(model: Model, data: Data, uses: list[Use]) -> list[Use] | None:
    """How several slices, such as one for each card, add up to one player's payoff."""
    if len(uses) == 1:
        return uses
    pair = next(iter(uses[0].cells))

    def with_cell(use: Use, value: float) -> dict[tuple[str, str], float]:
        return coefficients(
            model.program(data.with_cells(use.param, {use.cells[pair]: value}), lenient=True)
        )

    # Far above every payoff, so that the cell is never the minimum by which a model shifts.
    high = 64 * max(1, *(abs(v) for use in uses for v in data.numbers(use.param).values()))
    effects = [changes(with_cell(use, high), with_cell(use, 2 * high)) for use in uses]
    shared = [
        e
        for e in effects[0]
        if e[1] == uses[0].columns[pair[1]] and all(e in other for other in effects)
    ]
    if not shared:
        return None
    unit = math.copysign(high, effects[0][shared[0]])
    return [
        replace(u, weight=float(f"{e[shared[0]] / unit:.12g}"))
        for u, e in zip(uses, effects, strict=True)
    ]


def _private(sides: Sequence[list[Use]], side: int) -> list[Use]:
    theirs = {(use.param, key) for use in sides[1 - side] for key in use.cells.values()}
    return [use for use in sides[side] if use.anchor not in theirs]


def _pair_up(model: Model, data: Data, uses: list[Use], layout: Slicing) -> Layout | None:
    grouped: dict[frozenset[str], list[Use]] = defaultdict(list)
    for use in uses:
        grouped[frozenset(use.columns.values())].append(use)
    if len(grouped) != 2 or frozenset.intersection(*grouped):
        return None
    sides = list(grouped.values())
    for side in PLAYERS:
        # The other side's table is part of this side's payoff only if it is in all the same rows.
        # In some of them, it is a slip in the formulation.
        if own := _private(sides, side):
            sides[side] = [use for use in sides[side] if use in own or use.rows == own[0].rows]
    if not (_private(sides, 0) or _private(sides, 1)) or not _is_rectangular(sides):
        return None
    first, second = (_weighted(model, data, side) for side in sides)
    return Layout(model, data, (first, second), layout) if first and second else None


def survey(model: Model) -> Survey:
    found = _survey(model)
    if found.wiring:
        return found
    try:
        fuller = model.with_default_tables_supplied()
    except TranslationError:
        return found
    if fuller.data != model.data and (again := _survey(fuller)).wiring:
        return again
    return found


def _survey(model: Model) -> Survey:
    uses: list[Use] = []
    layout: Slicing = {}
    idle, understood = [], True
    for param in model.data.tables():
        for fixed in _ways_to_slice(list(model.data.params[param])):
            try:
                probed = _probe_slices(model, model.data, param, fixed)
            except TranslationError:
                break  # it shapes the model, as a table of owners does, and holds no payoffs
            if probed.uses:
                uses, layout[param] = uses + probed.uses, fixed
                break
            if not probed.matters:
                idle.append(param)
                break
        else:
            understood = False
    try:
        wiring = _pair_up(model, model.data, uses, layout) if understood else None
        lists = [
            name
            for name in model.data.params
            if len(model.data.numbers(name)) >= _FEWEST_PAYOFFS and name not in idle
        ]
        return Survey(wiring or _cell_by_cell(model, model.data, lists), idle)
    except TranslationError:
        return Survey(None, idle)


def _cell_by_cell(model: Model, data: Data, params: list[str]) -> Layout | None:
    uses = probe_cells(model, data, params) if params else []
    return _pair_up(model, data, uses, dict.fromkeys(use.param for use in uses))


def _column_pattern(use: Use) -> tuple[str, Key, Key] | None:
    """The variable, and the subscripts before and after the label, if all columns fit that."""
    label, name = next(iter(use.columns.items()))
    family, key = split_name(name)
    for start in range(len(key) - len(label) + 1) if use.axes[1] else ():
        before, after = key[:start], key[start + len(label) :]
        if all(join_name(family, before + k + after) == c for k, c in use.columns.items()):
            return family, before, after
    return None


def _extended(use: Use, data: Data) -> Use | None:
    """The same slice with the data's new strategies, which saves probing it again."""
    if not (pattern := _column_pattern(use)):
        return None
    (own, theirs), anchor = use.axes, use.anchor[1]
    fixed = [axis for axis in range(len(anchor)) if axis not in own + theirs]
    cells = {
        (tuple(key[a] for a in own), tuple(key[a] for a in theirs)): key
        for key in data.params[use.param]
        if all(key[axis] == anchor[axis] for axis in fixed)
    }
    columns = {label: join_name(pattern[0], pattern[1] + label + pattern[2]) for _, label in cells}
    return replace(use, cells=cells, columns=columns) if cells else None


def _is_rectangular(sides: Sequence[list[Use]]) -> bool:
    return all(
        set(use.cells) == set(product(sides[1 - side][0].columns, sides[side][0].columns))
        for side in PLAYERS
        for use in sides[side]
    )


def rewire(original: Layout, data: Data) -> Layout | None:
    """The same model's wiring on data of another size. May raise `TranslationError`."""
    model, layout = original.model, original.layout
    first, second = (
        [new for use in side if (new := _extended(use, data))] for side in original.uses
    )
    if [len(first), len(second)] == [len(side) for side in original.uses]:
        names = {column.name for column in model.program(data, lenient=True).columns}
        guess = Layout(model, data, (first, second), layout)
        if _is_rectangular(guess.uses) and names >= {*guess.columns(0), *guess.columns(1)}:
            return guess
    sliced = [(param, fixed) for param, fixed in layout.items() if fixed is not None]
    uses = [use for param, fixed in sliced for use in _probe_slices(model, data, param, fixed).uses]
    found = (
        _pair_up(model, data, uses, layout) if sliced else _cell_by_cell(model, data, list(layout))
    )
    return found and found.negated([-1 if side[0].weight < 0 else 1 for side in original.uses])
