"""This assignment's column in a platform's sheet, as it was exported."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from modgen.core.numbers import parse_number
from modgen.course.deadlines.timings import SheetStatus
from modgen.course.marks.scoring import as_cell
from modgen.course.people.students import Student


def number_in(cell: str) -> Fraction | None:
    return parse_number(cell.replace(",", "."))


class SheetRow(NamedTuple):
    platform: str
    student: Student
    cell: str
    """The platform has this grade now."""
    address: str
    """The address names this cell in any export."""
    closed: str
    """This says why the cell can take no grade, if it cannot."""
    status: SheetStatus
    scale: Fraction
    """This is the column's maximum divided by the assignment's."""

    def holds(self, grade: str) -> bool:
        return number_in(self.cell) is not None and number_in(self.cell) == number_in(grade)

    def cell_for(self, score: Fraction) -> str:
        return as_cell(score * self.scale)


SheetColumn = Mapping[int, SheetRow]
"""The rows go by the number of their line. Without a sheet there are none."""
