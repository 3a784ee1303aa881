"""Find out how a table of data is used, by changing it and watching the program.

In a payoff table, cell (i, j) only ever multiplies the opponent's probability of j. Every cell is
nudged by a random amount, and then again by that amount times the position of its label. The ratio
of the two changes in a coefficient is that position, so a few translations read any table.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import product
from operator import itemgetter
from typing import TypeVar

from modgen.games.nodes import PLAYERS
from modgen.languages.mathprog.binding.coefficients import distributions, payoff_rows
from modgen.languages.mathprog.models.model import Model
from modgen.programs.data import Data
from modgen.programs.names import Key, family_of
from modgen.programs.program import Program

Entry = tuple[str, str]
"""A row and a column of the program."""
Label = TypeVar("Label", bound=Hashable)


@dataclass(frozen=True)
class Slice:
    """One side's payoffs within a parameter, which may hold more, such as the other side's."""

    param: str
    cells: dict[tuple[Key, Key], Key]
    """From the side's own strategy and the opponent's to the parameter's subscripts."""
    columns: dict[Key, str]
    """The opponent's probabilities."""
    rows: frozenset[str]
    """The constraints in which the payoffs appear."""
    strength: float = 1.0
    """Roughly what the model multiplies them by."""
    axes: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    """The subscripts that name the side's own strategy, and the opponent's."""
    weight: float = 1.0
    """The slice's share in the side's payoff."""

    @property
    def anchor(self) -> tuple[str, Key]:
        """One cell, which identifies the slice."""
        return self.param, next(iter(self.cells.values()))


def coefficients(program: Program) -> dict[Entry, float]:
    names = [column.name for column in program.columns]
    return {(row.name, names[j]): float(a) for row in program.rows for j, a in row.terms.items()}


def changes(before: dict[Entry, float], after: dict[Entry, float]) -> dict[Entry, float]:
    differences = {entry: after.get(entry, 0) - before.get(entry, 0) for entry in before | after}
    return {
        entry: d for entry, d in differences.items() if abs(d) > 1e-11 * abs(before.get(entry, 0))
    }


class _Nudged:
    """Some cells of a parameter, filled with random numbers and then nudged."""

    def __init__(
        self, model: Model, data: Data, param: str, keys: list[Key], *, hold_extremes: bool = False
    ) -> None:
        self._model, self._data, self.param, self.keys = model, data, param, keys
        draw = random.Random(0)
        size = 64 * max(
            [1, *(abs(v) for name in data.tables() for v in data.numbers(name).values())]
        )
        self._cells = {key: size * draw.uniform(-0.5, 0.5) for key in keys}
        self._cells |= {keys[0]: -size, keys[-1]: size}
        self.step = size / 8 / len(keys)
        nudged = keys[1:-1] if hold_extremes else keys
        self._nudges = {key: self.step * draw.uniform(0.1, 1) for key in nudged}
        self._before, self._after = self._translate({}), self._translate(self._nudges)
        self._base = coefficients(self._before)
        self.moved = changes(self._base, coefficients(self._after))
        self.integers = {column.name for column in self._before.columns if column.integer}

    def _translate(self, nudges: dict[Key, float]) -> Program:
        cells = {key: value + nudges.get(key, 0) for key, value in self._cells.items()}
        return self._model.program(self._data.with_cells(self.param, cells), lenient=True)

    def sources(self, label_of: Callable[[Key], Label]) -> dict[Entry, Label | None]:
        """Map each coefficient that moved to its cells' label, or to None if they have several."""
        labels = list(dict.fromkeys(map(label_of, self.keys)))
        position = {label: number for number, label in enumerate(labels, 1)}
        weighted = {key: nudge * position[label_of(key)] for key, nudge in self._nudges.items()}
        after = coefficients(self._translate(weighted))
        found: dict[Entry, Label | None] = {}
        for entry, change in self.moved.items():
            ratio = (after.get(entry, 0) - self._base.get(entry, 0)) / change
            is_position = abs(ratio - round(ratio)) < 1e-6 and 1 <= round(ratio) <= len(labels)
            found[entry] = labels[round(ratio) - 1] if is_position else None
        return found

    def is_idle(self) -> bool:
        """Whether the cells affect nothing but a big M."""
        before, after = self._before, self._after
        if before.columns != after.columns or len(before.rows) != len(after.rows):
            return False
        if any(column not in self.integers for _, column in self.moved):
            return False
        with_big_m = {row for row, _ in self.moved}
        return all(
            (old_row.lower, old_row.upper) == (new_row.lower, new_row.upper)
            or old_row.name in with_big_m
            for old_row, new_row in zip(before.rows, after.rows, strict=True)
        )


def slices_by_subscripts(
    model: Model, data: Data, param: str, keys: list[Key], axes: Sequence[int]
) -> list[Slice] | None:
    """Find the payoff slices among cells in which only `axes` vary, or return None if the cells
    matter, but not as payoffs do.
    """
    nudged = _Nudged(model, data, param, keys)
    if found := _slices(nudged, axes):
        return found
    if nudged.is_idle():
        return []
    # A model that shifts or scales by its extreme payoffs makes every coefficient depend on them.
    return _slices(_Nudged(model, data, param, keys, hold_extremes=True), axes) or None


def _slices(nudged: _Nudged, axes: Sequence[int]) -> list[Slice]:
    """Return a slice for each variable that the cells multiply as payoffs do.

    Integer variables count only if no continuous variable gives a slice.
    """
    if not nudged.moved:
        return []
    sources = {axis: nudged.sources(itemgetter(axis)) for axis in axes}
    # Beside constraints for each strategy, a single row is a cut or the objective.
    has_indexed = any("[" in row and column not in nudged.integers for row, column in nudged.moved)
    variables: dict[tuple[bool, str], list[Entry]] = defaultdict(list)
    for row, column in nudged.moved:
        if "[" in row or not has_indexed:
            variable = family_of(column) if "[" in column else ""
            variables[column in nudged.integers, variable].append((row, column))
    of_continuous: list[Slice] = []
    of_integers: list[Slice] = []
    for (is_integer, _), entries in variables.items():
        if slice_ := _slice(nudged, entries, sources):
            if is_integer:
                of_integers.append(slice_)
            else:
                of_continuous.append(slice_)
    return of_continuous or of_integers


def _slice(
    nudged: _Nudged, entries: list[Entry], sources: dict[int, dict[Entry, str | None]]
) -> Slice | None:
    """Make the slice that feeds these coefficients, or return None if they are not payoffs.

    The opponent's subscripts are those that the column alone decides, one to one.
    """
    label_at: dict[int, dict[str, str]] = {}
    for axis, source in sources.items():
        by_column = {column: source[row, column] or "" for row, column in entries}
        if all(source[row, column] == by_column[column] for row, column in entries):
            label_at[axis] = by_column
    their_axes = tuple(label_at)
    own_axes = tuple(axis for axis in sources if axis not in their_axes)
    names = {column for _, column in entries}
    columns = {tuple(label_at[axis][name] for axis in their_axes): name for name in names}
    cells = {
        (tuple(k[a] for a in own_axes), tuple(k[a] for a in their_axes)): k for k in nudged.keys
    }
    labels = dict.fromkeys(label for _, label in cells)
    if (
        not own_axes
        or not their_axes
        or len(columns) < len(names)
        or columns.keys() != labels.keys()
    ):
        return None
    strength = max(abs(nudged.moved[entry]) for entry in entries) / nudged.step
    rows = frozenset(row for row, _ in entries)
    in_order = {label: columns[label] for label in labels}
    return Slice(nudged.param, cells, in_order, rows, strength, (own_axes, their_axes))


def slices_by_cells(model: Model, data: Data, params: list[str]) -> list[Slice]:
    """Find slices in flattened, stacked or interleaved tables, whose subscripts name no strategy.

    Each cell is its own label, and belongs to the strategy whose constraint it is in.
    """
    draw = random.Random(0)
    for param in params:  # a payoff of 0 would leave no coefficient
        data = data.with_cells(param, {key: draw.uniform(1, 2) for key in data.params[param]})
    program = model.program(data, lenient=True)
    groups = distributions(program)
    if len(groups) != 2:
        return []
    names = [[program.columns[j].name for j in group] for group in groups]
    rows = [payoff_rows(program, groups[side], groups[1 - side]) for side in PLAYERS]
    found = []
    for param in params:
        sources = _Nudged(model, data, param, list(data.params[param])).sources(tuple)
        for side in PLAYERS:
            cells: dict[tuple[Key, Key], Key] = {}
            touched = set()
            for probability, strategy_rows in zip(names[side], rows[side], strict=True):
                for row, column in product(strategy_rows, names[1 - side]):
                    if (row.name, column) not in sources:
                        continue
                    key = sources[row.name, column]
                    if key is None or cells.setdefault(((probability,), (column,)), key) != key:
                        return []
                    touched.add(row.name)
            if len(set(cells.values())) < len(cells):
                return []  # a table of outcomes, whose cells each serve several pairs
            if cells:
                columns: dict[Key, str] = {(name,): name for name in names[1 - side]}
                found.append(Slice(param, cells, columns, frozenset(touched)))
    return found
