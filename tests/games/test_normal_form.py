import pytest

import modgen


def test_a_game_is_rebuilt_from_its_data_frames():
    game = modgen.bimatrix([[3, "1/3"], [0, 5]], [[7, 0], [0, 4]], rows=[10, 20])
    assert modgen.bimatrix(game.to_frame(1), game.to_frame(2)).payoffs == game.payoffs
    assert game.strategies[0] == ("10", "20")


@pytest.mark.parametrize("table", [[{0: 5, 1: 6}], ["12", "34"], {(1, 2): 3}, [{1, 2}]])
def test_labels_are_never_taken_for_payoffs(table):
    with pytest.raises(modgen.InputError, match="list of rows"):
        modgen.bimatrix(table, table)
