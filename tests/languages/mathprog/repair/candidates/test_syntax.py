import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    assert_is_restored,
    edited,
    repair_of,
)

RIGHT = (
    PLAIN.replace("var u;", "param M := 100; var u;")
    .replace("100*", "M*")
    .replace("c1:", "s.t. c1:")
    + "solve; display x;\n"
    + KING_QUEEN
)


@pytest.mark.parametrize(
    "edits",
    [
        {"x[i] = 1;": "x[i] = 1", "y[j] = 1;": "y[j] = 1"},
        {"var u;": "var u"},
        {"x[i] <= s[i]": "x[i] < s[i]", "y[j] <= t[j]": "y[j] < t[j]"},
        {"x[i] <= s[i]": "x[i] =< s[i]"},
        {"x[i] = 1": "x[i] := 1"},
        {"M := 100": "M = 100"},
        {"x[i] <= s[i]": "x(i) <= s(i)", "y[j] <= t[j]": "y(j) <= t(j)"},
        {"A[i,j]": "A[i][j]", "B[i,j]": "B[i][j]"},
        {"sum{j in C}": "sum(j in C)"},
        {"x{R}": "x[R]"},
        {"M*(": "M("},
        {"A[i,j]*y[j] <=": "A[i,j] y[j] <="},
        {"(1 - s[i]);": "(1 - s[i];"},
        {"(1 - s[i]);": "(1 - s[i]));"},
        {"c3{i in R}:": "c3{i in R}"},
        {"c3{i in R}": "c3{i = R}"},
        {"s.t. c1": "st c1"},
        {"s.t. c1": "s.t c1"},
        {" binary": " in {0,1}"},
        {"data;\n": ""},
    ],
    ids=str,
)
@pytest.mark.sweep
def test_a_slip_of_syntax_is_undone(edits):
    assert_is_restored(RIGHT, edits)


@pytest.mark.parametrize(
    ("edits", "line", "size"),
    [
        ({"s.t. c1:": "s.t."}, 6, 1),
        ({"set R; set C;": "// the sets\nset R; set C;"}, 1, 1),
        ({"c3{i in R}: x[i] <= s[i]": "c3: x[i] <= s[i] for all i in R"}, 8, 2),
        ({"param A{R,C};": "param A{R,C} >= 0;"}, 2, 1),
    ],
    ids=str,
)
def test_other_statements_that_glpk_refuses(edits, line, size):
    repair = repair_of(edited(RIGHT, edits)).repair
    assert (repair.lines, repair.size) == ((line,), size)
