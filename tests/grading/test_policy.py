import pytest

from modgen.grading import policy
from modgen.grading.findings import verdict
from modgen.programs.output import Output
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    attempt,
    edited,
)
from tests.support import (
    codes,
)

PASS, FAIL, REVIEW = (verdict(status, status, "") for status in ("pass", "fail", "review"))


@pytest.mark.parametrize(
    ("formulation", "expected"), [(PASS, "fail"), (FAIL, "review"), (None, "review")]
)
def test_right_tables_fail_only_once_the_formulation_is_cleared(formulation, expected):
    misused = attempt(edited(PLAIN, {"B[i,j]*": "A[i,j]*", "A[i,j]*y": "B[i,j]*y"}) + KING_QUEEN)
    assert policy.data_verdict(misused, FAIL, formulation).status == expected


@pytest.mark.parametrize(
    ("outcome", "others", "expected"),
    [
        ("optimal", [PASS, PASS, PASS], "solver-tolerance"),
        ("optimal", [PASS, REVIEW, PASS], "fail"),
        ("unsolved", [PASS, REVIEW, PASS], "out-of-time"),
        ("unsolved", [FAIL, PASS, PASS], "fail"),
    ],
)
def test_a_bad_answer_is_the_solvers_only_if_no_other_part_explains_it(outcome, others, expected):
    assert codes(policy.answer_verdict(Output(outcome), FAIL, others))[0] == expected


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        ([PASS, REVIEW], "pass"),
        ([PASS, FAIL], "review"),
        ([FAIL, REVIEW], "review"),
        ([FAIL, FAIL], "fail"),
    ],
)
def test_several_outputs(verdicts, expected):
    assert policy.agreed(dict(zip("ab", verdicts, strict=True))).status == expected
