"""All equilibria: the extreme ones, the convex sets that they span, and how those connect."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import product

from modgen.core.deadline import Deadline
from modgen.core.display import Displayed
from modgen.core.errors import TimeLimitError
from modgen.equilibria.algorithms.extreme import bits, extreme_equilibria
from modgen.equilibria.algorithms.optimum import playable_strategies
from modgen.equilibria.result import Equilibrium, certify_mixes
from modgen.equilibria.search import Progress, Search, silent
from modgen.formats.text import plural
from modgen.games.tree import Game, check_game

MAX_CONVEX_SETS = 20_000
Group = tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class EquilibriumSet(Displayed):
    """All equilibria of a game. A group holds positions in `equilibria`."""

    equilibria: tuple[Equilibrium, ...]
    """The extreme equilibria, each once."""
    convex_sets: tuple[Group, ...]
    """Maximal groups in which any mix of player 1's strategies goes with any mix of player 2's."""
    components: tuple[Group, ...]
    """The unions of convex sets that touch."""
    complete: bool
    stopped_by: str | None = None

    def __repr__(self) -> str:
        state = "complete" if self.complete else f"stopped by {self.stopped_by}"
        return f"<EquilibriumSet: {self.counts(' in ')}, {state}>"

    def counts(self, separator: str) -> str:
        """Say how many there are, such as `3 extreme equilibria in 1 component`."""
        extremes = plural(len(self.equilibria), "extreme equilibrium", "extreme equilibria")
        return extremes + separator + plural(len(self.components), "component")


def _convex_sets(pairs: Sequence[tuple[Hashable, Hashable]]) -> list[Group] | None:
    """Return the maximal bicliques of the graph that joins strategies which form an equilibrium."""
    numbers: dict[Hashable, int] = {}
    partners: dict[Hashable, int] = {}
    for first, second in pairs:
        number = numbers.setdefault(second, len(numbers))
        partners[first] = partners.get(first, 0) | 1 << number
    closed: set[int] = set()
    for mask in set(partners.values()):
        closed |= {mask} | {mask & other for other in closed if mask & other}
        if len(closed) > MAX_CONVEX_SETS:
            return None
    places = {(first, numbers[second]): place for place, (first, second) in enumerate(pairs)}
    groups = []
    for mask in closed:
        firsts = [first for first, partner_mask in partners.items() if partner_mask & mask == mask]
        groups.append(tuple(sorted(places[pair] for pair in product(firsts, bits(mask)))))
    return sorted(groups)


def _components(pairs: Sequence[tuple[Hashable, Hashable]]) -> list[Group]:
    sharing: dict[tuple[int, Hashable], list[int]] = {}
    for index, pair in enumerate(pairs):
        for key in enumerate(pair):
            sharing.setdefault(key, []).append(index)
    components = []
    while sharing:
        members, pending = set(), list(sharing.pop(next(iter(sharing))))
        while pending:
            index = pending.pop()
            members.add(index)
            for key in enumerate(pairs[index]):
                pending += sharing.pop(key, ())
        components.append(tuple(sorted(members)))
    return components


def all_equilibria(
    game: Game, *, time_limit: float | None = None, progress: Progress = silent
) -> EquilibriumSet:
    """Return every extreme equilibrium of the reduced normal form, degenerate games included."""
    search, table = Search("highs", Deadline(time_limit), progress), check_game(game).normal_form()
    try:
        playable = playable_strategies(game, table, search)
    except TimeLimitError:
        return EquilibriumSet(
            equilibria=(),
            convex_sets=(),
            components=(),
            complete=False,
            stopped_by="the time limit",
        )
    extremes = extreme_equilibria(table, playable, search.deadline, progress)
    pairs = [(tuple(first.items()), tuple(second.items())) for first, second in extremes.profiles]
    progress(f"Checking {len(pairs):,} equilibria")
    convex_sets = _convex_sets(pairs)
    stopped_by = extremes.stopped_by or None
    if convex_sets is None and not stopped_by:
        stopped_by = f"the limit of {MAX_CONVEX_SETS:,} convex sets"
    return EquilibriumSet(
        equilibria=tuple(
            certify_mixes(game, table, mixes, "exact vertex enumeration")
            for mixes in extremes.profiles
        ),
        convex_sets=tuple(convex_sets or ()),
        components=tuple(_components(pairs)),
        complete=not stopped_by,
        stopped_by=stopped_by,
    )
