import pytest

import modgen
from tests.support import random_table, random_tree


@pytest.mark.parametrize(
    "game",
    [
        modgen.one_card(13),
        random_table(1, 4, 4, 1),
        *(random_tree(seed, zero_sum=True) for seed in range(8)),
    ],
)
def test_nothing_dominates_an_undominated_equilibrium(game):
    if game.sequence_form.payoff_sum is None:
        with pytest.raises(modgen.InputError, match="constant-sum"):
            modgen.solve(game, undominated=True)
        return
    found = modgen.solve(game, undominated=True, solver="glpk")
    assert [
        modgen.weakly_dominated_by(game, own, player=p) for p, own in enumerate(found.behavior, 1)
    ] == [None, None]
