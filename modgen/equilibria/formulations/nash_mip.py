"""Formulation 1 of Sandholm, Gilpin and Conitzer, "Mixed-Integer Programming Methods for
Finding Nash Equilibria" (AAAI 2005). `templates/nash.mod` is the same program in MathProg.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import compress

from modgen.equilibria.formulations.data_sections import strategy_labels
from modgen.equilibria.objectives import Objective
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm
from modgen.programs.program import Number, Program, Row, Terms


class NashMip:
    def __init__(self, game: NormalForm, objective: Objective | None = None) -> None:
        self.game = game
        self.program = Program()
        self._labels = strategy_labels(game)
        self._probability = self._columns("p", 0)
        self._earned = self._columns("us", None)
        self._best = [self.program.add_column(f"u{player + 1}", None) for player in PLAYERS]
        self._regret = self._columns("r", 0)
        self._unused = self._columns("b", 0, 1, integer=True)
        if objective:
            self._aim(objective)
        for player in PLAYERS:
            self._constrain(player)

    def _columns(
        self, name: str, lower: int | None, upper: int | None = None, *, integer: bool = False
    ) -> list[list[int]]:
        add = partial(self.program.add_column, lower=lower, upper=upper, integer=integer)
        return [
            [add(f"{name}{player + 1}[{label}]") for label in names]
            for player, names in enumerate(self._labels)
        ]

    def _aim(self, objective: Objective) -> None:
        program = self.program
        if objective.weights:
            program.objective = dict.fromkeys(compress(self._best, objective.weights), 1)
        else:
            program.objective = dict.fromkeys(self._unused[0] + self._unused[1], -1)
            program.constant = sum(self.game.shape)
        program.maximize, program.objective_name = objective.maximize, "goal"
        program.add_row("goal", program.objective)

    def _constrain(self, player: int) -> None:
        """Add a player's constraints, with the paper's letters and numbers."""
        p, us = self._probability[player], self._earned[player]
        r, b = self._regret[player], self._unused[player]
        u, big_m = self._best[player], self.game.spread(player)
        losses = self.game.cells(player, lambda x: -int(x) if x.denominator == 1 else -x)
        opponent = self._probability[1 - player]

        def add(name: str, terms: Sequence[Terms], lower: int | None, upper: int | None) -> None:
            for label, row in zip(self._labels[player], terms, strict=True):
                self.program.rows.append(Row(f"{name}{player + 1}[{label}]", row, lower, upper))

        strategies = range(len(p))
        expected = [
            {us[strategy]: 1}
            | {column: loss for column, loss in zip(opponent, row, strict=True) if loss}
            for strategy, row in enumerate(losses.T if player else losses)
        ]
        self.program.add_row(f"total{player + 1}", dict.fromkeys(p, 1), 1, 1)  # (1)
        add("earns", expected, 0, 0)  # (2)
        add("best", [{u: 1, us[s]: -1} for s in strategies], 0, None)  # (3)
        add("regret", [{r[s]: 1, u: -1, us[s]: 1} for s in strategies], 0, 0)  # (4)
        add("unused", [{p[s]: 1, b[s]: 1} for s in strategies], None, 1)  # (5)
        used: list[Terms] = [{r[s]: 1, b[s]: -big_m} if big_m else {r[s]: 1} for s in strategies]
        add("used", used, None, 0)  # (6)

    def add_cuts(self) -> None:
        """Add the cuts of `templates/cuts.mod`, which says why they are valid."""
        first, second = (table.astype(object) for table in self.game.numerators)
        for player, columns in enumerate(self._probability):
            largest = (first + second).max(axis=1 - player)
            terms: Terms = dict.fromkeys(self._best, 1)
            for column, most in zip(columns, largest, strict=True):
                terms[column] = -Fraction(most, self.game.scale)
            self.program.add_row(f"cut{player + 1}", terms, None, 0)

    def steer(self) -> None:
        """The relaxation overstates payoffs, so pushing them down leads to an equilibrium."""
        self.program.objective = dict.fromkeys(self._best, 1)
        self.program.any_point = True

    def restricted_to(self, playable: Sequence[Sequence[int]]) -> Program:
        """Return the program in which only the `playable` strategies are ever played."""
        barred = (
            column
            for player in PLAYERS
            for strategy, column in enumerate(self._unused[player])
            if strategy not in playable[player]
        )
        return self.program.bounded(dict.fromkeys(barred, (1, 1)))

    def mixes(self, values: Sequence[Fraction]) -> list[Mix]:
        return [
            {strategy: values[column] for strategy, column in enumerate(columns) if values[column]}
            for columns in self._probability
        ]

    def point(self, mixes: Sequence[Mix]) -> list[Number]:
        """Return every column's value at an equilibrium."""
        values: list[Number] = [0] * len(self.program.columns)
        for player in PLAYERS:
            earnings = self.game.earnings(player, mixes[1 - player])
            values[self._best[player]] = best = max(earnings)
            for strategy, earned in enumerate(earnings):
                values[self._probability[player][strategy]] = mixes[player].get(strategy, 0)
                values[self._earned[player][strategy]] = earned
                values[self._regret[player][strategy]] = best - earned
                values[self._unused[player][strategy]] = int(strategy not in mixes[player])
        return values
