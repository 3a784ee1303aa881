import pytest

from modgen.problems.nash.extreme_games import extreme_games
from modgen.problems.nash.hidden_games import (
    HIDDEN_GAMES,
    coordination_game,
    drawn_games,
)


def test_some_hidden_games_depend_on_the_seed():
    first, again, other = ([g.table.payoffs for g in drawn_games(seed)] for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize("game", [*HIDDEN_GAMES, *extreme_games(100, ""), coordination_game(4)])
def test_every_listed_equilibrium_is_one_even_after_padding(game):
    for one in (game, game.padded((9, 9))):
        assert one.equilibria and not any(map(one.table.regret, one.equilibria))
