import pytest

import modgen
from modgen.languages.mathprog.models.places import where_written
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    compiled,
    data,
)
from tests.support import (
    KING_QUEEN_TABLES,
    judge,
)

A, B = KING_QUEEN_TABLES
NUMBERED = PLAIN + "data; set R := 1 2 3 4; set C := 1 2 3 4;\n"


def grid(name, table):
    rows = "".join(f"{k} {' '.join(map(str, row))}\n" for k, row in enumerate(table, 1))
    return f"param {name} : 1 2 3 4 :=\n{rows};\n"


@pytest.mark.parametrize(
    ("text", "place", "line"),
    [
        (PLAIN + KING_QUEEN, "B[r3,c1]", 30),
        (PLAIN + KING_QUEEN, "the coefficient of y[c1] in c7[r3]", 12),
        (NUMBERED + grid("A", A) + grid("B", B), "A[4,4]", 19),
        (NUMBERED + grid("A", A) + grid("B", B), "B[3,2]", 24),  # a 4, like a label
        (NUMBERED + grid("A", A) + grid("B (tr)", zip(*B, strict=True)), "B[3,2]", 23),
    ],
)
def test_the_line_of_a_payoff(text, place, line):
    found = where_written(compiled(text), place)
    assert found.words.startswith(f"line {line} of m.mod:\n") and found.places == (("m.mod", line),)


def test_a_default_is_on_no_line_and_a_data_file_is_named():
    sparse = "data; set R := a b; set C := c d;\n"
    sparse += "param A default 0 := a c 5;\nparam B default 0 :=\nb d 5;"
    found = compiled(PLAIN, sparse)
    assert [where_written(found, place).words[:15] for place in ("A[b,d]", "B[b,d]")] == [
        "",
        "line 4 of m.dat",
    ]


def test_a_stray_transposition_is_named_with_numbers_or_with_labels():
    numbered = NUMBERED + grid("A", A) + grid("B (tr)", B)
    [found] = judge({"m.mod": numbered}).parts["normal_form"].findings
    assert "a stray `(tr)` turns them over. Take it out of line 21" in found.message
    labelled = (
        PLAIN
        + "data; set R := a b; set C := c;\nparam A : c := a 1 b 2;\nparam B (tr) : c := a 1 b 2;"
    )
    assert "the `(tr)` on line 16 of m.mod is taken out" in compiled(labelled).complaint.message


def test_every_wrong_payoff_is_marked_and_hints_keep_the_right_values():
    slipped = [
        [
            [cell + (i == 0 or (i, j) == (1, 0)) / 8 for j, cell in enumerate(row)]
            for i, row in enumerate(A)
        ],
        B,
    ]
    [found] = (
        judge({"m.mod": PLAIN + data(modgen.bimatrix(*slipped))}).parts["normal_form"].findings
    )
    [table], [hinted] = found.shown_tables(hints=False), found.shown_tables(hints=True)
    assert table.marked == hinted.marked == ((1, 1), (1, 2), (1, 3), (1, 4), (2, 1))
    assert table.rows[2] == ("r1", "-5.875 \u2192 -6", "13.5", "-10.5", "9")
    assert hinted.rows[2] == ("r1", "-5.875", "13.5", "-10.5", "9")
    assert [place.line for place in found.places] == [17, 18, 19, 20, 21]
