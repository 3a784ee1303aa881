"""CSV files for and from spreadsheets."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from modgen.core.errors import InputError
from modgen.core.numbers import parse_number
from modgen.formats.text import read_text

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_DELIMITERS = ("\t", ";", "|", ",")
_DELIMITER_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


class Line(NamedTuple):
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    """Cells are trimmed, and blank rows are gone."""

    path: Path
    lines: list[Line]
    delimiter: str

    def error(self, line: Line | None, message: str) -> InputError:
        return InputError(f"{self.path}{f', line {line.number}' if line else ''}: {message}")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a cell as a formula."""
    runs = (
        cell.lstrip(" ").startswith(_FORMULA_STARTS) and cell != "-" and parse_number(cell) is None
    )
    return f"'{cell}" if runs else cell


def from_text(cell: str) -> str:
    """Undo `as_text`, and the ="0123" with which spreadsheets keep leading zeros."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return (
        cell[1:]
        if cell.startswith("'") and cell[1:].lstrip().startswith((*_FORMULA_STARTS, "0"))
        else cell
    )


def to_csv(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    """Pass users' own text through `as_text` first."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return buffer.getvalue()


def for_excel(text: str) -> bytes:
    """Excel reads accents rightly only after a byte-order mark."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", errors="replace")


def _rows(text: str, delimiter: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return [Line(reader.line_num, row) for row in reader]


def _delimiter(text: str) -> str:
    """The one that splits most lines alike. Ties go against commas, which numbers also hold."""
    lines = re.sub(r'"[^"]*"|\([^()\n]*\)', "", text[:200_000]).split("\n")

    def lines_split_alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        # A heading may lack its corner cell.
        return max((counts[count] + counts[count - 1] for count in counts), default=0)

    best = max(_DELIMITERS, key=lines_split_alike)
    return best if lines_split_alike(best) else ","


def read_sheet(path: Path, max_mb: int = 20) -> Sheet:
    text = read_text(path, max_mb)
    hint = _DELIMITER_HINT.match(text)
    text = "\n" + text[hint.end() :] if hint else text
    delimiter = hint[1] if hint else _delimiter(text)
    try:
        rows = _rows(text, delimiter)
    except csv.Error as error:
        raise InputError(
            f"{path} is not a table ({error}). Look for a quote that is never closed."
        ) from None
    trimmed = (Line(number, [from_text(cell.strip()) for cell in cells]) for number, cells in rows)
    lines = [line for line in trimmed if any(line.cells)]
    if not lines:
        raise InputError(f"{path} is empty. Fill in the table, and save it as CSV.")
    margin = min(next(k for k, cell in enumerate(line.cells) if cell) for line in lines)
    width = max(max(k for k, cell in enumerate(line.cells) if cell) for line in lines) + 1
    if width * len(lines) > 4 * len(text):
        raise InputError(f"{path} has rows of very different lengths. Save it as one table.")
    return Sheet(
        path, [Line(n, (cells + [""] * width)[margin:width]) for n, cells in lines], delimiter
    )
