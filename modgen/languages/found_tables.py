"""The payoff tables in a student's model, whether a starter file names them or not."""

from dataclasses import dataclass
from typing import Literal

from modgen.games.matching.comparison import Match, Tables
from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game

_HOW = {
    "nudging": "Found by nudging the data and watching the constraints.",
    "coefficients": "Read from the coefficients of the constraints.",
    "typing": "Taken from the tables as they are typed.",
    "starter": "Read by the names in the starter file.",
}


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
    def are_the_true_game(self) -> bool:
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
        """Tell the staff how the tables were read, by the example of one cell."""
        if self.match is None:
            return ""
        tables, player = self.match.tables, self.match.alignment.player
        rows, columns = tables.columns or tables.labels
        paid = PLAYERS[: len(tables.payoffs)]
        first, *second = (tables.places[player(p), 0, len(columns) - 1] for p in paid)
        whose = f"For example, {first} is player 1's payoff"
        if second:
            whose += f", and {second[0]} player 2's,"
        played = [(rows[0], columns[-1])[player(p)] for p in PLAYERS]
        return (
            f"{whose} when player 1 plays {played[0]} and player 2 plays {played[1]}. "
            f"{_HOW[self.source]}"
        )
