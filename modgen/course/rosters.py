"""Class lists, as spreadsheets and course platforms save them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from modgen.formats.sheets import Line, Sheet, read_sheet

_HEADINGS = {
    "id": (
        "id|sid|(student|sis user|user|university) ?(id|no|number)|id (number|nummer)|number"
        "|matrikel(nummer|nr)|numero( d)? ?(etudiant|identification)"
    ),
    "login": "(sis )?login( id)?|user ?name|net ?id",
    "email": (
        "e ?mail( add?ress?e?)?|adresse de courriel|courriel|(direccion de )?correo( electronico)?"
    ),
    "name": "(full|student) ?name|name|student|nom complet|vollstandiger name|nombre completo",
    "first": "(first|given) ?name|first|vorname|prenom|nombre",
    "last": "(last|family|sur) ?name|last|nachname|nom( de famille)?|apellidos?",
}
_KEY_ORDER = ("id", "canvas", "login", "email", "moodle")
_PARTICIPANT = re.compile(r"[^\d@]{4,}?\s*(\d+)")
_NOT_STUDENTS = ("points possible", "muted", "manual posting")


@dataclass(frozen=True)
class Student:
    key: str
    name: str = ""
    ids: dict[str, str] = field(default_factory=dict)
    """By kind: id, login, email, canvas, moodle; or `any` for a folder's name."""


def folded(text: str) -> list[str]:
    """Words without case, accents or punctuation."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", plain.casefold())


@dataclass(frozen=True)
class RosterSheet:
    sheet: Sheet
    heading: Line
    rows: list[tuple[Line, Student]]
    platform: str
    """Either "canvas", "moodle" or empty."""

    @property
    def students(self) -> list[Student]:
        return [student for _, student in self.rows]


def _columns(heading: Line, below: Sequence[Line]) -> dict[str, int]:
    words = [" ".join(folded(cell)) for cell in heading.cells]
    found: dict[str, int] = {}
    if words[:2] == ["student", "id"] and "section" in words:
        found["canvas"] = 1
    elif below and len(words) > 5 and "participant" not in words[0] and _participants(below):
        found["moodle"] = 0
    for index, word in enumerate(words):
        for kind, pattern in _HEADINGS.items():
            if index not in found.values() and re.fullmatch(pattern, word):
                found.setdefault(kind, index)
    if (
        "moodle" in found
        and not found.keys() & {"name", "last"}
        and not any(c.isdigit() for c in below[0].cells[1])
    ):
        found["name"] = 1
    return found


def _participants(lines: Sequence[Line]) -> bool:
    """Moodle translates its headings, but every row starts with one word and a number."""
    matches = [_PARTICIPANT.fullmatch(line.cells[0]) for line in lines]
    return all(matches) and len({line.cells[0].rstrip("0123456789") for line in lines}) == 1


def _student(sheet: Sheet, line: Line, columns: dict[str, int]) -> Student:
    cells = {kind: line.cells[index] for kind, index in columns.items() if line.cells[index]}
    if participant := _PARTICIPANT.fullmatch(cells.get("moodle", "")):
        cells["moodle"] = participant[1]
    ids = {
        kind: re.sub(r"^(\d+)[.,]0+$", r"\1", cells[kind]) for kind in _KEY_ORDER if kind in cells
    }
    if any(re.fullmatch(r"\d[.,]\d+E\+\d+", value, re.IGNORECASE) for value in ids.values()):
        raise sheet.error(
            line, "a spreadsheet has rounded this id. Export the list again, with the ids as text."
        )
    parts = [cells.get("first", ""), cells.get("last", cells.get("name", ""))]
    name = (
        cells["name"]
        if "name" in cells and ("first" not in cells or "last" in cells)
        else " ".join(filter(None, parts))
    )
    if not ids and (columns.keys() & set(_KEY_ORDER) or not name):
        raise sheet.error(line, f"{name or 'this row'} has no id. Fill it in, or delete the row.")
    return Student(next(iter(ids.values()), name), " ".join(name.split()), ids)


def read_roster(path: Path) -> RosterSheet:
    sheet = read_sheet(path)
    candidates = [
        (_columns(line, sheet.lines[k + 1 :]), k) for k, line in enumerate(sheet.lines[:20])
    ]
    columns, top = max(candidates, key=lambda pair: (len(pair[0]), -pair[1]))
    if not columns:
        raise sheet.error(
            None, "no column is headed id, name or email. Add a heading row such as: id,name,email"
        )
    rows: dict[str, tuple[Line, Student]] = {}
    for line in sheet.lines[top + 1 :]:
        identity = [line.cells[index] for index in columns.values()]
        if (
            not any(identity)
            or line.cells[0].casefold() in _NOT_STUDENTS
            or line.cells == sheet.lines[top].cells
        ):
            continue
        student = _student(sheet, line, columns)
        if earlier := rows.get(student.key.casefold()):
            raise sheet.error(
                line,
                f"{student.key} is also on line {earlier[0].number}. Give each student one row "
                "and their own id.",
            )
        rows[student.key.casefold()] = (line, student)
    if not rows:
        raise sheet.error(None, "it lists no students. Add a row for each.")
    platform = next((kind for kind in ("canvas", "moodle") if kind in columns), "")
    return RosterSheet(sheet, sheet.lines[top], list(rows.values()), platform)


def _name_forms(name: str) -> set[str]:
    """The words in any order, or run together with any one of them first, as Canvas does."""
    words = folded(name)
    return {
        " ".join(sorted(words)),
        *("".join(words[k:] + words[:k]) for k in range(len(words))),
    } - {""}


class Directory:
    """Finds the one student whom some ids or a name can only mean."""

    def __init__(self, students: Iterable[Student]) -> None:
        self.students = {student.key: student for student in students}
        self._index: dict[tuple[str, str], set[str]] = defaultdict(set)
        for student in self.students.values():
            for kind, value in student.ids.items():
                for form in (value.casefold(), "~" + value.casefold().lstrip("0")):
                    self._index[kind, form].add(student.key)
                    self._index["any", form].add(student.key)
            for form in _name_forms(student.name):
                self._index["name", form].add(student.key)

    def _only(self, kind: str, value: str) -> str | None:
        """Spreadsheets drop leading zeros, so an id may match without them."""
        for form in (value.casefold(), "~" + value.casefold().lstrip("0")):
            if keys := self._index.get((kind, form)):
                return next(iter(keys)) if len(keys) == 1 else None
        return None

    def _namesakes(self, name: str) -> set[str]:
        return {key for form in _name_forms(name) for key in self._index.get(("name", form), ())}

    def by_id(self, person: Student) -> str | None:
        if person.ids.get("any") in self.students:
            return person.ids["any"]
        for kind, value in person.ids.items():
            if key := self._only(kind, value):
                return key
            # A list's plain id may be Canvas's own, or another number that happens to be equal.
            key = (
                self._only("id", value)
                if kind == "canvas"
                else self._only("canvas", value)
                if kind == "id"
                else None
            )
            if key and (
                key in self._namesakes(person.name)
                or not person.name
                or not self.students[key].name
            ):
                return key
        return None

    def by_name(self, person: Student) -> str | None:
        keys = self._namesakes(person.name)
        if len(keys) != 1 or self.students[next(iter(keys))].ids.keys() & person.ids.keys():
            return None  # two ids of one kind that differ are two people
        return keys.pop()

    def match(self, people: Sequence[Student]) -> list[str | None]:
        """Each person's student. No student is given to two people."""
        found: list[str | None] = [None] * len(people)
        for find in (self.by_id, self.by_name):
            taken = set(found)
            claims = defaultdict(list)
            for index, person in enumerate(people):
                if found[index] is None and (key := find(person)) and key not in taken:
                    claims[key].append(index)
            for key, claimants in claims.items():
                if len(claimants) == 1:
                    found[claimants[0]] = key
        return found


def merged(known: Sequence[Student], more: Sequence[Student]) -> list[Student]:
    """One class from two lists. Known students keep their keys and gain the other list's ids."""
    students = {student.key: student for student in known}
    for person, key in zip(more, Directory(known).match(more), strict=True):
        if key:
            students[key] = replace(
                students[key],
                name=students[key].name or person.name,
                ids=person.ids | students[key].ids,
            )
        else:
            key = free_key(person.key, students)
            students[key] = replace(person, key=key)
    return list(students.values())


def free_key(wanted: str, taken: dict[str, Student] | set[str]) -> str:
    return next(
        key
        for k in range(1, len(taken) + 2)
        if (key := wanted if k == 1 else f"{wanted} ({k})") not in taken
    )
