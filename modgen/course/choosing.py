"""Turn what a user calls a game into the game."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from modgen.core.errors import InputError
from modgen.games.families import OPTIONS, named_game, refuse_options
from modgen.games.tree import Game


def choose_game(name: str | Path, options: Mapping[str, Any]) -> Game:
    """A named game with its options, or a game or assignment file."""
    if str(name).lower() in OPTIONS:
        return named_game(str(name).lower(), options)
    from modgen.course.assignment import is_assignment, load_assignment

    if not is_assignment(str(name)):
        raise InputError(
            f"There is no game {str(name)!r}. Give an assignment or one of: {', '.join(OPTIONS)}."
        )
    refuse_options(str(name), options)
    return load_assignment(name).game()
