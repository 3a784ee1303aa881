"""Turn what a user calls a game into the game."""

import re
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from modgen.core.errors import InputError
from modgen.core.numbers import show
from modgen.course.shipped import is_assignment
from modgen.games.families import FAMILIES, named_game, refuse_options
from modgen.games.poker.game import Poker
from modgen.games.tree import Game
from modgen.mathprog import MODEL_ENDINGS
from modgen.problems import DEFAULT_PROBLEM, WITH_A_TARGET, check_problem


def _own_game(path: Path, options: Mapping[str, Any]) -> Game:
    from modgen.formats.game_files import file_family
    from modgen.formats.game_options import read_option

    family, values = file_family(path), {}
    for name, given in options.items():
        option = family.option(name)
        if option is None:
            values[name] = given  # for the family to refuse
            continue
        is_list = isinstance(given, str) and ("," in given or isinstance(option.default, tuple))
        try:
            listed = given.split(",") if is_list and option.kind != "text" else given
            values[option.name] = read_option(option, listed)
        except ValueError as error:
            raise InputError(f"The option {name} is {given!r}, but {error}") from None
    return family.game(values)


def choose_game(name: str, options: Mapping[str, Any]) -> Game:
    """Load a named game or a Python file with its options, a game file, or an assignment's game."""
    if name.lower() in FAMILIES:
        return named_game(name.lower(), options)
    if is_assignment(name):
        from modgen.course.assignment import load_assignment

        refuse_options(name, options)
        return load_assignment(name).game()
    from modgen.formats.game_files import GAME_ENDINGS

    if name.lower().endswith((*GAME_ENDINGS, ".py")):
        return _own_game(Path(name), options)
    if name.lower().endswith(".dat"):
        raise InputError(
            f"{name} is data, which goes after its model: modgen solve MODEL.mod {name}"
        )
    if name.lower().endswith(MODEL_ENDINGS):
        raise InputError(f"{name} is a model, not a game. To solve it: modgen solve {name}")
    raise InputError(
        f"There is no game {name!r}. Give one of {', '.join(FAMILIES)}, an assignment, or a file "
        f"that ends in {', '.join(GAME_ENDINGS)}, .py or .toml. `solve` also takes a .mod, .lp or "
        ".mps model."
    )


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_as_typed, value))
    return show(value) if isinstance(value, Fraction) else str(value)


def game_arguments(name: str, options: Mapping[str, Any]) -> list[str]:
    """Return the arguments that choose the same game for someone who has no assignment file."""
    if name.lower() not in FAMILIES and is_assignment(name):
        from modgen.course.assignment import load_assignment

        assignment = load_assignment(name)
        name = assignment.settings.game.name or assignment.game_file.name
        options = assignment.options
    arguments = [Path(name).name]
    for option, value in options.items():
        flag = option.replace("_", "-")
        if name.lower() not in FAMILIES:
            arguments += ["--set", f"{option}={_as_typed(value)}"]
        elif isinstance(value, bool):
            arguments.append(f"--{flag}" if value else f"--no-{flag}")
        else:
            arguments += [f"--{flag}", _as_typed(value)]
    return arguments


def choose_problem(game: str, problem: str | None, target: str | None) -> tuple[str, str]:
    """Return the problem and its target. An assignment supplies both, unless others are given."""
    problem = problem and check_problem(problem)
    if game.lower() not in FAMILIES and is_assignment(game):
        from modgen.course.assignment import load_assignment

        section = load_assignment(game).settings.problem
        if problem in (None, section.name):
            problem, target = section.name, target or section.target
    if target and not problem:
        raise InputError("--target needs a problem that has one. Add --problem dominance.")
    if target and problem not in WITH_A_TARGET:
        raise InputError(f"Only dominance has a target. Leave it out for {problem}.")
    return problem or DEFAULT_PROBLEM, target or ""


def default_stem(game: Game, name: str) -> str:
    if isinstance(game, Poker):
        return "poker_game"
    return re.sub(r"[^A-Za-z0-9_]+", "_", name).strip("_")[:60] or "game"
