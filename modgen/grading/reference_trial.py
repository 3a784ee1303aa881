"""The trial against a reference model: each optimal answer has to be one of the reference's."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from modgen.grading.instances import Condition, ReferenceInstance
from modgen.grading.running import Run, Values
from modgen.grading.thresholds import NOTICEABLE
from modgen.grading.trial import Fault, Trial
from modgen.programs.branching import may_branch_for_ever
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.names import family_of
from modgen.programs.optimal_set import InconclusiveError, Maximizer
from modgen.programs.program import Number, Row

_MOST_LINES_SHOWN, _WIDEST_LINE_SHOWN = 80, 120


class ReferenceTrial(Trial):
    instance: ReferenceInstance

    def __init__(self, run: Run, instance: ReferenceInstance) -> None:
        self._suspects = tuple(dict.fromkeys(map(family_of, run.columns.values())))
        super().__init__(self._with_whole_answer(run), instance, tries_feasible_first=False)

    def _with_whole_answer(self, run: Run) -> Run:
        """Add to a run's columns the members of the answer's variables that the instance omits.

        One example is the probability of a strategy that the answer has to leave out.
        """
        further = [name for name in run.program.places if family_of(name) in self._suspects]
        columns = {name: name for name in further if name not in run.columns.values()}
        return replace(run, columns={**columns, **run.columns})

    def suspected_fault(self) -> Fault | None:
        """Return the fault that a quick look finds, which is good enough to screen a repair."""
        if may_branch_for_ever(self.program):
            raise InconclusiveError("an integer variable has no bound")
        return self.fault

    @cached_property
    def fault(self) -> Fault | None:
        return self.wrong_optimum(thorough=self.instance.is_small)

    @property
    def right_point(self) -> Values:
        answer = self.instance.answer_at(self.instance.best.values)
        return {self.run.columns[name]: value for name, value in answer.items()}

    def _box(self, optimum: Sequence[Number] | None) -> Iterator[Row]:
        assert optimum is not None
        for column in self.watched.values():
            reach = 2 + 2 * abs(Fraction(optimum[column]))
            yield Row("box", {column: 1}, -reach, reach)

    def _no_solution(self) -> Fault:
        if GlpkProblem(self.program).solve(presolve=False, steps=step_budget(self.program)).values:
            raise InconclusiveError("whether it has a solution depends on rounding")
        return Fault("infeasible", "no-optimum", self.right_point)

    def _answer_at(self, values: Sequence[Number]) -> Values:
        return {name: Fraction(values[column]) for name, column in self.watched.items()}

    def _examine(self, maximize: Maximizer) -> Fault | None:
        # Most sets are one point, at which the conditions need checking only once.
        checked: list[Sequence[Number]] = []
        for values in self._worst_points(maximize):
            if values not in checked and (fault := self._first_broken(values)):
                return fault
            checked.append(values)
        return None

    def _worst_points(self, maximize: Maximizer) -> Iterator[Sequence[Number]]:
        """Yield, for each condition, the point that comes nearest to breaking it, or just one
        feasible point if the instance is large.
        """
        if not self.instance.is_small:
            yield maximize({}) or ()
            return
        for condition in self.instance.all_conditions:
            terms = {self.watched[n]: a for n, a in condition.terms.items() if n in self.watched}
            for sign in (-1, 1) if condition.is_equation else (-1,):
                if values := maximize({column: sign * a for column, a in terms.items()}):
                    yield values

    def _first_broken(self, values: Sequence[Number]) -> Fault | None:
        """Return the fault for the most broken condition of the first kind that is broken
        at all.
        """
        answer, instance = self._answer_at(values), self.instance
        conditions: Iterable[Condition] = (
            instance.all_conditions
            if instance.is_small
            else instance.conditions(instance.best.objective, answer)
        )
        broken = [condition for condition in conditions if condition.miss(answer) > NOTICEABLE]
        if not broken:
            return None
        alike = (condition for condition in broken if condition.code == broken[0].code)
        worst = max(alike, key=lambda condition: condition.miss(answer))
        point, reason = self.point_at(values), worst.told(answer)
        return Fault("wrong", worst.code, point, reason, worst.miss(answer), self._suspects)

    def _is_cured(self, bounds: dict[int, tuple[Number | None, Number | None]]) -> bool:
        changed = replace(self.run, program=self.program.bounded(bounds))
        return ReferenceTrial(changed, self.instance).fault is None

    def cause(self, fault: Fault) -> str:
        """A variable's type or bounds, if the fault goes with them; or else the symptom."""
        columns = self.program.columns
        shares = [self.watched[name] for name in self.instance.probabilities]
        if any(columns[j].integer for j in shares):
            return "integer-probabilities"
        if fault.kind == "unbounded" and self._is_cured(dict.fromkeys(shares, (0, None))):
            return "negative-probability"
        for family in dict.fromkeys(family_of(column.name) for column in columns):
            members = [j for j, column in enumerate(columns) if family_of(column.name) == family]
            bounds = {(columns[j].lower, columns[j].upper) for j in members}
            is_fixed_kind = any(columns[j].integer or j in shares for j in members)
            if is_fixed_kind or bounds == {(None, None)}:
                continue
            if self._is_cured(dict.fromkeys(members, (None, None))):
                return "nonnegative-utility" if bounds == {(0, None)} else "needless-bound"
        return fault.code

    def shown_instance(self) -> str:
        picture = () if self.run.is_code else self.instance.picture
        lines = picture or self.run.shown_data
        if len(lines) > _MOST_LINES_SHOWN or max(map(len, lines), default=0) > _WIDEST_LINE_SHOWN:
            return ""
        return "".join(f"\n    {line}" for line in lines)
