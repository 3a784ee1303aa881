import pytest

import modgen
from modgen.problems.nash.exercise import EXERCISE


@pytest.mark.parametrize(
    ("payoff", "words"),
    [
        (2, "a whole number"),
        ("0.5", "up to 1 decimal."),
        ("0.25", "up to 2 decimals."),
        ("1/3", "Multiply every payoff by 3."),
    ],
)
def test_the_handout_says_how_to_write_the_payoffs(payoff, words):
    assert words in EXERCISE.task_facts(modgen.bimatrix([[payoff]], [[1]]))["numbers"]
