"""Judge work on the game that is its authors', in the version of it that is better for them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from modgen.course.homework import SetProblem
from modgen.course.marks.scoring import score
from modgen.course.people.students import Student
from modgen.course.rubric import ONLY_PROBLEM, Rubric
from modgen.grading.findings import Assessment, all_parts, finding
from modgen.problems.setting.scenarios import Scenario

_NO_VARIANT = all_parts(
    "review",
    "no-variant",
    "The list of variants has none for this student, so nothing can be judged.",
)
_WHICH_VARIANT = all_parts(
    "review",
    "no-variant",
    "The members of this group have different variants, and the data is that of none of them.",
)

Assess = Callable[[SetProblem, Scenario], Assessment]


class Judged(NamedTuple):
    assessment: Assessment
    scenario: Scenario | None = None
    """The work was judged on this, if that is known."""
    is_first_version: bool = False


def _on_one_version(version: SetProblem, authors: Sequence[str], assess: Assess) -> Judged:
    """Judge the work on one version of a problem.

    With variants, a group may solve the game of any of its members.
    """
    games = [version.scenario]
    if version.manifest:
        variants = version.manifest.variants
        games = [variants[key].scenario() for key in authors if key in variants]
    if not games:
        return Judged(_NO_VARIANT)
    for game in games:
        found = assess(version, game)
        if len(games) == 1 or found.parts["normal_form"].status == "pass":
            return Judged(found, game)
    unsure = {part: _WHICH_VARIANT.parts[part] for part in ("normal_form", "equilibrium")}
    return Judged(replace(found, parts=found.parts | unsure))


def _worth(problem: SetProblem, assessment: Assessment) -> tuple[Fraction, Fraction]:
    """Return the most points that the work may yet earn, and then its points so far.

    What a person may still award comes first, so that no review is hidden.
    """
    grade = score(Student(""), {ONLY_PROBLEM: assessment}, Rubric.of(problem.settings), "")
    still_open = sum(grade.parts[name].possible for name in grade.open_parts)
    return grade.points_so_far + still_open, grade.points_so_far


def judge_on_best_version(problem: SetProblem, authors: Sequence[str], assess: Assess) -> Judged:
    """After a correction, the first version counts if it earns the authors more."""
    found, first = _on_one_version(problem, authors, assess), problem.first_version
    if first is None or all(part.status == "pass" for part in found.assessment.parts.values()):
        return found
    other, scenario, _ = _on_one_version(first, authors, assess)
    if _worth(problem, other) <= _worth(problem, found.assessment):
        return found
    title = problem.settings.title
    note = finding("first-version", f'"{title}" was judged as it was before its correction.')
    files = replace(other.files, notes=(note, *other.files.notes))
    return Judged(replace(other, files=files), scenario, is_first_version=True)
