"""Give a model the data for a game of another size, in its own names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from modgen.games.nodes import PLAYERS
from modgen.grading.binding.layout import Layout, rewire
from modgen.mathprog.data import Cells, Data
from modgen.mathprog.names import Key, family_of
from modgen.mathprog.outputs.printed import NUMBER

Shape = tuple[int, int]
Role = tuple[int, ...]
"""The sides whose numbers of strategies a knob counts: one, both, or none."""

_MAX_ROLE_SETS = 40


@dataclass(frozen=True)
class Size:
    """A supplied set, or a supplied whole number, that may set a size."""

    name: str
    key: Key
    count: int
    is_set: bool
    axis: int | None = None
    """In a set of pairs such as (row, column) or (player, strategy), the place that it counts."""
    owner: str | None = None
    """With (player, strategy), the player."""

    def labels(self, members: list[Key]) -> list[str]:
        assert self.axis is not None
        return list(dict.fromkeys(member[self.axis] for member in members if self.covers(member)))

    def covers(self, member: Key) -> bool:
        return self.owner is None or member[0 if self.axis else 1] == self.owner

    def roles(self, shape: Shape) -> list[Role]:
        # A number may be the last index of a range that starts at 0, or one past the last.
        near = (0,) if self.is_set else (0, -1, 1)
        sizes = {(0,): shape[0], (1,): shape[1], (0, 1): sum(shape)}
        return [
            role for offset in near for role, size in sizes.items() if self.count == size + offset
        ]


def knobs(wiring: Layout) -> list[Size]:
    data = wiring.data
    used = {name for statement in wiring.model.statements for name in statement.mentions}
    found = [
        Size(name, key, len(members), True)
        for name, sets in data.sets.items()
        for key, members in sets.items()
    ]
    for whole in list(found):
        members = data.sets[whole.name][whole.key]
        for axis in (
            (0, 1) if members and len(members[0]) == 2 and whole.count not in wiring.shape else ()
        ):
            owners = list(dict.fromkeys(member[1 - axis] for member in members))
            for owner in [None, *(owners if len(owners) == 2 else ())]:
                part = replace(whole, axis=axis, owner=owner)
                found.append(replace(part, count=len(part.labels(members))))
            found = [knob for knob in found if knob != whole]
    for name in data.params:
        cells = data.numbers(name)
        if len(cells) <= 2 and name not in wiring.layout:
            found += [Size(name, key, int(v), False) for key, v in cells.items() if v.is_integer()]
    return [knob for knob in found if knob.name in used and knob.roles(wiring.shape)]


def fixed_sides(wiring: Layout) -> list[int]:
    """The sides whose probabilities are indexed by nothing that the data section gives."""
    model = wiring.model

    def is_fixed(side: int) -> bool:
        variables = {family_of(name) for name in wiring.columns(side)}
        return not model.depends_on(
            t.text for name in variables for t in model.declarations[name].domain
        )

    return [side for side in PLAYERS if is_fixed(side)]


class Resizer:
    """One guess at what each knob counts. A guess is good if the tables come out as asked."""

    def __init__(self, wiring: Layout, roles: dict[Size, Role]) -> None:
        self._wiring, self._roles = wiring, roles
        self._made: dict[Shape, Layout | None] = {}

    def to(self, shape: Shape) -> Layout | None:
        """May raise `TranslationError`."""
        if shape not in self._made:
            resized = rewire(self._wiring, self.data_for(shape))
            self._made[shape] = resized if resized and resized.shape == shape else None
        return self._made[shape]

    @property
    def sizes(self) -> set[str]:
        """The sets and parameters that are taken to count strategies."""
        return {knob.name for knob, role in self._roles.items() if role}

    def data_for(self, shape: Shape, *, checked: bool = True) -> Data:
        data = self.sized(shape)
        refilled = {
            name: _refill(data.params[name], keys)
            for name, keys in self._wiring.model.domains(data, checked=checked).items()
        }
        return Data(data.sets, data.params | refilled)

    def sized(self, shape: Shape) -> Data:
        """With the new sizes, but still the old tables."""
        data, old = self._wiring.data, self._wiring.shape
        dropped: set[Key] = set()
        added: list[Key] = []
        for knob, role in sorted(self._roles.items(), key=lambda pair: len(pair[1])):
            count = knob.count + sum(shape[side] - old[side] for side in role)
            if not knob.is_set:
                data = data.with_cells(knob.name, {knob.key: float(count)})
                continue
            members = data.sets[knob.name][knob.key]
            if knob.axis is not None:
                members = self._along_axis(knob, members, role, count) if role else members
            elif role and len(members[0]) > 1:
                # Every subscript must vary, or the probe cannot tell whose it is.
                members = [
                    (self._fresh(members[0][-1], role[0], k),) * len(members[0])
                    for k in range(count)
                ]
            elif len(role) == 2:
                members = [member for member in members if member not in dropped] + added
            elif role:
                fresh = [
                    (self._fresh(members[-1][0], role[0], k),) for k in range(count - len(members))
                ]
                dropped, added = dropped | set(members[count:]), added + fresh
                members = members[:count] + fresh
            data = data.with_members(knob.name, knob.key, members)
        return data

    def _along_axis(self, knob: Size, members: list[Key], role: Role, count: int) -> list[Key]:
        labels, axis = knob.labels(members), knob.axis or 0
        fresh = [self._fresh(labels[-1], role[0], k) for k in range(count - len(labels))]
        patterns = [
            member for member in members if knob.covers(member) and member[axis] == labels[-1]
        ]
        kept = [
            member
            for member in members
            if not knob.covers(member) or member[axis] in labels[:count]
        ]
        return kept + [
            (*member[:axis], label, *member[axis + 1 :]) for label in fresh for member in patterns
        ]

    def _fresh(self, like: str, side: int, number: int) -> str:
        """A label that is in no set, and a number if `like` is one."""
        if not re.fullmatch(NUMBER, like):
            return f"extra{side + 1}_{number + 1}"
        sets = (own for family in self._wiring.data.sets.values() for own in family.values())
        labels = {label for own in sets for member in own for label in member}
        highest = max(int(float(label)) for label in labels if re.fullmatch(NUMBER, label))
        return str(highest + 1 + 2 * number + side)


def _refill(cells: Cells, keys: Sequence[Key]) -> Cells:
    """Where a list of numbers changes length, its largest is the safe one: it may be a big M."""
    if set(keys) == set(cells):
        return cells
    numbers = [value for value in cells.values() if isinstance(value, float)]
    spare = max(numbers) if numbers else next(iter(cells.values()))
    return {key: spare if numbers else cells.get(key, spare) for key in keys}


def resizers(wiring: Layout) -> Iterator[Resizer]:
    """The likeliest guesses first."""
    found = knobs(wiring)[:6]
    options = [[*knob.roles(wiring.shape), ()] for knob in found]
    guesses = [roles for roles in product(*options) if (0,) in roles and (1,) in roles]
    guesses.sort(key=lambda roles: (roles.count(()), abs(roles.count((0,)) - roles.count((1,)))))
    return (
        Resizer(wiring, dict(zip(found, roles, strict=True)))
        for roles in islice(guesses, _MAX_ROLE_SETS)
    )


def square_resizer(wiring: Layout) -> Resizer:
    """For a model in which one size serves both players."""
    return Resizer(
        wiring, {knob: (0,) for knob in knobs(wiring) if (0,) in knob.roles(wiring.shape)}
    )
