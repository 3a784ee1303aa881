"""The lexicographic ratio tests of many bases at once, in whole numbers, for small payoffs.

Floats only guess each tableau times its determinant, and each least ratio. Both guesses are then
checked in 64-bit integers, which cannot overflow, since every factor is below 2^31.
"""

import numpy as np
from numpy.typing import NDArray

from modgen.equilibria.algorithms.ratio_tests import Bases, Indices, Pivots

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

LARGEST_PAYOFF, _LARGEST_ENTRY = 2**20, 2**31


def _tableaus(bases: Bases) -> tuple[Integers, Integers, Flags]:
    """Return a whole multiple of each tableau, the multiplier, and whether both are proved."""
    k = bases.in_use.shape[2]
    square = bases.in_use[:, :k].astype(float)
    size = np.rint(np.abs(np.linalg.det(square)))
    guess = np.rint(np.linalg.solve(square, bases.rest[:, :k]) * size[:, None, None])
    is_proved = (np.abs(guess) < _LARGEST_ENTRY).all(axis=(1, 2))
    is_proved &= (size > 0) & (size < _LARGEST_ENTRY)
    top = np.where(is_proved[:, None, None], guess, 0).astype(np.int64)
    multiplier = np.where(is_proved, size, 1).astype(np.int64)
    tableau = bases.rest * multiplier[:, None, None] - bases.in_use @ top
    is_proved &= ~tableau[:, :k].any(axis=(1, 2))
    tableau[:, :k] = top
    return tableau, multiplier, is_proved & (np.abs(tableau) < _LARGEST_ENTRY).all(axis=(1, 2))


def _least(keys: Integers, entries: Integers, is_rival: Flags) -> tuple[Flags, Flags]:
    """For each test, keep the rivals with the least ratio, and say whether that is proved."""
    best = np.where(is_rival, keys / entries, np.inf).argmin(axis=1)[:, None]
    key, entry = (np.take_along_axis(array, best, axis=1) for array in (keys, entries))
    excess = keys * entry - key * entries
    return is_rival & (excess == 0), np.asarray((excess * is_rival).min(axis=1) >= 0)


def _perturbation(
    bases: Bases, tableau: Integers, multiplier: Integers, owners: Indices, slack: int
) -> Integers:
    """Return what a rise in one right-hand side adds to the rows of some of the bases."""
    is_column = bases.entering[owners] == slack
    column = tableau[owners, :, is_column.argmax(axis=1)]
    unit = (bases.variables[owners] == slack) * multiplier[owners, None]
    return np.where(is_column.any(axis=1)[:, None], column, unit)


def tied_tests(matrix: Integers, is_basic: Flags) -> tuple[Pivots, Indices]:
    """Return the pivots, and the variable of each row, which is -1 if its value is zero."""
    bases, (height, width) = Bases.of(matrix, is_basic), matrix.shape
    with np.errstate(all="ignore"):
        try:
            tableau, multiplier, is_decided = _tableaus(bases)
        except np.linalg.LinAlgError:
            undecided = np.zeros(len(is_basic), dtype=bool)
            return Pivots(bases.entering, bases.entering, undecided), bases.variables
        # There is one test for each column of each basis.
        entries = tableau[:, :, :width].transpose(0, 2, 1).reshape(-1, height)
        owners, values = np.repeat(np.arange(len(is_basic)), width), tableau[:, :, width]
        is_rival, is_proved = _least(values[owners], entries, entries > 0)
        for slack in range(height):
            tied = np.flatnonzero((is_rival.sum(axis=1) > 1) & is_decided[owners])
            if not len(tied):
                break
            keys = _perturbation(bases, tableau, multiplier, owners[tied], slack)
            is_rival[tied], is_right = _least(keys, entries[tied], is_rival[tied])
            is_proved[tied] &= is_right
    is_decided &= is_proved.reshape(-1, width).all(axis=1)
    rows = is_rival.argmax(axis=1).reshape(-1, width)
    leaving = np.take_along_axis(bases.variables, rows, axis=1)
    return Pivots(bases.entering, leaving, is_decided), np.where(values > 0, bases.variables, -1)
