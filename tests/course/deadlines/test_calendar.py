from datetime import datetime, timedelta

import pytest

from modgen import InputError
from modgen.course.assignment import load_assignment
from modgen.course.deadlines.calendar import Calendar
from tests.course.support import ASSIGNMENT, DUE

NO_OFFSET = DUE.removesuffix("-05:00")
AUTUMN, SPRING = "due = 2021-11-06T23:59:00-04:00", "due = 2021-03-13T23:59:00-05:00"
NEW_YORK = '\nzone = "america/new york"'


def settings_with(scratch, due):
    (scratch / "a.toml").write_text(ASSIGNMENT.format(due) + "grace_minutes = 15")
    return load_assignment("a.toml").settings


@pytest.mark.parametrize(
    ("due", "handed_in", "days"),
    [
        (DUE, "2021-02-02T05:14Z", {0}),
        (DUE, "2021-02-02T05:15Z", {1}),
        (DUE, "2021-02-03T04:59Z", {1}),
        (DUE, "2021-02-03T05:00Z", {2}),
        (NO_OFFSET, "2021-02-01T09:00Z", {0}),
        (NO_OFFSET, "2021-02-02T06:00Z", {0, 1}),
        (NO_OFFSET, "2021-02-02T13:00Z", {1, 2}),
        (NO_OFFSET, "2021-02-02T23:59", {1}),
        (NO_OFFSET + NEW_YORK, "2021-02-02T06:00Z", {1}),
        (AUTUMN, "2021-11-07T23:30-05:00", {1, 2}),
        (AUTUMN, "2021-11-07T23:30", {1}),
        (AUTUMN, "2021-11-07T12:00-05:00", {1}),
        (AUTUMN + NEW_YORK, "2021-11-07T23:30-05:00", {1}),
        (SPRING, "2021-03-15T00:30-04:00", {1, 2}),
        (SPRING + NEW_YORK, "2021-03-15T00:30-04:00", {2}),
    ],
)
def test_days_are_those_of_the_courses_clock(scratch, due, handed_in, days):
    settings = settings_with(scratch, due)
    assert Calendar(settings).days_late(datetime.fromisoformat(handed_in), settings.due) == days


def test_an_extension_ends_at_the_same_time_on_the_clock(scratch):
    settings = settings_with(scratch, AUTUMN + NEW_YORK)
    handed_in = datetime.fromisoformat("2021-11-08T23:50-05:00")
    assert Calendar(settings).days_late(handed_in, settings.due, timedelta(days=2)) == {0}


@pytest.mark.parametrize(
    ("zone", "words"), [("Eastern", "name of a time zone"), ("Europe/Rome", "another offset")]
)
def test_a_zone_that_is_none_or_contradicts_the_deadline_is_refused(scratch, zone, words):
    with pytest.raises(InputError, match=f"line 4: `zone`: .*{words}"):
        settings_with(scratch, f'{DUE}\nzone = "{zone}"')
