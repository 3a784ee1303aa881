"""Choose the form and the method for a game, and return only what was certified."""

from modgen.core.deadline import Deadline
from modgen.core.errors import InputError
from modgen.equilibria.result import Equilibrium, certify_mixes
from modgen.equilibria.search import Progress, Search, silent
from modgen.equilibria.subgames import solve_normal_form
from modgen.games.tree import Game
from modgen.programs.solvers import check_solver


def solve(
    game: Game,
    *,
    solver: str | None = None,
    form: str | None = None,
    time_limit: float | None = None,
    progress: Progress = silent,
) -> Equilibrium:
    """One exact Nash equilibrium."""
    if form not in (None, "normal"):
        raise InputError(f"There is no form {form!r}. Choose normal.")
    search = Search(check_solver(solver or "cbc"), Deadline(time_limit), progress)
    table = game.normal_form()
    return certify_mixes(game, table, *solve_normal_form(table, search))
