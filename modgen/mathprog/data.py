"""`Data` as GLPK displays it, and as a data section.

Numbers that are kept in a set of tuples can be treated as tables too. Such a table is named for
its set and its place in the tuple, as in `GAME.3`, and is written back into the set.
"""

import re

from modgen.core.printed import NUMBER
from modgen.mathprog.data_writer import table_block
from modgen.programs.data import Cells, Data, Value
from modgen.programs.names import STRING, Key, join_name, split_name, subscripts

_MEMBER = rf"\w+(?:\[(?:{STRING}|[^\]'])*\])?"
_SET_HEADING = re.compile(rf"({_MEMBER})(?::| is empty)")
_CELL = re.compile(rf"({_MEMBER}) = (?:({NUMBER})|(.*))")


def read_display(printed: str) -> Data:
    data = Data()
    members: list[Key] = []
    for line in printed.split("\n"):
        if line.startswith("   "):
            member = line.strip()
            members.append(subscripts(member[1:-1] if member.startswith("(") else member))
        elif cell := _CELL.fullmatch(line):
            name, key = split_name(cell[1])
            data.params.setdefault(name, {})[key] = float(cell[2]) if cell[2] else cell[3]
        elif heading := _SET_HEADING.fullmatch(line):
            name, key = split_name(heading[1])
            members = data.sets.setdefault(name, {})[key] = []
    return data


def with_tuples_as_tables(data: Data) -> Data:
    """A set of (row, column, number, ...) becomes a set of (row, column) and tables over it."""
    for name, family in data.sets.items():
        members = family.get((), [])
        width = _subscripts_before_numbers(members)
        if width is None:
            continue
        data = data.with_members(name, (), [member[:width] for member in members])
        for place in range(width, len(members[0])):
            cells = {member[:width]: float(member[place]) for member in members}
            data = data.with_cells(f"{name}.{place + 1}", cells)
    return data


def _param_block(name: str, cells: Cells) -> str:
    """A table if there is a value for every pair of two subscripts; otherwise a list."""
    if len(next(iter(cells), ())) == 2:
        rows, columns = (list(dict.fromkeys(labels)) for labels in zip(*cells, strict=True))
        if len(rows) * len(columns) == len(cells):
            values = [[written(cells[row, column]) for column in columns] for row in rows]
            return table_block(name, rows, columns, values)
    entries = (" ".join((*key, written(value))) for key, value in cells.items())
    return f"param {name} := {', '.join(entries)};"


def data_section(data: Data) -> str:
    lines = ["data;"]
    for name, family in data.sets.items():
        inside = [cells for table, cells in data.params.items() if home_set(table) == name]
        for key, members in family.items():
            whole = (m + tuple(written(cells.get(m, 0.0)) for cells in inside) for m in members)
            listed = (m[0] if len(m) == 1 else f"({','.join(m)})" for m in whole)
            lines.append(f"set {join_name(name, key)} := {' '.join(listed)};")
    lines += [_param_block(*param) for param in data.params.items() if not home_set(param[0])]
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


def as_reference(name: str) -> str:
    """A member as it is written in a model, where symbols need quotes."""
    family, key = split_name(name)
    return join_name(family, tuple(f"'{s}'" if s[0].isalpha() or s[0] == "_" else s for s in key))
