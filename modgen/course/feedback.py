"""A student's feedback as plain text."""

import textwrap
from collections.abc import Iterable

from modgen.course.scoring import Grade, as_cell
from modgen.formats.text import printable
from modgen.grading.findings import PART_TITLES, Finding

STATUS_WORDS = {
    "pass": "passed",
    "fail": "not passed",
    "missing": "missing",
    "review": "waiting for review",
}


def paragraphs(findings: Iterable[Finding], *, hints: bool) -> str:
    """Indented lines are tables or code, and are not wrapped."""
    lines = (line for one in findings for line in (one.hint if hints else one.message).split("\n"))
    wrapped = (
        f"  {line}"
        if line.startswith(" ")
        else textwrap.fill(
            line, 96, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
        )
        for line in lines
    )
    return printable("\n".join(wrapped))


def feedback_text(title: str, grade: Grade, *, hints: bool) -> str:
    possible = as_cell(sum(part.possible for part in grade.parts.values()))  # type: ignore[arg-type]
    total = (
        "open until the review is done"
        if grade.score is None
        else f"{as_cell(grade.score)} of {possible}"
    )
    files = grade.assessment.files
    blocks = [
        f"{title}\nStudent: {grade.key}\nScore: {total}\nFiles judged: "
        f"{', '.join(files.models + files.outputs) or 'none'}"
    ]
    if files.notes:
        blocks.append(f"About the files\n{paragraphs(files.notes, hints=hints)}")
    for name, part in grade.parts.items():
        heading = (
            f"{PART_TITLES[name]}: {STATUS_WORDS[part.status]} ({as_cell(part.points) or '?'} of "
            f"{as_cell(part.possible)})"
        )
        blocks.append(f"{heading}\n{paragraphs(part.findings, hints=hints)}")
    return printable("\n\n".join(blocks)) + "\n"
