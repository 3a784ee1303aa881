"""CSV files for and from spreadsheets."""

import csv
import io
from collections.abc import Iterable

from modgen.core.numbers import parse_number

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a cell as a formula."""
    runs = cell.lstrip(" ").startswith(_FORMULA_STARTS) and parse_number(cell) is None
    return f"'{cell}" if runs else cell


def to_csv(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    """Pass users' own text through `as_text` first."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return buffer.getvalue()
