"""The tree of a poker game, and the names of its moves and strategies."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, Self

from modgen.core.errors import InputError
from modgen.core.numbers import show
from modgen.games.nodes import MAX_NODES, PLAYERS, Chance, Decision, Infoset, Node, Outcome
from modgen.games.normal_form import DEFAULT_PLAYERS
from modgen.games.poker import misreadings, prose
from modgen.games.poker.betting import CALL, CHECK, RAISE, Ending, Turn, first_turn, steps
from modgen.games.poker.dealing import Deal, deals
from modgen.games.poker.pots import TIE, Pot, Settlement, house_rules
from modgen.games.poker.rules import Rules
from modgen.games.tree import GameTree, Misreading

SIZE_WORDS = {2: ("small", "large"), 3: ("small", "medium", "large")}


class Poker(GameTree):
    def __init__(self, rules: Rules, name: str = "") -> None:
        self.setting = rules
        self.settlement: Settlement = house_rules
        self.dealer = deals
        self.title = (name or prose.name_of(rules)) + rules.twists
        self.players = DEFAULT_PLAYERS
        self.cards = tuple(card for card, _ in rules.deck)
        """Lowest first."""
        hands = len(self.cards) ** (1 if rules.face_up else 2)
        if (nodes := hands * len(list(steps(self.start)))) > MAX_NODES:
            raise InputError(
                f"The game has about {nodes:,} nodes, past the limit of {MAX_NODES:,}. Use a "
                "smaller deck, or fewer bets or raises."
            )

    @property
    def bets(self) -> tuple[Fraction, ...]:
        return self.setting.bets

    @property
    def rake(self) -> Fraction:
        return self.setting.rake

    def size_words(self) -> Sequence[str]:
        """Return the words that tell the bets apart. A single bet needs none."""
        count = len(self.bets)
        return SIZE_WORDS.get(count, [""] if count == 1 else list(map(show, self.bets)))

    @cached_property
    def start(self) -> Turn:
        return first_turn(self.setting, [f"bet {word}".strip() for word in self.size_words()])

    def deals(self) -> list[Deal]:
        return self.dealer(self.setting)

    def held_cards(self, player: int) -> Sequence[str | None]:
        """Return the cards that a player can hold in secret, or None for a face-up card."""
        face_up = self.setting.face_up
        if face_up and player:
            return [None]
        return [card for card, copies in self.setting.deck if card != face_up or copies > 1]

    @cached_property
    def infosets(self) -> dict[Turn, dict[str | None, Infoset]]:
        """Return each turn's information sets by card. Turns after a check come before a bet's."""
        turns = [step for step in steps(self.start) if isinstance(step, Turn)]
        turns.sort(key=lambda turn: turn.history[:1] not in ((), (CHECK,)))

        def infoset(turn: Turn, card: str | None) -> Infoset:
            name = " after ".join(filter(None, (card, ", ".join(turn.history))))
            return Infoset(turn.player, name, tuple(turn.following))

        return {
            turn: {card: infoset(turn, card) for card in self.held_cards(turn.player)}
            for turn in turns
        }

    @cached_property
    def places(self) -> dict[Infoset, tuple[Turn, str | None]]:
        """Return the turn and the card behind each information set."""
        return {
            infoset: (turn, card)
            for turn, by_card in self.infosets.items()
            for card, infoset in by_card.items()
        }

    def pot(self, ending: Ending, winner: int) -> Pot:
        """Return the pot at an ending. `winner` is the player who would win a showdown."""
        rules, won_by = self.setting, winner if ending.winner is None else ending.winner
        return Pot(rules.antes, ending.matched, ending.uncalled, won_by, rules.rake, rules.rake_cap)

    @cached_property
    def root(self) -> Node:
        infosets = self.infosets

        @cache
        def outcome(ending: Ending, winner: int) -> Outcome:
            if ending.winner not in (None, winner):
                return outcome(ending, ending.winner)
            return Outcome(self.settlement(self.pot(ending, winner)))

        def betting(turn: Turn, held: tuple[str, str | None], winner: int) -> Node:
            children = [
                betting(step, held, winner) if isinstance(step, Turn) else outcome(step, winner)
                for step in turn.following.values()
            ]
            return Decision(infosets[turn][held[turn.player]], children)

        dealt = self.deals()
        return Chance(
            [deal.label for deal in dealt],
            [deal.chance for deal in dealt],
            [betting(self.start, deal.held, deal.winner) for deal in dealt],
        )

    def infoset_order(self) -> Iterable[Infoset]:
        return [
            by_card[card]
            for player in PLAYERS
            for card in self.held_cards(player)
            for turn, by_card in self.infosets.items()
            if turn.player == player
        ]

    def _but(self, **changes: Any) -> Self:
        other = copy.copy(self)
        vars(other).update(changes)
        return other

    def misread_games(self) -> Iterator[tuple[Misreading, GameTree]]:
        endings = (step for step in steps(self.start) if isinstance(step, Ending))
        pots = [self.pot(ending, winner) for ending in endings for winner in (*PLAYERS, TIE)]
        for misreading, settlement in misreadings.wrong_settlements(self.setting):
            if any(settlement(pot) != self.settlement(pot) for pot in pots):
                yield misreading, self._but(settlement=settlement)
        for misreading, dealer in self.wrong_dealers():
            yield misreading, self._but(dealer=dealer)

    def wrong_dealers(self) -> Iterable[misreadings.WrongDealer]:
        return misreadings.wrong_dealers(self.setting)

    def shown_card(self) -> str | None:
        """Return player 2's card, where the rules speak of it and both can see it."""
        return self.setting.face_up

    def cost(self, infoset: Infoset, action: str) -> Fraction:
        """Return what an action adds to the pot."""
        turn, _ = self.places[infoset]
        following = turn.following[action]
        if action in (CALL, RAISE):
            return turn.size * (1 if action == CALL else 2)
        return following.size if isinstance(following, Turn) else Fraction(0)

    def choice_word(self, infoset: Infoset, action: str) -> str:
        turn, card = self.places[infoset]
        word = action.removeprefix("bet ") if action[-1].isalpha() else action.replace(" ", "")
        if not turn.is_first:
            return f"-{word}"
        if turn is not next(other for other in self.infosets if other.player == turn.player):
            return f"/{word}"
        return f" {card}:{word}" if card else word

    def strategy_legend(self) -> str:
        return prose.legend(self.setting, self.size_words())

    def holding(self, card: str) -> str:
        """Name a card in the hand, such as "the King", or "a King" if the deck has several."""
        return prose.one_of(card) if dict(self.setting.deck)[card] > 1 else f"the {card}"

    def situation(self, infoset: Infoset) -> str:
        turn, card = self.places[infoset]
        return " ".join(filter(None, (card and f"with {self.holding(card)}", prose.facing(turn))))

    def rules(self) -> list[str]:
        rules = self.setting
        return [
            *prose.dealing_rules(rules, self.deals),
            *prose.betting_rules(rules, self.size_words()),
            prose.showdown_rule(rules),
            prose.payoff_rule(rules),
        ]

    def worked_examples(self) -> list[str]:
        """Return a few hands that between them show every rule."""
        by_winner = {deal.winner: deal for deal in self.deals()}
        examples = []
        for ending, winner in prose.telling_hands(self.setting, self.start, by_winner):
            cards = "" if winner is None else self.cards_in_words(by_winner[winner])
            pot = self.pot(ending, TIE if winner is None else winner)
            examples.append(f"{cards} {prose.hand(self.start, ending, pot)}".strip())
        return examples

    def cards_in_words(self, deal: Deal) -> str:
        first, second = deal.held
        theirs = f", and player 2 {self.holding(second)}" if second else ""
        return f"Player 1 has {self.holding(first)}{theirs}."
