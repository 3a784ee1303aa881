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
        column: earned / largest for column, earned in zip(lp.plan, earnings, strict=True) if earned
    }
    values = solve_lp(program, deadline).values
    return [values[column] for column in lp.plan]


def undominated_optimum(
    form: SequenceForm, player: int, value: Fraction, deadline: Deadline
) -> Plan:
    """Find an undominated plan that guarantees `value`, the player's in a constant-sum game."""
    lp = MaximinLp(form, player, solver_unit(form))
    return _best_against_random(lp, player, value * form.scale / lp.unit, deadline)


def dominating_plan(form: SequenceForm, player: int, plan: Plan) -> Plan:
    """Find an undominated plan that earns at least as much as `plan` against every opponent."""
    lp = MaximinLp(form, player, solver_unit(form))
    # Now the LP guarantees a lead over `plan`, where it guaranteed a payoff.
    for index, row in enumerate(lp.payoffs, lp.first_reply):
        earned = Fraction(activity(dict(row), plan)) / lp.unit
        lp.program.rows[index] = replace(lp.program.rows[index], upper=-earned)
    return _best_against_random(lp, player, Fraction(0), NO_DEADLINE)
