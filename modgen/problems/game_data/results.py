"""Exact answers, which exist only once they have been proved optimal."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from modgen.core.deadline import Deadline
from modgen.core.display import Explained, Table
from modgen.core.errors import NoAnswerError
from modgen.games.normal_form import NormalForm
from modgen.grading.instances import ReferenceInstance
from modgen.programs.exact import is_optimum, make_exact, solve_lp
from modgen.programs.solvers import check_solver, propose


class Result(Explained):
    """A problem's answer in the game's own words. It starts with a sentence and a table."""

    @property
    def lesson(self) -> str:
        """What the answer teaches, which each student's variant has to teach too."""
        return ""


@dataclass(frozen=True)
class Optimum:
    value: Fraction
    values: Sequence[Fraction]
    """Of all the program's columns."""
    answer: Mapping[str, Fraction]
    duals: Mapping[str, Fraction]
    """By the names of the rows."""


def certified(instance: ReferenceInstance, solver: str | None, deadline: Deadline) -> Optimum:
    """Checked twice: as an optimum of the program, and against the problem's own conditions."""
    program = instance.reference
    if solver:
        proposal = propose(program, check_solver(solver), deadline.remaining(math.inf))
        found = make_exact(program, proposal, deadline)
    else:
        found = solve_lp(program, deadline)
    if is_optimum(program, found):
        answer = instance.answer_at(found.values)
        if all(
            condition.miss(answer) <= 0
            for condition in instance.conditions(found.objective, answer)
        ):
            duals = {row.name: dual for row, dual in zip(program.rows, found.duals, strict=True)}
            return Optimum(found.objective, found.values, answer, duals)
    message = "The answer failed the exact check. Try another `solver`."
    raise NoAnswerError(message).with_flags({"`solver`": "--solver"})


def in_use(names: Sequence[str], shares: Sequence[Fraction]) -> dict[str, Fraction]:
    return {name: share for name, share in zip(names, shares, strict=True) if share}


def mix_table(mix: Mapping[str, Fraction]) -> Table:
    return Table(["Strategy", "Probability"], list(mix.items()))


def column_mix(table: NormalForm, optimum: Optimum, rows: Sequence[str]) -> dict[str, Fraction]:
    """Read player 2's mix from the dual values of one constraint for each of that player's
    strategies.
    """
    return in_use(table.strategies[1], [abs(optimum.duals[row]) for row in rows])
