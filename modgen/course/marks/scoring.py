"""From verdicts to points. A part under review has none yet, which is not the same as zero."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import overload

from modgen.core.numbers import percent
from modgen.course.marks.decisions import StaffDecision
from modgen.course.people.students import Student
from modgen.course.questions import Question
from modgen.course.rubric import Part, Rubric
from modgen.course.settings import OTHER_SPELLINGS, AssignmentFile, known_mistakes
from modgen.formats.text import plural
from modgen.grading.findings import Assessment, Chosen, Finding, Status, Verdict, all_files

_FOLLOWS_FROM = {
    "table": "since it is right for your own data, whose mistake is counted there",
    "slip": "since it follows from the one mistake in the formulation, which is counted there",
}


@dataclass(frozen=True)
class PartGrade:
    part: Part
    verdict: Verdict
    status: Status
    """A decision of the staff's may differ from the verdict."""
    points: Fraction | None
    decision: StaffDecision | None = None
    credit: str = ""
    """Why the part earns what it does, where its status alone does not say."""

    @property
    def title(self) -> str:
        return self.part.title

    @property
    def possible(self) -> Fraction:
        return self.part.points

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.verdict.findings


@dataclass(frozen=True)
class Grade:
    student: Student
    assessments: Mapping[str, Assessment]
    parts: dict[str, PartGrade]
    fingerprint: str
    """The fingerprint is that of the student's files, and empty if there are none."""
    days_late: int = 0
    late_share: Fraction = Fraction(0)
    flags: tuple[str, ...] = ()
    """Flags are notes for the instructor, which students do not see."""
    late_comment: str = ""
    questions: tuple[Question, ...] = ()
    """These questions are still open."""
    left_out: str = ""
    """If it is settled that there is to be no score, this says why."""

    @property
    def files(self) -> Chosen:
        return all_files(self.assessments.values())

    def parts_of(self, problem: str) -> dict[str, PartGrade]:
        return {
            key: part_grade
            for key, part_grade in self.parts.items()
            if part_grade.part.problem == problem
        }

    @property
    def points_so_far(self) -> Fraction:
        earned = sum((part.points or 0 for part in self.parts.values()), Fraction(0))
        return earned * (1 - self.late_share)

    @property
    def is_earned(self) -> bool:
        """Tell whether the grade rests on files or on a decision, and not on their absence."""
        return bool(self.fingerprint) or any(part.decision for part in self.parts.values())

    @property
    def open_parts(self) -> list[str]:
        if self.left_out:
            return []
        return [name for name, part in self.parts.items() if part.points is None]

    @property
    def waits_for(self) -> list[str]:
        """Return the kinds of question and the parts that a person has yet to settle."""
        return [*(question.kind for question in self.questions), *self.open_parts]

    @property
    def score(self) -> Fraction | None:
        return None if self.waits_for or self.left_out else self.points_so_far

    @property
    def possible(self) -> Fraction:
        return sum((part.possible for part in self.parts.values()), Fraction(0))

    def asked(self, question: Question) -> "Grade":
        return replace(self, questions=(*self.questions, question))


def _for_size(size: int) -> str:
    if size == 1:
        return "since it is one slip"
    return (
        f"for a repair of size {size}. A slip within a statement counts 1, and a missing, spare or "
        "rewritten statement 2. The same change in several places counts once"
    )


def _credit(verdict: Verdict, settings: AssignmentFile) -> tuple[Fraction, str]:
    """Return the largest share that the assignment allows a failed part, and the reason."""
    known, fair = known_mistakes(settings.problem.exercise), settings.fair_credit
    codes = [OTHER_SPELLINGS.get(finding.code, finding.code) for finding in verdict.findings]
    named = [settings.partial_credit.get(code, 0) for code in codes if code in known]
    shares = [(Fraction(min(named, default=0)), "for this kind of mistake")]
    if verdict.repair and verdict.repair.size <= len(fair.repair):
        shares.append((fair.repair[verdict.repair.size - 1], _for_size(verdict.repair.size)))
    if 0 < verdict.slips <= len(fair.data):
        shares.append(
            (fair.data[verdict.slips - 1], f"for {plural(verdict.slips, 'slip')} in the data")
        )
    if verdict.follows_from:
        shares.append((fair.follow_through, _FOLLOWS_FROM[verdict.follows_from]))
    return max(shares, key=lambda pair: pair[0])


def _why_nothing(name: str, verdict: Verdict, settings: AssignmentFile) -> str:
    """Say why a failed part earns nothing, if a smaller mistake would have earned credit."""
    if name == "normal_form" and any(settings.fair_credit.data):
        return "This earns nothing, since more is wrong than a few slips."
    if name == "formulation" and any(settings.fair_credit.repair):
        if verdict.repair:
            return f"This earns nothing, {_for_size(verdict.repair.size)}."
        return "This earns nothing, since no small repair was found."
    return ""


def _part_grade(asked: Part, verdict: Verdict, settings: AssignmentFile) -> PartGrade:
    name, possible = asked.name, asked.points
    part = PartGrade(asked, verdict, verdict.status, Fraction(0))
    if verdict.is_trivial:
        return replace(part, credit="This earns nothing, since the model does not use the data.")
    if verdict.status == "pass":
        return replace(part, points=possible)
    if verdict.status == "review" and possible:
        return replace(part, points=None)
    share, reason = _credit(verdict, settings)
    if verdict.status == "fail" and share:
        return replace(
            part, points=possible * share, credit=f"This earns {percent(share)}, {reason}."
        )
    if verdict.status == "fail":
        return replace(part, credit=_why_nothing(name, verdict, settings))
    return part


def score(
    student: Student,
    assessments: Mapping[str, Assessment],
    rubric: Rubric,
    fingerprint: str,
    *,
    late: int = 0,
    decisions: Sequence[StaffDecision] = (),
) -> Grade:
    parts = {
        key: _part_grade(
            part, assessments[part.problem].parts[part.name], rubric.problems[part.problem]
        )
        for key, part in rubric.parts.items()
    }
    late_comment = ""
    for decision in decisions:
        override = decision.override
        if override.part:
            part = parts[override.part]
            points = part.possible if override.decision == "pass" else Fraction(0)
            if override.points:
                points = override.points.out_of(part.possible)
            passed = override.decision != "fail" and points == part.possible
            parts[override.part] = replace(
                part,
                status="pass" if passed else "fail",
                points=points,
                decision=decision,
                credit="",
            )
        else:
            late, late_comment = override.days or 0, override.comment
    share = min(rubric.terms.late.per_day * late, rubric.terms.late.at_most)
    return Grade(student, assessments, parts, fingerprint, late, share, late_comment=late_comment)


@overload
def as_number(points: Fraction) -> int | float: ...
@overload
def as_number(points: Fraction | None) -> int | float | None: ...
def as_number(points: Fraction | None) -> int | float | None:
    """Round points to two places, with halves rounded up."""
    if points is None:
        return None
    hundredths = math.floor(points * 100 + Fraction(1, 2))
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def as_cell(points: Fraction | None) -> str:
    return "" if points is None else str(as_number(points))
