"""The best or worst equilibrium: a solver proposes, and exact branch and bound decides."""

from collections.abc import Sequence
from fractions import Fraction

from modgen.core import worker
from modgen.core.deadline import Deadline
from modgen.core.errors import InputError, NoAnswerError
from modgen.equilibria.algorithms.extreme import extreme_equilibria
from modgen.equilibria.algorithms.sequences import sequence_count
from modgen.equilibria.formulations.nash_mip import NashMip
from modgen.equilibria.formulations.sequence_programs import SequenceMip, solver_unit
from modgen.equilibria.objectives import Objective
from modgen.equilibria.search import Search
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm
from modgen.games.sequence_form import SequenceForm
from modgen.games.strategies import Plan
from modgen.games.tree import Game, GameTree
from modgen.programs.program import Program, activity
from modgen.programs.simplex import ExactSolution

MAX_BINARIES = 104
_WORTH_NARROWING = 24
"""From this many strategies, it pays to find first which of a tree's can be played at all."""
_PROOF = "proved optimal by exact branch and bound"


def _exact_optimum(program: Program, to_beat: Fraction | None, deadline: Deadline) -> ExactSolution:
    limits = worker.Limits(deadline.remaining())
    try:
        found: ExactSolution = worker.run(
            "modgen.programs.branching:solve_mip", program, to_beat, limits=limits
        )
    except worker.StoppedError as stop:
        raise deadline.error() if stop.timed_out else stop from None
    return found


def _refuse_if_too_large(binaries: int) -> None:
    if binaries > MAX_BINARIES:
        raise InputError(
            f"An objective needs the whole MIP, which here has {binaries:,} binary variables, past "
            f"the limit of {MAX_BINARIES}. Choose a smaller game, or "
            '`form="sequence"` for a tree.'
        ).with_flags({'`form="sequence"`': "--form sequence"})


def _optimum(program: Program, search: Search) -> tuple[Sequence[Fraction], str]:
    search.progress(f"Solving the whole MIP with {search.solver_name}")
    proposed = search.exact_point(program)
    search.progress("Proving the optimum by exact branch and bound")
    to_beat = Fraction(activity(program.objective, proposed)) if proposed else None
    better = _exact_optimum(program, to_beat, search.deadline)
    if better.values or not proposed:
        reason = search.setback or f"it beat the optimum that {search.solver_name} reported"
        return better.values, f"exact branch and bound, because {reason}"
    return proposed, f"the MIP with {search.solver_name}, {_PROOF}"


def playable_strategies(game: Game, table: NormalForm, search: Search) -> list[list[int]]:
    """Leave out the pure strategies of a tree that use a sequence which no equilibrium plays."""
    if (
        not isinstance(game, GameTree)
        or sum(table.shape) < _WORTH_NARROWING
        or sequence_count(game.sequence_form) >= min(sum(table.shape), MAX_BINARIES)
    ):
        return [list(range(size)) for size in table.shape]
    mip = SequenceMip(game.sequence_form, solver_unit(game.sequence_form))
    program, unseen = mip.program, {*mip.plan[0], *mip.plan[1]}
    if game.sequence_form.payoff_sum is not None:
        mip.fix_welfare(game.sequence_form.payoff_sum)
    while unseen:
        search.progress(
            f"Finding which choices an equilibrium can use: {len(unseen)} left to decide"
        )
        program.objective, program.maximize = dict.fromkeys(unseen, 1), True
        found = _exact_optimum(program, Fraction(0), search.deadline)
        if not found.values:
            break
        unseen = {column for column in unseen if not found.values[column]}
    return [
        [
            place
            for place, strategy in enumerate(game.pure_strategies(player))
            if not any(mip.plan[player][sequence] in unseen for sequence in strategy)
        ]
        for player in PLAYERS
    ]


def _by_enumeration(
    table: NormalForm, playable: list[list[int]], goal: Objective, search: Search
) -> list[Mix]:
    """Each of the objectives has its optimum at an extreme equilibrium."""
    extremes = extreme_equilibria(table, playable, search.deadline, search.progress)
    if extremes.stopped_by:
        raise NoAnswerError(
            f"No optimum was proved before {extremes.stopped_by}. Choose a smaller game."
        )

    def worth(mixes: Sequence[Mix]) -> Fraction | int:
        if goal.weights is None:
            return sum(map(len, mixes))
        return sum(goal.weights[player] * table.value(player, mixes) for player in PLAYERS)

    return list((max if goal.maximize else min)(extremes.profiles, key=worth))


def best_in_normal_form(
    game: Game, table: NormalForm, goal: Objective, search: Search
) -> tuple[list[Mix], str]:
    playable = playable_strategies(game, table, search)
    _refuse_if_too_large(sum(map(len, playable)))
    mip = NashMip(table, goal)
    try:
        values, method = _optimum(mip.restricted_to(playable), search)
    except worker.StoppedError:
        method = "listing every extreme equilibrium, because floating point broke down"
        return _by_enumeration(table, playable, goal, search), method
    return mip.mixes(values), method


def best_in_sequence_form(
    form: SequenceForm, goal: Objective, search: Search
) -> tuple[list[Plan], str]:
    _refuse_if_too_large(sequence_count(form))
    mip = SequenceMip(form, solver_unit(form), goal)
    values, method = _optimum(mip.program, search)
    return mip.plans(values), method
