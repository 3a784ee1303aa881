"""The manual's examples run, and its lists are complete."""

import doctest
import re
import shlex
import shutil

import pytest

import modgen
from modgen.course.settings import known_mistakes
from modgen.problems import PROBLEMS
from modgen.problems.setting.exercise import load_exercise
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if b"```console" in page.read_bytes()],
    ids=lambda page: page.name,
)
def test_commands_print_what_the_page_shows(cli, scratch, page):
    for folder in ("data", "examples"):
        shutil.copytree(ROOT / folder, scratch / folder)
    blocks = "".join(
        re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    )
    for example in re.split(r"(?m)^\$ modgen ", blocks)[1:]:
        command, _, shown = example.partition("\n")
        ran = cli(*shlex.split(command))
        assert ran.code != 2 or shown.startswith("modgen:"), ran.err
        rest = " ".join((ran.out + ran.err).split())
        for piece in shown.split("..."):
            assert " ".join(piece.split()) in rest, command
            rest = rest[rest.index(" ".join(piece.split())) :]


def test_python_examples():
    result = doctest.testfile(
        str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted > 10 and not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        assert (page.parent / target).exists()
        if anchor:
            headings = re.findall(
                r"(?m)^#+ (.*)", (page.parent / target).read_text(encoding="utf-8")
            )
            assert anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]


def test_the_example_is_shown_as_it_is():
    assert (ROOT / "examples" / "raise-and-cap.toml").read_text() in text_of("games.md")


def test_every_public_name_and_mistake_is_listed():
    assert [
        name
        for name in modgen.__all__
        if f"`{getattr(modgen, name).__name__}" not in text_of("api.md")
    ] == []
    mistakes = {code for name in (*PROBLEMS, "own") for code in known_mistakes(load_exercise(name))}
    assert [code for code in mistakes if f"`{code}`" not in text_of("grading.md")] == []
