"""What a starter file's data describes: payoff tables, or a tree."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, NamedTuple, Protocol, TypeVar

from modgen.games.tree import Game, Misreading
from modgen.grading.findings import Exhibit, Verdict
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.mathprog.data import Data
from modgen.programs.names import Key


class Writable(Protocol):
    """A game as one kind of starter file holds it."""

    @property
    def denominator(self) -> int:
        """Of the payoffs in its data."""

    @property
    def scale(self) -> int:
        """What makes the payoffs fit in a data section."""

    @property
    def legend(self) -> str:
        """How to read the names in an answer, where they do not explain themselves."""

    def data(self) -> str: ...

    def blank_data(self) -> str:
        """The starter file's data section, for the student to fill in."""


Subject = TypeVar("Subject", bound=Writable)


class Draw(NamedTuple):
    """How to make up a hidden game."""

    seed: str
    size: int
    """From 0, the smallest. Up to 3, all the optimal points can be searched."""
    least: int
    most: int
    factor: Fraction = Fraction(1)
    """A payoff is this times a whole number from `least` to `most`."""
    is_lopsided: bool = False
    """Whether to make the optimum as far from 0 as the payoffs are."""
    oddity: str = ""
    """One of the `oddities` of the problem's `Inputs`."""

    @property
    def reach(self) -> Fraction:
        """No payoff is further from 0."""
        return self.factor * max(abs(self.least), abs(self.most))

    def payoff(self, dice: random.Random) -> Fraction:
        return self.factor * dice.randint(self.least, self.most)


@dataclass(frozen=True)
class Tie(Generic[Subject]):
    """What the subscripts in a student's answer mean in a game."""

    subject: Subject
    subscripts: Callable[[Key], Key | None]
    """From the student's, in canonical form, to the subject's; None for ones that it lacks."""
    scale: float = 1
    """Of the student's payoffs."""
    is_sure: bool = True


class Inputs(Protocol[Subject]):
    """Each `target` is the name of one of player 1's strategies, or empty."""

    @property
    def sets(self) -> Sequence[str]:
        """The starter's sets that have no subscripts or pairs."""

    @property
    def oddities(self) -> Sequence[str]:
        """Valid data that chance seldom gives, such as a player with one strategy."""

    def sets_of_size(self, shape: tuple[int, int], own: Data) -> Data:
        """`sets` as valid data would have them if the players had this many choices."""

    def of_game(self, game: Game, target: str) -> Subject:
        """Raises InputError if the game does not suit."""

    def misread(self, game: Game, target: str) -> Iterator[tuple[Misreading, Subject]]: ...

    def as_written(self, subject: Subject) -> Subject:
        """Scaled, if its data would otherwise need fractions."""

    def exhibit(self, subject: Subject) -> Exhibit: ...

    def drawn(self, draw: Draw, own: Data) -> Subject:
        """With labels of the kind that the student's own data has."""

    def read(self, compiled: Compiled) -> object:
        """A student's data, or a `Verdict` if it cannot be read."""

    def bind(self, game: Game, target: str, compiled: Compiled) -> Binding: ...

    def judge(self, binding: Binding, target: str) -> Verdict: ...

    def tie(self, game: Game, target: str, binding: Binding | None) -> Tie[Subject]:
        """To the true game."""

    def own_tie(self, binding: Binding) -> Tie[Subject] | None:
        """To the game in the student's data, if that is one, and is an attempt at the true one."""
