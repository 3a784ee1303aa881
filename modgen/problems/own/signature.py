"""`build` for an instructor's own problem, which takes the reference's sets and parameters."""

import math
from collections.abc import Iterator, Mapping, Sequence

from modgen.grading.signature import Arguments, Axis, MisfitError, Signature, Subscript
from modgen.mathprog.python.expressions import python_name
from modgen.programs.data import Data, Value
from modgen.programs.names import Key, label_of, value_of


def _member(key: Key) -> Subscript | tuple[Subscript, ...]:
    return value_of(key[0]) if len(key) == 1 else tuple(map(value_of, key))


def _key(name: str, member: object) -> Key:
    parts = member if isinstance(member, tuple | list) else [member]
    labels = [label_of(part) for part in parts if isinstance(part, int | float | str)]
    if len(labels) < len(parts):
        raise MisfitError(f"`{name}` has a label that is no number or string.", is_certain=False)
    return tuple(labels)


def _entries(name: str, value: object, key: Key = ()) -> Iterator[tuple[Key, object]]:
    if not isinstance(value, dict):
        yield key, value
        return
    for label, inner in value.items():
        yield from _entries(name, inner, (*key, *_key(name, label)))


def _cell(name: str, value: object) -> Value:
    if isinstance(value, str):
        return label_of(value)
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise MisfitError(f"`{name}` holds something other than the data.", is_certain=False)
    return float(value)


def _members(name: str, value: object) -> list[Key]:
    if not isinstance(value, list | tuple):
        raise MisfitError(f"`{name}` has to hold a list of its members.", is_certain=False)
    return [_key(name, member) for member in value]


class NamedSignature(Signature):
    is_by_position = False

    def __init__(self, inputs: Sequence[str], answer: Sequence[str], sample: Data) -> None:
        """`sample` is any valid data, which shows what kind of thing each of the inputs is."""
        self._inputs, self._answer, self._sample = inputs, answer, sample

    @property
    def arguments(self) -> list[str]:
        return list(map(python_name, self._inputs))

    @property
    def results(self) -> Sequence[str]:
        return self._answer

    @property
    def returned(self) -> str:
        return f"model, {', '.join(map(python_name, self._answer))}"

    def _width(self, name: str) -> int:
        sample = self._sample
        return len(next(iter(sample.sets.get(name) or sample.params.get(name) or [("",)])))

    def values_of(self, data: Data) -> Arguments:
        """Whole numbers are ints, so that they can be counted to."""
        values: Arguments = {}
        for name in self._inputs:
            by_key: Mapping[Key, object]
            if name in data.sets:
                by_key = {
                    key: list(map(_member, members)) for key, members in data.sets[name].items()
                }
            else:
                by_key = {key: value_of(str(value)) for key, value in data.params[name].items()}
            indexed = {_member(key): value for key, value in by_key.items() if key}
            values[python_name(name)] = indexed if self._width(name) else by_key[()]
        return values

    def data_of(self, values: Mapping[str, object]) -> Data | None:
        if not any(values.values()):
            return None
        data = Data()
        for name in self._inputs:
            entries = dict(_entries(name, values[python_name(name)]))
            if None in entries.values():
                raise MisfitError(f"`{python_name(name)}` has no value yet.")
            if {len(key) for key in entries} - {self._width(name)}:
                shape = "a dict by its labels" if self._width(name) else "no dict"
                message = f"The handout has `{name}` as {shape}, and the grader reads it only so."
                raise MisfitError(message, is_certain=False)
            if name in self._sample.sets:
                data.sets[name] = {key: _members(name, members) for key, members in entries.items()}
            else:
                data.params[name] = {key: _cell(name, cell) for key, cell in entries.items()}
        return data

    def axes(self, result: str, data: Data, members: Sequence[Key]) -> list[Axis]:
        """A list goes by the order of a set that has all the labels, or else by their size."""
        sets = ([m[0] for m in family.get((), ()) if len(m) == 1] for family in data.sets.values())
        orders, axes = sorted(sets, key=len), []
        for labels in map(dict.fromkeys, zip(*members, strict=True)):
            order = next((ordered for ordered in orders if labels.keys() <= set(ordered)), None)
            if order is None:
                order = sorted(
                    labels, key=lambda label: (type(value_of(label)) is str, value_of(label))
                )
            axes.append(Axis({label: value_of(label) for label in order if label in labels}))
        return axes

    def cell(self, name: str, key: Key) -> tuple[str, Key]:
        return python_name(name), key
