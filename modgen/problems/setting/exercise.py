"""A problem as an instructor sets it. The course layer knows problems only through this."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from modgen.core.deadline import Deadline
from modgen.core.display import Explained
from modgen.core.errors import InputError
from modgen.equilibria.search import Progress
from modgen.games.tree import Game
from modgen.grading.findings import Exhibit
from modgen.problems.setting.fairness import Answer, Answers, Candidate, Standard
from modgen.problems.setting.keys import AnswerKey

MOST_NUMBERS_TYPED = 150
"""With more numbers in its data, a handout advises a script."""


@dataclass(frozen=True)
class GenerateRequest:
    """What `generate` was asked for."""

    stem: str
    folder: Path
    is_assigned: bool
    form: str | None
    objective: str | None
    eliminate: bool
    time_limit: float | None
    progress: Progress


@dataclass(frozen=True)
class ReferenceFiles:
    files: dict[str, str]
    solution: str
    """The model that answers the handout."""
    warnings: list[str]
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    name: str
    titles: Mapping[str, str]
    """Of the four parts."""
    mistakes: Mapping[str, str]
    """The title for each code of a finding that can fail a part."""
    target: str = ""

    answer_word: ClassVar[str] = "answer"
    has_default_ranges: ClassVar[bool] = False
    """Whether King/Queen has fair variants without a [variants] section."""

    @property
    def file_stem(self) -> str:
        return self.name

    @property
    def handout_name(self) -> str:
        """Each problem has its own, so that an edited handout never serves for another."""
        return f"{self.name}_handout"

    def optimum(self, game: Game, solver: str | None, deadline: Deadline) -> tuple[Explained, str]:
        """The answer, proved optimal, and how to read the names in it."""
        raise InputError(f"The {self.name} problem has no objective, so it has no optimum.")

    @abstractmethod
    def given(self, game: Game) -> object:
        """The true data, as the grader's `Task` carries it."""

    @abstractmethod
    def refuse_if_ungradable(self, game: Game) -> None:
        """Raises InputError if the students' models could not be graded within the limits."""

    def refuse_if_unsolvable(self, game: Game) -> None:  # noqa: B027
        """Raises InputError if the students' own solvers might never finish."""

    def refuse_if_too_large_to_vary(self, game: Game) -> None:  # noqa: B027
        """Raises InputError if dealing variants would take too long."""

    @abstractmethod
    def reference_files(self, game: Game, request: GenerateRequest) -> ReferenceFiles: ...

    @abstractmethod
    def reference_models(self) -> Sequence[str]:
        """The models that modgen writes, without data. To hand one in is a sign of shared work."""

    @abstractmethod
    def task_text(self) -> str:
        """The handout's part about the problem, in Typst: its goal, and then its sections."""

    @abstractmethod
    def task_facts(self, game: Game) -> dict[str, Any]:
        """Return the facts about this game that `task_text` states."""

    def starter_file(self, game: Game, title: str) -> str:
        """Return the starter file's text, or nothing if students write their model from scratch."""
        return ""

    @abstractmethod
    def warning_if_guessable(self, game: Game) -> str: ...

    @abstractmethod
    def fill_key(
        self, key: AnswerKey, game: Game, rules: list[str], solution: str, progress: Progress
    ) -> None: ...

    @abstractmethod
    def fill_variant_key(self, key: AnswerKey, game: Game, answer: Answer) -> None: ...

    @abstractmethod
    def answer_names(self, game: Game) -> list[str]:
        """Name each number of an `Answer`."""

    @abstractmethod
    def candidate(self, game: Game, answer: Answer, own: Candidate | None) -> Candidate:
        """`answer` is known if it was dealt before. `own` is the assignment's own game."""

    @abstractmethod
    def dealt_answers(self, standard: Standard) -> Answers:
        """Return an empty record of the answers that have been dealt."""

    @abstractmethod
    def tables(self, game: Game) -> Iterable[Iterable[float]]:
        """The numbers in each of the tables that a student has to write."""

    def likely_answers(self, game: Game, answer: Answer) -> Sequence[Answer]:
        """The right answers that a solver may give. `answer` is the one in the key."""
        return [answer]

    @abstractmethod
    def true_data(self, game: Game) -> Exhibit: ...

    @abstractmethod
    def true_answer(self, game: Game) -> Exhibit:
        """This and the true data are for the staff to set beside a student's."""


@cache
def load_exercise(name: str, target: str = "") -> Exercise:
    exercise: Exercise = pkgutil.resolve_name(f"modgen.problems.{name}.exercise:EXERCISE")
    return replace(exercise, target=target)
