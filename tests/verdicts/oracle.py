"""Is a model truly wrong? Decided on many random games, by none of the grader's games or tests.

The model is solved in floating point, and its optimal points are sampled in random directions.
"""

import random
from dataclasses import replace
from itertools import combinations, product

import numpy as np

from modgen.core import worker
from modgen.mathprog.data import read_display
from modgen.mathprog.translation import Translation, TranslationError
from modgen.programs.glpk import GlpkProblem
from modgen.programs.program import Row
from tests.verdicts.models import right_models

_CLEARLY, _DIRECTIONS, _STEPS = 0.01, 4, 20_000
_LIMITS = worker.Limits(300, 2000, 200)
# No larger than the payoffs of the games that the models are handed in with.
_PAYOFFS = ((-9, 9), (-9, 9), (0, 9), (-9, 0), (-2, 2), (0, 1), (3, 4), (-9, -8))


def _payoffs(dice, shape):
    low, high = dice.choice(_PAYOFFS)
    cells = np.array([dice.randint(2 * low, 2 * high) for _ in range(shape[0] * shape[1])])
    return (cells / 2 if dice.random() < 0.3 else cells // 2).reshape(shape)


def _tables(dice, least_rows):
    shape = dice.randint(least_rows, 5), dice.randint(1, 5)
    tables = _payoffs(dice, shape), _payoffs(dice, shape)
    if dice.random() < 0.2:
        rows, columns = ([dice.randrange(size) for _ in range(size)] for size in shape)
        return [table[np.ix_(rows, columns)] for table in tables]
    return tables


def _table_data(problem, dice):
    tables = _tables(dice, 2 if problem == "dominance" else 1)
    height, width = tables[0].shape
    rows, columns = ("R", "C") if problem == "nash" else ("S1", "S2")
    lines = [
        f"set {rows} := {' '.join(f'r{i}' for i in range(height))};",
        f"set {columns} := {' '.join(f'c{j}' for j in range(width))};",
    ]
    for name, table in zip(
        "AB" if problem in ("nash", "correlated") else "A", tables, strict=False
    ):
        cells = " ".join(f"r{i} c{j} {cell}" for (i, j), cell in np.ndenumerate(table))
        lines.append(f"param {name} := {cells};")
    if problem == "dominance":
        lines.append(f"param target := r{dice.randrange(height)};")
    return "\n".join(lines)


def _tree_data(dice):
    """Chance deals two hands, and then each player sees their own card and their own moves."""
    parents, homes, first_choices, ends = ([], []), ([0], [0]), {}, {}
    low, high = dice.choice(_PAYOFFS)

    def play(depth, cards, played):
        if not depth or dice.random() < 0.2:
            ends[played] = ends.get(played, 0) + dice.randint(low, high)
            return
        player = dice.randrange(2)
        seen = (player, cards[player], played[player])
        if seen not in first_choices:
            parents[player].append(played[player])
            first_choices[seen] = range(len(homes[player]), len(homes[player]) + dice.randint(2, 3))
            homes[player].extend(len(parents[player]) for _ in first_choices[seen])
        for choice in first_choices[seen]:
            play(depth - 1, cards, (played[0], choice) if player else (choice, played[1]))

    for _ in range(2):
        play(dice.randint(1, 3), (dice.randrange(2), dice.randrange(2)), (0, 0))
    lines = ["param scale := 2;", "param : ENDS : A :="]
    lines += [*(f"{s} {t} {payoff}" for (s, t), payoff in ends.items()), ";"]
    for player, (own_parents, own_homes) in enumerate(zip(parents, homes, strict=True), 1):
        for name, start, numbers in (
            ("INFO{0} : parent{0}", 1, own_parents),
            ("SEQ{0} : at{0}", 0, own_homes),
        ):
            pairs = " ".join(f"{k} {number}" for k, number in enumerate(numbers, start))
            lines.append(f"param : {name.format(player)} := {pairs};")
    return "\n".join(lines)


def _solved(program, rows=(), **changes):
    changed = replace(program, rows=[*program.rows, *rows], **changes)
    return GlpkProblem(changed).solve(presolve=False, steps=_STEPS)


def _pinned(program, point, room):
    places = program.places
    return [Row("", {places[name]: 1}, at - room, at + room) for name, at in point.items()]


def _optimal_points(program, names, dice):
    """Empty if there is no optimum. A variable that the program lacks may be anything."""
    best = _solved(program)
    if best.status != "optimal" or not program.places.keys() >= set(names):
        return []
    value = sum(a * best.values[j] for j, a in program.objective.items())
    columns = [program.places[name] for name in names]
    face = [Row("", program.objective, value - 1e-8, value + 1e-8)]
    face += [Row("", {j: 1}, -100, 100) for j in columns]
    found = [best]
    for _ in range(_DIRECTIONS):
        found.append(_solved(program, face, objective={j: dice.gauss(0, 1) for j in columns}))
    return [[one.values[j] for j in columns] for one in found if one.values]


def _fails_linear(program, right, dice):
    names = [name for name in right.places if name.startswith(("x[", "p[", "margin"))]
    best = right.objective_value(_solved(right).values)
    for point in (points := _optimal_points(program, names, dice)):
        at_point = _solved(right, _pinned(right, dict(zip(names, point, strict=True)), 1e-4))
        if not at_point.values or abs(right.objective_value(at_point.values) - best) > _CLEARLY:
            return True
    return not points


def _regret(tables, x, y):
    first, second = tables[0] @ y, x @ tables[1]
    return max(first.max() - x @ first, second.max() - second @ y)


def _small_equilibria(tables):
    """Those in which both players use one strategy, or both use two."""
    height, width = tables[0].shape
    for size in (1, 2):
        for rows, columns in product(
            combinations(range(height), size), combinations(range(width), size)
        ):
            x, y = np.zeros(height), np.zeros(width)
            block = [table[np.ix_(rows, columns)] for table in tables]
            for mix, support, own in ((y, columns, block[0]), (x, rows, block[1].T)):
                gaps = own[0] - own[-1]
                weights = np.abs(gaps[::-1]) if gaps[0] * gaps[-1] < 0 else np.ones(size)
                mix[list(support)] = weights / weights.sum()
            if _regret(tables, x, y) < 1e-12:
                yield np.concatenate([x, y])


def _read_tables(data):
    """The two tables, and the names of the probabilities."""
    heading = "set R; set C; param A{R, C}; param B{R, C};"
    shown = Translation(f"{heading} display R, C, A, B;", [data], listen=True).printed()
    given = read_display(shown)
    rows, columns = ([label for (label,) in given.sets[name][()]] for name in "RC")
    tables = [np.array([[given.params[t][i, j] for j in columns] for i in rows]) for t in "AB"]
    return tables, [f"x[{i}]" for i in rows] + [f"y[{j}]" for j in columns]


def _fails_nash(program, data, dice):
    tables, names = _read_tables(data)
    height = len(tables[0])
    points = _optimal_points(program, names, dice)
    for point in map(np.array, points):
        x, y = point[:height], point[height:]
        if (
            max(abs(x.sum() - 1), abs(y.sum() - 1), -point.min(), _regret(tables, x, y))
            > _CLEARLY / 2
        ):
            return True
    return not points or any(
        _solved(
            program, _pinned(program, dict(zip(names, one, strict=True)), 1e-6), objective={}
        ).status
        == "infeasible"
        for one in list(_small_equilibria(tables))[:6]
    )


def _fails(model, data, dice):
    try:
        program = Translation(model.text, [data]).program
    except TranslationError:
        return True
    if model.problem == "nash":
        return _fails_nash(program, data, dice)
    right = right_models(model.problem)[0]
    return _fails_linear(program, Translation(right.text, [data]).program, dice)


def _first_failing_game(model, games):
    dice = random.Random(0)
    for _ in range(games):
        data = _tree_data(dice) if model.problem == "sequence" else _table_data(model.problem, dice)
        if _fails(model, data, dice):
            return data
    return ""


def counterexample(model, games):
    """The data of a game on which the model is wrong, or nothing."""
    return worker.run(_first_failing_game, model, games, limits=_LIMITS)


def fails_on(model, data):
    return worker.run(_fails, model, data, random.Random(0), limits=_LIMITS)
