"""The patterns that tie two sets or parameters together."""

import contextlib
import operator
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from random import Random

from modgen.core.words import joined
from modgen.mathprog.data import written
from modgen.mathprog.references.model import RefusedDataError
from modgen.problems.own.origins import LabelOrigins, labels_of
from modgen.problems.own.patterns.pattern import (
    Pattern,
    numbers,
    step_of,
    with_numbers,
    with_total,
)
from modgen.programs.data import Data
from modgen.programs.names import Key, family_of

_LEAST_CELLS_IN_ORDER = 3
_COMPARISONS: dict[str, tuple[Callable[[Fraction, Fraction], bool], Callable[..., Fraction]]] = {
    "is": (operator.eq, lambda amount, limit: limit),
    "is at least": (operator.ge, max),
    "is at most": (operator.le, min),
}


def total(data: Data, name: str) -> Fraction:
    return sum(numbers(data, name).values(), Fraction(0))


def _bound(
    scalar: str, verb: str, words: str, other: str, limit: Callable[[Data], Fraction]
) -> Pattern:
    test, nearest = _COMPARISONS[verb]
    return Pattern(
        (scalar, other),
        f"`{scalar}` {verb} {words}",
        lambda data: test(total(data, scalar), limit(data)),
        lambda data, dice: with_numbers(
            data, scalar, {(): nearest(total(data, scalar), limit(data))}
        ),
    )


def _with_a_scalar(origins: LabelOrigins, scalar: str, other: str) -> Iterator[Pattern]:
    """Yield only the tightest bound on each side."""
    given = origins.given
    words = f"`{other}`" if () in given.params[other] else f"the total of `{other}`"
    equal, above, below = (
        _bound(scalar, verb, words, other, lambda data: total(data, other)) for verb in _COMPARISONS
    )
    if equal.holds(given):
        # Nobody gives two numbers a condition each, and means them to be one number.
        are_free = () in given.params[other] and all(
            origins.model.roles[name].conditions for name in (scalar, other)
        )
        yield from () if are_free else [equal]
        return
    # Nearly any number is above or below a table's total, and an author of checks would say so.
    if origins.model.has_checks and () not in given.params[other]:
        return
    if above.holds(given):
        yield above
        return
    yield below
    if () not in given.params[other]:
        words = f"every value of `{other}`"
        yield _bound(
            scalar,
            "is at least",
            words,
            other,
            lambda d: max(numbers(d, other).values(), default=Fraction(0)),
        )


def _in_order(origins: LabelOrigins, small: str, large: str) -> Pattern:
    def pairs(data: Data) -> list[tuple[Fraction, Fraction]]:
        return list(zip(numbers(data, small).values(), numbers(data, large).values(), strict=False))

    def impose(data: Data, dice: Random) -> Data:
        ordered = dict(zip(data.params[small], map(sorted, pairs(data)), strict=False))
        data = with_numbers(data, small, {key: ends[0] for key, ends in ordered.items()})
        return with_numbers(data, large, {key: ends[1] for key, ends in ordered.items()})

    is_strict = all(low < high for low, high in pairs(origins.given))
    test, verb = (operator.lt, "is below") if is_strict else (operator.le, "is at most")
    words = f"`{small}` {verb} `{large}` in each place"
    return Pattern(
        (small, large), words, lambda data: all(test(*pair) for pair in pairs(data)), impose
    )


def _balanced(origins: LabelOrigins, first: str, second: str) -> Pattern:
    step = step_of(numbers(origins.given, second))

    def impose(data: Data, dice: Random) -> Data:
        cells = with_total(numbers(data, second), total(data, first), step, dice)
        return with_numbers(data, second, cells)

    words = f"`{first}` and `{second}` have the same total"
    return Pattern(
        (first, second), words, lambda data: total(data, first) == total(data, second), impose
    )


def _uses(origins: LabelOrigins, name: str) -> set[str]:
    """Return the constraints whose numbers a parameter moves, and "limits" if it moves a limit.

    Two parameters that have no use in common are in different units, like a price and a weight.
    """
    cells, before = numbers(origins.given, name), origins.program
    for change in (1, -1, Fraction(1, 2)):
        with contextlib.suppress(RefusedDataError):
            moved = {key: value + change for key, value in cells.items()}
            after = origins.model.program(with_numbers(origins.given, name, moved))
            rows = list(zip(before.rows, after.rows, strict=False))
            moves_a_limit = before.columns != after.columns or any(
                (old.lower, old.upper) != (new.lower, new.upper) for old, new in rows
            )
            changed = {family_of(old.name) for old, new in rows if old != new}
            return changed | ({"limits"} if moves_a_limit else set())
    return {"limits", *(family_of(row.name) for row in before.rows)}


def _are_declared_together(origins: LabelOrigins, first: str, second: str) -> bool:
    """Tell whether the declaration of `second` depends on `first`.

    If one limits the other, keeping their order spares draws that would be refused.
    """
    return first in origins.model.inputs_behind(second)


def between_numbers(origins: LabelOrigins, names: Sequence[str]) -> Iterator[Pattern]:
    """`names` are the parameters that hold amounts."""
    given = origins.given.params
    uses = {name: _uses(origins, name) for name in names}
    for first, second in combinations(names, 2):
        if not uses[first] & uses[second] and not _are_declared_together(origins, first, second):
            continue
        if () in given[second]:
            yield from _with_a_scalar(origins, second, first)
        elif () in given[first]:
            yield from _with_a_scalar(origins, first, second)
        else:
            yield _balanced(origins, first, second)
            is_alike = origins.of_subscripts[first] == origins.of_subscripts[second]
            if is_alike and len(given[first]) == len(given[second]) >= _LEAST_CELLS_IN_ORDER:
                yield from (_in_order(origins, first, second), _in_order(origins, second, first))


def size_of(data: Data, name: str) -> Fraction:
    return total(data, name) if name in data.params else Fraction(len(data.sets[name].get((), ())))


def between_sizes(origins: LabelOrigins, amounts: Sequence[str]) -> Iterator[Pattern]:
    """Yield patterns that relate the sizes of sets to one another and to the parameters.

    If two bases are equally large, the drawing of the sizes itself keeps them so.
    """
    for first, second in combinations([*origins.bases, *origins.sizes], 2):
        yield _as_large(first, second)
    scalars = [name for name in amounts if () in origins.given.params[name]]
    for name in origins.given.sets:
        yield from (_count_of(scalar, name) for scalar in scalars)
    for name in amounts:
        role, values = origins.model.roles[name], numbers(origins.given, name).values()
        if any(value % 1 for value in values) or max(values) < 2:
            continue
        # A single number may count members of any set. A table's may be lengths of time.
        if name in scalars:
            yield from (_no_more_than(name, size) for size in (*origins.bases, *origins.sizes))
        elif role.must_be_whole:
            yield from (_no_more_than(name, size) for size in origins.sizes)


def _no_more_than(name: str, size: str) -> Pattern:
    def holds(data: Data) -> bool:
        return all(value <= size_of(data, size) for value in numbers(data, name).values())

    def impose(data: Data, dice: Random) -> Data:
        most = int(size_of(data, size))
        excess = [key for key, value in numbers(data, name).items() if value > most]
        return with_numbers(data, name, {key: dice.randint(min(1, most), most) for key in excess})

    return Pattern((name, size), f"`{name}` is at most the size of `{size}`", holds, impose)


def _as_large(first: str, second: str) -> Pattern:
    words = f"`{first}` and `{second}` are of one size"
    return Pattern(
        (first, second),
        words,
        lambda data: size_of(data, first) == size_of(data, second),
        kind="size",
    )


def _count_of(scalar: str, name: str) -> Pattern:
    return _bound(scalar, "is", f"the size of `{name}`", name, lambda data: size_of(data, name))


def _labels(data: Data, name: str) -> list[str]:
    return [written(data.params[name][()])] if name in data.params else labels_of(data, name)


def between_labels(origins: LabelOrigins) -> Iterator[Pattern]:
    """Yield patterns among one pool's subsets and single labels, such as sources and a sink."""
    subsets = [name for name in origins.given.sets if name not in origins.bases]
    subsets = [name for name in subsets if not origins.of_subscripts[name]]
    for pool in origins.pools:
        names = [n for n in (*origins.single_labels, *subsets) if origins.of_contents[n] == (pool,)]
        yield from (_apart(first, second) for first, second in combinations(names, 2))
        if len(names) > 1 and names[-1] in subsets:
            yield _all_of(origins, pool, names)


def _apart(first: str, second: str) -> Pattern:
    def impose(data: Data, dice: Random) -> Data:
        if second in data.params:
            return data
        rest: list[Key] = [
            (label,) for label in _labels(data, second) if label not in _labels(data, first)
        ]
        return data.with_members(second, (), rest)

    def holds(data: Data) -> bool:
        return set(_labels(data, first)).isdisjoint(_labels(data, second))

    words = f"`{first}` and `{second}` share no label"
    return Pattern((first, second), words, holds, impose, is_promised=True)


def _all_of(origins: LabelOrigins, pool: str, names: Sequence[str]) -> Pattern:
    def left_over(data: Data) -> list[str]:
        taken = {label for name in names for label in _labels(data, name)}
        return [label for label in origins.labels(pool, data) if label not in taken]

    def impose(data: Data, dice: Random) -> Data:
        labels = [*_labels(data, names[-1]), *left_over(data)]
        return data.with_members(names[-1], (), [(label,) for label in labels])

    words = f"{joined(f'`{name}`' for name in names)} make up all of `{pool}`"
    return Pattern(tuple(names), words, lambda data: not left_over(data), impose, is_promised=True)
