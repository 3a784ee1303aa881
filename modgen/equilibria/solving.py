"""Choose the form and the method for a game, and return only what was certified."""

import math

from modgen.core.deadline import Deadline
from modgen.core.errors import InputError
from modgen.equilibria.algorithms.optimum import best_in_normal_form, best_in_sequence_form
from modgen.equilibria.algorithms.sequences import refuse_if_too_large, solve_sequence_form
from modgen.equilibria.algorithms.subgames import solve_normal_form
from modgen.equilibria.analysis.undominated import undominated_optimum
from modgen.equilibria.objectives import Objective, objective_named
from modgen.equilibria.result import Equilibrium, certify_mixes, certify_plans
from modgen.equilibria.search import Progress, Search, silent
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, check_game, mixes_of_plans
from modgen.programs.solvers import check_solver

FORMS = ("normal", "sequence")
MAX_NORMAL_CELLS = 2_000
"""Trees with a larger table are solved in sequence form, unless a form is named."""
_MAX_CELLS_FOR_AN_OBJECTIVE = 100


def check_form(form: str) -> str:
    if form.lower() not in FORMS:
        raise InputError(f"There is no form {form!r}. Choose normal or sequence.")
    return form.lower()


def _default_form(game: Game, objective: Objective | None) -> str:
    if isinstance(game, NormalForm) or (objective and not objective.weights):
        return "normal"
    most = _MAX_CELLS_FOR_AN_OBJECTIVE if objective else MAX_NORMAL_CELLS
    return "normal" if math.prod(game.normal_shape()) <= most else "sequence"


def _default_solver(game: Game, form: str, objective: Objective | None) -> str:
    """The normal form uses the course's solver, and the sequence form the fastest."""
    if form == "normal":
        return "cbc"
    return "glpk" if game.sequence_form.payoff_sum is None and not objective else "highs"


def _undominated(game: Game, form: str, found: Equilibrium, search: Search) -> Equilibrium:
    search.progress("Choosing undominated strategies")
    plans = [
        undominated_optimum(game.sequence_form, player, found.payoffs[player], search.deadline)
        for player in PLAYERS
    ]
    method = f"{found.method}, then an LP for each player's undominated optimum"
    if form == "normal":
        return certify_mixes(game, game.normal_form(), mixes_of_plans(game, plans), method)
    return certify_plans(game, plans, method)


def solve(
    game: Game,
    *,
    solver: str | None = None,
    form: str | None = None,
    objective: str | None = None,
    undominated: bool = False,
    time_limit: float | None = None,
    progress: Progress = silent,
) -> Equilibrium:
    """Find one exact Nash equilibrium.

    `solver` is "cbc", "highs" or "glpk", and `form` is "normal" or "sequence"; both are chosen
    to suit the game unless given. `objective` is one of "max-welfare", "min-welfare",
    "max-payoff1", "min-payoff1", "max-payoff2", "min-payoff2" and "min-support".
    """
    check_game(game)
    deadline, goal = Deadline(time_limit), objective_named(objective)
    form = check_form(form) if form else _default_form(game, goal)
    search = Search(check_solver(solver or _default_solver(game, form, goal)), deadline, progress)
    if goal and not goal.weights and (undominated or form == "sequence"):
        raise InputError(
            'min-support counts pure strategies, so it needs `form="normal"` and no `undominated`.'
        ).with_flags({'`form="normal"`': "--form normal", "`undominated`": "--undominated"})
    if undominated:
        if game.sequence_form.payoff_sum is None:
            raise InputError(
                "`undominated` needs a constant-sum game, and in this one the payoffs' sum "
                "varies. Leave out the argument, or the rake."
            ).with_flags({"`undominated`": "--undominated", "the argument": "the flag"})
        refuse_if_too_large(game.sequence_form)
    if goal and goal.weights and game.sequence_form.payoff_sum is not None:
        goal = None  # every equilibrium pays the same
    if form == "normal":
        table = game.normal_form()
        if goal:
            mixes, method = best_in_normal_form(game, table, goal, search)
        else:
            mixes, method = solve_normal_form(table, search)
        found = certify_mixes(game, table, mixes, method)
    elif goal:
        found = certify_plans(game, *best_in_sequence_form(game.sequence_form, goal, search))
    else:
        found = certify_plans(
            game, *solve_sequence_form(game.sequence_form, search, insist_on_mip=bool(solver))
        )
    return _undominated(game, form, found, search) if undominated else found
