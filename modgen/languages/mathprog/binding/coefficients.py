"""Read the probabilities and the payoffs from a program's constraints alone."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from statistics import mode

import numpy as np

from modgen.games.matching.alignment import Floats
from modgen.games.matching.comparison import Tables
from modgen.games.nodes import PLAYERS
from modgen.programs.program import Program, Row
from modgen.programs.totals import is_total, total_of


def distributions(program: Program) -> list[list[int]]:
    """The groups of continuous columns whose sum is held to 1 or 100."""
    groups = {tuple(sorted(row.terms)) for row in program.rows if is_total(row)}
    return [
        list(group)
        for group in sorted(groups)
        if total_of(program, group) in (1, 100)
        and not any(program.columns[j].integer for j in group)
    ]


def tight_bound(program: Program, row: Row, mix: Sequence[int]) -> float:
    """A payoff row's bound once its indicators have switched it on."""
    switches = [
        float(a) for j, a in row.terms.items() if program.columns[j].integer and j not in mix
    ]
    if row.upper is not None:
        return float(row.upper) - sum(a for a in switches if a > 0)
    return float(row.lower or 0) - sum(a for a in switches if a < 0)


def payoff_rows(
    program: Program, own_columns: Sequence[int], their_columns: Sequence[int]
) -> list[list[Row]]:
    """List, for each of one side's probabilities, the constraints on what that strategy earns.

    A row is about the one probability that is nearest to it, by way of regrets and indicators.
    """
    mine, others = set(own_columns), set(their_columns)
    rows = [row for row in program.rows if (row.lower, row.upper) != (None, None)]
    neighbours: dict[int, set[int]] = defaultdict(set)
    for row in rows:
        if len(row.terms.keys() & mine) <= 1:
            for j in row.terms:
                neighbours[j].update(row.terms)
    found: dict[int, list[Row]] = {j: [] for j in own_columns}
    for row in rows:
        if len(row.terms.keys() & others) < 2:
            continue
        seen, frontier = set(others), set(row.terms) - others
        while frontier and not frontier & mine:
            seen |= frontier
            frontier = {k for j in frontier for k in neighbours[j]} - seen
        if len(frontier & mine) == 1:
            found[min(frontier & mine)].append(row)
    return list(found.values())


def _table(program: Program, rows: list[list[Row]], their_columns: Sequence[int]) -> Floats | None:
    """Read one side's payoff table from its rows, or return None unless all the rows about a
    strategy give it the same payoffs, up to their sign.
    """
    table = []
    for strategy_rows in rows:
        lines = [
            np.array([float(row.terms.get(j, 0)) for j in their_columns]) for row in strategy_rows
        ]
        if not lines or not all(
            np.allclose(a, lines[0]) or np.allclose(-a, lines[0]) for a in lines
        ):
            return None
        table.append(lines[0])
    # A strategy whose bound is unlike the others' has something added to its payoffs.
    first, last = (
        [tight_bound(program, strategy_rows[k], their_columns) for strategy_rows in rows]
        for k in (0, -1)
    )
    added = np.array(first) - mode(first)
    if not np.allclose(np.abs(added), np.abs(np.array(last) - mode(last))):
        return None
    payoffs: Floats = np.array(table) - added[:, None]
    return payoffs


def tables_in_coefficients(program: Program) -> Tables | None:
    """Read both payoff tables from the program's coefficients, if they can be found there.

    Each side's sign is unknown, since it depends on how the constraint was written.
    """
    groups = distributions(program)
    if len(groups) != 2:
        return None
    names = [[program.columns[j].name for j in group] for group in groups]
    payoffs, places = [], {}
    for side in PLAYERS:
        rows = payoff_rows(program, groups[side], groups[1 - side])
        table = _table(program, rows, groups[1 - side])
        if table is None:
            return None
        payoffs.append(table.T if side else table)
        for (i, strategy_rows), (j, name) in product(enumerate(rows), enumerate(names[1 - side])):
            cell = (side, j, i) if side else (side, i, j)
            places[cell] = f"the coefficient of {name} in {strategy_rows[0].name}"
    return Tables(names, payoffs, places, names)
