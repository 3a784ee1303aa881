"""Fill in the gradebook that the instructor exported from Canvas or Moodle."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from modgen.core.numbers import parse_number, show
from modgen.course.feedback import summary
from modgen.course.rosters import Directory, Student, folded, read_roster
from modgen.course.scoring import Grade, as_cell
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.formats.text import shorten

_MOODLE_GRADE = ("grade", "bewertung", "note", "calificacion", "cijfer", "nota", "valutazione")
_MOODLE_FEEDBACK = re.compile(r"feedback|retroalimentacion")
_REPLACEABLE = re.compile(r"$|Normal form: ")  # no comment, or an earlier one of ours
_MOODLE_LATE = re.compile(r"- (?:(\d+) days?)? ?(\d+ (?:hour|min|sec)[^-]*?)? ?late")
_CANVAS_NUMBER = re.compile(r"\(\d+\)$")
_CANVAS_FIXED = {
    "student",
    "id",
    "sis user id",
    "sis login id",
    "integration id",
    "root account",
    "section",
}


class PlatformSheet:
    def __init__(self, path: Path, column: str | None, title: str, total: Fraction) -> None:
        self.roster = read_roster(path)
        self.warnings: list[str] = []
        sheet, self._total = self.roster.sheet, total
        if not self.roster.platform:
            raise sheet.error(
                None,
                "it is neither a Canvas gradebook nor a Moodle worksheet. Export one, or pass a "
                "plain class list as --roster.",
            )
        self.file_name = f"{self.roster.platform}.csv"
        self._headings = list(self.roster.heading.cells)
        self._column = (
            self._canvas_column(column or title, named=bool(column))
            if self.roster.platform == "canvas"
            else self._moodle_column(column)
        )
        self._check_maximum()

    def _canvas_column(self, wanted: str, *, named: bool) -> int:
        """Canvas adds the assignment's number in brackets to its name."""
        names = [folded(_CANVAS_NUMBER.sub("", heading)) for heading in self._headings]
        found = [k for k, heading in enumerate(self._headings) if heading == wanted] or [
            k for k, name in enumerate(names) if name == folded(wanted)
        ]
        found = [k for k in found if " ".join(names[k]) not in _CANVAS_FIXED]
        if len(found) == 1:
            return found[0]
        if found or named:
            choices = "; ".join(filter(_CANVAS_NUMBER.search, self._headings))
            raise self.roster.sheet.error(
                None, f"{len(found)} columns are named {wanted!r}. Give --column one of: {choices}"
            )
        self._headings.append(wanted)
        self.warnings.append(
            f"The sheet has no column {wanted!r}, so one was added, and Canvas will create an "
            "assignment from it. To fill another, use --column."
        )
        return len(self._headings) - 1

    def _moodle_column(self, wanted: str | None) -> int:
        names = [" ".join(folded(wanted))] if wanted else _MOODLE_GRADE
        for index, heading in enumerate(self._headings):
            if " ".join(folded(heading)) in names:
                return index
        raise self.roster.sheet.error(
            None,
            "the column of grades was not found. Give --column one of: "
            f"{'; '.join(self._headings)}",
        )

    def _maximum(self) -> str:
        if self.roster.platform == "moodle":
            return [*self.roster.rows[0][0].cells, ""][self._column + 1]
        rows = (
            line.cells
            for line in self.roster.sheet.lines
            if line.cells[0].casefold() == "points possible"
        )
        return next(([*cells, ""][self._column] for cells in rows), "")

    def _check_maximum(self) -> None:
        maximum = parse_number(self._maximum().replace(",", "."))
        if maximum is not None and maximum != self._total:
            self.warnings.append(
                f"The sheet's column is out of {show(maximum)}, but the assignment is out of "
                f"{show(self._total)}. Scores were not rescaled; make the two agree."
            )

    def days_late(self, students: Sequence[Student]) -> dict[str, int]:
        """From an English Moodle worksheet's status, such as "... - 1 day 2 hours late"."""
        marks = {}
        for (line, _), key in zip(
            self.roster.rows, Directory(students).match(self.roster.students), strict=True
        ):
            late = next(filter(None, map(_MOODLE_LATE.search, line.cells)), None)
            if key and late and self.roster.platform == "moodle":
                marks[key] = int(late[1] or 0) + bool(late[2])
        return marks

    def _may_fill(self, grade: Grade, cells: list[str], notices: dict[str, list[str]]) -> bool:
        """A missing submission is no reason to take a grade away: the download may be partial."""
        earlier, key = cells[self._column], grade.student.key
        if earlier == "EX":
            return False
        if earlier and (grade.score is None or not grade.fingerprint):
            notices["Kept their grade in the sheet, having no new one"].append(key)
            return False
        if not grade.fingerprint and any("Extension granted" in cell for cell in cells):
            notices["Left blank in the sheet, having an extension"].append(key)
            return False
        if earlier and parse_number(earlier.replace(",", ".")) != parse_number(
            as_cell(grade.score)
        ):
            notices["Had another grade in the sheet, now replaced"].append(f"{key} (was {earlier})")
        return True

    def filled(self, grades: Sequence[Grade]) -> bytes:
        """Everything else in the sheet stays as it was."""
        by_key = {grade.student.key: grade for grade in grades}
        keys = Directory(grade.student for grade in grades).match(self.roster.students)
        owners = {
            line.number: by_key[key]
            for (line, _), key in zip(self.roster.rows, keys, strict=True)
            if key
        }
        comments = [
            k
            for k, heading in enumerate(self._headings)
            if _MOODLE_FEEDBACK.search(" ".join(folded(heading)))
        ]
        decimal_mark = "," if "," in self._maximum() or self.roster.sheet.delimiter == ";" else "."
        rows = [self._headings]
        notices: dict[str, list[str]] = defaultdict(list)
        for line in self.roster.sheet.lines[
            self.roster.sheet.lines.index(self.roster.heading) + 1 :
        ]:
            cells = [*line.cells, ""][: len(self._headings)]
            if (grade := owners.get(line.number)) and self._may_fill(grade, cells, notices):
                cells[self._column] = as_cell(grade.score).replace(".", decimal_mark)
                if (
                    comments
                    and self.roster.platform == "moodle"
                    and _REPLACEABLE.match(cells[comments[-1]])
                ):
                    cells[comments[-1]] = summary(grade)
            elif line.cells[0].casefold() == "points possible" and not cells[self._column]:
                cells[self._column] = as_cell(self._total)
            rows.append(cells)
        self.warnings += [
            f"{words}: {shorten(', '.join(keys), 200)}." for words, keys in notices.items()
        ]
        guarded = (
            [cell if re.fullmatch(r"-\d+,\d+", cell) else as_text(cell) for cell in row]
            for row in rows
        )
        return for_excel(to_csv(guarded, self.roster.sheet.delimiter))
