"""A student's feedback as plain text."""

from modgen.course.marks.scoring import Grade
from modgen.course.marks.wording import late_text, points_text, score_text, status_text, sum_text
from modgen.formats.text import printable
from modgen.grading.findings import paragraphs


def feedback_text(title: str, grade: Grade, *, hints: bool) -> str:
    files, student = grade.assessment.files, grade.student
    who = f"{student.name} ({student.key})" if student.name else student.key
    heading = [
        title,
        f"Student: {who}",
        " ".join(filter(None, (f"Score: {score_text(grade)}.", sum_text(grade), late_text(grade)))),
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
        lines.append(paragraphs(part.findings, hints=hints))
        if part.credit:
            lines.append(f"  {part.credit}")
        blocks.append("\n".join(lines))
    return printable("\n\n".join(blocks)) + "\n"
