from modgen.course.marks.wording import late_text, score_text
from tests.course.support import graded_alike


def test_lateness_and_its_cost():
    assert [late_text(graded_alike("pass", late=days)) for days in (0, 1, 2)] == [
        "",
        "1 day late, which costs 10% of the score.",
        "2 days late, which costs 20% of the score.",
    ]


def test_an_open_score_says_so():
    assert score_text(graded_alike("pass")) == "100 of 100"
    assert score_text(graded_alike("review")) == "Open until the review is done (0 of 100 so far)"
