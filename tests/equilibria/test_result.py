from fractions import Fraction as F

import pytest

import modgen
from modgen.equilibria.result import certify_mixes


def test_a_near_equilibrium_is_not_certified():
    game = modgen.king_queen()
    tiny = F(1, 10**30)
    mixes = [{2: F(17, 37) + tiny, 3: F(20, 37) - tiny}, {0: F(29, 39), 1: F(10, 39)}]
    with pytest.raises(modgen.NoAnswerError):
        certify_mixes(game, game.normal_form(), mixes, "a test")
