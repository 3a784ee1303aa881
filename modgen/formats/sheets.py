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
from modgen.formats.text import read_decoded

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_DELIMITERS = ("\t", ";", "|", ",")
_DELIMITER_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


class SheetLine(NamedTuple):
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    """Cells are trimmed, and blank rows are gone."""

    path: Path
    lines: list[SheetLine]
    delimiter: str
    encoding_is_guess: bool = False

    def error(self, line: SheetLine | None, message: str) -> InputError:
        where = f"{self.path}, line {line.number}" if line else self.path
        return InputError(f"{where}: {message}")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a cell as a formula."""
    is_number = cell == "-" or parse_number(cell.replace(",", ".", 1)) is not None
    if cell.lstrip(" ").startswith(_FORMULA_STARTS) and not is_number:
        return f"'{cell}"
    return cell


def from_text(cell: str) -> str:
    """Undo `as_text`, and the ="0123" with which spreadsheets keep leading zeros."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    if cell.startswith("'") and cell[1:].lstrip().startswith((*_FORMULA_STARTS, "0")):
        return cell[1:]
    return cell


def to_csv(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    """Pass users' own text through `as_text` first."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return buffer.getvalue()


def for_excel(text: str) -> bytes:
    """Excel reads accents rightly only after a byte-order mark."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", errors="replace")


def _rows(path: Path, text: str, delimiter: str) -> list[SheetLine]:
    lines = io.StringIO(text + "\n\n").readlines()
    # A platform's sheet can hold a student's whole text in one cell. The file's size is the limit.
    csv.field_size_limit(max(csv.field_size_limit(), sum(map(len, lines))))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, start = [], 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # A cell may span lines, but only in proper quotes, or it would swallow rows.
                spanned = lines[start : reader.line_num]
                next(csv.reader(spanned, delimiter=delimiter, skipinitialspace=True, strict=True))
            rows.append(SheetLine(start + 1, cells))
            start = reader.line_num
    except csv.Error:
        raise InputError(
            f"{path}, line {start + 1}: a quote is never closed, so the rows after it run "
            "together. Close it, or take it out."
        ) from None
    return rows


def _delimiter(text: str) -> str:
    """The one that splits most lines alike. Ties go against commas, which numbers also hold."""
    lines = re.sub(r'"[^"]*"|\([^()\n]*\)', "", text[:200_000]).split("\n")

    def lines_split_alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        # A heading may lack its corner cell.
        return max((counts[count] + counts[count - 1] for count in counts), default=0)

    best = max(_DELIMITERS, key=lines_split_alike)
    return best if lines_split_alike(best) else ","


def read_sheet(path: Path, max_mb: int = 20, encoding: str | None = None) -> Sheet:
    text, is_guess, _ = read_decoded(path, max_mb, encoding)
    hint = _DELIMITER_HINT.match(text)
    text = "\n" + text[hint.end() :] if hint else text
    delimiter = hint[1] if hint else _delimiter(text)
    rows = _rows(path, text, delimiter)
    trimmed = (
        SheetLine(number, [from_text(cell.strip()) for cell in cells]) for number, cells in rows
    )
    lines = [line for line in trimmed if any(line.cells)]
    if not lines:
        raise InputError(f"{path} is empty. Fill in the table, and save it as CSV.")
    margin = min(next(k for k, cell in enumerate(line.cells) if cell) for line in lines)
    width = max(max(k for k, cell in enumerate(line.cells) if cell) for line in lines) + 1
    if width * len(lines) > 4 * len(text):
        raise InputError(f"{path} has rows of very different lengths. Save it as one table.")
    even = [SheetLine(number, (cells + [""] * width)[margin:width]) for number, cells in lines]
    return Sheet(path, even, delimiter, is_guess)
