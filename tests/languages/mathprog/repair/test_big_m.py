import pytest

from tests.grading.support import (
    RIGHT,
    assert_is_restored,
    edited,
    repair_of,
)
from tests.support import codes

SPREAD = "(max{{i in R, j in C}} {0}[i,j]) - (min{{i in R, j in C}} {0}[i,j])"
COMPUTED = edited(
    RIGHT,
    {
        "var u;": f"param M1 := {SPREAD.format('A')};\nparam M2 := {SPREAD.format('B')};\nvar u;",
        "u - 100": "u - M1",
        "v - 100": "v - M2",
    },
)
GIVEN = edited(
    RIGHT, {"var u;": "param M; var u;", "100*": "M*", "data;": "data;\nparam M := 100;"}
)


def test_a_formula_is_put_right_where_it_is_set():
    edits = {SPREAD.format(t): f"1 + max{{i in R, j in C}} {t}[i,j]" for t in "AB"}
    assert_is_restored(COMPUTED, edits)


@pytest.mark.parametrize(
    ("right", "edits"),
    [
        (RIGHT, {"100*": "2*"}),
        (RIGHT, {"100*": ""}),
        (GIVEN, {"M := 100": "M := 3"}),
        (COMPUTED, {SPREAD.format(t): f"round({SPREAD.format(t)})" for t in "AB"}),
    ],
)
def test_a_big_m_is_repaired_to_one_that_draws_no_warning(right, edits):
    repair = repair_of(edited(right, edits)).repair
    assert (repair.size, len(repair.causes)) == (1, 1)
    assert codes(repair_of(repair.text)) == ["formulation-holds"]


def test_a_constant_of_the_students_own_stays_when_something_else_is_repaired():
    assert_is_restored(GIVEN, {"x[i] = 1": "x[i] <= 1"})


@pytest.mark.parametrize(
    ("comment", "lines"), [("1 if played", (12, 13)), ("1 if not played", (8, 9))]
)
def test_the_students_comment_says_which_constraint_was_meant(comment, lines):
    edits = {
        "(1 - s[i])": "s[i]",
        "(1 - t[j])": "t[j]",
        "t{C} binary;": f"t{{C}} binary; # {comment}",
    }
    assert repair_of(edited(RIGHT, edits)).repair.lines == lines
