"""Everyone is accounted for, and nobody gets another's grade."""

from pathlib import Path

import pytest

from modgen.course.people.seating import seat_students
from modgen.course.people.students import Directory, Student
from modgen.course.people.submissions import Arrival, Download, Work
from tests.course.support import (
    ANN,
    CANVAS,
    OVERDUE,
    TEAMS,
    add_override,
    answer,
    asked,
    grade,
    moodle,
    regrade,
    results,
    roster,
    scores,
    start_afresh,
    uploaded_grades,
    work,
)
from tests.support import zipped

CANVAS_TEAMS = work("team_1_101_{}_") | work("team_2_104_{}_", 70)
MOODLE_TEAMS = work("Team 1_13_assignsubmission_file/") | work(
    "Team 2_11_assignsubmission_file/", 70
)


def test_nobody_is_merged_or_dropped():
    names = {"007": "Élève Un", "12": "Same Name", "13": "Same Name", "14": "Other, One"}
    senders = [
        Student("7", "7", {"any": "7"}),  # a spreadsheet ate the zeros
        Student("5", "Same Name", {"moodle": "5"}),  # which of the two?
        Student("12", "otherone", {"canvas": "12"}),  # Canvas's 12 is not the roster's
    ]
    seats = seat_students(
        Directory(Student(key, name, {"id": key}) for key, name in names.items()),
        Download("", [Arrival(sender, Work(unread=("A file.",))) for sender in senders]),
    )
    assert {seat.student.key: seat.submission and seat.submission.sender.key for seat in seats} == {
        "007": "7",
        "12": None,
        "13": None,
        "14": "12",
        "5": "5",
    }
    assert [seat.student.key for seat in seats if seat.notes or seat.questions] == ["14", "5"]


@pytest.mark.parametrize(
    ("files", "sheets", "expected"),
    [
        (CANVAS_TEAMS, {"sheet": CANVAS, "roster": roster(TEAMS)}, [100, 100, 70, 70]),
        (CANVAS_TEAMS, {"sheet": CANVAS, "roster": roster("AABB")}, [100, None, None, 70]),
        (CANVAS_TEAMS, {"sheet": CANVAS}, [100, None, None, 70]),
        (CANVAS_TEAMS, {"sheet": CANVAS, "roster": roster(TEAMS[::-1])}, [None] * 4),
        (ANN, {"sheet": CANVAS, "roster": roster(TEAMS)}, [100, None, 0, 0]),
        (
            ANN | work("bellbo_102_{}_", 70),
            {"sheet": CANVAS, "roster": roster("AAAB")},
            [100, 70, None, 0],
        ),
        (work("bellbo_101_{}_"), {"sheet": CANVAS}, [None] * 4),
        (ANN | work("studenttest_999_{}_"), {"sheet": CANVAS}, [100, 0, 0, 0]),
        (ANN | {"bo.mod": "var x;"}, {"sheet": CANVAS}, [100, None, None, None]),
        (ANN | {"README": "Week 3"}, {"sheet": CANVAS}, [100, 0, 0, 0]),
        (work("anon_101_{}_"), {"sheet": CANVAS}, [None] * 4),
        (MOODLE_TEAMS, {"sheet": moodle(groups=TEAMS)}, [100, 100, 70, 70]),
        (
            MOODLE_TEAMS,
            {"sheet": moodle().replace(OVERDUE, "Submitted"), "roster": roster(TEAMS)},
            [100, 100, 70, 70],
        ),
        (MOODLE_TEAMS, {"sheet": moodle()}, [None] * 4),
        (
            work("Team_1-Bo Bell_12_assignsubmission_file_/"),
            {
                "sheet": moodle(groups=TEAMS).replace(
                    "Submitted for grading,Team_2", f"{OVERDUE},Team_2"
                )
            },
            [100, 100, 0, 0],
        ),
        (
            work("team1/") | work("Di Dunn/", 70),
            {"sheet": CANVAS, "roster": roster(TEAMS)},
            [100, 100, None, 70],
        ),
        (
            work("S1/"),
            {"sheet": CANVAS, "roster": "id,name\nS1,Annie Ames\nS2,Bo Bell"},
            [None, 0, None, None],
        ),
        (
            work("101/") | {"102/": ""},
            {"sheet": CANVAS, "roster": roster(TEAMS)},
            [100, None, 0, 0],
        ),
        (
            work("T1/"),
            {"sheet": CANVAS, "roster": roster(["T1", "t 01", "T2", "T2"])},
            [100, 100, 0, 0],
        ),
        (
            work("T1/"),
            {"sheet": CANVAS, "roster": roster(["T1", "", "T2", "T2"])},
            [100, None, 0, 0],
        ),
        (work("101/") | work("101/102/"), {"sheet": CANVAS}, [100, None, 0, 0]),
        (work("101/Cy Cruz/") | work("102/Ann Ames/", 70), {"sheet": CANVAS}, [70, 0, 100, 0]),
        (work("Ann Ames 李明/"), {"sheet": CANVAS.replace("Ann", "Ann 王伟")}, [None] * 4),
    ],
    ids=[
        "canvas groups",
        "canvas groups that the roster names otherwise",
        "canvas groups of unknown members",
        "a roster that contradicts the uploaders",
        "one member hands in",
        "members hand in different work",
        "one student's id with another's name",
        "the test student",
        "a stray model",
        "a stray note",
        "anonymous",
        "moodle groups",
        "moodle groups from a roster",
        "moodle groups of unknown members",
        "older moodle groups",
        "folders named for a group or a member",
        "one student under two names",
        "a partner's empty folder",
        "a group spelled two ways",
        "a blank among the groups",
        "a folder dragged into another",
        "sections numbered like students",
        "names that differ in another script",
    ],
)
def test_the_grades_in_the_upload(cli, files, sheets, expected):
    grade(cli, files, **sheets)
    assert uploaded_grades() == expected
    assert (None in expected) == ("no-work" in asked())


def test_partners_on_gradescope_are_graded_once_and_not_suspected(cli):
    metadata = """submission_1:
  :submitters:
  - {':name': Ann Ames, ':sid': 103, ':email': ann@example.edu}
  - {':name': Bo Bell, ':email': bo@example.edu}
"""
    ran = grade(cli, work("submission_1/") | {"submission_metadata.yml": metadata}, roster=roster())
    assert (scores(), results()["shared_work"]) == ([100, 100, 0, 0], [])
    assert "Graded 1 submission by 2 students from Gradescope (1 new" in ran.out


def test_emailed_work_joins_the_download(cli, scratch):
    emailed = work("Cy Cruz/", 70) | work("ann@example.edu/", 70)
    ran = grade(cli, ANN | work("bellbo_102_{}_"), emailed, sheet=CANVAS, roster=roster())
    assert uploaded_grades() == [70, 100, 70, 0]
    assert "101: Found in more than one source" in ran.err
    (scratch / "104").mkdir()
    for name, content in work("104/").items():
        (scratch / name).write_bytes(content)
    for source in (["104"], list(work("104/"))):
        start_afresh()
        cli("grade", "hw.toml", "0.zip", *source, "--sheet", "sheet.csv", "-o", "out")
        assert uploaded_grades() == [100, 100, 0, 100]


def test_namesakes_in_two_sections_are_both_graded(cli):
    ran = grade(cli, work("Section 1/alex/") | work("Section 2/alex/", 70))
    assert scores() == [100, 70] and "also called alex" in ran.err


def test_without_a_list_emailed_work_joins_by_the_downloads_own_names(cli):
    ran = grade(cli, ANN | work("bellbo_102_{}_"), work("Bo Bell/", 70))
    assert scores() == [100, 70] and "102: Found in more than one source" in ran.err


def test_a_zip_of_students_inside_the_download_is_pointed_out(cli):
    inner = zipped(work("ann/") | work("bo/", 70))
    assert "give it as a source of its own" in grade(cli, {"a.zip": inner}).err


@pytest.mark.parametrize(("word", "expected"), [("share", 100), ("zero", 0), ("leave-out", None)])
def test_a_classmate_in_a_rosters_group_gets_anothers_work_only_by_an_answer(cli, word, expected):
    grade(cli, ANN, sheet=CANVAS, roster=roster(TEAMS))
    assert "var " not in Path("out/feedback/102/feedback.html").read_text()
    answer("no-work", word, "102")
    regrade(cli)
    assert (uploaded_grades(), asked()) == ([100, expected, 0, 0], {})


def test_work_that_matches_nobody_holds_back_the_zeros_until_it_is_placed(cli):
    grade(cli, work("101/") | work("bobby/", 70), sheet=CANVAS)
    assert asked() == {"no-work": ["102", "103", "104"], "unmatched-work": ["bobby"]}
    answer("no-work", "share", "102", work_of="nobody of that name")
    regrade(cli)
    assert uploaded_grades() == [100, None, None, None]
    answer("no-work", "share", "Bo Bell", work_of="bobby")
    regrade(cli)
    assert (uploaded_grades(), scores()[-1], asked()) == ([100, 70, 0, 0], None, {})


def test_work_from_nobody_in_the_class_frees_the_zeros(cli):
    grade(cli, work("101/") | work("visitor/"), sheet=CANVAS)
    answer("unmatched-work", "nobody", "visitor")
    regrade(cli)
    assert (uploaded_grades(), asked()) == ([100, 0, 0, 0], {})


def test_moodles_sentence_for_no_group_makes_no_team(cli):
    remark = '"Not a member of any group, so unable to make submissions."'
    sheet = moodle(groups=("Red", "Red", remark, remark))
    grade(cli, work("Red_513_assignsubmission_file/", 70), work("Cy Cruz/"), sheet=sheet)
    assert uploaded_grades() == [70, 70, 100, None]
    assert [one["group"] for one in results()["submissions"].values()] == ["Red", "Red", "", ""]


def test_a_gradescope_id_with_another_name_is_a_question(cli):
    metadata = "submission_1:\n  :submitters:\n  - {':name': Zed Zorn, ':sid': 101}\n"
    grade(cli, work("submission_1/") | {"submission_metadata.yml": metadata}, roster=roster())
    assert asked() == {"which-work": ["101"]}


@pytest.mark.parametrize(
    "prefix", ["ann/", "amesann_101_{}_", "Ann Ames_11_assignsubmission_file/"]
)
def test_without_a_list_a_later_source_replaces_the_same_senders_work(cli, prefix):
    grade(cli, work(prefix, 70), work(prefix))
    [student] = results()["submissions"].values()
    assert student["points_so_far"] == 100


def test_a_student_who_is_left_out_stays_so_when_the_question_goes(cli):
    grade(cli, work("101/") | work("visitor/"), sheet=CANVAS)
    answer("no-work", "leave-out", "102")
    regrade(cli)
    grade(cli, work("101/"), sheet=CANVAS)
    assert uploaded_grades() == [100, None, 0, 0]


def test_a_decision_on_unmatched_work_goes_with_it_to_its_owner(cli):
    grade(cli, work("101/") | work("bobby/", None), sheet=CANVAS)
    add_override("bobby", part="normal_form", points=10)
    answer("no-work", "share", "102", work_of="bobby")
    regrade(cli)
    assert uploaded_grades() == [100, 80, 0, 0]


def test_a_forgotten_file_that_is_sent_alone_does_not_replace_the_work(cli):
    model, output = ANN.items()
    grade(cli, dict([model]), {"101/poker_game.out": output[1]}, sheet=CANVAS)
    assert asked() == {"which-work": ["101"]}
