"""The batches of floats must reach exactly the bases that whole numbers do."""

import random

import numpy as np
import pytest

import modgen
from modgen.equilibria.algorithms import vertices
from modgen.equilibria.algorithms.extreme import extreme_equilibria
from modgen.equilibria.algorithms.ratio_tests import ratio_tests
from tests.support import brute_force_equilibria, random_table


def nearly_tied(seed, size, huge):
    """Ties that are broken only far below the precision of a float."""
    draw = random.Random(seed)
    tables = (
        [[draw.randint(0, 2) * huge + draw.randint(0, 3) for _ in range(size)] for _ in range(size)]
        for _ in "AB"
    )
    return modgen.bimatrix(*tables)


def vertices_of(table):
    polytope = vertices.Polytope(table, 0, range(table.shape[0]))
    return sum(polytope.walk()), set(polytope.vertices)


@pytest.mark.parametrize(
    "table",
    [
        *(random_table(spread, 8, 8, spread) for spread in (1, 2, 10, 1000, 10**12)),
        *(nearly_tied(k, 7, 10**k) for k in (6, 9, 12, 14, 15, 16, 17, 30, 290)),
        random_table(0, 3, 70, 20),
        random_table(0, 64, 2, 200),
    ],
)
def test_floats_change_nothing(monkeypatch, table):
    monkeypatch.setattr(vertices, "_FEWEST_FOR_FLOATS", 0)
    with_floats = vertices_of(table)
    monkeypatch.setattr(vertices, "_FEWEST_FOR_FLOATS", 10**9)
    assert with_floats == vertices_of(table)


@pytest.mark.parametrize("seed", range(12))
def test_floats_and_threads_against_brute_force(monkeypatch, seed):
    monkeypatch.setattr(vertices, "_FEWEST_FOR_FLOATS", 0)
    monkeypatch.setattr("modgen.equilibria.algorithms.extreme._WORTH_A_THREAD", 0)
    table = nearly_tied(seed, 4, 10**16) if seed % 2 else random_table(seed, 4, 4, 1 + seed)
    found = {
        tuple(tuple(mix.get(s, 0) for s in range(4)) for mix in profile)
        for profile in extreme_equilibria(table).profiles
    }
    assert found == brute_force_equilibria(table)


@pytest.mark.parametrize(("second", "is_decided"), [(0.9, True), (1.0, False), (1 - 2e-16, False)])
def test_a_clear_ratio_test_is_decided_and_a_close_one_is_not(second, is_decided):
    pivots = ratio_tests(np.array([[1.0], [second]]), np.array([[True, True, False]]))
    assert pivots.is_decided.tolist() == [is_decided]
    assert not is_decided or (pivots.entering.tolist(), pivots.leaving.tolist()) == ([[2]], [[0]])
