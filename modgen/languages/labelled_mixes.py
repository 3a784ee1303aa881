"""Find both players' mixes in an output whose variables are not the model's, by their labels."""

import re
from collections import defaultdict

from modgen.core.printed import Printed, numbers_in
from modgen.games.matching.comparison import Tables
from modgen.grading.answers import Distribution, adds_up, as_shares
from modgen.programs.names import canonical, family_of, join_name, split_name
from modgen.programs.output import Output

_ZERO = Printed(0.0, 0.0)


def by_last_subscript(values: dict[str, Printed]) -> dict[object, dict[str, Printed]]:
    groups: dict[object, dict[str, Printed]] = defaultdict(dict)
    for name, value in values.items():
        family, key = split_name(canonical(name))
        groups[family, key[:-1]][",".join(key[-1:])] = value
    return groups


def _from_joint(output: Output, tables: Tables) -> list[Distribution] | None:
    """A distribution over pairs of strategies, if the players are independent in it."""
    labels = [[canonical(label) for label in side] for side in tables.labels]
    if set(labels[0]) == set(labels[1]):
        return None  # nothing says which subscript is whose
    values = {canonical(name): value for name, value in output.columns.items()}
    for family in dict.fromkeys(map(family_of, values)):
        rows = [[values.get(join_name(family, (a, b))) for b in labels[1]] for a in labels[0]]
        grid = [[cell for cell in row if cell is not None] for row in rows]
        if rows != grid or not adds_up([cell for row in grid for cell in row]):
            continue
        first, second = (
            [Printed(sum(n.value for n in line), sum(n.tolerance for n in line)) for line in lines]
            for lines in (grid, list(zip(*grid, strict=True)))
        )
        if all(
            cell.covers(a.value * b.value, a.tolerance + b.tolerance)
            for a, row in zip(first, grid, strict=True)
            for b, cell in zip(second, row, strict=True)
        ):
            return [first, second]
    return None


def beside_labels(output: Output, tables: Tables) -> list[Distribution] | None:
    """Read both players' mixes from the numbers beside the model's labels for strategies.

    The output may use other variable names, or a person's own words.
    """
    labels = [[canonical(label) for label in side] for side in tables.labels]
    if set(labels[0]) & set(labels[1]):
        return None
    groups = by_last_subscript(output.assigned | output.columns)
    for line in output.free_lines:
        pieces = re.split(
            r"(?<!\w)(" + "|".join(map(re.escape, labels[0] + labels[1])) + r")(?!\w)", line
        )
        for label, after in zip(pieces[1::2], pieces[2::2], strict=True):
            if len(found := numbers_in(after)) == 1:
                groups[""].setdefault(label, found[0])
    values = [*output.columns.values(), *groups[""].values(), *output.assigned.values()]
    has_fractions = any(1e-6 < number.value < 1 - 1e-6 for number in values)
    sides = []
    for side_labels in labels:
        candidates = [
            as_shares([group.get(label, _ZERO) for label in side_labels])
            for group in groups.values()
        ]
        fitting = [side for side in candidates if adds_up(side) and min(side).value >= -1e-6]
        # Indicators may add up to 1 too, so a pure strategy counts only where nothing is mixed.
        mixed = [side for side in fitting if max(side).value < 1 or not has_fractions]
        if not mixed or any(
            not a.covers(b.value, b.tolerance)
            for s in mixed
            for a, b in zip(s, mixed[0], strict=True)
        ):
            return None
        sides.append(mixed[0])
    return sides


def by_labels(output: Output, tables: Tables) -> list[Distribution] | None:
    return _from_joint(output, tables) or beside_labels(output, tables)
