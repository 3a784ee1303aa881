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
from modgen.formats.sheets import Line, Sheet
from modgen.formats.text import shorten
from modgen.games.normal_form import NormalForm, bimatrix
from modgen.games.pure_strategies import refuse_if_too_large

Numbers = tuple[Fraction, ...]

_BARE_COMMA = re.compile(r"-?\d+,\d+")
_NUMERIC = re.compile(r"[(\[]?-?\.?\d")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_SPACED_THOUSANDS = re.compile(r"[-\u2212]?[1-9]\d{0,2}(\s\d{3})+([.,]\d+)?")
_MAX_SCALE = 10**300


@dataclass(frozen=True)
class _Block:
    heading: list[str]
    labels: list[str]
    cells: list[list[Numbers]]


def _rejoined(line: Line) -> Line:
    """`(3,2)` typed without quotes was split at its comma."""
    cells: list[str] = []
    for cell in line.cells:
        if cells and cells[-1].startswith("(") and ")" not in cells[-1] and cell.endswith(")"):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return Line(line.number, cells)


def _numbers(cell: str, decimal_comma: bool) -> Numbers | None:
    inner = cell.replace("\u2212", "-").strip("()[] ")
    parts = re.split(r"\s*[;|]\s*|\s*,\s+|\s+,?\s*", re.sub(r"\s*/\s*", "/", inner))
    if len(parts) == 1 and (not decimal_comma or inner != cell or not _BARE_COMMA.fullmatch(inner)):
        parts = inner.split(",")
    if len(parts) == 2 and any(_THOUSANDS.fullmatch(part) for part in parts):
        return None
    if len(parts) == 1 and cell.startswith("("):
        return None  # accountants mean a negative number by it, and others do not
    numbers = [parse_number(part.replace(",", ".")) for part in parts]
    if len(numbers) > 2 or None in numbers:
        return None
    return tuple(n for n in numbers if n is not None)


def _uses_decimal_commas(sheet: Sheet, lines: list[Line]) -> bool:
    """`1,5` alone is one and a half among single numbers, and two payoffs among pairs."""
    doubtful = [
        (line, cell) for line in lines for cell in line.cells if _BARE_COMMA.fullmatch(cell)
    ]
    if not doubtful:
        return False
    body = (
        cell for line in lines if line.number >= doubtful[0][0].number for cell in line.cells[1:]
    )
    readings = (_numbers(cell, False) for cell in body if not _BARE_COMMA.fullmatch(cell))
    sizes = {len(numbers) for numbers in readings if numbers}
    line, cell = next((pair for pair in doubtful if _THOUSANDS.fullmatch(pair[1])), doubtful[0])
    if _THOUSANDS.fullmatch(cell) or (not sizes and sheet.delimiter == ";"):
        raise sheet.error(
            line,
            f"{cell} could be one number or two payoffs. Write a pair as "
            f"({cell.replace(',', ', ')}), and a number with a decimal point and no thousands "
            "mark.",
        )
    return sizes == {1}


def _refuse_spaced_thousands(sheet: Sheet, lines: list[Line]) -> None:
    """`1 250` reads as a pair, so the single numbers around it would get the blame."""
    cells = [(line, cell) for line in lines for cell in line.cells]
    spaced = [(line, cell) for line, cell in cells if _SPACED_THOUSANDS.fullmatch(cell)]
    if not spaced:
        return
    others = (_numbers(cell, True) for _, cell in cells if not _SPACED_THOUSANDS.fullmatch(cell))
    if not any(numbers and len(numbers) == 2 for numbers in others):
        line, cell = spaced[0]
        raise sheet.error(
            line,
            f"{cell} could be one number or two payoffs. Write a number with no space between its "
            "thousands, and a pair like (3, -0.5).",
        )


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        lines = [_rejoined(line) for line in sheet.lines]
        width = max(max(k for k, cell in enumerate(line.cells) if cell) for line in lines) + 1
        self._lines = [Line(n, (cells + [""] * width)[:width]) for n, cells in lines]
        _refuse_spaced_thousands(sheet, self._lines)
        decimal_comma = _uses_decimal_commas(sheet, self._lines)
        self._parsed = {
            cell: _numbers(cell, decimal_comma)
            for cell in {c for line in self._lines for c in line.cells}
        }
        self._has_pairs = any(len(found) == 2 for found in self._parsed.values() if found)

    def _is_payoff(self, cell: str) -> bool:
        return len(self._parsed[cell] or ()) == (2 if self._has_pairs else 1)

    def _is_data(self, line: Line) -> bool:
        payoffs = sum(map(self._is_payoff, line.cells))
        # Numbers under an empty corner are the names of columns.
        return payoffs > 0 and (
            self._has_pairs or (bool(line.cells[0]) and 2 * payoffs >= len(line.cells) - 1)
        )

    def blocks(self) -> list[_Block]:
        blocks: list[_Block] = []
        above = None
        for is_data, run in groupby(self._lines, self._is_data):
            lines = list(run)
            if is_data:
                for half in self._halves(lines):
                    blocks.append(self._block(above, half, is_first=not blocks))
            above = lines[-1]
            full = [line for line in lines[-2:] if len(line.cells) > 2 and all(line.cells[1:])]
            if (
                not is_data
                and len(full) == 2
                and not above.cells[0]
                and len(set(above.cells[1:])) == 1
            ):
                raise self._sheet.error(
                    above, "this second heading row names no strategies. Delete it."
                )
            if is_data:
                continue
            # Below a heading or a table, a full row that starts with digits is a damaged row.
            under_way = bool(blocks)
            for line in lines:
                if under_way and line.cells[0] and any(_NUMERIC.match(c) for c in line.cells[1:]):
                    raise self._bad_cell(
                        line, next(c for c in line.cells[1:] if not self._is_payoff(c))
                    )
                under_way |= all(line.cells[1:])
        return blocks

    def _halves(self, lines: list[Line]) -> list[list[Line]]:
        """Two tables with no heading between: the labels repeat, or a blank row parts them."""
        top, bottom = lines[: len(lines) // 2], lines[len(lines) // 2 :]
        if self._has_pairs or len(top) != len(bottom):
            return [lines]
        if self._is_payoff(top[0].cells[0]):
            gaps = [b for a, b in pairwise(lines) if b.number > a.number + 1]
            parted = len(top) > 1 and gaps == bottom[:1]
        else:
            parted = [line.cells[0] for line in top] == [line.cells[0] for line in bottom]
        return [top, bottom] if parted else [lines]

    def _bad_cell(self, line: Line, cell: str) -> InputError:
        if any(map(is_too_long, re.split(r"[\s,;()]+", cell))):
            return self._sheet.error(line, TOO_LONG)
        wanted = "a number, such as -0.5 or 1/3"
        if self._has_pairs:
            wanted = "two payoffs, such as (3, -0.5)"
        fault = f"holds {shorten(cell, 30)!r}" if cell else "is empty"
        return self._sheet.error(line, f"a cell {fault}. Each needs {wanted}.")

    def _block(self, above: Line | None, lines: list[Line], *, is_first: bool) -> _Block:
        first = min(
            next(k for k, cell in enumerate(line.cells) if self._is_payoff(cell)) for line in lines
        )
        heading = [""] * len(lines[0].cells)
        if above and any(above.cells[1:] or above.cells):
            heading = above.cells
        if not self._has_pairs and first == 0 and any(heading) and not heading[0]:
            first = 1  # the rows are numbered
        if (
            is_first
            and not self._has_pairs
            and not any(heading)
            and not self._is_payoff(lines[0].cells[0])
        ):
            raise self._sheet.error(
                lines[0],
                "this row could be a strategy or the names of the columns. Start the table with a "
                "heading row whose first cell is empty.",
            )
        if first == 1 and heading[0] and not heading[-1] and all(heading[:-1]):
            heading = ["", *heading[:-1]]  # typed without the corner
        if (
            above
            and above.cells[0]
            and any(re.match(r"[(\[]-?\.?\d", cell) for cell in above.cells[1:])
        ):
            raise self._bad_cell(above, above.cells[1])
        for line in lines:
            for cell in line.cells[first:]:
                if not self._is_payoff(cell):
                    raise self._bad_cell(line, cell)
        for line in lines:
            if first and line.cells[first - 1].casefold() in ("total", "sum", "average"):
                raise self._sheet.error(line, "this row of totals is not a strategy. Delete it.")
        cells = [[self._parsed[cell] or () for cell in line.cells[first:]] for line in lines]
        return _Block(
            heading[first:], [line.cells[first - 1] if first else "" for line in lines], cells
        )


def _side_by_side(sheet: Sheet, block: _Block) -> _Block:
    """Half as many headings as cells, spread out or not, mean two cells for each column."""
    heading, half = block.heading, len(block.heading) // 2
    named = list(filter(None, heading))
    if len(block.cells[0][0]) == 2 or not named:
        return block
    if half and heading[::2] == heading[1::2]:
        named = heading[::2]
    if len(named) == len(heading):
        return block
    if 2 * len(named) != len(heading) or named not in (heading[::2], heading[:half]):
        raise sheet.error(
            None,
            f"it has {len(named)} headings over {len(heading)} columns of numbers. Give each "
            "column one, or each pair of payoffs one.",
        )
    pairs = [[a + b for a, b in zip(row[::2], row[1::2], strict=True)] for row in block.cells]
    return _Block(named, block.labels, pairs)


def _stacked(sheet: Sheet, top: _Block, bottom: _Block) -> _Block:
    shapes = {
        (len(block.cells), len(block.cells[0]), len(block.cells[0][0])) for block in (top, bottom)
    }
    if (
        len(shapes) > 1
        or shapes.pop()[2] != 1
        or top.labels != bottom.labels
        or (any(bottom.heading) and top.heading != bottom.heading)
    ):
        raise sheet.error(
            None,
            "it holds two tables that do not fit together. Give both the same rows and columns, "
            "in the same order, with one number a cell.",
        )
    return _Block(
        top.heading,
        top.labels,
        [
            [a + b for a, b in zip(*rows, strict=True)]
            for rows in zip(top.cells, bottom.cells, strict=True)
        ],
    )


def read_payoff_sheet(sheet: Sheet) -> NormalForm:
    refuse_if_too_large(len(sheet.lines) // 2, len(sheet.lines[0].cells) // 2)
    blocks = _Reader(sheet).blocks()
    if len(blocks) not in (1, 2):
        raise sheet.error(
            None,
            f"it holds {len(blocks) or 'no'} tables of payoffs. Give one, with a cell such as (3, "
            "-1) for each pair of strategies.",
        )
    block = _stacked(sheet, *blocks) if len(blocks) == 2 else _side_by_side(sheet, blocks[0])
    zero_sum = len(block.cells[0][0]) == 1
    if common_denominator(n for row in block.cells for cell in row for n in cell) > _MAX_SCALE:
        raise sheet.error(
            None,
            "its fractions have a common denominator past the limit of 300 digits. Round them.",
        )
    first = [[cell[0] for cell in row] for row in block.cells]
    second = [[-cell[0] if zero_sum else cell[1] for cell in row] for row in block.cells]
    title = sheet.path.stem + (" (one number a cell, read as zero-sum)" if zero_sum else "")
    return bimatrix(first, second, rows=block.labels, columns=block.heading, title=title)
