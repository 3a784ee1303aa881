"""What a score is made of: the parts of one problem, or those of a homework's several."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from modgen.course.settings import FORMAT, AssignmentFile, HomeworkFile, Terms
from modgen.formats.toml_files import has_key, parse_settings
from modgen.grading.findings import PARTS

ONLY_PROBLEM = ""
"""This is the key of a single assignment's problem. In a homework, the keys come from the stems."""


def key_of(settings: AssignmentFile) -> str:
    return settings.stem.lower().replace("-", "_")


def within(problem: str, name: str) -> str:
    """Return the key of something that each problem has, such as `auction.formulation`."""
    return f"{problem}.{name}" if problem else name


def headed(problem: str, words: str) -> str:
    """Return words about one problem, such as "auction: Formulation"."""
    return f"{problem}: {words}" if problem else words


class Part(NamedTuple):
    problem: str
    name: str
    """This is one of `PARTS`."""
    title: str
    points: Fraction


@dataclass(frozen=True)
class Rubric:
    terms: Terms
    problems: dict[str, AssignmentFile]

    @classmethod
    def of(cls, settings: AssignmentFile) -> "Rubric":
        return cls(settings, {ONLY_PROBLEM: settings})

    @cached_property
    def parts(self) -> dict[str, Part]:
        return {
            within(key, name): Part(
                key,
                name,
                headed(key, settings.problem.exercise.titles[name]),
                settings.points.of(name),
            )
            for key, settings in self.problems.items()
            for name in PARTS
        }

    @property
    def total(self) -> Fraction:
        return sum((part.points for part in self.parts.values()), Fraction(0))


def read_terms(path: Path, text: str) -> AssignmentFile | HomeworkFile:
    """`path` is only for messages."""
    if has_key(path, text, "problems"):
        return parse_settings(path, text, HomeworkFile, FORMAT)
    return parse_settings(path, text, AssignmentFile, FORMAT)


def stored_rubric(text: str, problems: Sequence[str]) -> Rubric:
    """Read the text of an assignment that was graded, with those of its problems if it has any."""
    name = Path("the assignment that was graded")
    terms = read_terms(name, text)
    if isinstance(terms, AssignmentFile):
        return Rubric.of(terms)
    files = [
        parse_settings(name, problem_text, AssignmentFile, FORMAT) for problem_text in problems
    ]
    return Rubric(terms, {key_of(settings): settings for settings in files})
