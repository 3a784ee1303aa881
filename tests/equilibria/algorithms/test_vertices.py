"""The batches of floats must reach exactly the bases that whole numbers do."""

import pytest

from modgen.equilibria.algorithms import vertices
from tests.equilibria.support import nearly_tied
from tests.support import random_table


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
