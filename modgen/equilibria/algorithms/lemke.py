"""One equilibrium by Lemke's algorithm, in exact arithmetic from start to end.

The last action of each move takes whatever probability the others leave, so a plan is
`default + basis @ u` with u >= 0 and each last action's probability at least 0. Both players'
optimality conditions then form a complementarity problem over a bounded polytope, on which
Lemke's path always ends in a solution (Eaves, "Computing Stationary Points", 1978).
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice

import numpy as np

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.core.errors import NoAnswerError
from modgen.equilibria.algorithms.tableau import Tableau
from modgen.equilibria.search import Progress, silent
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Table
from modgen.games.sequence_form import Moves, SequenceForm
from modgen.games.strategies import Plan


class _Plans:
    def __init__(self, moves: Moves) -> None:
        self.last = [move.sequences[-1] for move in moves]
        free = [sequence for move in moves for sequence in move.sequences[:-1]]
        self.size = len(free)
        self.both: Table = np.zeros((moves.sequence_count, 1 + self.size), dtype=object)
        self.both[[0, *free], range(1 + self.size)] = 1
        for move in moves:
            *others, last = move.sequences
            self.both[last] = self.both[move.parent] - self.both[others].sum(axis=0)
        self.default, self.basis = self.both[:, 0], self.both[:, 1:]


def _sparse_product(rows: list[dict[int, int]], dense: Table) -> Table:
    product = np.zeros((len(rows), dense.shape[1]), dtype=object)
    for index, row in enumerate(rows):
        for place, entry in row.items():
            product[index] += entry * dense[place]
    return product


def _tableau(form: SequenceForm, plans: list[_Plans]) -> Tableau:
    """Return the rows of w = q + M z + d z0, with z = (u1, u2, multipliers 1, multipliers 2)."""
    sizes = [plans[0].size, plans[1].size, len(plans[0].last), len(plans[1].last)]
    ends = np.cumsum(sizes)
    blocks = [slice(end - size, end) for size, end in zip(sizes, ends, strict=True)]
    matrix = np.zeros((ends[-1], ends[-1] + 1), dtype=object)
    right = np.zeros(ends[-1], dtype=object)
    for player in PLAYERS:
        own_plans, choices, multipliers = plans[player], blocks[player], blocks[2 + player]
        transposed = [
            {sequence: entry for sequence, entry in enumerate(column) if entry}
            for column in own_plans.basis.T
        ]
        gains = _sparse_product(
            transposed, _sparse_product(form.rows[player], plans[1 - player].both)
        )
        right[choices], matrix[choices, blocks[1 - player]] = -gains[:, 0], gains[:, 1:]
        matrix[choices, multipliers] = own_plans.basis[own_plans.last].T
        matrix[choices, -1] = -1
        right[multipliers] = own_plans.default[own_plans.last]
        matrix[multipliers, choices] = -own_plans.basis[own_plans.last]
    return Tableau.start(matrix.tolist(), right.tolist())


def lemke(
    form: SequenceForm, deadline: Deadline = NO_DEADLINE, progress: Progress = silent
) -> list[Plan]:
    plans = [_Plans(moves) for moves in form.moves]
    found: dict[int, Fraction] = {}
    size = sum(moves.sequence_count - 1 for moves in form.moves)
    if size:
        found = _follow_path(_tableau(form, plans), deadline, progress).values()
    shares = (found.get(variable, Fraction(0)) for variable in count(size))
    return [_plan(moves, shares) for moves in form.moves]


def _plan(moves: Moves, shares: Iterator[Fraction]) -> Plan:
    """Give each action the next of the shares, and each move's last action what is left."""
    plan = [Fraction(1)]
    for move in moves:
        taken = list(islice(shares, len(move.sequences) - 1))
        plan += [*taken, plan[move.parent] - sum(taken)]
    return plan


def _follow_path(tableau: Tableau, deadline: Deadline, progress: Progress) -> Tableau:
    size = len(tableau.rows)
    artificial = 2 * size
    # Of equally infeasible rows, the last is the lexicographically least.
    row: int | None = min(reversed(range(size)), key=lambda index: tableau.rows[index][-2])
    if row is None or tableau.rows[row][-2] >= 0:
        return tableau
    column, pivots = size, 0
    while row is not None:
        deadline.check()
        leaving = tableau.basic[row]
        tableau = tableau.pivot(row, column)
        if leaving == artificial:
            return tableau
        pivots += 1
        if pivots % 50 == 0:
            progress(f"Lemke's algorithm: {pivots:,} pivots")
        column = tableau.nonbasic.index((leaving + size) % artificial)
        row = tableau.leaving_row(column)
    raise NoAnswerError("Lemke's algorithm ended on a ray, which is a fault in modgen.")
