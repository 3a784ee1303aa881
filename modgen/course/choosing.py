"""Turn what a user calls a game into the game."""

from collections.abc import Mapping
from typing import Any

from modgen.core.errors import InputError
from modgen.formats.game_files import GAME_ENDINGS, read_game
from modgen.games.families import OPTIONS, named_game, refuse_options
from modgen.games.tree import Game


def choose_game(name: str, options: Mapping[str, Any]) -> Game:
    """A named game with its options, a game file, or an assignment's game."""
    if name.lower() in OPTIONS:
        return named_game(name.lower(), options)
    if name.lower().endswith(GAME_ENDINGS):
        refuse_options(name, options)
        return read_game(name)
    from modgen.course.assignment import is_assignment, load_assignment

    if name.lower().endswith(".dat"):
        raise InputError(
            f"{name} is data, which goes after its model: modgen solve MODEL.mod {name}"
        )
    if not is_assignment(name):
        raise InputError(
            f"There is no game {name!r}. Give one of {', '.join(OPTIONS)}, an assignment, or a "
            f"file that ends in {', '.join(GAME_ENDINGS)} or .toml."
        )
    refuse_options(name, options)
    return load_assignment(name).game()
