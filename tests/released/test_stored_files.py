"""Files that the release stored open whole."""

import json
import shutil
from datetime import UTC, datetime
from fractions import Fraction as F
from pathlib import Path

import pytest

import modgen
from modgen.course.assignment import load_assignment
from modgen.course.deadlines import calendar
from modgen.course.variants.manifest import read_manifest
from tests.course.support import pdf_text
from tests.support import SAMPLE_CLASS, as_vectors

FILES = Path(__file__).parent / "files"
GRADE = ("grade", "hw.toml", "class", "--roster", "roster.csv", "-o", "graded")


@pytest.fixture(autouse=True)
def released_files(scratch, monkeypatch):
    # The release graded this class before its deadline.
    monkeypatch.setattr(calendar, "now", lambda: datetime(2027, 1, 1, tzinfo=UTC))
    shutil.copytree(FILES, scratch, dirs_exist_ok=True)


def document(path):
    return json.loads(Path(path).read_bytes())


def asked(results):
    return {one["question"]: one["students"] for one in results["questions"]}


def replace_in(name, old, new):
    content = Path(name).read_bytes()
    assert old.encode() in content
    Path(name).write_bytes(content.replace(old.encode(), new.encode()))


def is_as_released(name):
    return Path(name).read_bytes() == (FILES / name).read_bytes()


def assert_holds(today, released, where="results"):
    """Every released key is there with its value. Findings may be reworded, added or dropped."""
    if where.endswith(".findings"):
        assert today and all(set(released[0]) <= set(finding) for finding in today), where
    elif isinstance(released, dict):
        assert [key for key in today if key in released] == list(released), where
        for key, value in released.items():
            assert_holds(today[key], value, f"{where}.{key}")
    else:
        assert (today, type(today)) == (released, type(released)), where


def test_the_assignment():
    assignment = load_assignment("hw.toml")
    settings = assignment.settings
    assert assignment.game().normal_form().payoffs == modgen.king_queen().normal_form().payoffs
    assert settings.due.isoformat() == "2027-02-01T23:59:00-05:00"
    assert (settings.points.total, settings.late.per_day) == (100, F(1, 10))
    assert settings.partial_credit == {"no-rake": F(1, 2)}


def test_the_manifest_gives_the_same_games_and_answers():
    manifest = read_manifest(Path("hw.variants.json"))
    Path("rewritten.json").write_text(manifest.text())
    assert read_manifest(Path("rewritten.json")) == manifest
    for key, stored in document("hw.variants.json")["students"].items():
        options = {name: stored[name] for name in ("ante", "bets", "rake", "king_probability")}
        table = manifest.variants[key].scenario().normal_form()
        assert table.payoffs == modgen.king_queen(**options).normal_form().payoffs
        [only] = modgen.all_equilibria(table).equilibria
        first, second = as_vectors(table, only)
        assert first + second == manifest.variants[key].answer == tuple(map(F, stored["answer"]))


def test_the_same_seed_deals_the_same_games(cli):
    Path("hw.variants.json").unlink()
    cli("variants", "hw.toml", "--roster", "roster.csv", "--seed", "a secret")
    assert read_manifest(Path("hw.variants.json")) == read_manifest(FILES / "hw.variants.json")


def test_adding_a_student_changes_nobodys_game(cli):
    replace_in("roster.csv", "101,", "100,Ed Eng,ed@example.edu\n101,")
    assert cli("variants", "hw.toml", "--roster", "roster.csv", "--seed", "a secret").code == 0
    variants = read_manifest(Path("hw.variants.json")).variants
    assert variants.pop("100").answer
    assert variants == read_manifest(FILES / "hw.variants.json").variants


def test_grading_again_gives_the_released_results_and_doubts_no_override(cli):
    for _ in range(2):  # the second run reads the state as the first rewrote it
        assert cli(*GRADE).code == 0
        results = document("graded/results.json")
        assert [one["score"] for one in results["submissions"].values()] == [90, 67.5, 75, None]
        # The release gave zero to a student whose deadline had not passed.
        assert asked(results) == {"not-yet-due": ["104"]}
        released = document(FILES / "graded/results.json")
        released["submissions"]["104"]["score"] = None
        # This class handed in the reference model, which only newer versions point out too.
        assert results["shared_work"].pop()["kind"] == "reference-model"
        assert_holds(results, released)
    assert is_as_released("graded/overrides.toml")


def test_an_override_is_doubted_once_its_files_change(cli):
    Path("class/102/note.txt").write_text("A second thought.")
    cli(*GRADE)
    assert asked(document("graded/results.json"))["earlier-decision"] == ["102"]


def test_the_folder_refuses_the_next_homework(cli):
    ran = cli("grade", "kuhn", SAMPLE_CLASS, "-o", "graded")
    assert ran.code == 2 and "another title and other work" in ran.err


def test_a_copy_of_the_assignment_cannot_lose_the_variants_that_it_does_not_name(cli):
    shutil.copyfile("hw.toml", "hw-v2.toml")
    ran = cli("grade", "hw-v2.toml", "class", "-o", "other")
    assert ran.code == 2 and 'variants_file = "hw.variants.json"' in ran.err


def test_grading_replaces_unedited_files_and_keeps_edited_ones(cli, scratch):
    replace_in("hw.toml", "King/Queen poker with a rake", "Homework 3")
    assert "left alone" in cli(*GRADE).err
    assert is_as_released("graded/feedback/102/feedback.txt")
    [beside] = scratch.glob("graded/**/*.new*")
    assert beside == scratch / "graded/feedback/102/feedback.new.txt"
    for path in (beside, Path("graded/feedback/101/feedback.txt"), Path("graded/results.json")):
        assert "Homework 3" in path.read_text()


def test_generating_uses_the_edited_handout_and_replaces_the_rest(cli, scratch):
    replace_in("hw.toml", "ante = 10", "ante = 12")
    ran = cli("generate", "hw.toml", "-o", "materials")
    assert ran.code == 0 and "left alone" in ran.err
    assert is_as_released("materials/instructor/source/handout.typ")
    assert [path.name for path in scratch.glob("materials/**/*.new*")] == ["handout.new.typ"]
    for name in ("poker_game.mod", "poker_game.dat", "instructor/normal_form.csv"):
        assert not is_as_released(f"materials/{name}")
    assert is_as_released("materials/instructor/variants.csv")
    text = pdf_text("materials/personal/101.pdf")
    assert "Office hours are on Monday." in text and "an ante of 28 " in text
