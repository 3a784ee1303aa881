"""One student's grade, from their case and the staff's decisions, with the questions still open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from modgen.course import questions as ask
from modgen.course.marks.cases import Case
from modgen.course.marks.decisions import StaffDecision, current_answers
from modgen.course.marks.scoring import Grade, score
from modgen.course.marks.sheet_column import SheetRow
from modgen.course.questions import Question, by_kind
from modgen.course.rubric import Rubric
from modgen.formats.text import shorten, some

_ABOUT_ABSENCE = (ask.NO_WORK, ask.NOT_YET_DUE)


@dataclass(frozen=True)
class Ownership:
    """Ownership is what the answers about the rest of the class mean for one student."""

    are_strangers_settled: bool
    wanted_work: str = ""
    """The staff want this student graded on the work of the student with this key."""
    given_to: tuple[str, ...] = ()
    """These students are to be graded on this student's work."""
    inherited: tuple[StaffDecision, ...] = ()
    """These decisions were made about the work while it matched nobody."""


def possible_questions(case: Case, row: SheetRow | None) -> dict[str, str]:
    """Map each kind to the facts that an answer rests on, or to "" for the assignment's terms."""
    facts = dict.fromkeys((ask.EARLIER_DECISION, ask.CREDIT_UNKNOWN, ask.CANVAS_GROUP), "")
    if not case.fingerprint:
        facts[ask.NO_WORK] = ""
    if row and row.cell:
        facts[ask.TYPED_GRADE] = f"{row.cell} {case.cell[1]}"
    return facts | {kind: question.facts for kind, question in by_kind(case.questions).items()}


def with_question(grade: Grade, question: Question, decisions: Sequence[StaffDecision]) -> Grade:
    """Add the question to the grade's open ones, unless it has an answer that still holds."""
    given = next((decision for decision in decisions if decision.question == question.kind), None)
    if given is None:
        return grade.asked(question)
    if given.is_stale:
        facts = f"{question.facts} The earlier answer has lapsed, since {given.changed} changed."
        return grade.asked(replace(question, facts=facts))
    return grade


class Settling:
    def __init__(
        self,
        case: Case,
        decisions: Sequence[StaffDecision],
        ownership: Ownership,
        rubric: Rubric,
    ) -> None:
        self._case, self._decisions = case, decisions
        self._ownership, self._rubric = ownership, rubric
        self._answers = current_answers(decisions)
        rulings = [decision for decision in decisions if not decision.question]
        self._doubted = [ruling for ruling in rulings if ruling.doubt]
        if self._answer_to(ask.EARLIER_DECISION) != ask.KEEP:
            rulings = [ruling for ruling in rulings if not ruling.doubt]
        answers = (decision for decision in decisions if decision.question in self._answers)
        about_days = [answer for answer in answers if answer.override.days is not None]
        self._applied = [*ownership.inherited, *about_days, *rulings]

    def _answer_to(self, kind: str) -> object:
        return self._answers[kind].answer if kind in self._answers else None

    def _is_moot(self, question: Question, grade: Grade) -> bool:
        """Tell whether other decisions and answers have settled the question."""
        if ask.KINDS[question.kind].takes_days:
            return any(decision.override.days_late is not None for decision in self._applied)
        if question.is_about_strangers and self._ownership.are_strangers_settled:
            return True
        if question.kind == ask.NOT_YET_DUE and self._ownership.wanted_work:
            return True
        is_decided = all(part.decision for part in grade.parts.values())
        return question.kind in _ABOUT_ABSENCE and is_decided

    def _about_the_search(
        self, grade: Grade, problem: str, was_searched: bool
    ) -> Iterator[Question]:
        assessment = self._case.problems[problem].assessment
        formulation = assessment.parts["formulation"]
        credit = self._rubric.problems[problem].fair_credit
        if formulation.status != "fail" or not credit.needs_repairs:
            return
        parts = grade.parts_of(problem).values()
        if not any(part.status == "fail" and not part.decision for part in parts):
            return
        if not was_searched:
            yield Question(ask.CREDIT_UNKNOWN, "The search was skipped.")
        elif assessment.is_interrupted and not formulation.repair:
            yield Question(ask.CREDIT_UNKNOWN, "The search was cut short.")

    def _with_shared_work(self, grade: Grade) -> Grade:
        """Add a question if an answer names no work, or other work than was graded.

        Only `modgen grade` can judge a student on other files than those in their case.
        """
        answer, wanted = self._answer_to(ask.NO_WORK), self._ownership.wanted_work
        if answer == ask.SHARE and not wanted:
            facts = "The answer names no work to grade them on. Give `work_of` a student with work."
            return grade.asked(Question(ask.NO_WORK, facts))
        if answer and wanted != self._case.work_of:
            work = f"the work of {wanted}" if wanted else "no work"
            return grade.asked(Question(ask.GRADE_AGAIN, f"They are to be graded on {work}."))
        return grade

    def _left_out(self, row: SheetRow | None) -> str:
        if any(block.answer == ask.LEAVE_OUT for block in self._answers.values()):
            return "The staff have left them out of the uploads."
        if self._case.origin.relation == "stranger":
            if self._ownership.given_to:
                return f"This work counts for {some(self._ownership.given_to)}."
            if self._answer_to(ask.UNMATCHED_WORK):
                return "This work is from nobody in the class."
        is_absent = not (self._case.fingerprint or self._applied or self._ownership.wanted_work)
        return row.closed if row and is_absent else ""

    def _beside_the_sheet(self, grade: Grade, row: SheetRow) -> Grade:
        if grade.score is None or row.closed or not row.cell or self._case.is_cell_ours:
            return grade
        cell, typed = row.cell_for(grade.score), shorten(row.cell, 20)
        if row.holds(cell):
            return grade
        if self._answer_to(ask.TYPED_GRADE) == ask.KEEP:
            return replace(grade, left_out=f"Their grade in the sheet, {typed}, stays.")
        facts = (
            f"The sheet has {typed}, which is from no upload of modgen's. Their score is {cell}."
        )
        if self._answer_to(ask.LATE_ON_CANVAS) == "leave-to-canvas":
            facts += " If that is the score less Canvas's own penalty, keep it."
        return with_question(grade, Question(ask.TYPED_GRADE, facts), self._decisions)

    def grade(self, row: SheetRow | None, *, was_searched: bool) -> Grade:
        case = self._case
        grade = score(
            case.student,
            case.assessments,
            self._rubric,
            case.fingerprint,
            late=case.days_late if case.is_lateness_known else 0,
            decisions=self._applied,
        )
        grade = replace(grade, left_out=self._left_out(row))
        asked = [question for question in case.questions if not self._is_moot(question, grade)]
        asked += [Question(ask.EARLIER_DECISION, decision.doubt) for decision in self._doubted]
        for problem in case.problems:
            asked += self._about_the_search(grade, problem, was_searched)
        for question in by_kind(asked).values():
            grade = with_question(grade, question, self._decisions)
        grade = self._with_shared_work(grade)
        if row:
            grade = self._beside_the_sheet(grade, row)
        return replace(grade, questions=()) if grade.left_out else grade
