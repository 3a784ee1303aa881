"""An assignment in Python, from its files to its grades."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.course.support import hand_in, pdf_text, posix, results, scores, unpack
from tests.languages.python.support import changed, needs_sandbox
from tests.problems.own.support import ASSIGNMENT, DATA, MODEL

pytestmark = needs_sandbox
GAME = 'format = 1\ntitle = "T"\n[game]\nname = "{game}"\n[problem]\nlanguage = {language}\n'


def generated(cli, text):
    Path("hw.toml").write_text(text)
    ran = cli("generate", "hw.toml", "-o", "made")
    assert ran.code == 0, ran.err
    [script] = Path("made").glob("*.py")
    return script


@pytest.mark.parametrize(
    "problem", ["nash", "minimax", 'dominance"\ntarget = "SS', "correlated", "sequence"]
)
@pytest.mark.slow
@pytest.mark.sweep
def test_the_reference_script_earns_all_and_the_starters_nothing(cli, problem):
    text = GAME.format(game="king-queen", language='"python"') + f'name = "{problem}"\n'
    script = generated(cli, text)
    for name, path in enumerate([script, *Path("made/student").glob(f"{script.stem}.ipynb")]):
        hand_in(f"class/{name}", {path.name: path.read_text()})
    cli("grade", "hw.toml", "class", "-o", "out")
    assert scores() == [100, 0]
    handout = pdf_text("made/student/handout.pdf")
    assert "def build(A" in handout and "pulp==3.3.2" in handout and "MathProg" not in handout


@pytest.mark.slow
def test_an_own_problem_in_either_language_and_its_checker(cli, with_report):
    Path("bag.mod").write_text(MODEL + DATA)
    right = generated(cli, ASSIGNMENT + 'language = ["python", "mathprog"]\n').read_text()
    assert "# the bag holds no more than its room" in right
    given = {path.suffix for path in Path("made/student").glob("bag.*")}
    assert given == {".mod", ".py", ".ipynb", ".check"}
    hand_in("class/a", {"bag.py": right})
    hand_in("class/b", with_report(MODEL + DATA) | {"data.py": "print(1)"})
    hand_in("class/c", {"bag.py": right.replace("<= room", ">= room")})
    hand_in("class/d", {"bag.py": right.replace("'rope': 5", "'rope': 6")})
    cli("grade", "hw.toml", "class", "-o", "out")
    assert scores() == [100, 100, 45, 70]
    assert Path("out/feedback/c/repaired.py").read_text() == right
    assert "model, take = build(" in Path("out/feedback/c/counterexample.py").read_text()
    assert "should be 5" in str(results()["submissions"]["d"]["parts"]["normal_form"])

    [wheel] = Path("made/student").glob("*.whl")
    with zipfile.ZipFile(wheel) as checker:
        checker.extractall("checker")
        assert not any(b"* take[i]" in checker.read(name) for name in checker.namelist())
    command, path = [sys.executable, "-m", "modgen_check"], {"PYTHONPATH": "checker"}
    checks = [subprocess.run([*command, f"class/{name}"], env=os.environ | path) for name in "ac"]
    assert [check.returncode for check in checks] == [0, 1]


@posix
@pytest.mark.slow
def test_gradescope_runs_a_script(cli, scratch):
    script = generated(cli, GAME.format(game="king-queen", language='"python"'))
    cli("gradescope", "hw.toml")
    unpack(scratch)
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    Path("root/libraries").symlink_to(cache)
    Path("root/submission", script.name).write_text(script.read_text())
    root = {"AUTOGRADER_ROOT": str(scratch / "root")}
    subprocess.run(["root/source/run_autograder"], env=os.environ | root, check=True)
    assert json.loads(Path("root/results/results.json").read_text())["score"] == 100


def test_a_mathprog_assignment_runs_no_script(cli, scratch):
    hand_in("class/a", {"m.py": f"open({str(scratch / 'ran')!r}, 'w')\ndef build(A, B): pass"})
    cli("grade", "poker-game", "class", "-o", "out")
    assert scores() == [None] and not Path("ran").exists()


@pytest.mark.parametrize("flags", [(), ("--form", "sequence")])
def test_a_games_script_runs_by_itself(cli, flags):
    assert cli("generate", "kuhn", "--language", "python", *flags).code == 0
    [script] = Path().glob("*.py")
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True).stdout
    values = dict(line.split(" = ") for line in printed.splitlines() if " = " in line)
    assert pytest.approx(-1 / 18) in [float(own) for own in values.values() if own[0] == "-"]


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ('"julia"', "There is no language 'julia'"),
        ('"python"\n[python]\nrequirements = ["--index-url x"]', "is no package"),
        ('"python"\n[python]\nrequirements = ["x @ file:///x"]', "is no package"),
        ('"python"\n[python]\nrequirements = ["PuLP>=4"]', "always get PuLP 3.3.2"),
        ('"mathprog"\n[python]\nrequirements = ["numpy"]', "no meaning for MathProg"),
    ],
)
def test_a_mistake_in_the_file_gets_one_message(cli, ending, words):
    Path("hw.toml").write_text(GAME.format(game="kuhn", language=ending))
    ran = cli("generate", "hw.toml")
    assert ran.code == 2 and words in " ".join(ran.err.split())


@pytest.mark.thorough
def test_a_check_of_a_homework_in_two_languages(cli, with_report):
    Path("bag.mod").write_text(MODEL + DATA)
    Path("bag.toml").write_text(ASSIGNMENT)
    Path("mix.toml").write_text(GAME.format(game="kuhn", language='"python"') + 'name = "minimax"')
    Path("hw.toml").write_text('format = 1\ntitle = "T"\nproblems = ["bag.toml", "mix.toml"]')
    wrong = with_report(MODEL.replace("maximize", "minimize") + DATA)
    files = {name.replace("poker_game", "q1"): text for name, text in wrong.items()}
    hand_in("own", files | {"q2.py": changed({">= v": "<= -v"})})
    ran = cli("check", "hw.toml", "own")
    assert (
        "not judged" not in ran.out and "-o counterexample.dat or -o counterexample.py" in ran.err
    )
    for name, start in (("c.py", "A = ["), ("c.dat", "data;")):
        cli("check", "hw.toml", "own", "-o", name)
        assert start in Path(name).read_text()
