import pytest

from modgen.grading.running import Example
from modgen.grading.screening import misses
from modgen.programs.conflicts import conflict
from modgen.programs.optimal_set import Feasibility
from tests.grading.support import (
    compiled,
)

LP = "var x >= 0; var y; maximize o: x; low: x + y <= 4; high: y >= 2; spare: x - y <= 9;"


@pytest.mark.parametrize(("by_objective", "admitted"), [(False, 1), (True, 0)])
def test_a_wrong_answer_may_be_feasible_if_the_objective_rejects_it(by_objective, admitted):
    example = Example("", [{"x": 2}, {"x": 3}], [{"x": 1}, {"x": -1}], by_objective)
    assert misses(compiled(LP).program, example) == (1, admitted)


def test_a_conflict_holds_only_what_is_needed():
    program = compiled(LP).program
    assert [conflict(program, {"x": x}, Feasibility.allows) for x in (3, -1)] == [
        ["low", "high"],
        ["x"],
    ]
