import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    edited,
    repair_of,
)
from tests.support import (
    judge,
)

RIGHT = PLAIN + KING_QUEEN


def test_the_line_the_change_and_the_reason_come_before_the_counterexample():
    [found] = repair_of(RIGHT.replace(">= v - 100", ">= u - 100")).findings
    assert found.message.split("\n")[:4] == [
        "Change line 13:",
        "      13 - c8{j in C}: sum{i in R} B[i,j]*x[i] >= u - 100*(1 - t[j]);",
        "         + c8{j in C}: sum{i in R} B[i,j]*x[i] >= v - 100*(1 - t[j]);",
        "`u` is the other player's. A statement over `C` needs `v`.",
    ]
    assert (
        found.hint.startswith("Look again at line 13:\n      13 | c8")
        and "\nOn a game" in found.hint
    )
    assert ">= v" not in found.hint and "`v`" not in found.hint and "repaired" not in found.hint


def test_a_hint_does_not_say_what_is_missing():
    [found] = repair_of(RIGHT.replace("c2: sum{j in C} y[j] = 1;", "")).findings
    assert found.message.startswith("Add this after line") and "sum{" not in found.hint


@pytest.mark.parametrize(
    ("edits", "start"),
    [
        (
            {"var v;": "var v >= 0;"},
            "The right answer below is ruled out by lines 4, 5, 9 and 13,",
        ),
        (
            {"y{C} >= 0": "y{C}"},
            "A wrong answer gets through. The model declares and constrains `y` in lines 3, 7, 9,",
        ),
    ],
)
def test_without_a_repair_only_the_lines_are_named(edits, start):
    [found] = judge({"m.mod": edited(RIGHT, edits)}).parts["formulation"].findings
    assert found.message.startswith(start) and found.hint.startswith(start)
