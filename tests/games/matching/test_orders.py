import numpy as np
import pytest

from modgen.games.matching.orders import closest_order, same_up_to_order


def shuffled(codes, draw):
    return codes[:, draw.permutation(codes.shape[1])][:, :, draw.permutation(codes.shape[2])]


def cycles(*lengths):
    grid, start = np.zeros((2, sum(lengths), sum(lengths)), dtype=np.int64), 0
    for length in lengths:
        for k in range(length):
            grid[0, start + k, [start + k, start + (k + 1) % length]] = 1
        start += length
    return grid


@pytest.mark.parametrize("seed", range(20))
def test_any_order_is_found(seed):
    draw = np.random.default_rng(seed)
    for theirs in (draw.integers(0, 2, (2, 6, 7)), cycles(3, 4, 2)):
        mine = shuffled(theirs, draw)
        rows, columns = same_up_to_order(mine, theirs)
        assert (theirs[:, rows][:, :, columns] == mine).all()


def test_grids_that_only_look_alike_are_told_apart():
    assert same_up_to_order(cycles(6), cycles(3, 3)) is None


@pytest.mark.parametrize("seed", range(20))
def test_a_dropped_row_and_a_typo_cost_one_cell(seed):
    draw = np.random.default_rng(seed)
    theirs = draw.integers(0, 6, (2, 6, 5))
    mine = shuffled(theirs, draw)[:, 1:].copy()
    mine[1, 2, 3] = -1
    rows, columns = closest_order(mine, theirs)
    assert (theirs[:, rows][:, :, columns] != mine).sum() == 1
