from pathlib import Path

import pytest

import modgen
from modgen.mathprog.outputs.reader import read_output
from tests.course.support import (
    glpsol,
)
from tests.support import needs_glpsol


@pytest.mark.parametrize("rake", ["0", "5%"])
@pytest.mark.sweep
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


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (modgen.bimatrix([[10**12], [10**12 + 1]], [[10**12 + 2], [10**12 + 1]]), "gets it wrong"),
        (modgen.bimatrix([[k] for k in range(201)], [[0]] * 201), "may never finish"),
    ],
)
def test_an_assignment_on_which_students_would_be_stuck(cli, scratch, game, cause):
    (scratch / "g.nfg").write_text(modgen.write_game(game, "nfg"))
    (scratch / "a.toml").write_text('format = 1\ntitle = "A"\n[game]\nfile = "g.nfg"')
    ran = cli("generate", "a.toml", "-o", "out")
    assert cause in ran.err and (ran.code == 2 or "Students would be stuck" in ran.err)
