import pytest

import modgen


@pytest.mark.parametrize("cards", [2, 3, 6, 13])
def test_sizes_follow_the_formulas(cards):
    game = modgen.one_card(cards)
    assert game.normal_shape() == (3**cards, 4**cards)
    assert game.normal_shape(full=True) == (4**cards, 4**cards)
