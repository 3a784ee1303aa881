import pytest

from modgen.problems.nash.examples import _one_sided
from tests.grading.support import (
    RIGHT,
    attempt,
    edited,
)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("least", [0, -1])
def test_the_right_answers_are_equilibria_and_the_wrong_ones_are_not(side, least):
    game, wrong = _one_sided(side, least)
    assert not any(map(game.table.regret, game.equilibria))
    for profile in wrong:
        is_mix = all(sum(mix.values()) == 1 and min(mix.values()) >= 0 for mix in profile)
        assert not is_mix or game.table.regret(profile) > 0


@pytest.mark.parametrize(
    ("edits", "stage"),
    [({"B[i,j]": "A[i,j]"}, "tables"), ({"c2:": "c9: x['r3'] <= 1; c2:"}, "other sizes")],
)
def test_what_stands_in_the_way_of_examples(edits, stage):
    found = attempt(edited(RIGHT, edits))
    assert found.submission.examples_or_obstacle(found.examples).stage == stage
