from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest

import modgen
from modgen.formats.strategy_files import read_strategies
from tests.support import ROOT, pure_behaviors, random_table, random_tree, walk

GAME = modgen.one_card(13)
GORDON = read_strategies(ROOT / "data" / "gordon-13-cards.csv", GAME)


def test_the_published_figures():
    assert modgen.best_response(GAME, GORDON[0], player=1).value == F(5, 78)
    response = modgen.best_response(GAME, GORDON[1], player=2)
    assert response.value == sum(response.value_by_card.values()) / 13 == F(-4997, 78000)
    assert modgen.exploitability(GAME, GORDON[1], player=2) == F(5, 78) - F(4997, 78000)
    assert modgen.best_response(
        GAME, {"p2_bet": [0.5] * 13, "p2_call": [0.5] * 13}, player=2
    ).value == F(1, 2)


def test_the_published_player_2_table_is_weakly_dominated():
    better = modgen.weakly_dominated_by(GAME, GORDON[1], player=2).betting_tables
    assert (
        better["p2_call"][3] < GORDON[1]["p2_call"][3]
        and better["p2_call"][6] > GORDON[1]["p2_call"][6]
    )
    assert modgen.weakly_dominated_by(GAME, better, player=2) is None


@pytest.mark.parametrize(
    "game",
    [GAME, random_table(1, 4, 4, 1), *(random_tree(seed, zero_sum=True) for seed in range(8))],
)
def test_nothing_dominates_an_undominated_equilibrium(game):
    if game.sequence_form.payoff_sum is None:
        with pytest.raises(modgen.InputError, match="constant-sum"):
            modgen.solve(game, undominated=True)
        return
    found = modgen.solve(game, undominated=True, solver="glpk")
    assert [
        modgen.weakly_dominated_by(game, own, player=p) for p, own in enumerate(found.behavior, 1)
    ] == [None, None]


def test_dominance_against_every_pure_strategy():
    outcomes = set()
    for seed in range(25):
        game = random_tree(seed)
        given = {
            move.infoset.name: {"l": F(1, 3), "r": F(2, 3)} for move in game.sequence_form.moves[0]
        }
        found = modgen.weakly_dominated_by(game, given, player=1)
        outcomes.add(bool(found))
        theirs = pure_behaviors(game, 1)
        for rival in [found.behavior] if found else pure_behaviors(game, 0):
            leads = [
                walk(game.root, (rival, t))[0] - walk(game.root, (given, t))[0] for t in theirs
            ]
            assert (min(leads) >= 0 < max(leads)) == bool(found)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("bet", "call", "value"),
    [
        ([0, 0, 0], [0, 0, 0], 1),
        ([1, 1, 1], [0, 0, 0], F(2, 3)),
        ([0.5, 0, 1], [0, 1, 0], F(7, 12)),
    ],
)
def test_optimal_play(bet, call, value):
    assert modgen.optimal_play(bet, call) == value


def test_optimal_play_forgives_rounding_and_names_a_real_excess(cli):
    assert modgen.optimal_play([0.1 + 0.2, 1], [0.7, 0]) == pytest.approx(
        modgen.optimal_play([0.3, 1], [0.7, 0])
    )
    with pytest.raises(modgen.InputError, match=r"Card 1 has bet 0\.5 and call 0\.501"):
        modgen.optimal_play([0, 0.5], [1, 0.501])
    found = cli(
        "best-response", "optimal-play", "--bet", "0.5,0,1", "--call", "0,1,0", "--json"
    ).json
    assert list(found["value_by_card"].values()) == ["1/12", "1/3", "4/3"]


def test_a_strategy_may_be_a_list_and_other_arguments_are_named():
    game = modgen.bimatrix([[3, 0], [0, 1]], [[0, 2], [5, 0]])
    for strategy in ([0.5, 0.5], ("1/2", "50%"), np.array([0.5, 0.5])):
        assert modgen.best_response(game, strategy, player=1).value == 2.5
    for call, message in (
        (lambda: modgen.best_response(game, [1], player=1), "has 2 pure strategies"),
        (lambda: modgen.exploitability(game, 0.5, player=1), "The strategy is a float"),
        (lambda: modgen.weakly_dominated_by("kuhn", [1], player=1), "The game is a str"),
        (lambda: modgen.solve([[1]]), "The game is a list"),
        (lambda: modgen.bimatrix([1, 2], [1, 2]), "a list of rows"),
    ):
        with pytest.raises(modgen.InputError, match=message):
            call()


def test_a_series_is_read_by_its_labels_and_not_by_position():
    game = modgen.bimatrix([[3, 0], [0, 1]], [[1, 0], [0, 5]], rows=["U", "D"])
    assert modgen.best_response(game, pd.Series({"D": 0.9, "U": 0.1}), player=1).value == 4.5
