"""Helpers, and answers computed in ways that share no code with modgen's own."""

import io
import random
import shutil
import zipfile
from fractions import Fraction
from itertools import combinations, count
from pathlib import Path

import pytest

import modgen
from modgen.games.nodes import Chance, Decision, Infoset, Outcome
from modgen.grading.containment import assess
from modgen.grading.files.collection import Collection, SubmittedFile, collect
from modgen.grading.problem import Task
from modgen.languages import MATHPROG
from modgen.problems import problem_path
from modgen.problems.game_data.given import GivenGame

ROOT = Path(__file__).parents[1]
SAMPLE_CLASS = ROOT / "data" / "sample-class"
SAMPLES = ROOT / "tests" / "samples"
# Rows are the bet with a King, then a Queen. Columns are the reply to small, then large.
KING_QUEEN_TABLES = (
    ((-1, -1, 9, 9), (-6, 13.5, -10.5, 9), (3.5, -5.5, 18, 9), (-1.5, 9, -1.5, 9)),
    ((-1, -1, -10, -10), (3.5, -15, 8.5, -10), (-6, 4, -20, -10), (-1.5, -10, -1.5, -10)),
)

needs_glpsol = pytest.mark.skipif(not shutil.which("glpsol"), reason="glpsol is not installed")


def sample(student, name="poker_game.mod"):
    return (SAMPLE_CLASS / student / name).read_text(encoding="utf-8")


def nash(game=None, seed="", repairs=False):
    given = GivenGame(game or modgen.king_queen())
    return Task(problem_path("nash"), (MATHPROG,), given, seed, repairs)


def collection_of(files):
    """From {name: text or bytes}."""
    return Collection(
        [
            SubmittedFile(name, text.encode() if isinstance(text, str) else text)
            for name, text in files.items()
        ]
    )


def judge(files, game=None, seed="", repairs=False, **limits):
    return assess(nash(game, seed, repairs), collection_of(files), **limits)


def judge_folder(path, repairs=False):
    return assess(nash(repairs=repairs), collect([path]))


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def statuses(assessment):
    """The initials of the normal form, formulation, equilibrium and reproducible statuses."""
    return "".join(verdict.status[0] for verdict in assessment.parts.values())


def codes(verdict):
    return [finding.code for finding in verdict.findings]


def random_table(seed, rows, columns, spread=3):
    """A small spread makes the game degenerate."""
    draw = random.Random(seed)
    return modgen.bimatrix(
        *(
            [[draw.randint(-spread, spread) for _ in range(columns)] for _ in range(rows)]
            for _ in "AB"
        )
    )


def random_tree(seed, depth=4, zero_sum=False):
    """Players recall their own choices, and see each other move only half of the time."""
    draw, infosets, numbers = random.Random(seed), {}, count(1)

    def grow(level, known):
        if level == depth or (level > 1 and draw.random() < 0.2):
            first = Fraction(draw.randint(-6, 6), draw.choice([1, 1, 2, 3]))
            return Outcome((first, -first if zero_sum else Fraction(draw.randint(-6, 6))))
        mover = draw.choice([0, 1, 0, 1, None])
        seen = [player == mover or draw.random() < 0.5 for player in (0, 1)]
        if mover is not None:
            key = (mover, known[mover])
            if key not in infosets:
                infosets[key] = Infoset(mover, f"h{next(numbers)}", ("l", "r"))
        step = infosets[key].name if mover is not None else "chance"
        children = [
            grow(level + 1, [known[p] + ((step, k),) * seen[p] for p in (0, 1)]) for k in range(2)
        ]
        if mover is None:
            share = Fraction(draw.randint(1, 4), 5)
            return Chance(("a", "b"), (share, 1 - share), children)
        return Decision(infosets[key], children)

    return modgen.GameTree(grow(0, [(), ()]))


def walk(node, behaviors):
    """Expected payoffs by plain recursion."""
    if isinstance(node, Outcome):
        return node.payoffs
    if isinstance(node, Chance):
        weights = node.probabilities
    else:
        shares = behaviors[node.infoset.player][node.infoset.name]
        weights = [shares.get(action, 0) for action in node.infoset.actions]
    below = [
        (w, walk(child, behaviors)) for w, child in zip(weights, node.children, strict=True) if w
    ]
    return tuple(sum(w * payoffs[player] for w, payoffs in below) for player in (0, 1))


def pure_behaviors(game, player, full=False):
    choices = game.sequence_form.moves[player].choices()
    return [
        {infoset.name: {action: 1} for infoset, action in (choices[s - 1] for s in strategy)}
        for strategy in game.pure_strategies(player, full=full)
    ]


def assert_no_pure_deviation_gains(game, equilibrium):
    first, second = equilibrium.behavior
    assert walk(game.root, (first, second)) == equilibrium.payoffs
    assert (
        max(walk(game.root, (s, second))[0] for s in pure_behaviors(game, 0))
        == equilibrium.payoffs[0]
    )
    assert (
        max(walk(game.root, (first, s))[1] for s in pure_behaviors(game, 1))
        == equilibrium.payoffs[1]
    )


def solve_square(rows):
    """Gauss-Jordan on rows that end in their right-hand side; None if singular."""
    rows = [list(map(Fraction, row)) for row in rows]
    for k in range(len(rows)):
        pivot = next((i for i in range(k, len(rows)) if rows[i][k]), None)
        if pivot is None:
            return None
        rows[k], rows[pivot] = rows[pivot], rows[k]
        rows[k] = [entry / rows[k][k] for entry in rows[k]]
        for i, row in enumerate(rows):
            if i != k:
                rows[i] = [a - row[k] * b for a, b in zip(row, rows[k], strict=True)]
    return [row[-1] for row in rows]


def _corner_mixes(opponent_rows):
    size = len(opponent_rows[0])
    faces = [[int(i == j) for j in range(size)] + [0, 0] for i in range(size)]
    faces += [[*row, -1, 0] for row in opponent_rows]
    found = set()
    for tight in combinations(faces, size):
        if point := solve_square([*tight, [1] * size + [0, 1]]):
            *mix, value = point
            earned = [sum(a * p for a, p in zip(row, mix, strict=True)) for row in opponent_rows]
            if min(mix) >= 0 and max(earned) == value:
                found.add((tuple(mix), frozenset(s for s, e in enumerate(earned) if e == value)))
    return found


def brute_force_equilibria(table):
    """Every extreme equilibrium, by trying every set of tight inequalities."""
    first, second = table.payoffs
    columns = _corner_mixes(first)
    return {
        (x, y)
        for x, best_columns in _corner_mixes(list(zip(*second, strict=True)))
        for y, best_rows in columns
        if all(s in best_rows for s, p in enumerate(x) if p)
        and all(t in best_columns for t, p in enumerate(y) if p)
    }


def as_vectors(table, equilibrium):
    return tuple(
        tuple(mix.get(name, 0) for name in names)
        for names, mix in zip(table.strategies, equilibrium.strategies, strict=True)
    )


# A market split problem (Cornuejols and Dawande): small, and far beyond any solver's patience.
ENDLESS = """param a{1..6, 1..50} := floor(Uniform(0, 100));
var x{1..50} binary;
s.t. split{i in 1..6}: sum{j in 1..50} a[i,j] * x[j] = floor(sum{j in 1..50} a[i,j] / 2);
"""
