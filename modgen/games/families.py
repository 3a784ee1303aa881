"""The games that have a name, and the options that each takes.

The flags, the [game] section of an assignment and the stored variants all derive from these.
`modgen --help` reads them, so a builder imports its game only when it is called.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from modgen.core.errors import InputError

if TYPE_CHECKING:
    from modgen.games.tree import GameTree


@dataclass(frozen=True)
class GameOption:
    name: str
    kind: Literal["count", "amount", "amounts"]
    """A whole number, an exact number, or a list of exact numbers."""
    placeholder: str
    help: str


@dataclass(frozen=True)
class Family:
    name: str
    options: tuple[GameOption, ...]
    builder: Callable[..., "GameTree"]
    """Takes the options by name, and has a default for each."""

    def game(self, options: Mapping[str, Any]) -> "GameTree":
        refuse_options(self.name, options, [option.name for option in self.options])
        return self.builder(**options)


def refuse_options(game: str, options: Mapping[str, Any], allowed: Collection[str] = ()) -> None:
    for option in options:
        if option not in allowed:
            takes = f"It takes: {', '.join(allowed)}." if allowed else "Leave it out."
            raise InputError(
                f"{game} has no option {option}. {takes}".replace("king_prob", "king-prob")
            )


def _with_one_bet(name: str, options: dict[str, Any]) -> dict[str, Any]:
    if "bets" not in options:
        return options
    bets = options.pop("bets")
    listed = bets.replace(",", " ").split() if isinstance(bets, str) else bets
    if len(listed) != 1:
        raise InputError(f"{name} has one bet size, so bets must be a single amount.")
    return options | {"bet": listed[0]}


def _king_queen(**options: Any) -> "GameTree":
    from modgen.games.poker.king_queen import king_queen

    return king_queen(**options)


def _one_card(**options: Any) -> "GameTree":
    from modgen.games.poker.one_card import one_card

    return one_card(**_with_one_bet("one-card", options))


def _kuhn(**options: Any) -> "GameTree":
    from modgen.games.poker.one_card import one_card

    return one_card(3, **_with_one_bet("kuhn", options))


def _optimal_play(**options: Any) -> "GameTree":
    from modgen.games.poker.optimal_play import OptimalPlay

    return OptimalPlay(**options)


_CARDS = GameOption("cards", "count", "N", "Cards in the deck (one-card; 13 unless given).")
_ANTE = GameOption("ante", "amount", "AMOUNT", "What each player puts in first.")
_BETS = GameOption("bets", "amounts", "LIST", "The bet sizes, such as 5,10,20; one for one-card.")
_RAKE = GameOption("rake", "amount", "SHARE", "The house's share: 5%, 0.05 or 1/20.")
_KING = GameOption("king_probability", "amount", "SHARE", "The chance of the King (king-queen).")
GAME_OPTIONS = (_CARDS, _ANTE, _BETS, _RAKE, _KING)
"""Those of all families, in the order in which help lists them."""

KING_QUEEN = Family("king-queen", (_ANTE, _BETS, _RAKE, _KING), _king_queen)
FAMILIES = {
    family.name: family
    for family in (
        KING_QUEEN,
        Family("one-card", (_CARDS, _ANTE, _BETS, _RAKE), _one_card),
        Family("kuhn", (_ANTE, _BETS, _RAKE), _kuhn),
        Family("optimal-play", (_CARDS,), _optimal_play),
    )
}


def named_game(name: str, options: Mapping[str, Any]) -> "GameTree":
    if name not in FAMILIES:
        raise InputError(f"There is no game {name!r}. Choose one of: {', '.join(FAMILIES)}.")
    return FAMILIES[name].game(options)
