import pytest

import modgen
from modgen.equilibria.objectives import objective_named


def test_an_objective_is_named_in_any_case_or_not_at_all():
    goal = objective_named("Min-Payoff2")
    assert (goal.maximize, goal.weights, objective_named(None)) == (False, (0, 1), None)
    with pytest.raises(modgen.InputError, match="Choose one of: max-welfare"):
        objective_named("welfare")
