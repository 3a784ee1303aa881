from fractions import Fraction as F

import modgen
from modgen.formats.strategy_files import read_strategies
from tests.support import ROOT, pure_behaviors, random_tree, walk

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
