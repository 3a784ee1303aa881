"""This assignment's column in a platform's sheet, as it was exported."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from modgen.core.numbers import parse_number
from modgen.course.deadlines.timings import SheetStatus
from modgen.course.marks.scoring import as_cell
from modgen.course.people.students import Student


def number_in(cell: str) -> Fraction | None:
    return parse_number(cell.replace(",", "."))


class SheetRow(NamedTuple):
    student: Student
    cell: str
    """The grade that the platform has now."""
    address: str
    """Names this cell in any export."""
    closed: str = ""
    """Why it can take no grade, if it cannot."""
    status: SheetStatus = SheetStatus()

    def holds(self, grade: str) -> bool:
        return number_in(self.cell) is not None and number_in(self.cell) == number_in(grade)


@dataclass(frozen=True)
class SheetColumn:
    platform: str
    rows: dict[int, SheetRow]
    """By the number of their line."""
    scale: Fraction = Fraction(1)
    """The column's maximum over the assignment's."""

    def cell_for(self, score: Fraction) -> str:
        return as_cell(score * self.scale)
