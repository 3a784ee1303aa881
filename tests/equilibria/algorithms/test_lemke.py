import pytest

from modgen.equilibria.algorithms.lemke import lemke
from modgen.equilibria.result import certify_plans
from tests.support import assert_no_pure_deviation_gains, random_table, random_tree


@pytest.mark.parametrize("seed", range(30))
def test_lemke_on_degenerate_games(seed):
    tree = random_tree(seed)
    assert_no_pure_deviation_gains(tree, certify_plans(tree, lemke(tree.sequence_form), "Lemke"))
    table = random_table(seed, 1 + seed % 6, 1 + seed % 5, spread=1)
    assert certify_plans(table, lemke(table.sequence_form), "Lemke").regret == 0
