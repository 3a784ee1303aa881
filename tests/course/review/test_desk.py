import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from modgen import InputError
from modgen.course.reports.writing import ResultsWriter
from modgen.course.review.desk import ChangedMeanwhileError, target_now
from tests.course.support import (
    CANVAS,
    TEAMS,
    WITH_REVIEWS,
    add_override,
    asked,
    grade,
    posix,
    regrade,
    roster,
    scores,
    snapshot,
    uploaded_grades,
    work,
)

OVERRIDES = Path("out/overrides.toml")
PASS, FAIL = {"decision": "pass"}, {"decision": "fail"}


def at(desk, *students, subject="normal_form"):
    return [target_now(desk.results(), student, subject) for student in students]


def test_decisions_leave_the_folder_as_grading_again_would(cli, desk):
    desk.decide(at(desk, "103", "104"), {"points": "50%", "comment": "Shifted."})
    desk.decide(at(desk, "102", subject="formulation"), PASS)
    desk.decide(at(desk, "101", subject="days_late"), {"days_late": 2})
    desk.undo(at(desk, "104"))
    assert uploaded_grades() == scores() == [80, 100, 85, None]
    by_the_desk = snapshot("out")
    assert not grade(cli, WITH_REVIEWS, sheet=CANVAS).err and snapshot("out") == by_the_desk


def test_the_folder_alone_is_enough_wherever_it_is_moved(cli, scratch, open_desk):
    grade(cli, WITH_REVIEWS, sheet=CANVAS)
    (scratch / "elsewhere").mkdir()
    shutil.move("out", "elsewhere/out")
    for name in ("0.zip", "hw.toml", "sheet.csv"):
        (scratch / name).unlink()
    os.chdir("elsewhere")
    desk = open_desk()
    desk.decide(at(desk, "103"), PASS)
    assert uploaded_grades() == [100, 70, 100, None]


def test_a_second_tab_cannot_replace_a_decision_that_it_has_not_seen(desk):
    shown = at(desk, "103", "104")
    desk.decide(shown[:1], PASS)
    for change in (lambda: desk.decide(shown, FAIL), lambda: desk.undo(shown[:1])):
        with pytest.raises(ChangedMeanwhileError, match="of Cruz, Cy changed"):
            change()
    desk.decide(shown[1:], FAIL)
    assert uploaded_grades() == [100, 70, 100, 70]


def test_two_desks_at_once_lose_nothing(cli, desk, open_desk):
    desks = [desk, open_desk()]
    parts = ("normal_form", "formulation", "equilibrium")
    jobs = [(key, part) for key in ("101", "102", "103", "104") for part in parts]

    def decide(number):
        own, (key, part) = desks[number % 2], jobs[number]
        own.decide(at(own, key, subject=part), {"points": "1"})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(decide, range(len(jobs))))
    for one in desks:
        one.keep_up()
        one.finish_writing()
    assert uploaded_grades() == scores() == [18] * 4 and not list(Path("out").rglob("*.new*"))


def test_a_hand_edit_is_kept_and_followed(desk):
    shown = at(desk, "103")
    add_override("104", part="normal_form", points=5)
    OVERRIDES.write_text(f"{OVERRIDES.read_text()}# Café\n", "utf-16", newline="\r\n")
    desk.decide(shown, PASS)
    assert uploaded_grades()[2:] == [100, 75] and "# Café" in OVERRIDES.read_text("utf-8")
    OVERRIDES.write_text(OVERRIDES.read_text().replace("points = 5", "points = 6"))
    desk.keep_up()
    desk.finish_writing()
    assert uploaded_grades()[2:] == [100, 76]


def test_a_broken_file_is_left_alone_until_it_is_mended(desk):
    shown, good = at(desk, "103"), OVERRIDES.read_text()
    OVERRIDES.write_text(broken := good + "[[override]\n")
    with pytest.raises(InputError, match="not valid TOML"):
        desk.decide(shown, PASS)
    desk.keep_up()
    assert OVERRIDES.read_text() == broken and "nothing can be decided" in desk.problems[0]
    OVERRIDES.write_text(good)
    desk.decide(shown, PASS)
    desk.keep_up()
    assert not desk.problems and uploaded_grades()[2] == 100


def test_a_decision_that_an_editor_saves_over_is_reported(desk):
    in_the_editor = OVERRIDES.read_text()
    desk.decide(at(desk, "103"), {"points": "12", "comment": "Nearly."})
    desk.decide(at(desk, "104"), PASS)
    desk.undo(at(desk, "104"))
    assert desk.vanished() == []
    OVERRIDES.write_text(in_the_editor + "# Mine.\n")
    desk.keep_up()
    assert desk.vanished() == ["Cruz, Cy: normal_form (12 points) Nearly."]
    desk.forget_vanished()
    desk.finish_writing()
    assert desk.vanished() == [] and uploaded_grades()[2] is None


def test_files_that_could_not_follow_a_decision_do_so_at_the_next_start(
    desk, open_desk, monkeypatch
):
    def fail(*_):
        raise InputError("canvas.csv cannot be written.")

    with monkeypatch.context() as patch:
        patch.setattr(ResultsWriter, "write", fail)
        desk.decide(at(desk, "103"), PASS)
    assert uploaded_grades()[2] is None and "Your decisions are saved" in desk.problems[0]
    open_desk().finish_writing()
    assert uploaded_grades()[2] == 100


def test_grading_again_meanwhile_shows_the_new_work_and_refuses_the_old_form(cli, desk):
    shown = at(desk, "103")
    grade(cli, WITH_REVIEWS, work("103/", 70), sheet=CANVAS)
    with pytest.raises(ChangedMeanwhileError):
        desk.decide(shown, PASS)
    desk.decide(at(desk, "104"), PASS)
    assert uploaded_grades() == [100, 70, 70, 100]


def test_a_members_decision_goes_before_the_groups_and_leaves_it_in_place(cli, open_desk):
    grade(cli, work("Team_1/", None), roster=roster(TEAMS))
    add_override("Team_1", part="normal_form", points=10)
    desk = open_desk()
    desk.decide(at(desk, "102"), PASS)
    assert scores()[:2] == [80, 100]
    desk.undo(at(desk, "102"))
    assert scores()[:2] == [80, 80]
    desk.undo(at(desk, "101", "102"))
    assert scores()[:2] == [None, None]


@posix
def test_a_student_whose_folder_is_not_named_in_unicode(cli, scratch, open_desk):
    for name, content in (work("Andr\udce9/", None) | work("b/")).items():
        (path := scratch / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    cli("grade", "poker-game", "class", "-o", "out")
    desk = open_desk()
    desk.decide(at(desk, "Andr\udce9"), PASS)
    assert scores() == [100, 100]


def test_an_edited_sheet_is_kept_and_named_as_out_of_date_until_it_is_deleted(desk):
    sheet = Path("out/canvas.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b",70", b",71"))
    desk.decide(at(desk, "103"), PASS)
    assert uploaded_grades()[1:3] == [71, None] and "is canvas.new.csv" in desk.outdated[0]
    sheet.unlink()
    desk.keep_up()
    desk.finish_writing()
    assert uploaded_grades()[1:3] == [70, 100] and not desk.outdated
    assert not Path("out/canvas.new.csv").exists()


def test_a_decision_on_earlier_files_is_queued_until_it_is_made_again(cli, desk):
    desk.decide(at(desk, "103"), FAIL)
    grade(cli, WITH_REVIEWS, work("103/"), sheet=CANVAS)
    assert "an earlier decision still hold?" in Path("out/report.html").read_text()
    desk.decide(at(desk, "103"), PASS)
    assert "still hold?" not in Path("out/report.html").read_text() and scores()[2] == 100
    assert not list(Path("out/report_files/questions").iterdir())


def test_sharing_work_at_the_desk_keeps_the_score_open_until_it_is_graded(cli, open_desk):
    grade(cli, work("101/"), roster=roster(TEAMS))
    desk = open_desk()
    desk.decide(at(desk, "102", subject="no-work"), {"answer": "share"})
    assert (scores()[1], asked(), desk.results().queue()) == (None, {"grade-again": ["102"]}, [])
    regrade(cli)
    assert scores()[1] == 100
    desk.undo(at(desk, "102", subject="no-work"))
    assert asked() == {"no-work": ["102"]}
    desk.decide(at(desk, "102", subject="no-work"), {"answer": "zero"})
    assert (scores()[1], asked()) == (None, {"grade-again": ["102"]})
