import pytest

from modgen.languages.mathprog.repair.candidates.mirrors import mirror
from modgen.languages.mathprog.repair.outline import Outline
from tests.grading.support import (
    RIGHT,
    assert_is_restored,
    words,
)


@pytest.mark.parametrize(
    "edits",
    [
        {"sum{j in C} y[j] = 1": "sum{i in R} x[i] = 1"},
    ],
    ids=str,
)
def test_a_copy_that_was_never_changed(edits):
    assert_is_restored(RIGHT, edits)


def test_each_constraint_mirrors_to_its_counterpart():
    outline = Outline(RIGHT)
    for first, second in zip(outline.constraints[::2], outline.constraints[1::2], strict=True):
        assert words(mirror(outline, first)) == words(" ".join(second.words[1:]))
        assert words(mirror(outline, second)) == words(" ".join(first.words[1:]))


def test_a_players_number_is_mirrored_too():
    outline = Outline(
        "set I; set J; param U{1..2,I,J}; var x{I}; var y{J}; var v{1..2};"
        "a{i in I}: sum{j in J} U[1,i,j]*y[j] <= v[1];"
    )
    assert mirror(outline, outline.constraints[0]) == "{j in J}: sum{i in I} U[2,i,j]*x[i] <= v[2];"
