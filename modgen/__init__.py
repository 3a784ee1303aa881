"""Convert, solve and grade two-player games with mathematical programming, exactly.

Only the names in `__all__` are public. They load on first use, so the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from modgen.core.errors import InputError, ModgenError, NoAnswerError
    from modgen.equilibria.analysis.appraisal import Domination, exploitability, weakly_dominated_by
    from modgen.equilibria.analysis.dominance import (
        Elimination,
        EliminationStep,
        eliminate_dominated,
    )
    from modgen.equilibria.analysis.enumeration import EquilibriumSet, all_equilibria
    from modgen.equilibria.result import Equilibrium
    from modgen.equilibria.solving import solve
    from modgen.formats.game_files import read_game, write_game
    from modgen.games.building import chance, decision, game_tree
    from modgen.games.normal_form import NormalForm, bimatrix
    from modgen.games.poker.king_queen import king_queen
    from modgen.games.poker.one_card import one_card, poker
    from modgen.games.poker.optimal_play import optimal_play
    from modgen.games.responses import BestResponse, best_response
    from modgen.games.tree import GameTree
    from modgen.pages.plots import plot_equilibrium, plot_tree
    from modgen.problems.correlated.exercise import CorrelatedEquilibrium, correlated_equilibrium
    from modgen.problems.dominance.exercise import DominanceMargin, dominance_margin
    from modgen.problems.minimax.exercise import Maximin, minimax
    from modgen.problems.nash.reference_files import write_model
    from modgen.problems.sequence.exercise import MaximinPlan, minimax_plan

_HOMES = {
    "core.errors": ("InputError", "ModgenError", "NoAnswerError"),
    "problems.nash.reference_files": ("write_model",),
    "equilibria.analysis.appraisal": ("Domination", "exploitability", "weakly_dominated_by"),
    "equilibria.analysis.dominance": ("Elimination", "EliminationStep", "eliminate_dominated"),
    "equilibria.analysis.enumeration": ("EquilibriumSet", "all_equilibria"),
    "equilibria.result": ("Equilibrium",),
    "equilibria.solving": ("solve",),
    "formats.game_files": ("read_game", "write_game"),
    "games.building": ("chance", "decision", "game_tree"),
    "games.poker.king_queen": ("king_queen",),
    "games.normal_form": ("NormalForm", "bimatrix"),
    "games.poker.one_card": ("one_card", "poker"),
    "games.poker.optimal_play": ("optimal_play",),
    "games.responses": ("BestResponse", "best_response"),
    "games.tree": ("GameTree",),
    "pages.plots": ("plot_equilibrium", "plot_tree"),
    "problems.correlated.exercise": ("CorrelatedEquilibrium", "correlated_equilibrium"),
    "problems.dominance.exercise": ("DominanceMargin", "dominance_margin"),
    "problems.minimax.exercise": ("Maximin", "minimax"),
    "problems.sequence.exercise": ("MaximinPlan", "minimax_plan"),
}

__all__ = [
    "BestResponse",
    "CorrelatedEquilibrium",
    "DominanceMargin",
    "Domination",
    "Elimination",
    "EliminationStep",
    "Equilibrium",
    "EquilibriumSet",
    "GameTree",
    "InputError",
    "Maximin",
    "MaximinPlan",
    "ModgenError",
    "NoAnswerError",
    "NormalForm",
    "all_equilibria",
    "best_response",
    "bimatrix",
    "chance",
    "correlated_equilibrium",
    "decision",
    "dominance_margin",
    "eliminate_dominated",
    "exploitability",
    "game_tree",
    "king_queen",
    "minimax",
    "minimax_plan",
    "one_card",
    "optimal_play",
    "plot_equilibrium",
    "plot_tree",
    "poker",
    "read_game",
    "solve",
    "weakly_dominated_by",
    "write_game",
    "write_model",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or type checkers would accept any name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"modgen.{home}"), name)
        raise AttributeError(f"module 'modgen' has no attribute {name!r}")
