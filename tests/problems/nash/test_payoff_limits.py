import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
)
from tests.support import (
    codes,
    judge,
    statuses,
)


def test_constant_bounds_pass_with_their_values_named():
    model = PLAIN.replace("var u;", "var u >= -5, <= 5;") + KING_QUEEN
    verdict = judge({"m.mod": model}).parts["formulation"]
    assert verdict.status == "pass"
    assert "at most 100 apart" in verdict.findings[1].message
    assert "u is limited by the constants -5 and 5" in verdict.findings[2].message


@pytest.mark.parametrize(
    ("shift", "expected"),
    [
        ("100", "p"),
        ("1 - min{i in R, j in C} B[i,j]", "p"),
        ("30 + abs(max{i in R, j in C} B[i,j])", "f"),
    ],
)
def test_payoffs_shifted_to_keep_a_utility_positive(shift, expected):
    spread = "(max{i in R, j in C} B[i,j]) - (min{i in R, j in C} B[i,j])"
    model = PLAIN.replace("var v;", f"var v >= 0; param K := {shift}; param M := {spread};")
    model = model.replace("B[i,j]*", "(B[i,j] + K)*").replace("v - 100", "v - M")
    assert statuses(judge({"m.mod": model + KING_QUEEN}))[:2] == "p" + expected


@pytest.mark.parametrize(("m", "expected"), [(2, "p"), (1.5, "f")])
def test_payoffs_divided_by_their_size(m, expected):
    size = "param K := 50 + max{i in R, j in C} max(abs(A[i,j]), abs(B[i,j]));"
    model = PLAIN.replace("var v;", f"var v; {size}").replace("j]*", "j]/K*").replace("100", str(m))
    assert statuses(judge({"m.mod": model + KING_QUEEN}))[:2] == "p" + expected


def test_a_constant_bound_on_an_expected_payoff_does_not_fail_a_computed_m():
    m = "param M := 2 * max{i in R, j in C} max(abs(A[i,j]), abs(B[i,j]));"
    model = PLAIN.replace("var u;", f"var u; {m}").replace("100*", "M*")
    model += "c9{i in R}: sum{j in C} A[i,j]*y[j] <= 50;"
    verdict = judge({"m.mod": model + KING_QUEEN}).parts["formulation"]
    assert (verdict.status, codes(verdict)) == ("pass", ["formulation-holds", "constant-bound"])
