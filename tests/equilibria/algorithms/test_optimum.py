import pytest

import modgen
from modgen.equilibria import search
from modgen.equilibria.algorithms import optimum
from modgen.equilibria.algorithms.extreme import extreme_equilibria
from modgen.equilibria.objectives import OBJECTIVES
from tests.support import random_table, random_tree


@pytest.mark.parametrize(
    "game", [modgen.one_card(2, rake="5%"), modgen.one_card(2), random_tree(4), random_tree(7)]
)
def test_narrowing_a_tree_loses_nothing(monkeypatch, game):
    monkeypatch.setattr(optimum, "_WORTH_NARROWING", 0)
    table = game.normal_form()
    expected = {(tuple(x.items()), tuple(y.items())) for x, y in extreme_equilibria(table).profiles}
    assert len(modgen.all_equilibria(game).equilibria) == len(expected)


def worth(objective, equilibrium):
    if objective.weights is None:
        return sum(map(len, equilibrium.strategies))
    return sum(
        weight * payoff
        for weight, payoff in zip(objective.weights, equilibrium.payoffs, strict=True)
    )


@pytest.mark.parametrize("name", OBJECTIVES)
def test_objectives_match_the_enumeration(name):
    objective = OBJECTIVES[name]
    for seed in range(5):
        table = random_table(f"{name} {seed}", 4, 5, spread=2)
        values = [worth(objective, one) for one in modgen.all_equilibria(table).equilibria]
        found = modgen.solve(table, objective=name, solver="cbc" if seed < 2 else "glpk")
        assert worth(objective, found) == (max if objective.maximize else min)(values)


def test_a_solvers_optimum_is_not_taken_on_trust(monkeypatch):
    honest = search.propose
    monkeypatch.setattr(
        search,
        "propose",
        lambda p, *rest: honest(type(p)(p.columns, p.rows, p.objective, not p.maximize), *rest),
    )
    found = modgen.solve(
        modgen.bimatrix([[2, 0], [0, 1]], [[2, 0], [0, 1]]), objective="max-welfare"
    )
    assert found.payoffs == (2, 2) and "beat the optimum that CBC reported" in found.method
