import pytest

from modgen.languages.mathprog.binding.resizing import resizers
from modgen.languages.mathprog.binding.runners import LayoutRunner
from modgen.problems.nash.hidden_games import HIDDEN_GAMES
from modgen.problems.nash.trial import NashTrial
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
        ({"x[i] = 1": "x[i] <= 1"}, "no-sum-to-one"),
        ({" binary": " >= 0, <= 1"}, "not-binary"),
        ({"var v;": "var v >= 0;"}, "infeasible"),
        ({"c2:": "var w; maximize o: w; c2:"}, "unbounded"),
    ],
)
def test_each_kind_of_fault(edits, kind):
    layout = bound(edited(PLAIN, edits) + KING_QUEEN).layout
    fault = NashTrial.of(LayoutRunner(layout, next(resizers(layout))), HIDDEN_GAMES[0]).fault
    assert (fault and (fault.code if fault.kind == "wrong" else fault.kind)) == kind
