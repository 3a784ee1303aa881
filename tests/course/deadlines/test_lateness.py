from datetime import UTC, datetime

import pytest

from modgen.course.assignment import load_assignment
from modgen.course.deadlines.lateness import Timing, days_late
from modgen.course.people.students import Student
from modgen.course.people.submissions import Submission, Work
from tests.course.support import ASSIGNMENT, CANVAS, TEAMS, grade, moodle, roster, scores, work

DUE = "due = 2027-02-01T23:59:00-05:00"
ANN_ON_MOODLE = work("Ann Ames_11_assignsubmission_file/")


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


@pytest.mark.parametrize(
    ("status", "score", "warning"),
    [
        ("Submitted for grading", 100, ""),
        ("Submitted for grading - 2 days 3 hours late - Graded", 70, ""),
        ("Submitted for grading \u2013 1 day late", 90, ""),
        ("Submitted for grading5 mins 2 secs late", 90, ""),
        ("Submitted for grading - Extension granted until: Monday 8 February 2027", 100, ""),
        ("Zur Bewertung abgegeben - 1 Tag 2 Stunden zu spät", 80, ""),
        ("Remis pour évaluation - En retard de 2 jours 3 heures", 70, ""),
        ("No submission", 100, "No time of submission is known"),
        ("Lähetetty - 2 päivää myöhässä", 100, "may mean that this is late"),
    ],
)
def test_moodle_lateness_comes_from_the_status_alone(cli, status, score, warning):
    ran = grade(cli, ANN_ON_MOODLE, sheet=moodle(status, comment="HW2 was - 3 days late"))
    assert scores()[0] == score and bool(ran.err) == bool(warning) and warning in ran.err


def test_a_penalty_that_cannot_be_worked_out_is_a_warning(cli):
    assert "11: No time of submission is known" in grade(cli, ANN_ON_MOODLE).err


@pytest.mark.parametrize(
    ("late", "expected"),
    [
        ("id,days_late\n101,3\n", [70, 100, 0, 0]),
        ("student,submitted\nAnn Ames,2027-02-03 00:00\n102,2027-02-02T04:59Z\n", [80, 100, 0, 0]),
        ("Name;Submitted;Extension (days)\nann ames;2027-02-03 10:00;0,5\n", [90, 100, 0, 0]),
        ("email,submitted,due\nann@example.edu,2027-02-08 22:00,2027-02-08\n", [100, 100, 0, 0]),
        ("id,days_late,extension_days\n101,3,2\n103,1,\n", [90, 100, None, 0]),
        ("Timestamp,id,submitted\n2027-03-01 10:00,101,2027-02-01 10:00\n", [100, 100, 0, 0]),
        ("id,extension_days\n101,2\n103,2\n", [100, 100, None, 0]),
    ],
)
def test_times_and_extensions_from_a_list(cli, late, expected):
    files = work("amesann_LATE_101_{}_") | work("bellbo_102_{}_")
    grade(cli, files, settings=DUE, sheet=CANVAS, roster=roster(), late=late)
    assert scores() == expected


def test_an_extension_shortens_moodles_delay_and_a_row_may_be_a_groups(cli):
    sheet = moodle("Submitted for grading - 2 days 3 hours late")
    grade(cli, ANN_ON_MOODLE, settings=DUE, sheet=sheet, late="name,due\nAnn Ames,2027-02-03")
    assert scores()[0] == 90
    grade(cli, work("Team_1/"), roster=roster(TEAMS), late="group,days_late\nTeam 1,2")
    assert scores() == [80, 80, 0, 0]
    sheet = moodle("Submitted for grading - 1 day 3 hours late - Extension granted until: Monday")
    grade(cli, ANN_ON_MOODLE, sheet=sheet, late="name,extension_days\nAnn Ames,2")
    assert scores()[0] == 80


def test_partners_are_equally_late(cli):
    grade(cli, work("Team_1/"), roster=roster(TEAMS), late="id,days_late\n101,2")
    assert scores() == [80, 80, 0, 0]
    grade(cli, ANN_ON_MOODLE, sheet=moodle("Submitted - 3 days late"), roster=roster(TEAMS))
    assert scores() == [70, 70, 0, 0]


def test_the_sheet_and_a_list_of_extensions_say_nothing_of_emailed_work(cli):
    sheet = moodle().replace("No submission", "Submitted for grading")
    ran = grade(
        cli, work("Bo Bell/"), ANN_ON_MOODLE, sheet=sheet, late="name,due\nAnn Ames,2027-02-03"
    )
    assert "12: No time of submission is known" in ran.err


@pytest.mark.parametrize(
    ("late", "message"),
    [
        ("id,days_late\n999,1", "line 2: '999' is not one student"),
        ("id,name,days_late\n101,Bo Bell,1", "line 2: '101' is not one student"),
        ("id,submitted\n101,2/3/2027 10:00", "line 2: '2/3/2027 10:00' is not a date and time"),
        ("id,submitted\n101,2027-02-03 10:00", "line 2: there is no deadline"),
        ("id,days_late\n101,-1", "line 2: '-1' is not a number of days"),
        ("id,days_late\n101,1\n101,2", "line 3: an earlier row"),
        ("id,remark\n101,ill", "no column is about times"),
        ("id,due,submitted\n101,2027-02-03,2027-02-03", "'2027-02-03' is not a date and time"),
        ("id,days_late,extension (hours)\n101,1,30", "'extension (hours)' would be ignored"),
    ],
)
def test_a_list_that_is_unclear_is_refused(cli, late, message):
    ran = grade(cli, work("101/"), roster=roster(), late=late)
    assert ran.code == 2 and message in ran.err
