import pytest

from modgen.languages.mathprog.binding.resizing import resizers
from modgen.problems.nash.hidden_games import HIDDEN_GAMES
from modgen.problems.nash.trial import Trial
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    bound,
    edited,
)


@pytest.mark.parametrize(
    ("edits", "kind"),
    [
        ({}, None),
        ({"x[i] = 1": "x[i] <= 1"}, "total"),
        ({" binary": " >= 0, <= 1"}, "regret"),
        ({"var v;": "var v >= 0;"}, "infeasible"),
        ({"c2:": "var w; maximize o: w; c2:"}, "unbounded"),
    ],
)
def test_each_kind_of_fault(edits, kind):
    layout = next(resizers(bound(edited(PLAIN, edits) + KING_QUEEN).layout)).to((2, 3))
    fault = Trial.of(layout, HIDDEN_GAMES[0]).fault
    assert (fault and fault.kind) == kind
