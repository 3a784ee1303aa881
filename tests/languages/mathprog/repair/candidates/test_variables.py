import pytest

from tests.grading.support import (
    RIGHT,
    assert_is_restored,
)


@pytest.mark.parametrize(
    "edits",
    [
        {" binary": ""},
        {"t{C} binary": "t{C} >= 0, <= 1"},
        {"var u; var v;": "var u >= 0; var v >= 0;"},
        {"y{C} >= 0": "y{C}"},
        {"y{C} >= 0": "y{C} binary"},
        {"{R} binary": " binary", "{C} binary": " binary", "s[i]": "s", "t[j]": "t"},
        {"var u; var v;": "var u{R}; var v{C};", "= u": "= u[i]", "= v": "= v[j]"},
    ],
    ids=str,
)
@pytest.mark.sweep
def test_a_wrong_declaration_is_put_right(edits):
    assert_is_restored(RIGHT, edits)
