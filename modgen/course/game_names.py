"""Turn what a user calls a game into the game."""

from collections.abc import Mapping
from typing import Any

from modgen.core.errors import InputError
from modgen.course.shipped import is_assignment
from modgen.games.families import FAMILIES, named_game, refuse_options
from modgen.games.tree import Game

MODEL_ENDINGS = (".mod", ".lp", ".mps")


def choose_game(name: str, options: Mapping[str, Any]) -> Game:
    """A named game with its options, a game file, or an assignment's game."""
    if name.lower() in FAMILIES:
        return named_game(name.lower(), options)
    if is_assignment(name):
        from modgen.course.assignment import load_assignment

        refuse_options(name, options)
        return load_assignment(name).game()
    from modgen.formats.game_files import GAME_ENDINGS, read_game

    if name.lower().endswith(GAME_ENDINGS):
        refuse_options(name, options)
        return read_game(name)
    if name.lower().endswith(".dat"):
        raise InputError(
            f"{name} is data, which goes after its model: modgen solve MODEL.mod {name}"
        )
    if name.lower().endswith(MODEL_ENDINGS):
        raise InputError(f"{name} is a model, not a game. To solve it: modgen solve {name}")
    raise InputError(
        f"There is no game {name!r}. Give one of {', '.join(FAMILIES)}, an assignment, or a file "
        f"that ends in {', '.join(GAME_ENDINGS)} or .toml. `solve` also takes a .mod, .lp or .mps "
        "model."
    )
