"""One-card poker, from Geoff Gordon's page. With three cards it is Kuhn poker."""

from collections import ChainMap
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import SupportsIndex

from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike
from modgen.games.nodes import Infoset
from modgen.games.poker.betting import CHECK
from modgen.games.poker.game import Poker
from modgen.games.poker.rules import MAX_RANKS, Amounts, Deck, Rules, checked_rules, deck_of
from modgen.games.strategies import Behavior

BettingTables = dict[str, list[Fraction]]

TABLE_TITLES = {
    "p1_bet": "Player 1 bets",
    "p1_call": "Player 1 calls after checking",
    "p2_bet": "Player 2 bets after a check",
    "p2_call": "Player 2 calls a bet",
}
_HISTORIES = {"p1_bet": (), "p1_call": (CHECK, "bet"), "p2_bet": (CHECK,), "p2_call": ("bet",)}


class OneCard(Poker):
    """Poker in which a strategy is two betting tables."""

    @cached_property
    def tables(self) -> dict[str, list[Infoset]]:
        """Return each betting table's information sets. An entry is the first action's chance."""
        by_history = {turn.history: by_card for turn, by_card in self.infosets.items()}
        return {name: list(by_history[history].values()) for name, history in _HISTORIES.items()}

    def betting_tables(self, behaviors: Sequence[Behavior]) -> BettingTables:
        """Give a probability per card for each table that one of these behaviours covers."""
        shares = ChainMap(*behaviors)  # The two players' information sets have different names.
        return {
            name: [shares[infoset.name][infoset.actions[0]] for infoset in infosets]
            for name, infosets in self.tables.items()
            if infosets[0].name in shares
        }

    def behavior_of_tables(self, tables: BettingTables) -> Behavior:
        return {
            infoset.name: dict(zip(infoset.actions, (share, 1 - share), strict=True))
            for name, shares in tables.items()
            for infoset, share in zip(self.tables[name], shares, strict=True)
        }


def numbered_deck(cards: int, lowest: int = 1) -> Deck:
    if not isinstance(cards, SupportsIndex) or not 2 <= cards <= MAX_RANKS:
        raise InputError(
            f"The deck has {cards!r} cards. Give a whole number from 2 to {MAX_RANKS}."
        )
    return tuple((str(number), 1) for number in range(lowest, lowest + cards))


def _game(rules: Rules, name: str = "") -> Poker:
    return (OneCard if rules.is_one_card else Poker)(rules, name)


def one_card(
    cards: int = 13,
    *,
    ante: Amounts = 1,
    bet: NumberLike = 1,
    rake: NumberLike = 0,
    raises: int = 0,
    rake_cap: NumberLike | None = None,
) -> Poker:
    """Each player holds one card of a deck, and there is one round of betting."""
    deck = numbered_deck(cards)
    if named := {3: "JQK", 13: "23456789TJQKA"}.get(len(deck)):
        deck = deck_of(list(named))
    rules = checked_rules(deck, ante=ante, bets=[bet], raises=raises, rake=rake, rake_cap=rake_cap)
    return _game(rules, "Kuhn poker" if cards == 3 else f"One-card poker, {cards} cards")


def poker(
    deck: Sequence[str | int] | str,
    *,
    face_up: str | int | None = None,
    ante: Amounts = 1,
    bets: Amounts = (1,),
    may_check: bool = True,
    raises: int = 0,
    rake: NumberLike = 0,
    rake_cap: NumberLike | None = None,
) -> Poker:
    """Make any game of one card each and one round of betting. `deck` goes from low to high."""
    return _game(
        checked_rules(
            deck_of(deck),
            face_up=face_up,
            ante=ante,
            bets=bets,
            may_check=may_check,
            raises=raises,
            rake=rake,
            rake_cap=rake_cap,
        )
    )
