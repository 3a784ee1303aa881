"""Payoff tables as people type them into a spreadsheet.

A cell holds both payoffs; or the two sit side by side under one heading; or each player has a
table, one above the other; or one table of single numbers is a zero-sum game.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise

from modgen.core.errors import InputError
from modgen.core.numbers import TOO_LONG, common_denominator, is_too_long, parse_number
from modgen.formats.sheets import Sheet, SheetLine
from modgen.formats.text import plural, shorten
from modgen.games.normal_form import NormalForm, bimatrix
from modgen.games.pure_strategies import MAX_CELLS, MAX_STRATEGIES, is_too_large

Numbers = tuple[Fraction, ...]

_BARE_COMMA = re.compile(r"-?\d+,\d+")
_NUMERIC = re.compile(r"[(\[]?-?\.?\d")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_SPACED = re.compile(r"[-\u2212]?[\d.,/]*\d(\s+[-\u2212]?\.?\d[\d.,/]*)+")
_HALF_A_PAIR = re.compile(r"[(\[][-\u2212]?[\d./]+")
_MAX_SCALE = 10**300


@dataclass(frozen=True)
class _Table:
    heading: list[str]
    labels: list[str]
    cells: list[list[Numbers]]


def _numbers(cell: str, decimal_comma: bool) -> Numbers:
    """Read the one or two numbers in a cell. Any other cell has none."""
    inner = cell.replace("\u2212", "-").strip("()[] ")
    parts = re.split(r"\s*[;|]\s*|\s*,\s+", inner)
    if len(parts) == 1 and (not decimal_comma or inner != cell or not _BARE_COMMA.fullmatch(inner)):
        parts = inner.split(",")
    if len(parts) > 2 or (len(parts) == 2 and any(map(_THOUSANDS.fullmatch, parts))):
        return ()
    if len(parts) == 1 and cell.startswith("("):
        return ()  # accountants mean a negative number by it, and others do not
    numbers = [parse_number(part.replace(",", ".")) for part in parts]
    if None in numbers:
        return ()
    return tuple(number for number in numbers if number is not None)


def _unclear_cell(sheet: Sheet, line: SheetLine, cell: str) -> InputError:
    return sheet.error(
        line,
        f"{cell} could be one number or two payoffs. Write a pair like (3, -0.5), and a number "
        "with a decimal point and no thousands mark.",
    )


def _refuse_unclear_cells(sheet: Sheet) -> None:
    for line in sheet.lines:
        for cell in line.cells:
            if _THOUSANDS.fullmatch(cell) or _SPACED.fullmatch(cell):
                raise _unclear_cell(sheet, line, cell)
            if _HALF_A_PAIR.fullmatch(cell):
                raise sheet.error(
                    line, f'the pair that starts {cell} is split in two. Quote it, like "(3, 1)".'
                )


def _uses_decimal_commas(sheet: Sheet) -> bool:
    """`1,5` alone is one and a half among single numbers, and two payoffs among pairs."""
    doubtful = [
        (line, cell) for line in sheet.lines for cell in line.cells if _BARE_COMMA.fullmatch(cell)
    ]
    if not doubtful:
        return False
    first_line, first_cell = doubtful[0]
    body = (
        cell for line in sheet.lines[sheet.lines.index(first_line) :] for cell in line.cells[1:]
    )
    sizes = {len(_numbers(cell, False)) for cell in body if not _BARE_COMMA.fullmatch(cell)} - {0}
    if not sizes and sheet.delimiter == ";":
        raise _unclear_cell(sheet, first_line, first_cell)
    return sizes == {1}


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        decimal_comma = _uses_decimal_commas(sheet)
        cells = {cell for line in sheet.lines for cell in line.cells}
        self._numbers = {cell: _numbers(cell, decimal_comma) for cell in cells}
        self._has_pairs = any(len(numbers) == 2 for numbers in self._numbers.values())

    def _is_payoff(self, cell: str) -> bool:
        return len(self._numbers[cell]) == (2 if self._has_pairs else 1)

    def _is_data(self, line: SheetLine) -> bool:
        payoffs = sum(map(self._is_payoff, line.cells))
        if self._has_pairs or not payoffs:
            return payoffs > 0
        # Numbers beside an empty corner are the names of columns.
        return bool(line.cells[0]) and 2 * payoffs >= len(line.cells) - 1

    def tables(self) -> list[_Table]:
        self._refuse_damaged_rows()
        tables: list[_Table] = []
        heading: list[str] = []
        for is_data, run in groupby(self._sheet.lines, self._is_data):
            lines = list(run)
            if not is_data:
                is_heading = any(lines[-1].cells[1:] or lines[-1].cells)
                heading = lines[-1].cells if is_heading else []
                continue
            if not tables and not heading:
                self._refuse_labels_without_heading(lines[0])
            tables += [self._table(heading, half) for half in self._halves(lines)]
        return tables

    def _refuse_damaged_rows(self) -> None:
        """A row of mistyped payoffs must not pass for a heading or a note."""
        has_begun = False
        for line in self._sheet.lines:
            label, *cells = line.cells
            if label and not self._is_data(line):
                for cell in filter(_NUMERIC.match, cells):
                    if has_begun or cell.startswith(("(", "[")):
                        self._refuse_bad_cells(line, cells)
            has_begun = has_begun or all(cells)

    def _refuse_labels_without_heading(self, first: SheetLine) -> None:
        if not self._has_pairs and not self._is_payoff(first.cells[0]):
            raise self._sheet.error(
                first,
                "this row could be a strategy or the names of the columns. Start the table with a "
                "heading row whose first cell is empty.",
            )

    def _refuse_bad_cells(self, line: SheetLine, cells: list[str]) -> None:
        for cell in cells:
            if self._is_payoff(cell):
                continue
            if any(map(is_too_long, re.split(r"[\s,;()]+", cell))):
                raise self._sheet.error(line, TOO_LONG)
            wanted = "a number, such as -0.5 or 1/3"
            if self._has_pairs:
                wanted = "two payoffs, such as (3, -0.5)"
            fault = f"holds {shorten(cell, 30)!r}" if cell else "is empty"
            raise self._sheet.error(line, f"a cell {fault}. Each needs {wanted}.")

    def _halves(self, lines: list[SheetLine]) -> list[list[SheetLine]]:
        """Split rows into two tables if their labels repeat, or if a blank row parts them."""
        top, bottom = lines[: len(lines) // 2], lines[len(lines) // 2 :]
        if self._has_pairs or len(top) != len(bottom):
            return [lines]
        if self._is_payoff(top[0].cells[0]):
            gaps = [below for above, below in pairwise(lines) if below.number > above.number + 1]
            parted = len(top) > 1 and gaps == bottom[:1]
        else:
            parted = [line.cells[0] for line in top] == [line.cells[0] for line in bottom]
        return [top, bottom] if parted else [lines]

    def _table(self, heading: list[str], lines: list[SheetLine]) -> _Table:
        start = min(list(map(self._is_payoff, line.cells)).index(True) for line in lines)
        if not self._has_pairs and start == 0 and heading and not heading[0]:
            start = 1  # the rows are numbered
        labels = [line.cells[start - 1] if start else "" for line in lines]
        for line, label in zip(lines, labels, strict=True):
            self._refuse_bad_cells(line, line.cells[start:])
            if label.casefold() in ("total", "sum", "average"):
                raise self._sheet.error(line, "this row of totals is not a strategy. Delete it.")
        cells = [[self._numbers[cell] for cell in line.cells[start:]] for line in lines]
        return _Table(heading[start:], labels, cells)


def _with_headings_fitted(sheet: Sheet, table: _Table) -> _Table:
    """Check that each column has a heading of its own, and pair the columns that share one."""
    names = list(filter(None, table.heading))
    if len(set(names)) < len(names):
        raise sheet.error(
            None,
            f"its headings, {shorten(', '.join(names))}, repeat a name. Name each strategy once, "
            "and delete any second heading row.",
        )
    if len(names) in (0, len(table.heading)):
        return table
    is_spread = table.heading == [cell for name in names for cell in (name, "")]
    if not is_spread or len(names) == 1 or len(table.cells[0][0]) == 2:
        raise sheet.error(
            None,
            f"it has {plural(len(names), 'heading')} over {len(table.heading)} columns of payoffs. "
            "Write them as ,Left,Right or, for two cells under each, as ,Left,,Right,",
        )
    return _Table(names, table.labels, [_pairs(row[::2], row[1::2]) for row in table.cells])


def _pairs(first: list[Numbers], second: list[Numbers]) -> list[Numbers]:
    return [cell1 + cell2 for cell1, cell2 in zip(first, second, strict=True)]


def _stacked(sheet: Sheet, top: _Table, bottom: _Table) -> _Table:
    has_pairs = len(top.cells[0][0]) == 2
    has_same_rows = top.labels == bottom.labels and len(top.cells[0]) == len(bottom.cells[0])
    if has_pairs or not has_same_rows or (any(bottom.heading) and top.heading != bottom.heading):
        raise sheet.error(
            None,
            "it holds two tables that do not fit together. Give both the same rows and columns, "
            "in the same order, with one number a cell.",
        )
    return _Table(top.heading, top.labels, list(map(_pairs, top.cells, bottom.cells)))


def _refuse_if_too_large(sheet: Sheet, rows: int, columns: int) -> None:
    if is_too_large(rows, columns):
        raise sheet.error(
            None,
            f"its table is past the limit ({MAX_CELLS:,} cells, {MAX_STRATEGIES:,} strategies a "
            "player). Use a smaller game.",
        )


def read_payoff_sheet(sheet: Sheet) -> NormalForm:
    # A strategy may take two rows or two columns, so at first only half of each surely counts.
    _refuse_if_too_large(sheet, len(sheet.lines) // 2, len(sheet.lines[0].cells) // 2)
    _refuse_unclear_cells(sheet)
    tables = _Reader(sheet).tables()
    if len(tables) not in (1, 2):
        raise sheet.error(
            None,
            f"it holds {len(tables) or 'no'} tables of payoffs. Give one, with a cell such as (3, "
            "-1) for each pair of strategies.",
        )
    table = _stacked(sheet, *tables) if len(tables) == 2 else tables[0]
    table = _with_headings_fitted(sheet, table)
    _refuse_if_too_large(sheet, len(table.cells), len(table.cells[0]))
    zero_sum = len(table.cells[0][0]) == 1
    if common_denominator(n for row in table.cells for cell in row for n in cell) > _MAX_SCALE:
        raise sheet.error(
            None,
            "its fractions have a common denominator past the limit of 300 digits. Round them.",
        )
    first = [[cell[0] for cell in row] for row in table.cells]
    second = [[-cell[0] if zero_sum else cell[1] for cell in row] for row in table.cells]
    title = sheet.path.stem + (" (one number a cell, read as zero-sum)" if zero_sum else "")
    return bimatrix(first, second, rows=table.labels, columns=table.heading or None, title=title)
