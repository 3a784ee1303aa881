"""A student's files as numbered lines, with the lines at fault marked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from modgen.course.marks.copies import Copy, read_copy
from modgen.course.marks.scoring import Grade
from modgen.course.rubric import within
from modgen.formats.notebooks import script_of
from modgen.formats.text import decode, plural, printable
from modgen.grading.findings import Place
from modgen.pages.html import Line

_MOST_CHARACTERS, _MOST_LINES, _WIDTH, _CONTEXT = 60_000, 1_500, 2_000, 2
_MOST_LISTED = 12
"""Further files of one student are only linked to."""


class LineMark(NamedTuple):
    parts: tuple[str, ...] = ()
    """These parts find fault with the line."""
    sign: str = ""
    """The sign is `+` if the line is right, and a repair adds something after it."""


LineMarks = Mapping[Place, LineMark]
_UNMARKED = LineMark()


@dataclass(frozen=True)
class ShownFile:
    copy: Copy
    lines: Sequence[Line] = ()
    is_lost: bool = False
    """A copy is lost if it is gone or has been edited."""

    @property
    def marked(self) -> list[Line]:
        return [line for line in self.lines if line.parts]

    def marked_for(self, part: str) -> list[int | None]:
        return [line.number for line in self.lines if part in line.parts]


def marks_of(grade: Grade, *, hints: bool = False) -> LineMarks:
    """A part that was passed has no fault. Hints do not say where something has to be added."""
    marks: dict[Place, LineMark] = {}
    for problem, assessment in grade.assessments.items():
        models, repair = assessment.files.models, assessment.parts["formulation"].repair
        # GLPK stops at or after a fault, but a repair has found the very line.
        beside_the_point = assessment.compiles.findings[0].places if repair else ()
        for key, part_grade in grade.parts_of(problem).items():
            if part_grade.status == "pass":
                continue
            skipped = () if part_grade.part.name == "formulation" else beside_the_point
            places = {place for finding in part_grade.findings for place in finding.places}
            places -= set(skipped)
            for place in {Place(file or models[0], line) for file, line in places}:
                marks[place] = LineMark((*marks.get(place, _UNMARKED).parts, key))
        key = within(problem, "formulation")
        if repair and not hints and grade.parts[key].status != "pass":
            for line in repair.lines:
                marks.setdefault(Place(models[0], line), LineMark((key,), "+"))
    return marks


def _cut(line: str) -> str:
    return printable(line if len(line) <= _WIDTH else f"{line[:_WIDTH]} ...")


def numbered(text: str, marks: Mapping[int, LineMark]) -> list[Line]:
    """Number the lines. A long file shows only its start and the lines around each mark."""
    near = {line + k for line in marks for k in range(-_CONTEXT, _CONTEXT + 1)}
    lines, room, left_out = [], _MOST_CHARACTERS, 0
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        if (room > 0 and number <= _MOST_LINES) or number in near:
            if left_out:
                lines.append(_gap(left_out))
            parts, sign = marks.get(number, _UNMARKED)
            lines.append(Line(number, _cut(line), sign, parts))
            room, left_out = room - len(lines[-1].text), 0
        else:
            left_out += 1
    return [*lines, _gap(left_out)] if left_out else lines


def _gap(count: int) -> Line:
    return Line(None, f"{plural(count, 'more line is', 'more lines are')} not shown", "...")


def text_of(output: Path, copy: Copy) -> str | None:
    """A notebook is shown as the script that the grader ran, whose lines its findings count."""
    content = read_copy(output, copy)
    text = None if content is None else decode(content).text
    return text and (script_of(text) or text)


def listings(output: Path, copies: Sequence[Copy], marks: LineMarks) -> list[ShownFile]:
    found = []
    for place, copy in enumerate(copies):
        if not copy.is_text or place >= _MOST_LISTED:
            found.append(ShownFile(copy))
        elif (text := text_of(output, copy)) is None:
            found.append(ShownFile(copy, is_lost=True))
        else:
            marks_by_line = {
                line: mark for (file, line), mark in marks.items() if file == copy.name
            }
            found.append(ShownFile(copy, numbered(text, marks_by_line)))
    return found


def copies_named(copies: Sequence[Copy], names: Sequence[str]) -> list[Copy]:
    return [copy for name in names for copy in copies if copy.name == name]
