from fractions import Fraction as F

from modgen.equilibria.algorithms.tableau import Tableau


def test_a_pivot_stops_at_the_tightest_row():
    start = Tableau.start([[1, -1], [3, 0]], [1, 2])
    assert (start.leaving_row(0), start.leaving_row(1)) == (1, None)
    assert start.pivot(1, 0).values() == {0: F(1, 3), 2: F(2, 3)}
    assert start.values() == {0: 1, 1: 2}
