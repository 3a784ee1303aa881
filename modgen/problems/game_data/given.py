"""The true data of a task that is about a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from modgen.games.tree import Game


@dataclass(frozen=True)
class GivenGame:
    game: Game
    target: str = ""
    """The strategy that the problem asks about, if it asks about one."""
    reference: str = ""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """These two are for repairs, as in `Starter`. They travel with the task, so that the students'
    checker can hold the problem without them."""
