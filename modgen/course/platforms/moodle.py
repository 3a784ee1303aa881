"""Moodle: its zip of submissions, its grading worksheet, and the names that take files back."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from modgen.course.deadlines.timings import SheetStatus
from modgen.course.marks.scoring import Grade
from modgen.course.marks.sheet_column import number_in
from modgen.course.marks.wording import summary, with_summary_updated
from modgen.course.people.platform_lists import maximum_column
from modgen.course.people.rosters import RosterSheet
from modgen.course.people.students import Student, plain_words
from modgen.course.people.submissions import Arrival, Download, Entry, Listing, Work
from modgen.course.platforms.moodle_status import read_status
from modgen.course.platforms.uploads import Upload, cell_at
from modgen.formats.sheets import SheetLine, as_text

_FOLDER = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<rest>.*)")
_TEXT_BOX = "onlinetext.html"
# These are matched against headings without case or accents.
_GRADE = "grade|bewertung|note|calificacion|cijfer|nota|valutazione|成绩"
_SCALE = "scale|skala|bareme|escala|schaal|scala"
_STATUS = "status|statut|estado|estatus|stato|статус|状态|狀態"
_DUE = "due date|falligkeitsdatum|abgabetermin|date (de remise|d echeance)|fecha de entrega"
_CUT_OFF = "cut ?off date|letzte abgabemoglichkeit|date limite|fecha limite"
_MODIFIED = (
    "last modified submission|zuletzt geandert abgabe|derniere modification travail.*"
    "|ultima modificacion entrega"
)
_CAN_CHANGE = "grade can be changed|bewertung kann .*|la note peut .*|.*calificacion puede .*"
_FEEDBACK = ".*(feedback|retroalimentacion).*"
_NO = ("no", "nein", "non")


def read_download(listing: Listing) -> Download | None:
    matches = {match[0]: match for match in map(_FOLDER.fullmatch, listing) if match}
    if not matches or 2 * len(matches) < len(listing):
        return None
    files: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for name, match in matches.items():
        files[match["id"], match["name"]] += [
            entry.inside() if len(entry.parts) > 1 else entry.named(match["rest"] or name)
            for entry in listing[name]
        ]
    submissions = [
        Arrival(
            Student(number, name, {"moodle": number}),
            Work(entries, text_boxes=(_TEXT_BOX,)),
            "Moodle",
        )
        for (number, name), entries in files.items()
    ]
    return Download("Moodle", submissions, [name for name in listing if name not in matches])


def feedback_folder(student: Student, number: str) -> str:
    """Moodle reads only the number, which must come after the first underscore."""
    name = re.sub(r"[^a-z0-9 ]+", "", plain_words(student.name))[:60].strip().title()
    return f"{name or 'Participant'}_{number}_assignsubmission_file_"


def _grade_column(roster: RosterSheet, wanted: str | None) -> int:
    column = roster.column(re.escape(plain_words(wanted)) if wanted else _GRADE)
    if column is None and not wanted:
        # In any language, the grade comes just before the maximum.
        maximum = maximum_column([line for line, _ in roster.rows])
        column = maximum - 1 if maximum else None
    if column is None:
        raise roster.sheet.error(
            None,
            "the column of grades was not found. Give --column one of: "
            f"{'; '.join(roster.heading.cells)}",
        )
    return column


def _maximum(roster: RosterSheet, grade_column: int) -> str:
    first, _ = roster.rows[0]
    maximum = cell_at(first, grade_column + 1)
    if cell_at(first, roster.column(_SCALE)) or number_in(maximum) is None:
        raise roster.sheet.error(
            None,
            "it has a scale or no maximum grade, so Moodle would take no points from it. Set the "
            "grade's type to Point in Moodle and download it again, or give this file as --roster.",
        )
    return maximum


class MoodleUpload(Upload):
    """A row keeps all its cells, since its dates are what guards a newer grade."""

    def __init__(self, roster: RosterSheet, column: str | None, total: Fraction) -> None:
        index = _grade_column(roster, column)
        super().__init__(roster, index, _maximum(roster, index), total)
        self._about_times = [roster.column(words) for words in (_STATUS, _DUE, _CUT_OFF, _MODIFIED)]
        self._can_change = roster.column(_CAN_CHANGE)
        headings = [plain_words(cell) for cell in roster.heading.cells]
        comments = [k for k, words in enumerate(headings) if re.fullmatch(_FEEDBACK, words)]
        self._comment = comments[-1] if comments else None

    def _status(self, line: SheetLine) -> SheetStatus:
        if self._about_times[0] is None:
            return SheetStatus(is_missing=True)
        return read_status(*(cell_at(line, column) for column in self._about_times))

    def _closed(self, line: SheetLine) -> str:
        if plain_words(cell_at(line, self._can_change)) in _NO:
            return "Their grade is locked in Moodle, and cannot be changed."
        return ""

    def _new_comment(self, line: SheetLine, grade: Grade) -> str:
        return with_summary_updated(cell_at(line, self._comment), grade) or summary(grade)

    def _has_other_news(self, line: SheetLine, grade: Grade) -> bool:
        earlier = cell_at(line, self._comment)
        return bool(earlier) and self._new_comment(line, grade) != earlier

    def _top_rows(self) -> list[Sequence[str]]:
        return [list(map(as_text, self.roster.heading.cells))]

    def _row(self, line: SheetLine, cell: str, grade: Grade) -> Sequence[str]:
        cells = list(map(as_text, line.cells))
        cells[self._index] = cell
        if self._comment is not None:
            cells[self._comment] = self._new_comment(line, grade)
        return cells
