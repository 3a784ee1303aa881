"""A class's results at one moment: its record, with the decisions then in `overrides.toml`."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from modgen.course.delivery.feedback import Feedback
from modgen.course.delivery.zips import Delivery, DeliveryPlanner
from modgen.course.marks.cases import teams
from modgen.course.marks.decisions import Overrides, answer_to_paste
from modgen.course.marks.marker import Marker
from modgen.course.marks.overrides import overrides_text
from modgen.course.marks.scoring import as_cell
from modgen.course.people.students import Directory
from modgen.course.platforms.downloads import upload_for
from modgen.course.platforms.uploads import FilledSheet
from modgen.course.questions import KINDS
from modgen.course.reports.offered import Offered
from modgen.course.reports.record import Record, load_record
from modgen.course.reports.results_file import (
    FORMAT,
    DeliveryResult,
    QuestionResult,
    ResultsFile,
    student_result,
)
from modgen.course.reports.topics import Topic, find_topics
from modgen.formats.sheets import as_text, for_excel, to_csv


class Course:
    """A course holds all that follows from a record, whatever the staff decide."""

    def __init__(self, output: Path, record: Record) -> None:
        self.output, self.record, self.rubric = output, record, record.rubric()
        self.cases = record.assessed.cases
        self.places = {key: place for place, key in enumerate(self.cases)}
        sheet = record.sheet
        self.upload = upload_for(sheet.roster, sheet.column, self.rubric) if sheet else None
        self.column = self.upload.column if self.upload else {}
        self.marker = Marker(record.assessed, self.rubric, self.column)
        self.topics = find_topics(self.cases, self.rubric)
        self.teams = teams(self.cases)
        self.sections = sorted({case.student.section for case in self.cases.values()} - {""})
        self.everyone = Directory(case.student for case in self.cases.values())

    def name_of(self, key: str) -> str:
        if key not in self.cases:
            return key
        return self.cases[key].student.name or key

    def within(self, section: str, keys: list[str]) -> list[str]:
        """Return the keys of a section's students, or all the keys if no section is given.

        A student who is in no section belongs to every section.
        """
        if not section:
            return keys
        return [key for key in keys if self.cases[key].student.section in (section, "")]


class Results:
    def __init__(self, course: Course, overrides_text: str) -> None:
        self.course = course
        self.overrides = Overrides(course.output, course.rubric, overrides_text, course.everyone)
        self.graded = course.marker.mark(self.overrides)
        # A record of the first format may have been made while such a block was only warned of.
        if course.record.inputs:
            self.overrides.refuse_unknown()

    def feedback(self, key: str) -> Feedback:
        course, grade = self.course, self.graded.grade(key)
        copies = course.cases[key].copies
        return Feedback(course.rubric, grade, copies, course.output, course.record.hints)

    @cached_property
    def waiting(self) -> list[str]:
        """Return the students who have an open question or a part under review."""
        return [key for key, marked in self.graded.marked.items() if marked.grade.waits_for]

    def to_settle(self, key: str) -> list[str]:
        """Return the questions and parts that the staff can settle for a student now."""
        subjects = self.graded.grade(key).waits_for
        return [subject for subject in subjects if subject not in KINDS or KINDS[subject].answers]

    @cached_property
    def _queue(self) -> list[str]:
        return [key for key in self.waiting if self.to_settle(key)]

    def queue(self, section: str = "") -> list[str]:
        return self.course.within(section, self._queue)

    def waiting_after(self, key: str, section: str = "") -> str | None:
        """Return the next other student in the queue, going round the class or a section."""
        places, queue = self.course.places, self.queue(section)
        if not queue or queue == [key]:
            return None
        return queue[bisect_right(queue, places[key], key=places.__getitem__) % len(queue)]

    @cached_property
    def filled_sheet(self) -> FilledSheet | None:
        course = self.course
        if course.upload is None or course.record.sheet is None:
            return None
        lines = ((key, case.sheet_line) for key, case in course.cases.items())
        outdated = Offered.load(course.output).may_have_changed(course.record.sheet.saved)
        return course.upload.filled({n: self.graded.grade(key) for key, n in lines if n}, outdated)

    @cached_property
    def planned(self) -> list[Delivery]:
        course = self.course
        in_upload = self.filled_sheet.scored if self.filled_sheet else None
        planner = DeliveryPlanner(course.cases, course.everyone, self.feedback, in_upload)
        return planner.plan(course.upload.roster if course.upload else None)

    @property
    def warnings(self) -> list[str]:
        """Return the remarks for the staff, none of which bears on a score."""
        unknown = [
            f"overrides.toml names {name!r}, who is not in this class."
            for name in self.overrides.unknown
        ]
        of_sheet = self.filled_sheet.remarks if self.filled_sheet else []
        return [*of_sheet, *self.graded.remarks, *unknown]

    def answer_to_paste(self, kind: str) -> str:
        asked = self.graded.questions.get(kind, {})
        return answer_to_paste(kind, {key: self.graded.marked[key].basis for key in asked})

    def _question(self, kind: str) -> QuestionResult:
        asked = self.graded.questions[kind]
        return QuestionResult(
            question=kind,
            asks=KINDS[kind].asks,
            students=list(asked),
            names={key: self.graded.grade(key).student.name for key in asked},
            facts={key: question.facts for key, question in asked.items()},
            answers=dict(KINDS[kind].answers),
            block=self.answer_to_paste(kind) if KINDS[kind].answers else "",
        )

    def count_in(self, topic: Topic, statuses: Sequence[str], keys: Iterable[str]) -> int:
        """Count these students who now have one of the statuses in one of the topic's parts."""
        grade = self.graded.grade
        return sum(
            any(grade(key).parts[part].status in statuses for part in topic.parts[key])
            for key in keys
        )

    def gradebook(self) -> bytes:
        has_sections = bool(self.course.sections)
        rows = [
            [
                "student",
                "name",
                *self.course.rubric.parts,
                "days_late",
                "score",
                "under_review",
                "flags",
                *(["section"] if has_sections else []),
            ]
        ]
        for grade in self.graded.grades:
            flags = [
                "" if grade.fingerprint else "Nothing handed in.",
                grade.left_out,
                *grade.flags,
            ]
            rows.append(
                [
                    as_text(grade.student.key),
                    as_text(grade.student.name),
                    *(as_cell(part.points) for part in grade.parts.values()),
                    str(grade.days_late),
                    as_cell(grade.score),
                    " ".join(grade.waits_for),
                    as_text(" ".join(filter(None, flags))),
                    *([as_text(grade.student.section)] if has_sections else []),
                ]
            )
        return for_excel(to_csv(rows))

    def document(
        self, repaired: dict[str, dict[str, str]], uploads: dict[str, Path], warnings: list[str]
    ) -> ResultsFile:
        """`repaired` and `uploads` say where each student's repair and each upload went."""
        return ResultsFile(
            format=FORMAT,
            title=self.course.rubric.terms.title,
            submissions={
                key: student_result(marked, repaired[key])
                for key, marked in self.graded.marked.items()
            },
            shared_work=self.graded.resemblances,
            warnings=warnings,
            delivery={
                delivery.route: DeliveryResult(
                    file=uploads[delivery.file_name].name if delivery.members else None,
                    sent=delivery.sent,
                    not_sent=delivery.not_sent,
                )
                for delivery in self.planned
            },
            questions=list(map(self._question, self.graded.questions)),
            moved=self.course.record.moved,
            hints=self.course.record.hints,
        )


def load_results(output: Path) -> Results:
    return Results(Course(output, load_record(output)), overrides_text(output))
