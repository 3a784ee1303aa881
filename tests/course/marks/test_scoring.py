from fractions import Fraction as F

from modgen.course.marks.scoring import as_cell
from tests.course.support import graded_alike


def test_a_part_under_review_is_not_a_zero():
    assert [graded_alike(status).score for status in ("pass", "fail", "missing", "review")] == [
        100,
        0,
        0,
        None,
    ]


def test_partial_credit_and_a_capped_penalty():
    assert graded_alike("fail", "no-rake", partial_credit={"no-rake": "50%"}).score == 50
    assert [graded_alike("pass", late=days).score for days in (1, 2, 3)] == [90, 80, 75]


def test_halves_are_rounded_up():
    assert [as_cell(points) for points in (F(1, 8), F(30), None)] == ["0.13", "30", ""]
