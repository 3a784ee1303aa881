"""A grade in words, the same in feedback, in reports and in a platform's comments."""

from modgen.course.marks.scoring import Grade, PartGrade, as_cell
from modgen.games.poker.rules import percent

_STATUS_WORDS = {
    "pass": "passed",
    "fail": "not passed",
    "missing": "missing",
    "review": "waiting for review",
}


def status_text(part: PartGrade) -> str:
    return "partly right" if part.status == "fail" and part.points else _STATUS_WORDS[part.status]


def points_text(part: PartGrade) -> str:
    possible = as_cell(part.possible)
    return (
        f"open, worth {possible}"
        if part.points is None
        else f"{as_cell(part.points)} of {possible}"
    )


def score_text(grade: Grade) -> str:
    if grade.score is None:
        return (
            f"Open until the review is done ({as_cell(grade.points_so_far)} of "
            f"{as_cell(grade.possible)} so far)"
        )
    return f"{as_cell(grade.score)} of {as_cell(grade.possible)}"


def late_text(grade: Grade) -> str:
    cost = f", which costs {percent(grade.late_share)} of the score" if grade.late_share else ""
    days = f"{grade.days_late} day{'s' * (grade.days_late > 1)} late{cost}." * bool(grade.days_late)
    return f"{days} {grade.late_comment}".strip()


def summary(grade: Grade) -> str:
    parts = (f"{part.title}: {points_text(part)}." for part in grade.parts.values())
    return " ".join([*parts, late_text(grade)]).strip()
