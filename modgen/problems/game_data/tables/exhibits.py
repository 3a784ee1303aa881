"""Tables of a student's payoffs beside the game's, and their answer."""

from collections.abc import Collection, Iterable, Sequence
from itertools import product

import numpy as np

from modgen.core.numbers import show, simplest
from modgen.core.printed import Printed
from modgen.core.words import joined
from modgen.formats.text import shorten
from modgen.games.matching.alignment import Cell
from modgen.games.matching.comparison import Match
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.grading.exhibits import listing
from modgen.grading.findings import CORRECTION, Exhibit

_MOST_SHOWN = (12, 8)
_MOST_MARKED = (64, 64)
"""Rows and columns of a payoff table, for the staff and for its author."""
_WIDTH = 40
_ABSENT = "none"


def _window(count: int, telling: Collection[int], most: int) -> list[int]:
    return sorted(sorted(range(count), key=lambda k: k not in telling)[:most])


def _part_note(shape: Sequence[int]) -> str:
    rows, columns = map(min, shape, _MOST_SHOWN)
    if [rows, columns] == list(shape):
        return ""
    return f"This is {rows} x {columns} of {shape[0]:,} x {shape[1]:,}."


def _grid(title: str, labels: Sequence[Sequence[str]], cells: Iterable[str], note: str) -> Exhibit:
    rows, columns = ([shorten(label, _WIDTH) for label in side] for side in labels)
    left = iter(cells)
    body = [(label, *(next(left) for _ in columns)) for label in rows]
    return Exhibit(title, (("", *columns), *body), note=note)


def game_table(
    table: NormalForm, shown: Sequence[Sequence[int | None]] = (), players: int = 2
) -> Exhibit:
    """`shown` has each player's strategies, with None for one that the game lacks."""
    shown = shown or [range(size) for size in map(min, table.shape, _MOST_SHOWN)]
    labels = [[_ABSENT if s is None else table.strategies[p][s] for s in shown[p]] for p in PLAYERS]
    cells = (
        "" if i is None or j is None else ", ".join(map(show, table.payoff(i, j)[:players]))
        for i, j in product(*shown)
    )
    return _grid("The true table", labels, cells, _part_note(table.shape))


def _differences(match: Match, scales: Sequence[float]) -> set[tuple[int, int]]:
    """Find the cells that differ from the true game's, given each player's scale, as pairs of the
    student's strategies with player 1's first.
    """
    found, differing = match.alignment, set()
    sides = [found.strategies[found.player(p)] for p in PLAYERS]
    typed_places = [[k for k, s in enumerate(side) if s is not None] for side in sides]
    true = [[s for s in side if s is not None] for side in sides]
    for player, scale in enumerate(scales):
        typed = match.tables.payoffs[found.player(player)]
        typed = (typed.T if found.swapped else typed)[np.ix_(*typed_places)] / scale
        right = (match.truth.numerators[player][np.ix_(*true)] / match.truth.scale).astype(float)
        is_close = np.isclose(typed, right, rtol=1e-9, atol=2 * found.rounding + 1e-9)
        differing |= {
            (typed_places[0][i], typed_places[1][j]) for i, j in np.argwhere(~is_close).tolist()
        }
    return differing


def tables_side_by_side(match: Match) -> tuple[Exhibit, Exhibit]:
    """Show the student's table and the true one in the student's order, preferring the rows and
    columns that differ if the table is large.
    """
    found, tables = match.alignment, match.tables
    paid = PLAYERS[: len(tables.payoffs)]
    scales = [found.scales[found.player(p)] if match.is_trusted else 1.0 for p in paid]
    differing = set() if match.kind == "same" else _differences(match, scales)
    typed_places: list[list[int | None]] = []
    true: list[list[int | None]] = []
    for player in PLAYERS:
        pairs: list[tuple[int | None, int | None]]
        pairs = list(enumerate(found.strategies[found.player(player)]))
        matched = {s for _, s in pairs}
        pairs += [(None, s) for s in range(match.truth.shape[player]) if s not in matched]
        telling = {cell[player] for cell in differing}
        telling |= {k for k, pair in enumerate(pairs) if None in pair}
        kept = [pairs[k] for k in _window(len(pairs), telling, _MOST_SHOWN[player])]
        typed_places.append([k for k, _ in kept])
        true.append([s for _, s in kept])

    def typed(row: int | None, column: int | None) -> str:
        if row is None or column is None:
            return ""
        at = (column, row) if found.swapped else (row, column)
        return ", ".join(f"{tables.payoffs[found.player(p)][at] + 0.0:.10g}" for p in paid)

    labels = [tables.labels[found.player(p)] for p in PLAYERS]
    note = _part_note([len(side) for side in labels])
    if any(simplest(scale) != 1 for scale in scales):
        note += f" The payoffs are scaled by {joined(f'{scale:.6g}' for scale in scales)}."
    if not match.is_trusted:
        note += " So much differs that the pairing of strategies is only the closest one."
    names = [[_ABSENT if k is None else labels[p][k] for k in typed_places[p]] for p in PLAYERS]
    theirs = _grid(
        "Their table", names, (typed(*at) for at in product(*typed_places)), note.strip()
    )
    marked = [
        (i + 1, j + 1)
        for (i, row), (j, column) in product(enumerate(typed_places[0]), enumerate(typed_places[1]))
        if (row, column) in differing or None in (row, column, true[0][i], true[1][j])
    ]
    return theirs.marking(marked), game_table(match.truth, true, len(paid)).marking(marked)


def claimed_answer(match: Match, sides: Sequence[Sequence[Printed]]) -> Exhibit:
    rows = []
    for player in PLAYERS:
        side = match.alignment.player(player)
        strategies = match.alignment.strategies[side]
        for label, s, share in zip(match.tables.labels[side], strategies, sides[side], strict=True):
            name = (
                match.truth.strategies[player][s] if s is not None and match.is_trusted else label
            )
            if share.value:
                called = label if name == label else f"{label} = {name}"
                rows.append((str(player + 1), called, f"{share.value:g}"))
    return listing("Their answer", ("Player", "Strategy", "Probability"), rows)


def marked_tables(match: Match, wrong: Collection[Cell]) -> tuple[Exhibit, ...]:
    """Each of the student's tables that has a wrong cell, in their own order and labels."""
    tables, found, shown = match.tables, match.alignment, []
    for side, payoffs in enumerate(tables.payoffs):
        cells = {(i, j) for owner, i, j in wrong if owner == side}
        if not cells:
            continue
        rows, columns = (
            _window(count, {cell[axis] for cell in cells}, _MOST_MARKED[axis])
            for axis, count in enumerate(payoffs.shape)
        )
        texts, marked = [], []
        for (r, i), (c, j) in product(enumerate(rows, 1), enumerate(columns, 1)):
            texts.append(f"{payoffs[i, j] + 0.0:.10g}")
            if (i, j) in cells:
                right = match.right_value((side, i, j)) * simplest(found.scales[side])
                texts[-1] += f"{CORRECTION}{show(right)}"
                marked.append((r, c))
        labels = [tables.labels[0][i] for i in rows], [tables.labels[1][j] for j in columns]
        note = "The wrong cells are marked."
        if len(texts) < payoffs.size:
            note += f" This part of the table has {len(marked):,} of the {len(cells):,}."
        title = f"Your table of player {found.player(side) + 1}'s payoffs"
        shown.append(_grid(title, labels, texts, note).marking(marked))
    return tuple(shown)
