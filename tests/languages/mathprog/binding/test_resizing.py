import pytest

from modgen.languages.mathprog.binding.resizing import resizers
from tests.grading.support import (
    PLAIN,
    bound,
    edited,
)
from tests.support import (
    KING_QUEEN_TABLES,
    judge,
    sample,
    statuses,
)


def with_pairs(declarations, rows, columns, given):
    """Strategies are (bet with a King, bet with a Queen) and (reply to small, reply to large)."""
    edits = {"set R; set C;": declarations, "{R": "{ROWS", "C}": "COLUMNS}", "in R}": "in ROWS}"}
    model = edited(PLAIN, edits).replace("i in", "(i,k) in").replace("j in", "(j,l) in")
    model = edited(model, {"[i,j]": "[i,k,j,l]", "[i]": "[i,k]", "[j]": "[j,l]"})
    cells = "".join(
        f" {' '.join(row + column)} {KING_QUEEN_TABLES[0][i][j]} {KING_QUEEN_TABLES[1][i][j]}"
        for i, row in enumerate(["SS", "SL", "LS", "LL"])
        for j, column in enumerate(["CC", "CF", "FC", "FF"])
    )
    model = edited(model, {"ROWS": rows, "COLUMNS": columns})
    return f"{model}data; {given} param : A B :={cells};"


BETS = "set B1 := S L; set R1 := C F;"
LISTED = "set P := (S,S) (S,L) (L,S) (L,L); set Q := (C,C) (C,F) (F,C) (F,F);"


@pytest.mark.parametrize(
    "style",
    [
        ("set P dimen 2; set Q dimen 2;", "P", "Q", LISTED),
        (
            "set B1; set R1; set P within B1 cross B1; set Q within R1 cross R1;",
            "P",
            "Q",
            BETS + LISTED,
        ),
        ("set B1; set R1;", "B1 cross B1", "R1 cross R1", BETS),
        (
            "set B1; set B2; set R1; set R2;",
            "B1 cross B2",
            "R1 cross R2",
            BETS + BETS.replace("1", "2"),
        ),
    ],
    ids=["listed", "listed within", "one set twice", "two sets"],
)
def test_strategies_as_pairs(with_report, style):
    model = with_pairs(*style)
    assert statuses(judge(with_report(model))) == "pppp"
    assert statuses(judge({"m.mod": model.replace("var v;", "var v >= 0;")}))[:2] == "pf"


@pytest.mark.parametrize("student", ["s06", "s20", "s28", "s37"])
def test_the_first_guess_gives_the_shape_that_was_asked_for(student):
    resizer = next(resizers(bound(sample(student)).layout))
    assert [resizer.to(shape).shape for shape in ((2, 5), (6, 3))] == [(2, 5), (6, 3)]
