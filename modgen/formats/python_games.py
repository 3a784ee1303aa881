"""An instructor's own game: a Python function whose keyword arguments are its options."""

import contextlib
import inspect
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from types import ModuleType
from typing import Any

from modgen.core.errors import InputError
from modgen.core.numbers import simplest
from modgen.formats.game_options import read_option
from modgen.formats.text import read_text, shorten
from modgen.games.families import Family, GameOption, Kind
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm, bimatrix
from modgen.games.tree import Game, GameTree

_MODULE, _MAX_MB = "modgen_own_game", 5
_KINDS: dict[type, Kind] = {bool: "switch", str: "text"}
_NOISY = 10**9
_RUNNING = threading.RLock()


@contextlib.contextmanager
def _running(path: Path) -> Iterator[None]:
    """A fault gets the line in the instructor's file. Their printing must not mix with results."""
    try:
        with _RUNNING, contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        cause = f"{type(error).__name__}: {shorten(str(error), 300)}. Correct the file."
        if isinstance(error, InputError):
            cause = str(error)
        elif isinstance(error, SyntaxError):
            lines, cause = [error.lineno], f"it is not valid Python: {error.msg}. Correct it."
        where = f"{path}, line {lines[-1]}" if lines and lines[-1] else path
        raise InputError(f"{where}: {cause}") from None


def _function(path: Path) -> Callable[..., object]:
    module, text = ModuleType(_MODULE), read_text(path, _MAX_MB)
    module.__file__ = str(path)
    with _running(path):
        sys.modules[_MODULE] = module  # dataclasses look their module up
        exec(compile(text, str(path), "exec"), vars(module))
    functions = {
        name: value
        for name, value in vars(module).items()
        if inspect.isfunction(value) and value.__module__ == _MODULE and not name.startswith("_")
    }
    if "game" not in functions and len(functions) != 1:
        raise InputError(
            f"{path} defines {', '.join(functions) or 'no function'}. Name the function that "
            "returns the game `game`."
        )
    return functions.get("game") or functions.popitem()[1]


def _option(parameter: inspect.Parameter) -> GameOption:
    given = None if parameter.default is parameter.empty else parameter.default
    option = GameOption(parameter.name, _KINDS.get(type(given), "any"))
    try:
        return replace(option, default=read_option(option, given))
    except ValueError:  # no file could give such a value, so the function keeps its own
        return option


def _without_noise(table: NormalForm) -> NormalForm:
    """Dividing whole options gives floats, which `bimatrix` takes digit for digit."""
    if table.scale < _NOISY:
        return table

    def meant(cell: Fraction) -> Fraction:
        is_a_float = cell.denominator >= _NOISY and Fraction(repr(float(cell))) == cell
        return simplest(float(cell)) if is_a_float else cell

    first, second = (table.cells(player, meant).tolist() for player in PLAYERS)
    rows, columns = table.strategies
    return bimatrix(
        first, second, rows=rows, columns=columns, title=table.title, players=table.players
    )


def python_family(path: Path) -> Family[Game]:
    """This runs the file."""
    function = _function(path)
    parameters = inspect.signature(function).parameters.values()
    named = [
        parameter
        for parameter in parameters
        if parameter.kind in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD)
    ]
    options = tuple(map(_option, named))
    defaults = {
        parameter.name: parameter.default for parameter in options if parameter.default is not None
    }

    def build(**given: Any) -> Game:
        for parameter in named:
            if parameter.default is parameter.empty and parameter.name not in given:
                raise InputError(
                    f"{path} needs a value for {parameter.name}. Give one in the assignment's "
                    "[game], or as a default in the function."
                )
        with _running(path):
            game = function(**defaults | given)
        if not isinstance(game, GameTree | NormalForm):
            raise InputError(
                f"{path}: {function.__name__} returns {shorten(repr(game), 40)}. Return "
                "modgen.game_tree(...) or modgen.bimatrix(...)."
            )
        return _without_noise(game) if isinstance(game, NormalForm) else game

    return Family(path.name, options, build)
