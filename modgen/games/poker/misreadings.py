"""The games that students build when they misread the rules, derived from the true one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from modgen.games.normal_form import NormalForm
from modgen.games.poker.king_queen import KingQueen
from modgen.games.poker.rules import PokerGame, Settlement
from modgen.games.tree import Game

_GROSS = "count what the winner takes from the pot, without subtracting what they put in"
_SETTLEMENTS: list[tuple[str, str, Settlement]] = [
    ("no-rake", "leave out the rake", lambda won, lost, rake: (lost, -lost)),
    (
        "rake-on-uncalled-bet",
        "take the rake from an uncalled bet too, though that bet goes back whole",
        lambda won, lost, rake: (lost - rake * (won + lost), -lost),
    ),
    (
        "rake-on-profit",
        "take the rake from the winner's profit only, though it comes from the whole pot",
        lambda won, lost, rake: (lost * (1 - rake), -lost),
    ),
    (
        "no-rake-on-fold",
        "take no rake after a fold, though the antes are raked then too",
        lambda won, lost, rake: (lost - 2 * lost * rake * (won == lost), -lost),
    ),
    (
        "shared-rake",
        "charge half of the rake to the loser, though all of it comes out of the pot",
        lambda won, lost, rake: (lost * (1 - rake), -lost * (1 + rake)),
    ),
    ("gross-winnings", _GROSS, lambda won, lost, rake: (won + lost - 2 * lost * rake, 0 * lost)),
    ("gross-winnings", _GROSS, lambda won, lost, rake: (2 * lost * (1 - rake), 0 * lost)),
    ("gross-winnings", _GROSS, lambda won, lost, rake: (won + lost - 2 * lost * rake, -lost)),
    ("gross-winnings", _GROSS, lambda won, lost, rake: (2 * lost * (1 - rake), -lost)),
]


@dataclass(frozen=True)
class Misreading:
    code: str
    fault: str
    """Completes "The payoffs ..."."""
    table: NormalForm
    """With the true game's strategies, in the same order."""


def misreadings(game: Game, *, full: bool = False) -> Iterator[Misreading]:
    """Some may equal the true game, as `no-rake` does when there is none."""
    if isinstance(game, PokerGame):
        for code, fault, settlement in _SETTLEMENTS:
            yield Misreading(code, fault, game.settled_by(settlement).normal_form(full=full))
    if isinstance(game, KingQueen):
        for chance, fault in (
            ("1/2", "treat the two cards as equally likely"),
            (1 - game.king_probability, "swap the chances of the King and the Queen"),
        ):
            other = KingQueen(game.ante, game.bets, game.rake, chance)
            yield Misreading("wrong-card-probability", fault, other.normal_form())
    table = game.normal_form(full=full)
    first, second = table.numerators
    zero_sum = "treat the game as zero-sum: one player's are just the negative of the other's"
    yield Misreading("zero-sum", zero_sum, replace(table, numerators=(first, -first)))
    yield Misreading("zero-sum", zero_sum, replace(table, numerators=(-second, second)))
    swapped = "are swapped: each player gets the other's table"
    yield Misreading("tables-swapped", swapped, replace(table, numerators=(second, first)))
