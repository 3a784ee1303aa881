from fractions import Fraction as F

import modgen
from modgen.problems.nash.model_answer import true_answer


def test_a_small_game_says_how_many_equilibria_it_has():
    only = true_answer(modgen.king_queen())
    assert only.rows[1] == ("1", "LS", "17/37 (0.4595)") and "only" in only.note
    assert "one of 3" in true_answer(modgen.bimatrix([[2, 0], [0, 1]], [[1, 0], [0, 2]])).note


def test_a_large_game_gets_one_equilibrium():
    game = modgen.one_card(3)
    table, mixes = game.normal_form(), [{}, {}]
    for player, name, share in true_answer(game).rows[1:]:
        own = int(player) - 1
        mixes[own][table.strategies[own].index(name)] = F(share.split()[0])
    assert table.value(0, mixes) == F(-1, 18) and not table.regret(mixes)
