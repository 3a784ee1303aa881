"""The staff's decisions, as the autograder's zip takes them to Gradescope."""

from collections.abc import Iterable, Iterator, Mapping

from pydantic import BaseModel

from modgen.core.files import digest
from modgen.course.marks.cases import Case
from modgen.course.marks.copies import DIGITS
from modgen.course.marks.decisions import StaffDecision
from modgen.course.marks.marker import GradedClass, Marked
from modgen.course.marks.overrides import Override
from modgen.course.people.students import Student
from modgen.formats.text import printable
from modgen.grading.files.collection import Collection

CARRIED_FILE = "decisions.json"
_ADDED_BY_THE_EXPORT = "metadata.yml"


class CarriedWork(BaseModel):
    name: str
    ids: dict[str, str]
    files: list[str]
    """These are the digests of the files that were looked at, whose names an export may change."""
    blocks: list[dict[str, str | int]]
    """Each has the keys of a block of `overrides.toml`, apart from the student."""

    def is_about(self, collection: Collection) -> bool:
        named = ((file.name, digest(file.content)) for file in collection.files)
        return self.files == _digests(named)

    def decisions(self) -> list[StaffDecision]:
        blocks = (Override.model_validate({"student": "", **block}) for block in self.blocks)
        return [StaffDecision(block, "") for block in blocks]


class Carried(BaseModel):
    format: int = 1
    works: dict[str, CarriedWork] = {}

    @property
    def students(self) -> list[Student]:
        return [Student(key, work.name, work.ids) for key, work in self.works.items()]


def _digests(files: Iterable[tuple[str, str]]) -> list[str]:
    return sorted(text[:DIGITS] for name, text in files if name != _ADDED_BY_THE_EXPORT)


def _blocks(case: Case, marked: Marked) -> Iterator[dict[str, str | int]]:
    grade = marked.grade
    for name, part in grade.parts.items():
        if part.decision:
            comment = part.decision.override.comment
            yield {"part": name, "points": str(part.points), "comment": comment}
    is_decided = any(decision.override.days is not None for decision in marked.decisions)
    if (is_decided or case.is_in_late_list) and not grade.questions:
        yield {"days_late": grade.days_late, "comment": grade.late_comment}


def carried_from(cases: Mapping[str, Case], graded: GradedClass) -> Carried:
    works = {}
    for key, case in cases.items():
        if case.fingerprint and (blocks := list(_blocks(case, graded.marked[key]))):
            ids = case.student.ids | (case.origin.sender.ids if case.origin.sender else {})
            works[printable(key)] = CarriedWork(
                name=printable(case.student.name),
                ids={kind: printable(value) for kind, value in ids.items()},
                files=_digests(case.copies),
                blocks=blocks,
            )
    return Carried(works=works)
