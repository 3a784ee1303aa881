import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
)
from tests.support import (
    judge,
    statuses,
)


@pytest.mark.parametrize(
    "edits",
    [
        {"A[i,j]*": "(A[i,j] - B[i,j])*", "B[i,j]*": "(B[i,j] - A[i,j])*"},
        {"A[i,j]*": "floor(A[i,j])*"},
        {"A[i,j]*": "(if i = 'r2' then 0.95 else 1)*A[i,j]*"},
        {"sum{j in C} A": "(if i = 'r2' then -1) + sum{j in C} A"},
        {"B[i,j]*": "max(B[i,j], -10)*"},
        {"B[i,j]*": "0*"},
    ],
)
def test_right_tables_that_do_not_reach_the_constraints_as_they_are(edits):
    model = PLAIN
    for old, new in edits.items():
        model = model.replace(old, new)
    assert statuses(judge({"m.mod": model + KING_QUEEN}))[0] in "fr"
