import modgen
from modgen.games.misreadings import misreadings


def test_any_table_can_be_read_as_zero_sum_or_swapped():
    found = misreadings(modgen.bimatrix([[3]], [[5]]))
    assert [(one.misreading.code, one.table.payoff(0, 0)) for one in found] == [
        ("zero-sum", (3, -3)),
        ("zero-sum", (-5, 5)),
        ("tables-swapped", (5, 3)),
    ]
