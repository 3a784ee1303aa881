"""An instance of a problem that has a reference model, and what makes an answer to it right."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from modgen.core.numbers import show_to_compare
from modgen.core.printed import Printed
from modgen.grading.running import Values
from modgen.grading.thresholds import NOTICEABLE, SOLVER_NOISE
from modgen.programs.branching import solve_mip
from modgen.programs.data import Data
from modgen.programs.optima import ExactOptima, RoughOptima, slanted
from modgen.programs.optimal_set import at_optimum
from modgen.programs.program import Program, Row
from modgen.programs.simplex import ExactSolution


class Condition(NamedTuple):
    """A linear inequality or equation that every right answer satisfies."""

    code: str
    """The name of the mistake, if it does not hold."""
    terms: Mapping[str, Fraction | int]
    lower: Fraction | int
    words: tuple[str, str]
    """A sentence about a point that breaks it, before and after the sum of the terms."""
    unit: Fraction = Fraction(1)
    """The size against which a miss is small or large."""
    is_equation: bool = False

    def level(self, point: Values) -> Fraction:
        return Fraction(sum(a * point[name] for name, a in self.terms.items() if point.get(name)))

    def miss(self, point: Values) -> Fraction:
        shortfall = (self.lower - self.level(point)) / self.unit
        return abs(shortfall) if self.is_equation else shortfall

    def told(self, point: Values, write: Callable[[Fraction], str] = show_to_compare) -> str:
        return write(self.level(point)).join(self.words)


@dataclass(frozen=True)
class ReferenceInstance:
    make_data: Callable[[], Data]
    reference: Program
    """The program that the reference model makes of the data."""
    probabilities: Sequence[str] = ()
    amounts: Sequence[str] = ()
    """Together, these two are the answer's columns."""
    make_conditions: Callable[[Fraction, Values | None], Iterable[Condition]] | None = None
    """Gives all the conditions that define the right answers, from the optimum. Given a point as
    well, it may leave out those that the point cannot be the first to break."""
    name: str = "other data"
    picture: Sequence[str] = ()
    """Lines that show it better than its data does."""
    is_optional: bool = False
    """Whether it is so simple that a model may declare that it does not take it."""
    is_small: bool = True
    """Whether all of a model's optimal points can be searched."""
    needs_value: bool = False
    """Whether a model's objective has to have the reference's optimal value."""
    rules: Mapping[str, str] | None = None
    """What to call each of the reference's constraints. None if its program only stands in for the
    reference, and so cannot tell what is wrong with an answer."""
    most_nodes: float = math.inf
    """The exact solution is given up after this many branches."""

    @cached_property
    def data(self) -> Data:
        return self.make_data()

    @property
    def answer(self) -> list[str]:
        return [*self.probabilities, *self.amounts]

    @cached_property
    def best(self) -> ExactSolution:
        """Solve the reference program exactly, which GLPK allows only in a worker."""
        return solve_mip(self.reference, most_nodes=self.most_nodes)

    @cached_property
    def answer_columns(self) -> list[int]:
        places = self.reference.places
        return [places[name] for name in self.answer]

    @cached_property
    def rough_optima(self) -> RoughOptima:
        return RoughOptima(self.reference, self.answer_columns)

    @cached_property
    def exact_optima(self) -> ExactOptima:
        return ExactOptima(self.reference, self.answer_columns, self.best)

    @cached_property
    def has_one_answer(self) -> bool:
        """Tell in floating point, since no verdict rests on it."""
        if self.best.status != "optimal":
            return False
        optima = self.rough_optima
        first, second = map(optima.furthest, slanted(self.answer_columns))
        return all(abs(float(first[j] - second[j])) < NOTICEABLE for j in self.answer_columns)

    def prepare(self) -> None:
        """Fill the caches that every student's trial reads."""
        _ = self.data, self.best
        if self.is_small and self.make_conditions:
            _ = self.all_conditions

    def answer_at(self, values: Sequence[Fraction]) -> dict[str, Fraction]:
        places = self.reference.places
        return {name: values[places[name]] for name in self.answer}

    def conditions(self, optimum: Fraction, near: Values | None = None) -> list[Condition]:
        return list(self.make_conditions(optimum, near)) if self.make_conditions else []

    @cached_property
    def all_conditions(self) -> list[Condition]:
        return self.conditions(self.best.objective)

    def has_optimum_like(self, shown: Mapping[str, Printed]) -> bool:
        """Whether some optimal point of the reference has these values, within their digits."""
        face, places = at_optimum(self.reference, self.best.objective), self.reference.places
        for name in shown.keys() & places.keys():
            value, tolerance = shown[name]
            reach = Fraction(tolerance + SOLVER_NOISE * max(1, abs(value)))
            window = Fraction(value) - reach, Fraction(value) + reach
            face.rows.append(Row("", {places[name]: 1}, *window))
        return solve_mip(replace(face, objective={})).status == "optimal"
