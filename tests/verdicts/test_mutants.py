"""A slice of the mutants in benchmarks/verdicts.py, and those that weaker hidden games missed."""

import random

import pytest

from tests.verdicts.models import PROBLEMS, RIGHT, right_models
from tests.verdicts.mutants import mutants, outcome
from tests.verdicts.oracle import counterexample

GAMES, SLICE = 60, 8


@pytest.mark.parametrize("model", RIGHT, ids=lambda model: model.problem)
@pytest.mark.sweep
def test_the_grader_and_the_oracle_both_accept_a_right_model(model):
    assert model.formulation().status == "pass"
    assert not counterexample(model, GAMES // 4)


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.sweep
def test_no_wrong_mutant_passes(problem):
    some = random.Random(problem).sample(mutants(problem), SLICE)
    outcomes = {mutant.text: outcome(mutant, GAMES) for mutant in some}
    assert "caught" in outcomes.values()
    assert [text for text, found in outcomes.items() if found == "missed"] == []


@pytest.mark.parametrize(
    ("problem", "number", "old", "new"),
    [
        ("nash", 2, "abs(A[i,j])", "A[i,j]"),
        ("nash", 2, "abs(B[i,j])", "-B[i,j]"),
        ("nash", 2, "abs(A[i,j])", "abs(0.8 * A[i,j])"),
        ("correlated", 1, "A[k,j]", "round(A[k,j])"),
        ("correlated", 0, "+ B[i,j]", "+ 1.25 * B[i,j]"),
        ("correlated", 0, "+ B[i,j]", "+ 0.8 * B[i,j]"),
        ("correlated", 0, "+ B[i,j]", "+ round(B[i,j])"),
        ("correlated", 0, "(A[i,j] - A[k,j])", "(round(A[i,j]) - A[k,j])"),
        ("correlated", 0, "{j in S2, k in S2}", "{j in S2, k in S2: card(S2) <> 2}"),
        ("minimax", 0, "{j in S2}", "{j in S2: card(S2) > 1}"),
    ],
)
@pytest.mark.sweep
def test_a_mistake_that_few_games_show_fails(problem, number, old, new):
    mutant = right_models(problem)[number].edited(old, new)
    assert outcome(mutant, 1) == "caught"
