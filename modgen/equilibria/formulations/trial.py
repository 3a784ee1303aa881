"""Try a written model as glpsol would, on a budget that no clock decides."""

from math import isclose
from typing import Literal

from modgen.core import worker
from modgen.core.deadline import NO_DEADLINE
from modgen.equilibria.formulations.nash_models import Model
from modgen.programs.exact import make_exact
from modgen.programs.program import Program, Solution, activity

Outcome = Literal["solved", "too large", "unfinished", "wrong"]

MAX_BINARIES = 200
_FROZEN_SECONDS = 60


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
    limits = worker.Limits(patience * _FROZEN_SECONDS)
    try:
        found = worker.run(solve_text, model.formulation, model.data, patience, limits=limits)
    except worker.StoppedError as stop:
        return "unfinished" if stop.timed_out else "wrong"
    if found.status in ("time limit", "feasible"):
        return "unfinished"
    if found.status != "optimal":
        return "wrong"
    exact = make_exact(program, found, NO_DEADLINE)
    if exact.status != "optimal":
        return "wrong"
    pairs = [(activity(program.objective, found.values), exact.objective)]
    if not program.integers:  # a huge objective can hide a wrong vertex
        pairs += zip(found.values, exact.values, strict=True)
    is_right = all(isclose(rough, true, rel_tol=1e-6, abs_tol=1e-6) for rough, true in pairs)
    return "solved" if is_right else "wrong"
