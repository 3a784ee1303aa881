"""The seam between the grader and what an assignment asks for."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from modgen.games.normal_form import bimatrix
from modgen.games.tree import Game
from modgen.grading.findings import Exhibit, Verdict

if TYPE_CHECKING:
    from modgen.languages.mathprog.binding.inference import Binding
    from modgen.languages.mathprog.models.compiling import Compiled
    from modgen.languages.mathprog.repair.edits import Edit
    from modgen.languages.mathprog.repair.outline import Outline
    from modgen.languages.mathprog.repair.screening import Example, Obstacle
    from modgen.languages.mathprog.reproduction import OtherOptima, Reproduction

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
    "breaks-on-other-sizes": "Breaks on other games",
    "no-solution": "The output holds no solution",
    "output-mismatch": "The output is not from the model",
    "model-does-not-run": "The model does not run",
}
REASONS_FOR_REVIEW = {
    "approximate": "Right only up to a tolerance",
    "ampl-syntax": "Written for AMPL",
    "cannot-rerun": "The grader cannot run the model",
    "captions-contradict": "The captions contradict the variables",
    "grader-fault": "The grader failed",
    "no-variant": "Their variant is unknown",
    "other-version": "The output is from another version of the model",
    "out-of-time": "Their solver ran out of time",
    "output-unclear": "The output cannot be tied to the model",
    "payoffs-unclear": "Unclear which payoffs the model uses",
    "reads-a-table": "The model reads its data from a table",
    "rerun-inconclusive": "The rerun settled nothing",
    "rival-models": "Several models or data sets",
    "rival-outputs": "Several outputs that differ",
    "shifted-payoffs": "Payoffs shifted by a constant",
    "solver-tolerance": "A right model with a wrong answer",
    "square-only": "Square games only",
    "scaled-payoffs": "Payoffs on another scale",
    "starter-changed": "A declaration of the starter file is changed",
    "stopped": "Grading met a limit",
    "strategies-unclear": "Unclear which strategies the output plays",
    "tables-misused": "Right tables, used wrongly",
    "tables-unclear": "The payoff tables were not found",
    "unreadable-file": "A file that only a person can read",
    "untested": "The model could not be tested in full",
}
MISSING_WORK = {
    "nothing-handed-in": "Nothing handed in",
    "no-model": "No model handed in",
    "no-output": "No output handed in",
    "no-data": "No data handed in",
    "no-strategies": "The output shows no strategies",
}


def no_game() -> Game:
    """Where none is known."""
    return bimatrix([[0]], [[0]])


@dataclass(frozen=True)
class Problem:
    """Each function judges one thing alone. What one part means for another is in `policy`."""

    bind: Callable[[Game, "Compiled"], "Binding"]
    """Where a model keeps its input tables and its answer."""
    judge_data: Callable[["Binding"], Verdict]
    """Whether those tables are the game's instance."""
    judge_formulation: Callable[["Binding", str], Verdict]
    """Whether a model that runs is right on hidden instances, some drawn from this seed."""
    judge_answer: Callable[[Game, "Binding | None", "Reproduction"], Verdict]
    """Whether the answer in a solved output is right for the game. There may be no model."""
    other_optima: Callable[["Binding"], "OtherOptima"]
    """Other right answers on the model's own data, at which it may have printed its output."""
    own_game: Callable[["Compiled"], Game] = lambda compiled: no_game()
    """The game in a student's data, which a check takes for the true one."""
    titles: Mapping[str, str] = field(default_factory=dict)
    """Of the four parts."""
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """The title for each code of a finding that can fail a part."""
    suits_own_data: Callable[["Binding", "Reproduction"], bool] = lambda binding, run: False
    """Whether the answer in a solved output would be right if the student's data were."""
    has_starter: bool = False
    """If so, hidden instances have known names, and need nothing of the student's data."""
    examples: Callable[["Binding"], "list[Example] | Obstacle"] = lambda binding: []
    """Quick tests that spare most candidates for a repair the whole one."""
    edits: Callable[["Binding", "Outline"], Iterable["Edit"]] = lambda binding, outline: ()
    """Candidates beyond those that suit any model."""
    rewrites: Callable[["Binding", "Outline"], Iterable[list["Edit"]]] = lambda binding, outline: ()
    """The last resort: sets of edits that give a right model, of which the needless are dropped."""
    true_data: Callable[[Game], Exhibit | None] = lambda game: None
    true_answer: Callable[[Game], Exhibit | None] = lambda game: None
    """Both are for the staff to set beside a student's."""
    reference_models: Callable[[], Sequence[str]] = tuple
    """The models that modgen writes, without data. To hand one in is a sign of shared work."""


@dataclass(frozen=True)
class Task:
    """What one submission is graded on."""

    problem_path: str
    """As `module:NAME`, so that only the process that grades has to load the problem."""
    game: Game | None = None
    """None for a student's own check, which must tell nothing about it."""
    seed: str = ""
    """What some of the hidden instances are drawn from."""
    repairs: bool = True
    """Whether to search for a repair of a wrong formulation."""
    exhibits: bool = False
    """Whether to solve the model for the staff to see, even where no verdict needs that."""
    target: str = ""
    """The strategy that the problem asks about, if it asks about one."""


@cache
def load_problem(path: str, target: str = "") -> Problem:
    """The path leads to a `Problem`, or to something that makes one for a target."""
    found = pkgutil.resolve_name(path)
    problem: Problem = found if isinstance(found, Problem) else found.problem(target)
    return problem
