"""What an assignment can ask students to model, one folder for each problem."""

import pkgutil
from importlib.resources import files
from typing import TYPE_CHECKING

from modgen.core.errors import InputError

if TYPE_CHECKING:
    from modgen.problems.game_data.exercise import AnyProblem

PROBLEMS = {
    "minimax": "modgen.problems.minimax.exercise:MINIMAX",
    "dominance": "modgen.problems.dominance.exercise:DOMINANCE",
    "correlated": "modgen.problems.correlated.exercise:CORRELATED",
    "nash": "modgen.problems.nash.exercise:NASH",
    "sequence": "modgen.problems.sequence.exercise:SEQUENCE",
}
"""Where each problem is, by its name, in teaching order."""


def check_problem(name: str) -> str:
    if name.strip().lower() not in PROBLEMS:
        raise InputError(f"There is no problem {name!r}. Choose one of: {', '.join(PROBLEMS)}.")
    return name.strip().lower()


def checks_path(name: str) -> str:
    """Where the part of a problem is that `modgen check` uses, and that students may hold."""
    return f"modgen.problems.{name}.{'attempt' if name == 'nash' else 'program'}:CHECKS"


def linear_problem(name: str) -> "AnyProblem | None":
    """None for the Nash MIP, which alone is written from scratch."""
    if name == "nash":
        return None
    problem: AnyProblem = pkgutil.resolve_name(PROBLEMS[name])
    return problem


def text_in(problem: str, file: str) -> str:
    return files(f"modgen.problems.{problem}").joinpath(file).read_text(encoding="utf-8")


def task_text(name: str) -> str:
    """The handout's part about a problem, in Typst."""
    own = text_in(name, "task.typ")
    return f"{own}\n{text_in('linear', 'task.typ')}" if linear_problem(name) else own
