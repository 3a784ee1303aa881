"""The instructor's own list of times and extensions, as `grade --late` takes it."""

import math
import re
from dataclasses import replace
from datetime import datetime, time, timedelta
from pathlib import Path

from modgen.core.numbers import parse_number
from modgen.course.deadlines.timings import Timing
from modgen.course.people.rosters import RosterSheet, read_people
from modgen.course.people.students import Directory, Student, goes_by, plain_words
from modgen.course.settings import END_OF_DAY, Terms
from modgen.formats.dates import parse_moment
from modgen.formats.sheets import SheetLine

_COLUMNS = {
    "handed_in": "(date |time )?(submitted|handed in)( at| on)?|(submission )?time|submission date",
    "due": "(new |extended )?(due( date)?|deadline)|(extended|extension) (to|until)",
    "extension": "extension( in)?( days)?|extra days",
    "days_late": "days late|late days",
}
_ABOUT_TIME = re.compile(r"submi|hand|due|deadline|exten|late\b|days|hours")
_MAX_DAYS = 1000


class LateList:
    def __init__(self, path: Path, settings: Terms, encoding: str | None = None) -> None:
        self._people: RosterSheet = read_people(path, encoding, or_groups=True)
        found = {kind: self._people.column(pattern) for kind, pattern in _COLUMNS.items()}
        self._columns = {kind: index for kind, index in found.items() if index is not None}
        sheet, heading = self._people.sheet, self._people.heading
        remedy = "The columns are: submitted, due, extension_days, days_late."
        if not self._columns:
            raise sheet.error(None, f"no column is about times. {remedy}")
        for index, cell in enumerate(heading.cells):
            is_used = index in self._people.identity or index in self._columns.values()
            if not is_used and _ABOUT_TIME.search(plain_words(cell)):
                raise sheet.error(
                    heading, f"{cell!r} would be ignored. Rename or delete it. {remedy}"
                )
        self.names_the_late = bool(self._columns.keys() & {"handed_in", "days_late"})
        """This is true if the list says who was late, and not only who has an extension."""
        rows = ((line, person, self._timing(line)) for line, person in self._people.rows)
        self._rows = [(line, person, timing) for line, person, timing in rows if timing != Timing()]
        for line, _, timing in self._rows:
            if timing.handed_in and not (timing.due or settings.due):
                raise sheet.error(
                    line,
                    "there is no deadline to compare this time with. Set the assignment's `due`.",
                )

    @property
    def people(self) -> list[Student]:
        return [person for _, person, _ in self._rows]

    def _timing(self, line: SheetLine) -> Timing:
        cells = {kind: line.cells[k] for kind, k in self._columns.items() if line.cells[k]}
        timing = Timing()
        if "handed_in" in cells:
            timing = replace(timing, handed_in=self._moment(line, cells["handed_in"], None))
        if "due" in cells:
            timing = replace(timing, due=self._moment(line, cells["due"], END_OF_DAY))
        if "extension" in cells:
            timing = replace(timing, extension=timedelta(self._days(line, cells["extension"])))
        if "days_late" in cells:
            timing = replace(timing, days_late=math.ceil(self._days(line, cells["days_late"])))
        return timing

    def _moment(self, line: SheetLine, cell: str, default: time | None) -> datetime:
        if moment := parse_moment(cell, default):
            return moment
        raise self._people.sheet.error(
            line,
            f"{cell!r} is not a date and time that can be read in one way only. Write it like "
            "2027-02-01 23:59 or 2027-02-01T23:59-05:00.",
        )

    def _days(self, line: SheetLine, cell: str) -> float:
        written = re.fullmatch(r"(\d+(?:[.,]\d{1,2})?)(?: ?days?)?", cell, re.IGNORECASE)
        days = parse_number(written[1].replace(",", ".")) if written else None
        if days is None or days > _MAX_DAYS:
            raise self._people.sheet.error(
                line, f"{cell!r} is not a number of days. Write it like 2 or 0.5."
            )
        return float(days)

    def _students(self, line: SheetLine, person: Student, directory: Directory) -> list[str]:
        if key := directory.find(person):
            return [key]
        # The first cell may hold any id, such as the key in the gradebook, or a group's name.
        if key := directory.student_called(person.key):
            if not person.ids or goes_by(directory.students[key], person.name):
                return [key]
        elif group := directory.group_named(person.key):
            return directory.groups[group]
        raise self._people.sheet.error(
            line,
            f"{person.key!r} is not one student or group of this class. Use the key in the "
            "gradebook, or delete the row.",
        )

    def timings(self, directory: Directory) -> dict[str, Timing]:
        timings: dict[str, Timing] = {}
        for line, person, timing in self._rows:
            for key in self._students(line, person, directory):
                if timings.setdefault(key, timing) != timing:
                    raise self._people.sheet.error(
                        line, f"an earlier row is also about {key}. Put all of it in one row."
                    )
        return timings
