import pytest

from tests.support import (
    judge,
    statuses,
)


@pytest.mark.parametrize(
    ("labels", "expected"), [("LS LL", "p"), ("SS SL", "r"), ("first second", "p")]
)
def test_a_solvers_numbers_do_not_pass_beside_the_games_other_strategies(labels, expected):
    first, second = labels.split()
    values = {f"p[{first}]": 17 / 37, f"p[{second}]": 20 / 37, "q[CC]": 29 / 39, "q[CF]": 10 / 39}
    output = "".join(f"{name}.val = {value:.15g}\n" for name, value in values.items())
    assert statuses(judge({"m.out": output}))[2] == expected
