"""Values as Python that a person can read and paste."""

from collections.abc import Iterator, Mapping, Sequence

from modgen.core.display import column_widths

_WIDTH = 88


def table_rows(cells: Sequence[Sequence[str]]) -> list[str]:
    """Write each row as a list. The columns line up unless that makes the rows too wide."""
    widths = column_widths(cells)
    is_narrow = sum(widths) + 2 * len(widths) < _WIDTH
    rows = (map(str.rjust, row, widths) if is_narrow else row for row in cells)
    return [f"    [{', '.join(row)}]," for row in rows]


def _filled(members: Sequence[str]) -> Iterator[str]:
    line = "   "
    for member in members:
        if line.strip() and len(line) + len(member) > _WIDTH:
            yield line
            line = "   "
        line += f" {member},"
    yield line


def literal(value: object) -> str:
    if isinstance(value, list) and value and all(isinstance(row, list) for row in value):
        return "\n".join(["[", *table_rows([list(map(repr, row)) for row in value]), "]"])
    if len(text := repr(value)) <= _WIDTH - 20 or not isinstance(value, dict | list):
        return text
    members = list(map(repr, value))
    if isinstance(value, dict):
        members = [f"{key!r}: {member!r}" for key, member in value.items()]
    return "\n".join([text[0], *_filled(members), text[-1]])


def assignments(values: Mapping[str, object]) -> str:
    return "\n".join(f"{name} = {literal(value)}" for name, value in values.items())
