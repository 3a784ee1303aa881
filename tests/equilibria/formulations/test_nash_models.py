import subprocess

import pytest

import modgen
from modgen.equilibria.formulations.nash_models import nash_model, nash_report, written_mip
from modgen.equilibria.objectives import OBJECTIVES
from modgen.mathprog.outputs.reader import read_output
from modgen.programs.cbc import to_pulp
from tests.equilibria.support import constraints
from tests.support import needs_glpsol, random_table

HOSTILE = modgen.bimatrix(
    [[1, 0], [0, "1/3"]],
    [[0, 1], [1, 0]],
    rows=["a'; end;", "é */"],
    columns=["default", "x"],
    title='\nprintf "x" > "f";',
)


@pytest.mark.parametrize(
    ("game", "objective"),
    [
        (modgen.king_queen(bets=(1, 2, 3, 4.5), king_probability="1/3"), None),
        (modgen.one_card(3, rake="5%"), None),
        (HOSTILE, None),
        (random_table(0, 1, 1), None),
        *((modgen.king_queen(), objective) for objective in OBJECTIVES.values()),
    ],
)
def test_glpk_and_pulp_hold_the_same_program(translate, game, objective):
    theirs = translate(nash_model(game, objective).text).program
    ours = written_mip(game.normal_form(), objective).program
    assert ours.columns == theirs.columns
    assert [row.name for row in ours.rows] == [row.name for row in theirs.rows]
    assert (ours.objective, ours.constant, ours.maximize) == (
        theirs.objective,
        theirs.constant,
        theirs.maximize,
    )

    problem, variables = to_pulp(ours)
    names = {
        variable.name: column.name for variable, column in zip(variables, ours.columns, strict=True)
    }
    for variable, column in zip(variables, theirs.columns, strict=True):
        bounds = [
            None if bound is None or abs(bound) > 1e29 else bound
            for bound in (variable.lowBound, variable.upBound)
        ]
        assert (*bounds, variable.cat == "Integer") == (column.lower, column.upper, column.integer)
    for built, (terms, lower, upper) in zip(
        problem.constraints(), constraints(theirs), strict=True
    ):
        assert {names[variable.name]: a for variable, a in built.items()} == pytest.approx(terms)
        assert (built.sense, -built.constant) == (
            (0, lower) if lower == upper else (1, lower) if upper is None else (-1, upper)
        )


@needs_glpsol
@pytest.mark.parametrize(
    "inputs", [["-m", "poker_game.mod"], ["-m", "poker_game_model.mod", "-d", "poker_game.dat"]]
)
def test_stock_glpsol_writes_the_same_report(cli, scratch, inputs):
    cli("generate", "poker-game", "-o", ".")
    subprocess.run(["glpsol", *inputs, "-o", "stock.out"], check=True, capture_output=True)
    stock = (scratch / "stock.out").read_text().replace("-0 ", " 0 ").splitlines()
    ours = (scratch / "poker_game.out").read_text().splitlines()
    assert ours[1:-1] == stock[1 : len(ours) - 1]


def test_the_report_holds_the_exact_answer():
    report = read_output(nash_report("x", HOSTILE, modgen.solve(HOSTILE)))
    assert [report.columns[name].value for name in ("p1[r1]", "p2[c1]", "u1")] == [0.5, 0.25, 0.25]


def test_only_large_tables_get_the_cuts():
    assert ["cut1" in nash_model(g).text for g in (modgen.king_queen(), modgen.one_card(3))] == [
        False,
        True,
    ]
