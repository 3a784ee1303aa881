import numpy as np

from modgen.games.matching.alignment import align_closely, align_exactly
from tests.support import (
    KING_QUEEN_TABLES,
)

TRUTH = [np.array(table, dtype=float) for table in KING_QUEEN_TABLES]


def test_order_player_and_scale_are_recovered():
    found = align_exactly([2 * TRUTH[1].T[::-1], TRUTH[0].T[::-1] / 4], TRUTH)
    assert (found.swapped, found.scales, found.strategies) == (
        True,
        (2, 0.25),
        ([3, 2, 1, 0], [0, 1, 2, 3]),
    )


def test_a_negative_scale_is_no_match_and_a_slip_is_one_cell():
    assert align_exactly([-TRUTH[0], TRUTH[1]], TRUTH) is None
    slipped = np.array(TRUTH)
    slipped[1, 2, 0] = 6
    assert align_closely(slipped, TRUTH).wrong == [(1, 2, 0)]
