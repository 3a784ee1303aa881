from fractions import Fraction as F

import numpy as np
import pytest

import modgen
from modgen.games.nodes import Decision, Infoset, Outcome
from tests.support import pure_behaviors, random_tree, walk

KING_QUEEN = (
    ["-1 -1 9 9", "-6 13.5 -10.5 9", "3.5 -5.5 18 9", "-1.5 9 -1.5 9"],
    ["-1 -1 -10 -10", "3.5 -15 8.5 -10", "-6 4 -20 -10", "-1.5 -10 -1.5 -10"],
)


def test_king_queen_is_the_published_table():
    table = modgen.king_queen().normal_form()
    assert table.strategies == (("SS", "SL", "LS", "LL"), ("CC", "CF", "FC", "FF"))
    assert table.payoffs == [
        [[F(cell) for cell in row.split()] for row in side] for side in KING_QUEEN
    ]
    assert table.to_frame().loc["LS", "CF"] == (F(-11, 2), 4)
    assert table.to_frame(player=2).loc["SL", "FC"] == F(17, 2)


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


def test_hands_add_up_to_their_cell():
    game = modgen.one_card(3, rake="5%")
    assert (
        sum(hand.probability * hand.payoffs[1] for hand in game.hands(7, 22))
        == game.normal_form().payoff(7, 22)[1]
    )


@pytest.mark.parametrize("cards", [2, 3, 6, 13])
def test_sizes_follow_the_formulas(cards):
    game = modgen.one_card(cards)
    assert game.normal_shape() == (3**cards, 4**cards)
    assert game.normal_shape(full=True) == (4**cards, 4**cards)


def test_a_large_table_is_refused_with_its_size():
    with pytest.raises(
        modgen.InputError, match=r"1,594,323 x 67,108,864 pure strategies.*sequence"
    ):
        modgen.one_card(13).normal_form()


def test_imperfect_recall_is_refused():
    end, forgetful = Outcome((F(0), F(0))), Infoset(0, "later", ("a", "b"))
    root = Decision(Infoset(0, "first", ("l", "r")), [Decision(forgetful, (end, end))] * 2)
    with pytest.raises(modgen.InputError, match="imperfect recall"):
        modgen.GameTree(root).normal_form()


def test_a_game_is_rebuilt_from_its_data_frames():
    game = modgen.bimatrix([[3, "1/3"], [0, 5]], [[7, 0], [0, 4]], rows=[10, 20])
    assert modgen.bimatrix(game.to_frame(1), game.to_frame(2)).payoffs == game.payoffs
    assert game.strategies[0] == ("10", "20")


@pytest.mark.parametrize("table", [[{0: 5, 1: 6}], ["12", "34"], {(1, 2): 3}, [{1, 2}]])
def test_labels_are_never_taken_for_payoffs(table):
    with pytest.raises(modgen.InputError, match="list of rows"):
        modgen.bimatrix(table, table)


def test_a_deck_size_may_come_from_numpy():
    assert [modgen.one_card(n).cards for n in np.arange(2, 4)] == [("1", "2"), ("J", "Q", "K")]
