import subprocess
import sys

import pytest


def test_convert_in_each_format(cli, scratch):
    assert "13.5, -15" in cli("convert", "king-queen").out
    assert cli("convert", "king-queen", "--json").json["payoffs"][1][1][0] == "7/2"
    assert cli("convert", "king-queen", "-o", "table.csv").code == 0
    assert (scratch / "table.csv").read_text().splitlines()[2].startswith('SL,"(-6, 3.5)"')
    assert "J:check-fold Q:check-call K:bet" in cli("convert", "kuhn").out


def test_describe_needs_no_table(cli):
    found = cli("describe", "one-card", "--json").json
    assert (found["full_strategies"], found["sequences"]) == ([2**26] * 2, [52, 52])
    assert "about 1.61e+60" in cli("describe", "one-card", "--cards", 100).out


def test_solve_speaks_poker(cli):
    assert "with a Queen, bet large 20/37 of the time" in cli("solve", "king-queen").out
    (found,) = cli("solve", "poker-game", "--json").json["equilibria"]
    assert (found["payoffs"], found["regret"]) == (["31/26", "-132/37"], "0")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve king-queen --rake 150%", "The rake is"),
        ("solve king-queen --cards 4", "no option cards"),
        ("solve king-queen --bets 10,10", "different amounts"),
        ("solve king-queen --solver gurobi", "cbc, highs, glpk"),
        ("solve kuhn --time-limit 0", "positive"),
        ("solve poker-game --rake 0", "no option rake"),
        ("solve one-card --cards 100000", "from 2 to"),
        ("solve texas", "no game 'texas'"),
        ("solve absent.mod", "absent.mod cannot be read"),
        ("convert kuhn --to doc", "no file format"),
        ("grade poker-game absent -o out", "absent does not exist"),
    ],
)
def test_bad_input_gets_one_message(cli, arguments, words):
    ran = cli(*arguments.split())
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err


def test_help_loads_no_heavy_library():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "modgen", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = {line.split("|")[-1].strip() for line in ran.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "pandas", "pulp", "matplotlib", "pydantic"}
