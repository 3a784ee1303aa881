"""Arguments that several commands share."""

import functools
from collections.abc import Callable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from modgen.core.errors import InputError
from modgen.course.shipped import shipped_assignments
from modgen.formats.text import check_encoding
from modgen.games.families import FAMILIES, GAME_OPTIONS, GameOption

if TYPE_CHECKING:
    from modgen.games.tree import Game


SHIPPED = ", ".join(shipped_assignments())

GameName = Annotated[
    str,
    Argument(
        metavar="GAME",
        help=f"{', '.join(FAMILIES)}, or an .efg, .nfg, .csv, .py or assignment file.",
    ),
]
AssignmentName = Annotated[str, Argument(metavar="ASSIGNMENT", help=f"{SHIPPED}, or a .toml file.")]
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
TimeLimit = Annotated[float | None, Option(metavar="SECONDS", help="Give up after this long.")]
OutputDir = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.")]


GameOptions = dict[str, Any]


def _flag(option: GameOption) -> Parameter:
    """Amounts stay text, which the game reads exactly."""
    kind: Any = {"count": int, "switch": bool}.get(option.kind, str)
    name = option.name.replace("_", "-")
    flag = Option(
        f"--{name}/--no-{name}" if kind is bool else f"--{name}",
        help=option.help,
        metavar=option.placeholder or None,
        rich_help_panel="Game options",
        show_default=False,
    )
    annotation = Annotated[kind | None, flag]
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


_GAME_FLAGS = [_flag(option) for option in GAME_OPTIONS]
_OTHER_OPTIONS = Parameter(
    "set_options",
    Parameter.KEYWORD_ONLY,
    default=None,
    annotation=Annotated[
        list[str] | None,
        Option(
            "--set",
            metavar="NAME=VALUE",
            help="An option of a game in a .py file. It can be repeated.",
            rich_help_panel="Game options",
        ),
    ],
)


def takes_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--cards`, `--rake` and the rest. Those that are set arrive as `options`."""

    @functools.wraps(command)
    def with_options(**arguments: Any) -> None:
        given = {flag.name: arguments.pop(flag.name) for flag in _GAME_FLAGS}
        for setting in arguments.pop(_OTHER_OPTIONS.name) or ():
            name, equals, value = map(str.strip, setting.partition("="))
            if not equals:
                raise InputError(f"--set {setting} has no value. Write it like --set cost=3.")
            given[name] = int(value) if value.isdecimal() and len(value) < 20 else value
        options = {name: value for name, value in given.items() if value is not None}
        command(**arguments, options=options)

    parameters = dict(signature(command).parameters)
    del parameters["options"]
    vars(with_options)["__signature__"] = Signature(
        [*parameters.values(), *_GAME_FLAGS, _OTHER_OPTIONS]
    )
    return with_options


def load(name: str, options: GameOptions) -> "Game":
    from modgen.course.game_names import choose_game

    return choose_game(name, options)
