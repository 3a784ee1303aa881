"""From a floating-point proposal to an exact point."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.programs.program import Basis, Column, Number, Program, Row, Solution, activity
from modgen.programs.simplex import ExactLp, ExactSolution
from modgen.programs.solvers import propose

_SMALL = 60  # coefficients; up to here pivoting from scratch beats asking a solver for a basis


def _basis(program: Program, deadline: Deadline, start: Sequence[float] = ()) -> Basis | None:
    if sum(len(row.terms) for row in program.rows) <= _SMALL:
        return None
    return propose(program, "highs", deadline.remaining(), start).basis


def solve_lp(program: Program, deadline: Deadline = NO_DEADLINE) -> ExactSolution:
    return ExactLp(program).solve(_basis(program, deadline), deadline)


def make_exact(program: Program, proposal: Solution, deadline: Deadline) -> ExactSolution:
    """Find the exact optimum with the integer columns as proposed, which may prove infeasible."""
    if program.integers:
        return solve_lp(program.with_integers_fixed(proposal.values), deadline)
    # CBC reports no basis, so HiGHS turns its point into one.
    basis = proposal.basis or _basis(program, deadline, proposal.values)
    return ExactLp(program).solve(basis, deadline)


def is_optimum(program: Program, solution: ExactSolution) -> bool:
    """Say whether the point is feasible and its dual values prove that no other is better."""
    if solution.status != "optimal":
        return False
    sign, reduced = 1 if program.maximize else -1, defaultdict(Fraction, program.objective)
    priced: list[tuple[Row | Column, Number, Number]] = []
    for row, dual in zip(program.rows, solution.duals, strict=True):
        priced.append((row, activity(row.terms, solution.values), sign * dual))
        if dual:
            for index, coefficient in row.terms.items():
                reduced[index] -= dual * coefficient
    for index, column in enumerate(program.columns):
        priced.append((column, solution.values[index], sign * reduced[index]))
    return all(
        (bounded.lower is None or level >= bounded.lower)
        and (bounded.upper is None or level <= bounded.upper)
        and (price == 0 or level == (bounded.upper if price > 0 else bounded.lower))
        for bounded, level, price in priced
    )
