"""The hands that a deck can deal."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from modgen.games.poker.pots import TIE
from modgen.games.poker.rules import Rules


class Deal(NamedTuple):
    held: tuple[str, str | None]
    """Player 2 has no hidden card if theirs is face up."""
    winner: int
    """Of a showdown."""
    chance: Fraction

    @property
    def label(self) -> str:
        return " v ".join(filter(None, self.held))


def deals(rules: Rules, *, replacing: bool = False, evenly: bool = False) -> list[Deal]:
    """List the deals. `replacing` puts player 2's card back; `evenly` makes all equally likely."""
    weighted = []
    for first, (card, copies) in enumerate(rules.deck):
        for second, (theirs, their_copies) in enumerate(rules.deck):
            left = copies - (first == second and not replacing)
            if left and rules.face_up in (None, theirs):
                winner = TIE if first == second else int(second > first)
                held = (card, None if rules.face_up else theirs)
                weighted.append((held, winner, 1 if evenly else left * their_copies))
    total = sum(weight for *_, weight in weighted)
    chance = cache(lambda weight: Fraction(weight, total))  # the sequence form needs them shared
    return [Deal(held, winner, chance(weight)) for held, winner, weight in weighted]
