"""A problem as a function: its data as plain values, and the variables that it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from modgen.programs.data import Data
from modgen.programs.names import Key

Arguments = dict[str, object]
Subscript = int | float | str


class MisfitError(Exception):
    """The message says how some values are not the data, or not the answer, that is asked for."""

    def __init__(self, message: str, *, is_certain: bool = True) -> None:
        """An uncertain misfit may be the right data in a form that the grader does not read."""
        super().__init__(message)
        self.is_certain = is_certain


class Axis(NamedTuple):
    """The values that one subscript of an answer's variable takes."""

    subscripts: Mapping[str, Subscript]
    """Each label in the data maps to what a student's code calls it, in their natural order."""
    spare: str = ""
    """A variable may or may not have a member for this label."""


class Signature(ABC):
    is_by_position = True
    """If this is false, subscripts are the data's own labels, and a member may be left out."""

    @property
    @abstractmethod
    def arguments(self) -> Sequence[str]: ...

    @property
    @abstractmethod
    def results(self) -> Sequence[str]:
        """Return the names of the answer's variables."""

    @abstractmethod
    def values_of(self, data: Data) -> Arguments: ...

    @abstractmethod
    def data_of(self, values: Mapping[str, object]) -> Data | None:
        """Return None if the values are empty, and raise `MisfitError` if they are no data."""

    @abstractmethod
    def axes(self, result: str, data: Data, members: Sequence[Key]) -> list[Axis]:
        """`members` are the subscripts that the reference's variable has, if they are known."""

    def cell(self, name: str, key: Key) -> tuple[str, Key]:
        """Return the argument, and the subscripts in it, that hold a cell of the data."""
        return name, key

    @property
    def returned(self) -> str:
        return f"model, {', '.join(self.results)}"

    @property
    def call(self) -> str:
        return f"{self.returned} = build({', '.join(self.arguments)})"
