"""The seam between the grader and what an assignment asks for."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass

from modgen.games.tree import Game


@dataclass(frozen=True)
class Problem:
    titles: Mapping[str, str]
    """Of the four parts."""
    mistakes: Mapping[str, str]
    """The title for each code of a finding that can fail a part."""


@dataclass(frozen=True)
class Task:
    """What one submission is graded on."""

    problem_path: str
    """As `module:NAME`, so that only the process that grades has to load the problem."""
    game: Game
    seed: str = ""
    """What some of the hidden instances are drawn from."""


def load_problem(path: str) -> Problem:
    problem: Problem = pkgutil.resolve_name(path)
    return problem
