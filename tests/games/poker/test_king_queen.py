from fractions import Fraction as F

import modgen

KING_QUEEN = (
    ["-1 -1 9 9", "-6 13.5 -10.5 9", "3.5 -5.5 18 9", "-1.5 9 -1.5 9"],
    ["-1 -1 -10 -10", "3.5 -15 8.5 -10", "-6 4 -20 -10", "-1.5 -10 -1.5 -10"],
)


def test_king_queen_is_the_published_table():
    table = modgen.king_queen().normal_form()
    assert table.strategies == (("SS", "SL", "LS", "LL"), ("CC", "CF", "FC", "FF"))
    assert table.payoffs == [
        [[F(cell) for cell in row.split()] for row in side] for side in KING_QUEEN
    ]
    assert table.to_frame().loc["LS", "CF"] == (F(-11, 2), 4)
    assert table.to_frame(player=2).loc["SL", "FC"] == F(17, 2)
