import pytest

from tests.grading.support import (
    RIGHT,
    assert_is_restored,
    edited,
    repair_of,
)


@pytest.mark.parametrize(
    "edits",
    [
        {"<= s[i]": "<= S[i]"},
        {"var s{R}": "var ss{R}"},
        {"s{R} binary": "s{R} Binary"},
        {"c1: sum": "c1: Sum"},
        {"c4{j in C}": "c4"},
        {"y[j] <= t[j]": "y[j] <= t[i]"},
        {"c6{j in C}: sum{i in R} ": "c6{j in C}: "},
    ],
    ids=str,
)
def test_a_wrong_name_is_put_right(edits):
    assert_is_restored(RIGHT, edits)


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({"c8": "c7"}, "c7_2{j in C}"),
        ({"c2:": "in:"}, "in_2:"),
        ({"var v;": "var v; var w{w in R};"}, "var w{w_2 in R};"),
        ({" var v;": ""}, "var u;\nvar v;"),
        ({" var t{C} binary;": ""}, "var t{C} binary;"),
        ({"100*": "M*"}, "param M := 1000;"),
        ({" var v;": "", "data;": "var v;\ndata;"}, "var v;\nc6"),
    ],
    ids=str,
)
def test_a_name_that_is_taken_or_undeclared(edits, expected):
    repair = repair_of(edited(RIGHT, edits)).repair
    assert expected in repair.text and repair.size == 1
