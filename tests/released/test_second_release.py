"""A folder that 8584ba9 wrote opens with all its decisions, and its guesses become questions."""

import contextlib
import shutil
from pathlib import Path

import pytest

from modgen.course.review.desk import Desk, target_now
from tests.course.support import asked, export_again, regrade, scores

FILES = Path(__file__).parent / "files-8584ba9"
SHEETS = ("--sheet", "sheet.csv", "--roster", "roster.csv")
GUESSED = {"late-on-canvas": ["104"], "no-work": ["107"]}
SCORES = [100, 85, 70, None, 80, 80, None, 0]


@pytest.fixture(autouse=True)
def released_files(scratch):
    shutil.copytree(FILES, scratch, dirs_exist_ok=True)
    Path("graded").rename("out")
    Path("export.csv").rename("sheet.csv")


def test_the_desk_opens_it_and_an_answer_there_outlasts_the_next_run(cli):
    with contextlib.closing(Desk(Path("out"))) as desk:
        desk.finish_writing()
        assert (scores(), asked()) == (SCORES, GUESSED)
        assert [past.fate for past in desk.results().overrides.past["102"]] == ["replaced"]
        for key, kind, answer in (("104", "late-on-canvas", 2), ("107", "no-work", "share")):
            desk.decide([target_now(desk.results(), key, kind)], {"answer": answer})
    assert scores() == [100, 85, 70, 80, 80, 80, 100, 0]
    regrade(cli, "submissions.zip", "emailed", "--late", "late.csv", *SHEETS)
    assert scores() == [100, 85, 70, 80, 80, 80, 100, 0]


def test_grading_again_keeps_every_decision_and_knows_its_own_upload(cli):
    export_again()
    Path("late.csv").write_text("id,days_late\n105,1\n")
    ran = regrade(cli, "submissions.zip", "emailed", "--late", "late.csv", *SHEETS)
    assert (scores(), asked()) == ([*SCORES[:4], 90, *SCORES[5:]], GUESSED)
    assert "Scores that moved: 3." in ran.out
    assert Path("out/overrides.toml").read_bytes() == (FILES / "graded/overrides.toml").read_bytes()


@pytest.mark.parametrize(
    ("inputs", "question"),
    [(("--late", "late.csv"), "no-work"), (("emailed",), "how-late")],
)
def test_an_input_that_it_did_not_record_cannot_be_lost_unasked(cli, inputs, question):
    for _ in range(2):
        regrade(cli, "submissions.zip", *inputs, *SHEETS)
        assert scores()[4] is None and "105" in asked()[question]


@pytest.mark.slow
def test_the_manifest_is_dealt_again_as_it_was(cli):
    for _ in range(2):
        cli("variants", "raised.toml", "--roster", "roster.csv", "--seed", "a secret")
        manifest = Path("raised.variants.json")
        assert manifest.read_bytes() == (FILES / manifest.name).read_bytes()
        manifest.unlink()
