"""The seam for a model of a two-player game that was written without a starter file."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from modgen.games.matching.comparison import Match, Tables
from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game
from modgen.grading.running import Run, Runner
from modgen.grading.submission import Contract, Submission
from modgen.programs.program import Program

SETS, TABLES, MIXES = ("S1", "S2"), ("A", "B"), ("x", "y")
"""An instance's own names, for each side. A language turns them into the student's."""

Solves = Callable[[Program, Tables], bool]
"""Whether a program's optimal points are the right answers for these tables."""

_HOW = {
    "nudging": "Found by nudging the data and watching the constraints.",
    "coefficients": "Read from the coefficients of the constraints.",
    "typing": "Taken from the tables as they are typed.",
    "starter": "Read by the names in the starter file.",
}


@dataclass(frozen=True)
class FromScratch(Contract):
    """Students choose all their names, so the language has to find the payoffs and the mixes."""

    game: Game | None
    """None in a student's own check, which takes the game in their data for the true one."""
    solves: Solves


@dataclass(frozen=True)
class FoundTables:
    """The payoffs in a student's model, and how they were found."""

    game: Game
    match: Match | None = None
    source: Literal["nudging", "coefficients", "typing", "starter"] = "nudging"
    are_located: bool = False
    """Whether it is known where in its data the model takes its payoffs from."""
    reach_constraints: bool = True
    """False if other payoffs, which could not be read, may be the ones in use."""
    misused: Tables | None = None
    """The game's own tables, if they are in the data but are not known to be in use."""
    are_absent: bool = False
    """Whether it is certain that the model holds no payoffs at all."""

    @property
    def are_the_games(self) -> bool:
        return bool(self.match and self.match.kind == "same" and self.reach_constraints)

    @property
    def intended(self) -> Tables | None:
        """The tables that the model should use. A transposed one may be the data's own fault."""
        if self.match and (self.match.kind == "transposed" or not self.misused):
            return self.match.tables
        return self.misused

    @property
    def are_as_intended(self) -> bool:
        return self.match is None or self.intended is self.match.tables

    def describe(self) -> str:
        if self.match is None:
            return ""
        tables, player = self.match.tables, self.match.alignment.player
        rows, columns = tables.columns or tables.labels
        paid = PLAYERS[: len(tables.payoffs)]
        first, *second = (tables.places[player(p), 0, len(columns) - 1] for p in paid)
        whose = f"{first} is player 1's payoff,"
        if second:
            whose += f" and {second[0]} player 2's,"
        played = [(rows[0], columns[-1])[player(p)] for p in PLAYERS]
        return (
            f"{whose} when player 1 plays {played[0]} and player 2 plays {played[1]}. "
            f"{_HOW[self.source]}"
        )


class GameRunner(Runner, Protocol):
    """A run may have more strategies than its game. Those added repeat the last of their side."""

    @property
    def only_shape(self) -> tuple[int, int] | None:
        """The one size of game that the model can be given, if it cannot be given others."""

    @property
    def support_to_try(self) -> int:
        """A number of strategies in use that is past any cap in the model."""


class OwnGame(NamedTuple):
    """The game in a student's data, as their model uses it."""

    tables: Tables
    run: Run
    runner: GameRunner
    """For other payoffs in the same places."""


class ScratchSubmission(Submission):
    needs_own_data = True
    tables: FoundTables

    @property
    @abstractmethod
    def own_game(self) -> OwnGame | None: ...

    @abstractmethod
    def as_costs(self) -> Iterator["ScratchSubmission"]:
        """The same model, with one table or both taken for costs that its player keeps low."""
