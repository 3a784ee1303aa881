"""Match the rows and columns of two grids of codes, exactly or as well as can be found."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.int64]
"""Shaped (layer, row, column). A negative code agrees with nothing."""
Assignment = list[int | None]
Matching = tuple[Assignment, Assignment]
Colours = list[list[int]]

_ANCHORED_STARTS = 24
_ROUNDS = 4


def _refine(grids: Sequence[list[list[int]]], colours: list[Colours]) -> list[Colours] | None:
    """Colour refinement. `colours[grid][axis]`; None once the two grids cannot be the same."""
    views = [(grid, [list(column) for column in zip(*grid, strict=True)]) for grid in grids]
    while True:
        before = [len(set(axis)) for axis in colours[0]]
        for axis in (0, 1):
            palette: dict[object, int] = {}
            for view, grid_colours in zip(views, colours, strict=True):
                grid_colours[axis] = [
                    palette.setdefault(
                        (colour, *sorted(zip(line, grid_colours[1 - axis], strict=True))),
                        len(palette),
                    )
                    for colour, line in zip(grid_colours[axis], view[axis], strict=True)
                ]
            if Counter(colours[0][axis]) != Counter(colours[1][axis]):
                return None
        if before == [len(set(axis)) for axis in colours[0]]:
            return colours


def _search(grids: Sequence[list[list[int]]], start: list[Colours]) -> Matching | None:
    colours = _refine(grids, start)
    if colours is None:
        return None
    for axis in (0, 1):
        lines = [[tuple(line) for line in (zip(*g, strict=True) if axis else g)] for g in grids]
        first_of: dict[int, int] = {}
        for index, colour in enumerate(colours[0][axis]):
            if lines[0][first_of.setdefault(colour, index)] == lines[0][index]:
                continue
            # Different lines that look alike: try each partner for this one.
            partners = {
                lines[1][k]: k for k, other in enumerate(colours[1][axis]) if other == colour
            }
            for partner in partners.values():
                trial = [[list(axis_colours) for axis_colours in grid] for grid in colours]
                trial[0][axis][index] = trial[1][axis][partner] = -1
                if found := _search(grids, trial):
                    return found
            return None
    matching: Matching = ([], [])
    for axis in (0, 1):
        free = list(range(len(colours[1][axis])))
        for colour in colours[0][axis]:
            matching[axis].append(partner := next(k for k in free if colours[1][axis][k] == colour))
            free.remove(partner)
    return matching


def same_up_to_order(mine: Codes, theirs: Codes) -> Matching | None:
    """A complete search: None proves that no order makes the grids equal."""
    if mine.shape != theirs.shape or mine.min() < 0 or mine.max() > theirs.max():
        return None
    sizes = [theirs.max() + 1] * len(theirs)
    grids = [np.ravel_multi_index(tuple(codes), sizes).tolist() for codes in (mine, theirs)]
    return _search(grids, [[[0] * size for size in mine.shape[1:]] for _ in grids])


def _greedy(scores: NDArray[np.float64]) -> Assignment:
    chosen: Assignment = [None] * len(scores)
    taken: set[int] = set()
    for place in np.argsort(-scores, axis=None, kind="stable").tolist():
        mine, theirs = divmod(place, scores.shape[1])
        if chosen[mine] is None and theirs not in taken:
            chosen[mine] = theirs
            taken.add(theirs)
            if len(taken) == min(scores.shape):
                break
    return chosen


def _agreements(mine: Codes, theirs: Codes, across: Assignment) -> NDArray[np.float64]:
    """Count, for each pair of rows, the cells that agree under this assignment of columns."""
    left = [j for j, k in enumerate(across) if k is not None]
    right = [k for k in across if k is not None]
    counts: NDArray[np.float64] = (mine[:, :, None, left] == theirs[:, None, :, right]).sum(
        axis=(0, 3), dtype=float
    )
    return counts


def _likeness(mine: Codes, theirs: Codes) -> NDArray[np.float64]:
    """Count, for each pair of rows, the values that they share in any order."""
    shared = np.zeros((mine.shape[1], theirs.shape[1]))
    for layer in range(len(mine)):
        for code in set(mine[layer].flat) & set(theirs[layer].flat):
            shared += np.minimum.outer(
                (mine[layer] == code).sum(axis=1), (theirs[layer] == code).sum(axis=1)
            )
    return shared


def closest_order(mine: Codes, theirs: Codes) -> Matching:
    """Match rows given columns and columns given rows, in turns, from several starts."""
    flipped = mine.transpose(0, 2, 1), theirs.transpose(0, 2, 1)
    row_likeness, column_likeness = _likeness(mine, theirs), _likeness(*flipped)
    tie_breaks = [
        0.5 * likeness / (1 + likeness.max()) for likeness in (row_likeness, column_likeness)
    ]
    anchors = sorted(product(*map(range, row_likeness.shape)), key=lambda pair: -row_likeness[pair])
    starts = [_greedy(row_likeness)]
    for row, partner in islice(anchors, _ANCHORED_STARTS):
        starts.append([partner if index == row else None for index in range(mine.shape[1])])
    best: tuple[float, Matching] = (-1, ([], []))
    for rows in starts:
        for _ in range(_ROUNDS):
            columns = _greedy(_agreements(*flipped, rows) + tie_breaks[1])
            scores = _agreements(mine, theirs, columns)
            rows, previous = _greedy(scores + tie_breaks[0]), rows
            if rows == previous:
                break
        score = sum(scores[i, k] for i, k in enumerate(rows) if k is not None)
        best = max(best, (score, (rows, columns)), key=lambda pair: pair[0])
    return best[1]
