"""Made-up payoff tables, on which a model is tried."""

import random
from collections.abc import Sequence
from fractions import Fraction

from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import bimatrix
from modgen.problems.game_data.draws import Draw, Numbering
from modgen.problems.game_data.tables.labelled import Labelled

Rows = list[list[Fraction]]

_SHAPES = (
    ((2, 3), (3, 2)),
    ((3, 4), (4, 3), (3, 3)),
    ((4, 5), (5, 3)),
    ((5, 4), (4, 6)),
    ((12, 13),),
)
"""For each size of a draw."""
_TRIVIAL_SHAPES = {"one row": (1, 3), "one column": (3, 1), "one cell": (1, 1)}
# A close call has two pure equilibria, and the sum of the payoffs only just prefers one of them.
_PAIRS_OF_TABLES = {
    "prisoner's dilemma": ("6 0 | 9 2", "6 9 | 0 2"),
    "dilemma with slight gains": ("6 1.1 | 6.2 1.3", "6 6.2 | 1.1 1.3"),
    "close call for player 1": ("9 0 | 0 1", "1 0 | 0 8.9"),
    "close call for player 2": ("8.9 0 | 0 1", "1 0 | 0 9"),
    "close call with a wide first table": ("9 -9 | -9 5", "0.5 0 | 0 4.4"),
    "close call with a wide second table": ("0.5 0 | 0 4.4", "9 -9 | -9 5"),
    "close call for equal shares": ("9 0 | 0 5", "0.9 0 | 0 5"),
    "close call for unequal shares": ("9 0 | 0 5", "1.1 0 | 0 5"),
}
_TWINS = ("equal rows", "equal columns")
_TARGETS_TWIN = "a row equal to the target"


def oddities(tables: int, *, has_target: bool) -> list[str]:
    return [
        *_TWINS,
        *([_TARGETS_TWIN] if has_target else []),
        *(_PAIRS_OF_TABLES if tables > 1 else []),
        *_TRIVIAL_SHAPES,
    ]


def labels_of(shape: Sequence[int], numbering: Numbering) -> list[list[str]]:
    return [
        [f"{prefix}{k + 1}" if first is None else str(first + k) for k in range(count)]
        for prefix, first, count in zip("rc", numbering, shape, strict=True)
    ]


def _tables(draw: Draw, dice: random.Random, has_target: bool) -> list[Rows]:
    if draw.oddity in _PAIRS_OF_TABLES:
        return [
            [[draw.factor * Fraction(cell) for cell in row.split()] for row in text.split("|")]
            for text in _PAIRS_OF_TABLES[draw.oddity]
        ]
    height, width = _TRIVIAL_SHAPES.get(draw.oddity) or dice.choice(_SHAPES[draw.size])
    if has_target and (draw.size or draw.oddity):
        height += 1
    return [[[draw.payoff(dice) for _ in range(width)] for _ in range(height)] for _ in PLAYERS]


def _with_twins(rows: Rows, oddity: str, target: int | None) -> Rows:
    if oddity == "equal rows":
        return rows + [row for k, row in enumerate(rows) if k != target]
    if oddity == "equal columns":
        return [row + row for row in rows]
    if oddity == _TARGETS_TWIN and target is not None:
        return [*rows, rows[target]]
    return rows


def drawn(draw: Draw, numbering: Numbering, names: Sequence[str], *, has_target: bool) -> Labelled:
    dice = random.Random(draw.seed)
    first, second = _tables(draw, dice, has_target)
    target = dice.randrange(len(first)) if has_target else None
    if draw.is_lopsided and target is not None:
        first[target] = [-payoff for payoff in first[target]]
    first, second = (_with_twins(rows, draw.oddity, target) for rows in (first, second))
    rows, columns = labels_of((len(first), len(first[0])), numbering)
    table = bimatrix(first, second, rows=rows, columns=columns)
    return Labelled(table, rows, columns, names, target)
