"""The usual ways to misread a poker game's rules."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from modgen.games.nodes import Payoffs
from modgen.games.tree import Misreading

Settlement = Callable[[Fraction, Fraction, Fraction], Payoffs]
"""From the winner's stake, the loser's stake and the rake to the winner's and loser's payoffs."""


def _of_rake(code: str, title: str, fault: str) -> Misreading:
    return Misreading(code, title, fault, topic="who pays the rake, and on what")


def _raked_only_after_a_call(won: Fraction, lost: Fraction, rake: Fraction) -> Payoffs:
    if won == lost:
        return lost - 2 * lost * rake, -lost
    return lost, -lost


_GROSS = Misreading(
    "gross-winnings",
    "Gross winnings",
    "count what the winner takes from the pot, without subtracting what they put in",
)
WRONG_SETTLEMENTS: list[tuple[Misreading, Settlement]] = [
    (_of_rake("no-rake", "No rake", "leave out the rake"), lambda won, lost, rake: (lost, -lost)),
    (
        _of_rake(
            "rake-on-uncalled-bet",
            "Rake on the uncalled bet",
            "take the rake from an uncalled bet too, though that bet goes back whole",
        ),
        lambda won, lost, rake: (lost - rake * (won + lost), -lost),
    ),
    (
        _of_rake(
            "rake-on-profit",
            "Rake on the profit only",
            "take the rake from the winner's profit only, though it comes from the whole pot",
        ),
        lambda won, lost, rake: (lost * (1 - rake), -lost),
    ),
    (
        _of_rake(
            "no-rake-on-fold",
            "No rake after a fold",
            "take no rake after a fold, though the antes are raked then too",
        ),
        _raked_only_after_a_call,
    ),
    (
        _of_rake(
            "shared-rake",
            "Rake shared by both players",
            "charge half of the rake to the loser, though all of it comes out of the pot",
        ),
        lambda won, lost, rake: (lost * (1 - rake), -lost * (1 + rake)),
    ),
    (_GROSS, lambda won, lost, rake: (won + lost - 2 * lost * rake, Fraction(0))),
    (_GROSS, lambda won, lost, rake: (2 * lost * (1 - rake), Fraction(0))),
    (_GROSS, lambda won, lost, rake: (won + lost - 2 * lost * rake, -lost)),
    (_GROSS, lambda won, lost, rake: (2 * lost * (1 - rake), -lost)),
]
EVEN_CARDS = Misreading(
    "wrong-card-probability", "Wrong card probabilities", "treat the two cards as equally likely"
)
SWAPPED_CARDS = replace(EVEN_CARDS, fault="swap the chances of the King and the Queen")
OF_POKER = (*(misreading for misreading, _ in WRONG_SETTLEMENTS), EVEN_CARDS)
