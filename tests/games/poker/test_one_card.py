import numpy as np

import modgen


def test_a_deck_size_may_come_from_numpy():
    assert [modgen.one_card(n).cards for n in np.arange(2, 4)] == [("1", "2"), ("J", "Q", "K")]
