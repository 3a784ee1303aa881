"""Arguments that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

if TYPE_CHECKING:
    from modgen.games.tree import Game


def _game_option(help_text: str, metavar: str) -> Any:
    return Option(
        help=help_text, metavar=metavar, rich_help_panel="Game options", show_default=False
    )


GameName = Annotated[
    str,
    Argument(
        metavar="GAME",
        help="king-queen, one-card, kuhn, optimal-play, or an .efg, .nfg, .csv or assignment file.",
    ),
]
AssignmentName = Annotated[
    str, Argument(metavar="ASSIGNMENT", help="poker-game, kuhn, raked-deck, or a .toml file.")
]
Cards = Annotated[int | None, _game_option("Cards in the deck (one-card; 13 unless given).", "N")]
Ante = Annotated[str | None, _game_option("What each player puts in first.", "AMOUNT")]
Bets = Annotated[
    str | None, _game_option("The bet sizes, such as 5,10,20; one for one-card.", "LIST")
]
Rake = Annotated[str | None, _game_option("The house's share: 5%, 0.05 or 1/20.", "SHARE")]
KingProbability = Annotated[
    str | None, _game_option("The chance of the King (king-queen).", "SHARE")
]
Form = Annotated[str | None, Option(metavar="NAME", help="normal or sequence.")]
ObjectiveName = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help=(
            "max-welfare, min-welfare, max-payoff1, min-payoff1, max-payoff2, min-payoff2 or "
            "min-support."
        ),
    ),
]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Force = Annotated[bool, Option("--force", help="Replace files that modgen did not write.")]
TimeLimit = Annotated[float | None, Option(metavar="SECONDS", help="Give up after this long.")]
OutputDir = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.")]


def game_options(
    cards: int | None,
    ante: str | None,
    bets: str | None,
    rake: str | None,
    king_probability: str | None,
) -> dict[str, Any]:
    given = {
        "cards": cards,
        "ante": ante,
        "bets": bets,
        "rake": rake,
        "king_probability": king_probability,
    }
    return {name: value for name, value in given.items() if value is not None}


def load(name: str, options: dict[str, Any]) -> "Game":
    from modgen.course.choosing import choose_game

    return choose_game(name, options)
