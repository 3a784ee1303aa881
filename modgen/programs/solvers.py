"""Ask a floating-point back end for a proposal."""

import math
from collections.abc import Sequence
from importlib.util import find_spec

from modgen.core import worker
from modgen.core.errors import CannotStartError, InputError
from modgen.programs.program import Number, Program, Solution

SOLVER_NAMES = {"cbc": "CBC", "highs": "HiGHS", "glpk": "GLPK"}
_GRACE_SECONDS = 2  # for a solver to start, notice its own limit and hand back its best point
_LARGEST_FLOAT, _FEW_ROWS = 1e100, 200


def check_solver(solver: str) -> str:
    if solver.lower() not in SOLVER_NAMES:
        raise InputError(
            f"There is no solver {solver!r}. Choose one of: {', '.join(SOLVER_NAMES)}."
        )
    return solver.lower()


def _has_cbc() -> bool:
    """The students' checker comes without it, since it is a large download."""
    return find_spec("pulp") is not None


def other_solver(solver: str) -> str:
    """Name the solver to ask for a second opinion, or in place of one that cannot start."""
    if solver != "highs":
        return "highs"
    return "cbc" if _has_cbc() else "glpk"


def _is_within_floats(number: Number) -> bool:
    try:
        return abs(float(number)) < _LARGEST_FLOAT
    except OverflowError:
        return False


def propose(program: Program, solver: str, seconds: float, start: Sequence[float] = ()) -> Solution:
    """Ask a solver, whose failure is a status and no error. Only HiGHS takes a starting point."""
    if solver == "cbc" and not _has_cbc():
        return Solution("cannot start")
    coefficients = (entry for row in program.rows for entry in row.terms.values())
    if not all(map(_is_within_floats, coefficients)):
        return Solution("failed")
    arguments = (program, seconds, start) if start else (program, seconds)
    is_brief = solver == "highs" and not program.integers and len(program.rows) <= _FEW_ROWS
    limits = worker.Limits(seconds + _GRACE_SECONDS, is_brief=is_brief)
    try:
        # Named, not imported: only the worker needs the solver's library.
        back_end = f"modgen.programs.{check_solver(solver)}:solve"
        solution: Solution = worker.run(back_end, *arguments, limits=limits)
    except CannotStartError:
        return Solution("cannot start")
    except worker.StoppedError as stop:
        return Solution("time limit" if stop.timed_out else "failed")
    return solution if all(map(math.isfinite, solution.values)) else Solution("failed")
