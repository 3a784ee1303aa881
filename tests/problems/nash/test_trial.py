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


@pytest.mark.parametrize(
    ("edits", "excludes"),
    [
        ({}, False),
        ({"var x{R} >= 0": "var x{R} >= 1e-10"}, True),
        ({"var y{C} >= 0": "var y{C} >= 0, <= 1 - 1e-10"}, True),
        ({"c2:": "mixed: sum{i in R} s[i] >= 2; c2:"}, True),
    ],
)
def test_the_search_hides_no_equilibrium_that_is_ruled_out(edits, excludes):
    layout = bound(edited(PLAIN, edits) + KING_QUEEN).layout
    runner, found = LayoutRunner(layout, next(resizers(layout))), []
    for game in HIDDEN_GAMES:
        unsearched, searched = NashTrial.of(runner, game), NashTrial.of(runner, game)
        assert searched.wrong_point is None
        assert searched.excluded() == unsearched.excluded()
        found.append(searched.excluded())
    assert any(found) == excludes
