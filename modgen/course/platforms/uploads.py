"""What filling in a platform's sheet of grades takes, on any platform.

An upload has only the rows with something new, since a platform takes any other cell for a change.
"""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from modgen.core.numbers import show
from modgen.course.deadlines.timings import SheetStatus
from modgen.course.marks.scoring import Grade
from modgen.course.marks.sheet_column import SheetColumn, SheetRow, number_in
from modgen.course.people.rosters import RosterSheet
from modgen.formats.sheets import SheetLine, for_excel, to_csv
from modgen.formats.text import shorten, some


def cell_at(line: SheetLine, column: int | None) -> str:
    """A column that the sheet does not have is empty."""
    return line.cells[column] if column is not None and column < len(line.cells) else ""


@dataclass
class FilledSheet:
    file_name: str
    content: bytes = b""
    new_rows: int = 0
    offered: dict[str, str] = field(default_factory=dict)
    """The address of a cell maps to its grade, if the platform may not have that yet."""
    scored: set[str] = field(default_factory=set)
    """The platform has the scores of these students once this sheet is uploaded."""
    remarks: list[str] = field(default_factory=list)


class Upload:
    """`index` is the place of this assignment's grades, and `maximum` what the sheet allows."""

    def __init__(self, roster: RosterSheet, index: int, maximum: str, total: Fraction) -> None:
        self.roster, self._index, self._total = roster, index, total
        self._decimal_mark = "," if "," in maximum or roster.sheet.delimiter == ";" else "."
        self._remarks = list(roster.warnings)
        most = number_in(maximum) if maximum else total
        if most != total and not (most and total):
            raise roster.sheet.error(
                None,
                f"the maximum of its column is {shorten(maximum)!r}, to which a score out of "
                f"{show(total)} cannot be scaled. Set the points on the platform and export again.",
            )
        self._scale = most / total if most and total else Fraction(1)
        if self._scale != 1:
            self._remarks.append(
                f"The sheet's column is out of {maximum}, so the scores, which are out of "
                f"{show(total)}, were scaled to that in the upload."
            )

    @cached_property
    def column(self) -> SheetColumn:
        platform, heading = self.roster.platform, cell_at(self.roster.heading, self._index)
        return {
            line.number: SheetRow(
                platform,
                student,
                cell=cell_at(line, self._index),
                address=f"{platform} {heading} {student.ids.get(platform, student.key)}",
                closed=self._closed(line),
                status=self._status(line),
                scale=self._scale,
            )
            for line, student in self.roster.rows
        }

    @property
    def needed(self) -> RosterSheet:
        """Return as much of the sheet as it takes to fill it in again."""
        return self.roster

    def _closed(self, line: SheetLine) -> str:
        """Say why the platform takes no grade in this row, or return "" if it takes one."""
        raise NotImplementedError

    def _status(self, line: SheetLine) -> SheetStatus:
        return SheetStatus()

    def _top_rows(self) -> list[Sequence[str]]:
        raise NotImplementedError

    def _row(self, line: SheetLine, cell: str, grade: Grade) -> Sequence[str]:
        """Return the upload's row for this line, with `cell` for its grade."""
        raise NotImplementedError

    def _has_other_news(self, line: SheetLine, grade: Grade) -> bool:
        return False

    def filled(self, grades: Mapping[int, Grade], outdated: Container[str]) -> FilledSheet:
        """Fill in the sheet. `grades` go by the number of their student's line.

        `outdated` has the addresses of the cells that may have changed since the export.
        """
        sheet, rows = FilledSheet(f"{self.roster.platform}.csv"), self._top_rows()
        closed: dict[str, list[str]] = defaultdict(list)
        for line, _ in self.roster.rows:
            row, grade = self.column[line.number], grades.get(line.number)
            if grade is None or grade.score is None:
                continue
            cell = row.cell_for(grade.score)
            if row.closed and not row.holds(cell):
                closed[row.closed].append(grade.student.key)
                continue
            sheet.scored.add(grade.student.key)
            is_new = not row.holds(cell) or row.address in outdated
            if is_new:
                sheet.offered[row.address] = cell
            if not row.closed and (is_new or self._has_other_news(line, grade)):
                rows.append(self._row(line, cell.replace(".", self._decimal_mark), grade))
                sheet.new_rows += 1
        sheet.content = for_excel(to_csv(rows, self.roster.sheet.delimiter))
        sheet.remarks = self._remarks + [
            f"{some(keys)}: Not in the upload. {reason}" for reason, keys in closed.items()
        ]
        return sheet
