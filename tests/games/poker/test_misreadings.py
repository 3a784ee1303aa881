import modgen
from modgen.games.misreadings import misreadings
from modgen.games.poker.misreadings import EVEN_CARDS, SWAPPED_CARDS


def test_a_misread_game_is_the_game_with_other_options():
    found = {
        one.misreading.code: one.table.payoffs
        for one in misreadings(modgen.king_queen(king_probability="1/3"))
    }
    for code, options in {
        "no-rake": {"king_probability": "1/3", "rake": 0},
        EVEN_CARDS.code: {"king_probability": "1/2"},
        SWAPPED_CARDS.code: {"king_probability": "2/3"},
    }.items():
        assert found[code] == modgen.king_queen(**options).normal_form().payoffs
