import io
from pathlib import Path

import pytest

from tests.course.support import (
    ANN,
    ANN_ON_MOODLE,
    CANVAS,
    OVERDUE,
    TEAMS,
    add_override,
    grade,
    moodle,
    regrade,
    results,
    roster,
    start_afresh,
    unzipped,
    work,
)
from tests.support import zipped

NOBODY_LATE = "id,days_late"


def through_canvas():
    """By user and attachment, read from each name as Canvas reads them."""
    files = unzipped("out/canvas-feedback.zip")
    numbers = ([piece for piece in name.split("_")[:-1] if piece.isdigit()] for name in files)
    return {tuple(own[:2]): content for own, content in zip(numbers, files.values(), strict=True)}


def through_moodle(route="moodle"):
    files = unzipped(f"out/{route}-feedback.zip")
    assert all(name.endswith("_assignsubmission_file_/feedback.html") for name in files)
    return {name.split("_")[1]: content for name, content in files.items()}


def not_sent(platform):
    return results()["delivery"][platform]["not_sent"]


def test_canvas_answers_each_output_file_and_holds_back_an_open_score(cli):
    files = ANN | work("bellbo_102_{}_", 70) | work("cruzcy_103_{}_", None)
    ran = grade(cli, files, sheet=CANVAS)
    sent = through_canvas()
    assert list(sent) == [("101", "9001"), ("102", "9011")]
    assert b"100 of 100" in sent["101", "9001"] and b"Bell" not in sent["101", "9001"]
    assert b"===== repaired.mod =====" in sent["102", "9011"] and b"`" not in sent["102", "9011"]
    assert "reaches 2 of 4" in ran.out and "Not Cruz, Cy (103). Their score is still" in ran.out
    assert "can only answer a file" in not_sent("canvas")["104"]
    add_override("103", part="normal_form", points=10, comment="Shifted.\nBy 30.")
    grade(cli, files, sheet=CANVAS)
    assert b"Shifted.\n  By 30." in through_canvas()["103", "9021"]


def test_canvas_answers_a_zip_with_a_zip_and_a_pdf_not_at_all(cli):
    files = {"amesann_101_7_hw.zip": zipped(work("")), "bellbo_102_8_scan.pdf": "%PDF-1.4"}
    grade(cli, files)
    for part in results()["submissions"]["102"]["parts"]:
        add_override("102", part=part, decision="pass")
    grade(cli, files)
    [(address, content)] = through_canvas().items()
    assert address == ("101", "7") and b"100 of" in unzipped(io.BytesIO(content))["feedback.txt"]
    assert "neither text nor a zip" in not_sent("canvas")["102"]


def test_a_canvas_group_gets_one_file_unless_its_members_marks_differ(cli):
    files = work("team_1_102_{}_") | work("team_2_103_{}_", 70)
    grade(cli, files, sheet=CANVAS, roster=roster(TEAMS))
    sent = through_canvas()
    assert list(sent) == [("102", "9011"), ("103", "9021")] and not not_sent("canvas")
    assert b"Group: Team_1" in sent["102", "9011"] and b"Ann" not in sent["102", "9011"]
    add_override("101", days_late=0, comment="Get well soon.")
    grade(cli, files, sheet=CANVAS, roster=roster(TEAMS))
    assert list(through_canvas()) == [("103", "9021")]
    assert all("whose feedback differs" in not_sent("canvas")[key] for key in ("101", "102"))


def test_nothing_goes_to_an_unknown_group_a_stranger_or_an_excused_student(cli):
    grade(cli, ANN, sheet=CANVAS)
    files = ANN | work("team_2_103_{}_") | work("nobody_999_{}_")
    ran = grade(cli, files, sheet=CANVAS.replace("101,A,40,", "101,A,40,EX"))
    reasons = not_sent("canvas")
    assert "does not go into the sheet" in reasons["101"] and "matches nobody" in reasons["999"]
    assert "members are unknown" in reasons["103"]
    assert not Path("out/canvas-feedback.zip").exists() and "has been removed" in ran.err


def test_a_partner_is_not_reached_by_a_canvas_file_in_one_members_own_name(cli):
    grade(cli, ANN, sheet=CANVAS, roster=roster(TEAMS))
    assert results()["delivery"]["canvas"]["sent"] == ["101"]


def test_an_anonymous_download_keeps_its_names(cli):
    grade(cli, work("anon_aB3x_{}_"))
    assert list(unzipped("out/canvas-feedback.zip")) == ["anon_aB3x_9001_poker_game.out"]


def test_a_moodle_team_is_reached_by_its_own_number_alone(cli):
    files = work("Red_513_assignsubmission_file/", 70) | work("Blue_11_assignsubmission_file/")
    sheet = moodle(groups=("Red", "Red", "Blue", "Blue"))
    grade(cli, files, sheet=sheet)
    assert [path.name for path in Path("out").glob("*.zip")] == ["moodle-group-feedback.zip"]
    [(number, page)] = through_moodle("moodle-group").items()
    assert number == "513" and b"Feedback for Red<" in page and b"Ann" not in page
    assert "also that of a student outside it" in not_sent("moodle-group")["13"]
    add_override("12", part="formulation", points=1)
    grade(cli, files, sheet=sheet)
    assert "whose feedback differs" in not_sent("moodle-group")["11"]
    assert not list(Path("out").glob("*.zip"))


def test_a_team_on_older_moodle_is_reached_by_its_members_numbers(cli):
    files = work("Red-Bo Bell_12_assignsubmission_file_/", 70)
    grade(cli, files, sheet=moodle(groups=("Red", "Red", "Blue", "Blue")))
    assert [b"70 of 100" in page for page in through_moodle().values()] == [True, True]


def test_no_zip_goes_to_moodle_without_knowing_what_its_numbers_mean(cli):
    grade(cli, work("Red/"), sheet=moodle(groups=("Red", "Red", "Blue", "Blue")))
    assert not list(Path("out").glob("*.zip"))
    start_afresh()
    ran = grade(
        cli, work("Team_1_13_assignsubmission_file/"), roster=roster(TEAMS), late=NOBODY_LATE
    )
    assert not list(Path("out").glob("*.zip")) and "worksheet as --sheet" in ran.out


def test_a_canvas_group_that_is_graded_individually_shares_each_file(cli):
    files = ANN | {name.replace("amesann_101", "bellbo_102"): text for name, text in ANN.items()}
    grade(cli, files, sheet=CANVAS)
    [text] = through_canvas().values()
    assert b"Ames" not in text and results()["delivery"]["canvas"]["sent"] == ["101", "102"]
    grade(cli, files, work("102/", 70), sheet=CANVAS)
    assert "whose feedback differs" in not_sent("canvas")["101"]
    add_override("102", part="formulation", points=5, comment="In private.")
    regrade(cli, "--drop", "1.zip")
    assert not Path("out/canvas-feedback.zip").exists()


@pytest.mark.parametrize("name", ["Ann_7_Ames", "../安", "Ann Ames"])
def test_any_name_leaves_moodles_number_in_second_place(cli, name):
    grade(cli, work("11/"), sheet=moodle().replace("Ann Ames", name))
    assert b"100 of 100" in through_moodle()["11"]


def test_moodle_with_a_plain_roster_and_with_an_extension(cli):
    grade(cli, ANN_ON_MOODLE, roster=roster(), late=NOBODY_LATE)
    assert list(through_moodle()) == ["11"]
    start_afresh()
    sheet = moodle("Extension granted").replace(f"Bell,{OVERDUE}", "Bell,Submitted")
    grade(cli, work("Bo Bell_12_assignsubmission_file/"), sheet=sheet)
    assert list(through_moodle()) == ["12", "13", "14"]
