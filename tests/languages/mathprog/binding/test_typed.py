import numpy as np
import pytest

from modgen.languages.mathprog.binding.typed import reach_constraints, typed_tables
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    compiled,
    edited,
)
from tests.support import (
    KING_QUEEN_TABLES,
)


@pytest.mark.parametrize(
    ("edits", "expected"),
    [({}, True), ({"B[i,j]*": "A[i,j]*"}, False), ({"B[i,j]*": "round(B[i,j])*"}, False)],
)
def test_typed_tables_count_only_if_both_reach_the_constraints(edits, expected):
    found = compiled(edited(PLAIN, edits) + KING_QUEEN)
    tables, swapped = typed_tables(found.model.data, found.program)
    assert np.array_equal(tables.payoffs, KING_QUEEN_TABLES)
    assert np.array_equal(swapped.payoffs, KING_QUEEN_TABLES[::-1])
    assert reach_constraints(tables, found) == expected
