"""From a floating-point proposal to an exact point."""

from collections.abc import Sequence

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.programs.program import Basis, Program, Solution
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
    """The exact optimum with the integer columns as proposed, which may prove infeasible."""
    if program.integers:
        return solve_lp(program.with_integers_fixed(proposal.values), deadline)
    # CBC reports no basis, so HiGHS turns its point into one.
    basis = proposal.basis or _basis(program, deadline, proposal.values)
    return ExactLp(program).solve(basis, deadline)
