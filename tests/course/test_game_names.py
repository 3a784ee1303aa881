from fractions import Fraction as F

import pytest

import modgen
from modgen.course.game_names import choose_game


def test_a_family_an_assignment_or_a_file(scratch):
    (scratch / "g.nfg").write_text(modgen.write_game(modgen.bimatrix([[1]], [[2]]), "nfg"))
    assert choose_game("Kuhn", {"ante": 2}).setting.antes == (2, 2)
    assert choose_game("raked-deck", {}).rake == F(1, 20)
    assert choose_game("g.nfg", {}).payoff(0, 0) == (1, 2)


@pytest.mark.parametrize(
    ("name", "message"),
    [("raked-deck", "no option ante"), ("m.mod", "is a model"), ("m.dat", "is data")],
)
def test_what_is_no_game_or_takes_no_options(name, message):
    with pytest.raises(modgen.InputError, match=message):
        choose_game(name, {"ante": 2})
