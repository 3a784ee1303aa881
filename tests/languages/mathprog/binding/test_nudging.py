import pytest

from modgen.languages.mathprog.binding.nudging import slices_by_subscripts
from tests.grading.support import (
    DECLARATIONS,
    KING_QUEEN,
    PAIRWISE,
    PLAIN,
    WITH_SLACK,
    compiled,
)


def slices_of(text, param):
    model = compiled(text + KING_QUEEN).model
    return slices_by_subscripts(model, model.data, param, list(model.data.params[param]), (0, 1))


@pytest.mark.parametrize("constraints", [WITH_SLACK, PAIRWISE])
def test_the_opponents_subscript_is_the_one_that_picks_the_variable(constraints):
    [first], [second] = (slices_of(DECLARATIONS + constraints, param) for param in "AB")
    assert (first.axes, first.columns["c2",]) == (((0,), (1,)), "y[c2]")
    assert (second.axes, second.columns["r2",]) == (((1,), (0,)), "x[r2]")


def test_a_table_that_sets_only_a_big_m_is_idle_and_one_in_a_bound_is_not():
    unused = PLAIN.replace("B[i,j]*", "A[i,j]*")
    assert slices_of(unused.replace("100", "(max{a in R, b in C} B[a,b])"), "B") == []
    assert slices_of(unused + "cap: u <= sum{a in R, b in C} B[a,b];", "B") is None
