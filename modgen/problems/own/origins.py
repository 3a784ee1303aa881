"""Where each label in a reference's data comes from, so that sets can be resized and renamed.

A base set is a plain list of labels, such as ITEMS. A pool is any set or range of single labels
that the model can evaluate, such as `ITEMS` or `0 .. T`. The home of a subscript is its pool.
"""

import contextlib
import re
from collections.abc import Collection, Sequence
from functools import cached_property

from modgen.mathprog.data import written
from modgen.mathprog.references.model import ReferenceModel, RefusedDataError
from modgen.programs.data import Data
from modgen.programs.names import Key

Homes = tuple[str, ...]
"""There is a pool for each place in a tuple, or "" for a place whose labels are in none."""


def labels_of(data: Data, name: str) -> list[str]:
    return [member[0] for member in data.sets.get(name, {}).get((), [])]


def are_numbers(labels: Collection[str]) -> bool:
    return all(re.fullmatch(r"-?\d+", label) for label in labels)


class LabelOrigins:
    def __init__(self, model: ReferenceModel) -> None:
        self.model, self.given, self.program = model, model.data, model.program(model.data_text)
        self._plain = [
            name
            for name, family in self.given.sets.items()
            if family.get(()) and len(family[()][0]) == 1
        ]

    @cached_property
    def bases(self) -> list[str]:
        return [name for name in self._plain if not self._is_a_subset(name)]

    def _is_a_subset(self, name: str) -> bool:
        if self.model.roles[name].member_of:
            return True
        labels = labels_of(self.given, name)
        if labels == [str(number) for number in range(1, len(labels) + 1)]:
            return False  # any two sets that are numbered from 1 look as if one held the other
        return any(set(labels) < set(labels_of(self.given, other)) for other in self._plain)

    @cached_property
    def pools(self) -> dict[str, list[str]]:
        """Map each pool to its labels in the assignment's data."""
        roles, pools = self.model.roles.values(), {}
        named = (pool for role in roles for pool in (*role.indexed_by, *role.member_of))
        for pool in dict.fromkeys([*self._plain, *named, *self.model.sets_run_over]):
            with contextlib.suppress(RefusedDataError):  # it may depend on a subscript
                members = self.model.members(pool, self.given)
                if members and len(members[0]) == 1:
                    pools[pool] = [member[0] for member in members]
        return pools

    @cached_property
    def sizes(self) -> list[str]:
        """Return the single numbers that decide how many labels a range has."""
        behind = {name for pool in self.pools for name in self.model.inputs_behind(pool)}
        return [
            name
            for name, cells in self.given.params.items()
            if name in behind and () in cells and self.model.roles[name].is_count
        ]

    def _can_hold(self, name: str, pool: str) -> bool:
        """Bases and sizes are drawn first, and all else in the order of its declarations."""
        order = self.model.inputs
        earlier = order[: order.index(name)] if name in order else order
        return {*self.model.inputs_behind(pool)} <= {*self.bases, *self.sizes, *earlier}

    def homes(self, name: str, tuples: Sequence[Key], named: Sequence[str]) -> Homes:
        """`named` has the pools that the declaration of `name` mentions, which go first."""
        width, homes = len(tuples[0]) if tuples else len(named), []
        for place in range(width):
            labels = {key[place] for key in tuples}
            by_size = sorted(self.pools, key=lambda pool: len(self.pools[pool]))
            in_place = [named[place]] if len(named) == width else []
            fitting = (
                pool
                for pool in (*in_place, *named, *by_size)
                if labels <= set(self.pools.get(pool, ())) and self._can_hold(name, pool)
            )
            homes.append(next(fitting, ""))
        return tuple(homes)

    @cached_property
    def of_subscripts(self) -> dict[str, Homes]:
        given: dict[str, Collection[Key]] = {**self.given.sets, **self.given.params}
        return {
            name: self.homes(name, list(given[name]), self.model.roles[name].indexed_by)
            for name in given
        }

    @cached_property
    def of_contents(self) -> dict[str, Homes]:
        """Return the homes of each set's members, and of each parameter's values if labels."""
        roles = self.model.roles
        contents: dict[str, Homes] = {name: (name,) for name in self.bases}
        for name, family in self.given.sets.items():
            if name not in self.bases:
                members = [member for members in family.values() for member in members]
                contents[name] = self.homes(name, members, roles[name].member_of)
        for name, cells in self.given.params.items():
            values = [(written(value),) for value in cells.values()]
            if values and roles[name].is_label and name not in self.sizes:
                homes = self.homes(name, values, roles[name].member_of)
                contents |= {name: homes} if any(homes) else {}
        return contents

    @cached_property
    def single_labels(self) -> list[str]:
        """Return the parameters that each name one member of a base set or a range."""
        return [
            name
            for name, cells in self.given.params.items()
            if () in cells and name in self.of_contents
            if {*self.model.inputs_behind(self.of_contents[name][0])} <= {*self.bases, *self.sizes}
        ]

    def are_alike(self, homes: Homes) -> bool:
        """Tell whether these are the homes of pairs that can have one label twice."""
        if len(homes) != 2 or not all(homes):
            return False
        first, second = ({home, *self.model.inputs_behind(home)} for home in homes)
        return bool(first & second)

    def bases_behind(self, pool: str) -> list[str]:
        """Return the base sets whose labels a pool may hold."""
        found = []
        for name in self.model.inputs_behind(pool):
            if name in self.bases:
                found.append(name)
            elif name in self.given.sets:
                found += [b for home in self.of_contents[name] for b in self.bases_behind(home)]
        return list(dict.fromkeys(found))

    def labels(self, pool: str, data: Data) -> list[str]:
        if pool in self._plain:
            return labels_of(data, pool)
        return [member[0] for member in self.model.members(pool, data)]
