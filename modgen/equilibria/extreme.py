"""Every extreme equilibrium of a normal form: the complementary pairs of vertices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.equilibria.search import Progress, silent
from modgen.equilibria.vertices import Vertex, vertices
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm

QUICK_STRATEGIES = 18
"""With no more strategies than this in all, listing every equilibrium takes a moment."""
MAX_BASES = 2_000_000
MAX_EQUILIBRIA = 20_000


@dataclass(frozen=True)
class Extremes:
    profiles: list[tuple[Mix, Mix]]
    stopped_by: str = ""
    """The limit that cut the list short; empty if it is complete."""

    @property
    def are_isolated(self) -> bool:
        """Whether there are no other equilibria, since no two of these share a strategy."""
        mixes = [(p, *profile[p].items()) for profile in self.profiles for p in PLAYERS]
        return len(set(mixes)) == len(mixes)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _undominated(
    game: NormalForm, playable: list[list[int]], deadline: Deadline
) -> list[list[int]]:
    """Iterated strict dominance by pure strategies, which loses no equilibrium."""
    while not deadline.passed:
        before = list(playable)
        for player in PLAYERS:
            table = game.own_rows(player)[:, playable[1 - player]]
            playable[player] = [
                s
                for s in playable[player]
                if deadline.passed or not (table > table[s]).all(axis=1).any()
            ]
        if playable == before:
            break
    return playable


def _holders(masks: list[int], width: int) -> list[int]:
    """For each bit, the set of masks that have it, itself as a mask."""
    table = np.zeros((width, len(masks)), dtype=bool)
    for index, mask in enumerate(masks):
        table[list(bits(mask)), index] = True
    return [
        int.from_bytes(np.packbits(row, bitorder="little").tobytes(), "little") for row in table
    ]


def _complementary(
    firsts: list[Vertex], seconds: list[Vertex], shape: tuple[int, int]
) -> Iterator[tuple[Vertex, Vertex]]:
    punishing = _holders([vertex.inferior for vertex in seconds], shape[0])
    using = _holders([vertex.support for vertex in seconds], shape[1])
    everyone = (1 << len(seconds)) - 1
    for first in firsts:
        excluded = 0
        for row in bits(first.support):
            excluded |= punishing[row]
        for column in bits(first.inferior):
            excluded |= using[column]
        for index in bits(everyone ^ excluded):
            yield first, seconds[index]


def extreme_equilibria(
    game: NormalForm,
    playable: Sequence[Sequence[int]] | None = None,
    deadline: Deadline = NO_DEADLINE,
    progress: Progress = silent,
) -> Extremes:
    """`playable` may leave out strategies that are known to be in no equilibrium."""
    kept = _undominated(game, [list(own) for own in playable or map(range, game.shape)], deadline)
    found: tuple[list[Vertex], list[Vertex]] = ([], [])
    stopped_by = ""
    walks = [vertices(game, player, kept[player]) for player in PLAYERS]
    for step, pair in enumerate(zip_longest(*walks), 1):
        for own, vertex in zip(found, pair, strict=True):
            if vertex:
                own.append(vertex)
        if not step % 1000:
            progress(f"Listing vertices: {len(found[0]):,} and {len(found[1]):,} so far")
        if deadline.passed or step > MAX_BASES:
            stopped_by = (
                "the time limit" if deadline.passed else f"the limit of {MAX_BASES:,} bases"
            )
            break
    profiles: list[tuple[Mix, Mix]] = []
    for first, second in _complementary(*found, game.shape):
        if len(profiles) == MAX_EQUILIBRIA:
            stopped_by = f"the limit of {MAX_EQUILIBRIA:,} equilibria"
            break
        profiles.append((first.mix(), second.mix()))
    profiles.sort(key=lambda pair: (sum(map(len, pair)), [list(mix.items()) for mix in pair]))
    return Extremes(profiles, stopped_by)
