"""A student's feedback, as a page and as plain text."""

import re
from collections.abc import Iterable
from pathlib import Path

from modgen.course.delivery.listings import copies_named, listings, marks_of
from modgen.course.marks import wording
from modgen.course.marks.cases import Case
from modgen.course.marks.scoring import Grade
from modgen.course.marks.wording import late_text, points_text, score_text, status_text, sum_text
from modgen.formats.text import printable
from modgen.grading.findings import REPAIRED_FILE, WITNESS_FILE, Finding, paragraphs
from modgen.pages.html import render


def attachments(grade: Grade, *, hints: bool = False) -> dict[str, str]:
    formulation, files = grade.assessment.parts["formulation"], {}
    if formulation.repair:
        files[REPAIRED_FILE] = formulation.repair.text
    if witnesses := [one.witness for one in formulation.findings if one.witness]:
        files[WITNESS_FILE] = witnesses[0]
    return {} if hints else files


def _addressee(grade: Grade, for_group: bool) -> str:
    return (grade.student.group or "your group") if for_group else grade.student.called


def _plain(findings: Iterable[Finding], *, hints: bool) -> str:
    """With names in quotes, where a page sets them as code."""
    return re.sub(r"`([^`]+)`", r'"\1"', paragraphs(findings, hints=hints))


def feedback_text(title: str, grade: Grade, *, hints: bool, for_group: bool = False) -> str:
    files = grade.assessment.files
    heading = [
        title,
        f"{'Group' if for_group else 'Student'}: {_addressee(grade, for_group)}",
        " ".join(filter(None, (f"Score: {score_text(grade)}.", sum_text(grade), late_text(grade)))),
        f"Files judged: {', '.join(files.models + files.outputs) or 'none'}",
    ]
    blocks = ["\n".join(heading)]
    if files.notes:
        blocks.append(f"About the files\n{_plain(files.notes, hints=hints)}")
    for part in grade.parts.values():
        lines = [f"{part.title}: {status_text(part)} ({points_text(part)})"]
        if part.decision:
            comment = part.decision.override.comment.replace("\n", "\n  ")
            lines.append(f"  Decided by the teaching staff. {comment}\n  The grader had found:")
        lines.append(_plain(part.findings, hints=hints))
        if part.credit:
            lines.append(f"  {part.credit}")
        blocks.append("\n".join(lines))
    return printable("\n\n".join(blocks)) + "\n"


def with_attachments(text: str, files: dict[str, str]) -> str:
    """For a platform that takes one file of text."""
    return "".join([text, *(f"\n===== {name} =====\n{own}\n" for name, own in files.items())])


def feedback_page(
    title: str, grade: Grade, case: Case, output: Path, *, hints: bool, for_group: bool = False
) -> str:
    """It links to nothing outside itself, so it can travel alone."""
    own = copies_named(case.copies, grade.assessment.files.models)
    shown = listings(output, own, marks_of(grade, hints=hints))
    return render(
        "reports/feedback.html",
        say=wording,
        title=title,
        titles={name: part.title for name, part in grade.parts.items()},
        addressee=_addressee(grade, for_group),
        grade=grade,
        hints=hints,
        attachments=attachments(grade, hints=hints),
        listings=[one for one in shown if one.lines],
    )
