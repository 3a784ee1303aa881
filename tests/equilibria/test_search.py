from fractions import Fraction as F

import modgen
from modgen.equilibria import search
from modgen.programs.program import Solution


def test_a_lying_solver_is_replaced_and_named(monkeypatch):
    monkeypatch.setattr(
        search, "propose", lambda program, *_: Solution("optimal", [0.0] * len(program.columns))
    )
    found = modgen.solve(modgen.king_queen())
    assert found.payoffs == (F(31, 26), F(-132, 37))
    assert "Lemke" in found.method and "CBC gave no answer that holds exactly" in found.method
