import pytest

import modgen
from tests.support import pure_behaviors, random_tree, walk


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    "game",
    [
        modgen.one_card(2, rake="1/7"),
        modgen.king_queen(ante=10**30),
        *(random_tree(seed) for seed in range(12)),
    ],
)
def test_every_cell_equals_a_walk_of_the_tree(game, full):
    table = game.normal_form(full=full)
    assert table.shape == game.normal_shape(full=full)
    for i, row in enumerate(pure_behaviors(game, 0, full)):
        for j, column in enumerate(pure_behaviors(game, 1, full)):
            assert table.payoff(i, j) == walk(game.root, (row, column))


def test_a_large_table_is_refused_with_its_size():
    with pytest.raises(
        modgen.InputError, match=r"1,594,323 x 67,108,864 pure strategies.*sequence"
    ):
        modgen.one_card(13).normal_form()
