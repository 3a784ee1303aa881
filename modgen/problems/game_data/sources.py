"""A game as a source of data for a starter file: as payoff tables, or as a tree."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, Misreading
from modgen.grading.findings import Exhibit, Verdict
from modgen.grading.problem import DataFit
from modgen.grading.submission import StarterSubmission
from modgen.problems.game_data.draws import Draw, Numbering
from modgen.problems.game_data.given import GivenGame
from modgen.programs.data import Data
from modgen.programs.names import Key


class WrittenGame(Protocol):
    """A game as one kind of starter file holds it."""

    @property
    def denominator(self) -> int:
        """Return the common denominator of the payoffs in the subject's data."""

    @property
    def scale(self) -> int:
        """What makes the payoffs fit in a data section."""

    @property
    def legend(self) -> str:
        """How to read the names in an answer, where they do not explain themselves."""

    @property
    def how_to_write(self) -> str:
        """Tell students how to type the payoffs exactly."""

    @property
    def payoff_count(self) -> int:
        """Count the payoffs that a student has to type."""

    @property
    def target_name(self) -> str:
        """Name the strategy that the problem asks about, if there is one."""

    @property
    def as_table(self) -> tuple[NormalForm, int] | None:
        """If the data is tables, return them with the number of players whose payoffs count."""

    def data(self) -> Data: ...

    def data_section(self) -> str:
        """The same in MathProg, with comments, as the reference files have it."""

    def blank_data(self) -> str:
        """The starter file's data section, for the student to fill in."""


Subject = TypeVar("Subject", bound=WrittenGame)


@dataclass(frozen=True)
class LabelMapping(Generic[Subject]):
    """What the subscripts in a student's answer mean in a game."""

    subject: Subject
    subscripts: Callable[[Key], Key | None]
    """From the student's, in canonical form, to the subject's; None for ones that it lacks."""
    scale: float = 1
    """Of the student's payoffs."""
    is_sure: bool = True


class Comparison(NamedTuple, Generic[Subject]):
    """A student's data beside the true game."""

    verdict: Verdict
    fit: DataFit
    mapping: LabelMapping[Subject]


class DataSource(Protocol[Subject]):
    """Each `target` is the name of one of player 1's strategies, or empty."""

    @property
    def oddities(self) -> Sequence[str]:
        """Valid data that chance seldom gives, such as a player with one strategy."""

    def sets_of_size(self, shape: tuple[int, int], numbering: Numbering) -> Data:
        """The plain sets, as valid data would have them if the players had this many choices."""

    def drawn(self, draw: Draw, numbering: Numbering) -> Subject: ...

    def of_game(self, game: Game, target: str) -> Subject:
        """Make the subject for a game, or raise InputError if the game does not suit."""

    def misread(self, game: Game, target: str) -> Iterator[tuple[Misreading, Subject]]: ...

    def as_written(self, subject: Subject) -> Subject:
        """Return the subject, scaled if its data would otherwise need fractions."""

    def exhibit(self, subject: Subject) -> Exhibit: ...

    def refusal(self, data: Data) -> Verdict | None:
        """Why a student's data describes no game at all, if it does not."""

    def compare(
        self, data: Data, given: GivenGame, submission: StarterSubmission
    ) -> Comparison[Subject]: ...

    def by_true_names(self, given: GivenGame) -> LabelMapping[Subject]:
        """Map labels to the true game by its own names, for an answer whose data is unknown."""

    def own_mapping(self, data: Data, given: GivenGame | None) -> LabelMapping[Subject] | None:
        """Map labels to the game in the student's data, or return None if the data is no game."""
