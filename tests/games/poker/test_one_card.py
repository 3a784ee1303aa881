import numpy as np

import modgen


def test_a_deck_size_may_come_from_numpy():
    assert [modgen.one_card(n).cards for n in np.arange(2, 4)] == [("1", "2"), ("J", "Q", "K")]


def test_only_betting_and_calling_cost_anything():
    game = modgen.one_card(3, bet=2)
    opens, calls = game.tables["p1_bet"][0], game.tables["p2_call"][0]
    assert [game.cost(at, action) for at in (opens, calls) for action in at.actions] == [2, 0, 2, 0]
