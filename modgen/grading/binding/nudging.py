"""Find out how a table of data is used, by changing it and watching the program.

A payoff table is one in which the opponent's subscripts pick out a variable, one to one: cell
(i, j) only ever multiplies the probability of j. Every cell is nudged by a random amount, and
then again by that amount times the position of one subscript. The ratio of the two changes in a
coefficient is that position, so a few translations read a table of any size.
"""

import random
from collections import defaultdict
from dataclasses import dataclass

from modgen.grading.models.model import Model
from modgen.mathprog.data import Data
from modgen.mathprog.names import Key, family_of
from modgen.programs.program import Program

Entry = tuple[str, str]
"""A row and a column of the program."""
Positions = dict[int, str | None]
"""For each axis, the one subscript that a coefficient depends on; None if several."""


@dataclass(frozen=True)
class Use:
    """One player's payoffs in a slice of a parameter."""

    param: str
    cells: dict[tuple[Key, Key], Key]
    """From the player's own strategy and the opponent's to the parameter's subscripts."""
    columns: dict[Key, str]
    """The opponent's probabilities."""
    strength: float
    """Roughly what the model multiplies these payoffs by."""
    rows: frozenset[str]
    """The constraints in which they appear."""
    axes: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    """The subscripts that name the player's own strategy, and the opponent's."""
    weight: float = 1.0
    """The slice's share in the player's payoff."""

    @property
    def anchor(self) -> tuple[str, Key]:
        """One cell, which identifies the slice."""
        return self.param, next(iter(self.cells.values()))


@dataclass(frozen=True)
class Probed:
    uses: list[Use]
    matters: bool
    """Whether the slice affects more than a big M."""


def coefficients(program: Program) -> dict[Entry, float]:
    names = [column.name for column in program.columns]
    return {(row.name, names[j]): float(a) for row in program.rows for j, a in row.terms.items()}


def changes(before: dict[Entry, float], after: dict[Entry, float]) -> dict[Entry, float]:
    differences = {entry: after.get(entry, 0) - before.get(entry, 0) for entry in before | after}
    return {
        entry: d for entry, d in differences.items() if abs(d) > 1e-11 * abs(before.get(entry, 0))
    }


def probe(model: Model, data: Data, param: str, keys: list[Key], axes: list[int]) -> Probed:
    """`keys` are the cells of one slice, in which only `axes` vary."""
    first = _Probe(model, data, param, keys, axes).run(hold_extremes=False)
    if first.uses or not first.matters:
        return first
    # A model that shifts or scales by its extreme payoffs makes every coefficient depend on them.
    return Probed(_Probe(model, data, param, keys, axes).run(hold_extremes=True).uses, matters=True)


class _Probe:
    def __init__(
        self, model: Model, data: Data, param: str, keys: list[Key], axes: list[int]
    ) -> None:
        self._model, self._data, self._param, self._keys, self._axes = (
            model,
            data,
            param,
            keys,
            axes,
        )
        self._random = random.Random(0)
        self._size = 64 * max(
            1, *(abs(v) for name in data.tables() for v in data.numbers(name).values())
        )
        self._base = {key: self._size * self._random.uniform(-0.5, 0.5) for key in keys}
        self._base |= {keys[0]: -self._size, keys[-1]: self._size}

    def _translate(self, nudges: dict[Key, float]) -> Program:
        cells = {key: value + nudges.get(key, 0) for key, value in self._base.items()}
        return self._model.program(self._data.with_cells(self._param, cells), lenient=True)

    def run(self, *, hold_extremes: bool) -> Probed:
        moved = self._keys[1:-1] if hold_extremes else self._keys
        step = self._size / 8 / len(self._keys)
        nudges = {key: step * self._random.uniform(0.1, 1) for key in moved}
        program, nudged = self._translate({}), self._translate(nudges)
        base = coefficients(program)
        plain = changes(base, coefficients(nudged))
        positions: dict[Entry, Positions] = {entry: {} for entry in plain}
        for axis in self._axes if plain else ():
            labels = list(dict.fromkeys(key[axis] for key in self._keys))
            place = {label: number for number, label in enumerate(labels, 1)}
            weighted = coefficients(
                self._translate({k: d * place[k[axis]] for k, d in nudges.items()})
            )
            for entry, change in plain.items():
                ratio = (weighted.get(entry, 0) - base.get(entry, 0)) / change
                whole = abs(ratio - round(ratio)) < 1e-6 and 1 <= round(ratio) <= len(labels)
                positions[entry][axis] = labels[round(ratio) - 1] if whole else None

        integers = {column.name for column in program.columns if column.integer}
        families: dict[tuple[bool, str], list[Entry]] = defaultdict(list)
        # Beside constraints for each strategy, a single row is a cut or the objective.
        has_indexed = any("[" in row and column not in integers for row, column in plain)
        for row, column in plain:
            if has_indexed and "[" not in row:
                continue
            families[column in integers, family_of(column) if "[" in column else ""].append(
                (row, column)
            )
        uses: dict[bool, list[Use]] = {False: [], True: []}
        for (integer, _), entries in families.items():
            strength = max(abs(plain[entry]) for entry in entries) / step
            uses[integer] += self._uses({entry: positions[entry] for entry in entries}, strength)
        found = uses[False] or uses[True]
        return Probed(found, bool(found) or _beyond_big_m(plain, integers, program, nudged))

    def _uses(self, positions: dict[Entry, Positions], strength: float) -> list[Use]:
        by_column: dict[str, list[Positions]] = defaultdict(list)
        for (_, column), found in positions.items():
            by_column[column].append(found)
        theirs = [
            axis
            for axis in self._axes
            if all(
                seen[0][axis] and all(p[axis] == seen[0][axis] for p in seen)
                for seen in by_column.values()
            )
        ]
        own = [axis for axis in self._axes if axis not in theirs]
        columns = {
            tuple(seen[0][axis] or "" for axis in theirs): c for c, seen in by_column.items()
        }
        cells = {(tuple(k[a] for a in own), tuple(k[a] for a in theirs)): k for k in self._keys}
        if (
            not own
            or not theirs
            or len(columns) < len(by_column)
            or set(columns) != {pair[1] for pair in cells}
        ):
            return []
        ordered = {label: columns[label] for _, label in cells}
        return [
            Use(
                self._param,
                cells,
                ordered,
                strength,
                frozenset(row for row, _ in positions),
                (tuple(own), tuple(theirs)),
            )
        ]


def _beyond_big_m(
    changed: dict[Entry, float], integers: set[str], before: Program, after: Program
) -> bool:
    if before.columns != after.columns or len(before.rows) != len(after.rows):
        return True
    with_indicator = {row for row, column in changed if column in integers}
    return any(column not in integers for _, column in changed) or any(
        (one.lower, one.upper) != (two.lower, two.upper) and one.name not in with_indicator
        for one, two in zip(before.rows, after.rows, strict=True)
    )
