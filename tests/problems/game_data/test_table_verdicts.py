import random
import re
from fractions import Fraction

import pytest

import modgen
from tests.grading.support import PLAIN, data
from tests.support import (
    judge,
    statuses,
)


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.slow
@pytest.mark.sweep
def test_a_typo_is_found_in_a_shuffled_rounded_kuhn_table(full):
    game, draw = modgen.one_card(3), random.Random(1)
    first, second = (
        [[round(float(cell), 4) for cell in row] for row in side]
        for side in game.normal_form(full=full).payoffs
    )
    rows, columns = draw.sample(range(len(first)), len(first)), draw.sample(range(64), 64)
    assert (
        statuses(
            judge({"m.mod": PLAIN + data(modgen.bimatrix(first, second), rows, columns)}, game)
        )[:2]
        == "pp"
    )
    second[5][9] += 1
    found = judge({"m.mod": PLAIN + data(modgen.bimatrix(first, second), rows, columns)}, game)
    assert statuses(found)[:2] == "fp"
    assert "One payoff is wrong.\nB[r5,c9] is" in found.parts["normal_form"].findings[0].message


def test_a_large_wrong_table_gets_a_true_cell_and_no_guess_at_the_students():
    game, other = (
        modgen.king_queen(raises=1, ante=ante, rake=rake) for ante, rake in ((10, "5%"), (7, "9%"))
    )
    [found] = (
        judge({"m.mod": PLAIN + data(other.normal_form())}, game).parts["normal_form"].findings
    )
    row, column, player, payoff = re.search(
        r"plays (\w+) and player 2 plays (\w+), player (\d)'s payoff is (\S+),", found.message
    ).groups()
    assert game.normal_form().to_frame(int(player)).loc[row, column] == Fraction(payoff)
    assert found.code == "wrong-tables" and not found.places
