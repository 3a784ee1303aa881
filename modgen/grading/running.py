"""A student's model on data that it has never seen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Protocol

from modgen.grading.findings import WITNESS_FILE, Finding, Point
from modgen.programs.data import Data
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Program

Values = Mapping[str, Fraction]
"""A point's values, by the names of columns. A column that is left out is 0."""


class Instance(Protocol):
    """Data for a problem, in the problem's own names."""

    @property
    def name(self) -> str:
        """What feedback calls it, such as "a degenerate game"."""

    @property
    def data(self) -> Data: ...

    @property
    def answer(self) -> Sequence[str]:
        """The columns that hold the answer."""


@dataclass(frozen=True)
class Run:
    """The program that a student's model makes of one instance."""

    program: Program
    columns: Mapping[str, str]
    """This maps each of the problem's names for the answer to the program's column."""
    data_text: str
    """The instance, in the student's language and names."""
    remark: str = ""
    """A sentence about any of the student's own data that went into the run too."""
    witness_file: ClassVar[str] = WITNESS_FILE
    is_code: ClassVar[bool] = False
    """If this is true, `data_text` can be pasted, and so serves better than a picture."""

    @property
    def shown_data(self) -> list[str]:
        return self.data_text.split("\n")[1:-2]

    def witness(self, point: Values, *, is_excluded: bool) -> str:
        """Return a file's text with which the student can see how the model treats a point."""
        return self.data_text

    def holders(self, parameter: str) -> Sequence[str]:
        """Return the student's names for one of the instance's parameters."""
        return [parameter]

    def is_faithful(self) -> bool:
        """Tell whether the instance surely reaches the constraints as it is meant."""
        return True


class ModelError(InconclusiveError):
    """The model stops with an error on an instance."""

    def __init__(
        self, finding: Finding, line: int, reason: str, *, is_declared: bool, is_certain: bool
    ) -> None:
        """Record the error, and whose it is.

        If `is_declared`, the model itself refused the data. Unless `is_certain`, the error may be
        the grader's.
        """
        super().__init__(f"it refused other data: {reason}")
        self.finding, self.line, self.reason = finding, line, reason
        self.is_declared, self.is_certain = is_declared, is_certain


class Runner(Protocol):
    def run(self, instance: Instance, *, lenient: bool = False) -> Run:
        """Give the model an instance's data, and raise `ModelError` if it stops with an error.

        If `lenient`, the model's own checks on its tables are off.
        """


@dataclass(frozen=True, eq=False)
class Example:
    """A quick test for a repair: data, with answers that a model must allow and must not."""

    data_text: str
    right: Sequence[Point]
    wrong: Sequence[Point] = ()
    by_objective: bool = False
    """Whether a wrong answer may be feasible, so long as it is not optimal."""
    wrongness: Callable[[Program], int] | None = None
    """Rates a program, with 0 for a right one. A problem that can test all the optimal points
    quickly gives this in place of `wrong`."""


def as_floats(point: Values) -> Point:
    return {name: float(value) for name, value in point.items()}
