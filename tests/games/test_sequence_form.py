from fractions import Fraction as F

import pytest

import modgen
from modgen.games.nodes import Decision, Infoset, Outcome


def test_imperfect_recall_is_refused():
    end, forgetful = Outcome((F(0), F(0))), Infoset(0, "later", ("a", "b"))
    root = Decision(Infoset(0, "first", ("l", "r")), [Decision(forgetful, (end, end))] * 2)
    with pytest.raises(modgen.InputError, match="imperfect recall"):
        modgen.GameTree(root).normal_form()
