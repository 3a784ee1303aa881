"""The students' wheel does what `modgen check` and `modgen solve` do, and holds no answers."""

import io
import re
import subprocess
import sys
import zipfile
from functools import cache
from importlib.metadata import PathDistribution

import pytest

from modgen import InputError
from modgen.course.check_files import tasks_in
from modgen.course.documents.checker import checker_wheel
from modgen.course.homework import load_homework
from modgen.problems import PROBLEMS
from tests.problems.game_data.support import reference
from tests.support import ROOT, SAMPLE_CLASS

# Its own libraries and the standard one, but neither modgen nor the libraries that it lacks.
RUN = """import pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv.pop(1).split()))
import modgen_check.__main__
if sys.argv[1:]:
    modgen_check.__main__.main()
for module in pkgutil.walk_packages(modgen_check.__path__, "modgen_check."):
    if not module.name.endswith((".cbc", ".inside.__main__")):
        __import__(module.name)
"""
ABSENT = "modgen flask jinja2 matplotlib pandas pulp typst yaml"
ANSWERS = (
    r"def (king_queen|one_card|payoff_tables|from_tree|missing_constraints)\b"
    r"|class Poker|s\.t\. \w+: sum"
)


@cache
def wheel_for(problem):
    return checker_wheel(load_homework("poker-game" if problem == "nash" else problem).checks())


def opened(problem):
    return zipfile.ZipFile(io.BytesIO(wheel_for(problem).content))


def checker(problem, *arguments):
    opened(problem).extractall()
    command = [sys.executable, "-c", RUN, ABSENT, *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True)
    return ran.returncode, ran.stdout, ran.stderr


def test_each_of_its_modules_loads_without_modgen():
    assert checker("nash") == (0, "", "")


def test_it_holds_no_model_game_or_converter():
    wheel = opened("nash")
    assert [
        name for name in wheel.namelist() if re.search(ANSWERS, wheel.read(name).decode())
    ] == []
    assert {name.split("/")[0].split("-")[0] for name in wheel.namelist()} == {"modgen_check"}


def test_that_search_would_find_the_answers():
    for file in (
        "problems/minimax/reference.mod",
        "languages/mathprog/repair/nash/formulation.py",
        "games/conversion.py",
    ):
        assert re.search(ANSWERS, (ROOT / "modgen" / file).read_text())


def test_each_problems_wheel_replaces_the_last(scratch):
    assert len({wheel_for(problem).name for problem in PROBLEMS}) == len(PROBLEMS)
    opened("nash").extractall()
    installed = PathDistribution(next(scratch.glob("*.dist-info")))
    assert installed.version in wheel_for("nash").name
    assert [(one.name, one.module) for one in installed.entry_points] == [
        ("modgen-check", "modgen_check.__main__")
    ]
    assert all(one.size in (None, one.locate().stat().st_size) for one in installed.files)
    assert not set(ABSENT.split()) & {re.match(r"[\w-]+", one)[0] for one in installed.requires}


@pytest.mark.parametrize("student", ["s20", "s12"])
def test_it_checks_as_modgen_does(cli, student):
    ran = cli("check", SAMPLE_CLASS / student)
    assert checker("nash", SAMPLE_CLASS / student)[:2] == (ran.code, ran.out)


def test_it_solves_and_checks_a_later_assignment_as_modgen_does(cli, scratch):
    (scratch / "m.mod").write_text(reference("sequence", {"x[0] = 1": "x[0] <= 1"}))
    assert checker("nash", "solve", "m.mod", "-o", "m.out")[0] == 0
    cli("solve", "m.mod", "-o", "full.out", "--solver", "highs")
    assert (scratch / "m.out").read_text() == (scratch / "full.out").read_text()
    (scratch / "later.check").write_text(wheel_for("sequence").checks)
    code, shown, _ = checker("nash", "later.check", "m.mod", "m.out")
    assert (code, shown) == (1, cli("check", "sequence", "m.mod", "m.out").out)
    assert "Look again at line" in shown and "Reproducible: ok" in shown


def test_it_solves_no_game():
    code, _, message = checker("nash", "solve", "king-queen")
    assert code == 2 and "king-queen is no model" in message


def test_a_file_of_checks_that_does_not_fit_is_refused(scratch):
    own, other = scratch / "own.json", scratch / "hw.check"
    own.write_text(wheel_for("nash").checks)
    for text, words in (('{"code": "0", "tasks": {}}', "another version"), ("[]", "is damaged")):
        other.write_text(text)
        with pytest.raises(InputError, match=words):
            tasks_in(other, own)
