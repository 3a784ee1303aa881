"""What makes a variant fair: the same work as everyone's, and an answer that is theirs alone."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Protocol

from modgen.games.tree import Misreading

Answer = tuple[Fraction, ...]
"""For Nash, every pure strategy's probability: player 1's, then player 2's. For another problem,
the values of the starter's variables."""

MARGIN = Fraction(1, 1000)
"""Two answers differ if some probability is this far apart, which three decimals show."""
LEAST_PROBABILITY = Fraction(1, 20)
_MAX_DECIMALS, LARGEST_MULTIPLIER = 3, 10_000
_ENOUGH = Fraction(1, 5)
"""A demand is dropped if fewer than this share of the draws can meet it."""

TOO_LONG = "have payoffs that are too long to type"


def is_mixed(shares: Iterable[Fraction]) -> bool:
    return any(LEAST_PROBABILITY <= share <= 1 - LEAST_PROBABILITY for share in shares)


class Candidate(ABC):
    """A game that may become a variant. Each fact is worked out when it is first asked for."""

    starter = ""
    """The part of the starter file that depends on the game. All students get the same."""

    @cached_property
    @abstractmethod
    def denominator(self) -> int:
        """Return the common denominator of the payoffs that a student has to write."""

    @property
    def is_short(self) -> bool:
        return bool(10**_MAX_DECIMALS % self.denominator == 0)

    @property
    def is_typable(self) -> bool:
        return self.denominator <= LARGEST_MULTIPLIER or not 10**6 % self.denominator

    @property
    @abstractmethod
    def is_unique(self) -> bool:
        """Whether it has only one right answer."""

    @property
    @abstractmethod
    def answer(self) -> Answer: ...

    @property
    @abstractmethod
    def support(self) -> tuple[bool, ...]: ...

    @abstractmethod
    def flaw(self) -> str:
        """What would make it unfair by any standard, to follow "The draws that failed"."""

    @cached_property
    @abstractmethod
    def traps(self) -> set[Misreading]:
        """The misreadings that change its payoffs."""

    @abstractmethod
    def unnoticed(self, excused: Collection[Misreading] = ()) -> Iterator[Misreading]:
        """The misreadings with which a student would get a right answer all the same."""


class Answers(Protocol):
    """The answers of the variants dealt so far, kept to tell quickly if a new one is too close."""

    def add(self, candidate: Any) -> None: ...

    def has_near(self, candidate: Any) -> bool: ...


@dataclass(frozen=True)
class Standard:
    """What every variant in a class must have. The defaults are the strictest."""

    short: bool = True
    unique: bool = True
    traps: frozenset[Misreading] = frozenset()
    """Misreadings that must change the table, as they do in the assignment's own game."""
    excused: frozenset[Misreading] = frozenset()
    """Those that need not change the answer."""

    @classmethod
    def that_suits(cls, sample: Sequence[Candidate], original: Candidate) -> "Standard":
        """Return the strictest standard that enough of the sample can meet."""
        pool = list(sample)

        def is_kept(passing: list[Candidate]) -> bool:
            if len(passing) < _ENOUGH * len(pool):
                return False
            pool[:] = passing
            return True

        unique = is_kept([candidate for candidate in pool if candidate.is_unique])
        short = is_kept([candidate for candidate in pool if candidate.is_short])
        traps = sorted(original.traps, key=repr)
        traps = [
            trap
            for trap in traps
            if is_kept([candidate for candidate in pool if trap in candidate.traps])
        ]
        unnoticed = {candidate: set(candidate.unnoticed()) for candidate in pool}
        excused = [
            misreading
            for misreading in sorted(set().union(*unnoticed.values()), key=repr)
            if not is_kept(
                [candidate for candidate in pool if misreading not in unnoticed[candidate]]
            )
        ]
        return cls(short, unique, frozenset(traps), frozenset(excused))

    def quick_flaw(self, candidate: Candidate) -> str:
        if self.short and not candidate.is_short:
            return f"have payoffs of more than {_MAX_DECIMALS} decimals"
        if self.unique and not candidate.is_unique:
            return "have several answers"
        return ""

    def misreading_flaw(self, candidate: Candidate) -> str:
        if any(candidate.unnoticed(self.excused)) or any(
            m not in candidate.traps for m in self.traps
        ):
            return "let a usual misreading of the rules go unnoticed"
        return ""
