from fractions import Fraction as F

import pytest

import modgen
from tests.support import (
    assert_no_pure_deviation_gains,
)


@pytest.mark.parametrize("solver", ["cbc", "highs", "glpk"])
@pytest.mark.parametrize(
    ("options", "payoffs", "bluff"),
    [
        ({}, ("31/26", "-132/37"), "20/37"),
        ({"rake": 0}, ("5/2", "-5/2"), "1/2"),
        ({"king_probability": "1/3"}, ("-229/39", "134/37"), "10/37"),
    ],
)
def test_known_king_queen_answers(solver, options, payoffs, bluff):
    found = modgen.solve(modgen.king_queen(**options), solver=solver)
    assert found.payoffs == tuple(map(F, payoffs))
    assert found.behavior[0]["Queen"]["bet large"] == found.strategies[0]["LL"] == F(bluff)
    assert "Lemke" not in found.method


def test_a_raked_deck_against_a_walk_of_the_tree():
    game = modgen.one_card(3, rake="5%")
    assert_no_pure_deviation_gains(game, modgen.solve(game))


def test_the_time_limit_gives_no_answer():
    with pytest.raises(modgen.NoAnswerError, match="time limit"):
        modgen.solve(modgen.one_card(5), form="normal", time_limit=1e-6)


@pytest.mark.parametrize("huge", [10**12, 10**40, 10**200])
def test_badly_scaled_payoffs_stay_exact(huge):
    game = modgen.bimatrix([[huge, 0], [0, 1]], [[0, F(1, huge)], [1, 0]])
    for options in ({}, {"solver": "glpk"}, {"form": "sequence"}, {"objective": "max-welfare"}):
        assert modgen.solve(game, **options).payoffs == (F(huge, huge + 1), F(1, huge + 1))
