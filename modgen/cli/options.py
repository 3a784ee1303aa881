"""Arguments that several commands share."""

import functools
from collections.abc import Callable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from modgen.formats.text import check_encoding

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
Encoding = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="Of sheets and of names in zips that are not UTF-8, such as gbk or cp1250.",
        callback=lambda name: name and check_encoding(name),
    ),
]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Force = Annotated[bool, Option("--force", help="Replace files that modgen did not write.")]
TimeLimit = Annotated[float | None, Option(metavar="SECONDS", help="Give up after this long.")]
OutputDir = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.")]


GameOptions = dict[str, Any]

_GAME_OPTIONS = {
    "cards": Annotated[
        int | None, _game_option("Cards in the deck (one-card; 13 unless given).", "N")
    ],
    "ante": Annotated[str | None, _game_option("What each player puts in first.", "AMOUNT")],
    "bets": Annotated[
        str | None, _game_option("The bet sizes, such as 5,10,20; one for one-card.", "LIST")
    ],
    "rake": Annotated[str | None, _game_option("The house's share: 5%, 0.05 or 1/20.", "SHARE")],
    "king_probability": Annotated[
        str | None, _game_option("The chance of the King (king-queen).", "SHARE")
    ],
}


def takes_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `--cards`, `--rake` and the rest. Those that are set arrive as `options`."""

    @functools.wraps(command)
    def with_options(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in _GAME_OPTIONS}
        command(**arguments, options={name: v for name, v in given.items() if v is not None})

    own = [one for one in signature(command).parameters.values() if one.name != "options"]
    added = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, kind in _GAME_OPTIONS.items()
    ]
    vars(with_options)["__signature__"] = Signature(own + added)
    return with_options


def load(name: str, options: GameOptions) -> "Game":
    from modgen.course.game_names import choose_game

    return choose_game(name, options)
