"""Find the patterns that an assignment's data has."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from modgen.core.words import joined
from modgen.problems.own.layout import Layout, labels_of
from modgen.problems.own.patterns import between, tables
from modgen.problems.own.patterns.pattern import Pattern
from modgen.problems.own.patterns.relations import Relation


def _named_labels(layout: Layout, base: str) -> Iterator[Pattern]:
    if named := sorted(layout.model.quoted_labels.intersection(labels_of(layout.given, base))):
        words = f"`{base}` has {joined(named)}"
        yield Pattern((base,), words, lambda d: {*named} <= {*labels_of(d, base)}, is_promised=True)


def _is_over_pairs(layout: Layout, name: str) -> bool:
    behind = layout.model.inputs_behind(name)
    return any(other in layout.given.sets and other not in layout.pools for other in behind)


def _of_one_input(layout: Layout, name: str) -> Iterator[Pattern]:
    given, relation = layout.given, Relation(layout, name)
    if name in layout.bases:
        yield from _named_labels(layout, name)
    elif name in given.sets:
        yield from relation.of_pairs() if relation.is_square else ()
        yield from relation.of_coverage()
    elif cells := given.numbers(name):
        of_slices = [p for p in tables.of_slices(layout, name) if p.holds(given)]
        if not any(pattern.kind == tables.RANKING for pattern in of_slices):
            yield from tables.of_each_number(layout, name)
        has_zeros = not all(cells.values())
        yield from tables.of_square_table(layout, name) if relation.is_square else ()
        # A table over a set of arcs leaves the shape of the graph to that set.
        is_a_graph = relation.is_square and has_zeros and not _is_over_pairs(layout, name)
        yield from relation.of_pairs() if is_a_graph else ()
        yield from of_slices
        yield from relation.of_coverage() if has_zeros and () not in cells else ()


def _candidates(layout: Layout, big_ms: Collection[str]) -> Iterator[Pattern]:
    given = layout.given
    names = [name for name in layout.model.inputs if name not in big_ms]
    for name in names:
        yield from _of_one_input(layout, name)
    amounts = [
        name
        for name in names
        if name in given.params and given.numbers(name)
        if name not in (*layout.sizes, *layout.of_contents)
    ]
    yield from between.between_labels(layout)
    yield from between.between_sizes(layout, amounts)
    yield from between.between_numbers(
        layout, [name for name in amounts if {*given.numbers(name).values()} != {0, 1}]
    )
    for name in big_ms:
        words = f"`{name}` is large enough to serve as a big M"
        yield Pattern((name,), words, lambda data: True, is_promised=True)


def patterns_in(layout: Layout, big_ms: Collection[str]) -> list[Pattern]:
    """`big_ms` are the parameters of the data that only have to be large enough."""
    return [pattern for pattern in _candidates(layout, big_ms) if pattern.holds(layout.given)]


def in_words(patterns: Iterable[Pattern]) -> list[str]:
    """State patterns, with one clause for several names that each "is" the same thing."""
    alike: dict[str, list[str]] = defaultdict(list)
    for pattern in patterns:
        plain = re.fullmatch(r"(`\w+`) is ([^`]+)", pattern.words)
        alike[plain[2] if plain else pattern.words] += [plain[1]] if plain else []
    return [
        f"{joined(names)} {'are' if len(names) > 1 else 'is'} {words}" if names else words
        for words, names in alike.items()
    ]
