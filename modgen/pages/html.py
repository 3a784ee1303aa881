"""Self-contained HTML from templates. Everything that is filled in is escaped."""

import base64
import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from modgen.formats.text import printable

_QUOTED_LINE = re.compile(r"( {4}| *\d+) ([|+?-]) ?(.*)")


class Line(NamedTuple):
    """One line of a file or of a diff."""

    number: int | None
    text: str
    sign: str = ""
    """`+` or `-` in a diff, and `...` where lines are left out."""
    parts: Sequence[str] = ()
    """Those that find fault with it."""
    carets: str = ""
    """A `^` below each character of the words that changed."""

    @property
    def pieces(self) -> list[tuple[bool, str]]:
        """The text in pieces, each with whether it is marked."""
        marked = zip(self.carets.ljust(len(self.text)), self.text, strict=False)
        runs = groupby(marked, lambda pair: pair[0] == "^")
        return [(is_marked, "".join(letter for _, letter in run)) for is_marked, run in runs]


class _Block(NamedTuple):
    text: str = ""
    is_table: bool = False
    lines: Sequence[Line] = ()


def _line(text: str) -> Line:
    quoted = _QUOTED_LINE.fullmatch(text)
    if not quoted:
        return Line(None, text.strip(), "...")
    return Line(int(quoted[1]) if quoted[1].strip() else None, quoted[3], quoted[2].strip("|"))


def _lines(rows: Sequence[str]) -> list[Line]:
    lines: list[Line] = []
    for line in map(_line, rows):
        if line.sign == "?":
            lines[-1] = lines[-1]._replace(carets=line.text)
        else:
            lines.append(line)
    return lines


def _blocks(message: str) -> list[_Block]:
    """Split a finding into paragraphs, and tables and quoted lines, which are indented."""
    blocks: list[_Block] = []
    for is_indented, run in groupby(printable(message).split("\n"), lambda line: line[:1] == " "):
        lines = [line[4:] if is_indented else line for line in run]
        if not is_indented:
            blocks += map(_Block, lines)
        elif _QUOTED_LINE.fullmatch(lines[0]):
            blocks.append(_Block(lines=_lines(lines)))
        else:
            blocks.append(_Block("\n".join(lines), is_table=True))
    return blocks


def _data_url(text: str) -> str:
    encoded = base64.b64encode(text.encode(errors="replace")).decode()
    return f"data:application/octet-stream;base64,{encoded}"


def _spans(line: str) -> list[str]:
    """Split a line into words and quoted code, which take turns."""
    return re.split(r"`([^`]+)`", line)


_ENVIRONMENT = Environment(
    loader=PackageLoader("modgen.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters.update(blocks=_blocks, spans=_spans, data_url=_data_url)


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
