"""The patterns of a set of tuples, such as a graph's arcs. A table's cells that are not 0 count."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter
from random import Random

from modgen.mathprog.data import written
from modgen.problems.own.origins import LabelOrigins, are_numbers
from modgen.problems.own.patterns.pattern import Pattern
from modgen.programs.data import Data
from modgen.programs.names import Key

_PLACES = ("first", "second", "third")


def tuples_in(data: Data, name: str) -> list[Key]:
    """List a set's members, each after any subscripts, or the keys where a table is not 0."""
    if name in data.params:
        return [key for key, value in data.params[name].items() if value]
    return [(*key, *member) for key, members in data.sets[name].items() for member in members]


def with_tuples(data: Data, name: str, tuples: Collection[Key]) -> Data:
    """Return the data with these tuples in `name`.

    A table can only lose tuples, whose cells become 0.
    """
    if name in data.params:
        return data.with_cells(name, {key: 0.0 for key in data.params[name] if key not in tuples})
    family = {
        key: [entry[len(key) :] for entry in dict.fromkeys(tuples) if entry[: len(key)] == key]
        for key in data.sets[name]
    }
    return Data(data.sets | {name: family}, data.params)


def _has_no_cycle(pairs: Collection[Key]) -> bool:
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for first, second in pairs:
        sorter.add(second, first)
    try:
        sorter.prepare()
    except CycleError:
        return False
    return True


class Relation:
    def __init__(self, origins: LabelOrigins, name: str) -> None:
        self._origins, self._name = origins, name
        self._is_table = name in origins.given.params
        self.homes = origins.of_subscripts[name] + (
            () if self._is_table else origins.of_contents[name]
        )
        self._subject = f"`{name}`, where it is not 0," if self._is_table else f"`{name}`"

    def _pattern(
        self,
        words: str,
        test: Callable[[list[Key], Data], bool],
        change: Callable[[list[Key], Data, Random], list[Key]] | None = None,
        *,
        is_promised: bool = False,
    ) -> Pattern:
        name = self._name

        def impose(data: Data, dice: Random) -> Data:
            if change is None:
                return data
            return with_tuples(data, name, change(tuples_in(data, name), data, dice))

        def holds(data: Data) -> bool:
            return test(tuples_in(data, name), data)

        return Pattern((name,), words, holds, impose, is_promised)

    def _only(
        self, words: str, keeps: Callable[[Key, Data], bool], *, is_promised: bool
    ) -> Pattern:
        return self._pattern(
            words,
            lambda tuples, data: all(keeps(entry, data) for entry in tuples),
            lambda tuples, data, dice: [entry for entry in tuples if keeps(entry, data)],
            is_promised=is_promised,
        )

    @property
    def is_square(self) -> bool:
        return self._origins.are_alike(self.homes)

    def of_pairs(self) -> Iterator[Pattern]:
        subject, name, given = self._subject, self._name, tuples_in(self._origins.given, self._name)
        words = f"`{name}[i,i]` is 0" if self._is_table else f"{subject} has no pair (i,i)"
        if not self._is_table or any(i == j for i, j in self._origins.given.params[name]):
            yield self._only(words, lambda pair, data: pair[0] != pair[1], is_promised=True)
        is_checked = self._origins.model.roles[name].is_checked
        if not self._is_table:
            yield self._pattern(
                f"{subject} has (j,i) whenever it has (i,j)",
                lambda pairs, data: set(pairs) == {pair[::-1] for pair in pairs},
                lambda pairs, data, dice: [*pairs, *(pair[::-1] for pair in pairs)],
                is_promised=not is_checked,  # an author of checks may have left it out on purpose
            )
        if is_checked and not self._is_table:
            pass  # the reference's own checks say what else the pairs must be like
        elif all(self._is_forward(pair, self._origins.given) for pair in given):
            words = f"{subject} has (i,j) only with i before j"
            yield self._only(words, self._is_forward, is_promised=False)
        elif _has_no_cycle(given):
            words = f"{subject} has no cycle"
            yield self._pattern(words, lambda pairs, data: _has_no_cycle(pairs), self._oriented)
        elif {pair[::-1] for pair in given}.isdisjoint(given):
            words = f"{subject} never has both (i,j) and (j,i)"
            yield self._pattern(words, self._is_one_way, self._one_way)
        for called, label_in in self._ends():
            for place, way in enumerate(("from", "to")):
                keeps = partial(self._avoids, place, label_in)
                yield self._only(f"{subject} has no pair {way} {called}", keeps, is_promised=False)

    def _is_forward(self, pair: Key, data: Data) -> bool:
        if are_numbers(pair):
            return int(pair[0]) < int(pair[1])
        order = self._origins.labels(self.homes[0], data)
        return set(pair) <= set(order) and order.index(pair[0]) < order.index(pair[1])

    @staticmethod
    def _oriented(pairs: list[Key], data: Data, dice: Random) -> list[Key]:
        rank = {label: dice.random() for pair in pairs for label in pair}
        return [pair for pair in pairs if rank[pair[0]] < rank[pair[1]]]

    @staticmethod
    def _is_one_way(pairs: list[Key], data: Data) -> bool:
        return {pair[::-1] for pair in pairs}.isdisjoint(pairs)

    @staticmethod
    def _one_way(pairs: list[Key], data: Data, dice: Random) -> list[Key]:
        rank = {pair: dice.random() for pair in pairs}
        return [pair for pair in pairs if rank[pair] > rank.get(pair[::-1], -1)]

    @staticmethod
    def _avoids(place: int, label_in: Callable[[Data], str], pair: Key, data: Data) -> bool:
        return pair[place] != label_in(data)

    def _ends(self) -> Iterator[tuple[str, Callable[[Data], str]]]:
        """Yield the labels that may be a network's source or its sink."""
        origins, home = self._origins, self.homes[0]

        def value_of(name: str, data: Data) -> str:
            return written(data.params[name][()])

        def end_of_the_home(place: int, data: Data) -> str:
            return origins.labels(home, data)[place]

        for name in origins.single_labels:
            yield f"`{name}`", partial(value_of, name)
        for label in sorted(origins.model.quoted_labels.intersection(origins.pools[home])):
            yield label, partial(lambda label, data: label, label)
        if are_numbers(origins.pools[home]) and not origins.single_labels:
            yield "the first label", partial(end_of_the_home, 0)
            yield "the last label", partial(end_of_the_home, -1)

    def of_coverage(self) -> Iterator[Pattern]:
        given = self._origins.given
        words = f"`{self._name}` is never {'all zeros' if self._is_table else 'empty'}"
        yield self._pattern(words, lambda tuples, data: bool(tuples))
        for place, home in enumerate(self.homes[: len(_PLACES)] if len(self.homes) > 1 else ()):
            if not home:
                continue
            verb = "has a value other than 0" if self._is_table else "occurs"
            words = f"each of `{home}` {verb} in `{self._name}`"
            words += f", in the {_PLACES[place]} place" if self.homes.count(home) > 1 else ""
            once, at_all = (partial(self._covers, place, is_once) for is_once in (True, False))
            is_partition = once(tuples_in(given, self._name), given) and not self._is_table
            if is_partition and not self.is_square and len(self._origins.pools[home]) > 2:
                yield self._pattern(f"{words} just once", once, partial(self._one_for_each, place))
            else:
                yield self._pattern(words, at_all)

    def _covers(self, place: int, is_once: bool, tuples: list[Key], data: Data) -> bool:
        counts = Counter(entry[place] for entry in tuples)
        is_covered = counts.keys() == set(self._origins.labels(self.homes[place], data))
        return is_covered and (not is_once or max(counts.values()) == 1)

    @staticmethod
    def _one_for_each(place: int, tuples: list[Key], data: Data, dice: Random) -> list[Key]:
        chosen = {entry[place]: entry for entry in dice.sample(tuples, len(tuples))}
        return [entry for entry in tuples if chosen[entry[place]] == entry]
