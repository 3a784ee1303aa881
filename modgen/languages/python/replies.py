"""What a script's process sends back. It is checked here, since the script may have written it."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from modgen.grading.signature import Subscript
from modgen.programs.optimal_set import InconclusiveError

Reply = TypeVar("Reply")

_Index = Annotated[int, Field(ge=0)]
_Words = Annotated[str, Field(max_length=2_000)]
Line = tuple[_Words, _Index]
"""This is a file within the script's folder and a line of it. The file is empty if unknown."""
Terms = list[tuple[_Index, float]]
Linear = tuple[Terms, float]


@dataclass(frozen=True)
class Error:
    kind: _Words
    message: _Words
    place: Line
    cause: Literal["script", "contract", "machine", "time", "unreadable"]
    """Only the first two are surely the student's fault."""
    is_early: bool = True
    """This is true if `build` or the data did not exist yet."""

    @property
    def is_the_students(self) -> bool:
        return self.cause in ("script", "contract")


@dataclass(frozen=True)
class Ran:
    errors: list[Error]
    has_build: bool
    data: Annotated[list[str], Field(max_length=10)]
    """Each is a literal of all the arguments. The first is the module's data at its end."""


class Variable(NamedTuple):
    lower: float | None
    upper: float | None
    is_whole: bool
    line: Line


class Constraint(NamedTuple):
    terms: Terms
    lower: float | None
    upper: float | None
    line: Line


@dataclass(frozen=True)
class BuiltModel:
    library: _Words
    columns: list[Variable]
    rows: list[Constraint]
    switches: list[tuple[_Index, _Index, bool]]
    objective: Linear
    maximize: bool
    objective_places: list[Line]
    flaw: _Words
    answer: list[list[tuple[tuple[Subscript, ...], Linear]]]


@dataclass(frozen=True)
class Built:
    model: BuiltModel | None = None
    error: Error | None = None


RAN, BUILT = TypeAdapter(Ran), TypeAdapter(Built)
GARBLED = "the script's reply makes no sense"


def read_reply(kind: TypeAdapter[Reply], reply: bytes) -> Reply:
    try:
        return kind.validate_json(reply)
    except ValidationError:
        raise InconclusiveError(GARBLED) from None
