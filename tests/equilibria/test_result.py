from dataclasses import replace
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


def test_the_repr_stays_short_however_long_the_payoffs():
    found = modgen.all_equilibria(modgen.king_queen()).equilibria[0]
    assert (
        repr(found)
        == "<Equilibrium: payoffs 31/26 and -132/37, in normal form by exact vertex enumeration>"
    )
    long = replace(found, payoffs=(F(10**5000 + 1, 3 * 10**5000), F(10**400)))
    assert "payoffs about 0.333333 and about 1.00000e+400," in repr(long)
