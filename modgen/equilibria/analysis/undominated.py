"""Weak dominance among plans.

One plan weakly dominates another if it never earns less and sometimes earns more, and then it
earns more against an opponent who mixes everything. So among the plans that are at least as good
as a given one against every opponent, the best against such an opponent is undominated.
"""

from dataclasses import replace
from fractions import Fraction

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.equilibria.formulations.sequence_programs import MaximinLp, solver_unit
from modgen.games import strategies
from modgen.games.sequence_form import SequenceForm
from modgen.games.strategies import Plan
from modgen.programs.exact import solve_lp
from modgen.programs.program import activity


def _best_against_random(
    lp: MaximinLp, player: int, at_least: Fraction, deadline: Deadline
) -> Plan:
    earnings = strategies.earnings(
        lp.form, player, strategies.uniform_plan(lp.form.moves[1 - player])
    )
    largest = max(map(abs, earnings)) or 1
    program = lp.program.bounded({lp.values[0]: (at_least, None)})
    program.objective = {
        j: earned / largest for j, earned in zip(lp.plan, earnings, strict=True) if earned
    }
    values = solve_lp(program, deadline).values
    return [values[j] for j in lp.plan]


def undominated_optimum(
    form: SequenceForm, player: int, value: Fraction, deadline: Deadline
) -> Plan:
    """For a constant-sum game in which the player can guarantee `value`."""
    lp = MaximinLp(form, player, solver_unit(form))
    return _best_against_random(lp, player, value * form.scale / lp.unit, deadline)


def dominating_plan(
    form: SequenceForm, player: int, plan: Plan, deadline: Deadline = NO_DEADLINE
) -> tuple[Plan, Fraction] | None:
    """An undominated plan that weakly dominates this one, and its gain against random play."""
    lp = MaximinLp(form, player, solver_unit(form))
    # Now the LP guarantees a lead over `plan`, where it guaranteed a payoff.
    for index, row in enumerate(lp.payoffs, lp.first_reply):
        earned = Fraction(activity(dict(row), plan)) / lp.unit
        lp.program.rows[index] = replace(lp.program.rows[index], upper=-earned)
    better = _best_against_random(lp, player, Fraction(0), deadline)
    earnings = strategies.earnings(form, player, strategies.uniform_plan(form.moves[1 - player]))
    gain = sum(
        (e * (new - old) for e, new, old in zip(earnings, better, plan, strict=True)), Fraction(0)
    )
    return (better, gain) if gain else None
