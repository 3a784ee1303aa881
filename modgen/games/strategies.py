"""Strategies in their three forms, and what they earn.

A behaviour strategy gives each action's probability at each move. A plan (realisation plan)
gives each sequence's probability. A mix gives each pure strategy's.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from modgen.core.numbers import common_denominator
from modgen.games.nodes import PLAYERS, Payoffs
from modgen.games.normal_form import Mix
from modgen.games.pure_strategies import PureStrategy
from modgen.games.sequence_form import Moves, SequenceForm

Behavior = dict[str, dict[str, Fraction]]
Plan = list[Fraction]

ZERO, ONE = Fraction(0), Fraction(1)


def uniform(moves: Moves) -> Behavior:
    return {
        move.infoset.name: dict.fromkeys(move.infoset.actions, Fraction(1, len(move.sequences)))
        for move in moves
    }


def plan_of_behavior(moves: Moves, behavior: Mapping[str, Mapping[str, Fraction]]) -> Plan:
    plan = [ONE] * moves.sequence_count
    for move in moves:
        for sequence, action in zip(move.sequences, move.infoset.actions, strict=True):
            plan[sequence] = plan[move.parent] * behavior[move.infoset.name][action]
    return plan


def uniform_plan(moves: Moves) -> Plan:
    return plan_of_behavior(moves, uniform(moves))


def behavior_of_plan(moves: Moves, plan: Plan, unreached: Behavior) -> Behavior:
    """A plan says nothing about moves that it never reaches; `unreached` fills those in."""
    behavior = dict(unreached)
    for move in moves:
        if plan[move.parent]:
            shares = (plan[sequence] / plan[move.parent] for sequence in move.sequences)
            behavior[move.infoset.name] = dict(zip(move.infoset.actions, shares, strict=True))
    return behavior


def plan_of_mix(moves: Moves, strategies: Sequence[PureStrategy], mix: Mix) -> Plan:
    """Turn a mix into a plan. `strategies` lists the reduced pure strategies."""
    plan = [ZERO] * moves.sequence_count
    for index, probability in mix.items():
        for sequence in (0, *strategies[index]):
            plan[sequence] += probability
    return plan


def mix_of_plan(moves: Moves, plan: Plan) -> dict[PureStrategy, Fraction]:
    """Turn a plan into a mix of reduced pure strategies, with no more of them than sequences."""
    left = list(plan)
    mix = {}
    while left[0]:
        chosen = {0}
        for move in moves:
            if move.parent in chosen:
                chosen.add(max(move.sequences, key=left.__getitem__))
        weight = min(left[sequence] for sequence in chosen)
        for sequence in chosen:
            left[sequence] -= weight
        mix[tuple(sorted(chosen - {0}))] = weight
    return mix


def mix_of_table_plan(plan: Plan) -> Mix:
    """Turn a table's plan into a mix. Its pure strategy `s` is sequence `s + 1`."""
    return {strategy: share for strategy, share in enumerate(plan[1:]) if share}


def is_plan(moves: Moves, plan: Plan) -> bool:
    for move in moves:
        if sum(plan[sequence] for sequence in move.sequences) != plan[move.parent]:
            return False
    return plan[0] == 1 and min(plan) >= 0


def earnings(form: SequenceForm, player: int, against: Plan) -> list[Fraction]:
    """Return what a player collects at the leaves where each sequence is their last."""
    denominator = common_denominator(against)
    weights = [share.numerator * (denominator // share.denominator) for share in against]
    rows = form.rows[player]
    totals = (sum(payoff * weights[reply] for reply, payoff in row.items()) for row in rows)
    return [Fraction(total, denominator * form.scale) for total in totals]


def best_values(form: SequenceForm, player: int, against: Plan) -> list[Fraction]:
    """Return what each sequence earns with best play after it. Entry 0 is the best response's."""
    values = earnings(form, player, against)
    for move in reversed(form.moves[player]):
        values[move.parent] += max(values[sequence] for sequence in move.sequences)
    return values


def best_behavior(form: SequenceForm, player: int, against: Plan) -> Behavior:
    """Find a pure best response. Ties go to the action that does best against random play."""
    values = best_values(form, player, against)
    opponent = form.moves[1 - player]
    against_random = best_values(form, player, uniform_plan(opponent))
    behavior = {}
    for move in form.moves[player]:
        best = max(move.sequences, key=lambda choice: (values[choice], against_random[choice]))
        shares = (ONE if sequence == best else ZERO for sequence in move.sequences)
        behavior[move.infoset.name] = dict(zip(move.infoset.actions, shares, strict=True))
    return behavior


def behaviors_of_plans(form: SequenceForm, plans: Sequence[Plan]) -> tuple[Behavior, Behavior]:
    """Turn both players' plans into behaviour strategies.

    At a move that their own plan never reaches, a player responds best to the other's plan.
    """
    first, second = (
        behavior_of_plan(moves, plans[player], best_behavior(form, player, plans[1 - player]))
        for player, moves in enumerate(form.moves)
    )
    return first, second


def value_when_answered(form: SequenceForm, player: int, plan: Plan) -> Fraction:
    """Return what a plan earns against a best response that breaks its ties against it."""
    responder = 1 - player
    to_responder = earnings(form, responder, plan)
    to_player = [ZERO] * form.moves[responder].sequence_count
    for pair, paid in form.entries.items():
        to_player[pair[responder]] += plan[pair[player]] * paid[player]
    for move in reversed(form.moves[responder]):
        best = max(move.sequences, key=lambda choice: (to_responder[choice], -to_player[choice]))
        to_responder[move.parent] += to_responder[best]
        to_player[move.parent] += to_player[best]
    return to_player[0] / form.scale


def value(form: SequenceForm, player: int, plan: Plan, against: Plan) -> Fraction:
    return sum(map(Fraction.__mul__, plan, earnings(form, player, against)), ZERO)


def payoffs(form: SequenceForm, plans: Sequence[Plan]) -> Payoffs:
    return value(form, 0, plans[0], plans[1]), value(form, 1, plans[1], plans[0])


def regret(form: SequenceForm, plans: Sequence[Plan]) -> Fraction:
    """Give the most that either player gains by deviating."""
    earned = payoffs(form, plans)
    best = [best_values(form, player, plans[1 - player])[0] for player in PLAYERS]
    return max(best[0] - earned[0], best[1] - earned[1])
