"""The four answers, against brute force that shares no code with modgen's."""

from dataclasses import replace
from fractions import Fraction as F
from itertools import combinations, permutations, product

import pytest

import modgen
from modgen.core.deadline import NO_DEADLINE
from modgen.problems.game_data.results import certified
from modgen.problems.minimax.exercise import EXERCISE
from tests.problems.game_data.support import TABLE
from tests.support import (
    brute_force_equilibria,
    pure_behaviors,
    random_table,
    random_tree,
    solve_square,
    walk,
)


def dot(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


def value_of(rows):
    zero_sum = modgen.bimatrix(rows, [[-cell for cell in row] for row in rows])
    x, y = brute_force_equilibria(zero_sum).pop()
    return dot(x, [dot(row, y) for row in rows])


def assert_is_optimal(rows, x, y, value):
    assert sum(x) == sum(y) == 1 and min(*x, *y) >= 0
    assert min(dot(x, column) for column in zip(*rows, strict=True)) == value
    assert max(dot(row, y) for row in rows) == value


def as_list(mix, names):
    return [mix.get(name, 0) for name in names]


@pytest.mark.parametrize("seed", range(8))
def test_minimax(seed):
    game = random_table(seed, 1 + seed % 4, 1 + seed % 3)
    found, rows = modgen.minimax(game), game.payoffs[0]
    assert found.value == value_of(rows)
    mixes = map(as_list, (found.strategy, found.reply), game.strategies)
    assert_is_optimal(rows, *mixes, found.value)


@pytest.mark.parametrize("seed", range(8))
def test_dominance(seed):
    game = random_table(seed, 2 + seed % 4, 1 + seed % 3)
    (target, *others), (to_beat, *rows) = game.strategies[0], game.payoffs[0]
    advantages = [[a - b for a, b in zip(row, to_beat, strict=True)] for row in rows]
    found = modgen.dominance_margin(game, target)
    assert found.margin == value_of(advantages) and found.is_dominated == (found.margin > 0)
    mixes = as_list(found.strategy, others), as_list(found.belief, game.strategies[1])
    assert_is_optimal(advantages, *mixes, found.margin)


@pytest.mark.parametrize("seed", range(7))
def test_correlated(seed):
    game = random_table(seed, 2, 2 + seed // 6, spread=5)
    (a, b), cells = game.payoffs, list(product(*map(range, game.shape)))
    faces = [[int(cell == one) for cell in cells] for one in cells]
    for s, t in permutations(range(game.shape[0]), 2):
        faces.append([(i == s) * (a[s][j] - a[t][j]) for i, j in cells])
    for s, t in permutations(range(game.shape[1]), 2):
        faces.append([(j == s) * (b[i][s] - b[i][t]) for i, j in cells])
    corners = (
        solve_square([*([*face, 0] for face in tight), [1] * (len(cells) + 1)])
        for tight in combinations(faces, len(cells) - 1)
    )
    welfare = [a[i][j] + b[i][j] for i, j in cells]
    best = max(dot(p, welfare) for p in corners if p and all(dot(p, face) >= 0 for face in faces))

    found = modgen.correlated_equilibrium(game)
    p = [found.distribution.get(row, {}).get(col, 0) for row, col in product(*game.strategies)]
    assert sum(p) == 1 and all(dot(p, face) >= 0 for face in faces)
    assert found.welfare == sum(found.payoffs) == dot(p, welfare) == best
    assert found.nash_welfare == max(
        dot([x[i] * y[j] for i, j in cells], welfare) for x, y in brute_force_equilibria(game)
    )


@pytest.mark.parametrize("seed", range(8))
def test_sequence(seed):
    game = random_tree(seed, zero_sum=seed % 2)
    found = modgen.minimax_plan(game)
    first, second = (pure_behaviors(game, player) for player in (0, 1))
    assert min(walk(game.root, (found.behavior, one))[0] for one in second) == found.value
    assert max(walk(game.root, (one, found.reply))[0] for one in first) == found.value


def test_the_worked_examples_of_the_handouts():
    found = modgen.minimax(modgen.bimatrix([[3, -1], [-2, 1]], [[0, 0]] * 2))
    assert (found.value, next(iter(found.strategy.values()))) == (F(1, 7), F(3, 7))
    for target, margin in ((1, F(1, 2)), (2, F(-1, 2))):
        game = modgen.bimatrix([[3, 0], [0, 3], [target] * 2], [[0, 0]] * 3, rows=["a", "b", "c"])
        assert modgen.dominance_margin(game, "c").margin == margin
    hawks = modgen.correlated_equilibrium(modgen.bimatrix([[0, 5], [1, 4]], [[0, 1], [5, 4]]))
    assert (hawks.welfare, hawks.nash_welfare) == (F(20, 3), 6)


def test_an_optimum_that_breaks_the_problems_own_conditions_is_not_given_out():
    instance = EXERCISE.problem.pose(EXERCISE.subject(TABLE))
    fewer = replace(instance.reference, rows=instance.reference.rows[:-1])
    with pytest.raises(modgen.NoAnswerError, match="exact check"):
        certified(replace(instance, reference=fewer), None, NO_DEADLINE)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("kuhn --problem minmax", "Choose one of: minimax, dominance"),
        ("king-queen --problem dominance", "--target"),
        ("king-queen --problem dominance --target LX", "is no strategy of player 1's"),
        ("king-queen --problem minimax --target LS", "Only dominance has a target"),
        ("king-queen --problem minimax --all", "--all"),
        ("one-card --problem minimax", "1,594,323 x 67,108,864"),
        ("one-card --cards 4 --problem correlated", "limit of 2,000 cells"),
    ],
)
def test_bad_requests_get_one_message(cli, arguments, message):
    ran = cli("solve", *arguments.split())
    assert ran.code == 2 and message in ran.err


def test_the_command_gives_the_answer_in_the_games_words(cli):
    assert cli("solve", "one-card", "--problem", "sequence", "--json").json["value"] == "-5/78"
    assert "with a King, always" in cli("solve", "king-queen", "--problem", "minimax").out
