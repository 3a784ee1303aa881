"""What `generate` writes gets solved, or it says why not."""

import random
import re
import subprocess
from fractions import Fraction as F
from pathlib import Path

import pytest
from pypdf import PdfReader

import modgen
from modgen.course.assignment import load_assignment
from modgen.course.shipped import shipped_assignments
from modgen.mathprog.outputs.reader import read_output
from tests.problems.nash.test_mutations import DECLARATIONS, WITH_SLACK, data
from tests.support import judge, needs_glpsol, statuses

WITH_REGRETS = """var r{R} >= 0; var q{C} >= 0;
c1: sum{i in R} x[i] = 1;
c2: sum{j in C} y[j] = 1;
c3{i in R}: x[i] <= 1 - s[i];
c4{j in C}: y[j] <= 1 - t[j];
c5{i in R}: r[i] = u - sum{j in C} A[i,j]*y[j];
c6{j in C}: q[j] = v - sum{i in R} B[i,j]*x[i];
param M := (max{i in R, j in C} max(A[i,j], B[i,j])) - (min{i in R, j in C} min(A[i,j], B[i,j]));
c7{i in R}: r[i] <= M*s[i];
c8{j in C}: q[j] <= M*t[j];
"""
CUTS = """c9: u + v <= sum{i in R} x[i] * max{j in C} (A[i,j] + B[i,j]);
c10: u + v <= sum{j in C} y[j] * max{i in R} (A[i,j] + B[i,j]);
"""


def handout(folder="out"):
    pages = PdfReader(f"{folder}/student/handout.pdf").pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def glpsol(model):
    subprocess.run(["glpsol", "-m", model, "-o", "stock.out"], check=True, capture_output=True)
    return Path("stock.out").read_text()


@needs_glpsol
@pytest.mark.parametrize("name", shipped_assignments())
def test_models_that_follow_the_handout_finish_and_pass(cli, scratch, name):
    assert cli("generate", name, "-o", "out").err == ""
    text, game = handout(), load_assignment(name).game()
    table = game.normal_form()
    assert "{} \u00d7 {} cells".format(*table.shape) in text and "decimal" in text
    assert ("Write a script" in text) == ("reduced" in text) == (name != "poker-game")
    factor = re.search(r"Multiply every payoff by (\d+)|$", text)[1] or 1
    typed = modgen.bimatrix(
        *([[cell * int(factor) for cell in row] for row in side] for side in table.payoffs)
    )
    for seed, constraints in enumerate((WITH_SLACK.replace("100", "1000"), WITH_REGRETS)):
        orders = (random.Random(seed).sample(range(size), size) for size in table.shape)
        model = DECLARATIONS + constraints + (CUTS if "(7)" in text else "") + data(typed, *orders)
        (scratch / "m.mod").write_text(model)
        assert statuses(judge({"m.mod": model, "m.out": glpsol("m.mod")}, game)) == "pppp"


@pytest.mark.parametrize("rake", ["0", "5%"])
def test_cbc_solves_the_written_model_of_three_cards(cli, rake):
    assert cli("generate", "one-card", "--cards", 3, "--rake", rake).err == ""
    found = cli("solve", "poker_game.mod", "--json").json
    assert (found["status"], found["solver"]) == ("optimal", "cbc")
    assert rake != "0" or found["variables"]["u1"] == pytest.approx(-1 / 18)


@needs_glpsol
def test_four_cards_need_the_flag_that_generate_names(cli):
    assert "--eliminate or --form sequence" in cli("generate", "one-card", "--cards", 4).err
    ran = cli("generate", "one-card", "--cards", 4, "--eliminate")
    assert not ran.err and "81 x 256" in ran.out
    for report in (glpsol("poker_game.mod"), Path("poker_game.out").read_text()):
        values = read_output(report).columns
        assert values["u1"].covers(-1 / 24) and sum(name[0] == "p" for name in values) == 32 + 24


@pytest.mark.parametrize("flags", [("--objective", "max-welfare"), ("--form", "sequence")])
def test_eliminating_goes_with_no_objective_and_no_other_form(cli, flags):
    assert cli("generate", "king-queen", "--eliminate", *flags).code == 2


@needs_glpsol
@pytest.mark.parametrize(
    ("shift", "factor"), [(10**12, 1), (-(10**40), 1), (0, 10**15), (0, "1e-9")]
)
def test_extreme_payoffs_are_shifted_and_scaled(cli, scratch, shift, factor):
    tables = ([[3, 0], [0, 1]], [[0, 2], [5, 0]])
    game = modgen.bimatrix(*([[shift + F(factor) * c for c in row] for row in t] for t in tables))
    (scratch / "g.nfg").write_text(modgen.write_game(game, "nfg"))
    ran = cli("generate", "g.nfg")
    assert not ran.err and "The true utility is u2" in ran.out
    for report in (glpsol("g.mod"), (scratch / "g.out").read_text()):
        values = read_output(report).columns
        assert values["p1[r1]"].covers(5 / 7) and values["p2[c1]"].covers(1 / 4)


@pytest.mark.parametrize(
    ("offset", "table"),
    [(10**8, [[1, 0], [0, 1]]), (10**12, [[-8, 9, -7], [5, -3, -2], [-4, -6, -8]])],
)
def test_a_sequence_form_that_cycles_or_misleads_glpk_warns(cli, scratch, offset, table):
    payoffs = ([[sign * (offset + cell) for cell in row] for row in table] for sign in (1, -1))
    (scratch / "g.nfg").write_text(modgen.write_game(modgen.bimatrix(*payoffs), "nfg"))
    assert "--form normal shifts" in cli("generate", "g.nfg", "--form", "sequence").err
    assert not cli("generate", "g.nfg").err


def test_a_model_that_glpk_gets_wrong_comes_with_a_warning(cli, scratch):
    first = [["-30000", "0", "-1/500", "0", "-3e9"], ["2e9", "-1", "1/1000", "0", "1"]]
    second = [["1e-9", "-3e9", "1e9", "2", "1/500"], ["-2e9", "-2e-9", "-20000", "-3e-9", "3e-9"]]
    (scratch / "g.nfg").write_text(modgen.write_game(modgen.bimatrix(first, second), "nfg"))
    assert "GLPK gets it wrong" in cli("generate", "g.nfg").err


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (modgen.bimatrix([[10**12], [10**12 + 1]], [[10**12 + 2], [10**12 + 1]]), "gets it wrong"),
        (modgen.bimatrix([[k] for k in range(201)], [[0]] * 201), "so large"),
    ],
)
def test_an_assignment_on_which_students_would_be_stuck(cli, scratch, game, cause):
    (scratch / "g.nfg").write_text(modgen.write_game(game, "nfg"))
    (scratch / "a.toml").write_text('format = 1\ntitle = "A"\n[game]\nfile = "g.nfg"')
    warning = cli("generate", "a.toml", "-o", "out").err
    assert "Students would be stuck" in warning and cause in warning


def test_an_assignment_honours_the_flags_and_keeps_its_handout(cli, scratch):
    ran = cli("generate", "poker-game", "--form", "sequence", "-o", "out")
    assert "INFO1" in (scratch / "out/poker_game.mod").read_text() and "no objective" in handout()
    assert "instructor/solution" in ran.err
    solution = {path.name: path.read_text() for path in scratch.glob("out/instructor/solution/*")}
    assert statuses(judge(solution)) == "pppp"
    cli("generate", "poker-game", "--objective", "max-welfare", "-o", "other")
    assert "highest sum of payoffs" in handout("other") and "no objective" not in handout("other")
    assert "has no handout" in cli("generate", "kuhn", "--rake", "5%", "-o", "game").err
