from datetime import time

import pytest

from modgen.formats.dates import parse_moment


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2021-02-03 09:30", "2021-02-03T09:30:00"),
        ("2021-02-03", "2021-02-03T23:59:00"),
        ("2021-02-03T18:00-05:00", "2021-02-03T18:00:00-05:00"),
        ("2021-02-03T18:00:00.5Z", "2021-02-03T18:00:00.500000+00:00"),
        ("2021/02/03 9:30", "2021-02-03T09:30:00"),
        ("3 Feb 2021 09:30", "2021-02-03T09:30:00"),
        ("Wednesday, February 3, 2021, 9:30 PM", "2021-02-03T21:30:00"),
        ("03-FEB-2021 9pm", "2021-02-03T21:00:00"),
        ("13.02.2021 09:30", "2021-02-13T09:30:00"),
        ("2/13/2021 09:30", "2021-02-13T09:30:00"),
        ("2/2/2021", "2021-02-02T23:59:00"),
        ("3 February 2021", "2021-02-03T23:59:00"),
        ("2021-02-03 09:30:00.000000000 Z", "2021-02-03T09:30:00+00:00"),
        ("2021-02-03 09:30:00 -0500", "2021-02-03T09:30:00-05:00"),
        ("3 Feb 2021 09:30 GMT-5", "2021-02-03T09:30:00-05:00"),
        ("3 Feb 2021 09:30 UTC", "2021-02-03T09:30:00+00:00"),
    ],
)
def test_a_moment_with_one_reading(text, expected):
    assert parse_moment(text, time(23, 59)).isoformat() == expected


def test_an_offset_has_a_name_for_the_handout():
    assert parse_moment("3 Feb 2021 09:30 -0500", None).tzname() == "UTC-05:00"


@pytest.mark.parametrize(
    "text",
    ["2/3/2021 09:30", "3 Feb 09:30", "Feb 2021", "3 Feb 21", "3 Feb 2021 09:30 CST", "2021", ""],
)
def test_what_has_several_readings_is_not_read(text):
    assert parse_moment(text, time(23, 59)) is None
