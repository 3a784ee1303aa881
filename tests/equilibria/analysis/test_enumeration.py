import json
from fractions import Fraction as F
from itertools import combinations

import pytest

import modgen
from modgen.equilibria import search
from modgen.equilibria.algorithms import optimum
from modgen.equilibria.algorithms.extreme import extreme_equilibria
from modgen.equilibria.objectives import OBJECTIVES
from tests.support import ROOT, as_vectors, brute_force_equilibria, random_table, random_tree

AWKWARD = ROOT / "data" / "games"


@pytest.mark.parametrize("seed", range(40))
def test_every_extreme_equilibrium_once(seed):
    table = random_table(seed, 1 + seed % 4, 1 + seed // 4 % 4, spread=1 + seed % 2)
    found = modgen.all_equilibria(table)
    vectors = [as_vectors(table, one) for one in found.equilibria]
    assert found.complete and sorted(vectors) == sorted(brute_force_equilibria(table))

    def is_convex(group):
        return all((vectors[a][0], vectors[b][1]) in vectors for a in group for b in group)

    everyone = range(len(vectors))
    for group in found.convex_sets:
        assert is_convex(group) and not any(
            is_convex([*group, k]) for k in everyone if k not in group
        )
    for pair in filter(is_convex, combinations(everyone, 2)):
        assert any(set(pair) <= set(group) for group in found.convex_sets)
        assert any(set(pair) <= set(group) for group in found.components)
    assert sorted(k for component in found.components for k in component) == list(everyone)


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((AWKWARD / "expected.json").read_text()).items()
)
def test_games_on_which_other_solvers_failed(name, expected):
    game = modgen.read_game(AWKWARD / name)
    found = modgen.all_equilibria(game).equilibria
    payoffs = {tuple(map(F, pair)) for pair in expected["payoffs"]}
    assert (len(found), {one.payoffs for one in found}) == (expected["extreme_equilibria"], payoffs)
    assert as_vectors(game, modgen.solve(game)) and modgen.solve(game, solver="glpk").regret == 0


def test_components_of_known_games():
    three_bets = modgen.all_equilibria(modgen.king_queen(bets=(5, 10, 20)))
    assert [one.payoffs for one in three_bets.equilibria] == [(F(33, 13), F(-681, 148))] * 3
    assert three_bets.components == ((0, 1, 2),)
    assert (
        len(modgen.all_equilibria(modgen.bimatrix([[1, 0], [0, 1]], [[1, 0], [0, 1]])).components)
        == 3
    )


@pytest.mark.parametrize(
    "game", [modgen.one_card(2, rake="5%"), modgen.one_card(2), random_tree(4), random_tree(7)]
)
def test_narrowing_a_tree_loses_nothing(monkeypatch, game):
    monkeypatch.setattr(optimum, "_WORTH_NARROWING", 0)
    table = game.normal_form()
    expected = {(tuple(x.items()), tuple(y.items())) for x, y in extreme_equilibria(table).profiles}
    assert len(modgen.all_equilibria(game).equilibria) == len(expected)


def test_a_cut_list_says_so(cli, scratch):
    (scratch / "big.nfg").write_text(modgen.write_game(random_table(0, 25, 25, 100), "nfg"))
    ran = cli("solve", "big.nfg", "--all", "--time-limit", 0.2, "--json")
    assert (ran.code, ran.json["complete"]) == (1, False) and "incomplete" in ran.err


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


@pytest.mark.parametrize("huge", [10**12, 10**40, 10**200])
def test_badly_scaled_payoffs_stay_exact(huge):
    game = modgen.bimatrix([[huge, 0], [0, 1]], [[0, F(1, huge)], [1, 0]])
    for options in ({}, {"solver": "glpk"}, {"form": "sequence"}, {"objective": "max-welfare"}):
        assert modgen.solve(game, **options).payoffs == (F(huge, huge + 1), F(1, huge + 1))
