import pytest

from tests.grading.support import (
    DECLARATIONS,
    KING_QUEEN,
    MODEL,
    REPORT,
    RIGHT,
    WITH_SLACK,
    edited,
    repair_of,
)
from tests.support import (
    judge,
)


def test_the_line_the_change_and_the_reason_come_before_the_counterexample():
    [found] = repair_of(RIGHT.replace(">= v - 100", ">= u - 100")).findings
    assert found.message.split("\n")[:6] == [
        "Change line 13:",
        "      13 - c8{j in C}: sum{i in R} B[i,j]*x[i] >= u - 100*(1 - t[j]);",
        "         ?                                        ^",
        "         + c8{j in C}: sum{i in R} B[i,j]*x[i] >= v - 100*(1 - t[j]);",
        "         ?                                        ^",
        "`v` belongs here, not `u`.",
    ]
    assert (
        found.hint.startswith("Look again at line 13:\n      13 | c8")
        and "\nOn a game" in found.hint
    )
    assert ">= v" not in found.hint and "`v`" not in found.hint and "repaired" not in found.hint


def test_a_hint_does_not_say_what_is_missing():
    [found] = repair_of(RIGHT.replace("c2: sum{j in C} y[j] = 1;", "")).findings
    assert found.message.startswith("Add this:") and "sum{" not in found.hint


@pytest.mark.parametrize(
    ("edits", "start"),
    [
        (
            {"var v;": "var v >= 0;"},
            "A right answer is ruled out by lines 4, 5, 9 and 13,",
        ),
        (
            {"y{C} >= 0": "y{C}"},
            "A wrong answer gets through. What the model says of `y` is in lines 3, 7, 9,",
        ),
    ],
)
def test_without_a_repair_only_the_lines_are_named(edits, start):
    [found] = judge({"m.mod": edited(RIGHT, edits)}).parts["formulation"].findings
    assert found.message.startswith(start) and found.hint.startswith(start)


def test_a_rewrite_declares_before_it_uses_and_keeps_each_players_utility():
    without_indicators = """set R; set C; param A{R,C}; param B{R,C};
var x{R} >= 0; var y{C} >= 0; var u; var v;
c1: sum{i in R} x[i] = 1;
c2: sum{j in C} y[j] = 1;
c3{j in C}: sum{i in R} B[i,j]*x[i] <= v;
c4{i in R}: sum{j in C} A[i,j]*y[j] <= u;
minimize o: u + v;
"""
    found = repair_of(without_indicators + KING_QUEEN)
    message = found.findings[0].message
    assert message.index("var used1") < message.index("used1[i]")
    assert "u - sum{j in C} A[i,j]*y[j] <=" in message and "v - sum{i in R} B[i,j]*x[i]" in message


@pytest.mark.parametrize("kept", [2, 4])
def test_a_half_written_model_is_told_in_words_what_it_lacks(kept):
    lines = WITH_SLACK.splitlines(keepends=True)
    written = [*lines[:2], *lines[4:6]][:kept]
    found = repair_of(DECLARATIONS + "".join(written) + KING_QUEEN)
    assert (found.status, found.repair) == ("fail", None)
    assert not any("sum{" in one.message for one in found.findings)
    if kept == 4:
        assert "A strategy in use has to earn the full utility" in found.findings[0].message
        assert "in use" not in found.findings[0].hint


def test_no_part_hints_at_a_fix_that_another_withholds():
    found = judge({"m.mod": MODEL.replace("var U1;", "var U1"), "m.out": REPORT})
    findings = [one for part in found.parts.values() for one in part.findings]
    assert sum("semicolon is missing" in one.message for one in findings) == 2
    assert not any("semicolon" in one.hint for one in findings)


@pytest.mark.thorough
def test_a_repair_settles_the_doubts_about_right_tables():
    misused = RIGHT.replace("B[i,j]", "A[i,j]")
    data = judge({"m.mod": misused}, repairs=True).parts["normal_form"]
    assert data.status == "review"
    assert ["leaves the data alone" in found.message for found in data.findings] == [True]
