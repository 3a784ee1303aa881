"""Solve any program, and check the answer before anyone sees it.

A point is recomputed with its integers fixed and substituted into every constraint in rational
arithmetic. Optimality cannot be checked that way, and CBC is known to report wrong optima, so a
second solver gets a short time to find something better.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from modgen.core.deadline import Deadline
from modgen.programs.program import Number, Program, Status
from modgen.programs.solvers import SOLVER_NAMES, other_solver, propose

TOLERANCE = 1e-6
_SECOND_OPINION_SECONDS = 5


@dataclass(frozen=True)
class CheckedSolution:
    status: Status
    solver: str
    values: Sequence[float] = ()
    objective: float | None = None
    notes: tuple[str, ...] = ()


def holds(program: Program, values: Sequence[float]) -> bool:
    """Say whether no bound is missed by more than the tolerance, relative to the terms involved."""
    if not all(map(math.isfinite, values)):
        return False
    point = [Fraction(value) for value in values]

    def within(parts: list[Fraction], lower: Number | None, upper: Number | None) -> bool:
        total, slack = sum(parts), TOLERANCE * max([Fraction(1), *(abs(part) for part in parts)])
        if lower is not None and lower - total > slack:
            return False
        return upper is None or total - upper <= slack

    for column, value in zip(program.columns, point, strict=True):
        if column.integer and value.denominator != 1:
            return False
        if not within([value], column.lower, column.upper):
            return False
    for row in program.rows:
        parts = [
            Fraction(entry) * point[place] for place, entry in row.terms.items() if point[place]
        ]
        if not within(parts, row.lower, row.upper):
            return False
    return True


def _checked(program: Program, solver: str, seconds: float) -> CheckedSolution:
    proposal = propose(program, solver, seconds)
    if proposal.status not in ("optimal", "feasible"):
        return CheckedSolution(proposal.status, solver)
    values = [
        float(round(value)) if column.integer else value
        for column, value in zip(program.columns, proposal.values, strict=True)
    ]
    if program.integers and len(program.integers) < len(values):
        # Rounding an indicator can expose a point that leaned on a big M times 1e-6.
        polished = propose(program.with_integers_fixed(values), "highs", _SECOND_OPINION_SECONDS)
        if polished.status in ("optimal", "infeasible"):
            values = list(polished.values)
    if not values or not holds(program, values):
        return CheckedSolution("failed", solver)
    values = [value + 0.0 for value in values]  # no negative zeros
    return CheckedSolution(proposal.status, solver, values, float(program.objective_value(values)))


def _beats(program: Program, rival: CheckedSolution, first: CheckedSolution) -> bool:
    if rival.objective is None:
        return first.status == "failed" and rival.status in ("infeasible", "unbounded")
    if first.objective is None:
        return first.status != "unbounded" or rival.status == "optimal"
    gain = (rival.objective - first.objective) * (1 if program.maximize else -1)
    return gain > TOLERANCE * max(1, abs(first.objective))


def solve_checked(program: Program, solver: str, deadline: Deadline) -> CheckedSolution:
    if not program.columns:
        status: Status = "optimal" if holds(program, []) else "infeasible"
        return CheckedSolution(status, solver, (), float(program.constant))
    started, other = time.monotonic(), other_solver(solver)
    name, other_name = SOLVER_NAMES[solver], SOLVER_NAMES[other]
    rival, patience = None, math.inf
    # With unbounded integers a search may never end, where the other solver's reasoning does.
    if any(column.integer and None in (column.lower, column.upper) for column in program.columns):
        rival = _checked(program, other, deadline.remaining(_SECOND_OPINION_SECONDS) / 2)
        if rival.status in ("optimal", "infeasible", "unbounded"):
            patience = _SECOND_OPINION_SECONDS
        else:
            rival = None
    first = _checked(program, solver, deadline.remaining(patience))
    if first.status == "cannot start":
        found = rival or _checked(program, other, deadline.remaining())
        note = f"{name} cannot start on this machine, so it was not asked."
        return replace(found, notes=(note,))
    is_unfinished = first.status in ("feasible", "time limit")
    if rival and is_unfinished and not _beats(program, first, rival):
        note = f"{name} did not finish, so this answer is from {other_name}."
        return replace(rival, notes=(note,))
    settled = first.status == "optimal" and not program.objective
    if settled or is_unfinished or deadline.passed:
        return first
    patience = max(_SECOND_OPINION_SECONDS, time.monotonic() - started)
    if first.status == "failed":
        patience = math.inf
    rival = rival or _checked(program, other, deadline.remaining(patience))
    if _beats(program, rival, first):
        said = f"reported {first.status}"
        if first.status == "failed":
            said = "gave no point that passes the check"
        elif first.objective is not None:
            said += f" at {first.objective:.10g}"
        return replace(rival, notes=(f"{name} {said}, so this answer is from {other_name}.",))
    if rival.status == first.status and not _beats(program, first, rival):
        return replace(first, notes=(f"{other_name} agrees.",))
    return replace(first, notes=(f"{other_name} found nothing better, but did not confirm it.",))
