"""Counting and listing a player's pure strategies."""

import math
from itertools import product

from modgen.core.errors import InputError
from modgen.core.numbers import show_count
from modgen.games.sequence_form import Moves

PureStrategy = tuple[int, ...]
"""The chosen sequences, in the order of the player's moves."""

MAX_CELLS = 4_000_000
MAX_STRATEGIES = 100_000
_MAX_STRATEGIES_TIMES_SEQUENCES = 30_000_000


def count_strategies(moves: Moves, *, full: bool = False) -> int:
    if full:
        return math.prod(len(move.sequences) for move in moves)
    ways = [1] * moves.sequence_count
    for move in reversed(moves):
        ways[move.parent] *= sum(ways[sequence] for sequence in move.sequences)
    return ways[0]


def pure_strategies(moves: Moves, *, full: bool = False) -> list[PureStrategy]:
    """List the pure strategies. Unless `full`, each omits the moves that its choices rule out."""
    if full:
        return list(product(*(move.sequences for move in moves)))
    ways: dict[int, list[PureStrategy]] = {}
    for move in reversed(moves):
        here: list[PureStrategy] = []
        for sequence in move.sequences:
            here += [(sequence, *rest) for rest in ways.pop(sequence, [()])]
        elsewhere = ways.get(move.parent, [()])
        ways[move.parent] = [choices + rest for choices in here for rest in elsewhere]
    return sorted(tuple(sorted(strategy)) for strategy in ways.get(0, [()]))


def is_too_large(rows: int, columns: int, sequences: int = 1) -> bool:
    most = max(rows, columns)
    return (
        rows * columns > MAX_CELLS
        or most > MAX_STRATEGIES
        or most * sequences > _MAX_STRATEGIES_TIMES_SEQUENCES
    )


def refuse_if_too_large(rows: int, columns: int, sequences: int = 1) -> None:
    if is_too_large(rows, columns, sequences):
        raise InputError(
            f"The normal form has {show_count(rows)} x {show_count(columns)} pure strategies, "
            f"which is past the limit ({MAX_CELLS:,} cells, {MAX_STRATEGIES:,} strategies a "
            "player, fewer in a deep tree). Choose a smaller game, see its sizes with "
            '`normal_shape()`, or work without the table: `solve(game, form="sequence")`.'
        ).with_flags(
            {
                "normal_shape()": "modgen describe",
                'solve(game, form="sequence")': "modgen solve --form sequence",
            }
        )
