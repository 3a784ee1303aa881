"""The correlated equilibrium problem: its exact answer, its reference model and its mistakes."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from modgen.core.deadline import Deadline
from modgen.core.display import Table
from modgen.core.numbers import show_with_decimal
from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.games.nodes import Payoffs
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game
from modgen.grading.titles import part_titles
from modgen.problems import text_in
from modgen.problems.correlated.problem import PROBLEM
from modgen.problems.game_data.exercise import MISTAKES, GameExercise
from modgen.problems.game_data.results import Optimum, Result
from modgen.problems.game_data.tables.labelled import Labelled

_ABOUT_BUILD = """
Return a model for any game, and then the mediator's probabilities.

A[i][j] and B[i][j] are the two payoffs when player 1 plays i and player 2 plays j.
p[i, j] is the variable for the probability that this pair is recommended.
"""


@dataclass(frozen=True, kw_only=True)
class CorrelatedEquilibrium(Result):
    distribution: dict[str, dict[str, Fraction]]
    """Every probability, by player 1's strategy and then player 2's."""
    payoffs: Payoffs
    welfare: Fraction
    nash_welfare: Fraction | None
    """The largest sum of payoffs in a Nash equilibrium, if those are quick to list."""

    @property
    def lesson(self) -> str:
        if self.nash_welfare is not None and self.welfare > self.nash_welfare:
            return "the answer beats every Nash equilibrium"
        return ""

    def blocks(self) -> Iterator[str | Table]:
        first, second = map(show_with_decimal, self.payoffs)
        yield (
            f"The best correlated equilibrium pays {show_with_decimal(self.welfare)} in all: "
            f"{first} to player 1 and {second} to player 2."
        )
        rows = [
            (row, *pair) for row, shares in self.distribution.items() for pair in shares.items()
        ]
        rows = [row for row in rows if row[-1]]
        yield Table(["Player 1 is told", "Player 2 is told", "Probability"], rows, labels=2)
        if self.nash_welfare == self.welfare:
            yield "A Nash equilibrium pays as much."
        elif self.nash_welfare is not None:
            most = show_with_decimal(self.nash_welfare)
            yield f"No Nash equilibrium pays more than {most} in all."


def _nash_welfare(table: NormalForm) -> Fraction | None:
    if sum(table.shape) > QUICK_STRATEGIES:
        return None
    profiles = extreme_equilibria(table).profiles
    return max(table.value(0, mixes) + table.value(1, mixes) for mixes in profiles)


def _result(game: Game, given: Labelled, best: Optimum) -> CorrelatedEquilibrium:
    (rows, columns), width = given.table.strategies, given.table.shape[1]
    grid = {row: best.values[i * width : (i + 1) * width] for i, row in enumerate(rows)}
    first, second = (
        sum(
            map(Fraction.__mul__, best.values, (cell for row in table for cell in row)), Fraction(0)
        )
        for table in given.payoffs
    )
    return CorrelatedEquilibrium(
        distribution={row: dict(zip(columns, shares, strict=True)) for row, shares in grid.items()},
        payoffs=(first, second),
        welfare=best.value,
        nash_welfare=_nash_welfare(given.table),
    )


EXERCISE = GameExercise(
    problem=PROBLEM,
    name="correlated",
    reference=text_in("correlated", "reference.mod"),
    meanings={
        "welfare": "the expected sum of the two payoffs",
        "total": "the probabilities add up to 1",
        "obey1": "player 1 never gains by disobeying",
        "obey2": "player 2 never gains by disobeying",
    },
    about_build=_ABOUT_BUILD,
    result=_result,
    titles=part_titles("Payoff tables", "Correlated equilibrium"),
    mistakes={
        **MISTAKES,
        "unequal-scales": "The two tables on different scales",
        "player-1-disobeys": "Player 1 may gain by disobeying",
        "player-2-disobeys": "Player 2 may gain by disobeying",
        "coarse-equilibrium": "A coarse correlated equilibrium",
        "not-best-welfare": "The sum of payoffs is not the largest",
    },
)


def correlated_equilibrium(
    game: Game, *, solver: str | None = None, time_limit: float | None = None
) -> CorrelatedEquilibrium:
    """A correlated equilibrium with the largest sum of the two payoffs."""
    return EXERCISE.solve(game, solver, Deadline(time_limit))
