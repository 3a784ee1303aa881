"""The blocks of `overrides.toml`: the staff's decisions, and their answers to questions."""

from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, PlainValidator, StrictInt, field_validator, model_validator

from modgen.course.questions import KINDS, SHARE
from modgen.formats.game_options import amount
from modgen.formats.text import read_text
from modgen.formats.toml_files import MAX_MB, Section, is_percentage, parse_settings
from modgen.grading.findings import PARTS

FORMAT = 1
FILE_NAME = "overrides.toml"
_TEMPLATE = f"""format = {FORMAT}

# Decisions that replace the grader's. `modgen review` writes them here. You can also add a block
# yourself, and then run `modgen grade` again.
#
# [[override]]
# student = "s13"         # or the name of a group
# part = "reproducible"   # normal_form, formulation, equilibrium or reproducible;
#                         # in a homework, after its problem: "auction.reproducible"
# decision = "pass"       # pass or fail; or leave it out and give points = 10 or points = "50%"
# comment = "The student showed me the run."
#
# [[override]]
# student = "s20"
# days_late = 0
# comment = "Extension granted."
#
# [[override]]
# student = ["s04", "s17"]
# question = "late-on-canvas"   # `modgen grade` names each question and its answers
# answer = "leave-to-canvas"
"""

Names = str | tuple[str, ...]
Matter = tuple[Names, str]
"""Whom a block names, and what it decides."""


class Award(NamedTuple):
    """Points, or a share of the part's points."""

    number: Fraction
    written: str

    @property
    def looks_like_a_share(self) -> bool:
        is_whole_part = self.number == 1 and "/" in self.written
        return not is_percentage(self.written) and (0 < self.number < 1 or is_whole_part)

    def out_of(self, possible: Fraction) -> Fraction:
        return self.number * possible if is_percentage(self.written) else self.number


def _one_or_several(given: object) -> Names:
    """An id may be typed as a number."""
    items = given if isinstance(given, list | tuple) else [given]
    if not items or any(type(item) not in (str, int) for item in items):
        raise ValueError('it must be text in quotes, or a list such as ["s04", "s17"].')
    return tuple(map(str, items)) if items is given else str(given)


def each_of(names: Names | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names or ()


class Override(Section):
    student: Annotated[Names, PlainValidator(_one_or_several)]
    part: str | None = None
    decision: str | None = None
    points: Annotated[Award, PlainValidator(lambda v: Award(amount(v), str(v)))] | None = None
    days_late: StrictInt | None = None
    question: str | None = None
    answer: str | StrictInt | None = None
    work_of: Annotated[str, PlainValidator(lambda key: str(key))] | None = None
    comment: str = ""
    submission: str | None = None
    """The fingerprint of the files that were looked at."""
    confirmed: Annotated[Names, PlainValidator(_one_or_several)] | None = None
    """The fingerprint of those files together with the assignment's terms, for each student."""
    decided: datetime | None = None
    by: str | None = None
    """This is who decided it. Students are not told."""

    @field_validator("part", "decision")
    @classmethod
    def _any_spelling(cls, word: str) -> str:
        return word.strip().lower().replace(" ", "_").replace("-", "_")

    @field_validator("question", "answer", mode="before")
    @classmethod
    def _any_spelling_with_hyphens(cls, word: object) -> object:
        if type(word) is int:
            return word
        text = str(word).strip().lower().replace(" ", "-").replace("_", "-")
        return int(text) if text.isdecimal() else text

    def _check_answer(self) -> None:
        known = [name for name, kind in KINDS.items() if kind.answers]
        if self.question is None or self.question not in known:
            raise ValueError(f"the question must be one of: {', '.join(known)}.")
        kind = KINDS[self.question]
        if (self.part, self.decision, self.points, self.days_late) != (None,) * 4:
            raise ValueError("the answer to a question goes in a block of its own.")
        is_days = kind.takes_days and isinstance(self.answer, int) and self.answer >= 0
        if self.answer not in kind.answers and not is_days:
            raise ValueError(f"the answer to {self.question} must be {kind.choices}.")

    @model_validator(mode="after")
    def _decides_one_thing(self) -> Self:
        if self.work_of and self.answer != SHARE:
            raise ValueError(f'the work_of another goes only with answer = "{SHARE}".')
        if (self.question, self.answer) != (None, None):
            self._check_answer()
        elif self.days_late is not None:
            if self.days_late < 0 or (self.part, self.decision, self.points) != (None, None, None):
                raise ValueError("days_late is 0 or more, and goes in a block of its own.")
        elif (self.part or "").rpartition(".")[2] not in PARTS:
            raise ValueError(f"it needs a part, one of: {', '.join(PARTS)}.")
        elif (self.decision, self.points is None) not in (
            ("pass", True),
            ("fail", True),
            (None, False),
        ):
            raise ValueError('it needs decision = "pass" or "fail", or else points = a number.')
        return self

    @property
    def subject(self) -> str:
        """Return what the block decides: a part, a kind of question, or days_late."""
        return self.part or self.question or "days_late"

    @property
    def matter(self) -> Matter:
        return self.student, self.subject

    @property
    def days(self) -> int | None:
        """Return the days late that the block settles, or None if it is not about lateness."""
        if self.question and KINDS[self.question].takes_days:
            return self.answer if isinstance(self.answer, int) else 0
        return self.days_late


class Past(Override):
    """A decision that no longer applies."""

    fate: Literal["replaced", "undone"] = "undone"
    ended: datetime | None = None


class OverridesFile(Section):
    format: int
    override: list[Override] = Field(default_factory=list)
    past: list[Past] = Field(default_factory=list)


@lru_cache(maxsize=2)  # the review desk reads the text before and after a change several times
def parse_overrides(path: Path, text: str) -> OverridesFile:
    return parse_settings(path, text, OverridesFile, FORMAT)


def overrides_text(output: Path) -> str:
    """Return the text of the overrides file, or its template if there is no file yet."""
    path = output / FILE_NAME
    return read_text(path, MAX_MB) if path.exists() else _TEMPLATE
