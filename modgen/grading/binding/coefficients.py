"""A student's payoff tables, and ways to find them where probing finds no wiring."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from modgen.games.nodes import PLAYERS
from modgen.mathprog.data import Data
from modgen.mathprog.names import Key, join_name, split_name
from modgen.programs.program import Program, Row

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Tables:
    """Side 0 picks the row in both tables."""

    labels: list[list[str]]
    tables: list[Floats]
    places: dict[tuple[int, int, int], str]
    """Where the student wrote each (side, row, column)."""
    columns: list[list[str]] | None = None
    """Each side's probability variables, if they are known."""

    def is_solved_by(self, point: dict[str, float]) -> bool:
        """Whether a solver's point is an equilibrium of these tables, as far as floats tell."""
        assert self.columns
        x, y = (np.array([point[name] for name in names]) for names in self.columns)
        earnings = ((self.tables[0] @ y, x), (x @ self.tables[1], y))
        noise = 1e-6 * max(np.abs(table).max() for table in self.tables) * x.sum() * y.sum()
        return all(earned.max() * mix.sum() - earned @ mix <= noise for earned, mix in earnings)


def _is_total(row: Row) -> bool:
    return len(row.terms) > 1 and len(set(row.terms.values())) == 1 and bool(row.lower or row.upper)


def total_of(program: Program, columns: Sequence[int]) -> float | None:
    """What a constraint says that these columns add up to."""
    for row in program.rows:
        if row.terms.keys() == set(columns) and (_is_total(row) or len(columns) == 1):
            return float((row.lower or row.upper or 0) / row.terms[columns[0]])
    return None


def tight_bound(program: Program, row: Row, mix: Sequence[int]) -> float:
    """A payoff row's bound once its indicators have switched it on."""
    switches = [
        float(a) for j, a in row.terms.items() if program.columns[j].integer and j not in mix
    ]
    if row.upper is not None:
        return float(row.upper) - sum(a for a in switches if a > 0)
    return float(row.lower or 0) - sum(a for a in switches if a < 0)


def distributions(program: Program) -> list[list[int]]:
    """The groups of continuous columns whose sum is held to 1 or 100."""
    groups = {tuple(sorted(row.terms)) for row in program.rows if _is_total(row)}
    return [
        list(group)
        for group in sorted(groups)
        if total_of(program, group) in (1, 100)
        and not any(program.columns[j].integer for j in group)
    ]


def _flat_tables(data: Data) -> Iterator[tuple[str, dict[tuple[str, str], Key]]]:
    for name in data.tables():
        keys = list(data.params[name])
        if len(keys[0]) == 2:
            yield name, {(key[0], key[1]): key for key in keys}
        for axis in range(3) if len(keys[0]) == 3 else ():
            owners = dict.fromkeys(key[axis] for key in keys)
            for owner in owners if len(owners) == 2 else ():
                row, column = (other for other in range(3) if other != axis)
                yield name, {(key[row], key[column]): key for key in keys if key[axis] == owner}


def _probabilities(program: Program | None, labels: list[list[str]]) -> list[list[str]] | None:
    """Only where the subscripts leave no doubt about which distribution is whose."""
    if program is None:
        return None
    named = [[program.columns[j].name for j in group] for group in distributions(program)]
    by_label = [{"".join(split_name(name)[1][-1:]): name for name in group} for group in named]
    fitting = [[group for group in by_label if set(group) == set(own)] for own in labels]
    if any(len(groups) != 1 for groups in fitting):
        return None
    return [
        [groups[0][label] for label in own] for groups, own in zip(fitting, labels, strict=True)
    ]


def declared_readings(data: Data, program: Program | None) -> Iterator[Tables]:
    """Each pair of tables that could be the two players' payoffs, used or not."""
    for (name, cells), (other_name, other) in permutations(list(_flat_tables(data))[:6], 2):
        labels = [list(dict.fromkeys(pair[side] for pair in cells)) for side in PLAYERS]
        values = [data.numbers(name), data.numbers(other_name)]
        for second in (other, {(b, a): key for (a, b), key in other.items()}):
            if set(second) == set(cells) == set(product(*labels)):
                keys = [
                    [[side[a, b] for b in labels[1]] for a in labels[0]] for side in (cells, second)
                ]
                tables = [
                    np.array([[values[s][key] for key in row] for row in keys[s]]) for s in PLAYERS
                ]
                places = {
                    (s, i, j): join_name((name, other_name)[s], keys[s][i][j])
                    for s in PLAYERS
                    for i, j in np.ndindex(tables[0].shape)
                }
                yield Tables(labels, tables, places, _probabilities(program, labels))


class Owners:
    """Which of one side's strategies a payoff constraint is about."""

    def __init__(self, program: Program, own: Sequence[int], theirs: Sequence[int]) -> None:
        self._own, self._theirs = set(own), set(theirs)
        self._rows_of: dict[int, list[Row]] = defaultdict(list)
        for row in program.rows:
            if (row.lower, row.upper) != (None, None) and len(row.terms.keys() & self._own) <= 1:
                for j in row.terms:
                    self._rows_of[j].append(row)

    def of(self, start: Row) -> int | None:
        """The one probability that is nearest to the row, by way of regrets and indicators."""
        seen, frontier = set(self._theirs), set(start.terms) - self._theirs
        while frontier and not frontier & self._own:
            seen |= frontier
            frontier = {k for j in frontier for row in self._rows_of[j] for k in row.terms} - seen
        nearest = frontier & self._own
        return nearest.pop() if len(nearest) == 1 else None


def _agree(rows: Sequence[Row], mix: Sequence[int]) -> bool:
    """Whether there are rows, and all give a strategy the same payoffs, up to their sign."""
    payoffs = [np.array([float(row.terms.get(j, 0)) for j in mix]) for row in rows]
    return bool(rows) and all(
        np.allclose(one, payoffs[0]) or np.allclose(-one, payoffs[0]) for one in payoffs
    )


def _unlike_the_rest(bounds: list[float]) -> Floats:
    usual = mode(bounds)
    return np.array([bound - usual for bound in bounds])


def coefficient_readings(program: Program) -> Iterator[Tables]:
    """Payoffs that are written into the constraints, under each choice of signs."""
    groups = distributions(program)
    if len(groups) != 2:
        return
    bounded = [row for row in program.rows if row.lower is not None or row.upper is not None]
    tables, places = [], {}
    for side in PLAYERS:
        own, theirs = groups[side], groups[1 - side]
        owners = Owners(program, own, theirs)
        carriers: dict[int | None, list[Row]] = defaultdict(list)
        for row in bounded:
            if len(row.terms.keys() & set(theirs)) > 1:
                carriers[owners.of(row)].append(row)
        if not all(_agree(carriers[s], theirs) for s in own):
            return
        found = {s: carriers[s][0] for s in own}
        table = np.array([[float(found[s].terms.get(t, 0)) for t in theirs] for s in own])
        # A strategy whose bound is unlike the others' has something added to its payoffs.
        added, in_last_rows = (
            _unlike_the_rest([tight_bound(program, carriers[s][k], theirs) for s in own])
            for k in (0, -1)
        )
        if not np.allclose(np.abs(added), np.abs(in_last_rows)):
            return
        table -= added[:, None]
        tables.append(table.T if side else table)
        for (i, s), (j, t) in product(enumerate(own), enumerate(theirs)):
            place = f"the coefficient of {program.columns[t].name} in {found[s].name}"
            places[(side, j, i) if side else (side, i, j)] = place
    names = [[program.columns[j].name for j in group] for group in groups]
    for first, second in product((1, -1), repeat=2):
        yield Tables(names, [first * tables[0], second * tables[1]], places, names)
