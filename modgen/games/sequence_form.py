"""The sequence form of a game with perfect recall (von Stengel, 1996).

A sequence is a player's own chain of choices, known by its last one. Sequence 0 is empty.
Every conversion and every best response in modgen goes through this form.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from modgen.core.errors import InputError
from modgen.core.files import digest
from modgen.games.nodes import Infoset


@dataclass(slots=True)
class Move:
    """An information set, the sequence that leads to it and those that its actions make."""

    infoset: Infoset
    parent: int
    sequences: range


class Moves:
    """One player's moves, each after the move that leads to it."""

    def __init__(self) -> None:
        self._by_name: dict[str, Move] = {}
        self.sequence_count = 1

    def __iter__(self) -> Iterator[Move]:
        return iter(self._by_name.values())

    def __reversed__(self) -> Iterator[Move]:
        return reversed(self._by_name.values())

    def __len__(self) -> int:
        return len(self._by_name)

    def declare(self, infoset: Infoset) -> Move:
        """Fix an information set's place in the order before the tree is walked."""
        if not infoset.actions or len(set(infoset.actions)) < len(infoset.actions):
            raise InputError(f"Information set {infoset.name!r} needs actions with distinct names.")
        first = self.sequence_count
        self.sequence_count += len(infoset.actions)
        move = self._by_name[infoset.name] = Move(infoset, -1, range(first, self.sequence_count))
        return move

    def visit(self, infoset: Infoset, parent: int) -> Move:
        move = self._by_name.get(infoset.name) or self.declare(infoset)
        if move.parent < 0:
            move.parent = parent
        if move.parent != parent:
            raise InputError(
                f"The game has imperfect recall: at information set {infoset.name!r}, player "
                f"{infoset.player + 1} forgets an earlier move or what they knew. modgen needs "
                "perfect recall; split that information set."
            )
        if move.infoset.actions != infoset.actions:
            raise InputError(
                f"Information set {infoset.name!r} has two lists of actions. Give the same ones in "
                "the same order, or name the sets differently."
            )
        return move

    def names(self) -> list[str]:
        """Return a name for each sequence."""
        return ["(start)", *(f"{infoset.name}: {action}" for infoset, action in self.choices())]

    def choices(self) -> list[tuple[Infoset, str]]:
        """List the last choice of each sequence, from sequence 1 on."""
        return [(move.infoset, action) for move in self for action in move.infoset.actions]


@dataclass(frozen=True)
class SequenceForm:
    """`entries[s1, s2]` is `scale` times both payoffs, weighted by chance."""

    moves: tuple[Moves, Moves]
    entries: dict[tuple[int, int], tuple[int, int]]
    scale: int
    payoff_sum: Fraction | None
    """What the two payoffs always add up to, if the game is constant-sum."""

    @cached_property
    def digest(self) -> str:
        """Return a digest that two games share just when their choices and payoffs are equal."""
        choices = [(moves.names(), [move.parent for move in moves]) for moves in self.moves]
        payoffs = [
            (pair, [str(Fraction(payoff, self.scale)) for payoff in entry])
            for pair, entry in sorted(self.entries.items())
        ]
        return digest(json.dumps([choices, payoffs]).encode())[:16]

    @cached_property
    def rows(self) -> tuple[list[dict[int, int]], list[dict[int, int]]]:
        """`rows[player][own sequence]` maps the opponent's sequences to scaled payoffs."""
        first: list[dict[int, int]] = [{} for _ in range(self.moves[0].sequence_count)]
        second: list[dict[int, int]] = [{} for _ in range(self.moves[1].sequence_count)]
        for (row, column), (payoff1, payoff2) in self.entries.items():
            if payoff1:
                first[row][column] = payoff1
            if payoff2:
                second[column][row] = payoff2
        return first, second
