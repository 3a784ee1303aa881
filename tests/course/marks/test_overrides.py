import json
from pathlib import Path

import pytest

from tests.course.support import (
    ANN,
    CANVAS,
    DUE,
    TEAMS,
    add_override,
    answer,
    asked,
    grade,
    make_class,
    regrade,
    results,
    roster,
    rows,
    scores,
    uploaded_grades,
    work,
)

COMMAND = ("grade", "poker-game", "class", "-o", "out")
BLOCK = '[[override]]\nstudent = "a"\npart = "Normal form"\npoints = 20\ncomment = "Shifted."\n'


@pytest.fixture
def overrides(cli, scratch):
    """The file of a class that has been graded once, with one part under review."""
    make_class(a="b4", b="s20")
    cli(*COMMAND)
    return scratch / "out/overrides.toml"


def is_stale(student="a"):
    return results()["submissions"][student]["parts"]["normal_form"]["override"]["stale"]


def test_a_decision_on_other_files_is_a_question_until_it_is_confirmed(cli, scratch, overrides):
    assert [
        (r["normal_form"], r["score"], r["under_review"]) for r in rows("out/gradebook.csv")
    ] == [("", "", "normal_form"), ("30", "100", "")]
    overrides.write_text(text := overrides.read_text() + BLOCK)
    for _ in range(2):
        ran = cli(*COMMAND)
        assert "(0 new or changed)" in ran.out and not ran.err and scores()[0] == 90
    assert "Shifted." in (scratch / "out/feedback/a/feedback.txt").read_text()
    (scratch / "class/a/more.txt").write_text("a note")
    ran = cli(*COMMAND)
    assert "(1 new or changed)" in ran.out and "was decided, the files changed" in ran.out
    assert (scores()[0], asked()) == (None, {"earlier-decision": ["a"]})
    assert "Shifted." not in (scratch / "out/feedback/a/feedback.txt").read_text()
    assert overrides.read_text() == text
    overrides.write_text(text := text.replace("Shifted.", "Shifted by 30."))
    cli(*COMMAND)
    token = results()["submissions"]["a"]["parts"]["normal_form"]["override"]["confirmed"]
    overrides.write_text(f'{text}confirmed = "{token}"')
    assert not cli(*COMMAND).err and not is_stale() and scores()[0] == 90
    (scratch / "class/a/more.txt").write_text("another note")
    (scratch / "out/.modgen/decided.json").unlink()
    cli(*COMMAND)
    assert is_stale() and scores()[0] is None
    overrides.write_text(text.replace("points = 20", "points = 31"))
    assert "worth at most 30" in cli(*COMMAND).err


@pytest.mark.parametrize(("word", "score"), [("keep", 70), ("drop", 100)])
def test_an_earlier_decision_is_kept_or_dropped_until_the_files_change_again(cli, word, score):
    grade(cli, work("a/", 70))
    add_override("a", part="formulation", decision="fail")
    grade(cli, work("a/"))
    answer("earlier-decision", word, "a")
    regrade(cli)
    assert (scores(), asked()) == ([score], {})
    grade(cli, work("a/") | {"a/note.txt": "Once more."})
    assert scores() == [None] and "has lapsed" in results()["questions"][0]["facts"]["a"]
    block = results()["questions"][0]["block"]
    with Path("out/overrides.toml").open("a") as file:
        file.write(f"\n{block}".replace('answer = ""', f'answer = "{word}"'))
    regrade(cli)
    assert scores() == [score]

    # The same answer, typed once more without `confirmed`, is about the latest run.
    for note in ("A third time.", "A fourth."):
        grade(cli, work("a/") | {"a/note.txt": note})
        assert scores() == [None]
        answer("earlier-decision", word, "a")
        regrade(cli)
        assert scores() == [score]


def test_a_decision_is_questioned_when_what_it_rested_on_is_forgotten(cli, scratch, overrides):
    overrides.write_text("format = 1\n" + BLOCK)
    cli(*COMMAND)
    (scratch / "out/.modgen/decided.json").write_text("{")
    for _ in range(2):
        cli(*COMMAND)
        assert asked() == {"earlier-decision": ["a"]}


def test_days_late_may_be_written_for_work_that_is_added_in_the_same_run(cli):
    grade(cli, ANN, sheet=CANVAS, settings=DUE)
    add_override("102", days_late=2)
    grade(cli, ANN, work("102/"), sheet=CANVAS, settings=DUE)
    assert (scores(), asked()) == ([100, 80, 0, 0], {})


@pytest.mark.parametrize(
    ("block", "message"),
    [
        (BLOCK.replace('"a"', '"aa"'), "about 'aa', who is not in this class"),
        (BLOCK.replace('"a"', '["a", "c"]'), "about 'c', who is not in this class"),
        (BLOCK.replace('"a"', "[]"), "line 3: `override.student`: it must be text"),
        ('[[override]]\nstudent = "a"\nquestion = "late"\nanswer = 1', "line 4: `override`: the q"),
        ('[[override]]\nstudent = "a"\nquestion = "how-late"\nanswer = ""', "a number of days"),
        (BLOCK + 'question = "no-work"\nanswer = "zero"', "goes in a block of its own"),
    ],
)
def test_a_block_that_would_do_nothing_is_refused(cli, overrides, block, message):
    overrides.write_text(f"format = 1\n{block}")
    ran = cli(*COMMAND)
    assert ran.code == 2 and message in ran.err


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ('"5%"', '"6%"', True),
        ("normal_form = 30", "normal_form = 40", True),
        ("formulation = 30", "formulation = 40", False),
    ],
)
def test_a_change_of_assignment_flags_what_it_touches(cli, scratch, overrides, old, new, stale):
    overrides.write_text("format = 1\n" + BLOCK)
    cli("init", "hw.toml")
    (scratch / "hw.toml").write_text((scratch / "hw.toml").read_text().replace(old, new))
    for _ in range(2):
        ran = cli("grade", "hw.toml", *COMMAND[2:])
        assert is_stale() == ("was decided, the assignment changed" in ran.out) == stale


@pytest.mark.parametrize(
    ("written", "score", "message"),
    [
        ('"50%"', 85, ""),
        ('"100 %"', 100, ""),
        ("0", 70, ""),
        ('"25/2"', 82.5, ""),
        ('"15/30"', None, "gives 0.5 of one point"),
        ("0.5", None, "gives 0.5 of one point"),
        ('"101%"', None, "worth at most 30"),
    ],
)
def test_points_or_a_share(cli, overrides, written, score, message):
    overrides.write_text("format = 1\n" + BLOCK.replace("20", written))
    ran = cli(*COMMAND)
    assert scores()[0] == score and message in ran.err + ran.out
    assert bool(message) == bool(ran.err or asked())


def test_a_block_for_a_group_yields_to_one_for_a_member(cli, scratch):
    (scratch / "out").mkdir()
    blocks = (BLOCK.replace('"a"', '"Team 1"'), BLOCK.replace('"a"', "102").replace("20", "10"))
    (scratch / "out/overrides.toml").write_text("format = 1\n" + "".join(blocks))
    ran = grade(cli, work("Team_1/"), roster=roster(TEAMS))
    assert scores() == [90, 80, 0, 0] and "101, 102: Partners, but with different" in ran.err


def test_a_decision_stays_watched_when_a_sheet_changes_the_students_key(cli, scratch):
    (scratch / "out").mkdir()
    (scratch / "out/overrides.toml").write_text("format = 1\n" + BLOCK.replace('"a"', "101"))
    grade(cli, work("amesann_101_{}_", 70))
    sheet = 'Student,ID,SIS User ID,Section,Poker (7)\n"Ames, Ann",101,A1,x,\n'
    grade(cli, work("amesann_101_{}_"), sheet=sheet)
    assert is_stale("A1")


def test_a_decision_on_work_without_files_reaches_the_upload(cli, scratch):
    (scratch / "out").mkdir()
    (scratch / "out/overrides.toml").write_text("format = 1\n" + BLOCK.replace('"a"', "102"))
    grade(cli, work("amesann_101_{}_"), sheet=CANVAS)
    assert uploaded_grades() == [100, 20, 0, 0]


def test_what_the_first_format_of_the_state_flagged_stays_flagged(cli, scratch):
    make_class(a="b4", b="b4")
    (scratch / "class/a/more.txt").write_text("note\n")
    (scratch / "out/.modgen").mkdir(parents=True)
    (scratch / "out/overrides.toml").write_text(
        f'format = 1\n{BLOCK}[[override]]\nstudent = "b"\npart = "normal_form"\ndecision = "pass"\n'
    )
    seen = {
        "student a": "3220c917d76041a3",
        "student b": "b6a6f5a2a60551c2",
        "c1d81c67a8e375bd938455e276806478afed29efb5c1479c9b1a8656baffadd4": "b6a6f5a2a60551c2",
        "009ad3cb42597eef334706350fcbc40c06b72d9859a0025ff91ca86a283c1a43": "b6a6f5a2a60551c2",
    }
    (scratch / "out/.modgen/decided.json").write_text(json.dumps({"format": 1, "seen": seen}))
    cli(*COMMAND)
    assert (scores(), is_stale("a"), is_stale("b")) == ([None, 100], True, False)
