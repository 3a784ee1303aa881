import pytest

from tests.grading.support import (
    DECLARATIONS,
    KING_QUEEN,
    PAIRWISE,
    RIGHT,
    assert_is_restored,
    edited,
    repair_of,
)


@pytest.mark.parametrize(
    "edits",
    [
        {"y[j] = 1": "y[j] <= 1"},
        {"<= u;": "= u;", "<= v;": "= v;"},
        {"x[i] <= v": "x[i] >= v"},
        {"v - 100*": "v + 100*"},
        {"(1 - t[j])": "t[j]"},
        {"(1 - t[j])": "1 - t[j]"},
    ],
    ids=str,
)
def test_a_slip_is_undone(edits):
    assert_is_restored(RIGHT, edits)


def test_a_difference_the_wrong_way_round():
    edits = {"A[k,j] - A[i,j]": "A[i,j] - A[k,j]", "B[i,k] - B[i,j]": "B[i,j] - B[i,k]"}
    assert_is_restored(DECLARATIONS + PAIRWISE + KING_QUEEN, edits)


@pytest.mark.parametrize(
    ("edits", "expected", "size"),
    [
        (
            {"c6{j in C}: sum{i in R} B[i,j]*x[i] <= v;": ""},
            "c5_other{j in C}: sum{i in R} B[i,j]*x[i] <= v;",
            2,
        ),
        ({" var v;": "", "= v": "= u"}, "B[i,j]*x[i] <= u2;", 1),
        ({"c2:": "edge: u >= v; # she sees the card\nc2:"}, "= 1;\n # she sees the card\nc2:", 2),
    ],
)
def test_a_half_that_is_missing_or_shared_and_a_constraint_too_many(edits, expected, size):
    repair = repair_of(edited(RIGHT, edits)).repair
    assert expected in repair.text and repair.size == size
