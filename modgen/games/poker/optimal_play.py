"""TopCoder's OptimalPlay: one-card betting for a pot of dead money, with ties."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, exact, show
from modgen.games.nodes import Payoffs
from modgen.games.poker import prose
from modgen.games.poker.dealing import deals
from modgen.games.poker.one_card import BettingTables, OneCard, numbered_deck
from modgen.games.poker.pots import Pot, house_rules
from modgen.games.poker.rules import checked_rules
from modgen.games.responses import best_response
from modgen.games.tree import GameTree, Misreading

_ROUNDING = Fraction(1, 10**9)


def _from_dead_money(pot: Pot) -> Payoffs:
    """Half an ante each makes the pot, and is then nobody's loss."""
    first, second = house_rules(pot)
    return first + pot.antes[0], second + pot.antes[1]


class OptimalPlay(OneCard):
    def __init__(self, cards: int = 3) -> None:
        rules = checked_rules(numbered_deck(cards, lowest=0), ante=Fraction(1, 2))
        super().__init__(rules, f"OptimalPlay, {cards} cards")
        self.settlement, self.dealer = _from_dead_money, partial(deals, replacing=True)

    def misread_games(self) -> Iterator[tuple[Misreading, GameTree]]:
        yield from ()

    def worked_examples(self) -> list[str]:
        return []

    def rules(self) -> list[str]:
        return [
            f"Each player draws a number from 0 to {len(self.cards) - 1}, independently, and the "
            "other does not see it. Nobody antes: the pot starts with 1 of dead money.",
            *prose.betting_rules(self.setting, self.size_words()),
            "A player who folds loses. Otherwise the higher number wins, and a tie splits the pot.",
        ]


def from_joint(
    bet_prob: Sequence[NumberLike], call_prob: Sequence[NumberLike]
) -> tuple[OptimalPlay, BettingTables]:
    """Return the game, and player 1's tables with the calls made conditional on checking."""
    if len(bet_prob) != len(call_prob):
        raise InputError(
            f"There are {len(bet_prob)} bet and {len(call_prob)} call probabilities. Give one of "
            "each for every card."
        )
    game = OptimalPlay(len(bet_prob))
    tables: BettingTables = {"p1_bet": [], "p1_call": []}
    for card, given in enumerate(zip(bet_prob, call_prob, strict=True)):
        bet, call = (
            exact(share, f"The {name} probability of card {card}")
            for name, share in zip(("bet", "call"), given, strict=True)
        )
        if min(bet, call) < -_ROUNDING or bet + call > 1 + _ROUNDING:
            raise InputError(
                f"Card {card} has bet {show(bet)} and call {show(call)}. Neither may be negative, "
                "and bet + call is at most 1, since call is the chance of checking and then "
                "calling."
            )
        bet = min(max(bet, Fraction(0)), Fraction(1))
        tables["p1_bet"].append(bet)
        after_check = max(call, Fraction(0)) / (1 - bet) if bet < 1 else Fraction(0)
        tables["p1_call"].append(min(after_check, Fraction(1)))
    return game, tables


def optimal_play(bet_prob: Sequence[NumberLike], call_prob: Sequence[NumberLike]) -> Fraction:
    """Return player 2's best profit. `call_prob` is the joint chance of checking and calling."""
    return best_response(*from_joint(bet_prob, call_prob), player=1).value
