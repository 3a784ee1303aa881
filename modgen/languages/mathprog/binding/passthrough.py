"""Do a model's tables reach its constraints as they were typed?

Every payoff is doubled and shifted. If the model only scales and shifts its tables, each family
of constraints changes by one scale and one shift too. A second rake, a rounding, a weight for
each strategy or an added cost all break that.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from modgen.languages.mathprog.binding.coefficients import tight_bound
from modgen.languages.mathprog.models.model import Model
from modgen.mathprog.translation import TranslationError
from modgen.programs.data import Data
from modgen.programs.names import Key, family_of
from modgen.programs.program import Program

Member = tuple[str, Key]
"""A parameter and its subscripts."""


def _rows_over(program: Program, mix: Sequence[str]) -> dict[str, tuple[list[float], float]]:
    """Map each constraint to the coefficients of one player's probabilities, and its bound."""
    places = program.places
    columns = [places.get(name, -1) for name in mix]
    return {
        row.name: (
            [float(row.terms.get(j, 0)) for j in columns],
            tight_bound(program, row, columns),
        )
        for row in program.rows
        if row.lower is not None or row.upper is not None
    }


def _is_affine(before: list[float], after: list[float]) -> bool:
    x, y = np.array(before) - np.mean(before), np.array(after) - np.mean(after)
    slope = (x @ y) / (x @ x) if x.any() else 0.0
    return bool(np.abs(y - slope * x).max() <= 1e-9 * np.abs(after).max())


def _before_and_after(
    model: Model, data: Data, cells: Collection[Member]
) -> tuple[Program, Program] | None:
    tables = {name: data.numbers(name) for name in {name for name, _ in cells}}
    shift = 3 * max(abs(tables[name][key]) for name, key in cells) + 0.37
    stretched = data
    for name, table in tables.items():
        moved = {key: 2 * table[key] + shift for owner, key in cells if owner == name}
        stretched = stretched.with_cells(name, moved)
    try:
        return model.program(data, lenient=True), model.program(stretched, lenient=True)
    except TranslationError:
        return None


def coefficients_moved(model: Model, cells: Sequence[Member]) -> set[tuple[str, int]]:
    """The places in the constraints that these cells feed, apart from big Ms and bounds."""
    # Half of them, since a model may divide its whole table by the range.
    programs = _before_and_after(model, model.data, cells[::2])
    if not programs:
        return set()
    continuous = [column.name for column in programs[0].columns if not column.integer]
    before, after = (_rows_over(program, continuous) for program in programs)
    return {
        (name, j)
        for name in before.keys() & after.keys()
        for j, (old, new) in enumerate(zip(before[name][0], after[name][0], strict=True))
        if old != new
    }


def reaches_unchanged(
    model: Model, data: Data, cells: Collection[Member], mixes: Iterable[Sequence[str]]
) -> bool:
    """Tell whether these cells reach the constraints unchanged, up to a scale and a shift.

    `mixes` are the groups of columns that the payoffs may multiply.
    """
    programs = _before_and_after(model, data, cells)
    if not programs:
        return False
    typed, changed = programs
    for mix in mixes:
        families: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        new_rows = _rows_over(changed, mix)
        for name, (old, old_bound) in _rows_over(typed, mix).items():
            new, new_bound = new_rows.get(name, (old, old_bound))
            if new != old:
                # Probabilities add up to 1, so a bound acts like a part of every coefficient.
                before, after = families[family_of(name)]
                before += [a - old_bound for a in old]
                after += [a - new_bound for a in new]
        if not all(_is_affine(before, after) for before, after in families.values()):
            return False
    return True
