"""The dominance problem: its exact answer, its reference model and its mistakes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from modgen.core.deadline import Deadline
from modgen.core.display import Table
from modgen.core.numbers import show_with_decimal
from modgen.games.tree import Game
from modgen.grading.titles import part_titles
from modgen.problems import text_in
from modgen.problems.dominance.problem import PROBLEM
from modgen.problems.game_data.exercise import MISTAKES, GameExercise
from modgen.problems.game_data.results import Optimum, Result, column_mix, in_use, mix_table
from modgen.problems.game_data.tables.labelled import Labelled

_ABOUT_BUILD = """
Return a model for any game, and then the mix and its margin.

A[i][j] is player 1's payoff when player 1 plays i and player 2 plays j.
target is a row's index, and x[i] the variable for each other row's probability.
margin is the variable for that mix's least advantage over the target.
"""


@dataclass(frozen=True, kw_only=True)
class DominanceMargin(Result):
    target: str
    is_dominated: bool
    """Strictly."""
    margin: Fraction
    strategy: dict[str, Fraction]
    belief: dict[str, Fraction]
    """A mix of player 2's against which no other strategy beats the target by more."""
    pure_margin: Fraction
    """The best margin of a pure strategy."""

    @property
    def lesson(self) -> str:
        if not self.is_dominated:
            return "the target is not strictly dominated"
        if self.pure_margin > 0:
            return "a pure strategy dominates the target"
        return "only a mix dominates the target"

    def blocks(self) -> Iterator[str | Table]:
        yield (
            f"{self.target} is {'' if self.is_dominated else 'not '}strictly dominated. The best "
            f"margin over it is {show_with_decimal(self.margin)}, with this mix."
        )
        yield mix_table(self.strategy)
        if self.pure_margin <= 0 < self.margin:
            best = show_with_decimal(self.pure_margin)
            yield f"No pure strategy dominates it: their best margin is {best}."
        if self.is_dominated:
            yield "No mix has a larger margin, since none gains more against this of player 2's."
        else:
            yield f"Against this mix of player 2's, {self.target} is a best response."
        yield mix_table(self.belief)


def _result(game: Game, given: Labelled, best: Optimum) -> DominanceMargin:
    assert given.target is not None
    names, rows = list(given.table.strategies[0]), list(given.payoffs[0])
    target, to_beat = names.pop(given.target), rows.pop(given.target)
    return DominanceMargin(
        target=target,
        is_dominated=best.value > 0,
        margin=best.value,
        strategy=in_use(names, best.values[: len(names)]),
        belief=column_mix(given.table, best, [f"beats[{label}]" for label in given.columns]),
        pure_margin=max(min(a - b for a, b in zip(row, to_beat, strict=True)) for row in rows),
    )


EXERCISE = GameExercise(
    problem=PROBLEM,
    name="dominance",
    reference=text_in("dominance", "reference.mod"),
    meanings={
        "advantage": "the margin",
        "total": "the probabilities add up to 1",
        "beats": "the mix beats the target by the margin in every column",
    },
    about_build=_ABOUT_BUILD,
    result=_result,
    titles=part_titles("Payoff table", "Mix and margin"),
    mistakes={
        **MISTAKES,
        "wrong-target": "The wrong target",
        "target-in-mix": "The mix may play the target",
        "not-best-mix": "The mix does not have the best margin",
        "wrong-margin": "The margin is not the mix's",
    },
)


def dominance_margin(
    game: Game, target: str, *, solver: str | None = None, time_limit: float | None = None
) -> DominanceMargin:
    """The mix of player 1's other strategies whose least advantage over `target` is largest."""
    return replace(EXERCISE, target=str(target)).solve(game, solver, Deadline(time_limit))
