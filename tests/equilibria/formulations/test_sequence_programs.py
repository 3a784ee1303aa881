import pytest

import modgen
from modgen.equilibria.formulations.sequence_models import sequence_model
from modgen.equilibria.formulations.sequence_programs import MaximinLp, SequenceMip
from modgen.equilibria.objectives import OBJECTIVES
from modgen.games.responses import plan_of
from modgen.programs.program import activity
from tests.equilibria.support import constraints
from tests.support import random_tree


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
