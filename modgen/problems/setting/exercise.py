"""A problem as an instructor sets it. The course layer knows problems only through this."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from modgen.core.deadline import Deadline
from modgen.core.display import Explained
from modgen.core.errors import InputError
from modgen.core.numbers import show_count
from modgen.equilibria.search import Progress
from modgen.games.tree import Game
from modgen.grading.files.claims import Claim
from modgen.grading.findings import Exhibit
from modgen.grading.signature import Signature
from modgen.grading.submission import Language
from modgen.languages import PULP_VERSION, PYTHON
from modgen.problems import problem_path
from modgen.problems.setting.fairness import Answer, Answers, Candidate, Standard
from modgen.problems.setting.keys import AnswerKey
from modgen.problems.setting.scripts import ScriptParts

SetOn = TypeVar("SetOn")
"""This is the kind of scenario that a problem is set on."""

_MOST_NUMBERS_TYPED = 150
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

    @property
    def flags(self) -> dict[str, object]:
        """Return those of the flags for equilibria that were given."""
        flags = {"--form": self.form, "--objective": self.objective, "--eliminate": self.eliminate}
        return {flag: value for flag, value in flags.items() if value}


@dataclass(frozen=True)
class ReferenceFiles:
    files: dict[str, str]
    solution: str
    """The model that answers the handout."""
    warnings: list[str]
    remarks: list[str] = field(default_factory=list)


class Grader(NamedTuple):
    """What a worker needs to load a problem: the `problem` and the `definition` of a `Task`."""

    path: str
    definition: str = ""


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC, Generic[SetOn]):
    name: str
    titles: Mapping[str, str]
    """Of the four parts."""
    mistakes: Mapping[str, str]
    """The title for each code of a finding that can fail a part."""
    target: str = ""

    answer_word: ClassVar[str] = "answer"
    scenario_word: ClassVar[str] = "game"

    @property
    def file_stem(self) -> str:
        return self.name

    @property
    def handout_name(self) -> str:
        """Each problem has its own, so that an edited handout never serves for another."""
        return f"{self.name}_handout"

    def optimum(
        self, scenario: SetOn, solver: str | None, deadline: Deadline, /
    ) -> tuple[Explained, str]:
        """The answer, proved optimal, and how to read the names in it."""
        raise InputError(f"The {self.name} problem has no objective, so it has no optimum.")

    def grader(self, scenario: SetOn, /) -> Grader:
        return Grader(problem_path(self.name))

    def checker(self, scenario: SetOn, /) -> Grader:
        """Return what students get, which must hold no answer and no reference."""
        return Grader(problem_path(self.name))

    @abstractmethod
    def claim(self, scenario: SetOn, stem: str, /) -> Claim: ...

    @abstractmethod
    def signature(self, scenario: SetOn, /) -> Signature: ...

    @abstractmethod
    def given(self, scenario: SetOn, /) -> object:
        """The true data, as the grader's `Task` carries it."""

    def refuse_if_ungradable(self, scenario: SetOn, /) -> None:
        """Raises InputError if the students' models could not be graded within the limits."""

    def refuse_if_unsolvable(self, scenario: SetOn, /) -> None:
        """Raises InputError if the students' own solvers might never finish."""

    @abstractmethod
    def reference_files(self, scenario: SetOn, request: GenerateRequest, /) -> ReferenceFiles: ...

    def solution(
        self, scenario: SetOn, request: GenerateRequest, title: str, languages: Sequence[Language]
    ) -> ReferenceFiles:
        """Return the reference files, with a script too if one of the languages is Python."""
        found = self.reference_files(scenario, request)
        names = [language.name for language in languages]
        if PYTHON.name not in names:
            return found
        if isinstance(parts := self.reference_script(scenario, request), str):
            warning = f"There is no reference script, since {parts}. Grading does not need one."
            return replace(found, warnings=[*found.warnings, warning])
        needs = f"It needs PuLP {PULP_VERSION} or later."
        script = parts.script(f"{title or 'The game'}: a solution. {needs}")
        files = found.files | {f"{request.stem}.py": script}
        return replace(
            found, files=files, solution=parts.build if names[0] == PYTHON.name else found.solution
        )

    def reference_models(self) -> Sequence[tuple[Language, str]]:
        """The models that modgen writes, without data. To hand one in is a sign of shared work."""
        return ()

    @abstractmethod
    def reference_script(self, scenario: SetOn, request: GenerateRequest, /) -> ScriptParts | str:
        """Return the solution in Python, or else words that say why there is none."""

    @abstractmethod
    def starter_script(self, scenario: SetOn, /, *, with_data: bool) -> ScriptParts: ...

    @abstractmethod
    def task_text(self) -> str:
        """Return the handout's part about the problem, in Typst.

        A line that says `{game}` marks the place for the game's rules and its tree.
        """

    @abstractmethod
    def task_facts(self, scenario: SetOn, /) -> dict[str, Any]:
        """Return the facts about this scenario that `task_text` states."""

    def starter_file(self, scenario: SetOn, title: str, /, *, with_data: bool) -> str:
        """Return the starter file's text, or nothing if students write their model from scratch.

        A game's data is never in it, since working that out is part of the task.
        """
        return ""

    def warning_if_guessable(self, scenario: SetOn, /) -> str:
        return ""

    @abstractmethod
    def fill_key(
        self,
        key: AnswerKey,
        scenario: SetOn,
        rules: list[str],
        solution: str,
        progress: Progress,
        /,
    ) -> None: ...

    @abstractmethod
    def fill_variant_key(self, key: AnswerKey, scenario: SetOn, answer: Answer, /) -> None: ...

    @abstractmethod
    def answer_to(self, scenario: SetOn, /) -> Answer:
        """Return the answer for a variant's key."""

    @abstractmethod
    def answer_names(self, scenario: SetOn, /) -> Sequence[str]:
        """Name each number of an `Answer`."""

    @abstractmethod
    def tables(self, scenario: SetOn, /) -> Iterable[Iterable[float]]:
        """The numbers in each of the tables that a student has to write."""

    def likely_answers(self, scenario: SetOn, answer: Answer, /) -> Sequence[Answer]:
        """The right answers that a solver may give. `answer` is the one in the key."""
        return [answer]

    @abstractmethod
    def true_data(self, scenario: SetOn, /) -> Exhibit: ...

    @abstractmethod
    def true_answer(self, scenario: SetOn, /) -> Exhibit:
        """This and the true data are for the staff to set beside a student's."""


class ExerciseOnGames(Exercise[Game]):
    """Its variants are drawn from the options of a game."""

    has_default_ranges: ClassVar[bool] = False
    """Whether King/Queen has fair variants without a [variants] section."""

    @staticmethod
    def size_facts(game: Game, numbers: int) -> dict[str, Any]:
        """Return the handout's facts about the table, for which students write `numbers`."""
        shape, full = game.normal_shape(), game.normal_shape(full=True)
        return {
            "size": " \u00d7 ".join(map(show_count, shape)),
            "full_size": " \u00d7 ".join(map(show_count, full)) if full != shape else "",
            "count": f"{numbers:,}",
            "needs_script": numbers > _MOST_NUMBERS_TYPED,
        }

    def refuse_if_too_large_to_vary(self, game: Game) -> None:
        """Raises InputError if dealing variants would take too long."""

    @abstractmethod
    def candidate(self, game: Game, answer: Answer, original: Candidate | None) -> Candidate:
        """Make a game a candidate for a variant.

        `answer` is known if the game was dealt before. `original` is the assignment's own game.
        """

    def answer_to(self, game: Game) -> Answer:
        return self.candidate(game, (), None).answer

    @abstractmethod
    def dealt_answers(self, standard: Standard) -> Answers:
        """Return an empty record of the answers that have been dealt."""


@cache
def load_exercise(name: str, target: str = "") -> Exercise[Any]:
    exercise: Exercise[Any] = pkgutil.resolve_name(f"modgen.problems.{name}.exercise:EXERCISE")
    return replace(exercise, target=target)
