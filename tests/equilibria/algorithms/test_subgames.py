from fractions import Fraction as F

import pytest

import modgen


@pytest.mark.parametrize(("cards", "value"), [(2, "0"), (3, "-1/18"), (4, "-1/24"), (5, "-1/15")])
def test_decks_by_the_growing_subgame(cards, value):
    assert modgen.solve(modgen.one_card(cards), form="normal", solver="cbc").payoffs[0] == F(value)
