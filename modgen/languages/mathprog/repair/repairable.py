"""What the search for a repair needs to know of a submission."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from modgen.grading.running import Example, Runner
from modgen.grading.submission import Submission
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.repair.edits import Edit
from modgen.languages.mathprog.repair.outline import Outline

Stage = Literal["syntax", "running", "tables", "fixed size", "other sizes"]
STAGES = get_args(Stage)


@dataclass(frozen=True)
class Obstacle:
    """Why a model cannot be given examples yet. Each stage presupposes those before it."""

    stage: Stage
    line: int = 0
    message: str = ""


class Repairable(Submission):
    compiled: Compiled
    has_players = True

    @abstractmethod
    def edited(self, compiled: Compiled) -> "Repairable":
        """Another text of the model, read in the same way as this one."""

    @abstractmethod
    def examples_or_obstacle(
        self, make: Callable[[Runner], list[Example]]
    ) -> list[Example] | Obstacle:
        """The problem's quick tests in this model's names, or why it cannot be given them."""

    @abstractmethod
    def textbook_edits(self, outline: Outline) -> Iterable[Edit]:
        """Candidates from the problem's own formulation, beyond those that suit any model."""

    @abstractmethod
    def rewrites(self, outline: Outline) -> Iterable[list[Edit]]:
        """The last resort: sets of edits that give a right model. The needless ones are dropped."""

    def refinements(self, outline: Outline, original: str) -> Iterable[Edit]:
        """Edits to a finished repair, with which it may pass without a warning."""
        return ()

    @property
    def uses_intended_data(self) -> bool:
        return True
