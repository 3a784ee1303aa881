import pytest

import modgen


@pytest.mark.parametrize(
    ("offset", "table"),
    [(10**8, [[1, 0], [0, 1]]), (10**12, [[-8, 9, -7], [5, -3, -2], [-4, -6, -8]])],
)
def test_a_sequence_form_that_cycles_or_misleads_glpk_warns(cli, scratch, offset, table):
    payoffs = ([[sign * (offset + cell) for cell in row] for row in table] for sign in (1, -1))
    (scratch / "g.nfg").write_text(modgen.write_game(modgen.bimatrix(*payoffs), "nfg"))
    assert "--form normal shifts" in cli("generate", "g.nfg", "--form", "sequence").err
    assert not cli("generate", "g.nfg").err


def test_a_model_that_glpk_gets_wrong_comes_with_a_warning(cli, scratch):
    first = [["-30000", "0", "-1/500", "0", "-3e9"], ["2e9", "-1", "1/1000", "0", "1"]]
    second = [["1e-9", "-3e9", "1e9", "2", "1/500"], ["-2e9", "-2e-9", "-20000", "-3e-9", "3e-9"]]
    (scratch / "g.nfg").write_text(modgen.write_game(modgen.bimatrix(first, second), "nfg"))
    assert "GLPK gets it wrong" in cli("generate", "g.nfg").err
