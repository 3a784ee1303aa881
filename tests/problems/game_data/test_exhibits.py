from dataclasses import replace

import modgen
from modgen.grading.containment import assess
from modgen.problems.game_data.tables.exhibits import game_table
from tests.grading.support import KING_QUEEN, PLAIN, data
from tests.support import KING_QUEEN_TABLES, collection_of, judge, nash

A, B = KING_QUEEN_TABLES


def tables(first, second, game=None):
    model = PLAIN + data(modgen.bimatrix(first, second))
    return judge({"m.mod": model}, game).parts["normal_form"].exhibits


def turned(table):
    return [list(column) for column in zip(*table, strict=True)]


def test_a_wrong_cell_is_marked_in_the_students_order_with_player_1_down_the_side():
    slipped = [list(row) for row in A]
    slipped[2][1] += 1  # LS against CF
    theirs, true = tables(turned(B[::-1]), turned(slipped[::-1]))
    assert [row[0] for row in true.rows[1:]] == ["LL", "LS", "SL", "SS"]
    assert theirs.marked == true.marked == ((2, 2),)
    assert (theirs.rows[2][2], true.rows[2][2], true.rows[0][2]) == ("-4.5, 4", "-5.5, 4", "CF")


def test_a_missing_strategy_gets_a_row_and_a_scale_is_no_difference():
    doubled = [[[2 * cell for cell in row] for row in table[1:]] for table in (A, B)]
    theirs, true = tables(*doubled)
    assert (theirs.rows[-1], true.rows[-1][0]) == (("none", "", "", "", ""), "SS")
    assert {row for row, _ in theirs.marked} == {4} and "scaled by 2 and 2" in theirs.note


def test_the_window_on_a_large_table_holds_the_wrong_cell():
    right = [[[i * 20 + j + side for j in range(10)] for i in range(14)] for side in (0, 7)]
    slipped = [list(row) for row in right[0]]
    slipped[13][9] = 1000
    theirs, true = tables(slipped, right[1], modgen.bimatrix(*right))
    assert theirs.marked == ((12, 8),) and "12 x 8 of 14 x 10" in theirs.note
    assert (theirs.rows[12][8], true.rows[12][8]) == ("1000, 276", "269, 276")
    assert len(game_table(modgen.bimatrix(*right)).rows) == 13


def test_the_answer_and_the_rerun(with_report):
    files = with_report(PLAIN + KING_QUEEN)
    files["poker_game.out"] = files["poker_game.out"].replace("0.459459", "0.25")
    found = assess(replace(nash(), exhibits=True), collection_of(files))
    [answer] = found.parts["equilibrium"].exhibits
    assert answer.rows[1] == ("1", "r2 = LS", "0.25")
    assert [found.rerun.rows[row] for row, _ in found.rerun.marked] == [
        ("x[r2]", "0.459459", "0.25")
    ]
    assert judge(files).rerun is None
