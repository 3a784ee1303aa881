"""One equilibrium in sequence form: by LP if the game is constant-sum, otherwise by MIP."""

import math

from modgen.core.errors import InputError
from modgen.equilibria.algorithms.lemke import lemke
from modgen.equilibria.formulations.sequence_programs import MaximinLp, SequenceMip, solver_unit
from modgen.equilibria.search import Search
from modgen.games.sequence_form import SequenceForm
from modgen.games.strategies import Plan
from modgen.programs.exact import make_exact

MAX_LP_SEQUENCES = 4000
MAX_GENERAL_SEQUENCES = 480
MAX_MIP_SEQUENCES = 160
"""Past this the MIP rarely finishes, so it is tried only if a solver was named."""


def sequence_count(form: SequenceForm) -> int:
    return sum(moves.sequence_count - 1 for moves in form.moves)


def refuse_if_too_large(form: SequenceForm) -> None:
    constant_sum = form.payoff_sum is not None
    limit = MAX_LP_SEQUENCES if constant_sum else MAX_GENERAL_SEQUENCES
    if sequence_count(form) > limit:
        kind = "a constant-sum game"
        if not constant_sum:
            kind = f"a game that is not constant-sum ({limit // 8} cards with a rake)"
        raise InputError(
            f"The two players have {sequence_count(form):,} sequences, which is past the limit of "
            f"{limit:,} for {kind}. Choose a smaller game."
        )


def solve_lp(form: SequenceForm, search: Search) -> tuple[list[Plan], str]:
    lp = MaximinLp(form, 0, solver_unit(form))
    search.progress(f"Solving an LP over {sequence_count(form):,} sequences")
    proposal = search.propose(lp.program, patience=math.inf)
    search.progress("Recovering exact fractions from the basis")
    method = f"the LP with {search.solver_name}"
    if proposal.status != "optimal":
        method = (
            f"the simplex method in exact arithmetic, because {search.solver_name} gave no optimum"
        )
    return lp.plans(make_exact(lp.program, proposal, search.deadline)), method


def solve_sequence_form(
    form: SequenceForm, search: Search, *, insist_on_mip: bool
) -> tuple[list[Plan], str]:
    """Return both players' plans, and how they were found."""
    refuse_if_too_large(form)
    if form.payoff_sum is not None:
        return solve_lp(form, search)
    if insist_on_mip or sequence_count(form) <= MAX_MIP_SEQUENCES:
        mip = SequenceMip(form, solver_unit(form))
        mip.steer()
        search.progress(f"Solving a MIP over {sequence_count(form):,} sequences")
        if point := search.exact_point(mip.program):
            return mip.plans(point), search.method("the MIP")
    else:
        search.setback = f"the MIP stalls past {MAX_MIP_SEQUENCES} sequences"
    return lemke(form, search.deadline, search.progress), search.method("the MIP")
