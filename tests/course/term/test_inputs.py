"""A rerun cannot lose an input by leaving it out."""

import os
import shutil
from pathlib import Path

import pytest

from tests.course.support import ANN, CANVAS, asked, grade, regrade, roster, scores, work
from tests.support import zipped

SCORES = [70, 100, 70, 0]


@pytest.fixture(autouse=True)
def graded(cli):
    download, emailed = ANN | work("bellbo_102_{}_", 70), work("102/") | work("103/", 70)
    grade(cli, download, emailed, sheet=CANVAS, roster=roster(), late="id,days_late\n101,3")
    assert scores() == SCORES


@pytest.mark.parametrize("given", [[], ["0.zip"], ["1.zip"], ["0.zip", "--sheet", "sheet.csv"]])
def test_what_is_left_out_is_read_as_before(cli, given):
    ran = regrade(cli, *given)
    assert scores() == SCORES and Path("out/canvas.csv").exists()
    assert "No score moved." in ran.out and "--late late.csv. --drop forgets" in ran.out


@pytest.mark.parametrize(
    ("dropped", "expected"),
    [("1.zip", [70, 70, 0, 0]), ("late", [100, *SCORES[1:]]), ("late.csv", [100, *SCORES[1:]])],
)
def test_an_input_stays_dropped(cli, dropped, expected):
    for flags in (["--drop", dropped], []):
        regrade(cli, *flags)
        assert (scores(), asked()) == (expected, {})


@pytest.mark.parametrize(("gone", "flag"), [("1.zip", "--drop 1.zip"), ("late.csv", "--drop late")])
def test_an_input_that_is_gone_stops_the_run(cli, gone, flag):
    Path(gone).unlink()
    ran = regrade(cli)
    assert ran.code == 2 and f"{gone}, which is gone" in ran.err and flag in ran.err
    assert regrade(cli, *flag.split()).code == 0


def test_dropping_what_was_never_read_is_refused(cli):
    assert "remembers: 0.zip, 1.zip, roster, sheet, late" in regrade(cli, "--drop", "2.zip").err
    assert "No submissions are given" in cli("grade", "hw.toml", "-o", "new").err


@pytest.mark.parametrize("flags", [[], ["--drop", "0.zip"]])
def test_a_newer_download_does_not_bring_back_work_that_an_email_replaced(cli, flags):
    newer = ANN | work("bellbo_102_{}_", 70) | work("dunndi_104_{}_")
    Path("newer.zip").write_bytes(zipped(newer))
    regrade(cli, "newer.zip", *flags)
    assert (scores(), asked()) == ([70, 100, 70, 100], {})


def test_a_resubmission_that_an_older_email_hides_is_a_question(cli):
    Path("0.zip").write_bytes(zipped(ANN | work("bellbo_102_{}_", None)))
    for _ in range(2):
        regrade(cli)
        assert asked() == {"which-work": ["102"]}


def test_work_that_vanishes_from_its_source_is_a_question(cli):
    Path("1.zip").write_bytes(zipped(work("104/")))
    for _ in range(2):
        regrade(cli)
        assert asked() == {"no-work": ["103"], "which-work": ["102"]}


def test_the_folder_may_move_with_its_inputs_or_without_them(cli, scratch):
    shutil.copytree("out", "elsewhere/out")
    assert cli("grade", "hw.toml", "-o", "elsewhere/out").code == 0
    Path("term").mkdir()
    for path in [*scratch.glob("*.*"), scratch / "out"]:
        shutil.move(path, "term")
    os.chdir("term")
    assert regrade(cli).code == 0 and scores() == SCORES


def test_an_older_download_that_is_given_last_is_a_question(cli):
    Path("older.zip").write_bytes(zipped(work("amesann_101_{}_", 70)))
    os.utime("older.zip", (0, 0))
    regrade(cli, "older.zip")
    assert asked()["which-work"] == ["101"]


def test_another_late_list_cannot_lose_a_row_unless_the_old_one_is_dropped(cli):
    Path("more.csv").write_text("id,days_late\n102,1")
    assert "has no row for 101" in regrade(cli, "--late", "more.csv").err
    regrade(cli, "--late", "more.csv", "--drop", "late")
    assert scores() == [100, 90, 70, 0]
