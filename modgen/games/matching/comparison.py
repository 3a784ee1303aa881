"""A student's payoff tables, and which game they are: the true one, a misreading, or neither.

The players are called sides, since only the comparison tells which of them is player 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from modgen.core.numbers import simplest
from modgen.games.matching.alignment import (
    Alignment,
    Cell,
    Floats,
    align_closely,
    align_exactly,
    shared_values,
)
from modgen.games.misreadings import OF_ANY_GAME, misreadings
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm, bimatrix
from modgen.games.pure_strategies import MAX_CELLS
from modgen.games.tree import Game, Misreading

SURE_AGREEMENT = 0.85
"""With this share of right cells, chance cannot have matched the strategies to the game's."""
SIGNS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
"""Each side's table may hold its payoffs or its costs."""
_MOST_COMPARED = 8


@dataclass(frozen=True)
class Tables:
    """One for each side, or player 1's alone. Side 0 picks the row."""

    labels: list[list[str]]
    payoffs: list[Floats]
    places: dict[Cell, str]
    """Where the student wrote each payoff."""
    columns: list[list[str]] | None = None
    """Each side's probability variables, if they are known."""

    def as_game(self) -> NormalForm:
        exact = [[list(map(simplest, row)) for row in table.tolist()] for table in self.payoffs]
        return bimatrix(exact[0], exact[-1])

    def signed(self, signs: Sequence[int]) -> "Tables":
        return replace(self, payoffs=[signs[side] * self.payoffs[side] for side in PLAYERS])


@dataclass(frozen=True)
class Match:
    """Tables laid over the game."""

    tables: Tables
    truth: NormalForm
    is_full: bool
    """Whether `truth` is the full normal form, and not the reduced one."""
    alignment: Alignment
    kind: Literal["same", "shifted", "misread", "transposed", "other"]
    misreading: Misreading | None = None
    transposed_side: int = 0

    @property
    def is_trusted(self) -> bool:
        """Whether the student's strategies are surely the ones that the alignment says."""
        if self.kind == "transposed":
            return False
        return self.alignment.agreement >= SURE_AGREEMENT or not self.alignment.wrong

    def true_position(self, cell: Cell) -> tuple[int, int]:
        """The game's row and column for a cell of the student's whose strategies are matched."""
        first, second = (self.alignment.strategies[k][cell[1 + k]] for k in PLAYERS)
        assert first is not None and second is not None
        return (second, first) if self.alignment.swapped else (first, second)

    def right_value(self, cell: Cell) -> Fraction:
        return self.truth.payoff(*self.true_position(cell))[self.alignment.player(cell[0])]

    @property
    def misreads_rules(self) -> bool:
        return bool(self.misreading and self.misreading.is_about_rules and self.alignment.exact)


class Truth:
    """The game's reduced and full normal forms, either of which a student may use."""

    def __init__(
        self, game: Game, players: Sequence[int] = PLAYERS, *, may_be_full: bool = True
    ) -> None:
        """`players` are those whose payoffs a model holds."""
        self._game, self._players = game, players
        self._forms = {False: game.normal_form()}
        rows, columns = game.normal_shape(full=may_be_full)
        if (rows, columns) != game.normal_shape() and rows * columns <= MAX_CELLS // 10:
            self._forms[True] = game.normal_form(full=True)
        self._floats = {full: self.floats(table) for full, table in self._forms.items()}

    def floats(self, table: NormalForm) -> list[Floats]:
        return [(table.numerators[player] / table.scale).astype(float) for player in self._players]

    def is_in(self, tables: Tables) -> bool:
        return any(align_exactly(tables.payoffs, truth) for truth in self._floats.values())

    def likeness(self, tables: Tables) -> float:
        return shared_values(tables.payoffs, self._floats[False])

    def match(self, tables: Tables) -> Match:
        mine = tables.payoffs
        full = min(self._forms, key=lambda f: abs(self._floats[f][0].size - mine[0].size))
        table, truth = self._forms[full], self._floats[full]
        if found := align_exactly(mine, truth):
            return Match(tables, table, full, found, "same")
        shifted = align_exactly([t - t.min() for t in mine], [t - t.min() for t in truth])
        misread = [(m.misreading, self.floats(m.table)) for m in misreadings(self._game, full=full)]
        for misreading, floats in misread:
            # Swapped antes only add a constant, and are wrong. A constant-sum game made zero-sum
            # does the same, but may be meant.
            is_excused = shifted and misreading in OF_ANY_GAME
            if not is_excused and (found := align_exactly(mine, floats)):
                return Match(tables, table, full, found, "misread", misreading)
        if shifted:
            return Match(tables, table, full, shifted, "shifted")
        closest = align_closely(mine, truth)
        assert closest
        if mine[0].shape == mine[0].T.shape:
            for side in self._players:
                turned = [table.T if k == side else table for k, table in enumerate(mine)]
                if align_exactly(turned, truth):
                    return Match(tables, table, full, closest, "transposed", transposed_side=side)
        best = Match(tables, table, full, closest, "other")
        if closest.wrong:
            for misreading, floats in misread:
                to_beat = max(best.alignment.agreement, SURE_AGREEMENT)
                if found := align_closely(mine, floats, to_beat):
                    best = Match(tables, table, full, found, "misread", misreading)
        return best

    def best_match(self, candidates: Sequence[Tables]) -> Match | None:
        """Any two tables are each other's swap, so a misreading of the rules wins a tie."""
        true = [tables for tables in candidates if self.is_in(tables)]
        return max(
            map(self.match, true[:1] or candidates[:_MOST_COMPARED]),
            key=lambda m: (m.alignment.agreement, not m.misreading or m.misreading.is_about_rules),
            default=None,
        )
