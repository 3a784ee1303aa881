"""Edges of the linear problems' own functions."""

from fractions import Fraction

import pytest

import modgen
from tests.support import random_table


def test_player_2s_minimax_is_minus_player_1s_in_a_zero_sum_game():
    game = modgen.king_queen(rake=0)
    first, second = (modgen.minimax(game, player=player) for player in (1, 2))
    assert (second.value, second.strategy) == (-first.value, first.reply)
    assert str(second).startswith("Player 2 can") and second.advice


def test_a_cell_that_is_never_recommended_has_probability_0():
    dilemma = modgen.bimatrix([[3, 0], [4, 1]], [[3, 4], [0, 1]], rows="CD", columns="CD")
    shares = modgen.correlated_equilibrium(dilemma).distribution
    assert (shares["C"]["D"], shares["D"]["D"]) == (Fraction(0), Fraction(1))


def test_a_long_thin_table_is_refused_by_its_true_size():
    with pytest.raises(modgen.InputError, match="has 2,000,000 coefficients"):
        modgen.correlated_equilibrium(random_table(0, 2, 1000, 10))
    with pytest.raises(modgen.InputError, match="1 x 100,001, which is past the limit"):
        modgen.bimatrix([[0] * 100_001], [[0] * 100_001])
