"""Writing MathProg data, in which users' text stays text."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from fractions import Fraction

from modgen.core.numbers import decimal_places

_PLAIN_LABEL = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,19}")
_RESERVED = {"tr", "default", "end", "data", "param", "set", "in", "by", "if", "or", "and", "not"}
_BLOCK_WIDTH = 96


def comment(text: str) -> str:
    plain = re.sub(r"[^ -~]", "?", " ".join(text.split()))
    return textwrap.fill(plain, _BLOCK_WIDTH, initial_indent="# ", subsequent_indent="# ")


def labels(names: Sequence[str], prefix: str) -> list[str]:
    """The names themselves if all are short and plain; otherwise numbered labels."""
    if all(_PLAIN_LABEL.fullmatch(name) and name not in _RESERVED for name in names):
        return list(names)
    return [f"{prefix}{number}" for number in range(1, len(names) + 1)]


def legend(short: Sequence[str], names: Sequence[str]) -> list[str]:
    pairs = zip(short, names, strict=True)
    return [comment(f"{label} = {name}") for label, name in pairs if label != name]


def set_block(name: str, members: Iterable[str]) -> str:
    text = f"set {name} := {' '.join(members)};"
    return textwrap.fill(text, _BLOCK_WIDTH, subsequent_indent="    ", break_on_hyphens=False)


def table_block(
    name: str, rows: Sequence[str], columns: Sequence[str], cells: Sequence[Sequence[str]]
) -> str:
    """A table, continued in further blocks of columns when it is too wide for a page."""
    margin = max(map(len, rows)) + 2
    width = max(max(map(len, line)) for line in (columns, *cells)) + 2
    step = max(1, (_BLOCK_WIDTH - margin) // width)
    lines = [f"param {name}"]
    for start in range(0, len(columns), step):
        heading = "".join(label.rjust(width) for label in columns[start : start + step])
        lines.append(f"{':'.rjust(margin)}{heading} :=")
        for label, line in zip(rows, cells, strict=True):
            lines.append(
                label.rjust(margin) + "".join(c.rjust(width) for c in line[start : start + step])
            )
    return "\n".join(lines) + ";"


def data_scale(denominator: int) -> int:
    """Return the payoffs' common denominator, or 1 if short decimals write them exactly."""
    return denominator if decimal_places(Fraction(1, denominator)) is None else 1
