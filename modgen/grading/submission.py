"""The seam between the grader and the language that a student writes."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, Protocol

from modgen.core.printed import Printed
from modgen.grading.files.claims import Claim, Sketch
from modgen.grading.files.collection import Collection as Files
from modgen.grading.findings import Chosen, Exhibit, Finding, Place, Point, Verdict, verdict
from modgen.grading.running import Example, Instance, Runner, Values
from modgen.grading.signature import Signature
from modgen.programs.data import Data
from modgen.programs.output import Output
from modgen.programs.program import Program

Trouble = Literal["syntax", "dialect", "data", "mismatch", "no data", "opens files"]
"""Why a model does not run. A `mismatch` of model and data may be the fault of either."""
DATA_TROUBLES = ("data", "mismatch", "no data")


class Contract:
    """What a problem asks a model to look like, which tells a language how to read one."""


@dataclass(frozen=True)
class Starter(Contract):
    """A contract under which students keep the names and the subscripts of a starter file."""

    declarations: str
    signature: Signature
    sample: Callable[[Data], Instance]
    """Gives any small instance, with labels like those in the student's data."""
    sets_of_size: Callable[[tuple[int, int], Data], Data] | None = None
    """For a game, gives the sets alone, as a valid instance of that size would have them."""
    reference: str = ""
    """The model from which a repair may borrow. A student's own check has none."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """What each of the reference's constraints says, and what its objective is."""
    numbers: Collection[str] = ()
    """The names in the data that hold the task's numbers, if those are not just its tables."""
    partial: Collection[str] = ()
    """The names whose data may leave out members that no model needs."""


class Quotation(NamedTuple):
    words: str = ""
    """Such as "line 7 of m.mod", with that line; empty if it was not found."""
    places: tuple[Place, ...] = ()


NO_DATA = verdict(
    "missing", "no-data", "The data section holds none of the task's data.", lacks="data"
)


@dataclass(frozen=True)
class OtherOptima:
    """Further optimal points of a model on its own data, at which it may have printed its text."""

    points: Sequence[Values] = ()
    is_complete: bool = False


@dataclass(frozen=True)
class Reproduction:
    """An output, tied to the columns of the model that should have given it."""

    output: Output
    verdict: Verdict
    values: dict[str, Printed] = field(default_factory=dict)
    """What the output says of the model's own columns."""
    point: Point = field(default_factory=dict)
    """The solution at which the model prints this output's text."""
    is_of_other_data: bool = False


class RepairTests(Protocol):
    """What a problem asks of an edited model."""

    def examples(self, edited: "Submission", runner: Runner) -> list[Example]: ...

    def verdict(self, edited: "Submission") -> Verdict:
        """Test an edited model in full. Only one that passes may be offered as a repair."""


class Submission(ABC):
    """A student's model, with one choice of their data. Use it only in a worker."""

    data_name: str
    """The file that its data is in."""
    data: Data
    program: Program | None
    """The program that the model makes of its own data.

    It is None unless the whole formulation runs, as it is or lightly mended.
    """
    trouble: Trouble | None
    complaint: Finding | None
    needs_own_data: bool
    """Whether the model can be given other data only once its own has been read."""

    @property
    @abstractmethod
    def ignores_data(self) -> bool:
        """Tell whether no number of the task reaches the program, as data or typed in the model."""

    @abstractmethod
    def judge_compiling(self, *, with_printing: bool = False) -> Verdict:
        """Judge whether the model gets as far as solving, just as it was handed in."""

    @abstractmethod
    def run_test(self, test: Callable[[Runner], Verdict]) -> Verdict:
        """Return the test's verdict on the model, or a verdict on why it cannot take other data."""

    @abstractmethod
    def reproduce(self, output: Output, others: Callable[[], OtherOptima]) -> Reproduction:
        """Check whether an output is a result of the model. Any optimum counts."""

    @abstractmethod
    def explain_and_repair(
        self, formulation: Verdict, tests: RepairTests | None
    ) -> tuple[Verdict, "Submission | None"]:
        """Add the lines at fault to the verdict and, given tests, look for a repaired model."""

    @abstractmethod
    def solution_exhibit(self, shown: Mapping[str, Printed]) -> Exhibit:
        """Show what the model gives when the grader solves it, beside what its output shows."""

    @abstractmethod
    def where_written(self, cell: str) -> Quotation:
        """Quote the line that gives one number of the data, such as `A[1,2]`."""

    @abstractmethod
    def where_given(self, name: str) -> tuple[Quotation, str]:
        """Quote the line that gives a parameter, with any mark that transposes it, like `(tr)`."""


class StarterSubmission(Submission):
    """A submission under a `Starter`, whose names need no guessing."""

    needs_own_data = False

    @abstractmethod
    def read_data(self) -> Data | Verdict:
        """Read the starter's sets and parameters as the model sees them, or say what stops that."""

    @abstractmethod
    def constants(self) -> list[float]:
        """List the numbers that the student chose, smallest first, apart from those up to 1."""

    @abstractmethod
    def with_constants_scaled(self, constants: Collection[float], factor: float = 10**4) -> Runner:
        """Return a runner for the model with these constants multiplied by `factor`.

        The default factor makes them too large to limit anything.
        """


class SelfContained(Submission):
    """A submission that comes with no output, since the grader runs all of it."""

    answer: Sequence[str]
    """These are the columns of `program` that hold the answer."""

    @abstractmethod
    def judge_building(self) -> Verdict:
        """Judge whether the submission builds a program from its own data."""

    @abstractmethod
    def judge_running(self) -> Verdict:
        """Judge whether the whole submission runs, from top to bottom."""

    def reproduce(self, output: Output, others: Callable[[], OtherOptima]) -> Reproduction:
        raise NotImplementedError


@dataclass(frozen=True)
class Language:
    name: str
    hand_in: str
    """Its `HandIn` is named as `module:NAME`, so that only a process that reads models loads it."""
    endings: tuple[str, ...]
    """A model's file has one of these, and a starter file the first."""
    requirements: tuple[str, ...] = ()
    """A language that is run needs these libraries installed."""
    guard: Literal["sandbox", "nobody", "none"] = "sandbox"
    """Without a sandbox, code runs as the user nobody. With no guard, it is the user's own."""

    @property
    def reader(self) -> type["HandIn"]:
        found: type[HandIn] = pkgutil.resolve_name(self.hand_in)
        return found

    def read(self, collection: Files) -> "HandIn":
        return self.reader(collection, self)


class HandIn(ABC):
    """All of a student's files, as one language sorts them."""

    takes_outputs: ClassVar[bool] = True
    """If this is false, its submissions are `SelfContained`."""

    def __init__(self, collection: Files, language: Language) -> None:
        self._collection, self._language = collection, language

    @staticmethod
    def make_ready(language: Language, progress: Callable[[str], None]) -> None:
        """Install what the language needs on this machine."""
        return

    @staticmethod
    def load(language: Language) -> None:
        """Load what the language needs. A worker does so once, before forking for each student."""
        return

    @property
    @abstractmethod
    def has_model(self) -> bool:
        """Tell whether there is a model. Unlike the rest, this is safe to ask outside a worker."""

    @property
    @abstractmethod
    def models(self) -> Sequence[str]:
        """The names of the files that could each be the model."""

    @property
    @abstractmethod
    def outputs(self) -> Mapping[str, Output]: ...

    @abstractmethod
    def submissions(self, contract: Contract) -> list[Submission]:
        """Pair the one model with each choice of data that gives a different program.

        For a script, the data that it ends with comes first.
        """

    @abstractmethod
    def chosen(self, submission: Submission | None) -> Chosen:
        """Name the files that are judged, with a note on each file that is not."""

    @abstractmethod
    def unless_elsewhere(self, found: Verdict, chosen: Chosen) -> Verdict:
        """Send a verdict to review if the files leave it in doubt.

        A part is missing only if no other file could hold what it lacks.
        """

    @staticmethod
    @abstractmethod
    def sketches(collection: Files) -> Iterable[Sketch]:
        """Describe each file, so that it can be given to one of several problems."""

    @staticmethod
    @abstractmethod
    def names_in(claim: Claim) -> frozenset[str]:
        """Return the names that a model for this problem has in its sketch."""

    @staticmethod
    @abstractmethod
    def trace_of_statements(model: str) -> str:
        """Return what `Traces.statements` would be for a model with this text."""
