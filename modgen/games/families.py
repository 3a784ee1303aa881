"""The games that have a name, and the options that each takes."""

from collections.abc import Mapping
from typing import Any

from modgen.core.errors import InputError
from modgen.games.poker.king_queen import king_queen
from modgen.games.poker.one_card import one_card
from modgen.games.poker.optimal_play import OptimalPlay
from modgen.games.tree import GameTree

OPTIONS = {
    "king-queen": ("ante", "bets", "rake", "king_probability"),
    "one-card": ("cards", "ante", "bets", "rake"),
    "kuhn": ("ante", "bets", "rake"),
    "optimal-play": ("cards",),
}


def refuse_options(game: str, options: Mapping[str, Any], allowed: tuple[str, ...] = ()) -> None:
    for option in options:
        if option not in allowed:
            takes = f"It takes: {', '.join(allowed)}." if allowed else "Leave it out."
            raise InputError(
                f"{game} has no option {option}. {takes}".replace("king_prob", "king-prob")
            )


def named_game(name: str, options: Mapping[str, Any]) -> GameTree:
    if name not in OPTIONS:
        raise InputError(f"There is no game {name!r}. Choose one of: {', '.join(OPTIONS)}.")
    refuse_options(name, options, OPTIONS[name])
    if name == "king-queen":
        return king_queen(**options)
    if name == "optimal-play":
        return OptimalPlay(**options)
    settings = dict(options)
    if "bets" in settings:
        bets = settings.pop("bets")
        listed = bets.replace(",", " ").split() if isinstance(bets, str) else bets
        if len(listed) != 1:
            raise InputError(f"{name} has one bet size, so bets must be a single amount.")
        settings["bet"] = listed[0]
    return one_card(3, **settings) if name == "kuhn" else one_card(**settings)
