from datetime import UTC, datetime

import pytest

from modgen.course.assignment import load_assignment
from modgen.course.deadlines.lateness import Timing, days_late
from modgen.course.people.students import Student
from modgen.course.people.submissions import Submission, Work
from tests.course.support import (
    ASSIGNMENT,
    DUE,
)


@pytest.mark.parametrize(
    ("due", "minute", "days", "warns"),
    [
        (DUE, (2, 5, 14), 0, False),
        (DUE, (2, 5, 15), 1, False),
        (DUE, (3, 4, 59), 1, False),
        (DUE, (3, 5, 0), 2, False),
        (DUE.removesuffix("-05:00"), (1, 9, 0), 0, False),
        (DUE.removesuffix("-05:00"), (2, 6, 0), 0, True),
        (DUE.removesuffix("-05:00"), (2, 13, 0), 1, True),
        ("", (2, 13, 0), 0, True),
    ],
)
def test_days_late(scratch, due, minute, days, warns):
    (scratch / "a.toml").write_text(ASSIGNMENT.format(due) + "grace_minutes = 15")
    submission = Submission(Student(""), Work(), handed_in=datetime(2027, 2, *minute, tzinfo=UTC))
    found, warning = days_late(load_assignment("a.toml").settings, submission, Timing())
    assert (found, bool(warning)) == (days, warns)
