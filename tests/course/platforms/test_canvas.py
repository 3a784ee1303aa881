import html

import pytest

from modgen.course.people.students import Directory, Student
from modgen.course.platforms.downloads import open_download
from tests.course.support import (
    ANN,
    CANVAS,
    TEAMS,
    add_override,
    answer,
    asked,
    contents,
    grade,
    regrade,
    results,
    roster,
    saved,
    uploaded,
    uploaded_grades,
    work,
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
        "Cruz,Cy,103,03,A,0",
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


@pytest.mark.parametrize(("name", "in_file"), [("İpek", "i\u0307pek"), ("प्रिया", "प्रिया")])
def test_a_name_with_combining_marks(cli, name, in_file):
    grade(cli, work(f"ames{in_file}_101_{{}}_"), sheet=CANVAS.replace("Ann", name))
    assert uploaded_grades() == [100, 0, 0, 0]


@pytest.mark.parametrize(
    ("before", "questions"), [("", {}), ("My model:", {"which-work": ["101"]})]
)
def test_a_model_in_the_text_box_is_read_without_its_tags(cli, before, questions):
    lines = [before, *next(iter(ANN.values())).decode().splitlines()]
    body = "".join(f"<p>{html.escape(line).replace('  ', '&nbsp; ')}</p>" for line in lines)
    page = f"<html><head><title>Poker</title></head><body><h1>Poker: Ann</h1>{body}</body></html>"
    grade(cli, {"amesann_101_text.html": page}, sheet=CANVAS)
    status = results()["submissions"]["101"]["parts"]["formulation"]["status"]
    assert (status == "pass", asked()) == (not before, questions)


def test_partners_with_different_scores_cannot_overwrite_each_other(cli):
    grade(cli, work("team_1_101_{}_") | work("team_2_103_{}_"), sheet=CANVAS, roster=roster(TEAMS))
    add_override("102", part="formulation", points=5)
    regrade(cli)
    assert uploaded_grades() == [None, None, 100, 100]
    answer("canvas-group", "individually", "Team_1")
    regrade(cli)
    assert uploaded_grades() == [100, 75, 100, 100]


def test_a_partners_typed_grade_is_safe_from_the_groups_upload(cli):
    sheet = CANVAS.replace("102,A,40,", "102,A,40,55")
    grade(cli, work("team_1_101_{}_"), sheet=sheet, roster=roster(TEAMS))
    answer("typed-grade", "keep", "102")
    regrade(cli)
    assert (uploaded_grades(), asked()) == ([None, None, 0, 0], {"canvas-group": ["101"]})


def test_a_group_of_unknown_members_waits_while_one_of_them_may_have_a_typed_grade(cli):
    grade(cli, work("team_1_101_{}_"), sheet=CANVAS.replace("102,A,40,", "102,A,40,55"))
    assert uploaded_grades() == [None] * 4 and asked()["canvas-group"] == ["101"]
