"""A class's grades, as often as its decisions change."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from modgen.course import questions as ask
from modgen.course.marks.cases import AssessedClass, Case, canvas_groups, teams
from modgen.course.marks.decisions import DecisionBasis, Overrides, StaffDecision, current_answers
from modgen.course.marks.scoring import Grade, as_cell
from modgen.course.marks.settling import Ownership, Settling, possible_questions, with_question
from modgen.course.marks.shared_work import Resemblance
from modgen.course.marks.sheet_column import SheetColumn, SheetRow
from modgen.course.questions import Question, partner_named_in
from modgen.course.rubric import Rubric
from modgen.formats.text import some
from modgen.grading.findings import Assessment

_SEVERAL = (
    "This holds the models of several folders or people. If it is an archive of students, give it "
    "as a source of its own: as a zip, or unpacked."
)


class Marked(NamedTuple):
    grade: Grade
    basis: DecisionBasis
    decisions: list[StaffDecision]
    """These include the decisions that no longer apply, and the answers to questions."""
    ownership: Ownership


@dataclass(frozen=True)
class GradedClass:
    marked: dict[str, Marked]
    resemblances: list[Resemblance]
    remarks: list[str]

    @property
    def grades(self) -> list[Grade]:
        return [marked.grade for marked in self.marked.values()]

    def grade(self, key: str) -> Grade:
        return self.marked[key].grade

    def decision(self, key: str, subject: str) -> StaffDecision | None:
        decisions = self.marked[key].decisions
        return next(
            (decision for decision in decisions if decision.override.subject == subject), None
        )

    @cached_property
    def questions(self) -> dict[str, dict[str, Question]]:
        """Return the open questions, by kind and then by student."""
        found: dict[str, dict[str, Question]] = {kind: {} for kind in ask.KINDS}
        for key, marked in self.marked.items():
            for question in marked.grade.questions:
                found[question.kind][key] = question
        return {kind: by_student for kind, by_student in found.items() if by_student}


def _may_be_a_class(assessment: Assessment) -> bool:
    models = assessment.files.models
    folders = {name.rpartition("/")[0] for name in models}
    return (
        assessment.parts["formulation"].status == "review"
        and max(len(folders), len(models) - 1) > 1
    )


class Marker:
    """A marker grades again only the students whom a change of decisions touches."""

    def __init__(self, assessed: AssessedClass, rubric: Rubric, column: SheetColumn) -> None:
        self._assessed, self._rubric, self._column = assessed, rubric, column
        self._cases = assessed.cases
        self._bases = {key: self._basis(case) for key, case in self._cases.items()}
        is_canvas = any(row.platform == "canvas" for row in column.values())
        self._canvas_groups = canvas_groups(self._cases) if is_canvas else []
        self._marked: dict[str, Marked] = {}

    def _row(self, case: Case) -> SheetRow | None:
        return self._column.get(case.sheet_line or 0)

    def _basis(self, case: Case) -> DecisionBasis:
        return DecisionBasis.of(case, self._rubric, possible_questions(case, self._row(case)))

    def mark(self, overrides: Overrides) -> GradedClass:
        decided = {key: overrides.decisions(key, basis) for key, basis in self._bases.items()}
        ownerships = self._ownerships(overrides.shared_work(), decided)
        for key, case in self._cases.items():
            earlier, today = self._marked.get(key), (decided[key], ownerships[key])
            if not earlier or (earlier.decisions, earlier.ownership) != today:
                self._marked[key] = self._mark(case, *today)
        marked = dict(self._marked)
        at_risk = [key for key, marks in marked.items() if self._may_lose_a_typed_grade(key, marks)]
        for members in self._canvas_groups:
            is_unknown = any(self._cases[key].origin.relation == "unknown group" for key in members)
            reached = [*members, *(at_risk if is_unknown else ())]
            marked |= self._as_a_canvas_group({key: marked[key] for key in reached})
        return GradedClass(
            marked, self._assessed.resemblances, [*self._assessed.warnings, *self._remarks(marked)]
        )

    def _ownerships(
        self, named: Mapping[str, str], decided: Mapping[str, Sequence[StaffDecision]]
    ) -> dict[str, Ownership]:
        wanted, given_to = {}, defaultdict(list)
        for key, name in named.items():
            case = self._cases[key]
            owner = self._cases.get(name or partner_named_in(case.questions))
            if owner and owner.has_own_work and not case.has_own_work:
                wanted[key] = owner.student.key
                given_to[owner.student.key].append(key)

        def is_settled(key: str) -> bool:
            return key in given_to or ask.UNMATCHED_WORK in current_answers(decided[key])

        def inherited(key: str) -> tuple[StaffDecision, ...]:
            owner = self._cases[key].work_of
            if not owner or self._cases[owner].origin.relation != "stranger":
                return ()
            rulings = (decision for decision in decided[owner] if not decision.question)
            return tuple(ruling for ruling in rulings if not ruling.doubt)

        strangers = (key for key, case in self._cases.items() if case.origin.relation == "stranger")
        are_settled = all(map(is_settled, strangers))
        return {
            key: Ownership(
                are_settled, wanted.get(key, ""), tuple(given_to.get(key, ())), inherited(key)
            )
            for key in self._cases
        }

    def _mark(self, case: Case, decisions: list[StaffDecision], ownership: Ownership) -> Marked:
        settling = Settling(case, decisions, ownership, self._rubric)
        grade = settling.grade(self._row(case), was_searched=self._assessed.repairs)
        is_several = any(map(_may_be_a_class, case.assessments.values()))
        flags = (*case.notes, _SEVERAL) if is_several else case.notes
        basis = self._bases[case.student.key]
        return Marked(replace(grade, flags=flags), basis, decisions, ownership)

    def _may_lose_a_typed_grade(self, key: str, marked: Marked) -> bool:
        """Whoever has no work may be in a Canvas group whose members are unknown."""
        case, row = self._cases[key], self._row(self._cases[key])
        has_typed = bool(row and row.cell and not row.closed and not case.is_cell_ours)
        return has_typed and not case.fingerprint and marked.grade.score is None

    def _as_a_canvas_group(self, members: Mapping[str, Marked]) -> dict[str, Marked]:
        """Canvas gives one member's grade to all, so only a score that they share is safe."""
        rows = {key: row for key in members if (row := self._row(self._cases[key]))}
        scores = {
            key: None if row.closed else members[key].grade.score for key, row in rows.items()
        }
        if len(set(scores.values())) < 2:
            return {}
        listing = some(
            [f"{key} has {as_cell(score) or 'nothing to upload'}" for key, score in scores.items()]
        )
        question = Question(ask.CANVAS_GROUP, f"Those who may be its members differ: {listing}.")
        return {
            key: member._replace(grade=with_question(member.grade, question, member.decisions))
            for key, member in members.items()
            if scores.get(key) is not None
        }

    def _remarks(self, marked: Mapping[str, Marked]) -> Iterator[str]:
        for members in teams(self._cases).values():
            keys = [key for key in members if marked[key].grade.score is not None]
            if len({marked[key].grade.score for key in keys}) > 1:
                yield f"{some(keys)}: Partners, but with different scores."
        if keys := [key for key, marks in marked.items() if _SEVERAL in marks.grade.flags]:
            yield f"{some(keys)}: {_SEVERAL}"
