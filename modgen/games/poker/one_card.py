"""One-card poker, from Geoff Gordon's page. With three cards it is Kuhn poker."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import SupportsIndex

from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, show
from modgen.games.nodes import Chance, Decision, Infoset, Node
from modgen.games.poker.rules import PokerGame, positive
from modgen.games.strategies import Behavior

MAX_CARDS = 200
BettingTables = dict[str, list[Fraction]]

TABLE_TITLES = {
    "p1_bet": "Player 1 bets",
    "p1_call": "Player 1 calls after checking",
    "p2_bet": "Player 2 bets after a check",
    "p2_call": "Player 2 calls a bet",
}
_BET, _CALL = ("bet", "check"), ("call", "fold")


class OneCard(PokerGame):
    def __init__(self, cards: int, ante: NumberLike, bet: NumberLike, rake: NumberLike) -> None:
        if not isinstance(cards, SupportsIndex) or not 2 <= cards <= MAX_CARDS:
            raise InputError(
                f"The deck has {cards!r} cards. Give a whole number from 2 to {MAX_CARDS}."
            )
        super().__init__(
            "Kuhn poker" if cards == 3 else f"One-card poker, {cards} cards", ante, rake
        )
        self.bet = positive(bet, "The bet")
        self.cards = self.card_names(int(cards))
        self.tables = {
            "p1_bet": [Infoset(0, card, _BET) for card in self.cards],
            "p1_call": [Infoset(0, f"{card} after check, bet", _CALL) for card in self.cards],
            "p2_bet": [Infoset(1, f"{card} after check", _BET) for card in self.cards],
            "p2_call": [Infoset(1, f"{card} after bet", _CALL) for card in self.cards],
        }
        """The information sets behind each betting table, whose entries are their first action."""

    def card_names(self, count: int) -> tuple[str, ...]:
        """Lowest first."""
        named = {3: "JQK", 13: "23456789TJQKA"}
        return tuple(named.get(count) or map(str, range(1, count + 1)))

    def deals(self) -> list[tuple[int, int]]:
        """The equally likely pairs of cards."""
        return list(permutations(range(len(self.cards)), 2))

    def endings(self) -> tuple[Sequence[Node], Sequence[Node], Sequence[Node]]:
        """Showdowns without a bet and with one, and folds; each indexed by the winner."""
        raised = self.ante + self.bet
        return (
            [self.win(winner, self.ante, self.ante) for winner in (0, 1)],
            [self.win(winner, raised, raised) for winner in (0, 1)],
            [self.win(winner, raised, self.ante) for winner in (0, 1)],
        )

    @cached_property
    def root(self) -> Node:
        checked, called, folded = self.endings()
        opens, recalls, bets, calls = self.tables.values()

        def betting(first: int, second: int) -> Node:
            winner = 0 if first > second else 1
            if first == second:
                winner = 2  # a tie, where the deck allows one
            after_bet = Decision(calls[second], (called[winner], folded[0]))
            after_check_bet = Decision(recalls[first], (called[winner], folded[1]))
            after_check = Decision(bets[second], (after_check_bet, checked[winner]))
            return Decision(opens[first], (after_bet, after_check))

        deals = self.deals()
        labels = [f"{self.cards[first]} v {self.cards[second]}" for first, second in deals]
        chances = [Fraction(1, len(deals))] * len(deals)
        return Chance(labels, chances, [betting(*deal) for deal in deals])

    def dealt_cards(self) -> list[tuple[str | None, str | None]]:
        """What the players hold on each of the root's branches."""
        return [(self.cards[first], self.cards[second]) for first, second in self.deals()]

    def cost(self, infoset: Infoset, action: str) -> Fraction:
        """What an action adds to the pot."""
        return self.bet if action == infoset.actions[0] else Fraction(0)

    def infoset_order(self) -> Iterable[Infoset]:
        return [infoset for row in zip(*self.tables.values(), strict=True) for infoset in row]

    def betting_tables(self, behaviors: Sequence[Behavior]) -> BettingTables:
        """A probability per card, for each player whose behaviour is not empty."""
        return {
            name: [behaviors[at.player][at.name][at.actions[0]] for at in infosets]
            for name, infosets in self.tables.items()
            if behaviors[infosets[0].player]
        }

    def behavior_of_tables(self, tables: BettingTables) -> Behavior:
        return {
            infoset.name: dict(zip(infoset.actions, (share, 1 - share), strict=True))
            for name, shares in tables.items()
            for infoset, share in zip(self.tables[name], shares, strict=True)
        }

    def choice_word(self, infoset: Infoset, action: str) -> str:
        if infoset.actions == _BET:
            return f" {infoset.name.split()[0]}:{action}"
        return f"/{action}" if infoset.player else f"-{action}"

    def strategy_legend(self) -> str:
        return (
            "A strategy says what to do with each card. For player 1, check-call means: check, and "
            "call if player 2 then bets. For player 2, bet/fold means: bet after a check, and fold "
            "to a bet."
        )

    def situation(self, infoset: Infoset) -> str:
        card, _, history = infoset.name.partition(" after ")
        after = {"": "", "check": " after a check", "bet": " facing a bet"}
        return f"with the {card}{after.get(history, ' facing a bet after checking')}"

    def worked_examples(self) -> list[str]:
        low, high = self.cards[0], self.cards[-1]
        return [
            self.worked_example(
                f"Player 1 bets with the {high}, and player 2 calls with the {low}.",
                0,
                self.bet,
                called=True,
            ),
            self.worked_example(
                f"Player 1 checks with the {low}, and player 2 checks with the {high}.",
                1,
                Fraction(0),
                called=True,
            ),
            self.worked_example(
                "Player 1 checks, player 2 bets, and player 1 folds.", 1, self.bet, called=False
            ),
        ]

    def rules(self) -> list[str]:
        return [
            f"The deck has {len(self.cards)} cards, from {self.cards[0]} (lowest) to "
            f"{self.cards[-1]} (highest). Each player antes {show(self.ante)} and is dealt one "
            "card, which the other does not see. Every deal is equally likely.",
            f"Player 1 bets {show(self.bet)} or checks. After a bet, player 2 calls or folds.",
            f"After a check, player 2 checks or bets {show(self.bet)}. If player 2 bets, player 1 "
            "calls or folds.",
            "A player who folds loses. Otherwise the higher card wins.",
            self.rake_rule(),
        ]


def one_card(
    cards: int = 13, *, ante: NumberLike = 1, bet: NumberLike = 1, rake: NumberLike = 0
) -> OneCard:
    """Each player holds one card of a deck, and there is one round of betting."""
    return OneCard(cards, ante, bet, rake)
