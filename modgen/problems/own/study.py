"""All that follows from a reference model and its data. Use it only in a worker."""

import contextlib
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property

from modgen.grading.instances import ReferenceInstance
from modgen.mathprog.references.model import ENLARGEMENT, ReferenceModel, RefusedDataError
from modgen.problems.own.brief import Brief
from modgen.problems.own.origins import LabelOrigins
from modgen.problems.own.patterns.finding import patterns_in
from modgen.problems.own.patterns.pattern import Pattern
from modgen.programs.data import Data
from modgen.programs.names import family_of
from modgen.programs.optima import MOST_NODES, RoughOptima, UnfinishedError
from modgen.programs.program import Program

MOST_COLUMNS, MOST_ROWS = 200, 1_500
"""A larger program is solved once, and its other optimal points are not searched."""
NODES_FOR_A_DRAW, _STEPS_FOR_A_NODE = 200, 3
_CALLED_A_BIG_M = re.compile(r"(big_?)?m|big|large|huge|inf\w*", re.IGNORECASE)


class UnfitDataError(Exception):
    """Some drawn data will not do as a test. The message completes "Most draws"."""


def _optimum(program: Program, steps: int | None = None) -> float | str:
    """Return the optimal value in floating point, or else the status."""
    try:
        found = RoughOptima(program, (), steps)
    except UnfinishedError:
        return "unknown"
    return float(found.objective) if found.status == "optimal" else found.status


def _agree(first: float | str, second: float | str) -> bool:
    if isinstance(first, str) or isinstance(second, str):
        return first == second
    return math.isclose(first, second, rel_tol=1e-7, abs_tol=1e-7)


def have_one_optimum(first: ReferenceInstance, second: ReferenceInstance) -> bool:
    return _agree(_optimum(first.reference), _optimum(second.reference))


class Study:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.model = brief, ReferenceModel(brief.model, brief.data)
        self._assigned: dict[str, ReferenceInstance] = {}

    @cached_property
    def origins(self) -> LabelOrigins:
        return LabelOrigins(self.model)

    @cached_property
    def declarations(self) -> str:
        return self.model.declarations(self.brief.answer)

    @property
    def numbers(self) -> list[str]:
        """Return the names in the data that do more than list labels or count them."""
        origins = self.origins
        return [name for name in self.model.inputs if name not in (*origins.bases, *origins.sizes)]

    @property
    def has_conditions(self) -> bool:
        """Tell whether the reference says anything about which data is valid."""
        roles = (self.model.roles[name] for name in self.model.inputs)
        return any(role.conditions or role.is_checked for role in roles)

    @property
    def seed(self) -> str:
        """Students do not have the reference, so they cannot make the same draws."""
        return f"{self.model.plain_words} {self.model.data}"

    def instance(self, data: Data, most_nodes: int = MOST_NODES) -> ReferenceInstance:
        """Raise `RefusedDataError` if the reference does not take the data."""
        program = self.model.program(data)
        return ReferenceInstance(
            lambda: data,
            program,
            amounts=[c.name for c in program.columns if family_of(c.name) in self.brief.answer],
            is_small=len(program.columns) <= MOST_COLUMNS and len(program.rows) <= MOST_ROWS,
            needs_value=self.brief.needs_value,
            rules=self.model.rules,
            most_nodes=most_nodes,
        )

    def assigned(self, data_text: str = "") -> ReferenceInstance:
        """Return the instance of a student's variant, or else the assignment's own."""
        if data_text not in self._assigned:
            data = self.model.read(data_text) if data_text else self.model.data
            self._assigned[data_text] = replace(self.instance(data), name="the assignment's data")
        return self._assigned[data_text]

    def _is_a_big_m(self, enlarged: Program) -> bool:
        """A big M is the factor of an integer variable, and a larger one changes no optimum."""
        program = self.origins.program
        if program.columns != enlarged.columns or len(program.rows) != len(enlarged.rows):
            return False
        integers, rows = set(program.integers), zip(program.rows, enlarged.rows, strict=True)
        changed = {j for a, b in rows for j in a.terms if a.terms[j] != b.terms.get(j)}
        if not changed or not changed <= integers or program.objective != enlarged.objective:
            return False
        return _agree(self._own_optimum, _optimum(enlarged))

    @cached_property
    def _own_optimum(self) -> float | str:
        return _optimum(self.origins.program)

    def _scaled(self, data: Data, names: list[str], factor: float) -> Data:
        for name in names:
            data = data.with_cells(name, {(): data.numbers(name)[()] * factor})
        return data

    @cached_property
    def big_ms(self) -> list[str]:
        """Return the numbers in the data that only have to be large enough."""
        given, found = self.model.data, []
        for name in given.params:
            if () not in given.numbers(name) or self.model.roles[name].is_count:
                continue
            with contextlib.suppress(RefusedDataError):
                larger = self.model.program(self._scaled(given, [name], ENLARGEMENT))
                # A real capacity may happen not to bind, but seldom with so much to spare.
                smaller = self.model.program(self._scaled(given, [name], 1 / 2))
                if self._is_a_big_m(larger) and (
                    _CALLED_A_BIG_M.fullmatch(name) or self._is_a_big_m(smaller)
                ):
                    found.append(name)
        return found

    @cached_property
    def _with_larger_ms(self) -> ReferenceModel | None:
        """Return the reference with each big M in its text enlarged, if it has any."""
        found = []
        for constant in self.model.constants:
            with contextlib.suppress(RefusedDataError):
                if self._is_a_big_m(self.model.with_enlarged([constant]).program(self.model.data)):
                    found.append(constant)
        return self.model.with_enlarged(found) if found or self.big_ms else None

    @cached_property
    def patterns(self) -> list[Pattern]:
        return patterns_in(self.origins, self.big_ms)

    def fit_for_a_test(self, data: Data, most_nodes: int = NODES_FOR_A_DRAW) -> ReferenceInstance:
        """Raise `UnfitDataError` unless the reference surely means what it says on this data."""
        try:
            instance = self.instance(data, most_nodes)
            if not instance.is_small and most_nodes == NODES_FOR_A_DRAW:
                raise UnfitDataError("give a program that is too large to search")
            if not instance.answer:
                raise UnfitDataError("leave no answer to test")
            optimum = _optimum(instance.reference, _STEPS_FOR_A_NODE * most_nodes)
            if optimum in ("unbounded", "unknown"):
                raise UnfitDataError("give a program that is unbounded or too hard")
            if larger := self._with_larger_ms:
                roomy = larger.program(self._scaled(data, self.big_ms, ENLARGEMENT))
                if not _agree(optimum, _optimum(roomy)):
                    raise UnfitDataError("need a larger big M than the reference has")
        except RefusedDataError as error:
            raise UnfitDataError(f"are refused by the reference ({error.reason})") from None
        return instance

    def is_within_range(self, data: Data) -> bool:
        """Tell whether no set, number or total is larger than in the assignment's data."""

        def sizes(side: Data) -> Iterator[float]:
            yield from (len(side.sets[name][()]) for name in self.origins.bases)
            for name in self.model.data.params:
                numbers = [abs(number) for number in side.numbers(name).values()]
                yield from (max(numbers, default=0), sum(numbers))

        return all(
            size <= given for size, given in zip(sizes(data), sizes(self.model.data), strict=True)
        )


@cache
def study_of(brief: Brief) -> Study:
    return Study(brief)
