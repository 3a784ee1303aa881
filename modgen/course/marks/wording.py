"""A grade in words, the same in feedback, in reports and in a platform's comments."""

import re
from datetime import datetime
from fractions import Fraction

from modgen.core.numbers import percent
from modgen.course.marks.overrides import Override
from modgen.course.marks.scoring import Grade, PartGrade, as_cell
from modgen.course.questions import GRADE_AGAIN, KINDS
from modgen.formats.text import plural
from modgen.formats.toml_files import is_percentage

_PENALTY = re.compile(r" [\d,]+ days? late(, which costs \S+ of the score)?\.")
_STATUS_WORDS = {
    "pass": "passed",
    "fail": "not passed",
    "missing": "missing",
    "review": "waiting for review",
}


def status_text(part: PartGrade) -> str:
    if part.credit and part.points and part.points == part.possible:
        return "not passed, but not counted twice"
    if part.status == "pass" and part.credit:
        return "passed, but with nothing to show"
    if part.status == "fail" and part.points:
        return "partly right"
    return _STATUS_WORDS[part.status]


def points_text(part: PartGrade) -> str:
    possible = as_cell(part.possible)
    if part.points is None:
        return f"open, worth {possible}"
    return f"{as_cell(part.points)} of {possible}"


def score_text(grade: Grade) -> str:
    if grade.left_out:
        return "No score is given here"
    if grade.waits_for == [GRADE_AGAIN]:
        return "Open until the class is graded again"
    if grade.questions:
        return "Open until the teaching staff have answered a question"
    if grade.score is None:
        return (
            f"Open until the review is done ({as_cell(grade.points_so_far)} of "
            f"{as_cell(grade.possible)} so far)"
        )
    return f"{as_cell(grade.score)} of {as_cell(grade.possible)}"


def sum_text(grade: Grade) -> str:
    """Say how the parts add up, where some credit makes that worth showing."""
    if not any(part.credit for part in grade.parts.values()) or grade.open_parts:
        return ""
    points = [part.points or Fraction(0) for part in grade.parts.values()]
    total = as_cell(sum(points, Fraction(0)))
    return f"The parts add up as {' + '.join(map(as_cell, points))} = {total}."


def subtotal_text(grade: Grade, problem: str) -> str:
    parts = grade.parts_of(problem).values()
    points = sum((part.points or Fraction(0) for part in parts), Fraction(0))
    possible = sum((part.possible for part in parts), Fraction(0))
    is_open = any(part.points is None for part in parts)
    return f"{as_cell(points)} of {as_cell(possible)}{' so far' if is_open else ''}"


def _penalty_text(grade: Grade) -> str:
    if not grade.days_late:
        return ""
    cost = f", which costs {percent(grade.late_share)} of the score" if grade.late_share else ""
    return f"{plural(grade.days_late, 'day')} late{cost}."


def late_text(grade: Grade) -> str:
    return f"{_penalty_text(grade)} {grade.late_comment}".strip()


def ruling_text(override: Override) -> str:
    if override.question and isinstance(override.answer, str):
        meaning = KINDS[override.question].answers[override.answer]
        return f"{meaning}: {override.work_of}" if override.work_of else meaning
    if override.points:
        written = override.points.written
        if is_percentage(written):
            return written
        return "1 point" if written == "1" else f"{written} points"
    return override.decision or f"{plural(override.days or 0, 'day')} late"


def moment_text(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d at %H:%M}" if moment else ""


def summary(grade: Grade) -> str:
    parts = (f"{part.title}: {points_text(part)}." for part in grade.parts.values())
    return " ".join([*parts, _penalty_text(grade)]).strip()


def with_summary_updated(comment: str, grade: Grade) -> str:
    """The pieces of an earlier summary are brought up to date, and a person's words stay."""
    updated, count = comment, 0
    for part in grade.parts.values():
        points_pattern = rf"(?<={re.escape(part.title)}: )\d+(\.\d+)? of \d+(\.\d+)?"
        updated, found = re.subn(points_pattern, points_text(part), updated, count=1)
        count += found
    if count < len(grade.parts):
        return comment
    penalty = f" {_penalty_text(grade)}".rstrip()
    updated, found = _PENALTY.subn(penalty, updated, count=1)
    return updated if found else updated + penalty
