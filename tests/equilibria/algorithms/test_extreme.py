import pytest

from modgen.equilibria.algorithms import vertices
from modgen.equilibria.algorithms.extreme import extreme_equilibria
from tests.equilibria.support import nearly_tied
from tests.support import brute_force_equilibria, random_table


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
