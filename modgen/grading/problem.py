"""The seam between the grader and what an assignment asks for."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from modgen.games.tree import Game
from modgen.grading.findings import Verdict

if TYPE_CHECKING:
    from modgen.grading.binding.inference import Binding
    from modgen.grading.models.compiling import Compiled
    from modgen.grading.parts.answer import Claim
    from modgen.grading.parts.reproducible import OtherOptima
    from modgen.grading.repair.edits import Edit
    from modgen.grading.repair.outline import Outline
    from modgen.grading.repair.screening import Example, Obstacle
    from modgen.grading.tables.comparison import Match

MISTAKES_IN_ANY_PROBLEM = {
    "wrong-payoff": "A few wrong payoffs",
    "wrong-tables": "Many wrong payoffs",
    "transposed-table": "A transposed table",
    "missing-strategies": "Missing strategies",
    "extra-strategies": "Extra strategies",
    "dominated-strategy-dropped": "A dominated strategy left out",
    "data-error": "An error in the data section",
    "syntax-error": "A syntax error",
    "hard-coded-size": "Size fixed in the model",
    "hard-coded-payoffs": "Payoffs fixed in the model",
    "breaks-on-other-sizes": "Breaks on games of other sizes",
    "no-solution": "The output holds no solution",
    "output-mismatch": "The output is not from the model",
    "model-does-not-run": "The model does not run",
}


@dataclass(frozen=True)
class Problem:
    """Each function judges one thing alone. What one part means for another is in `policy`."""

    titles: Mapping[str, str]
    """Of the four parts."""
    mistakes: Mapping[str, str]
    """The title for each code of a finding that can fail a part."""
    bind: Callable[[Game, "Compiled"], "Binding"]
    """Where a model keeps its input tables and its answer."""
    judge_data: Callable[["Binding"], Verdict]
    """Whether those tables are the game's instance."""
    judge_formulation: Callable[["Binding", str], Verdict]
    """Whether a model that runs is right on hidden instances, some drawn from this seed."""
    judge_claim: Callable[[Game, "Match | None", "Claim"], Verdict]
    """Whether the answer in an output is right for the game."""
    other_optima: Callable[["Binding"], "OtherOptima"]
    """Other right answers on the model's own data, at which it may have printed its output."""
    examples: Callable[["Binding"], "list[Example] | Obstacle"] = lambda binding: []
    """Quick tests that spare most candidates for a repair the whole one."""
    edits: Callable[["Binding", "Outline"], Iterable["Edit"]] = lambda binding, outline: ()
    """Candidates beyond those that suit any model."""
    rewrites: Callable[["Binding", "Outline"], Iterable[list["Edit"]]] = lambda binding, outline: ()
    """The last resort: sets of edits that give a right model, of which the needless are dropped."""


@dataclass(frozen=True)
class Task:
    """What one submission is graded on."""

    problem_path: str
    """As `module:NAME`, so that only the process that grades has to load the problem."""
    game: Game
    seed: str = ""
    """What some of the hidden instances are drawn from."""
    repairs: bool = True
    """Whether to search for a repair of a wrong formulation."""


def load_problem(path: str) -> Problem:
    problem: Problem = pkgutil.resolve_name(path)
    return problem
