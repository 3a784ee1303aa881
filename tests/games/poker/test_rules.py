from fractions import Fraction as F

from modgen.games.poker.rules import house_rules, percent


def test_only_the_matched_pot_is_raked():
    assert house_rules(F(30), F(30), F(1, 20)) == (27, -30)
    assert house_rules(F(30), F(10), F(1, 20)) == (9, -10)


def test_shares_as_percentages():
    assert [percent(F(1, 20)), percent(F(1, 8))] == ["5%", "12.5%"]
