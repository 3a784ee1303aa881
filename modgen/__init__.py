"""Convert, solve and grade two-player games with mathematical programming, exactly.

Only the names in `__all__` are public. They load on first use, so the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from modgen.core.errors import InputError, ModgenError, NoAnswerError
    from modgen.equilibria.result import Equilibrium
    from modgen.equilibria.solving import solve
    from modgen.games.king_queen import king_queen
    from modgen.games.normal_form import NormalForm, bimatrix
    from modgen.games.one_card import one_card
    from modgen.games.tree import GameTree

_HOMES = {
    "core.errors": ("InputError", "ModgenError", "NoAnswerError"),
    "equilibria.result": ("Equilibrium",),
    "equilibria.solving": ("solve",),
    "games.king_queen": ("king_queen",),
    "games.normal_form": ("NormalForm", "bimatrix"),
    "games.one_card": ("one_card",),
    "games.tree": ("GameTree",),
}

__all__ = [
    "Equilibrium",
    "GameTree",
    "InputError",
    "ModgenError",
    "NoAnswerError",
    "NormalForm",
    "bimatrix",
    "king_queen",
    "one_card",
    "solve",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or type checkers would accept any name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"modgen.{home}"), name)
        raise AttributeError(f"module 'modgen' has no attribute {name!r}")
