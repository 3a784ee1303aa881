"""A TA's decisions. modgen writes the file once, and from then on only reads it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import Field, StrictInt, field_validator, model_validator

from modgen.core.errors import InputError
from modgen.core.files import OutputFolder, digest, write_atomically
from modgen.course.assignment import Points
from modgen.course.rosters import Directory, Student
from modgen.course.settings import Amount, Section, read_settings
from modgen.grading.findings import PARTS

FORMAT = 1
FILE_NAME = "overrides.toml"
_TEMPLATE = f"""format = {FORMAT}

# Decisions that replace the grader's. Add one block for each, then run `modgen grade` again.
# report.html has a block to paste for every part under review.
#
# [[override]]
# student = "s13"
# part = "reproducible"   # normal_form, formulation, equilibrium or reproducible
# decision = "pass"       # pass or fail; or leave it out and give points = 10
# comment = "The student showed me the run."
#
# [[override]]
# student = "s20"
# days_late = 0
# comment = "Extension granted."
"""


class Override(Section):
    student: str
    part: str | None = None
    decision: str | None = None
    points: Amount | None = None
    days_late: StrictInt | None = None
    comment: str = ""
    submission: str | None = None
    """The fingerprint of the files that were looked at."""

    @field_validator("student", mode="before")
    @classmethod
    def _id_as_text(cls, student: object) -> object:
        return str(student) if isinstance(student, int) else student

    @field_validator("part", "decision")
    @classmethod
    def _any_spelling(cls, word: str) -> str:
        return word.strip().lower().replace(" ", "_").replace("-", "_")

    @model_validator(mode="after")
    def _decides_one_thing(self) -> Self:
        if self.days_late is not None:
            if self.days_late < 0 or (self.part, self.decision, self.points) != (None, None, None):
                raise ValueError("days_late is 0 or more, and goes in a block of its own.")
        elif self.part not in PARTS:
            raise ValueError(f"it needs a part, one of: {', '.join(PARTS)}.")
        elif (self.decision, self.points is None) not in (
            ("pass", True),
            ("fail", True),
            (None, False),
        ):
            raise ValueError('it needs decision = "pass" or "fail", or else points = a number.')
        return self


class _File(Section):
    format: int
    override: list[Override] = Field(default_factory=list)


@dataclass(frozen=True)
class Decision:
    override: Override
    is_stale: bool
    """Whether the student's files changed after the decision was made."""


class Overrides:
    """Remembers which files each decision was about, for those that do not say so themselves."""

    def __init__(self, folder: OutputFolder, points: Points) -> None:
        self.path = folder.path / FILE_NAME
        if not self.path.exists():
            write_atomically(self.path, _TEMPLATE, folder.state)
        self._points, self._all = points, read_settings(self.path, _File, FORMAT).override
        self.by_student: dict[str, list[Override]] = defaultdict(list)
        self._state_path = folder.state / "decided.json"
        try:
            self._state: dict[str, str] = dict(json.loads(self._state_path.read_bytes())["seen"])
        except (OSError, ValueError, LookupError):
            self._state = {}

    def resolve(self, students: Sequence[Student]) -> None:
        """A block may name a student by any id that is theirs alone."""
        directory = Directory(students)
        for override in self._all:
            key = directory.by_id(Student("", "", {"any": override.student})) or override.student
            where = f"{self.path}: {override.student}'s {override.part or 'days_late'}"
            if override.part and (override.points or 0) > (most := self._points.of(override.part)):
                raise InputError(f"{where} is worth at most {most} points. Lower the points.")
            if any(other.part == override.part for other in self.by_student[key]):
                raise InputError(f"{where} is decided twice. Keep one block.")
            self.by_student[key].append(override)

    def decisions(self, student: str, fingerprint: str) -> list[Decision]:
        # A new decision was made on the files of the last run, which may not be today's.
        last_seen = self._state.get(f"student {student}", fingerprint)
        self._state[f"student {student}"] = fingerprint
        decisions = []
        for override in self.by_student.get(student, ()):
            decided_on = self._state.setdefault(
                digest(repr([value for _, value in override]).encode()), last_seen
            )
            decisions.append(Decision(override, (override.submission or decided_on) != fingerprint))
        return decisions

    def save(self) -> None:
        write_atomically(self._state_path, json.dumps({"format": FORMAT, "seen": self._state}))


def block_to_paste(student: str, part: str, fingerprint: str) -> str:
    return (
        f'[[override]]\nstudent = {json.dumps(student, ensure_ascii=False)}\npart = "{part}"\n'
        f'submission = "{fingerprint}"\ndecision = "pass"  # or "fail"\ncomment = ""'
    )
