"""King/Queen with a rake, from Vincent Conitzer's programming assignment at Duke."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, exact, show
from modgen.games.nodes import Chance, Decision, Infoset, Node
from modgen.games.poker.misreadings import EVEN_CARDS, SWAPPED_CARDS
from modgen.games.poker.rules import PokerGame, positive
from modgen.games.tree import GameTree, Misreading

MAX_BETS = 26
CARDS = ("King", "Queen")
_SIZE_WORDS = {2: ("small", "large"), 3: ("small", "medium", "large")}


class KingQueen(PokerGame):
    def __init__(
        self,
        ante: NumberLike,
        bets: Sequence[NumberLike] | str,
        rake: NumberLike,
        king_probability: NumberLike,
    ) -> None:
        super().__init__("King/Queen", ante, rake)
        listed = bets.replace(",", " ").split() if isinstance(bets, str) else bets
        self.bets = tuple(sorted(positive(bet, "A bet") for bet in listed))
        if not 1 <= len(self.bets) <= MAX_BETS or len(set(self.bets)) < len(self.bets):
            raise InputError(f"The bets must be 1 to {MAX_BETS} different amounts, such as 10,20.")
        self.king_probability = exact(king_probability, "The king probability")
        if not 0 < self.king_probability < 1:
            raise InputError(
                f"The king probability is {king_probability}. Give one above 0 and below 1, like "
                "1/3."
            )
        self._sizes = _SIZE_WORDS.get(len(self.bets), tuple(map(show, self.bets)))
        actions = tuple(f"bet {size}" for size in self._sizes)
        self._holding = [Infoset(0, card, actions) for card in CARDS]
        self._facing = [Infoset(1, action, ("call", "fold")) for action in actions]

    @cached_property
    def root(self) -> Node:
        def reply(card: int, bet: Fraction, infoset: Infoset) -> Node:
            stake = self.ante + bet
            return Decision(infoset, (self.win(card, stake, stake), self.win(0, stake, self.ante)))

        def betting(card: int) -> Node:
            replies = [reply(card, *pair) for pair in zip(self.bets, self._facing, strict=True)]
            return Decision(self._holding[card], replies)

        chances = (self.king_probability, 1 - self.king_probability)
        return Chance(CARDS, chances, (betting(0), betting(1)))

    def misread_games(self) -> Iterator[tuple[Misreading, GameTree]]:
        yield from super().misread_games()
        yield EVEN_CARDS, KingQueen(self.ante, self.bets, self.rake, "1/2")
        yield SWAPPED_CARDS, KingQueen(self.ante, self.bets, self.rake, 1 - self.king_probability)

    def dealt_cards(self) -> list[tuple[str | None, str | None]]:
        """What the players hold on each of the root's branches."""
        return [(card, None) for card in CARDS]

    def cost(self, infoset: Infoset, action: str) -> Fraction:
        """What an action adds to the pot."""
        if infoset.player == 0:
            return self.bets[infoset.actions.index(action)]
        if action == "call":
            return self.bets[self._facing.index(infoset)]
        return Fraction(0)

    def infoset_order(self) -> Iterable[Infoset]:
        return self._holding + self._facing

    def choice_word(self, infoset: Infoset, action: str) -> str:
        word = action.removeprefix("bet ")
        if word.isalpha():
            return word[0].upper()
        return f"K{word}" if infoset.name == "King" else f"_Q{word}"

    def strategy_legend(self) -> str:
        sizes = ", ".join(
            f"{size[0].upper()} = {size} ({show(bet)})"
            for size, bet in zip(self._sizes, self.bets, strict=True)
        )
        letters = f": {sizes}" if len(self.bets) in _SIZE_WORDS else ""
        return (
            f"A row is player 1's bet with a King, then with a Queen{letters}. A column is player "
            "2's reply to each bet, smallest first: C = call, F = fold."
        )

    def situation(self, infoset: Infoset) -> str:
        if infoset.player == 0:
            return f"with a {infoset.name}"
        size = infoset.name.removeprefix("bet ")
        return f"facing a {size} bet" if size.isalpha() else f"facing a bet of {size}"

    def worked_examples(self) -> list[str]:
        small, large = self.bets[0], self.bets[-1]
        return [
            self.worked_example(
                f"Player 1 bets {show(large)} with the King, and player 2 calls.",
                0,
                large,
                called=True,
            ),
            self.worked_example(
                f"Player 1 bets {show(small)} with the Queen, and player 2 calls.",
                1,
                small,
                called=True,
            ),
            self.worked_example(
                f"Player 1 bets {show(large)} with either card, and player 2 folds.",
                0,
                large,
                called=False,
            ),
        ]

    def rules(self) -> list[str]:
        amounts = " or ".join(
            f"{size} ({show(bet)})" if size.isalpha() else size
            for size, bet in zip(self._sizes, self.bets, strict=True)
        )
        return [
            f"Each player puts an ante of {show(self.ante)} into the pot.",
            f"Player 1 draws a card: a King with probability {self.king_probability}, a Queen with "
            f"probability {1 - self.king_probability}. Player 2 does not see it.",
            f"Player 1 must bet {amounts}.",
            "Player 2 sees the bet, and calls (matches it) or folds.",
            "After a fold, player 1 wins. After a call, player 1 wins with the King and player 2 "
            "wins if it is the Queen.",
            self.rake_rule(),
        ]


def king_queen(
    *,
    ante: NumberLike = 10,
    bets: Sequence[NumberLike] | str = (10, 20),
    rake: NumberLike = "5%",
    king_probability: NumberLike = "1/2",
) -> KingQueen:
    """Player 1 sees a King or a Queen and picks a bet; player 2 calls or folds."""
    return KingQueen(ante, bets, rake, king_probability)
