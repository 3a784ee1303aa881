"""Give a model the data for a game of another size, in its own names."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice, product

from modgen.core.printed import NUMBER
from modgen.games.nodes import PLAYERS
from modgen.languages.mathprog.binding.layout import Layout, find_layout
from modgen.languages.mathprog.binding.nudging import Slice
from modgen.languages.mathprog.models.size_caps import Shape
from modgen.mathprog.data import home_set
from modgen.mathprog.translation import TranslationError
from modgen.programs.data import Cells, Data
from modgen.programs.names import Key, family_of, join_name, split_name

Sides = tuple[int, ...]
"""Those whose strategies a size counts: one, both, or none."""

_MOST_SIZES, _MOST_GUESSES = 6, 40


@dataclass(frozen=True)
class Size:
    """A supplied set, or a supplied whole number, that may say how many strategies there are."""

    name: str
    key: Key
    count: int
    is_set: bool = True
    axis: int | None = None
    """In a set of tuples such as (row, column) or (player, strategy), the place that it counts."""
    owner: str | None = None
    """With (player, strategy), the player."""
    factor_of: int | None = None
    """The side whose strategies are pairs with a member of this set, as in x[BET,BET]."""

    def labels(self, members: list[Key]) -> list[str]:
        return list(dict.fromkeys(m[self.axis or 0] for m in members if self.covers(m)))

    def covers(self, member: Key) -> bool:
        return self.owner is None or member[0 if self.axis else 1] == self.owner

    def may_count(self, shape: Shape) -> list[Sides]:
        if self.factor_of is not None:
            return [(self.factor_of,)]
        # A number may be the last index of a range that starts at 0, or one past the last.
        offsets = (0,) if self.is_set else (0, -1, 1)
        counts = {(0,): shape[0], (1,): shape[1], (0, 1): sum(shape)}
        return [sides for k in offsets for sides, n in counts.items() if self.count == n + k]


def _sizes_in_set(whole: Size, members: list[Key], layout: Layout) -> Iterator[Size]:
    width = len(members[0]) if members else 0
    if width > 1 and whole.count not in layout.shape:
        for axis in range(width):
            owners = list(dict.fromkeys(member[1 - axis] for member in members))
            for owner in [None, *owners] if width == len(owners) == 2 else [None]:
                part = replace(whole, axis=axis, owner=owner)
                yield replace(part, count=len(part.labels(members)))
        return
    supplied = [
        set(set_members) for family in layout.data.sets.values() for set_members in family.values()
    ]
    for side in PLAYERS:
        labels = layout.labels(side)
        places = [{(label,) for label in place} for place in zip(*labels, strict=True)]
        if len(places) == 2 and set(members) in places and set(labels) not in supplied:
            yield replace(whole, factor_of=side)
            return
    yield whole


def find_sizes(layout: Layout) -> list[Size]:
    data = layout.data
    found: list[Size] = []
    for name, family in data.sets.items():
        for key, members in family.items():
            found += _sizes_in_set(Size(name, key, len(members)), members, layout)
    for name in data.params:
        cells = data.numbers(name)
        if len(cells) <= 2 and name not in layout.params:
            found += [Size(name, key, int(v), False) for key, v in cells.items() if v.is_integer()]
    used = {name for statement in layout.model.statements for name in statement.mentions}
    return [size for size in found if size.name in used and size.may_count(layout.shape)]


def _root(count: int) -> int:
    return math.isqrt(count - 1) + 1


class Resizer:
    """One guess at what each size counts. A guess is good if the tables come out as asked."""

    def __init__(self, layout: Layout, counts: dict[Size, Sides]) -> None:
        self._layout = layout
        self._counts = {size: sides for size, sides in counts.items() if sides}
        self._made: dict[Shape, Layout | None] = {}
        self.names = list(dict.fromkeys(size.name for size in self._counts))

    def to(self, shape: Shape) -> Layout | None:
        """A side whose strategies are all pairs gets the next square number of them.

        May raise `TranslationError`.
        """
        if shape not in self._made:
            paired = {size.factor_of for size in self._counts}
            wanted = tuple(_root(n) ** 2 if side in paired else n for side, n in enumerate(shape))
            resized = _layout_of(
                self._layout, self.data_for(shape), is_proved=any(self._made.values())
            )
            self._made[shape] = resized if resized and resized.shape == wanted else None
        return self._made[shape]

    def data_for(self, shape: Shape, *, checked: bool = True) -> Data:
        data = self.sized(shape)
        domains = self._layout.model.domains(data, checked=checked)
        refilled = {
            name: _refilled(data.params[name], keys, are_payoffs=name in self._layout.params)
            for name, keys in domains.items()
        }
        return Data(data.sets, data.params | refilled)

    def sized(self, shape: Shape) -> Data:
        """Return the data with the sizes of `shape`, but still the old tables."""
        data, old = self._layout.data, self._layout.shape
        dropped: set[Key] = set()
        added: list[Key] = []
        for size, sides in sorted(self._counts.items(), key=lambda pair: len(pair[1])):
            count = size.count + sum(shape[side] - old[side] for side in sides)
            if size.factor_of is not None:
                count = _root(shape[size.factor_of])
            if not size.is_set:
                data = data.with_cells(size.name, {size.key: float(count)})
                continue
            members = data.sets[size.name][size.key]
            if size.axis is not None:
                members = self._along_axis(size, members, sides[0], count)
            elif len(members[0]) > 1:
                # Every subscript must vary, or nudging cannot tell whose it is.
                fresh = self._fresh(members[0][-1], sides[0], count)
                data = _with_pools_extended(data, members[0], fresh)
                members = [(label,) * len(members[0]) for label in fresh]
            elif len(sides) == 2:
                members = [member for member in members if member not in dropped] + added
            else:
                more = [(a,) for a in self._fresh(members[-1][0], sides[0], count - len(members))]
                dropped, added = dropped | set(members[count:]), added + more
                members = members[:count] + more
            data = data.with_members(size.name, size.key, members)
        return data

    def _along_axis(self, size: Size, members: list[Key], side: int, count: int) -> list[Key]:
        labels, axis = size.labels(members), size.axis or 0
        label_sets = [family.get((), []) for family in self._layout.data.sets.values()]
        label_sets = [
            set_members
            for set_members in label_sets
            if set(set_members) == {(label,) for label in labels}
        ]
        fresh = self._fresh(labels[-1], side, count - len(labels))
        if label_sets:  # which must lose and gain the same labels
            labels = [label for (label,) in label_sets[0]]
        elif all(map(str.isdigit, labels)):  # which may have to match a range
            labels.sort(key=int)
            fresh = [str(int(labels[-1]) + 1 + k) for k in range(len(fresh))]
        kept = [m for m in members if not size.covers(m) or m[axis] in labels[:count]]
        last = [m for m in members if size.covers(m) and m[axis] == labels[-1]]
        return kept + [(*m[:axis], label, *m[axis + 1 :]) for label in fresh for m in last]

    def _fresh(self, like: str, side: int, count: int) -> list[str]:
        """Labels that are in no set, and numbers if `like` is one."""
        if not re.fullmatch(NUMBER, like):
            return [f"extra{side + 1}_{k + 1}" for k in range(count)]
        sets = (
            members for family in self._layout.data.sets.values() for members in family.values()
        )
        labels = {label for members in sets for member in members for label in member}
        highest = max(int(float(label)) for label in labels if re.fullmatch(NUMBER, label))
        return [str(highest + 1 + 2 * k + side) for k in range(count)]


def _with_pools_extended(data: Data, strategy: Key, fresh: list[str]) -> Data:
    """A set of pairs may be declared `within` the sets that its labels come from."""
    for name, family in data.sets.items():
        members = family.get((), [])
        if any((label,) in members for label in strategy):
            data = data.with_members(name, (), members + [(label,) for label in fresh])
    return data


def _refilled(cells: Cells, keys: Sequence[Key], *, are_payoffs: bool) -> Cells:
    """Give a parameter cells for `keys`, filling a resized list of numbers other than payoffs with
    its largest, since that may be a big M.
    """
    if set(keys) == set(cells):
        return cells
    if numbers := [value for value in cells.values() if isinstance(value, float)]:
        # Payoffs that stand in for a game's differ, since a model may divide by their range.
        return dict(zip(keys, cycle(sorted(set(numbers)) if are_payoffs else [max(numbers)])))
    return {key: cells.get(key, next(iter(cells.values()))) for key in keys}


def _column_pattern(slice_: Slice) -> tuple[str, Key, Key] | None:
    """The variable, and the subscripts before and after the label, if all columns fit that."""
    label, name = next(iter(slice_.columns.items()))
    family, key = split_name(name)
    for start in range(len(key) - len(label) + 1):
        before, after = key[:start], key[start + len(label) :]
        if all(join_name(family, before + k + after) == c for k, c in slice_.columns.items()):
            return family, before, after
    return None


def _extended(slice_: Slice, data: Data) -> Slice | None:
    """The same slice with the data's new strategies, which saves nudging it again."""
    pattern = _column_pattern(slice_)
    if pattern is None:
        return None
    (own_axes, their_axes), anchor = slice_.axes, slice_.anchor[1]
    fixed = [axis for axis in range(len(anchor)) if axis not in own_axes + their_axes]
    cells = {
        (tuple(key[a] for a in own_axes), tuple(key[a] for a in their_axes)): key
        for key in data.params[slice_.param]
        if all(key[axis] == anchor[axis] for axis in fixed)
    }
    columns = {label: join_name(pattern[0], pattern[1] + label + pattern[2]) for _, label in cells}
    return replace(slice_, cells=cells, columns=columns) if cells else None


def _has_columns(guess: Layout) -> bool:
    """Whether the program has the columns that the guess expects. May raise `TranslationError`."""
    names = guess.model.program(guess.data, lenient=True).places.keys()
    expected = {*guess.columns[0], *guess.columns[1]}
    if any(map(home_set, guess.params)):
        # GLPK lets a set of tuples lack some strategies, so only spare columns would show that.
        families = set(map(family_of, expected))
        return {name for name in names if family_of(name) in families} == expected
    return names >= expected


def _layout_of(original: Layout, data: Data, *, is_proved: bool) -> Layout | None:
    """Find the layout of resized data, by extending the original layout or else afresh.

    `is_proved` says that this way of resizing has worked for another shape.
    """
    extended = [[_extended(slice_, data) for slice_ in side] for side in original.slices]
    if all(map(all, extended)):
        guess = Layout(original.model, data, [list(filter(None, side)) for side in extended])
        if guess.is_rectangular() and (is_proved or _has_columns(guess)):
            return guess
    original.model.program(data, lenient=True)  # so that a refusal is raised, and not passed over
    if any(map(home_set, original.params)):
        return None
    found, _ = find_layout(original.model, data)
    if found is None:
        return None
    return found.signed([-1 if side[0].weight < 0 else 1 for side in original.slices])


def resizers(layout: Layout) -> Iterator[Resizer]:
    """Yield a resizer for each guess at what the sizes count, the likeliest first."""
    sizes = find_sizes(layout)[:_MOST_SIZES]
    options = [[*size.may_count(layout.shape), ()] for size in sizes]
    guesses = [guess for guess in product(*options) if (0,) in guess and (1,) in guess]
    guesses.sort(key=lambda guess: (guess.count(()), abs(guess.count((0,)) - guess.count((1,)))))
    for guess in islice(guesses, _MOST_GUESSES):
        yield Resizer(layout, dict(zip(sizes, guess, strict=True)))


def square_layout(layout: Layout) -> Layout | None:
    """Resize a square layout to 3 x 3 with each size serving both players, or return None if it is
    not square, is 3 x 3 already or does not translate.
    """
    if layout.shape[0] != layout.shape[1] or layout.shape[0] == 3:
        return None
    sizes = [size for size in find_sizes(layout) if (0,) in size.may_count(layout.shape)]
    try:
        return Resizer(layout, dict.fromkeys(sizes, (0,))).to((3, 3))
    except TranslationError:
        return None
