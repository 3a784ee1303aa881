from fractions import Fraction as F

import pytest

import modgen


@pytest.mark.parametrize(
    ("bet", "call", "value"),
    [
        ([0, 0, 0], [0, 0, 0], 1),
        ([1, 1, 1], [0, 0, 0], F(2, 3)),
        ([0.5, 0, 1], [0, 1, 0], F(7, 12)),
    ],
)
def test_optimal_play(bet, call, value):
    assert modgen.optimal_play(bet, call) == value


def test_optimal_play_forgives_rounding_and_names_a_real_excess(cli):
    assert modgen.optimal_play([0.1 + 0.2, 1], [0.7, 0]) == pytest.approx(
        modgen.optimal_play([0.3, 1], [0.7, 0])
    )
    with pytest.raises(modgen.InputError, match=r"Card 1 has bet 0\.5 and call 0\.501"):
        modgen.optimal_play([0, 0.5], [1, 0.501])
    found = cli(
        "best-response", "optimal-play", "--bet", "0.5,0,1", "--call", "0,1,0", "--json"
    ).json
    assert list(found["value_by_card"].values()) == ["1/12", "1/3", "4/3"]
