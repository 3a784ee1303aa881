from fractions import Fraction as F

import pytest

import modgen
from modgen.mathprog.outputs.reader import read_output
from tests.course.support import (
    glpsol,
)
from tests.support import needs_glpsol


@needs_glpsol
@pytest.mark.parametrize(
    ("shift", "factor"), [(10**12, 1), (-(10**40), 1), (0, 10**15), (0, "1e-9")]
)
def test_extreme_payoffs_are_shifted_and_scaled(cli, scratch, shift, factor):
    tables = ([[3, 0], [0, 1]], [[0, 2], [5, 0]])
    game = modgen.bimatrix(*([[shift + F(factor) * c for c in row] for row in t] for t in tables))
    (scratch / "g.nfg").write_text(modgen.write_game(game, "nfg"))
    ran = cli("generate", "g.nfg")
    assert not ran.err and "The true utility is u2" in ran.out
    for report in (glpsol("g.mod"), (scratch / "g.out").read_text()):
        values = read_output(report).columns
        assert values["p1[r1]"].covers(5 / 7) and values["p2[c1]"].covers(1 / 4)
