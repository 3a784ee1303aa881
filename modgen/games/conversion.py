"""From a tree to its sequence form, and from that to the normal form.

A pure strategy plays a set of sequences. With one 0/1 row per strategy in R1 and R2, and the
sequence form's payoffs in A, the normal form is R1 A R2', so the tree is walked only once.
"""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain
from typing import Any

from modgen.core.numbers import common_denominator
from modgen.games.nodes import PLAYERS, Chance, Decision, Infoset, Node, Payoffs
from modgen.games.normal_form import SAFE_INTEGER, Table
from modgen.games.pure_strategies import PureStrategy
from modgen.games.sequence_form import Moves, SequenceForm


def from_tree(root: Node, order: Iterable[Infoset] = ()) -> SequenceForm:
    moves = (Moves(), Moves())
    for infoset in order:
        moves[infoset.player].declare(infoset)
    # Large games share a few probability and payoff objects among all their leaves, so products
    # are remembered by identity: hashing a Fraction costs more than multiplying it.
    reaches: dict[tuple[int, int], Fraction] = {}
    weighted: dict[tuple[int, int], Payoffs] = {}
    totals: set[Fraction] = set()
    leaves = []
    certain = Fraction(1)
    pending: list[tuple[Node, int, int, Fraction]] = [(root, 0, 0, certain)]
    while pending:
        node, first, second, reach = pending.pop()
        if isinstance(node, Decision):
            player = node.infoset.player
            move = moves[player].visit(node.infoset, second if player else first)
            for sequence, child in zip(move.sequences[::-1], node.children[::-1], strict=True):
                after = (first, sequence) if player else (sequence, second)
                pending.append((child, *after, reach))
        elif isinstance(node, Chance):
            for chance, child in zip(node.probabilities[::-1], node.children[::-1], strict=True):
                key = (id(reach), id(chance))
                if key not in reaches:
                    reaches[key] = reach * chance
                pending.append((child, first, second, reaches[key]))
        else:
            key = (id(reach), id(node))
            if key not in weighted:
                weighted[key] = (reach * node.payoffs[0], reach * node.payoffs[1])
                totals.add(node.payoffs[0] + node.payoffs[1])
            leaves.append(((first, second), key))

    scale = common_denominator(payoff for pair in weighted.values() for payoff in pair)
    scaled = {key: (int(pair[0] * scale), int(pair[1] * scale)) for key, pair in weighted.items()}
    entries: dict[tuple[int, int], tuple[int, int]] = {}
    for pair, key in leaves:
        if earlier := entries.get(pair):
            entries[pair] = (earlier[0] + scaled[key][0], earlier[1] + scaled[key][1])
        else:
            entries[pair] = scaled[key]
    return SequenceForm(moves, entries, scale, totals.pop() if len(totals) == 1 else None)


def played_sequences(moves: Moves, strategies: list[PureStrategy]) -> Table:
    """Return one 0/1 row per strategy, with a 1 for each sequence that it plays to the end."""
    import numpy as np

    played = np.zeros((len(strategies), moves.sequence_count), dtype=np.int64)
    played[:, 0] = 1
    owners = np.repeat(np.arange(len(strategies)), [len(strategy) for strategy in strategies])
    played[owners, np.fromiter(chain.from_iterable(strategies), dtype=np.int64)] = 1
    for move in moves:
        played[:, move.sequences.start : move.sequences.stop] *= played[:, [move.parent]]
    return played


def payoff_tables(
    form: SequenceForm, rows: list[PureStrategy], columns: list[PureStrategy]
) -> tuple[Table, Table]:
    import numpy as np

    bound = sum(abs(first) + abs(second) for first, second in form.entries.values())
    kind: type[Any] = object
    if bound < 2**53:
        kind = np.float64  # exact below this, and only floats get NumPy's fast product
    elif bound < SAFE_INTEGER:
        kind = np.int64
    left = played_sequences(form.moves[0], rows).astype(kind)
    right = played_sequences(form.moves[1], columns).astype(kind)
    tables = []
    for player in PLAYERS:
        by_sequence = np.zeros((left.shape[1], len(columns)), dtype=kind)
        for (first, second), payoffs in form.entries.items():
            by_sequence[first] += payoffs[player] * right[:, second]
        tables.append(
            (left @ by_sequence).astype(np.int64 if kind is np.float64 else kind, copy=False)
        )
    return tables[0], tables[1]
