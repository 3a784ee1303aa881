import numpy as np
import pytest

import modgen
from modgen.games.matching.comparison import Tables, Truth
from tests.support import (
    KING_QUEEN_TABLES,
)

A, B = np.array(KING_QUEEN_TABLES, dtype=float)


@pytest.mark.parametrize(
    ("payoffs", "kind", "misreads_rules"),
    [
        ([A, 3 * B], "same", False),
        ([A + 30, B + 30], "shifted", False),
        ([A, -A], "misread", True),
        ([B, A], "misread", False),
        ([A, B.T], "transposed", False),
        ([A[1:], B[1:]], "other", False),
    ],
)
def test_each_kind_of_match(payoffs, kind, misreads_rules):
    match = Truth(modgen.king_queen()).match(Tables([], payoffs, {}))
    assert (match.kind, match.misreads_rules) == (kind, misreads_rules)
