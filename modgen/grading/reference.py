"""One set of data for a starter file, and what makes an answer to it right."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from modgen.core.numbers import show_briefly
from modgen.programs.branching import solve_mip
from modgen.programs.program import Program
from modgen.programs.simplex import ExactSolution

Values = Mapping[str, Fraction]
"""By the names of columns. One that is left out is 0."""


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

    def told(self, point: Values, write: Callable[[Fraction], str] = show_briefly) -> str:
        return write(self.level(point)).join(self.words)


@dataclass(frozen=True)
class Instance:
    write_data: Callable[[], str]
    program: Program
    """What the reference model states, in exact numbers."""
    probabilities: Sequence[str]
    """The answer's columns, apart from `amounts`."""
    conditions: Callable[[Fraction, Values | None], Iterable[Condition]]
    """All that define the right answers, given the optimum. Given a point as well, it may leave
    out those that the point cannot be first to break."""
    amounts: Sequence[str] = ()
    """The answer's columns that are in the units of the payoffs."""

    @cached_property
    def data(self) -> str:
        """A data section in the starter's names."""
        return self.write_data()

    @property
    def answer(self) -> list[str]:
        return [*self.probabilities, *self.amounts]

    @cached_property
    def best(self) -> ExactSolution:
        """Use it only in a worker, as GLPK requires."""
        return solve_mip(self.program)

    def answer_at(self, values: Sequence[Fraction]) -> dict[str, Fraction]:
        places = self.program.places
        return {name: values[places[name]] for name in self.answer}


def not_negative(names: Iterable[str]) -> Iterator[Condition]:
    for name in names:
        words = (f"The probability {name} is ", ", which is negative.")
        yield Condition("negative-probability", {name: 1}, 0, words)


def distribution(names: Sequence[str]) -> Iterator[Condition]:
    words = ("The probabilities add up to ", ", and not to 1.")
    yield Condition("no-sum-to-one", dict.fromkeys(names, 1), 1, words, is_equation=True)
    yield from not_negative(names)
