"""Find payoffs that are laid out in some other way, by telling which number moved a coefficient.

This reads flattened, stacked and interleaved tables, and one table over both players'
strategies. A cell belongs to the probability that it multiplies, and to the strategy whose
constraint it is in. As in `probe`, two nudges whose ratio is the cell's position identify it.
"""

import random
from collections import defaultdict

from modgen.grading.binding.coefficients import Owners, distributions
from modgen.grading.binding.nudging import Entry, Use, changes, coefficients
from modgen.grading.models.model import Model
from modgen.mathprog.data import Data
from modgen.mathprog.names import Key


def _entries_by_cell(
    model: Model, data: Data, param: str, base: dict[Entry, float]
) -> dict[Key | None, list[Entry]]:
    """The coefficients that each cell moves. Under None are those that several cells move."""
    draw, cells = random.Random(1), data.numbers(param)
    keys = list(cells)
    nudges = [draw.uniform(0.1, 1) / len(keys) for _ in keys]

    def moved(amounts: list[float]) -> dict[Entry, float]:
        nudged = {key: cells[key] + amount for key, amount in zip(keys, amounts, strict=True)}
        program = model.program(data.with_cells(param, nudged), lenient=True)
        return changes(base, coefficients(program))

    weighted = moved([nudge * place for place, nudge in enumerate(nudges, 1)])
    entries: dict[Key | None, list[Entry]] = defaultdict(list)
    for entry, change in moved(nudges).items():
        ratio = weighted.get(entry, 0) / change
        is_place = abs(ratio - round(ratio)) < 1e-5 and 1 <= round(ratio) <= len(keys)
        entries[keys[round(ratio) - 1] if is_place else None].append(entry)
    return entries


def probe_cells(model: Model, data: Data, params: list[str]) -> list[Use]:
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
        for key, moved in _entries_by_cell(model, data, param, base).items():
            for side in (0, 1):
                # A row that is no one strategy's is a cut or the objective.
                entries = [
                    (row, column)
                    for row, column in moved
                    if column in names[1 - side] and owners[side].of(rows[row]) is not None
                ]
                if not entries:
                    continue
                own = {owners[side].of(rows[row]) for row, _ in entries}
                pairs = {
                    ((program.columns[s or 0].name,), (column,))
                    for s in own
                    for _, column in entries
                }
                if key is None or len(pairs) != 1 or pairs & cells[param, side].keys():
                    return []
                cells[param, side][pairs.pop()] = key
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
