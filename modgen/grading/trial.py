"""Try a student's program on one instance: has it an optimum, and is the answer right at each?"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby
from typing import Literal

from modgen.core.numbers import show_briefly
from modgen.formats.text import shorten
from modgen.grading.findings import Finding, Verdict
from modgen.grading.running import Instance, Run, Values, as_floats
from modgen.grading.thresholds import DELIBERATE_TOLERANCE
from modgen.programs.branching import solve_mip
from modgen.programs.glpk import GlpkProblem
from modgen.programs.names import family_of
from modgen.programs.optimal_set import (
    InconclusiveError,
    Maximizer,
    OnePoint,
    at_optimum,
    search_points,
)
from modgen.programs.program import Number, Program, Row

FaultKind = Literal["wrong", "excluded", "infeasible", "unbounded", "value"]

_SECRET_HINT = "On your own data, the model's answers are not exactly the right ones."


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    code: str
    """The name of the symptom, which is fit for a rubric and not for advice."""
    point: Values = field(default_factory=dict)
    """By the student's columns: a wrong answer that is optimal, or a right one that is not."""
    reason: str = ""
    """A sentence that says what is wrong with a wrong answer."""
    size: Fraction | None = None
    """How far off it is, if a deliberate tolerance could be the cause."""
    suspects: tuple[str, ...] = ()
    """The variables and tables whose constraints should have ruled it out."""

    @property
    def is_exclusion(self) -> bool:
        return self.kind in ("excluded", "infeasible")

    @property
    def is_slight(self) -> bool:
        return self.size is not None and self.size < DELIBERATE_TOLERANCE


class Trial(ABC):
    """The search of a program's optimal points. A subclass says what makes a point wrong."""

    right_answer = "a right answer"
    """Feedback uses these words for a right answer."""

    def __init__(self, run: Run, instance: Instance, *, tries_feasible_first: bool) -> None:
        """Set up the search of one run.

        `tries_feasible_first` is for a problem that needs no objective. All feasible points are
        then searched first, and the optimal ones only if that finds a fault or the model is
        unbounded.
        """
        self.run, self.program, self.instance = run, run.program, instance
        places = run.program.places
        if not places.keys() >= set(run.columns.values()):
            raise InconclusiveError("part of the answer dropped out of the program")
        self.watched = {name: places[column] for name, column in run.columns.items()}
        """The index of the program's column, by the problem's name for it."""
        self._tries_feasible_first = tries_feasible_first
        self.needed_objective = False

    @abstractmethod
    def _examine(self, maximize: Maximizer) -> Fault | None:
        """Look for a wrong answer in one convex set of points."""

    @abstractmethod
    def _box(self, optimum: Sequence[Number] | None) -> Iterable[Row]:
        """Return rows that bound the watched columns, so that each LP searched has an optimum."""

    @abstractmethod
    def _no_solution(self) -> Fault | None:
        """Return the fault, if it is one, of a program that has no feasible point."""

    @abstractmethod
    def cause(self, fault: Fault) -> str:
        """Find the code of the mistake behind a fault. That may cost more than the symptom did."""

    @abstractmethod
    def shown_instance(self) -> str:
        """Show the instance for feedback, as indented lines that each follow a line break.

        The text is empty if the lines would be too many.
        """

    def point_at(self, values: Sequence[Number]) -> Values:
        return {self.run.columns[name]: Fraction(values[j]) for name, j in self.watched.items()}

    def _search(self, program: Program, optimum: Sequence[Number] | None) -> Fault | None:
        boxed = replace(program, rows=[*program.rows, *self._box(optimum)])
        return search_points(boxed, list(self.watched.values()), self._examine)

    def wrong_optimum(self, *, thorough: bool = True) -> Fault | None:
        """Look for a fault in the model's optima, trying only one optimal point unless
        `thorough`.
        """
        program = self.program
        if self._tries_feasible_first:
            # This spares the exact optimum, which is slow to prove beside a big M.
            fault = self._search(program, None)
            if not program.objective or not (fault or GlpkProblem(program).relax() == "unbounded"):
                return fault
        self.needed_objective = True
        best = solve_mip(program)
        if best.status == "unbounded":
            return Fault("unbounded", "unbounded")
        if best.status == "infeasible":
            return self._no_solution()
        fault = self._examine(OnePoint(best.values))
        if fault or not thorough:
            return fault
        return self._search(at_optimum(program, best.objective), best.values)

    def _what_happens(self, fault: Fault) -> str:
        point = listed(fault.point)
        match fault.kind:
            case "unbounded":
                return "the objective is unbounded, so the model gives no answer."
            case "infeasible":
                return f"the model is infeasible, although this is {self.right_answer}: {point}."
            case "value":
                return fault.reason
            case "excluded":
                return f"the model rules this out, although it is {self.right_answer}: {point}."
        return f"this is an optimal point of the model: {point}. {fault.reason}"

    def failure(
        self, fault: Fault, *, code: str = "", advice: str = "", is_secret: bool = False
    ) -> Verdict:
        """Return the verdict on a fault, with its counterexample. The hint omits the `advice`.

        A secret instance is the assignment's own, so a hint must not show it or its answer.
        """
        evidence = f"On {self.instance.name}, {self._what_happens(fault)}{self.shown_instance()}"
        witness = self.run.witness(fault.point, is_excluded=fault.is_exclusion)
        file = self.run.witness_file
        where = f"The data is in {file}, in your model's own names." if witness else ""
        point = as_floats(fault.point) if witness else {}
        finding = Finding(
            code or self.cause(fault),
            message="\n".join(filter(None, (evidence, advice, self.run.remark, where))),
            hint=_SECRET_HINT if is_secret else evidence,
            witness=witness,
            excluded=point if fault.is_exclusion else {},
            admitted={} if fault.is_exclusion else point,
            suspects=fault.suspects,
            witness_file=file,
        )
        failed = Verdict("fail", (finding,))
        if fault.is_slight:
            message = "The model is off by very little, as it would be with a deliberate tolerance."
            return failed.doubted("approximate", message)
        if not self.run.is_faithful():
            message = (
                "More than the tables goes into this model's payoffs, so the test below may not be "
                "fair."
            )
            return failed.doubted("payoffs-unclear", message)
        return failed


def listed(point: Values) -> str:
    """List a point's values that are not 0, one variable after another."""
    variables = []
    for family, names in groupby(point, key=family_of):
        values = [f"{name} = {show_briefly(point[name])}" for name in names if point[name]]
        variables.append(shorten(", ".join(values), 400) or f"all of {family} = 0")
    return "; ".join(variables)
