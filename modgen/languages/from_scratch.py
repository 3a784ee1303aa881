"""The seam for a model of a two-player game that was written without a starter file."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from modgen.games.matching.comparison import Tables
from modgen.games.tree import Game
from modgen.grading.findings import Verdict
from modgen.grading.running import Run, Runner
from modgen.grading.submission import Contract, Submission
from modgen.languages.found_tables import FoundTables
from modgen.languages.table_signature import TableSignature
from modgen.programs.program import Program

TABLES, MIXES = ("A", "B"), ("x", "y")
"""An instance's own names, for each side. A language turns them into the student's."""
SIGNATURE = TableSignature(TABLES, ((MIXES[0], (0,)), (MIXES[1], (1,))))

Solves = Callable[[Program, Tables], bool]
"""Whether a program's optimal points are the right answers for these tables."""


@dataclass(frozen=True)
class FromScratch(Contract):
    """Students choose all their names, so the language has to find the payoffs and the mixes."""

    game: Game | None
    """None in a student's own check, which takes the game in their data for the true one."""
    solves: Solves
    signature = SIGNATURE


class GameRunner(Runner, Protocol):
    """A run may have more strategies than its game. Those added repeat the last of their side."""

    @property
    def only_shape(self) -> tuple[int, int] | None:
        """The one size of game that the model can be given, if it cannot be given others."""

    @property
    def support_to_try(self) -> int:
        """A number of strategies in use that is past any cap in the model."""


class OwnGame(NamedTuple):
    """The game in a student's data, as their model uses it."""

    tables: Tables
    run: Run
    runner: GameRunner
    """For other payoffs in the same places."""


class ScratchSubmission(Submission):
    needs_own_data = True
    found_tables: FoundTables
    unread: Verdict | None = None
    """This says why there are no tables, if the language can tell."""

    @property
    @abstractmethod
    def own_game(self) -> OwnGame | None: ...

    @abstractmethod
    def as_costs(self) -> Iterator["ScratchSubmission"]:
        """The same model, with one table or both taken for costs that its player keeps low."""
