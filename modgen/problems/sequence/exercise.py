"""The sequence-form problem: its exact answer, its reference model and its mistakes."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from modgen.core.deadline import Deadline
from modgen.core.display import Table
from modgen.core.numbers import show_with_decimal
from modgen.equilibria.formulations.sequence_models import lp_formulation
from modgen.games import strategies
from modgen.games.advice import behavior_table, betting_tables
from modgen.games.strategies import Behavior
from modgen.games.tree import Game
from modgen.grading.titles import part_titles
from modgen.problems.game_data.exercise import MISTAKES, GameExercise
from modgen.problems.game_data.results import Optimum, Result
from modgen.problems.game_data.trees.source import Tree
from modgen.problems.sequence.problem import PROBLEM, as_enemies

_ABOUT_BUILD = """
Return a model for any game in sequence form, and then player 1's plan.

A[s][t] is player 1's payoff times chance's probability, if s and t end the game.
sets1 and sets2 list each player's information sets as (parent, [sequences]).
x[s] is the variable for the probability of making all of sequence s's choices.
"""


@dataclass(frozen=True, kw_only=True)
class MaximinPlan(Result):
    value: Fraction
    plan: dict[str, Fraction]
    """The probability of each of player 1's sequences, in the order of their numbers."""
    behavior: Behavior
    reply: Behavior
    """A strategy of player 2's against which none earns more than the value."""
    betting_tables: dict[str, list[Fraction]] | None = None
    """For one-card games, both of those with a probability per card, lowest first."""

    def _table(self, player: int) -> Table:
        tables = (self.betting_tables or {}).items()
        player_tables = {
            name: shares for name, shares in tables if name.startswith(f"p{player + 1}")
        }
        return behavior_table((self.behavior, self.reply)[player], player_tables)

    def blocks(self) -> Iterator[str | Table]:
        yield f"Player 1 can guarantee {show_with_decimal(self.value)} with this strategy."
        yield self._table(0)
        yield "Nothing guarantees more, since player 2 can hold player 1 to that with this one."
        yield self._table(1)


def _result(game: Game, given: Tree, best: Optimum) -> MaximinPlan:
    form = as_enemies(given.form)
    plans = (
        list(best.answer.values()),
        [best.duals[f"reply[{t}]"] for t in range(form.moves[1].sequence_count)],
    )
    first, second = strategies.behaviors_of_plans(form, plans)
    return MaximinPlan(
        value=best.value,
        plan=dict(zip(form.moves[0].names(), plans[0], strict=True)),
        behavior=first,
        reply=second,
        betting_tables=betting_tables(game, (first, second)),
    )


EXERCISE = GameExercise(
    problem=PROBLEM,
    name="sequence",
    reference=lp_formulation(),
    meanings={
        "guarantee": "the payoff that the plan guarantees from the start of the game",
        "start1": "the empty sequence is always played",
        "flow1": "each information set shares out its parent's probability",
        "reply": "every sequence of player 2's, the empty one too, caps a value",
    },
    about_build=_ABOUT_BUILD,
    result=_result,
    titles=part_titles("Sequence form", "Plan"),
    mistakes={
        **MISTAKES,
        "wrong-parent": "A wrong parent",
        "wrong-numbering": "The starter's numbering changed",
        "not-a-plan": "The answer need not be a realisation plan",
        "not-maximin": "The answer does not guarantee the most",
    },
)


def minimax_plan(
    game: Game, *, solver: str | None = None, time_limit: float | None = None
) -> MaximinPlan:
    """A realisation plan that maximises player 1's worst expected payoff, without the table."""
    return EXERCISE.solve(game, solver, Deadline(time_limit))
