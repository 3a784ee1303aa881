import pytest

from tests.grading.support import (
    RIGHT,
    assert_is_restored,
)


@pytest.mark.parametrize(
    "edits",
    [
        {">= v - 100": ">= u - 100"},
        {"B[i,j]": "A[i,j]"},
        {"B[i,j]": "(-A[i,j])"},
        {"B[i,j]": "B[j,i]"},
        {"c8{j in C}": "c8{j in C: j <> 'c0'}"},
        {"sum{i in R} x[i] = 1": "x['SS'] + x['r1'] + x['r2'] + x['r3'] = 1"},
    ],
    ids=str,
)
@pytest.mark.sweep
def test_a_wrong_reference_is_put_right(edits):
    assert_is_restored(RIGHT, edits)
