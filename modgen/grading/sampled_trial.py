"""The trial against a reference model whose right answers have no known inequalities.

It pushes the answer in several directions within the model's optimal points, and asks the reference
about each answer that it finds. Floating point looks for a suspect, and fractions prove it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from modgen.core.numbers import show_to_compare, simplest
from modgen.grading.reference_trial import ReferenceTrial
from modgen.grading.running import Run, Values
from modgen.grading.thresholds import DELIBERATE_TOLERANCE, NOTICEABLE
from modgen.grading.trial import Fault
from modgen.grading.wrong_answers import why_wrong
from modgen.programs.optima import (
    ExactOptima,
    Optima,
    RoughOptima,
    UnfinishedError,
    Windows,
    slanted,
)
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Column, Number

Answer = Sequence[Number]
"""The values of the answer's columns, in the instance's order."""


def _around(columns: Sequence[int], answer: Answer, share: Number) -> Windows:
    reaches = (share * max(1, value, -value) for value in answer)
    triples = zip(columns, answer, reaches, strict=True)
    return {column: (value - reach, value + reach) for column, value, reach in triples}


def _are_close(first: Answer, second: Answer) -> bool:
    pairs = zip(first, second, strict=True)
    return all(math.isclose(a, b, rel_tol=NOTICEABLE, abs_tol=NOTICEABLE) for a, b in pairs)


def _resting(column: Column) -> Column:
    value = max(column.lower or 0, 0) or min(column.upper or 0, 0)
    return Column(column.name, value, value)


class SampledTrial(ReferenceTrial):
    def _with_whole_answer(self, run: Run) -> Run:
        """A member of the answer that the model never uses is 0, as a solver would print it."""
        program, answer = run.program, set(run.columns.values())
        used = {*program.objective, *(j for row in program.rows for j in row.terms)}
        columns = [
            _resting(column) if column.name in answer and j not in used else column
            for j, column in enumerate(program.columns)
        ]
        columns += [Column(name, 0, 0) for name in sorted(answer - program.places.keys())]
        return replace(run, program=replace(program, columns=columns))

    @property
    def _columns(self) -> list[int]:
        return [self.watched[name] for name in self.instance.answer]

    def suspected_fault(self) -> Fault | None:
        try:
            return self._compare(
                RoughOptima(self.program, self._columns), self.instance.rough_optima
            )
        except UnfinishedError:
            raise InconclusiveError("GLPK does not finish solving it") from None

    def wrong_optimum(self, *, thorough: bool = True) -> Fault | None:
        try:
            if self.suspected_fault() is None:
                return None
        except InconclusiveError:
            pass  # the exact search may finish where GLPK's own does not
        try:
            student = ExactOptima(self.program, self._columns)
            fault = self._compare(student, self.instance.exact_optima)
            return self._with_reason(fault) if fault and fault.code == "not-optimal" else fault
        except UnfinishedError:
            raise InconclusiveError("solving it exactly takes too long") from None

    def _compare(self, student: Optima, reference: Optima) -> Fault | None:
        if reference.status != "optimal":
            if student.status != "optimal":
                return None
            reason = f"But this data makes the problem {reference.status}, so it has no answer."
            return Fault("wrong", "answer-where-none-is", self.point_at(student.values), reason)
        if student.status == "infeasible":
            return Fault("infeasible", "no-optimum", self.right_point)
        if student.status == "unbounded":
            return Fault("unbounded", "unbounded")
        if wrong := self._wrong_answer(student, reference):
            point = {
                n: Fraction(value) for n, value in zip(self.instance.answer, wrong, strict=True)
            }
            return Fault("wrong", "not-optimal", point, suspects=self._suspects)
        return self._wrong_value(student, reference) if self.instance.needs_value else None

    def _answers(self, student: Optima) -> Iterator[Answer]:
        """Yield optimal answers of the model. Two directions show whether there is only one."""

        def answer_at(values: Sequence[Number]) -> Answer:
            return [values[column] for column in self._columns]

        yield answer_at(student.values)
        if not self.instance.is_small:
            return
        turn = len(self.instance.reference.rows)
        ends = [answer_at(student.furthest(way)) for way in slanted(self._columns, turn)]
        yield from ends
        if _are_close(*ends):
            return
        for way in slanted(self._columns, turn, is_upward=True):
            yield answer_at(student.furthest(way))
        # A model that lacks `binary` may be right at every corner, and wrong between them.
        blend = [(first + second) / 2 for first, second in zip(*ends, strict=True)]
        if student.within(_around(self._columns, blend, 0)):
            yield blend

    def _wrong_answer(self, student: Optima, reference: Optima) -> Answer | None:
        right: list[Answer] = [[reference.values[column] for column in reference.watched]]
        for answer in self._answers(student):
            if any(_are_close(answer, known) for known in right):
                continue
            if not reference.within(_around(reference.watched, answer, simplest(NOTICEABLE))):
                return answer
            right.append(answer)
        return None

    def _wrong_value(self, student: Optima, reference: Optima) -> Fault | None:
        found, wanted = simplest(student.objective), simplest(reference.objective)
        size = abs(found - wanted) / max(Fraction(1), abs(wanted))
        if size <= NOTICEABLE:
            return None
        reason = (
            f"the model's answer is right, but its objective is {show_to_compare(found)}. The task "
            f"asks for the objective's value too, which is {show_to_compare(wanted)}."
        )
        return Fault("value", "wrong-value", reason=reason, size=size)

    def _with_reason(self, fault: Fault) -> Fault:
        """Add what is wrong with an answer, and whether a tolerance could be the cause."""
        reference, answer = self.instance.exact_optima, list(fault.point.values())
        is_slight = reference.within(_around(reference.watched, answer, DELIBERATE_TOLERANCE / 2))
        code, reason = why_wrong(self.instance, fault.point)
        point: Values = {self.run.columns[name]: value for name, value in fault.point.items()}
        size = DELIBERATE_TOLERANCE / 2 if is_slight else None
        return replace(fault, code=code, point=point, reason=reason, size=size)

    def cause(self, fault: Fault) -> str:
        return fault.code
