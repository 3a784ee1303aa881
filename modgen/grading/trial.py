"""Try a program on one instance: has it an optimum, and is the answer right at every one?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from modgen.grading.policy import DELIBERATE_TOLERANCE, NOTICEABLE
from modgen.grading.reference import Condition, Instance, Values
from modgen.programs.branching import solve_mip
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.optimal_set import InconclusiveError, Maximizer, at_optimum, search_points
from modgen.programs.program import Number, Program, Row


@dataclass(frozen=True)
class Fault:
    code: str
    point: Values | None = None
    """The answer at an optimal point; None if there is no optimum."""
    broken: Condition | None = None

    @property
    def miss(self) -> Fraction | None:
        return self.broken.miss(self.point) if self.broken and self.point is not None else None

    @property
    def is_slight(self) -> bool:
        return 0 < (self.miss or 0) < DELIBERATE_TOLERANCE


def _first_broken(conditions: Iterable[Condition], point: Values) -> Fault | None:
    """Of the first kind that is broken at all, the condition that is broken most."""
    broken = [one for one in conditions if one.miss(point) > NOTICEABLE]
    if not broken:
        return None
    alike = (one for one in broken if one.code == broken[0].code)
    return Fault(broken[0].code, point, max(alike, key=lambda one: one.miss(point)))


def find_fault(program: Program, instance: Instance, *, search: bool = True) -> Fault | None:
    """The program must have the answer's columns. Unless `search`, one optimal point is tried."""
    found = solve_mip(program)
    if found.status == "unbounded":
        return Fault("unbounded")
    if found.status == "infeasible":
        if GlpkProblem(program).solve(presolve=False, steps=step_budget(program)).values:
            raise InconclusiveError("whether it has a solution depends on rounding")
        return Fault("no-optimum")
    optimum, places = instance.best.objective, program.places
    named = dict(zip(places, found.values, strict=True))
    conditions = list(instance.conditions(optimum, None if search else named))
    watched = {name: places[name] for one in conditions for name in one.terms if name in places}
    watched |= {name: places[name] for name in instance.answer}

    def answer_at(values: Sequence[Number]) -> Values:
        return {name: Fraction(values[column]) for name, column in watched.items()}

    def examine(maximize: Maximizer) -> Fault | None:
        for condition in conditions:
            terms = {watched[name]: a for name, a in condition.terms.items() if name in watched}
            for sign in (-1, 1) if condition.is_equation else (-1,):
                values = maximize({column: sign * a for column, a in terms.items()})
                if values and condition.miss(answer_at(values)) > NOTICEABLE:
                    return _first_broken(conditions, answer_at(values))
        return None

    fault = _first_broken(conditions, answer_at(found.values))
    if fault or not search:
        return fault
    # A box around the point that is known to be right, so that every LP has an optimum.
    face = at_optimum(program, found.objective)
    for column in watched.values():
        reach = 2 + 2 * abs(found.values[column])
        face.rows.append(Row("box", {column: 1}, -reach, reach))
    return search_points(face, list(watched.values()), examine)
