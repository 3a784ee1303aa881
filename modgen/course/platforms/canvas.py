"""Canvas: its flat zip of submissions, its gradebook, and the names that take feedback back."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from modgen.course.marks.scoring import Grade, as_cell
from modgen.course.people.rosters import RosterSheet
from modgen.course.people.students import Directory, Student, folded, goes_by, plain_words
from modgen.course.people.submissions import (
    ARCHIVE_ENDINGS,
    Arrival,
    Download,
    Listing,
    Work,
    is_file,
)
from modgen.course.platforms.uploads import Upload, cell_at
from modgen.formats.sheets import SheetLine, as_text

_ANONYMOUS = re.compile(r"(?P<late>LATE_)?anon_(?P<id>[^_]+)_(?:(?P<file>\d+)_)?(?P<rest>.+)")
_IDS = re.compile(
    r"(?=(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*)_"
    r"(?:(?P<file>[1-9]\d*)_|(?=(?:text|link)\.html))(?P<rest>.+))"
)
_TEXT_BOX = "text.html"
_CLOSED = {"EX": "Canvas has them as excused.", "N/A": "Canvas has not assigned this to them."}
_ASSIGNMENT_NUMBER = re.compile(r"\(\d+\)$")
_IDENTITY = (
    "student|lastname|firstname|id|sis user id|sis login id|integration id|root account|section"
)


class _FileName(NamedTuple):
    sender: str
    """The name is a student's or a group's, in lower case and unspaced, or empty if anonymous."""
    user: str
    attachment: str | None
    rest: str
    is_late: bool
    kind: str = "canvas"


def _is_a_name(text: str) -> bool:
    """Canvas keeps a name's letters in lower case, with their combining marks."""
    is_all_kept = all(c in "_-" or unicodedata.category(c)[0] in "LMN" for c in text)
    return is_all_kept and text == text.lower()


def _readings(name: str) -> list[_FileName]:
    """A file's name can be read in several ways, as when a group's name ends in a number."""
    if match := _ANONYMOUS.fullmatch(name):
        late = bool(match["late"])
        return [_FileName("", match["id"], match["file"], match["rest"], late, "anonymous")]
    readings = []
    for match in _IDS.finditer(name):
        sender, late = name[: match.start()], bool(match["late"])
        if _is_a_name(sender) and not sender.endswith("_late"):
            readings.append(_FileName(sender, match["id"], match["file"], match["rest"], late))
    return readings


def _evidence(reading: _FileName, directory: Directory) -> int:
    """Return 2 if the class list bears out a reading's name, 1 if only its id, and else 0."""
    key = directory.holder("canvas", reading.user) or directory.holder("id", reading.user)
    if directory.group_named(reading.sender):
        return 2
    if not key:
        return 0
    student = directory.students[key]
    return 2 if student.name and goes_by(student, reading.sender) else 1


def _likeliest(
    readings: Mapping[str, list[_FileName]], directory: Directory
) -> dict[str, _FileName]:
    by_sender = defaultdict(list)
    for name, file_readings in readings.items():
        by_sender[file_readings[0].sender].append(name)
    chosen = {}
    for names in by_sender.values():
        firsts = [readings[name][0] for name in names]
        # Read too early, `team_1` and `team_2` are namesakes, and all attachments have one id.
        is_too_early = all(len(readings[name]) > 1 for name in names) and (
            len({first.user for first in firsts}) > 1
            or len({first.attachment for first in firsts}) < len(firsts)
        )
        for name in names:
            best = max(reversed(readings[name]), key=lambda reading: _evidence(reading, directory))
            if not _evidence(best, directory):
                best = readings[name][1 if is_too_early else 0]
            chosen[name] = best
    return chosen


def _fits_as_a_whole(files: Sequence[_FileName], directory: Directory) -> bool:
    senders = {(file.user, file.sender) for file in files}
    if len(senders) > len({file.user for file in files}):
        return False  # one id with two names is a date or a course number
    names = {file.sender for file in files}
    if len(names) > 1 or names == {""} or any(_evidence(file, directory) for file in files):
        return True
    # One unknown name before several students' worth of work is the name of the homework.
    endings = (".mod", ".ipynb", *ARCHIVE_ENDINGS)  # one student may well have several scripts
    return sum(file.rest.lower().endswith(endings) for file in files) <= 1


def read_download(listing: Listing, directory: Directory) -> Download | None:
    loose = {name: _readings(name) for name, entries in listing.items() if is_file(entries)}
    readings = {name: file_readings for name, file_readings in loose.items() if file_readings}
    if 2 * len(readings) <= len(listing):
        return None
    files = _likeliest(readings, directory)
    if not _fits_as_a_whole(list(files.values()), directory):
        return None
    by_user = defaultdict(list)
    for name, file in files.items():
        by_user[file.user].append(name)
    download = Download("Canvas", strays=[name for name in listing if name not in files])
    for user, names in by_user.items():
        first = files[names[0]]
        rests = [files[name].rest for name in names]
        # All are of one attempt. Two with the same name are told apart by their whole names.
        entries = [
            listing[name][0].named(rest if rests.count(rest) == 1 else name)
            for name, rest in zip(names, rests, strict=True)
        ]
        late = any(files[name].is_late for name in names)
        sender = Student(user, first.sender, {first.kind: user})
        attachments = {
            entry.parts[0]: number
            for name, entry in zip(names, entries, strict=True)
            if (number := files[name].attachment)
        }
        work = Work(entries, text_boxes=() if _TEXT_BOX in attachments else (_TEXT_BOX,))
        download.submissions.append(
            Arrival(sender, work, "Canvas", marked_late=late, attachments=attachments)
        )
    if directory.students and any(file.kind == "anonymous" for file in files.values()):
        download.warnings.append(
            "The download is anonymous, so its files cannot be tied to the class list. Post the "
            "assignment's grades in Canvas, which ends the anonymity, and download it again."
        )
    return download


def reupload_name(sender: Student, attachment: str, file_name: str) -> str:
    """Canvas takes the first two numbers between underscores for the user and the attachment."""
    rest = re.sub(r"[^A-Za-z0-9._-]+", "_", file_name)[-80:]
    if "anonymous" in sender.ids:
        return f"anon_{sender.ids['anonymous']}_{attachment}_{rest}"
    letters = re.sub(r"[^a-z]+", "", plain_words(sender.name))[:40]
    name = letters if letters not in ("", "anon") else "student"
    return f"{name}_{sender.ids['canvas']}_{attachment}_{rest}"


class CanvasUpload(Upload):
    """Canvas takes any cell unlike its own as a change, so no other grade goes in."""

    def __init__(
        self, roster: RosterSheet, column: str | None, title: str, total: Fraction
    ) -> None:
        self._headings = list(roster.heading.cells)
        self._identity = [
            k for k, cell in enumerate(self._headings) if re.fullmatch(_IDENTITY, plain_words(cell))
        ]
        index = self._find(roster, column or title, must_exist=bool(column))
        lines = roster.sheet.lines
        self._maxima = [line for line in lines if line.cells[0].casefold() == "points possible"]
        self._maximum = cell_at(self._maxima[0], index) if self._maxima else ""
        super().__init__(roster, index, self._maximum, total)
        if index == len(self._headings):
            self._headings.append(title)
            self._remarks.append(
                f"The sheet has no column {title!r}, so one was added, and Canvas will create an "
                "assignment from it. To fill another, use --column."
            )
        elif all(line.cells[index] == "N/A" for line, _ in roster.rows):
            raise roster.sheet.error(
                None,
                f"every cell under {self._headings[index]!r} is N/A. Canvas imports no grades "
                "while an assignment is anonymous and unposted, or assigned to nobody. Change that "
                "and export again, or give this file as --roster.",
            )

    @property
    def needed(self) -> RosterSheet:
        """Return the sheet without the grades of other assignments."""
        roster, kept = self.roster, {*self._identity, self._index}
        lines = {roster.heading.number: roster.heading}
        for line in roster.sheet.lines[roster.sheet.lines.index(roster.heading) + 1 :]:
            cells = [cell if k in kept else "" for k, cell in enumerate(line.cells)]
            lines[line.number] = line._replace(cells=cells)
        rows = [(lines[line.number], student) for line, student in roster.rows]
        return replace(roster, sheet=replace(roster.sheet, lines=list(lines.values())), rows=rows)

    def _find(self, roster: RosterSheet, wanted: str, *, must_exist: bool) -> int:
        """Canvas adds the assignment's number in brackets to its name."""
        others = {k: cell for k, cell in enumerate(self._headings) if k not in self._identity}
        found = [k for k, cell in others.items() if cell == wanted] or [
            k
            for k, cell in others.items()
            if folded(_ASSIGNMENT_NUMBER.sub("", cell)) == folded(wanted)
        ]
        if len(found) == 1:
            return found[0]
        if found or must_exist:
            choices = "; ".join(filter(_ASSIGNMENT_NUMBER.search, self._headings))
            raise roster.sheet.error(
                None, f"{len(found)} columns are named {wanted!r}. Give --column one of: {choices}"
            )
        return len(self._headings)

    def _closed(self, line: SheetLine) -> str:
        return _CLOSED.get(cell_at(line, self._index).upper(), "")

    def _identity_with(self, cells: Sequence[str], last: str) -> Sequence[str]:
        return [as_text(cell) for cell in (*(cells[k] for k in self._identity), last)]

    def _top_rows(self) -> list[Sequence[str]]:
        maximum = self._maximum or as_cell(self._total)
        return [
            self._identity_with(self._headings, self._headings[self._index]),
            *(self._identity_with(line.cells, maximum) for line in self._maxima),
        ]

    def _row(self, line: SheetLine, cell: str, grade: Grade) -> Sequence[str]:
        return self._identity_with(line.cells, cell)
