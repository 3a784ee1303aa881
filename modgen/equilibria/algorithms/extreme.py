"""Every extreme equilibrium of a normal form: the complementary pairs of vertices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

import numpy as np

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.equilibria.algorithms.vertices import Mask, Polytope
from modgen.equilibria.search import Progress, silent
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm

QUICK_STRATEGIES = 18
"""With no more strategies than this in all, listing every equilibrium takes a moment."""
_WORTH_A_THREAD = 24
MAX_BASES = 2_000_000
MAX_EQUILIBRIA = 20_000


@dataclass(frozen=True)
class Extremes:
    profiles: list[tuple[Mix, Mix]]
    stopped_by: str = ""
    """The limit that cut the list short; empty if it is complete."""

    @property
    def are_isolated(self) -> bool:
        """Say whether there are no other equilibria, since no two of these share a strategy."""
        mixes = [(player, *pair[player].items()) for pair in self.profiles for player in PLAYERS]
        return len(set(mixes)) == len(mixes)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _undominated(
    game: NormalForm, playable: list[list[int]], deadline: Deadline
) -> list[list[int]]:
    """Apply iterated strict dominance by pure strategies, which loses no equilibrium."""
    while not deadline.passed:
        before = list(playable)
        for player in PLAYERS:
            table = game.own_rows(player)[:, playable[1 - player]]
            playable[player] = [
                strategy
                for strategy in playable[player]
                if deadline.passed or not (table > table[strategy]).all(axis=1).any()
            ]
        if playable == before:
            break
    return playable


def _holders(masks: list[Mask], width: int) -> list[int]:
    """Return for each bit the set of masks that have it, itself as a mask."""
    size = (width + 7) // 8
    packed = np.frombuffer(b"".join(mask.to_bytes(size, "little") for mask in masks), np.uint8)
    table = np.unpackbits(packed.reshape(len(masks), size), axis=1, bitorder="little")
    return [
        int.from_bytes(np.packbits(row, bitorder="little").tobytes(), "little") for row in table.T
    ]


def _disjoint(few: list[Mask], many: list[Mask], width: int) -> Iterator[tuple[Mask, Mask]]:
    if not few or not many:
        return
    holders, everyone = _holders(many, width), (1 << len(many)) - 1
    for mask in few:
        excluded = 0
        for bit in bits(mask):
            excluded |= holders[bit]
        for index in bits(everyone ^ excluded):
            yield mask, many[index]


def _complementary(first: Polytope, second: Polytope) -> Iterator[tuple[Mask, Mask]]:
    """Yield the pairs in which no strategy is both played and worse than its owner's best."""
    width = first.height + second.height
    simple = [mask for mask in first.vertices if mask.bit_count() == first.height]
    degenerate = [mask for mask in first.vertices if mask.bit_count() < first.height]
    others = [mask for mask in second.vertices if mask.bit_count() < second.height]
    # Two vertices that are not degenerate hold every bit between them.
    for mask in simple:
        opposite = mask ^ ((1 << width) - 1)
        if opposite in second.vertices:
            yield mask, opposite
    yield from _disjoint(degenerate, list(second.vertices), width)
    yield from ((mask, other) for other, mask in _disjoint(others, simple, width))


def _in_step(*walks: Iterator[int], threaded: bool) -> Iterator[Sequence[int]]:
    """Take a step of each walk at a time. NumPy lets threads work side by side."""
    if not threaded:
        yield from zip_longest(*walks, fillvalue=0)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(len(walks)) as pool:
        while True:
            counts = list(pool.map(lambda walk: next(walk, 0), walks))
            if not any(counts):
                return
            yield counts


def extreme_equilibria(
    game: NormalForm,
    playable: Sequence[Sequence[int]] | None = None,
    deadline: Deadline = NO_DEADLINE,
    progress: Progress = silent,
) -> Extremes:
    """List the extreme equilibria. `playable` may omit strategies that are known to be in none."""
    kept = _undominated(game, list(map(list, playable or map(range, game.shape))), deadline)
    first, second = (Polytope(game, player, kept[player]) for player in PLAYERS)
    stopped_by, visited = "", 0
    for counts in _in_step(first.walk(), second.walk(), threaded=sum(game.shape) > _WORTH_A_THREAD):
        visited += max(counts)
        progress(f"Listing vertices: {len(first.vertices):,} and {len(second.vertices):,} so far")
        if deadline.passed:
            stopped_by = "the time limit"
            break
        if visited > MAX_BASES:
            stopped_by = f"the limit of {MAX_BASES:,} bases"
            break
    profiles: list[tuple[Mix, Mix]] = []
    first_mix, second_mix = cache(first.mix), cache(second.mix)
    for first_vertex, second_vertex in _complementary(first, second):
        if len(profiles) == MAX_EQUILIBRIA:
            stopped_by = f"the limit of {MAX_EQUILIBRIA:,} equilibria"
            break
        profiles.append((first_mix(first_vertex), second_mix(second_vertex)))
    profiles.sort(key=lambda pair: (sum(map(len, pair)), [list(mix.items()) for mix in pair]))
    return Extremes(profiles, stopped_by)
