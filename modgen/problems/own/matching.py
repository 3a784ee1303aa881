"""Lay a student's data over the assignment's, whatever labels and order they chose."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from modgen.mathprog.data import written
from modgen.problems.own.origins import Homes, LabelOrigins, labels_of
from modgen.programs.data import Data, Value
from modgen.programs.names import Key, canonical


class Label(NamedTuple):
    base: str
    text: str


Fact = tuple[object, ...]
"""A fact is a name and then labels and numbers: a member of a set, or a cell with its value."""
Renaming = dict[Label, Label]
UNPAIRED = "another label, "
"""This starts the name that a label gets if the other data has none for it."""


class LabelledData:
    """This knows the base set that each label in some data belongs to."""

    def __init__(self, origins: LabelOrigins, data: Data) -> None:
        self.origins, self.data = origins, data
        self.labels = [
            Label(base, text) for base in origins.bases for text in labels_of(data, base)
        ]
        self._known = set(self.labels)
        self._bases = {pool: origins.bases_behind(pool) for pool in (*origins.pools, "")}

    def typed(self, key: Key, homes: Homes) -> list[Label]:
        """A label that is in no base set, such as a number from a range, has the base ""."""
        found = []
        for place, text in enumerate(key):
            bases = self._bases[homes[place]] if place < len(homes) else []
            fitting = (Label(base, text) for base in bases if (base, text) in self._known)
            found.append(next(fitting, Label("", text)))
        return found

    def facts(self) -> Iterator[Fact]:
        subscripts, contents = self.origins.of_subscripts, self.origins.of_contents
        for name, family in self.data.sets.items():
            for key, members in family.items():
                key_labels = self.typed(key, subscripts[name])
                yield from ((name, *key_labels, *self.typed(m, contents[name])) for m in members)
        for name, cells in self.data.params.items():
            for key, value in cells.items():
                held = (
                    self.typed((written(value),), contents[name]) if name in contents else [value]
                )
                yield name, *self.typed(key, subscripts[name]), *held

    def renamed_key(self, key: Key, homes: Homes, renaming: Renaming) -> Key:
        def text_of(label: Label) -> str:
            if label in renaming:
                return renaming[label].text
            return f"'{UNPAIRED}{canonical(label.text)}'" if label.base else label.text

        return tuple(map(text_of, self.typed(key, homes)))

    def renamed(self, renaming: Renaming) -> Data:
        subscripts, contents = self.origins.of_subscripts, self.origins.of_contents

        def value_of(name: str, value: Value) -> Value:
            if name not in contents:
                return value
            [text] = self.renamed_key((written(value),), contents[name], renaming)
            return float(text) if text.lstrip("-").isdecimal() else text

        sets = {
            name: {
                self.renamed_key(key, subscripts[name], renaming): [
                    self.renamed_key(member, contents[name], renaming) for member in members
                ]
                for key, members in family.items()
            }
            for name, family in self.data.sets.items()
        }
        params = {
            name: {
                self.renamed_key(key, subscripts[name], renaming): value_of(name, value)
                for key, value in cells.items()
            }
            for name, cells in self.data.params.items()
        }
        return Data(sets, params)


def profiles(facts: Sequence[Fact], settled: Mapping[Label, Label]) -> dict[Label, Counter[Fact]]:
    """Describe each unsettled label by its facts, in which other such labels are left blank."""
    found: dict[Label, Counter[Fact]] = defaultdict(Counter)
    for fact in facts:
        labels = [item for item in fact if isinstance(item, Label) and item.base]
        for label in (label for label in labels if label not in settled):
            blanks: dict[object, object] = {other: settled.get(other) for other in labels}
            blanks[label] = "itself"
            found[label][tuple(blanks.get(item, item) for item in fact)] += 1
    return found


def by_names(typed: LabelledData, true: LabelledData) -> Renaming:
    spelled = {(label.base, canonical(label.text).casefold()): label for label in true.labels}
    keys = {label: (label.base, canonical(label.text).casefold()) for label in typed.labels}
    exactly = {label: label for label in typed.labels if label in true.labels}
    loosely = {spelled[key]: label for label, key in keys.items() if key in spelled}
    return {mine: theirs for theirs, mine in (loosely | exactly).items()}


def by_order(typed: LabelledData, true: LabelledData) -> Renaming:
    renaming: Renaming = {}
    for base in dict.fromkeys(label.base for label in true.labels):
        mine, theirs = (
            [label for label in side.labels if label.base == base] for side in (typed, true)
        )
        renaming |= dict(zip(mine, theirs, strict=False))
    return renaming


def by_contents(typed: LabelledData, true: LabelledData) -> Renaming:
    """Pair the labels that only one another resemble, or else the likest two, and look again."""
    typed_facts, true_facts, renaming = list(typed.facts()), list(true.facts()), Renaming()
    while True:
        mine = profiles(typed_facts, renaming)
        theirs = profiles(true_facts, {label: label for label in renaming.values()})
        alike: dict[object, tuple[list[Label], list[Label]]] = defaultdict(lambda: ([], []))
        for side, described in enumerate((mine, theirs)):
            for label, profile in described.items():
                alike[label.base, frozenset(profile.items())][side].append(label)
        twins = [(first, second) for first, second in alike.values() if first and second]
        if unique := {first[0]: second[0] for first, second in twins if len(first + second) == 2}:
            renaming |= unique
        elif twins:
            renaming[twins[0][0][0]] = twins[0][1][0]
        elif pairs := [(a, b) for a, b in product(mine, theirs) if a.base == b.base]:
            first, second = min(
                pairs,
                key=lambda p: ((mine[p[0]] - theirs[p[1]]) + (theirs[p[1]] - mine[p[0]])).total(),
            )
            renaming[first] = second
        else:
            return renaming
