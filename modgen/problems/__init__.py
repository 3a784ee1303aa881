"""What an assignment can ask students to model, one folder for each problem."""

from importlib.resources import files

from modgen.core.errors import InputError

PROBLEMS = ("minimax", "dominance", "correlated", "nash", "sequence")
"""In teaching order."""
DEFAULT_PROBLEM = "nash"
OWN_PROBLEM = "own"
"""This is the folder for any problem that comes from an instructor's reference model."""
STEMS = (*PROBLEMS, "poker_game")
"""Students hand in files with these names for the problems above."""
WITH_A_TARGET = ("dominance",)


def check_problem(name: str) -> str:
    if name.strip().lower() not in PROBLEMS:
        raise InputError(f"There is no problem {name!r}. Choose one of: {', '.join(PROBLEMS)}.")
    return name.strip().lower()


def problem_path(name: str) -> str:
    """Return where a worker finds the `Problem`, which is the part that students may hold."""
    return f"modgen.problems.{name}.problem:PROBLEM"


def text_in(folder: str, file: str) -> str:
    return files(f"modgen.problems.{folder}").joinpath(file).read_text(encoding="utf-8")
