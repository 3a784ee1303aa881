"""`build` for a game in normal form, whose tables are lists of lists."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from modgen.grading.signature import Arguments, Axis, MisfitError, Signature
from modgen.programs.data import Cells, Data, plain_set
from modgen.programs.names import Key

SETS, TARGET = ("S1", "S2"), "target"


def _as_list(value: object) -> object:
    """A dict that is keyed by pairs, or one of dicts, has its members in the order of a table."""
    if not isinstance(value, dict):
        return value
    if not all(isinstance(key, tuple) and len(key) == 2 for key in value):
        return list(value.values())
    rows, columns = (dict.fromkeys(key[side] for key in value) for side in (0, 1))
    return [[value.get((row, column)) for column in columns] for row in rows]


def table_in(name: str, value: object) -> list[list[float]]:
    """Raise `MisfitError` unless the value is a table of numbers. An empty one has no rows."""
    rows = _as_list(value) or []
    if not isinstance(rows, list | tuple):
        raise MisfitError(f"`{name}` has to be a list of rows.", is_certain=False)
    table = []
    for number, row in enumerate(map(_as_list, rows)):
        if not isinstance(row, list | tuple):
            raise MisfitError(f"`{name}[{number}]` has to be a list of numbers.", is_certain=False)
        if not all(isinstance(cell, int | float) and math.isfinite(cell) for cell in row):
            raise MisfitError(f"`{name}[{number}]` holds more than numbers.", is_certain=False)
        table.append(list(map(float, row)))
        if len(row) != len(table[0]):
            raise MisfitError(
                f"`{name}[{number}]` has {len(row)} numbers, but `{name}[0]` has {len(table[0])}."
            )
    return table if table and table[0] else []


def labels_in(data: Data, name: str) -> list[str]:
    return [label for (label,) in data.sets[name][()]]


def by_position(labels: Sequence[str], spare: str = "") -> Axis:
    return Axis({label: place for place, label in enumerate(labels)}, spare)


@dataclass(frozen=True)
class TableSignature(Signature):
    tables: tuple[str, ...]
    sides: tuple[tuple[str, tuple[int, ...]], ...]
    """Each result comes with the players whose strategies are its subscripts."""
    has_target: bool = False

    @property
    def arguments(self) -> list[str]:
        return [*self.tables, TARGET] if self.has_target else list(self.tables)

    @property
    def results(self) -> list[str]:
        return [name for name, _ in self.sides]

    def values_of(self, data: Data) -> Arguments:
        rows, columns = (labels_in(data, name) for name in SETS)
        values: Arguments = {
            name: [[data.params[name][row, column] for column in columns] for row in rows]
            for name in self.tables
        }
        return values | ({TARGET: self._place(data)} if self.has_target else {})

    def _place(self, data: Data) -> int:
        """A student who counts from 1 may have a target past the last row."""
        rows, target = labels_in(data, SETS[0]), self._target(data)
        return rows.index(target) if target in rows else len(rows)

    def _target(self, data: Data) -> str:
        return str(data.params[TARGET][()]).removesuffix(".0") if self.has_target else ""

    def data_of(self, values: Mapping[str, object]) -> Data | None:
        tables = [table_in(name, values[name]) for name in self.tables]
        if not any(tables):
            return None
        shapes = [(len(table), len(table[0]) if table else 0) for table in tables]
        if len(set(shapes)) > 1:
            raise MisfitError(
                "`A` is {} x {}, but `B` is {} x {}. Both have a row for each of player 1's "
                "strategies.".format(*shapes[0], *shapes[1])
            )
        params: dict[str, Cells] = {
            name: {(str(i), str(j)): table[i][j] for i, j in product(*map(range, shapes[0]))}
            for name, table in zip(self.tables, tables, strict=True)
        }
        if self.has_target:
            target = values[TARGET]
            if not isinstance(target, int) or not -shapes[0][0] <= target <= shapes[0][0]:
                raise MisfitError(f"`{TARGET}` has to be the index of a row of `A`, from 0.")
            row = target + shapes[0][0] if target < 0 else target
            params[TARGET] = {(): float(row)}
        sets = {name: plain_set(range(size)) for name, size in zip(SETS, shapes[0], strict=True)}
        return Data(sets, params)

    def axes(self, result: str, data: Data, members: Sequence[Key]) -> list[Axis]:
        sides = dict(self.sides)[result]
        return [by_position(labels_in(data, SETS[side]), self._target(data)) for side in sides]
