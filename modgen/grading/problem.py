"""The seam between the grader and what an assignment asks for."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any, Generic, TypeVar

from modgen.grading.files.claims import Claim
from modgen.grading.findings import Verdict, verdict
from modgen.grading.running import Example, Runner
from modgen.grading.submission import Contract, Language, OtherOptima, Reproduction, Submission
from modgen.programs.optimal_set import InconclusiveError, extreme_optima

Given = TypeVar("Given")
"""The true data of a task, in whatever form its problem wants."""

MOST_COLUMNS_VARIED, _MOST_OPTIMA = 150, 30


@dataclass(frozen=True)
class Task:
    """What one submission is graded on.

    The problem is named as `module:NAME`, so that only a worker loads it.
    """

    problem: str
    languages: tuple[Language, ...]
    """A student may write in any one of these."""
    given: object = None
    """The true data. It is None in a student's own check, which must tell nothing about it."""
    seed: str = ""
    """What some of the hidden instances are drawn from."""
    repairs: bool = True
    """Whether to search for a repair of a wrong formulation."""
    exhibits: bool = False
    """Whether to solve the model for the staff to see, even where no verdict needs that."""
    definition: str = ""
    """If this is given, `problem` names a function that makes the problem of it."""
    claim: Claim = field(default_factory=Claim)
    other_claims: tuple[Claim, ...] = ()
    """These are the claims of the other problems whose files a student may hand in with these."""


@dataclass(frozen=True)
class DataFit:
    """How near a student's data is to the task's, as far as the other parts depend on that."""

    is_read: bool = False
    is_recognised: bool = False
    """Whether it is the task's data, mistakes and all, and not that of a practice run."""
    is_near_enough: bool = True
    """Whether it is near enough to the task's for an answer that follows from it to earn credit."""
    is_right: bool = False
    is_misused: bool = False
    """Whether the right data is there, but is not known to be in use."""
    trace: str = ""
    """This becomes `Traces.tables`, which helps to find signs of shared work."""


class Attempt(ABC):
    """One submission, as one problem reads it.

    Each `judge` method judges one thing alone, and `policy` relates the parts.
    """

    submission: Submission

    @property
    @abstractmethod
    def fit(self) -> DataFit: ...

    @abstractmethod
    def judge_data(self) -> Verdict:
        """Judge whether the student's data is the task's."""

    @abstractmethod
    def _test_formulation(self, seed: str) -> Verdict:
        """Judge the formulation, or raise `InconclusiveError` if that cannot be done."""

    def judge_formulation(self, seed: str) -> Verdict:
        """Judge whether the model is right on hidden instances, some drawn from the seed."""
        try:
            return self._test_formulation(seed)
        except InconclusiveError as doubt:
            return verdict("review", "untested", f"The model could not be tested in full: {doubt}.")

    def judge_as_a_repair(self, seed: str) -> Verdict:
        """Judge an edited model's formulation. A repair has to mend only what can fail a model."""
        return self.judge_formulation(seed)

    def may_be_repaired(self, formulation: Verdict) -> bool:
        return formulation.status != "pass"

    @abstractmethod
    def judge_answer(self, reproduction: Reproduction) -> Verdict:
        """Judge whether the answer in a solved output is right for the task's data."""

    @abstractmethod
    def suits_own_data(self, reproduction: Reproduction) -> bool:
        """Tell whether the answer in a solved output is right for the student's own data."""

    @abstractmethod
    def examples(self, runner: Runner) -> list[Example]:
        """Return quick tests that reject most candidates for a repair before the full test."""

    def with_blame_shared(self, data: Verdict, formulation: Verdict | None) -> Verdict:
        """Revise the verdict on data that is misused, which may be the formulation's fault."""
        return data

    def other_optima(self) -> OtherOptima:
        """Find corners of the set of the model's optimal points on its own data."""
        program = self.submission.program
        if not program or program.integers or len(program.columns) > MOST_COLUMNS_VARIED:
            return OtherOptima()
        corners = extreme_optima(program, range(len(program.columns)))
        distinct = {tuple(round(value, 7) + 0.0 for value in point): point for point in corners}
        points = [
            dict(zip(program.places, map(Fraction, point), strict=True))
            for point in list(distinct.values())[:_MOST_OPTIMA]
        ]
        return OtherOptima(points, is_complete=len(points) == 1)


class Problem(ABC, Generic[Given]):
    """All that grades one problem. Students may hold it, so it must not be able to solve one."""

    @abstractmethod
    def prepare(self, seed: str) -> None:
        """Work out the hidden instances once, before the worker forks for each student."""

    @abstractmethod
    def contract(self, given: Given | None) -> Contract: ...

    @abstractmethod
    def attempt(self, given: Given | None, submission: Submission) -> Attempt: ...

    @abstractmethod
    def judge_answer_without_model(
        self, given: Given | None, reproduction: Reproduction
    ) -> Verdict:
        """Judge whether the answer is right, in a solved output that came without a model."""


@cache
def load_problem(path: str, definition: str) -> Problem[Any]:
    found = pkgutil.resolve_name(path)
    problem: Problem[Any] = found(definition) if definition else found
    return problem


def prepare(task: Task) -> None:
    """Load what a task needs into a worker, so that each student's fork inherits it."""
    for language in task.languages:
        language.reader.load(language)
    problem = load_problem(task.problem, task.definition)
    # A student's own check is one submission, which may never need these.
    if task.given is not None:
        problem.prepare(task.seed)
        importlib.import_module("bs4")  # it decodes the files that are not ASCII
