"""The minimax problem: its exact answer, its reference model and its mistakes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from modgen.core.deadline import Deadline
from modgen.core.display import Table
from modgen.core.numbers import show_with_decimal
from modgen.games.advice import advice_for_mix
from modgen.games.normal_form import NormalForm
from modgen.games.responses import check_player
from modgen.games.tree import Game, check_game
from modgen.grading.titles import part_titles
from modgen.problems import text_in
from modgen.problems.game_data.exercise import MISTAKES, GameExercise
from modgen.problems.game_data.results import Optimum, Result, column_mix, in_use, mix_table
from modgen.problems.game_data.tables.labelled import Labelled
from modgen.problems.minimax.problem import PROBLEM

_ABOUT_BUILD = """
Return a model for any game, and then player 1's probabilities.

A[i][j] is player 1's payoff when player 1 plays i and player 2 plays j.
x[i] is the variable for the probability of i.
"""


@dataclass(frozen=True, kw_only=True)
class Maximin(Result):
    value: Fraction
    strategy: dict[str, Fraction]
    reply: dict[str, Fraction]
    """A mix of the other player's against which no strategy earns more than the value."""
    advice: tuple[str, ...] = ()
    """For a tree, the strategy in words."""

    player: int = 1

    def blocks(self) -> Iterator[str | Table]:
        player, other = self.player, 3 - self.player
        yield f"Player {player} can guarantee {show_with_decimal(self.value)} with this mix."
        yield mix_table(self.strategy)
        if self.advice:
            yield f"In words: {'; '.join(self.advice)}."
        yield (
            f"Nothing guarantees more, since player {other} can hold player {player} to that with "
            "this one."
        )
        yield mix_table(self.reply)


def _result(game: Game, given: Labelled, best: Optimum) -> Maximin:
    shares = list(best.answer.values())
    return Maximin(
        value=best.value,
        strategy=in_use(given.table.strategies[0], shares),
        reply=column_mix(given.table, best, [f"reply[{label}]" for label in given.columns]),
        advice=tuple(advice_for_mix(game, 0, shares)),
    )


EXERCISE = GameExercise(
    problem=PROBLEM,
    name="minimax",
    reference=text_in("minimax", "reference.mod"),
    meanings={
        "guarantee": "the payoff that the mix guarantees",
        "total": "the probabilities add up to 1",
        "reply": "the mix earns its guarantee against every column",
    },
    about_build=_ABOUT_BUILD,
    result=_result,
    titles=part_titles("Payoff table", "Strategy"),
    mistakes={**MISTAKES, "not-maximin": "The answer does not guarantee the most"},
)


def minimax(
    game: Game, *, player: int = 1, solver: str | None = None, time_limit: float | None = None
) -> Maximin:
    """Find a mixed strategy that maximises the worst expected payoff of `player`, 1 or 2."""
    if not check_player(player):
        return EXERCISE.solve(game, solver, Deadline(time_limit))
    table = check_game(game).normal_form()
    first, second = table.numerators
    turned = NormalForm(table.strategies[::-1], (second.T, first.T), table.scale, table.title)
    found = EXERCISE.solve(turned, solver, Deadline(time_limit))
    shares = [found.strategy.get(name, Fraction(0)) for name in table.strategies[1]]
    return replace(found, player=2, advice=tuple(advice_for_mix(game, 1, shares)))
