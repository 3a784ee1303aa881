import pytest

from tests.grading.support import (
    RIGHT,
    repair_of,
)


def without(*names):
    return "".join(line for line in RIGHT.splitlines(keepends=True) if not line.startswith(names))


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("c1", "c2"), "total2: sum{j in C} y[j] = 1;"),
        (("c5", "c6"), "best2{j in C}: sum{i in R} B[i,j]*x[i] <= v;"),
        (("c7", "c8"), "regret2{j in C}: v - sum{i in R} B[i,j]*x[i] <= M*(1 - t[j]);"),
    ],
)
@pytest.mark.sweep
def test_a_constraint_that_both_players_lack_is_written_in_the_students_names(names, expected):
    repair = repair_of(without(*names)).repair
    assert expected in repair.text and repair.size == 2


def test_a_model_without_indicators_keeps_all_that_is_right_in_it():
    text = without("c3", "c4", "c7", "c8", "var s").replace("data;", "minimize o: u + v;\ndata;")
    repair = repair_of(text).repair
    assert set(text.split("\n")) < set(repair.text.split("\n")) and repair.size == 4
