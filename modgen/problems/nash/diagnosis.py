"""Choose the finding's code for an equilibrium that a model rules out."""

from collections.abc import Mapping
from dataclasses import replace

from modgen.programs.branching import may_branch_for_ever
from modgen.programs.glpk import GlpkProblem
from modgen.programs.names import family_of
from modgen.programs.optimal_set import Feasibility
from modgen.programs.program import Number, Program


def _allows(program: Program, pins: Mapping[int, Number]) -> bool:
    """A code is only a label, so it is not worth a proof that may never end."""
    feasibility = Feasibility(program)
    if may_branch_for_ever(program):
        return feasibility.seems_to_allow(pins)
    return feasibility.allows(pins)


def _needs_negative_utility(program: Program, pins: Mapping[int, Number]) -> bool:
    """Whether dropping the `>= 0` of a utility lets the pinned equilibrium in.

    Dropping that of the regrets may let it in too, but they can then fall without limit.
    """
    freed = {
        j: (None, column.upper)
        for j, column in enumerate(program.columns)
        if column.lower == 0 and not column.integer and j not in pins
    }
    if not freed or not _allows(program.bounded(freed), pins):
        return False
    families = {j: family_of(program.columns[j].name) for j in freed}
    for family in dict.fromkeys(families.values()):
        fewer = {j: bounds for j, bounds in freed.items() if families[j] != family}
        if fewer and _allows(program.bounded(fewer), pins):
            freed = fewer
    pinned = program.bounded({**freed, **{j: (share, share) for j, share in pins.items()}})
    lowest = replace(pinned, objective=dict.fromkeys(freed, 1), maximize=False)
    return GlpkProblem(lowest).relax() == "optimal"


def exclusion_code(program: Program, pins: Mapping[int, Number]) -> str:
    """`pins` has the equilibrium's value for the column of each probability."""
    probabilities = pins.keys()
    integers = set(program.integers)
    if integers & probabilities:
        return "integer-probabilities"
    for row in program.rows:
        is_equation = row.lower is not None and row.lower == row.upper
        if is_equation and len(row.terms) == 1 and row.terms.keys() <= probabilities:
            return "hard-coded-answer"
    uncounted = [row for row in program.rows if len(row.terms) < 2 or row.terms.keys() - integers]
    if uncounted != program.rows and _allows(replace(program, rows=uncounted), pins):
        return "excludes-equilibria"
    if _needs_negative_utility(program, pins):
        return "nonnegative-utility"
    return "excludes-equilibria"
