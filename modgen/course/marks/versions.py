"""Judge work on a corrected assignment by the version that is better for the student."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from modgen.course.homework import SetProblem
from modgen.course.marks.scoring import score
from modgen.course.people.students import Student
from modgen.course.rubric import ONLY_PROBLEM, Rubric
from modgen.grading.findings import Assessment, finding


def _worth(problem: SetProblem, assessment: Assessment) -> tuple[Fraction, Fraction]:
    """What a person may still award comes first, so that no review is hidden."""
    grade = score(Student(""), {ONLY_PROBLEM: assessment}, Rubric.of(problem.settings), "")
    still_open = sum(grade.parts[name].possible for name in grade.open_parts)
    return grade.points_so_far + still_open, grade.points_so_far


def on_either_version(
    problem: SetProblem, assess: Callable[[SetProblem], Assessment]
) -> tuple[Assessment, SetProblem]:
    """Return the assessment, and the version that it is on."""
    found, first = assess(problem), problem.first_version
    if first is None or all(part.status == "pass" for part in found.parts.values()):
        return found, problem
    other = assess(first)
    if _worth(problem, other) <= _worth(problem, found):
        return found, problem
    title = problem.settings.title
    note = finding("first-version", f'"{title}" was judged as it was before its correction.')
    return replace(other, files=replace(other.files, notes=(note, *other.files.notes))), first
