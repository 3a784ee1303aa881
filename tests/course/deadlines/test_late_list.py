import pytest

from tests.course.support import (
    ANN_ON_MOODLE,
    CANVAS,
    DUE,
    TEAMS,
    asked,
    grade,
    moodle,
    regrade,
    roster,
    scores,
    work,
)


@pytest.mark.parametrize(
    ("late", "expected"),
    [
        ("id,days_late\n101,3\n", [70, 100, 0, 0]),
        ("student,submitted\nAnn Ames,2021-02-03 00:00\n102,2021-02-02T04:59Z\n", [80, 100, 0, 0]),
        ("Name;Submitted;Extension (days)\nann ames;2021-02-03 10:00;0,5\n", [90, 100, 0, 0]),
        ("email,submitted,due\nann@example.edu,2021-02-08 22:00,2021-02-08\n", [100, 100, 0, 0]),
        ("id,days_late,extension_days\n101,3,2\n103,1,\n", [90, 100, None, 0]),
        ("Timestamp,id,submitted\n2021-03-01 10:00,101,2021-02-01 10:00\n", [100, 100, 0, 0]),
        ("id,extension_days\n101,2\n103,2\n", [None, 100, 0, 0]),
        ("id,due\n101,2091-01-01\n103,2091-01-01\n", [100, 100, None, 0]),
        ("id,submitted\n101,3 Feb 2021 09:30\n102,2/13/2021 9:30 PM\n", [80, 0, 0, 0]),
    ],
)
def test_times_and_extensions_from_a_list(cli, late, expected):
    files = work("amesann_LATE_101_{}_") | work("bellbo_102_{}_")
    grade(cli, files, settings=DUE, sheet=CANVAS, roster=roster(), late=late)
    assert scores() == expected


def test_an_extension_shortens_moodles_delay_unless_moodle_has_one_too(cli):
    sheet = moodle("Submitted for grading - 2 days 3 hours late")
    grade(cli, ANN_ON_MOODLE, settings=DUE, sheet=sheet, late="name,due\nAnn Ames,2021-02-03")
    assert scores()[0] == 90
    sheet = moodle("Submitted for grading - 1 day 3 hours late - Extension granted until: Monday")
    grade(cli, ANN_ON_MOODLE, sheet=sheet, late="name,extension_days\nAnn Ames,2")
    assert asked() == {"how-late": ["11"]}
    regrade(cli, "--drop", "late")
    assert scores()[0] == 80


def test_a_row_may_be_a_groups(cli):
    grade(cli, work("Team_1/"), roster=roster(TEAMS), late="group,days_late\nTeam 1,2")
    assert scores() == [80, 80, 0, 0]


@pytest.mark.parametrize(
    ("late", "message"),
    [
        ("id,days_late\n999,1", "line 2: '999' is not one student"),
        ("id,name,days_late\n101,Bo Bell,1", "line 2: '101' is not one student"),
        ("id,submitted\n101,2/3/2021 10:00", "line 2: '2/3/2021 10:00' is not a date and time"),
        ("id,submitted\n101,2021-02-03 10:00", "line 2: there is no deadline"),
        ("id,days_late\n101,-1", "line 2: '-1' is not a number of days"),
        ("id,days_late\n101,1\n101,2", "line 3: an earlier row"),
        ("id,remark\n101,ill", "no column is about times"),
        ("id,due,submitted\n101,2021-02-03,2021-02-03", "'2021-02-03' is not a date and time"),
        ("id,days_late,extension (hours)\n101,1,30", "'extension (hours)' would be ignored"),
    ],
)
def test_a_list_that_is_unclear_is_refused(cli, late, message):
    ran = grade(cli, work("101/"), roster=roster(), late=late)
    assert ran.code == 2 and message in ran.err
