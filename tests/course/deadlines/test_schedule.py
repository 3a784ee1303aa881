"""Lateness and absence are known or asked, and fixes wait until nobody can hand in."""

import os
from datetime import UTC, datetime
from pathlib import Path

import pytest

from modgen.course.deadlines import calendar
from tests.course.support import (
    ANN,
    ANN_ON_MOODLE,
    CANVAS,
    DUE,
    OVERDUE,
    TEAMS,
    answer,
    asked,
    grade,
    moodle,
    regrade,
    results,
    roster,
    scores,
    uploaded_grades,
    work,
)

LATE = work("amesann_LATE_101_{}_") | work("bellbo_LATE_102_{}_")
WRONG = ANN | work("bellbo_102_{}_", 70)


@pytest.fixture
def today(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(calendar, "now", lambda: datetime(2021, 2, day, 12, tzinfo=UTC))

    return set_to


def has_fixes():
    return Path("out/feedback/102/repaired.mod").exists()


def test_an_ordinary_class_raises_no_question(cli):
    ran = grade(cli, WRONG, settings=DUE, sheet=CANVAS, roster=roster())
    assert (uploaded_grades(), asked(), ran.err, has_fixes()) == ([100, 70, 0, 0], {}, "", True)


def test_late_on_canvas_is_asked_once_for_all_and_again_for_new_files(cli):
    ran = grade(cli, LATE, settings=DUE, sheet=CANVAS)
    assert uploaded_grades() == [None, None, 0, 0] and "Question late-on-canvas, about 2" in ran.out
    assert not Path("out/canvas-feedback.zip").exists()
    answer("late-on-canvas", "leave-to-canvas", "101", "102")
    answer("late-on-canvas", 6, "102")
    regrade(cli)
    assert uploaded_grades() == [100, 40, 0, 0]
    grade(cli, LATE | {"amesann_LATE_101_9_note.txt": "More."}, settings=DUE)
    assert asked() == {"late-on-canvas": ["101"]}


def test_without_a_penalty_no_days_are_asked_or_claimed(cli, scratch):
    grade(cli, LATE, sheet=CANVAS)
    (scratch / "hw.toml").write_text((scratch / "hw.toml").read_text().replace("10%", "0%"))
    regrade(cli)
    ann = results()["submissions"]["101"]
    assert (ann["score"], ann["days_late"], ann["flags"]) == (
        100,
        0,
        ["Canvas marks this as late."],
    )


@pytest.mark.parametrize(
    ("sources", "settings", "sheets", "unknown"),
    [
        ([ANN_ON_MOODLE], "", {}, ["11"]),
        ([work("101/")], "", {}, None),
        ([work("101/")], DUE, {}, ["101"]),
        ([work("101/")], DUE.replace("2021", "2091"), {}, None),
        ([work("101/") | work("102/")], DUE, {"late": "id,days_late\n102,1"}, None),
        ([ANN, work("102/")], DUE, {"sheet": CANVAS}, ["102"]),
        (
            [ANN_ON_MOODLE, work("12/")],
            DUE,
            {"sheet": moodle().replace(OVERDUE, "No submission")},
            None,
        ),
        ([work("101/") | work("102/")], DUE, {"late": "id,due\n102,2091-01-01"}, ["101"]),
        (
            [ANN_ON_MOODLE, work("12/")],
            DUE,
            {"sheet": moodle()},
            ["12"],
        ),
        (
            [ANN_ON_MOODLE | work("Bo Bell_12_assignsubmission_file/", 70), work("12/")],
            DUE,
            {"sheet": moodle().replace(f"Bell,{OVERDUE}", "Bell,Submitted for grading")},
            ["12"],
        ),
    ],
)
def test_work_without_a_time(cli, sources, settings, sheets, unknown):
    grade(cli, *sources, settings=settings, **sheets)
    assert asked().get("how-late") == unknown


def test_work_that_was_in_hand_before_the_deadline_stays_on_time(cli, today):
    today(1)
    grade(cli, work("101/") | work("102/"), settings=DUE)
    today(3)
    grade(cli, work("101/") | work("102/", 70), settings=DUE)
    assert scores() == [100, None]


def test_partners_are_equally_late(cli):
    grade(cli, work("Team_1/"), roster=roster(TEAMS), late="id,days_late\n101,2")
    assert scores() == [80, 80, 0, 0]


def test_a_partner_who_is_given_the_work_is_as_late_as_its_sender(cli):
    grade(cli, ANN_ON_MOODLE, sheet=moodle("Submitted - 2 days 1 hour late"), roster=roster(TEAMS))
    answer("no-work", "share", "102")
    regrade(cli)
    assert scores() == [70, 70, 0, 0]


def test_no_zero_before_the_deadline_or_from_a_download_older_than_it(cli, today):
    today(1)
    grade(cli, ANN, settings=DUE, sheet=CANVAS)
    assert asked() == {"not-yet-due": ["102", "103", "104"]}
    os.utime("0.zip", (0, calendar.now().timestamp()))
    today(3)
    assert "The download is older" in regrade(cli).out and uploaded_grades()[1] is None
    os.utime("0.zip", (0, calendar.now().timestamp()))
    regrade(cli)
    assert uploaded_grades() == [100, 0, 0, 0]


@pytest.mark.parametrize(
    ("day", "policy", "late", "reason"),
    [
        (1, 'per_day = "0%"', "", "the deadline is 2021-02-01 23:59"),
        (2, 'per_day = "0%"', "", ""),
        (2, 'per_day = "0%"', "101,2021-02-02", "101 may still have time"),
        (3, 'per_day = "0%"', "101,2021-02-02", ""),
        (10, 'per_day = "10%"', "", "late work still earns points"),
        (11, 'per_day = "10%"', "", ""),
        (11, 'per_day = "10%"', "103,2021-02-02", "103 may still have time"),
        (
            28,
            'per_day = "10%"\nat_most = "50%"',
            "",
            "work can come at any time and lose no more than 50%",
        ),
    ],
)
def test_feedback_has_no_fix_while_anyone_can_hand_in(cli, today, day, policy, late, reason):
    today(day)
    grade(cli, WRONG, settings=DUE, sheet=CANVAS, late=f"id,due\n{late}")
    Path("hw.toml").write_text(Path("hw.toml").read_text().replace('per_day = "10%"', policy))
    ran = regrade(cli)
    assert has_fixes() == (not reason) == (not results()["hints"])
    assert (f"no fixes, since {reason}" in ran.out) == bool(reason)


def test_the_instructors_word_for_fixes_holds_until_there_is_a_new_reason(cli, today):
    today(5)
    grade(cli, WRONG, settings=DUE, sheet=CANVAS)
    for flags in (["--fixes"], []):
        regrade(cli, *flags)
        assert has_fixes()
    grade(cli, WRONG, settings=DUE, late="id,due\n103,2021-03-01")
    assert not has_fixes()


def test_a_listed_time_is_about_the_files_that_it_was_listed_with(cli):
    grade(cli, ANN, settings=DUE, late="id,days_late\n101,1")
    for _ in range(2):
        grade(cli, work("amesann_LATE_101_{}_", 70), settings=DUE)
        assert asked() == {"how-late": ["101"]}
    grade(cli, settings=DUE, late="id,days_late\n101,5")
    assert scores() == [35]


@pytest.mark.parametrize("is_sheet_first", [True, False])
def test_moodles_worksheet_and_download_have_to_be_of_one_submission(cli, is_sheet_first):
    def worksheet(status, modified):
        return moodle(status, comment=modified).replace(
            "Feedback comments", "Last modified (submission)"
        )

    grade(cli, ANN_ON_MOODLE, sheet=worksheet("Submitted", "1 February"))
    steps = [
        lambda: grade(cli, sheet=worksheet("Submitted - 2 days 1 hour late", "4 February")),
        lambda: grade(cli, work("Ann Ames_11_assignsubmission_file/", 70)),
    ]
    first, second = steps if is_sheet_first else steps[::-1]
    first()
    regrade(cli)
    assert asked() == {"which-work" if is_sheet_first else "how-late": ["11"]}
    second()
    assert (scores()[0], asked()) == (49, {})
