import pytest

from modgen.languages.mathprog.repair.edits import Draft
from modgen.languages.mathprog.repair.outline import Outline


def test_a_subscript_must_run_over_its_set_however_that_is_written():
    outline = Outline(
        "param m; param n; set I := 1..m; param A{1..m, 1..n}; var y{1..n};"
        "c{i in I}: sum{j in 1..n} (A[i,j] - A[j,i])*y[j] >= 0;"
    )
    references = list(outline.mentions(outline.constraints[0]))
    assert list(map(outline.is_well_typed, references)) == [True, False, True]
    assert outline.spellings("A", references[1].scope) == ["A[i,j]"]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("var x;\n  c: x = 1;\nvar y;", "var x;\nvar y;"),
        ("var x; c: x = 1; # why\n", "var x;  # why\n"),
        ("var x;\nc: x # why\n = 1;\n", "var x;\n# why\n\n"),
    ],
)
def test_removing_a_statement_keeps_its_comments(text, left):
    outline = Outline(text)
    assert (
        Draft.of(text).with_edits([outline.dropping(outline.constraints[0], "", "", 1)]).text
        == left
    )
