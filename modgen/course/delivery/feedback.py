"""A student's feedback, as a page and as plain text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from modgen.course.delivery.listings import copies_named, listings, marks_of
from modgen.course.marks import wording
from modgen.course.marks.copies import Copy
from modgen.course.marks.scoring import Grade, PartGrade
from modgen.course.marks.wording import late_text, points_text, score_text, status_text, sum_text
from modgen.course.rubric import Rubric
from modgen.formats.text import printable
from modgen.grading.findings import Finding, paragraphs
from modgen.pages.html import render


def attachments(part: PartGrade) -> dict[str, str]:
    """Return the files that go with a part, which only a formulation has."""
    verdict, files = part.verdict, {}
    if verdict.repair and verdict.repair.file:
        files[verdict.repair.file] = verdict.repair.text
    witnesses = [finding for finding in verdict.findings if finding.witness]
    if witnesses and part.part.name == "formulation":
        files[witnesses[0].witness_file] = witnesses[0].witness
    return files


def attachment_path(part: PartGrade, name: str) -> str:
    """Return an attachment's path. In a homework, each problem's files have their own folder."""
    return f"{part.part.problem}/{name}".removeprefix("/")


@dataclass(frozen=True)
class Feedback:
    rubric: Rubric
    grade: Grade
    copies: tuple[Copy, ...]
    output: Path
    hints: bool
    for_group: bool = False

    @property
    def title(self) -> str:
        return self.rubric.terms.title

    def attachments_of(self, part: PartGrade) -> dict[str, str]:
        return {} if self.hints else attachments(part)

    @property
    def attachments(self) -> dict[str, str]:
        return {
            attachment_path(part, name): text
            for part in self.grade.parts.values()
            for name, text in self.attachments_of(part).items()
        }

    @property
    def addressee(self) -> str:
        student = self.grade.student
        return (student.group or "your group") if self.for_group else student.called

    def _plain(self, findings: Iterable[Finding]) -> str:
        """Plain text puts names in quotes, where a page sets them as code."""
        return re.sub(r"`([^`]+)`", r'"\1"', paragraphs(findings, hints=self.hints))

    def _part_text(self, part: PartGrade) -> str:
        lines = [f"{part.title}: {status_text(part)} ({points_text(part)})"]
        if part.decision:
            comment = part.decision.override.comment.replace("\n", "\n  ")
            lines.append(f"  Decided by the teaching staff. {comment}\n  The grader had found:")
        lines.append(self._plain(part.findings))
        if part.credit:
            lines.append(f"  {part.credit}")
        return "\n".join(lines)

    @property
    def text(self) -> str:
        grade, files = self.grade, self.grade.files
        about_score = (f"Score: {score_text(grade)}.", sum_text(grade), late_text(grade))
        heading = [
            self.title,
            f"{'Group' if self.for_group else 'Student'}: {self.addressee}",
            " ".join(filter(None, about_score)),
            f"Files judged: {', '.join(files.models + files.outputs) or 'none'}",
        ]
        blocks = ["\n".join(heading)]
        if files.notes:
            blocks.append(f"About the files\n{self._plain(files.notes)}")
        for key, problem in self.rubric.problems.items():
            if key:
                blocks.append(f"== {problem.title}: {wording.subtotal_text(grade, key)} ==")
            blocks += map(self._part_text, grade.parts_of(key).values())
        return printable("\n\n".join(blocks)) + "\n"

    @property
    def text_with_attachments(self) -> str:
        """Canvas takes one file of text, so the attachments follow the feedback."""
        files = (f"\n===== {name} =====\n{text}\n" for name, text in self.attachments.items())
        return self.text + "".join(files)

    @cached_property
    def page(self) -> str:
        """The page links to nothing outside itself, so it can travel alone."""
        models = copies_named(self.copies, self.grade.files.models)
        shown = listings(self.output, models, marks_of(self.grade, hints=self.hints))
        return render(
            "reports/feedback.html",
            say=wording,
            feedback=self,
            titles={name: part.title for name, part in self.grade.parts.items()},
            listings=[listing for listing in shown if listing.lines],
        )
