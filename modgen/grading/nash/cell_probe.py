"""Find payoffs that are laid out in some other way, by nudging one number at a time.

This reads flattened, stacked and interleaved tables, and one table over both players'
strategies. A cell belongs to the probability that it multiplies, and to the strategy whose
constraint it is in.
"""

import random
from collections import defaultdict

from modgen.grading.data import Data
from modgen.grading.model import StudentModel
from modgen.grading.nash.probe import Use, changes, coefficients
from modgen.grading.nash.reading import Owners, distributions
from modgen.mathprog.names import Key

_MAX_CELLS = 200


def probe_cells(model: StudentModel, data: Data, params: list[str]) -> list[Use]:
    if sum(len(data.params[param]) for param in params) > _MAX_CELLS:
        return []
    draw = random.Random(0)
    for param in params:
        data = data.with_cells(param, {key: draw.uniform(1, 2) for key in data.params[param]})
    program = model.program(data, lenient=True)
    groups, base = distributions(program), coefficients(program)
    if len(groups) != 2:
        return []
    names = [[program.columns[j].name for j in group] for group in groups]
    owners = [Owners(program, groups[side], groups[1 - side]) for side in (0, 1)]
    rows = {row.name: row for row in program.rows}
    cells: dict[tuple[str, int], dict[tuple[Key, Key], Key]] = defaultdict(dict)
    touched: dict[tuple[str, int], set[str]] = defaultdict(set)
    for param in params:
        for key, value in data.numbers(param).items():
            moved = changes(
                base,
                coefficients(
                    model.program(data.with_cells(param, {key: value + 0.25}), lenient=True)
                ),
            )
            for side in (0, 1):
                entries = [
                    (row, column)
                    for row, column in moved
                    if column in names[1 - side] and row in rows
                ]
                own = {owners[side].of(rows[row]) for row, _ in entries} - {None}
                pairs = {
                    ((program.columns[s or 0].name,), (column,))
                    for s in own
                    for _, column in entries
                }
                if entries and (len(pairs) != 1 or pairs & cells[param, side].keys()):
                    return []
                for pair in pairs:
                    cells[param, side][pair] = key
                    touched[param, side] |= {row for row, _ in entries}
    return [
        Use(
            param,
            found,
            {(name,): name for name in names[1 - side]},
            1.0,
            frozenset(touched[param, side]),
        )
        for (param, side), found in cells.items()
    ]
