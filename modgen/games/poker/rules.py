"""The rules of a one-card poker game, and what makes a set of them playable."""

import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Any, SupportsIndex

from modgen.core.errors import InputError, InputWarning
from modgen.core.numbers import NumberLike, exact, percent, show
from modgen.games.nodes import Payoffs

MAX_RANKS, MAX_BETS, MAX_RAISES = 200, 26, 20
Amounts = NumberLike | Sequence[NumberLike]
"""A string may list several, as in "10,20"."""
Deck = tuple[tuple[str, int], ...]
"""Each card with its number of copies, from low to high."""

_CARD = re.compile(r"[^\s,:;/\\\"']{1,12}")
_USUAL_ORDER = [*"23456789", "10", *"TJQKA"]


@dataclass(frozen=True)
class Rules:
    deck: Deck
    face_up: str | None
    """Player 2's card, if both can see it."""
    antes: Payoffs
    bets: tuple[Fraction, ...]
    may_check: bool
    raises: int
    rake: Fraction
    rake_cap: Fraction | None

    @property
    def is_one_card(self) -> bool:
        """Say whether four betting tables describe a strategy."""
        is_plain_deck = self.face_up is None and all(copies == 1 for _, copies in self.deck)
        return is_plain_deck and self.may_check and len(self.bets) == 1 and not self.raises

    @property
    def has_ties(self) -> bool:
        return any(copies > 1 and self.face_up in (None, card) for card, copies in self.deck)

    @property
    def twists(self) -> str:
        """Name the raises and the rake for the end of a title, as in ", one raise, 5% rake"."""
        words = ""
        if self.raises:
            words = ", one raise" if self.raises == 1 else f", {self.raises} raises"
        if self.rake:
            words += f", {percent(self.rake)} rake"
        if self.rake_cap:
            words += f" up to {show(self.rake_cap)}"
        return words


def listed(given: Any) -> list[Any]:
    if isinstance(given, str):
        return list(given.replace(",", " ").split())
    return list(given) if isinstance(given, Iterable) else [given]


def _positive(value: NumberLike, what: str) -> Fraction:
    number = exact(value, what)
    if number <= 0:
        raise InputError(f"{what} is {value}. Give a number above 0.")
    return number


def deck_of(given: Sequence[object] | str) -> Deck:
    cards = list(map(str, listed(given)))
    for card in cards:
        if not _CARD.fullmatch(card) or not card.isprintable():
            raise InputError(
                f"The deck has the card {card[:30]!r}. Name a card with up to 12 letters or "
                "digits, such as K or King."
            )
    deck = tuple((card, len(list(copies))) for card, copies in groupby(cards))
    names = [card for card, _ in deck]
    if len(cards) < 2 or len(deck) > MAX_RANKS:
        has = f"only the card {cards[0]}" if len(cards) == 1 else f"{len(deck):,} kinds of card"
        raise InputError(
            f"The deck has {has}, and needs at least 2 cards, of at most {MAX_RANKS} kinds. Name "
            "each card from low to high, with commas between, such as J, Q, K."
        )
    if apart := [card for card in names if names.count(card) > 1]:
        raise InputError(
            f"The deck has {apart[0]} in two places, so its rank is unclear. List the cards from "
            "low to high, with equal ones together."
        )
    ranks = [_USUAL_ORDER.index(card) for card in names if card in _USUAL_ORDER]
    if len(ranks) == len(names) > 1 and ranks == sorted(ranks, reverse=True) and names[0] != "A":
        note = f"The deck goes from low to high, so here {names[-1]} beats {names[0]}."
        warnings.warn(f"{note} If that is not meant, reverse it.", InputWarning, stacklevel=3)
    return deck


def _antes(given: Amounts) -> Payoffs:
    amounts = listed(given)
    if len(amounts) not in (1, 2):
        raise InputError("The ante must be one amount, or one for each player, such as 5,10.")
    if len(amounts) == 1:
        return (_positive(amounts[0], "The ante"),) * 2
    first, second = (exact(amount, "The ante") for amount in amounts)
    if min(first, second) < 0 or not first + second:
        raise InputError("The ante of one player must be above 0, and neither can be below it.")
    return first, second


def _rake(given: NumberLike, cap: NumberLike | None) -> tuple[Fraction, Fraction | None]:
    rake = exact(given, "The rake")
    if not 0 <= rake < 1:
        raise InputError(
            f"The rake is {given}, but it must be at least 0 and below 100%. "
            "Write five percent as 5%, 0.05 or 1/20."
        )
    if cap is None:
        return rake, None
    if not rake:
        raise InputError("The rake_cap limits a rake, and there is none. Set one, such as 5%.")
    if isinstance(cap, str) and "%" in cap:
        raise InputError(f"The rake_cap is {cap}. Give an amount, such as 2, not a share.")
    return rake, _positive(cap, "The rake_cap")


def checked_rules(
    deck: Deck,
    *,
    face_up: object = None,
    ante: Amounts = 1,
    bets: Amounts = 1,
    may_check: bool = True,
    raises: int = 0,
    rake: NumberLike = 0,
    rake_cap: NumberLike | None = None,
) -> Rules:
    cards = [card for card, _ in deck]
    shown = None if face_up is None else str(face_up)
    if shown is not None and shown not in cards:
        raise InputError(
            f"The face_up card {shown[:30]!r} is not in the deck. Add it there at its "
            f"rank, or choose one of: {', '.join(cards[:20])}."
        )
    antes = _antes(ante)
    sizes = tuple(sorted(_positive(bet, "One of the bets") for bet in listed(bets)))
    if not 1 <= len(sizes) <= MAX_BETS or len(set(sizes)) < len(sizes):
        raise InputError(f"The bets must be 1 to {MAX_BETS} different amounts, such as 10,20.")
    if not isinstance(raises, SupportsIndex) or not 0 <= int(raises) <= MAX_RAISES:
        raise InputError(f"The raises are {raises!r}. Give a whole number from 0 to {MAX_RAISES}.")
    if may_check not in (True, False):
        raise InputError(f"may_check is {may_check!r}. Give true or false, without quotes.")
    return Rules(deck, shown, antes, sizes, bool(may_check), int(raises), *_rake(rake, rake_cap))
