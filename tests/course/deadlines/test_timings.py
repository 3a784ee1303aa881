from tests.course.support import (
    ANN_ON_MOODLE,
    TEAMS,
    grade,
    moodle,
    roster,
    scores,
    work,
)


def test_a_penalty_that_cannot_be_worked_out_is_a_warning(cli):
    assert "11: No time of submission is known" in grade(cli, ANN_ON_MOODLE).err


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
