"""What tells Canvas's and Moodle's lists of people from others, and their quirks.

Either may serve as a roster or as a list of late work, so this lies below `platforms`.
"""

import re
from collections.abc import Sequence

from modgen.course.people.students import Student, is_test_student
from modgen.formats.sheets import SheetLine

CANVAS_OWN_ROWS = ("points possible", "muted", "manual posting")
_PARTICIPANT = re.compile(r"[^\d@]+?\s*(\d+)")


def id_column(words: list[str], below: Sequence[SheetLine]) -> dict[str, int]:
    """Map the platform's name to the column of its own ids, given a heading's plain words."""
    for names in (["student"], ["lastname", "firstname"]):
        if words[: len(names) + 1] == [*names, "id"] and "section" in words:
            return {"canvas": len(names)}
    return {"moodle": 0} if _is_moodle(words, below) else {}


def is_canvas_test_student(line: SheetLine, student: Student) -> bool:
    """Tell whether a row is Canvas's Test Student.

    In languages other than English, it shows by its login, which Canvas makes up.
    """
    has_made_up_login = re.fullmatch(r"[0-9a-f]{40}", student.ids.get("login", ""))
    names = (line.cells[0], " ".join(line.cells[:2]), " ".join(student.name.split()[::-1]))
    return "id" not in student.ids and bool(has_made_up_login or any(map(is_test_student, names)))


def maximum_column(lines: Sequence[SheetLine]) -> int | None:
    """Moodle repeats the maximum grade, with its decimals, in every row."""
    for index, first in reversed(list(enumerate(lines[0].cells))):
        if re.fullmatch(r"[1-9]\d*[.,]\d+", first) and all(
            line.cells[index] == first for line in lines
        ):
            return index
    return None


def _is_moodle(words: list[str], lines: Sequence[SheetLine]) -> bool:
    """Moodle translates its headings, but every row starts with one word and a number."""
    if not lines or len(words) <= 5 or "participant" in words[0]:
        return False
    prefixes = {line.cells[0].rstrip("0123456789") for line in lines}
    if len(prefixes) > 1 or not all(_PARTICIPANT.fullmatch(line.cells[0]) for line in lines):
        return False
    [prefix] = prefixes
    return len(prefix) >= 4 or not prefix.isascii() or maximum_column(lines) is not None


def moodle_id(cell: str) -> str:
    """Return the number in a cell such as `Participant 11`, in any language."""
    participant = _PARTICIPANT.fullmatch(cell)
    return participant[1] if participant else cell


def moodle_shows_names(words: list[str], lines: Sequence[SheetLine]) -> bool:
    """The second column has the names, unless marking is anonymous."""
    cells = [line.cells[1] for line in lines]
    return words[1] != "status" and 3 * len(set(cells)) > 2 * len(cells)


def is_moodles_remark(cell: str) -> bool:
    """Tell whether a cell in the column of groups is a sentence, and not a group's name.

    Moodle writes a sentence there for someone who is in no group or in several.
    """
    return cell.endswith("\u3002") or (cell.endswith(".") and len(cell.split()) > 4)
