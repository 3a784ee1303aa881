from fractions import Fraction as F

import pytest

import modgen
from modgen.equilibria import search
from modgen.equilibria.algorithms.lemke import lemke
from modgen.equilibria.result import certify_mixes, certify_plans
from modgen.programs.program import Solution
from tests.support import assert_no_pure_deviation_gains, random_table, random_tree


@pytest.mark.parametrize("solver", ["cbc", "highs", "glpk"])
@pytest.mark.parametrize(
    ("options", "payoffs", "bluff"),
    [
        ({}, ("31/26", "-132/37"), "20/37"),
        ({"rake": 0}, ("5/2", "-5/2"), "1/2"),
        ({"king_probability": "1/3"}, ("-229/39", "134/37"), "10/37"),
    ],
)
def test_known_king_queen_answers(solver, options, payoffs, bluff):
    found = modgen.solve(modgen.king_queen(**options), solver=solver)
    assert found.payoffs == tuple(map(F, payoffs))
    assert found.behavior[0]["Queen"]["bet large"] == found.strategies[0]["LL"] == F(bluff)
    assert "Lemke" not in found.method


@pytest.mark.parametrize(("cards", "value"), [(2, "0"), (3, "-1/18"), (4, "-1/24"), (5, "-1/15")])
def test_decks_by_the_growing_subgame(cards, value):
    assert modgen.solve(modgen.one_card(cards), form="normal", solver="cbc").payoffs[0] == F(value)


def test_a_raked_deck_against_a_walk_of_the_tree():
    game = modgen.one_card(3, rake="5%")
    assert_no_pure_deviation_gains(game, modgen.solve(game))


def test_a_lying_solver_is_replaced_and_named(monkeypatch):
    monkeypatch.setattr(
        search, "propose", lambda program, *_: Solution("optimal", [0.0] * len(program.columns))
    )
    found = modgen.solve(modgen.king_queen())
    assert found.payoffs == (F(31, 26), F(-132, 37))
    assert "Lemke" in found.method and "CBC gave no answer that holds exactly" in found.method


def test_a_near_equilibrium_is_not_certified():
    game = modgen.king_queen()
    tiny = F(1, 10**30)
    mixes = [{2: F(17, 37) + tiny, 3: F(20, 37) - tiny}, {0: F(29, 39), 1: F(10, 39)}]
    with pytest.raises(modgen.NoAnswerError):
        certify_mixes(game, game.normal_form(), mixes, "a test")


def test_the_time_limit_gives_no_answer():
    with pytest.raises(modgen.NoAnswerError, match="time limit"):
        modgen.solve(modgen.one_card(5), form="normal", time_limit=1e-6)


@pytest.mark.parametrize("seed", range(30))
def test_lemke_on_degenerate_games(seed):
    tree = random_tree(seed)
    assert_no_pure_deviation_gains(tree, certify_plans(tree, lemke(tree.sequence_form), "Lemke"))
    table = random_table(seed, 1 + seed % 6, 1 + seed % 5, spread=1)
    assert certify_plans(table, lemke(table.sequence_form), "Lemke").regret == 0
