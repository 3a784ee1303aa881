import pytest

from modgen.course.people.students import Directory, Student
from modgen.course.platforms.downloads import open_download
from tests.course.support import (
    ANN,
    CANVAS,
    contents,
    grade,
    saved,
    uploaded,
)


def test_canvas_gets_identities_and_this_assignment_alone(cli):
    sheet = (
        "LastName,FirstName,ID,SIS User ID,Section,Notes,Poker (7),Exam (8),Final Score\n"
        ",,,,,,,Manual Posting,\n"
        "  Points Possible,,,,,,100.00,50,(read only)\n"
        "Ames,Ann,101,01,A,keen,,40,80\n"
        "Bell,Bo,102,02,A,,N/A,41,82\n"
        "Cruz,Cy,103,03,A,,,42,84\n"
        "Student,Test,999,,A,,,,\n"
    )
    grade(cli, ANN, sheet=sheet)
    assert list(map(",".join, uploaded())) == [
        "LastName,FirstName,ID,SIS User ID,Section,Poker (7)",
        "Points Possible,,,,,100.00",
        "Ames,Ann,101,01,A,100",
        "Bell,Bo,102,02,A,N/A",
        "Cruz,Cy,103,03,A,0",
        "Student,Test,999,,A,",
    ]


def test_an_anonymous_canvas_sheet_says_why_it_cannot_be_filled(cli):
    ran = grade(cli, ANN, sheet=CANVAS.replace("40,\n", "40,N/A\n"))
    assert ran.code == 2 and "anonymous and unposted" in ran.err


@pytest.mark.parametrize("listed", [True, False])
def test_canvas_names_and_files_that_hold_numbers(scratch, listed):
    names = ["team_1_101_900_a.mod", "team_2_102_901_a.mod", "cy_LATE_103_902_2027_12_a.mod"]
    students = [Student(key, "", {"canvas": key}) for key in ("101", "102", "103") if listed]
    with open_download(saved(scratch, names, True), directory=Directory(students)) as download:
        assert contents(download) == {"101": ["a.mod"], "102": ["a.mod"], "103": ["2027_12_a.mod"]}
