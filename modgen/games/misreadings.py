"""The tables that students build when they misread a game, derived from the true one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, GameTree, Misreading

_ZERO_SUM = Misreading(
    "zero-sum",
    "Treated as zero-sum",
    "treat the game as zero-sum: one player's are just the negative of the other's",
)
SWAPPED = Misreading(
    "tables-swapped",
    "The players' tables swapped",
    "are swapped: each player gets the other's table",
    is_about_rules=False,
)
OF_ANY_GAME = (_ZERO_SUM, SWAPPED)


@dataclass(frozen=True)
class MisreadTable:
    misreading: Misreading
    table: NormalForm
    """With the true game's strategies, in the same order."""


def misreadings(game: Game, *, full: bool = False) -> Iterator[MisreadTable]:
    """Yield the misread tables. Some may equal the true one, as `zero-sum` does with no rake."""
    if isinstance(game, GameTree):
        for misreading, other in game.misread_games():
            yield MisreadTable(misreading, other.normal_form(full=full))
    table = game.normal_form(full=full)
    first, second = table.numerators
    yield MisreadTable(_ZERO_SUM, replace(table, numerators=(first, -first)))
    yield MisreadTable(_ZERO_SUM, replace(table, numerators=(-second, second)))
    yield MisreadTable(SWAPPED, replace(table, numerators=(second, first)))
