import numpy as np
import pytest

from modgen.languages.mathprog.binding.coefficients import tables_in_coefficients
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    compiled,
    edited,
)
from tests.support import (
    KING_QUEEN_TABLES,
)


def test_the_tables_are_read_from_the_constraints():
    tables = tables_in_coefficients(compiled(PLAIN + KING_QUEEN).program)
    assert np.array_equal(tables.payoffs, KING_QUEEN_TABLES)
    assert tables.places[1, 2, 3] == "the coefficient of x[r2] in c8[c3]"


@pytest.mark.parametrize(
    "edits",
    [
        {"c2: sum{j in C} y[j] = 1;": ""},
        {"c8": "c9{i in R}: sum{j in C} B[i,j]*y[j] >= u - s[i]; c8"},
    ],
)
def test_nothing_is_read_without_two_distributions_or_from_rows_that_disagree(edits):
    assert tables_in_coefficients(compiled(edited(PLAIN, edits) + KING_QUEEN).program) is None
