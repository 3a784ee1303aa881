"""One equilibrium that is fit for an answer key, found in this process and without a solver."""

import math

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.equilibria.algorithms.lemke import lemke
from modgen.equilibria.analysis.dominance import weakly_undominated
from modgen.games.normal_form import Mix, NormalForm
from modgen.games.tree import Game, mixes_of_plans

MOST_CELLS_REDUCED = 25_000


def plain_equilibrium(game: Game, table: NormalForm, deadline: Deadline = NO_DEADLINE) -> list[Mix]:
    """Solve the game's `table` once weak dominance has removed threats like folding a winner."""
    if math.prod(table.shape) > MOST_CELLS_REDUCED:
        return mixes_of_plans(game, lemke(game.sequence_form, deadline))
    left = weakly_undominated(table)
    mixes = mixes_of_plans(left, lemke(left.sequence_form, deadline))
    return [
        {
            table.strategies[player].index(left.strategies[player][strategy]): share
            for strategy, share in mix.items()
        }
        for player, mix in enumerate(mixes)
    ]
