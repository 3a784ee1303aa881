"""Try a written model as glpsol would, on a budget that no clock decides."""

from math import isclose
from typing import Literal

from modgen.core import worker
from modgen.core.deadline import NO_DEADLINE
from modgen.equilibria.formulations.nash_models import WrittenModel
from modgen.programs.exact import make_exact
from modgen.programs.program import Basis, Program, Solution, activity

Outcome = Literal["solved", "too large", "unfinished", "wrong"]

MAX_BINARIES = 200
_FROZEN_SECONDS = 60


def solve_text(formulation: str, data: str, patience: int, columns: list[str]) -> Solution:
    """Solve a model's text in a worker, and give the values in the order of `columns`."""
    from modgen.mathprog.translation import Translation, TranslationError
    from modgen.programs.glpk import step_budget

    try:
        translation = Translation(formulation, [data])
    except TranslationError:  # a number has more digits than GLPK reads
        return Solution("failed")
    found = translation.problem.solve(steps=patience * step_budget(translation.program))
    places = translation.program.places
    if not found.values or places.keys() != set(columns):
        return found
    moved = {places[name]: place for place, name in enumerate(columns)}

    def in_order(indices: frozenset[int]) -> frozenset[int]:
        return frozenset(moved.get(index, index) for index in indices)

    basis = found.basis and Basis(in_order(found.basis.basic), in_order(found.basis.at_upper))
    return Solution(found.status, [found.values[place] for place in moved], basis)


def try_in_glpk(model: WrittenModel, program: Program, patience: int = 1) -> Outcome:
    """Solve a model in GLPK, and judge the answer by `program`, which is the model made exact."""
    if len(program.integers) > MAX_BINARIES:
        return "too large"
    limits = worker.Limits(patience * _FROZEN_SECONDS)
    try:
        found = worker.run(
            solve_text, model.formulation, model.data, patience, list(program.places), limits=limits
        )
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
