"""The ratio tests of many bases of {x >= 0: Cx <= 1} at once, in floats with a proved error bound.

A basis has k columns S in use and k tight rows T. With K = C[T, S], the tableau's rows for S are
top = K^-1 G[T], where G holds the nonbasic columns of [I | C] and then the right-hand side. Those
for the other rows are G - C[:, S] top. On T that same expression is the residual, and the first k
columns of `top` are an approximate inverse X of K, so one product yields all that a bound needs:

    rho >= every residual, its own rounding and that of C included
    k rho <= 1/2  gives  |K^-1| <= 2 |X| <= 2 k max|top|, in the norm of row sums
    so every entry of the tableau is off by at most (2 k^2 max|top| + 1) rho

A test counts as decided only if it comes out the same anywhere within that bound.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_EPSILON = 2.0**-52  # twice the unit roundoff, which leaves room for the bound's own rounding


class Pivots(NamedTuple):
    """The pivots that the ratio tests find, with a row for each basis.

    Variables are numbered with the slacks of the constraints first.
    """

    entering: Indices
    leaving: Indices
    is_decided: NDArray[np.bool_]
    """Whether all its pivots are certain, and every basic variable is certainly positive."""


class Bases(NamedTuple):
    """A batch of bases that use the same number of columns. The tight rows come first."""

    entering: Indices
    variables: Indices
    """This is the basic variable of each row."""
    rest: NDArray[Any]
    """This is G."""
    in_use: NDArray[Any]
    """This is C[:, S]."""

    @classmethod
    def of(cls, matrix: NDArray[Any], is_basic: NDArray[np.bool_]) -> "Bases":
        count, (height, width) = len(is_basic), matrix.shape
        basic = is_basic.nonzero()[1].reshape(count, height)
        entering = (~is_basic).nonzero()[1].reshape(count, width)
        k = int(is_basic[0, height:].sum())
        # Both are sorted, so the tight rows come first in one and the columns in use last in the
        # other.
        slack, used = basic[:, : height - k], basic[:, height - k :]
        rows = np.concatenate([entering[:, :k], slack], axis=1)
        whole = np.hstack([np.eye(height, dtype=int), matrix, np.ones((height, 1), dtype=int)])
        starts = (rows * whole.shape[1])[:, :, None]
        columns = np.concatenate([entering, np.full((count, 1), height + width)], axis=1)
        return cls(
            entering,
            np.concatenate([used, slack], axis=1),
            whole.take(starts + columns[:, None, :]),
            whole.take(starts + used[:, None, :]),
        )


def ratio_tests(matrix: Floats, is_basic: NDArray[np.bool_]) -> Pivots:
    """`matrix` is C, scaled to at most 1. Every basis must use the same number of its columns."""
    entering, variables, tableau, in_use = Bases.of(matrix, is_basic)
    count, width, k = len(is_basic), matrix.shape[1], in_use.shape[2]
    with np.errstate(all="ignore"):
        try:
            top = np.linalg.inv(in_use[:, :k]) @ tableau[:, :k]
        except np.linalg.LinAlgError:
            return Pivots(entering, entering, np.zeros(count, dtype=bool))
        tableau -= in_use @ top
        largest = np.abs(top).reshape(count, -1).max(axis=1, initial=0)
        residual = np.abs(tableau[:, :k]).reshape(count, -1).max(axis=1, initial=0)
        rho = residual + (k + 3) * _EPSILON * (1 + k * largest)
        tableau[:, :k] = top
        # With the bases last, NumPy runs down the rows of all of them at once.
        by_row = np.ascontiguousarray(tableau.transpose(1, 2, 0))
        least = by_row[:, width].min(axis=0)
        # The row that leaves is the one that falls fastest for its size. A rate q is off by at
        # most `relative * (1 + |q|)`.
        rates = by_row[:, :width] / by_row[:, width:]
        relative = 2 * (2 * k * k * largest + 1) * rho / least + _EPSILON
        fastest = rates.max(axis=0)
        is_rival = rates > fastest - 4 * relative * (1 + np.abs(fastest))
        is_decided = (k * rho <= 0.5) & (least > 0) & (relative <= 0.25)
    is_decided &= (is_rival.sum(axis=0, dtype=np.int32) == 1).all(axis=0)
    leaving = np.where(is_rival, variables.T.astype(np.int32)[:, None, :], 0).max(axis=0)
    return Pivots(entering, leaving.T, is_decided)
