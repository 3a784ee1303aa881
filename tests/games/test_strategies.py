import random
from fractions import Fraction as F

import pytest

from modgen.games import strategies
from tests.support import pure_behaviors, random_tree, walk


def random_behavior(moves, draw):
    shares = {move.infoset.name: F(draw.randint(0, 4), 4) for move in moves}
    return {name: {"l": share, "r": 1 - share} for name, share in shares.items()}


@pytest.mark.parametrize("seed", range(25))
def test_behaviour_and_mixed_strategies_convert_both_ways(seed):
    game, draw = random_tree(seed), random.Random(seed)
    form, table = game.sequence_form, game.normal_form()
    behaviors = [random_behavior(moves, draw) for moves in form.moves]
    mixes, back = [], []
    for player, moves in enumerate(form.moves):
        pure = game.pure_strategies(player)
        mix = strategies.mix_of_plan(moves, strategies.plan_of_behavior(moves, behaviors[player]))
        mixes.append({pure.index(strategy): share for strategy, share in mix.items()})
        plan = strategies.plan_of_mix(moves, pure, mixes[player])
        back.append(strategies.behavior_of_plan(moves, plan, strategies.uniform(moves)))
    expected = walk(game.root, behaviors)
    assert (table.value(0, mixes), table.value(1, mixes)) == expected == walk(game.root, back)


@pytest.mark.parametrize("seed", range(25))
def test_the_best_response_is_the_best_pure_strategy(seed):
    game = random_tree(seed)
    form = game.sequence_form
    opponent = random_behavior(form.moves[1], random.Random(seed))
    plan = strategies.plan_of_behavior(form.moves[1], opponent)
    best = max(walk(game.root, (pure, opponent))[0] for pure in pure_behaviors(game, 0))
    assert strategies.best_values(form, 0, plan)[0] == best
    assert walk(game.root, (strategies.best_behavior(form, 0, plan), opponent))[0] == best
