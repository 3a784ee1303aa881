"""The tables as they were typed in the data section, whether or not the model uses them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations, product

import numpy as np

from modgen.games.matching.comparison import Tables
from modgen.games.nodes import PLAYERS
from modgen.languages.mathprog.binding.coefficients import distributions
from modgen.languages.mathprog.binding.passthrough import coefficients_moved, reaches_unchanged
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.programs.data import Data
from modgen.programs.names import Key, family_of, join_name, split_name
from modgen.programs.program import Program

Grid = dict[tuple[str, str], tuple[str, float]]
"""The name and the value at each row and column."""

_MOST_GRIDS = 6


def _grids(data: Data) -> Iterator[Grid]:
    """Each table with two subscripts, and each half of one whose third subscript is a player."""
    for name in data.tables():
        halves: dict[tuple[int, Key], Grid] = defaultdict(dict)
        for key, value in data.numbers(name).items():
            if len(key) == 2:
                halves[0, ()][key[0], key[1]] = join_name(name, key), value
            elif len(key) == 3:
                for axis in range(3):
                    row, column = key[:axis] + key[axis + 1 :]
                    halves[axis, (key[axis],)][row, column] = join_name(name, key), value
        axes = [axis for axis, _ in halves]
        yield from (grid for (axis, _), grid in halves.items() if axes.count(axis) <= 2)


def _probabilities(program: Program | None, labels: list[list[str]]) -> list[list[str]] | None:
    """Name each side's probability columns, if the subscripts leave no doubt about whose
    they are.
    """
    if program is None:
        return None
    named = [[program.columns[j].name for j in group] for group in distributions(program)]
    by_label = [{"".join(split_name(name)[1][-1:]): name for name in group} for group in named]
    fitting = [
        [group for group in by_label if set(group) == set(side_labels)] for side_labels in labels
    ]
    if any(len(groups) != 1 for groups in fitting):
        return None
    return [[fitting[side][0][label] for label in labels[side]] for side in PLAYERS]


def typed_tables(data: Data, program: Program | None) -> Iterator[Tables]:
    """Each pair of tables that could be the two players' payoffs."""
    for first, other in permutations(list(_grids(data))[:_MOST_GRIDS], 2):
        labels = [list(dict.fromkeys(pair[side] for pair in first)) for side in PLAYERS]
        for second in (other, {(b, a): cell for (a, b), cell in other.items()}):
            if not set(second) == set(first) == set(product(*labels)):
                continue
            payoffs, places = np.zeros((2, len(labels[0]), len(labels[1]))), {}
            for side, i, j in np.ndindex(payoffs.shape):
                grid = second if side else first
                places[side, i, j], payoffs[side, i, j] = grid[labels[0][i], labels[1][j]]
            yield Tables(labels, list(payoffs), places, _probabilities(program, labels))


def reach_constraints(tables: Tables, compiled: Compiled) -> bool:
    """Whether both typed tables feed the constraints, apart from each other and unchanged."""
    model, program = compiled.model, compiled.program
    assert model
    first, second = (
        [split_name(place) for cell, place in tables.places.items() if cell[0] == side]
        for side in PLAYERS
    )
    if program is None:
        # Nothing reaches a program that does not compile, so its text has to do.
        mentioned = {name for c in compiled.source.of_kind("constraint") for name in c.mentions}
        return {name for name, _ in first + second} <= model.depends_on(mentioned)
    by_first, by_second = coefficients_moved(model, first), coefficients_moved(model, second)
    if not by_first or not by_second or by_first & by_second:
        return False
    families = defaultdict(list)
    for column in program.columns:
        if not column.integer:
            families[family_of(column.name) if "[" in column.name else ""].append(column.name)
    return reaches_unchanged(model, model.data, first + second, tables.columns or families.values())
