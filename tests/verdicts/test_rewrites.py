"""A slice of the rewrites in benchmarks/verdicts.py: none may change a verdict."""

import random

import pytest

from tests.verdicts.models import PROBLEMS, right_models
from tests.verdicts.rewrites import REWRITES, rewritten


def pairs(problem):
    """Nash, whose model the grader has to find its way in, gets every rewrite."""
    dice = random.Random(problem)
    names = dice.sample(list(REWRITES), len(REWRITES))
    every = list(zip(names[::2], [*names[1::2], names[0]], strict=False))
    chosen = every if problem == "nash" else every[:3]
    return [(dice.choice(right_models(problem)), pair) for pair in chosen]


@pytest.mark.parametrize(
    ("model", "names"),
    [
        pytest.param(model, names, id=f"{problem}: {' and '.join(names)}")
        for problem in PROBLEMS
        for model, names in pairs(problem)
    ],
)
@pytest.mark.sweep
def test_a_rewritten_right_model_passes(model, names):
    assert rewritten(model, names).formulation().status == "pass"


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_rewritten_wrong_model_fails(problem):
    right = right_models(problem)[0]
    wrong = right._replace(constraints=right.constraints[:-1])
    assert rewritten(wrong, ["slack", "multiplied"]).formulation().status == "fail"
