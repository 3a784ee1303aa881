"""Try a written model as glpsol would, on a budget that no clock decides."""

from typing import Literal

from modgen.core import worker
from modgen.core.deadline import NO_DEADLINE
from modgen.equilibria.models import Model
from modgen.programs.exact import make_exact
from modgen.programs.program import Program, Solution, activity

Outcome = Literal["solved", "too large", "unfinished", "wrong"]

MAX_BINARIES = 200
_FROZEN_SECONDS = 120


def solve_text(formulation: str, data: str, patience: int) -> Solution:
    """Runs in a worker."""
    from modgen.mathprog.translation import Translation, TranslationError
    from modgen.programs.glpk import step_budget

    try:
        translation = Translation(formulation, [data])
    except TranslationError:  # a number has more digits than GLPK reads
        return Solution("failed")
    return translation.problem.solve(steps=patience * step_budget(translation.program))


def try_in_glpk(model: Model, program: Program, patience: int = 1) -> Outcome:
    """`program` is the same model in exact numbers, by which GLPK's answer is judged."""
    if len(program.integers) > MAX_BINARIES:
        return "too large"
    limits = worker.Limits(_FROZEN_SECONDS)
    try:
        found = worker.run(solve_text, model.formulation, model.data, patience, limits=limits)
    except worker.StoppedError as stop:
        return "unfinished" if stop.timed_out else "wrong"
    if found.status in ("time limit", "feasible"):
        return "unfinished"
    if found.status != "optimal":
        return "wrong"
    exact = make_exact(program, found, NO_DEADLINE)
    miss = abs(float(activity(program.objective, found.values) - exact.objective))
    is_right = exact.status == "optimal" and miss <= 1e-6 * (1 + abs(float(exact.objective)))
    return "solved" if is_right else "wrong"
