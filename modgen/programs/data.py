"""The sets and parameters that a model is given, in no particular language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from modgen.programs.names import Key

Value = float | str
Cells = dict[Key, Value]


@dataclass(frozen=True)
class Data:
    sets: dict[str, dict[Key, list[Key]]] = field(default_factory=dict)
    """A set may have subscripts too. One without any has its members under the key `()`."""
    params: dict[str, Cells] = field(default_factory=dict)

    def with_cells(self, name: str, cells: Mapping[Key, Value]) -> "Data":
        return Data(self.sets, self.params | {name: {**self.params.get(name, {}), **cells}})

    def with_members(self, name: str, key: Key, members: list[Key]) -> "Data":
        return Data(self.sets | {name: self.sets[name] | {key: members}}, self.params)

    def numbers(self, name: str) -> dict[Key, float]:
        """A parameter's cells if they are all numbers; otherwise none."""
        numbers = {key: v for key, v in self.params[name].items() if isinstance(v, float)}
        return numbers if len(numbers) == len(self.params[name]) else {}

    def tables(self) -> list[str]:
        """The numeric parameters with two or more subscripts."""
        return [name for name in self.params if len(next(iter(self.numbers(name)), ())) >= 2]


def plain_set(labels: Iterable[object]) -> dict[Key, list[Key]]:
    """An entry of `Data.sets` that has no subscripts, and whose members are single labels."""
    return {(): [(str(label),) for label in labels]}
