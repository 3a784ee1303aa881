"""A model's data as GLPK understood it, which can be changed and written back.

Numbers that are kept in a set of tuples can be treated as tables too. Such a table is named for
its set and its place in the tuple, as in `GAME.3`, and is written back into the set.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from modgen.core.printed import NUMBER
from modgen.mathprog.source import STRING
from modgen.programs.names import Key, join_name, split_name, subscripts

Value = float | str
Cells = dict[Key, Value]

_MEMBER = rf"\w+(?:\[(?:{STRING}|[^\]'])*\])?"
_SET_HEADING = re.compile(rf"({_MEMBER})(?::| is empty)")
_CELL = re.compile(rf"({_MEMBER}) = (.*)")


@dataclass(frozen=True)
class Data:
    sets: dict[str, dict[Key, list[Key]]] = field(default_factory=dict)
    params: dict[str, Cells] = field(default_factory=dict)

    @classmethod
    def from_display(cls, printed: str) -> "Data":
        data = cls()
        members: list[Key] = []
        for line in printed.split("\n"):
            if line.startswith("   "):
                member = line.strip()
                members.append(subscripts(member[1:-1] if member.startswith("(") else member))
            elif heading := _SET_HEADING.fullmatch(line):
                name, key = split_name(heading[1])
                members = data.sets.setdefault(name, {})[key] = []
            elif cell := _CELL.fullmatch(line):
                name, key = split_name(cell[1])
                value = float(cell[2]) if re.fullmatch(NUMBER, cell[2]) else cell[2]
                data.params.setdefault(name, {})[key] = value
        return data

    def with_cells(self, name: str, cells: Mapping[Key, Value]) -> "Data":
        return Data(self.sets, self.params | {name: {**self.params.get(name, {}), **cells}})

    def with_members(self, name: str, key: Key, members: list[Key]) -> "Data":
        return Data(self.sets | {name: self.sets[name] | {key: members}}, self.params)

    def numbers(self, name: str) -> dict[Key, float]:
        """A parameter's cells if they are all numbers; otherwise none."""
        numbers = {key: v for key, v in self.params[name].items() if isinstance(v, float)}
        return numbers if len(numbers) == len(self.params[name]) else {}

    def tables(self) -> list[str]:
        """The numeric parameters with two or more subscripts."""
        return [name for name in self.params if len(next(iter(self.numbers(name)), ())) >= 2]

    def with_tuples_as_tables(self) -> "Data":
        """A set of (row, column, number, ...) becomes a set of (row, column) and tables over it."""
        data = self
        for name, family in self.sets.items():
            members = family.get((), [])
            width = _subscripts_before_numbers(members)
            if width is None:
                continue
            data = data.with_members(name, (), [member[:width] for member in members])
            for place in range(width, len(members[0])):
                cells = {member[:width]: float(member[place]) for member in members}
                data = data.with_cells(f"{name}.{place + 1}", cells)
        return data

    def text(self) -> str:
        lines = ["data;"]
        for name, family in self.sets.items():
            inside = [cells for table, cells in self.params.items() if home_set(table) == name]
            for key, members in family.items():
                whole = (m + tuple(written(cells.get(m, 0.0)) for cells in inside) for m in members)
                listed = (m[0] if len(m) == 1 else f"({','.join(m)})" for m in whole)
                lines.append(f"set {join_name(name, key)} := {' '.join(listed)};")
        for name, cells in self.params.items():
            if home_set(name):
                continue
            entries = [" ".join((*key, written(value))) for key, value in cells.items()]
            gap = "\n  " if len(entries) > 1 else " "
            lines.append(f"param {name} :={gap}{gap.join(entries)};")
        return "\n".join([*lines, "end;", ""])


def home_set(table: str) -> str:
    """The set of tuples in which a table is kept; empty for a parameter."""
    return table.rpartition(".")[0]


def cell_name(table: str, key: Key) -> str:
    if home_set(table):
        return f"entry {table.rpartition('.')[2]} of ({','.join(key)},...) in {home_set(table)}"
    return join_name(table, key)


def _subscripts_before_numbers(members: list[Key]) -> int | None:
    """How many entries, at least two, tell the tuples apart and leave only numbers after them."""
    for width in range(2, len(members[0]) if members else 0):
        are_distinct = len({member[:width] for member in members}) == len(members)
        if are_distinct and all(re.fullmatch(NUMBER, e) for m in members for e in m[width:]):
            return width
    return None


def written(value: Value) -> str:
    return value if isinstance(value, str) else repr(value).removesuffix(".0")
