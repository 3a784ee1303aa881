"""Draw other data for a reference model, near to its own and with the same patterns."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, islice, product
from random import Random

from modgen.core.printed import numbers_in
from modgen.problems.own.origins import Homes, LabelOrigins, are_numbers, labels_of
from modgen.problems.own.patterns.between import size_of, total
from modgen.problems.own.patterns.pattern import Pattern, step_of, with_numbers
from modgen.problems.own.patterns.relations import tuples_in, with_tuples
from modgen.problems.own.patterns.tables import NOT_ZERO, SHARE, SWITCH, WHOLE, off_the_diagonal
from modgen.programs.data import Cells, Data, Value, plain_set
from modgen.programs.names import Key

_MOST_CELLS, _MOST_COUNTED = 2_000, 4
_FACTORS = (1, 1, 1, 1, 2, 2, 4, 10, Fraction(1, 2), Fraction(1, 4))
_SKEWS = (Fraction(1, 6), Fraction(1, 2), 1, 1, 4)


class NoDrawError(Exception):
    """This draw came to nothing, and another may do better."""


@dataclass(frozen=True)
class Style:
    sizes: tuple[int, int] | None
    """A base set gets between these many members. With None, it keeps the assignment's own."""
    is_wide: bool = False
    """Wide numbers may be on another scale, tied, or 0 or fractions where that is valid."""
    is_skewed: bool = False
    """In skewed data, some labels and cells dwarf the others, so that idle constraints bind."""
    scale: Fraction = Fraction(1)
    """All the numbers grow or shrink by this together, which tends to keep them in balance."""
    kept: float = 0
    """This is the chance that a number or a pair stays as the assignment has it."""
    unbound: Pattern | None = None
    """The draw is meant to break this pattern."""


def _value(label: str) -> Value:
    return float(label) if are_numbers([label]) else label


def with_an_idle_label(origins: LabelOrigins, data: Data, base: str, dice: Random) -> Data:
    """Give one member of a set only zeros and no pairs, like a bank that owes nothing."""
    idle = dice.choice(labels_of(data, base))

    def is_idle(key: Key, homes: Homes) -> bool:
        return (idle, base) in zip(key, homes, strict=False)

    for name, homes in origins.of_subscripts.items():
        if name in data.params and name not in origins.of_contents:
            cells = [key for key in data.numbers(name) if is_idle(key, homes)]
            data = data.with_cells(name, dict.fromkeys(cells, 0.0))
        elif name in data.sets and name not in origins.bases:
            places = (*homes, *origins.of_contents[name])
            rest = [entry for entry in tuples_in(data, name) if not is_idle(entry, places)]
            data = with_tuples(data, name, rest)
    return data


class DataDrawer:
    def __init__(
        self, origins: LabelOrigins, patterns: Sequence[Pattern], style: Style, dice: Random
    ) -> None:
        self._origins, self._given, self._style, self._dice = origins, origins.given, style, dice
        self._patterns = [pattern for pattern in patterns if pattern is not style.unbound]
        self._data = Data()
        # Halves and zeros tell most where several parameters have them at once.
        self._ventures = {kind: dice.choice([0, 0.2, 0.2, 0.9]) for kind in (WHOLE, NOT_ZERO)}

    def data(self, big_ms: Collection[str]) -> Data:
        origins = self._origins
        self._draw_sizes()
        waiting = list(self._patterns)
        for name in dict.fromkeys(
            [*origins.bases, *origins.sizes, *origins.single_labels, *origins.model.inputs]
        ):
            if name not in (*origins.bases, *origins.sizes):
                self._draw_set(name) if name in self._given.sets else self._draw_parameter(name)
            drawn = {*self._data.sets, *self._data.params}
            for pattern in [pattern for pattern in waiting if drawn.issuperset(pattern.names)]:
                self._data = pattern.impose(self._data, self._dice)
                waiting.remove(pattern)
        for name in big_ms:
            value = total(self._given, name) * self._growth(big_ms)
            self._data = with_numbers(self._data, name, {(): value})
        if not all(pattern.holds(self._data) for pattern in self._patterns):
            raise NoDrawError
        return Data(
            {name: self._data.sets[name] for name in self._given.sets},
            {name: self._data.params[name] for name in self._given.params},
        )

    def _growth(self, big_ms: Collection[str]) -> int:
        """Return the most times that any parameter's total is as large as in the assignment."""

        def size(data: Data, name: str) -> float:
            return sum(map(abs, data.numbers(name).values()))

        names = [
            name for name in self._given.params if name not in big_ms and size(self._given, name)
        ]
        ratios = (size(self._data, name) / size(self._given, name) for name in names)
        return math.ceil(max([1, *ratios]))

    def _draw_sizes(self) -> None:
        origins, sizes = self._origins, dict[str, int]()
        for name in (*origins.bases, *origins.sizes):
            sizes[name] = given_size = int(size_of(self._given, name))
            if self._style.sizes:
                least, most = self._style.sizes
                most = min(most, given_size + self._style.is_wide)
                sizes[name] = self._dice.randint(min(least, most), most)
        for pattern in self._patterns:
            if pattern.kind == "size":
                sizes[pattern.names[1]] = sizes[pattern.names[0]]
        self._data = Data(
            {name: plain_set(self._members(name, sizes[name])) for name in origins.bases},
            {name: {(): float(sizes[name])} for name in origins.sizes},
        )

    def _members(self, base: str, size: int) -> list[str]:
        given_labels = labels_of(self._given, base)
        if all(numbers_in(label) and label[0] in "-.0123456789" for label in given_labels):
            is_a_range = are_numbers(given_labels) and [*map(int, given_labels)] == [
                *range(int(given_labels[0]), int(given_labels[-1]) + 1)
            ]
            if is_a_range:
                return [str(int(given_labels[0]) + k) for k in range(size)]
            return given_labels[:size]
        quoted = self._origins.model.quoted_labels
        ranked = sorted(
            self._dice.sample(given_labels, len(given_labels)),
            key=lambda label: label not in quoted,
        )
        taken = {label for labels in self._origins.pools.values() for label in labels}
        fresh = (f"{base.lower()}{number}" for number in count(len(given_labels) + 1))
        added = islice(
            (label for label in fresh if label not in taken), max(0, size - len(given_labels))
        )
        return [*(label for label in given_labels if label in ranked[:size]), *added]

    def _subscripts(self, name: str) -> list[Key]:
        keys = self._origins.model.subscripts(name, self._data)
        if len(keys) > _MOST_CELLS:
            raise NoDrawError
        return keys

    def _draw_set(self, name: str) -> None:
        origins, keys, given = self._origins, self._subscripts(name), self._given.sets[name]
        given_members = [member for members in given.values() for member in members]

        def choices(data: Data) -> list[list[str]]:
            return [
                origins.labels(home, data)
                if home
                else sorted({member[place] for member in given_members})
                for place, home in enumerate(origins.of_contents[name])
            ]

        if math.prod(map(len, choices(self._data))) * len(keys) > 10 * _MOST_CELLS:
            raise NoDrawError
        possible = len(given) * math.prod(map(len, choices(self._given)))
        density = len(given_members) / max(1, possible)
        if self._style.sizes:
            density = self._dice.choice([density, math.sqrt(density), 0.5, 0.8])
        present, members = set(tuples_in(self._given, name)), list(product(*choices(self._data)))
        tuples = [
            whole
            for whole in ((*key, *member) for key in keys for member in members if member)
            if (whole in present if self._is_kept() else self._dice.random() < density)
        ]
        empty = Data(self._data.sets | {name: {key: [] for key in keys}}, self._data.params)
        self._data = with_tuples(empty, name, tuples)

    def _is_kept(self) -> bool:
        return self._dice.random() < self._style.kept

    def _draw_parameter(self, name: str) -> None:
        given, keys = self._given.params[name], self._subscripts(name)
        cells: Cells = {}
        if homes := self._origins.of_contents.get(name):
            labels = self._origins.labels(homes[0], self._data)
            if not labels:
                raise NoDrawError
            cells = {key: _value(self._dice.choice(labels)) for key in keys}
            given = {key: value for key, value in given.items() if value in map(_value, labels)}
        elif self._given.numbers(name):
            cells = dict(zip(keys, map(float, self._numbers(name, keys)), strict=True))
        elif given:
            cells = {key: self._dice.choice(list(given.values())) for key in keys}
        cells |= {key: given[key] for key in cells if key in given and self._is_kept()}
        self._data = Data(self._data.sets, self._data.params | {name: cells})

    def _numbers(self, name: str, keys: Sequence[Key]) -> list[Fraction]:
        dice, given = self._dice, off_the_diagonal(self._origins, self._given, name)
        amounts = list(given.values())
        kinds = {pattern.kind for pattern in self._patterns if pattern.names == (name,)}
        if SWITCH in kinds:
            density = dice.choice([float(sum(amounts)) / len(amounts), 0.5])
            return [Fraction(dice.random() < density) for _ in keys]

        def is_ventured(kind: str) -> bool:
            """Tell whether this draw has what a pattern of that kind would forbid."""
            unbound = self._style.unbound
            is_aim = bool(unbound and (unbound.names, unbound.kind) == ((name,), kind))
            is_free = kind not in kinds and self._style.is_wide
            return is_aim or (is_free and dice.random() < self._ventures[kind])

        step = step_of(given)
        if step == 1 and is_ventured(WHOLE):
            step /= 2
        sizes = self._sizes(
            name, [abs(value) for value in amounts if value] or [step], step, len(keys)
        )
        if self._style.is_skewed and not self._origins.model.roles[name].is_count:
            sizes = self._skewed(sizes, keys, step)
        if SHARE in kinds:
            sizes = [
                size if size < 1 else step * dice.randrange(1, int(1 / step)) for size in sizes
            ]
        zero_count = sum(not value for value in amounts)
        zeros = max(zero_count / len(amounts), 0.35 if is_ventured(NOT_ZERO) else 0)
        zeros *= dice.choice([0.5, 1, 1]) if self._style.sizes or zeros == 1 else 1
        negatives = sum(value < 0 for value in amounts) / max(1, len(amounts) - zero_count)
        signs = [
            0 if dice.random() < zeros else -1 if dice.random() < negatives else 1 for _ in sizes
        ]
        return [sign * size for sign, size in zip(signs, sizes, strict=True)]

    def _skewed(self, sizes: list[Fraction], keys: Sequence[Key], step: Fraction) -> list[Fraction]:
        place = self._dice.randrange(len(keys[0])) if keys and keys[0] else None
        groups = [key[place] if place is not None else "" for key in keys]
        factors = {group: self._dice.choice(_SKEWS) for group in groups}
        return [
            max(step, size * factors[group] // step * step)
            for size, group in zip(sizes, groups, strict=True)
        ]

    def _sizes(
        self, name: str, given_sizes: list[Fraction], step: Fraction, wanted: int
    ) -> list[Fraction]:
        """Draw positive numbers in whole steps, from the range of the assignment's own."""
        dice, low, high = self._dice, min(given_sizes), max(given_sizes)
        if not self._style.sizes:
            low, high = low * Fraction(7, 10), high * Fraction(13, 10)
        elif low == high or dice.random() < 0.5:
            low = step
        # Small whole numbers often count members, and would lose their meaning on another scale.
        is_small = step == 1 and high <= _MOST_COUNTED and dice.random() < 0.7
        if self._origins.model.roles[name].is_count or is_small:
            high += self._style.is_wide
        elif self._style.scale != 1:
            low, high = max(low, high / 3) * self._style.scale, high * self._style.scale
        elif self._style.is_wide:
            factor = dice.choice(_FACTORS)
            low, high = low * factor, high * factor + step
        least = max(1, math.ceil(low / step))
        sizes = [step * dice.randint(least, max(least, high // step)) for _ in range(wanted)]
        if self._style.is_wide and dice.random() < 0.25:
            return [dice.choice(sizes[:2]) for _ in sizes]
        return sizes
