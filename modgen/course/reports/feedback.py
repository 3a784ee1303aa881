"""A student's feedback as plain text."""

from modgen.course.marks.scoring import Grade, PartGrade, as_cell
from modgen.formats.text import printable
from modgen.games.poker.rules import percent
from modgen.grading.findings import paragraphs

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


def feedback_text(title: str, grade: Grade, *, hints: bool) -> str:
    files, student = grade.assessment.files, grade.student
    heading = [
        title,
        f"Student: {student.name} ({student.key})" if student.name else f"Student: {student.key}",
        f"Score: {score_text(grade)}. {late_text(grade)}".strip(),
        f"Files judged: {', '.join(files.models + files.outputs) or 'none'}",
    ]
    blocks = ["\n".join(heading)]
    if files.notes:
        blocks.append(f"About the files\n{paragraphs(files.notes, hints=hints)}")
    for part in grade.parts.values():
        lines = [f"{part.title}: {status_text(part)} ({points_text(part)})"]
        if part.decision:
            lines.append(
                f"  Decided by the teaching staff. {part.decision.override.comment}\n  The grader "
                "had found:"
            )
        blocks.append("\n".join([*lines, paragraphs(part.findings, hints=hints)]))
    return printable("\n\n".join(blocks)) + "\n"
