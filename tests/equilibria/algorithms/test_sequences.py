import subprocess
from fractions import Fraction as F

import pytest

import modgen
from modgen.equilibria.formulations.sequence_models import sequence_model
from modgen.equilibria.formulations.sequence_programs import MaximinLp, SequenceMip
from modgen.equilibria.objectives import OBJECTIVES
from modgen.games.responses import plan_of
from modgen.mathprog.outputs.reader import read_output
from modgen.programs.program import activity
from tests.equilibria.formulations.test_nash_models import constraints
from tests.support import assert_no_pure_deviation_gains, needs_glpsol, random_tree

VALUES = {2: "0", 3: "-1/18", 4: "-1/24", 7: "-1/14", 8: "-1/16", 13: "-5/78", 52: "-305/5304"}


@pytest.mark.parametrize(("cards", "value"), VALUES.items())
def test_published_values(cards, value):
    assert modgen.solve(modgen.one_card(cards), form="sequence").payoffs == (F(value), -F(value))


@pytest.mark.parametrize("solver", ["cbc", "highs", "glpk"])
def test_each_solver_on_the_lp_and_the_mip(solver):
    assert modgen.solve(modgen.one_card(13), solver=solver).payoffs[0] == F(-5, 78)
    game = modgen.one_card(3, rake="5%")
    found = modgen.solve(game, form="sequence", solver=solver)
    assert found.method.startswith("the MIP")
    assert_no_pure_deviation_gains(game, found)


def test_the_form_follows_the_size():
    assert [modgen.solve(modgen.one_card(cards)).form for cards in (3, 4)] == ["normal", "sequence"]
    assert "Lemke" in modgen.solve(modgen.one_card(21, rake="5%")).method
    with pytest.raises(modgen.InputError, match="60 cards with a rake"):
        modgen.solve(modgen.one_card(61, rake="5%"))


@pytest.mark.parametrize("seed", range(15))
def test_the_two_forms_agree_on_random_trees(seed):
    zero_sum = random_tree(seed, zero_sum=True)
    assert (
        len(
            {
                modgen.solve(zero_sum, form=form, solver="glpk").payoffs
                for form in ("normal", "sequence")
            }
        )
        == 1
    )
    game = random_tree(seed)
    assert_no_pure_deviation_gains(game, modgen.solve(game, form="sequence"))
    best = [
        modgen.solve(game, form=form, objective="max-welfare", solver="glpk")
        for form in ("normal", "sequence")
    ]
    assert sum(best[0].payoffs) == sum(best[1].payoffs)


@pytest.mark.parametrize(
    ("game", "objective"),
    [
        (modgen.one_card(4), None),
        (modgen.one_card(3, rake="5%"), None),
        (random_tree(3), OBJECTIVES["min-payoff2"]),
    ],
)
def test_the_written_model_is_the_program_and_the_equilibrium_solves_it(translate, game, objective):
    form = game.sequence_form
    built = (
        MaximinLp(form, 0, form.scale)
        if form.payoff_sum is not None
        else SequenceMip(form, form.scale, objective)
    )
    theirs = translate(sequence_model(game, objective).text).program
    assert set(built.program.columns) == set(theirs.columns)
    for ours, (terms, *bounds) in zip(constraints(built.program), constraints(theirs), strict=True):
        assert ours == (pytest.approx(terms), *bounds)
    point = built.point(
        [plan_of(game, p, own) for p, own in enumerate(modgen.solve(game).behavior)]
    )
    for row in built.program.rows:
        level = activity(row.terms, point)
        assert (row.lower is None or row.lower <= level) and (
            row.upper is None or level <= row.upper
        )


@needs_glpsol
def test_stock_glpsol_gets_the_value_of_13_cards(cli, scratch):
    cli("generate", "one-card", "--form", "sequence")
    subprocess.run(
        ["glpsol", "-m", "poker_game.mod", "-o", "stock.out"], check=True, capture_output=True
    )
    for name in ("stock.out", "poker_game.out"):
        assert read_output((scratch / name).read_text()).objective.covers(-5 / 78)
