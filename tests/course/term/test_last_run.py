"""An output folder is one assignment's record."""

import shutil
from pathlib import Path

import pytest

from tests.course.support import add_override, grade, regrade, results, scores, snapshot, work
from tests.support import zipped

TITLE, GAME = ('"Poker"', '"Poker 2"'), ('"king-queen"', '"king-queen"\nante = 11')
PROBLEM = ("[late]", '[problem]\nname = "minimax"\n[late]')


def change(*edits):
    for old, new in edits:
        Path("hw.toml").write_text(Path("hw.toml").read_text().replace(old, new))


@pytest.fixture
def graded(cli):
    grade(cli, work("ann/", 70) | work("bo/"))
    Path("next.zip").write_bytes(zipped(work("ann/", None) | work("bo/", None)))


@pytest.mark.parametrize(
    ("edits", "flags", "is_accepted"),
    [
        ([TITLE], [], True),
        ([GAME], ["0.zip"], True),
        ([], ["next.zip"], True),
        ([TITLE], ["next.zip"], False),
        ([GAME], ["next.zip"], False),
        ([GAME], ["next.zip", "--correction"], True),
        ([TITLE, GAME], [], False),
        ([TITLE, GAME], ["--correction"], True),
        ([PROBLEM], ["--correction"], False),
    ],
)
def test_a_correction_is_accepted_and_another_assignment_refused(
    cli, graded, edits, flags, is_accepted
):
    before = snapshot("out")
    change(*edits)
    ran = regrade(cli, *flags)
    assert ran.code == (0 if is_accepted else 2)
    assert is_accepted or ("folder of its own" in ran.err and snapshot("out") == before)


def test_each_run_lists_the_scores_that_moved_and_why(cli, graded):
    def moved():
        return {
            one["student"]: (one["before"], one["after"], *one["why"]) for one in results()["moved"]
        }

    add_override("ann", part="formulation", points=5)
    ran = grade(cli, work("ann/", 70) | work("bo/", 70) | work("cy/"))
    assert moved() == {
        "ann": (70, 75, "formulation was decided by the staff"),
        "bo": (100, 70, "their files changed"),
        "cy": (None, 100, "they are new here"),
    }
    assert "bo: 100 to 70, since their files changed." in ran.out
    assert "100 to 70" in Path("out/report.html").read_text()
    change(("[late]", "[points]\nreproducible = 5\n[late]"))
    regrade(cli)
    assert moved()["cy"] == (100, 90, "the assignment changed")
    grade(cli, work("ann/") | work("bo/", 70), late="id,days_late\nbo,1")
    assert moved()["ann"][1] is None and moved()["ann"][-1] == "earlier-decision is asked"
    assert moved()["bo"][-1] == "it is 1 day late, and was 0"
    assert moved()["cy"] == (90, None, "they are in no source and on no list now")


@pytest.fixture
def dealt(cli, graded):
    shutil.rmtree("out")
    Path("r.csv").write_text("id\nann\nbo\n")
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    regrade(cli, "0.zip")
    assert scores()[1] != 100


def test_a_copy_of_the_assignment_keeps_its_variants_or_stops(cli, dealt):
    shutil.copyfile("hw.toml", "hw-v2.toml")
    assert "No score moved" in cli("grade", "hw-v2.toml", "-o", "out").out
    Path("other").mkdir()
    ran = cli("grade", shutil.copy("hw.toml", "other"), "0.zip", "-o", "new")
    assert ran.code == 2 and "line 2: `variants_file`" in ran.err


def test_the_folder_refuses_its_assignment_without_the_variants(cli, dealt):
    Path("hw.variants.json").unlink()
    change(("variants_file", "# variants_file"))
    ran = regrade(cli)
    assert ran.code == 2 and "had variants" in ran.err


def test_the_next_homework_does_not_inherit_the_last_ones_games(cli, dealt):
    shutil.copyfile("hw.toml", "hw4.toml")
    Path("hw4.toml").write_text(Path("hw4.toml").read_text().replace(*TITLE))
    deal = ("--roster", "r.csv", "--seed", "s")
    assert "delete its line with variants_file" in cli("variants", "hw4.toml", *deal).err
    cli("init", "hw5.toml", "--from", "hw.toml")
    assert "without variants" in cli("grade", "hw5.toml", "0.zip", "-o", "new").out
    assert "Wrote hw5.variants.json" in cli("variants", "hw5.toml", *deal).out
    assert Path("hw5.toml").read_text().count('variants_file = "hw5.variants.json"') == 1
