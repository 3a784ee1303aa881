"""The lists and tables of AMPL's `display` command."""

import re
from collections.abc import Iterator

from modgen.core.printed import NUMBER
from modgen.programs.names import STRING, join_name

_WORD = re.compile(rf"{STRING}|:=|;|[^\s;]+")
_HEADING = re.compile(r"(\w+)(?: \[([^\]]*)\])?( \(tr\))?( :=)?")


def read_ampl_display(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each member's name and printed value."""
    family, matrix, transposed, listing = "", False, False, False
    headings: list[str] = []
    for line in map(str.strip, lines):
        words = _WORD.findall(line)
        heading = _HEADING.fullmatch(line)
        if heading and (heading[2] or heading[4]):
            family, transposed, headings = heading[1], bool(heading[3]), []
            matrix, listing = heading[2] == "*,*", bool(heading[4])
            width = 2 if heading[2] == "*" else 0
        elif words[:1] == [":"] and words[-1] == ":=":
            headings, listing = words[1:-1], False
        elif row := [word for word in words if word != ";"]:
            entries: list[tuple[str, tuple[str, ...], str]] = []
            if listing:
                step = width or len(row)
                chunks = [row[start : start + step] for start in range(0, len(row), step)]
                entries = [
                    (family, tuple(chunk[:-1]), chunk[-1]) for chunk in chunks if len(chunk) > 1
                ]
            elif headings[:2] == ["_varname", "_var"] and len(row) > 2:
                entries = [(row[1].strip('"'), (), row[2])]
            elif headings and len(row) > len(headings):
                key = tuple(row[: -len(headings)])
                for title, value in zip(headings, row[-len(headings) :], strict=True):
                    cell = (title, *key) if transposed else (*key, title)
                    entries.append((family, cell, value) if matrix else (title, key, value))
            yield from ((join_name(f, key), v) for f, key, v in entries if re.fullmatch(NUMBER, v))
        if words[-1:] == [";"]:
            family, matrix, listing, headings = "", False, False, []
