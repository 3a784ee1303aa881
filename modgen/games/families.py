"""The games that have a name, and the options that each takes.

The flags, the [game] and [variants] sections and the stored variants all derive from these.
`modgen --help` reads them, so a builder imports its game only when it is called.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from modgen.core.errors import InputError

if TYPE_CHECKING:
    from modgen.games.tree import Game

Built = TypeVar("Built", covariant=True)
Kind = Literal["count", "amount", "amounts", "antes", "cards", "card", "switch", "text", "any"]
"""`antes` is one amount or a list of them. `any` is a number if it reads as one."""


@dataclass(frozen=True)
class GameOption:
    name: str
    kind: Kind
    placeholder: str = ""
    help: str = ""
    default: Any = None
    """Only an instructor's own function has to say."""


@dataclass(frozen=True)
class Family(Generic[Built]):
    name: str
    options: tuple[GameOption, ...]
    builder: Callable[..., Built]
    """Takes the options by name."""

    def game(self, options: Mapping[str, Any]) -> Built:
        refuse_options(self.name, options, [option.name for option in self.options])
        return self.builder(**options)

    def option(self, name: str) -> GameOption | None:
        """Find an option by its name, in any letter case and with - for _."""
        spelled = {option.name.lower(): option for option in self.options}
        exactly = {option.name: option for option in self.options}
        return exactly.get(name) or spelled.get(name.lower().replace("-", "_"))

    @property
    def defaults(self) -> dict[str, Any]:
        return {
            option.name: option.default for option in self.options if option.default is not None
        }


def refuse_options(game: str, options: Mapping[str, Any], allowed: Collection[str] = ()) -> None:
    for option in options:
        if option not in allowed:
            takes = f"It takes: {', '.join(allowed)}." if allowed else "Leave it out."
            if game in FAMILIES and POKER.option(option) and game != "optimal-play":
                takes += f" The game poker takes {option}."
            flags = {known.name: known.name.replace("_", "-") for known in GAME_OPTIONS}
            error = InputError(f"{game} has no option {option}. {takes}")
            raise error.with_flags(flags if game in FAMILIES else None)


def _king_queen(**options: Any) -> "Game":
    from modgen.games.poker.king_queen import king_queen

    return king_queen(**options)


def _one_card(family_name: str, **options: Any) -> "Game":
    from modgen.games.poker.one_card import one_card
    from modgen.games.poker.rules import listed

    bets = listed(options.pop("bets", 1))
    if len(bets) != 1:
        raise InputError(
            f"{family_name} has one bet size, so bets must be a single amount. The game poker "
            "takes more."
        )
    return one_card(bet=bets[0], **options)


def _poker(**options: Any) -> "Game":
    from modgen.games.poker.one_card import poker

    if "deck" not in options:
        example = 'deck = ["J", "Q", "K"]'
        error = InputError(f"poker needs its cards from low to high, such as {example}.")
        raise error.with_flags({example: "--deck J,Q,K"})
    return poker(**options)


def _optimal_play(**options: Any) -> "Game":
    from modgen.games.poker.optimal_play import OptimalPlay

    return OptimalPlay(**options)


_CARDS = GameOption("cards", "count", "N", "Cards in the deck (one-card; 13 unless given).")
_DECK = GameOption("deck", "cards", "LIST", "The cards from low to high, such as J,Q,Q,K (poker).")
_FACE_UP = GameOption("face_up", "card", "CARD", "Player 2 holds this card face up (poker).")
_ANTE = GameOption("ante", "antes", "AMOUNT", "What each player puts in first; or two, as 5,10.")
_BETS = GameOption("bets", "amounts", "LIST", "The bet sizes, such as 5,10,20; one for one-card.")
_MAY_CHECK = GameOption("may_check", "switch", help="Whether player 1 may check (poker).")
_RAISES = GameOption("raises", "count", "N", "How many raises may follow a bet.")
_RAKE = GameOption("rake", "amount", "SHARE", "The house's share: 5%, 0.05 or 1/20.")
_CAP = GameOption("rake_cap", "amount", "AMOUNT", "The most that the house takes of a pot.")
_KING = GameOption("king_probability", "amount", "SHARE", "The chance of the King (king-queen).")
GAME_OPTIONS = (_CARDS, _DECK, _FACE_UP, _ANTE, _BETS, _MAY_CHECK, _RAISES, _RAKE, _CAP, _KING)
"""Those of all families, in the order in which help lists them."""

_OF_KUHN = (_ANTE, _BETS, _RAKE, _RAISES, _CAP)
KING_QUEEN = Family("king-queen", (_ANTE, _BETS, _RAKE, _KING, _RAISES, _CAP), _king_queen)
POKER = Family("poker", (_DECK, _FACE_UP, _ANTE, _BETS, _MAY_CHECK, _RAISES, _RAKE, _CAP), _poker)
FAMILIES = {
    family.name: family
    for family in (
        KING_QUEEN,
        Family("one-card", (_CARDS, *_OF_KUHN), partial(_one_card, "one-card")),
        Family("kuhn", _OF_KUHN, partial(_one_card, "kuhn", cards=3)),
        POKER,
        Family("optimal-play", (_CARDS,), _optimal_play),
    )
}


def named_family(name: str) -> "Family[Game]":
    if name not in FAMILIES:
        raise InputError(f"There is no game {name!r}. Choose one of: {', '.join(FAMILIES)}.")
    return FAMILIES[name]


def named_game(name: str, options: Mapping[str, Any]) -> "Game":
    return named_family(name).game(options)
