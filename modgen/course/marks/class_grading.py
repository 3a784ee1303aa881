"""Make each student's case: whose work is whose, how it fares, and what is not known about it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, reduce

from modgen.core.files import OutputFolder
from modgen.course.deadlines.late_list import LateList
from modgen.course.deadlines.schedule import Schedule
from modgen.course.homework import SetProblem
from modgen.course.marks.assessing import AssessedWork, Assessor, Tick
from modgen.course.marks.cases import (
    NOTHING_HANDED_IN,
    AssessedClass,
    Case,
    ProblemCase,
    TrueWork,
    teams,
)
from modgen.course.marks.decisions import Overrides
from modgen.course.marks.earlier import EarlierCase, questions_since
from modgen.course.marks.overrides import overrides_text
from modgen.course.marks.shared_work import Resemblance, find_resemblances
from modgen.course.marks.sheet_column import SheetColumn, SheetRow
from modgen.course.marks.versions import Judged
from modgen.course.people.absence import with_absence_questioned, with_work_shared
from modgen.course.people.seating import Seat, seat_students
from modgen.course.people.students import Directory, Student, merged
from modgen.course.people.submissions import ARCHIVE_ENDINGS, Download, Work
from modgen.course.questions import HOW_LATE, WHICH_WORK, Question
from modgen.course.rubric import headed, within
from modgen.formats.text import some
from modgen.problems.setting.scenarios import Scenario, scenario_digest


def _team_numbers(seats: Sequence[Seat], by_work: Mapping[Work, AssessedWork]) -> dict[str, int]:
    """Partners share one submission, or are in one group and each handed in the same files."""
    numbers: dict[object, int] = {}
    of_work: dict[Work, int] = {}
    for seat in sorted(seats, key=lambda seat: bool(seat.work_of)):
        if seat.submission and (work := seat.submission.work) not in of_work:
            group = seat.student.group
            team = (group, by_work[work].fingerprint) if group else work
            of_work[work] = numbers.setdefault(team, len(numbers))
    return {seat.student.key: of_work[seat.submission.work] for seat in seats if seat.submission}


def _exported_cell(row: SheetRow, saved: datetime | None, earlier: EarlierCase) -> tuple[str, str]:
    """Return the sheet's grade, and when the first export that had this grade was saved."""
    grade, since = earlier.cell
    return earlier.cell if since and grade == row.cell else (row.cell, str(saved))


@dataclass(frozen=True)
class ClassGrader:
    assessor: Assessor
    now: datetime
    roster: Sequence[Student]
    column: SheetColumn
    sheet_saved: datetime | None
    late_list: LateList | None
    earlier: Sequence[EarlierCase]
    offered: Mapping[str, Sequence[str]]
    """The address of each cell maps to the grades that modgen's uploads have had for it."""

    @cached_property
    def _listed(self) -> list[Student]:
        dealt = reduce(
            merged, (manifest.students for manifest in self.assessor.manifests), list[Student]()
        )
        return merged(dealt, self.roster)

    @cached_property
    def directory(self) -> Directory:
        """The directory has everyone who is on any of the lists."""
        listed = merged(self._listed, [row.student for row in self.column.values()])
        return Directory([*listed, *self._departed(Directory(listed))])

    def _departed(self, listed: Directory) -> Iterator[Student]:
        """Yield the students whom only an earlier sheet had, since their work is still theirs."""
        platforms = {row.platform for row in self.column.values()}
        in_a_sheet = [case.student for case in self.earlier if case.cell[1] and case.fingerprint]
        for student, key in zip(in_a_sheet, listed.find_again(in_a_sheet), strict=True):
            if key is None and platforms & student.ids.keys():
                yield replace(student, group="")

    @cached_property
    def _sheet_lines(self) -> dict[str, int]:
        """Map each student's key to the number of their line in the sheet."""
        keys = self.directory.match([row.student for row in self.column.values()])
        return {key: line for key, line in zip(keys, self.column, strict=True) if key}

    @cached_property
    def _own_digests(self) -> dict[str, str]:
        return {
            key: scenario_digest(problem.scenario)
            for key, problem in self.assessor.problems.items()
        }

    def assess(
        self, download: Download, folder: OutputFolder, tick: Tick
    ) -> tuple[AssessedClass, Schedule]:
        # 1. Find who handed in what.
        seats = seat_students(self.directory, download)
        in_roster = [student.key for student in self._listed]
        seats = with_absence_questioned(
            seats, download, self.directory, in_roster, self._sheet_lines
        )
        everyone = Directory(seat.student for seat in seats)

        # 2. Read the staff's decisions and times, so that a mistake in them shows at once.
        overrides = Overrides(
            folder.path, self.assessor.rubric, overrides_text(folder.path), everyone
        )
        overrides.refuse_unknown()
        seats = with_work_shared(seats, overrides.shared_work())
        schedule = self._schedule(seats, everyone)

        # 3. Assess each set of files once.
        by_work = self.assessor.assess_all(seats, folder, tick)

        # 4. Gather all that a grade or a person's look will need.
        cases = self._cases(seats, by_work, schedule, everyone)
        assessed = AssessedClass(
            cases=cases,
            truths=self._truths(by_work.values()),
            resemblances=list(self._resemblances(cases)),
            warnings=list(self._remarks(download, seats)),
            repairs=self.assessor.repairs,
            submissions=len(by_work),
            assessed=sum(found.is_new for found in by_work.values()),
        )
        return assessed, schedule

    def _truths(self, works: Iterable[AssessedWork]) -> dict[str, TrueWork]:
        truths = {}
        for key, judged in (pair for work in works for pair in work.problems.items()):
            exercise = self._version(key, judged).settings.problem.exercise
            scenario = judged.scenario
            if scenario and (name := within(key, self._judged_on(key, judged))) not in truths:
                truths[name] = TrueWork(
                    exercise.true_data(scenario), exercise.true_answer(scenario)
                )
        return truths

    def _resemblances(self, cases: Mapping[str, Case]) -> Iterator[Resemblance]:
        """Partners share their work by right, so only the first of each team is compared."""
        partners = teams(cases).values()
        for key, problem in self.assessor.problems.items():
            works = {first: cases[first].problems[key].assessment for first, *_ in partners}
            exercise = problem.settings.problem.exercise
            for sign in find_resemblances(works, partners, problem.dealt, exercise):
                yield replace(sign, message=headed(key, sign.message), problem=key)

    def _schedule(self, seats: Sequence[Seat], everyone: Directory) -> Schedule:
        return Schedule(
            self.assessor.rubric.terms,
            self.now,
            seats,
            self.late_list.timings(everyone) if self.late_list else None,
            {key: self.column[line].status for key, line in self._sheet_lines.items()},
            self.sheet_saved,
            lists_the_late=bool(self.late_list and self.late_list.names_the_late),
        )

    def _cases(
        self,
        seats: Sequence[Seat],
        by_work: Mapping[Work, AssessedWork],
        schedule: Schedule,
        everyone: Directory,
    ) -> dict[str, Case]:
        team_numbers, cases = _team_numbers(seats, by_work), {}
        keys = everyone.find_again([case.student for case in self.earlier])
        earlier = dict(zip(keys, self.earlier, strict=True))
        may_have_partners = {
            question.partner for seat in seats if not seat.submission for question in seat.questions
        }
        for seat in seats:
            key = seat.student.key
            found = AssessedWork(dict.fromkeys(self.assessor.problems, Judged(NOTHING_HANDED_IN)))
            if seat.submission:
                found = by_work[seat.submission.work]
                asked = (
                    question
                    for problem, judged in found.problems.items()
                    for question in self._about_the_work(
                        seat, problem, judged, key in may_have_partners
                    )
                )
                seat = seat.asked(*dict.fromkeys(asked))
            last = earlier.get(key) or EarlierCase(seat.student, "")
            cases[key] = self._case(seat, found, schedule, team_numbers.get(key), last)
        return cases

    def _about_the_work(
        self, seat: Seat, problem: str, judged: Judged, may_have_partners: bool
    ) -> Iterator[Question]:
        assert seat.submission
        assessment = judged.assessment
        is_typed = set(assessment.files.models) & set(seat.submission.work.text_boxes)
        if is_typed and assessment.compiles.status == "fail":
            facts = "The model was typed into the text box, and other words there may be its fault."
            yield Question(WHICH_WORK, facts)
        is_incomplete = any(part.status == "missing" for part in assessment.parts.values())
        names = {entry.parts[-1] for entry in seat.submission.work.entries}
        earlier = (entry.parts[-1] for old in seat.superseded for entry in old.work.entries)
        if is_incomplete and any(n not in names or n.endswith(ARCHIVE_ENDINGS) for n in earlier):
            facts = (
                "It replaces other work of theirs, but is incomplete, so it may only add to that."
            )
            yield Question(WHICH_WORK, facts)
        is_table_wrong = assessment.parts["normal_form"].status == "fail"
        if self.assessor.problems[problem].manifest and may_have_partners and is_table_wrong:
            facts = "It was judged on their own variant, but it may be for a partner's."
            yield Question(WHICH_WORK, facts)

    def _case(
        self,
        seat: Seat,
        found: AssessedWork,
        schedule: Schedule,
        team: int | None,
        earlier: EarlierCase,
    ) -> Case:
        key, submission = seat.student.key, seat.submission
        moments = [self.now, submission.downloaded if submission else None]
        if earlier.fingerprint == found.fingerprint:
            moments.append(earlier.in_hand_at)
        in_hand_at = min(filter(None, moments))
        late = schedule.lateness(seat, in_hand_at)
        seat = seat.asked(*schedule.questions(seat))
        has_penalty = bool(self.assessor.rubric.terms.late.per_day)
        if late.question and has_penalty and not seat.is_stranger:
            seat = seat.asked(late.question)
        elif late.question and submission and submission.marked_late:
            seat = seat.noted("Canvas marks this as late.")
        row = self.column.get(self._sheet_lines.get(key, 0))
        case = Case(
            student=seat.student,
            problems={
                problem: self._problem_case(key, problem, judged)
                for problem, judged in found.problems.items()
            },
            fingerprint=found.fingerprint,
            copies=found.copies,
            unread=found.unread,
            days_late=late.days,
            team=team,
            origin=seat.origin(self.directory),
            sheet_line=self._sheet_lines.get(key),
            notes=(*seat.notes, *seat.remarks),
            questions=seat.questions,
            is_lateness_known=late.question is None,
            is_in_late_list=schedule.is_listed(key),
            is_cell_ours=self._is_cell_ours(row, earlier) if row else False,
            cell=_exported_cell(row, self.sheet_saved, earlier) if row else earlier.cell,
            time_stated=schedule.time_stated(seat),
            downloaded=submission.downloaded if submission else None,
            work_of=seat.work_of,
            source=submission.source if submission else None,
            superseded=tuple(old.work.fingerprint for old in seat.superseded),
            in_hand_at=in_hand_at if submission else None,
        )
        since = questions_since(earlier, case, has_late_list=bool(self.late_list))
        since = [question for question in since if has_penalty or question.kind != HOW_LATE]
        return replace(case, questions=(*case.questions, *since))

    def _is_cell_ours(self, row: SheetRow, earlier: EarlierCase) -> bool:
        return any(map(row.holds, [*self.offered.get(row.address, ()), earlier.score]))

    def _version(self, problem: str, judged: Judged) -> SetProblem:
        current = self.assessor.problems[problem]
        if judged.is_first_version and current.first_version:
            return current.first_version
        return current

    def _problem_case(self, student: str, problem: str, judged: Judged) -> ProblemCase:
        student_digest = self._digest(problem, self._version(problem, judged).scenario_of(student))
        return ProblemCase(judged.assessment, student_digest, self._judged_on(problem, judged))

    def _judged_on(self, problem: str, judged: Judged) -> str:
        """Two versions may have one game, and differ in their targets."""
        known = self._digest(problem, judged.scenario) if judged.scenario else ""
        return f"{known} at first" if known and judged.is_first_version else known

    def _digest(self, problem: str, scenario: Scenario) -> str:
        if scenario is self.assessor.problems[problem].scenario:
            return self._own_digests[problem]
        return scenario_digest(scenario)

    def _remarks(self, download: Download, seats: Sequence[Seat]) -> Iterator[str]:
        yield from download.warnings
        for remark in dict.fromkeys(remark for seat in seats for remark in seat.remarks):
            keys = [seat.student.key for seat in seats if remark in seat.remarks]
            yield f"{some(keys)}: {remark}"
        if download.strays:
            yield (
                f"Not graded, since they are in no student's folder: {some(download.strays)}. To "
                "grade one, put it in a folder named for its student, and give that as well."
            )
        senders = [seat.student.key for seat in seats if seat.submission and not seat.is_stranger]
        if self.column and download.submissions and not senders:
            yield "No submission matches a row of the sheet. Is the sheet another assignment's?"
        unlisted = [key for key in senders if key not in self._sheet_lines]
        if self.column and unlisted:
            yield f"Graded, but not in the upload, having no row in the sheet: {some(unlisted)}."
