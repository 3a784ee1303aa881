"""What the poker games share: antes, the rake, and who is paid what."""

import copy
from collections.abc import Iterator
from fractions import Fraction
from typing import Self

from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, exact, show
from modgen.games.nodes import Outcome, Payoffs
from modgen.games.normal_form import DEFAULT_PLAYERS
from modgen.games.poker.misreadings import WRONG_SETTLEMENTS, Settlement
from modgen.games.tree import GameTree, Misreading


def house_rules(winner_stake: Fraction, loser_stake: Fraction, rake: Fraction) -> Payoffs:
    """An uncalled bet goes back whole, and the house takes its share of the rest of the pot."""
    return loser_stake - rake * 2 * loser_stake, -loser_stake


class PokerGame(GameTree):
    ante: Fraction
    rake: Fraction
    settlement: Settlement

    def __init__(self, title: str, ante: NumberLike, rake: NumberLike) -> None:
        self.ante = positive(ante, "The ante")
        self.rake = exact(rake, "The rake")
        if not 0 <= self.rake < 1:
            raise InputError(
                f"The rake is {rake}, but it must be at least 0 and below 100%. "
                "Write five percent as 5%, 0.05 or 1/20."
            )
        self.settlement = house_rules
        self.title = title + (f", {percent(self.rake)} rake" if self.rake else "")
        self.players = DEFAULT_PLAYERS

    def settled_by(self, settlement: Settlement) -> Self:
        """The same betting with the pot shared out another way."""
        other = copy.copy(self)
        other.settlement = settlement
        return other

    def misread_games(self) -> Iterator[tuple[Misreading, GameTree]]:
        for misreading, settlement in WRONG_SETTLEMENTS:
            yield misreading, self.settled_by(settlement)

    def win(self, winner: int, winner_stake: Fraction, loser_stake: Fraction) -> Outcome:
        gain, loss = self.settlement(winner_stake, loser_stake, self.rake)
        return Outcome((loss, gain) if winner else (gain, loss))

    def opening_pot(self) -> Fraction:
        return 2 * self.ante

    def rules(self) -> list[str]:
        """The rules in full sentences, for handouts and pages."""
        raise NotImplementedError

    def worked_examples(self) -> list[str]:
        raise NotImplementedError

    def worked_example(self, story: str, winner: int, bet: Fraction, *, called: bool) -> str:
        stake = self.ante + bet * called
        gain, loss = self.settlement(self.ante + bet, stake, self.rake)
        returned = "" if called else f"The bet of {show(bet)} goes back. "
        cut = f", of which the house keeps {show(2 * stake * self.rake)}" if self.rake else ""
        return (
            f"{story} {returned}The pot is {show(2 * stake)}{cut}. Player {winner + 1} takes "
            f"{show(gain + stake)} "
            f"after putting in {show(stake)}, a payoff of {show(gain)}. Player {2 - winner}'s "
            f"payoff is {show(loss)}."
        )

    def rake_rule(self) -> str:
        if not self.rake:
            return (
                "The winner takes the pot. A payoff is what a player takes minus what they put in."
            )
        return (
            f"The house keeps {percent(self.rake)} of the pot and the winner takes the rest. A bet "
            "that nobody calls goes back to the bettor and is not raked. A payoff is what a player "
            "takes minus what they put in."
        )


def positive(value: NumberLike, what: str) -> Fraction:
    number = exact(value, what)
    if number <= 0:
        raise InputError(f"{what} is {value}. Give a number above 0.")
    return number


def percent(share: Fraction) -> str:
    return f"{show(share * 100)}%"
