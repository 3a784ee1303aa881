"""The usual ways to misread a poker game's rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from modgen.games.nodes import Payoffs
from modgen.games.poker.dealing import Deal, deals
from modgen.games.poker.pots import TIE, Pot, Settlement, house_rules
from modgen.games.poker.rules import Rules
from modgen.games.tree import Misreading

WrongSettlement = tuple[Misreading, Settlement]
WrongDealer = tuple[Misreading, Callable[[Rules], list[Deal]]]


def _of_rake(code: str, title: str, fault: str) -> Misreading:
    return Misreading(code, title, fault, topic="who pays the rake, and on what")


def _unraked(pot: Pot) -> Payoffs:
    return pot.paying(pot.size)


def _rake_on_profit(pot: Pot) -> Payoffs:
    first, second = (gain - pot.cut(max(gain, Fraction(0))) for gain in _unraked(pot))
    return first, second


def _shared_rake(pot: Pot) -> Payoffs:
    first, second = (gain - pot.cut(pot.size) / 2 for gain in _unraked(pot))
    return first, second


def _gross(pot: Pot, *, with_uncalled: bool, loser_pays: bool) -> Payoffs:
    taken = pot.size - pot.cut(pot.size) + (pot.uncalled if with_uncalled else 0)
    lost = pot.stakes if loser_pays else (Fraction(0), Fraction(0))
    first, second = (
        share * taken if share else -stake for share, stake in zip(pot.shares, lost, strict=True)
    )
    return first, second


def _as_if(change: Callable[[Pot], Pot]) -> Settlement:
    return lambda pot: house_rules(change(pot))


def _tie_won_by(winner: int) -> Settlement:
    return _as_if(lambda pot: replace(pot, winner=winner) if pot.winner == TIE else pot)


_GROSS = Misreading(
    "gross-winnings",
    "Gross winnings",
    "count what the winner takes from the pot, without subtracting what they put in",
)
_IN_ANY_GAME: list[WrongSettlement] = [
    (_of_rake("no-rake", "No rake", "leave out the rake"), _unraked),
    (
        _of_rake(
            "rake-on-uncalled-bet",
            "Rake on the uncalled bet",
            "take the rake from an uncalled bet too, though that bet goes back whole",
        ),
        lambda pot: pot.paying(pot.size - pot.cut(pot.size + pot.uncalled)),
    ),
    (
        _of_rake(
            "rake-on-profit",
            "Rake on the profit only",
            "take the rake from the winner's profit only, though it comes from the whole pot",
        ),
        _rake_on_profit,
    ),
    (
        _of_rake(
            "no-rake-on-fold",
            "No rake after a fold",
            "take no rake after a fold, though the antes are raked then too",
        ),
        lambda pot: _unraked(pot) if pot.uncalled else house_rules(pot),
    ),
    (
        _of_rake(
            "shared-rake",
            "Rake shared by both players",
            "charge half of the rake to the loser, though all of it comes out of the pot",
        ),
        _shared_rake,
    ),
    *(
        (_GROSS, partial(_gross, with_uncalled=with_uncalled, loser_pays=loser_pays))
        for loser_pays in (False, True)
        for with_uncalled in (True, False)
    ),
]
_OF_THE_CAP: list[WrongSettlement] = [
    (
        _of_rake(
            "no-rake-cap",
            "Rake cap forgotten",
            "leave out the cap on the rake, so the house takes too much from a large pot",
        ),
        _as_if(lambda pot: replace(pot, cap=None)),
    ),
    (
        _of_rake(
            "cap-as-fee",
            "The cap charged on every pot",
            "charge the whole cap on every pot, though a small pot pays only its share",
        ),
        lambda pot: pot.paying(pot.size - (pot.cap or 0)),
    ),
]
_SWAPPED_ANTES = Misreading(
    "wrong-antes", "Wrong antes", "swap the two players' antes", topic="what each player antes"
)
_EQUAL_ANTES = replace(_SWAPPED_ANTES, fault="give both players the same ante")
_OF_THE_ANTES: list[WrongSettlement] = [
    (_SWAPPED_ANTES, _as_if(lambda pot: replace(pot, antes=pot.antes[::-1]))),
    (_EQUAL_ANTES, _as_if(lambda pot: replace(pot, antes=(pot.antes[0], pot.antes[0])))),
    (_EQUAL_ANTES, _as_if(lambda pot: replace(pot, antes=(pot.antes[1], pot.antes[1])))),
]
_OF_RAISES: list[WrongSettlement] = [
    (
        Misreading(
            "bet-kept-after-fold",
            "A bet taken back after folding to a raise",
            "let a player who folds to a raise lose only the ante, though their bet is lost too",
            topic="what is in the pot after a raise",
        ),
        _as_if(lambda pot: replace(pot, matched=Fraction(0)) if pot.uncalled else pot),
    ),
]
_TIES = Misreading(
    "wrong-tie",
    "Ties settled wrongly",
    "give each player their own money back at a tie, though the pot is split after any rake",
    topic="what happens when the cards are equal",
)
_OF_TIES: list[WrongSettlement] = [
    (_TIES, lambda pot: (Fraction(0), Fraction(0)) if pot.winner == TIE else house_rules(pot)),
    (
        replace(_TIES, fault="take no rake at a tie, though the house is paid before the split"),
        lambda pot: _unraked(pot) if pot.winner == TIE else house_rules(pot),
    ),
    (replace(_TIES, fault="let player 1 win a tie, though it splits the pot"), _tie_won_by(0)),
    (replace(_TIES, fault="let player 2 win a tie, though it splits the pot"), _tie_won_by(1)),
]
EVEN_CARDS = Misreading(
    "wrong-card-probability", "Wrong card probabilities", "treat the two cards as equally likely"
)
SWAPPED_CARDS = replace(EVEN_CARDS, fault="swap the chances of the King and the Queen")
_EVEN_DEALS = replace(
    EVEN_CARDS,
    fault="treat every deal as equally likely, though a repeated card comes up more often",
    topic="how the cards are dealt",
)
_REPLACED = replace(
    _EVEN_DEALS, fault="deal from the whole deck twice, though player 2's card is no longer in it"
)
_OF_ALL_RULES = (*_IN_ANY_GAME, *_OF_THE_CAP, *_OF_THE_ANTES, *_OF_RAISES, *_OF_TIES)
OF_POKER = (*(misreading for misreading, _ in _OF_ALL_RULES), EVEN_CARDS)


def wrong_settlements(rules: Rules) -> Iterator[WrongSettlement]:
    yield from _IN_ANY_GAME
    if rules.rake_cap:
        yield from _OF_THE_CAP
    if rules.antes[0] != rules.antes[1]:
        yield from _OF_THE_ANTES
    if rules.raises:
        yield from _OF_RAISES
    if rules.has_ties:
        yield from _OF_TIES


def wrong_dealers(rules: Rules) -> Iterator[WrongDealer]:
    if any(copies > 1 for _, copies in rules.deck):
        yield _EVEN_DEALS, partial(deals, evenly=True)
    # Drawing a face-up card that has no twin would give player 1 other strategies.
    if rules.face_up is None or rules.has_ties:
        yield _REPLACED, partial(deals, replacing=True)
