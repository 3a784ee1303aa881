"""Class lists, as spreadsheets and course platforms save them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from modgen.course.people import platform_lists
from modgen.course.people.students import Student, group_spelling, plain_words
from modgen.formats.sheets import Sheet, SheetLine, read_sheet
from modgen.formats.text import shorten

_HEADINGS = {
    "id": (
        "id|sid|(student|sis user|user|university) ?(id|no|number)|id (number|nummer)"
        "|matrikel(nummer|nr)|numero( d)? ?(etudiant|identification)"
    ),
    "login": "(sis )?login( id)?|user ?name|net ?id",
    "email": (
        "e ?mail( add?ress?e?)?|adresse de courriel|courriel|(direccion de )?correo( electronico)?"
    ),
    "name": "(full|student) ?name|name|student|nom complet|vollstandiger name|nombre completo",
    "first": "(first|given) ?name|first|vorname|prenom|nombre",
    "last": "(last|family|sur) ?name|last|nachname|nom( de famille)?|apellidos?",
    "group": (
        "(project |homework )?(group|team)s?( ?name)?|groupe|gruppe|grupo|gruppo|groep|группа"
        "|小组|群組"
    ),
}
# These count only where nothing better is there: a `Number` may just count the rows.
_WEAKER_HEADINGS = {"id": "number", "group": "(group|team) ?(number|no|nr|id)"}
_SECTION = (
    "((lab|discussion|class|course) )?(sections?|tutorials?|recitations?|seccion|sektion)"
    "( name| no| number)?"
)
_KEY_ORDER = ("id", "canvas", "login", "email", "moodle")
_NO_GROUP = ("", "none", "n a", "na", "no group")
_ENCODING_REMEDY = "Name its encoding, as in --encoding gbk or cp1250, or save it as CSV UTF-8."


@dataclass(frozen=True)
class RosterSheet:
    sheet: Sheet
    heading: SheetLine
    rows: list[tuple[SheetLine, Student]]
    identity: set[int]
    """These columns say who a row is about."""
    platform: str
    """The platform is "canvas" or "moodle", and empty for any other list."""
    warnings: list[str]

    @property
    def students(self) -> list[Student]:
        return [student for _, student in self.rows]

    @property
    def is_for_moodle_teams(self) -> bool:
        """Moodle's worksheet fills in a column of groups only if the work is handed in by teams."""
        column = self.column(_HEADINGS["group"]) if self.platform == "moodle" else None
        return column is not None and any(line.cells[column] for line, _ in self.rows)

    def column(self, pattern: str) -> int | None:
        """Find the first column whose heading fits, whatever its case, accents and punctuation."""
        words = (plain_words(cell) for cell in self.heading.cells)
        return next((k for k, word in enumerate(words) if re.fullmatch(pattern, word)), None)


def _columns(heading: SheetLine, below: Sequence[SheetLine]) -> dict[str, int]:
    words = [plain_words(cell) for cell in heading.cells]
    found = platform_lists.id_column(words, below)
    for headings in (_HEADINGS, _WEAKER_HEADINGS):
        for index, word in enumerate(words):
            for kind, pattern in headings.items():
                if index not in found.values() and re.fullmatch(pattern, word):
                    found.setdefault(kind, index)
    is_nameless = not found.keys() & {"name", "last"}
    if "moodle" in found and is_nameless and platform_lists.moodle_shows_names(words, below):
        found["name"] = 1
    return found


def _student(sheet: Sheet, line: SheetLine, columns: dict[str, int]) -> Student:
    cells = {kind: line.cells[index] for kind, index in columns.items() if line.cells[index]}
    if any(sheet.delimiter in cell.partition("\n")[2] for cell in cells.values()):
        raise sheet.error(line, "a quote runs over several rows here. Close it, or take it out.")
    if "moodle" in cells:
        cells["moodle"] = platform_lists.moodle_id(cells["moodle"])
    ids = {
        kind: re.sub(r"^(\d+)[.,]0+$", r"\1", cells[kind]) for kind in _KEY_ORDER if kind in cells
    }
    if any(re.fullmatch(r"\d[.,]\d+E\+\d+", value, re.IGNORECASE) for value in ids.values()):
        raise sheet.error(
            line, "a spreadsheet has rounded this id. Export the list again, with the ids as text."
        )
    if "name" in cells and ("first" not in cells or "last" in cells):
        name = cells["name"]
    else:
        parts = [cells.get("first", ""), cells.get("last", cells.get("name", ""))]
        name = " ".join(filter(None, parts))
    if not ids and (columns.keys() & set(_KEY_ORDER) or not name):
        raise sheet.error(line, f"{name or 'this row'} has no id. Fill it in, or delete the row.")
    return Student(next(iter(ids.values()), name), " ".join(name.split()), ids)


def _refuse_garbled(sheet: Sheet, line: SheetLine, name: str) -> None:
    """Read as Windows-1252, other alphabets turn into symbols and runs of accented letters."""
    has_symbols = any(not c.isascii() and not c.isalpha() and c not in "\u2019\u00b4" for c in name)
    words = [word for word in re.split(r"[\s,]+", name) if len(word) > 1]
    if has_symbols or any(not re.search(r"[ -~]", word) for word in words):
        raise sheet.error(line, f"{name!r} is garbled: the file is not UTF-8. {_ENCODING_REMEDY}")


def _rows(sheet: Sheet, top: int, columns: dict[str, int]) -> list[tuple[SheetLine, Student]]:
    heading = sheet.lines[top]
    width = 1 + max(k for k, cell in enumerate(heading.cells) if cell)
    rows, spellings = [], dict[tuple[str, ...], str]()
    sections = [
        k for k, title in enumerate(heading.cells) if re.fullmatch(_SECTION, plain_words(title))
    ]
    for line in sheet.lines[top + 1 :]:
        identity = [line.cells[index] for index in columns.values()]
        if (
            not any(identity)
            or any(
                cell.casefold() in platform_lists.CANVAS_OWN_ROWS
                for cell in (line.cells[0], *identity)
            )
            or line.cells == heading.cells
        ):
            continue
        student = _student(sheet, line, columns)
        if "canvas" in columns and platform_lists.is_canvas_test_student(line, student):
            continue
        if sections:
            student = replace(student, section=" ".join(line.cells[sections[0]].split()))
        if "group" in columns:
            if any(line.cells[width:]):
                raise sheet.error(
                    line,
                    "it has more cells than the heading. Put quotes round a name with a comma.",
                )
            cell = line.cells[columns["group"]]
            is_remark = "moodle" in columns and platform_lists.is_moodles_remark(cell)
            if plain_words(cell) not in _NO_GROUP and not is_remark:
                student = replace(student, group=spellings.setdefault(group_spelling(cell), cell))
        rows.append((line, student))
    return rows


def _refuse_rival_ids(sheet: Sheet, top: int, columns: dict[str, int]) -> None:
    """A folder called 2 could be either student's, if each has 2 in one of two columns."""
    heading, below, first = sheet.lines[top], sheet.lines[top + 1 :], columns.get("id")
    if first is None:
        return
    for index, cell in enumerate(heading.cells):
        if index not in columns.values() and re.fullmatch(_HEADINGS["id"], plain_words(cell)):
            others = {line.cells[index] for line in below if line.cells[index] != line.cells[first]}
            if any(line.cells[first] in others - {""} for line in below):
                raise sheet.error(
                    heading,
                    f"both {heading.cells[first]!r} and {cell!r} are ids, and they give the same "
                    "number to different students. Delete one of the columns.",
                )


def read_people(path: Path, encoding: str | None = None, *, or_groups: bool = False) -> RosterSheet:
    """Read any sheet whose rows are about students, in which a student may come up twice.

    With `or_groups`, a column of groups alone will do, and stands for the names.
    """
    sheet = read_sheet(path, encoding=encoding)
    candidates = [
        (_columns(line, sheet.lines[k + 1 :]), k) for k, line in enumerate(sheet.lines[:20])
    ]
    columns, top = max(candidates, key=lambda pair: (len(pair[0]), -pair[1]))
    if or_groups and columns.keys() == {"group"}:
        columns = {"name": columns["group"]}
    _refuse_rival_ids(sheet, top, columns)
    if not columns.keys() - {"group"}:
        remedy = "Add a heading row such as: id,name,email"
        if sheet.encoding_is_guess:
            remedy += f". The file is not UTF-8 either. {_ENCODING_REMEDY}"
        raise sheet.error(None, f"no column is headed id, name or email. {remedy}")
    rows, warnings = _rows(sheet, top, columns), []
    if sheet.encoding_is_guess:
        for line, student in rows:
            _refuse_garbled(sheet, line, f"{student.name} {student.group}".strip())
        if accented := [student.name for _, student in rows if not student.name.isascii()]:
            warnings.append(
                f"{path} is not UTF-8, and was read as Windows-1252. Check the spelling of "
                f"{shorten('; '.join(accented), 200)}. If it is wrong, give --encoding."
            )
    platform = next((kind for kind in ("canvas", "moodle") if kind in columns), "")
    return RosterSheet(sheet, sheet.lines[top], rows, set(columns.values()), platform, warnings)


def read_roster(path: Path, encoding: str | None = None) -> RosterSheet:
    roster = read_people(path, encoding)
    first_lines: dict[str, SheetLine] = {}
    for line, student in roster.rows:
        earlier = first_lines.setdefault(student.key.casefold(), line)
        if earlier is not line:
            raise roster.sheet.error(
                line,
                f"{student.key} is also on line {earlier.number}. Give each student one row and "
                "their own id.",
            )
    if not roster.rows:
        raise roster.sheet.error(None, "it lists no students. Add a row for each.")
    return roster
