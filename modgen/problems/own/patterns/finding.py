"""Find the patterns that an assignment's data has."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from modgen.core.words import joined
from modgen.problems.own.origins import LabelOrigins, labels_of
from modgen.problems.own.patterns import between, tables
from modgen.problems.own.patterns.pattern import Pattern
from modgen.problems.own.patterns.relations import Relation


def _named_labels(origins: LabelOrigins, base: str) -> Iterator[Pattern]:
    if named := sorted(origins.model.quoted_labels.intersection(labels_of(origins.given, base))):
        words = f"`{base}` has {joined(named)}"
        yield Pattern((base,), words, lambda d: {*named} <= {*labels_of(d, base)}, is_promised=True)


def _is_over_pairs(origins: LabelOrigins, name: str) -> bool:
    behind = origins.model.inputs_behind(name)
    return any(other in origins.given.sets and other not in origins.pools for other in behind)


def _of_one_input(origins: LabelOrigins, name: str) -> Iterator[Pattern]:
    given, relation = origins.given, Relation(origins, name)
    if name in origins.bases:
        yield from _named_labels(origins, name)
    elif name in given.sets:
        yield from relation.of_pairs() if relation.is_square else ()
        yield from relation.of_coverage()
    elif cells := given.numbers(name):
        of_slices = [p for p in tables.of_slices(origins, name) if p.holds(given)]
        if not any(pattern.kind == tables.RANKING for pattern in of_slices):
            yield from tables.of_each_number(origins, name)
        has_zeros = not all(cells.values())
        yield from tables.of_square_table(origins, name) if relation.is_square else ()
        # A table over a set of arcs leaves the shape of the graph to that set.
        is_a_graph = relation.is_square and has_zeros and not _is_over_pairs(origins, name)
        yield from relation.of_pairs() if is_a_graph else ()
        yield from of_slices
        yield from relation.of_coverage() if has_zeros and () not in cells else ()


def _candidates(origins: LabelOrigins, big_ms: Collection[str]) -> Iterator[Pattern]:
    given = origins.given
    names = [name for name in origins.model.inputs if name not in big_ms]
    for name in names:
        yield from _of_one_input(origins, name)
    amounts = [
        name
        for name in names
        if name in given.params and given.numbers(name)
        if name not in (*origins.sizes, *origins.of_contents)
    ]
    yield from between.between_labels(origins)
    yield from between.between_sizes(origins, amounts)
    yield from between.between_numbers(
        origins, [name for name in amounts if {*given.numbers(name).values()} != {0, 1}]
    )
    for name in big_ms:
        words = f"`{name}` is large enough to serve as a big M"
        yield Pattern((name,), words, lambda data: True, is_promised=True)


def patterns_in(origins: LabelOrigins, big_ms: Collection[str]) -> list[Pattern]:
    """`big_ms` are the parameters of the data that only have to be large enough."""
    return [pattern for pattern in _candidates(origins, big_ms) if pattern.holds(origins.given)]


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
