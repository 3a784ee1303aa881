"""The patterns that the numbers of one parameter may have."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise, permutations, product
from random import Random

from modgen.core.numbers import show
from modgen.problems.own.origins import LabelOrigins, are_numbers
from modgen.problems.own.patterns.pattern import (
    Numbers,
    Pattern,
    numbers,
    step_of,
    with_numbers,
    with_total,
)
from modgen.programs.data import Data
from modgen.programs.names import Key

NOT_ZERO, WHOLE, SWITCH, SHARE = "not zero", "whole", "0 or 1", "at most 1"
RANKING = "ranking"
_DUMMIES = "ijklmnopqrstuvwxyz"
_MOST_LABELS_IN_TRIANGLES = 30


def of_each_number(origins: LabelOrigins, name: str) -> Iterator[Pattern]:
    """Yield patterns that each of a parameter's numbers may follow, such as being whole.

    Where the parameter's declaration has conditions, those say whether 0 is valid.
    """
    role, given = origins.model.roles[name], numbers(origins.given, name)

    def every(words: str, test: Callable[[Fraction], bool], kind: str, promised: bool) -> Pattern:
        def holds(data: Data) -> bool:
            return all(map(test, numbers(data, name).values()))

        return Pattern((name,), f"`{name}` {words}", holds, is_promised=promised, kind=kind)

    values, is_indexed = set(given.values()), () not in given
    if is_indexed and values == {0, 1}:
        yield every("is 0 or 1", lambda value: value in (0, 1), SWITCH, True)
        return
    if not role.conditions & {">", ">=", "in"} and name not in (
        *origins.sizes,
        *origins.of_contents,
    ):
        yield every("is never negative", lambda value: value >= 0, "", True)
    if min(values) < 0:
        yield every("is never positive", lambda value: value <= 0, "", True)
    if any(value % 1 for value in values):
        yield every("is at most 1", lambda value: 0 <= value <= 1, SHARE, False)
    yield every("is whole", lambda value: not value % 1, WHOLE, role.must_be_whole)
    if not role.conditions and name not in origins.of_contents:
        is_square = len(off_the_diagonal(origins, origins.given, name)) < len(given)
        yield Pattern(
            (name,),
            f"`{name}` is never 0{' off its diagonal' if is_square else ''}",
            lambda data: all(off_the_diagonal(origins, data, name).values()),
            is_promised=name in origins.sizes,
            kind=NOT_ZERO,
        )


def off_the_diagonal(origins: LabelOrigins, data: Data, name: str) -> Numbers:
    """Return a parameter's cells, without those such as the distance from a place to itself."""
    cells = numbers(data, name)
    if not origins.are_alike(origins.of_subscripts[name]):
        return cells
    return {key: value for key, value in cells.items() if key[0] != key[1]} or cells


def _slices(data: Data, name: str, fixed: Sequence[int]) -> list[Numbers]:
    """Group a table's cells by their subscripts at the `fixed` places."""
    groups: dict[Key, Numbers] = defaultdict(dict)
    for key, value in numbers(data, name).items():
        groups[tuple(key[place] for place in fixed)][key] = value
    return list(groups.values())


def of_slices(origins: LabelOrigins, name: str) -> Iterator[Pattern]:
    width = len(next(iter(origins.given.params[name])))
    for fixed in (fixed for count in range(width) for fixed in combinations(range(width), count)):
        yield from _of_slices_at(origins, name, width, fixed)


def _of_slices_at(
    origins: LabelOrigins, name: str, width: int, fixed: Sequence[int]
) -> Iterator[Pattern]:
    given, step = _slices(origins.given, name, fixed), step_of(numbers(origins.given, name))
    subject = f"the values of `{name}`"
    if fixed:
        dummies = ",".join(_DUMMIES[place] for place in fixed)
        subject = f"for each {dummies}, the values of `{name}[{','.join(_DUMMIES[:width])}]`"

    def each(
        words: str,
        test: Callable[[Numbers], bool],
        change: Callable[[Numbers, Random], Numbers],
        promised: bool,
    ) -> Pattern:
        def impose(data: Data, dice: Random) -> Data:
            for cells in _slices(data, name, fixed):
                data = with_numbers(data, name, change(cells, dice))
            return data

        def holds(data: Data) -> bool:
            return all(map(test, _slices(data, name, fixed)))

        return Pattern((name,), f"{subject} {words}", holds, impose, promised)

    longest, first, total = max(map(len, given)), min(given[0].values()), sum(given[0].values())
    if first in (0, 1) and (longest > 2 or (longest == 2 and len(given) > 2 and first)):
        words = f"are {first}, {first + 1} and so on, each once"
        ranking = each(words, partial(_is_ranking, first), partial(_ranked, first), True)
        if ranking.holds(origins.given):
            yield replace(ranking, kind=RANKING)
            return
    if total == 0 and first < 0:
        yield each("add up to 0", lambda cells: not sum(cells.values()), _cancelled, True)
    is_distribution = (total == 100 and not origins.model.has_checks) or (
        total == 1 and (step < 1 or len(given) > 1)
    )
    if longest > 1 and total > 0 and (is_distribution or len(given) > 2):
        yield each(
            f"add up to {show(total)}",
            lambda cells: sum(cells.values()) == total,
            lambda cells, dice: with_total(cells, Fraction(total), step, dice),
            total == 1,
        )
    moving = [key[place] for key in given[0] for place in range(width) if place not in fixed]
    if len(fixed) == width - 1 and longest > 2 and len(set(given[0].values())) > 1:
        for words, sign in (("never fall", 1), ("never rise", -1)) if are_numbers(moving) else ():
            yield each(words, partial(_is_sorted, sign), partial(_sorted, sign), False)


def _cancelled(cells: Numbers, dice: Random) -> Numbers:
    """Let the numbers on one side be as drawn, and share their total out among the others."""
    keys = dice.sample(list(cells), len(cells))
    cut = dice.randint(1, max(1, len(keys) - 1))
    plus, minus = ({key: abs(cells[key]) for key in side} for side in (keys[:cut], keys[cut:]))
    shared = with_total(minus, sum(plus.values(), Fraction(0)), step_of(cells), dice)
    return plus | {key: -value for key, value in shared.items()}


def _is_ranking(first: Fraction, cells: Numbers) -> bool:
    return sorted(cells.values()) == [first + place for place in range(len(cells))]


def _ranked(first: Fraction, cells: Numbers, dice: Random) -> Numbers:
    return {key: first + place for place, key in enumerate(dice.sample(list(cells), len(cells)))}


def _is_sorted(sign: int, cells: Numbers) -> bool:
    return all(sign * earlier <= sign * later for earlier, later in pairwise(cells.values()))


def _sorted(sign: int, cells: Numbers, dice: Random) -> Numbers:
    return dict(zip(cells, sorted(cells.values(), reverse=sign < 0), strict=True))


def of_square_table(origins: LabelOrigins, name: str) -> Iterator[Pattern]:
    """Yield patterns, such as symmetry, for a table whose two subscripts come from one set."""
    given = numbers(origins.given, name)
    mirrored = [(given[i, j], given[j, i]) for i, j in given if i != j and (j, i) in given]

    def mirror(words: str, image: Callable[[Fraction], Fraction]) -> Pattern:
        def holds(data: Data) -> bool:
            cells = numbers(data, name)
            pairs = ((i, j) for i, j in cells if i != j and (j, i) in cells)
            return all(cells[j, i] == image(cells[i, j]) for i, j in pairs)

        def impose(data: Data, dice: Random) -> Data:
            cells = numbers(data, name)
            pairs = ((i, j) for i, j in cells if i < j and (j, i) in cells)
            return with_numbers(data, name, {(j, i): image(cells[i, j]) for i, j in pairs})

        # An author of checks may have left this one out on purpose.
        return Pattern((name,), words, holds, impose, not origins.model.roles[name].is_checked)

    if len(mirrored) > 2 and any(first != second for first, second in mirrored):
        total = sum(mirrored[0])
        words = f"`{name}[i,j]` and `{name}[j,i]` add up to {show(total)} where i and j differ"
        yield mirror(words, lambda value: total - value)
    elif len(mirrored) > 2:
        yield mirror(f"`{name}` is symmetric", lambda value: value)
    is_complete = all(value > 0 for (i, j), value in given.items() if i != j)
    count = len({label for key in given for label in key})
    if (
        is_complete
        and 2 < count <= _MOST_LABELS_IN_TRIANGLES
        and len(mirrored) == count * (count - 1)
    ):
        yield Pattern(
            (name,),
            f"`{name}` keeps the triangle inequality",
            lambda data: _shortest(numbers(data, name)) == numbers(data, name),
            lambda data, dice: with_numbers(data, name, _shortest(numbers(data, name))),
        )


def _shortest(cells: Numbers) -> Numbers:
    labels, lengths = list(dict.fromkeys(label for key in cells for label in key)), dict(cells)
    for via, (start, end) in product(labels, permutations(labels, 2)):
        if {(start, via), (via, end), (start, end)} <= lengths.keys():
            lengths[start, end] = min(lengths[start, end], lengths[start, via] + lengths[via, end])
    return lengths
