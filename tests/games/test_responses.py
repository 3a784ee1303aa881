import numpy as np
import pandas as pd
import pytest

import modgen


def test_a_strategy_may_be_a_list_and_other_arguments_are_named():
    game = modgen.bimatrix([[3, 0], [0, 1]], [[0, 2], [5, 0]])
    for strategy in ([0.5, 0.5], ("1/2", "50%"), np.array([0.5, 0.5])):
        assert modgen.best_response(game, strategy, player=1).value == 2.5
    for call, message in (
        (lambda: modgen.best_response(game, [1], player=1), "has 2 pure strategies"),
        (lambda: modgen.exploitability(game, 0.5, player=1), "The strategy is a float"),
        (lambda: modgen.weakly_dominated_by("kuhn", [1], player=1), "The game is a str"),
        (lambda: modgen.solve([[1]]), "The game is a list"),
        (lambda: modgen.bimatrix([1, 2], [1, 2]), "a list of rows"),
    ):
        with pytest.raises(modgen.InputError, match=message):
            call()


def test_a_series_is_read_by_its_labels_and_not_by_position():
    game = modgen.bimatrix([[3, 0], [0, 1]], [[1, 0], [0, 5]], rows=["U", "D"])
    assert modgen.best_response(game, pd.Series({"D": 0.9, "U": 0.1}), player=1).value == 4.5
