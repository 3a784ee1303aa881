import pytest

from tests.grading.support import (
    DECLARATIONS,
    KING_QUEEN,
    PAIRWISE,
    PLAIN,
    assert_is_restored,
    edited,
    repair_of,
)

RIGHT = PLAIN + KING_QUEEN


@pytest.mark.parametrize(
    "edits",
    [
        {" binary": ""},
        {"t{C} binary": "t{C} >= 0, <= 1"},
        {"var u; var v;": "var u >= 0; var v >= 0;"},
        {"y{C} >= 0": "y{C}"},
        {"y{C} >= 0": "y{C} binary"},
        {"y[j] = 1": "y[j] <= 1"},
        {"<= u;": "= u;", "<= v;": "= v;"},
        {"x[i] <= v": "x[i] >= v"},
        {">= v - 100": ">= u - 100"},
        {"v - 100*": "v + 100*"},
        {"(1 - t[j])": "t[j]"},
        {"(1 - t[j])": "1 - t[j]"},
        {"B[i,j]": "A[i,j]"},
        {"B[i,j]": "B[j,i]"},
        {"c8{j in C}": "c8{j in C: j <> 'c0'}"},
        {"sum{j in C} y[j] = 1": "sum{i in R} x[i] = 1"},
        {"{R} binary": " binary", "{C} binary": " binary", "s[i]": "s", "t[j]": "t"},
        {"var u; var v;": "var u{R}; var v{C};", "= u": "= u[i]", "= v": "= v[j]"},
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
