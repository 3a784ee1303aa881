"""A two-player game as a table.

NumPy is imported where it is used, so that a command which only names a game starts without it.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any, TypeAlias

from modgen.core.display import Displayed
from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, common_denominator, exact
from modgen.games.nodes import PLAYERS, Infoset, Payoffs
from modgen.games.pure_strategies import MAX_CELLS, MAX_STRATEGIES, PureStrategy
from modgen.games.sequence_form import Moves, SequenceForm

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

Table: TypeAlias = "NDArray[Any]"
"""Whole numbers: int64 where that cannot overflow, Python integers otherwise."""
Mix = dict[int, Fraction]
"""The positive probabilities of a mixed strategy, by the index of the pure strategy."""

SAFE_INTEGER = 2**60
DEFAULT_PLAYERS = ("Player 1", "Player 2")


@dataclass(frozen=True, eq=False, repr=False)
class NormalForm(Displayed):
    """Player 1 picks the row. A payoff is `numerators[player][row, column] / scale`."""

    strategies: tuple[tuple[str, ...], tuple[str, ...]]
    numerators: tuple[Table, Table]
    scale: int = 1
    title: str = ""
    players: tuple[str, str] = DEFAULT_PLAYERS

    def __repr__(self) -> str:
        return f"<NormalForm {self.title!r}, {self.shape[0]} x {self.shape[1]}>"

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.strategies[0]), len(self.strategies[1])

    @property
    def payoffs(self) -> list[list[list[Fraction]]]:
        """Return the payoffs as fractions, indexed as `payoffs[player][row][column]`."""
        return [self.cells(player, Fraction).tolist() for player in PLAYERS]

    def payoff(self, row: int, column: int) -> Payoffs:
        first, second = (Fraction(int(table[row, column]), self.scale) for table in self.numerators)
        return first, second

    def normal_form(self, *, full: bool = False) -> "NormalForm":
        return self

    def normal_shape(self, *, full: bool = False) -> tuple[int, int]:
        return self.shape

    def pure_strategies(self, player: int) -> list[PureStrategy]:
        return [(sequence,) for sequence in range(1, self.shape[player] + 1)]

    def strategy_legend(self) -> str:
        return ""

    def pays_as(self, other: "NormalForm") -> bool:
        pairs = zip(self.numerators, other.numerators, strict=True)
        return self.shape == other.shape and all(
            (ours.astype(object) * other.scale == theirs.astype(object) * self.scale).all()
            for ours, theirs in pairs
        )

    def has_pure_equilibrium(self) -> bool:
        first, second = self.numerators
        is_best = (first == first.max(axis=0)) & (second == second.max(axis=1, keepdims=True))
        return bool(is_best.any())

    def to_frame(self, player: int | None = None) -> "pd.DataFrame":
        """Return a labelled table of payoff pairs, or of the payoffs of player 1 or 2."""
        import numpy as np
        import pandas as pd

        if player not in (None, 1, 2):
            raise InputError(f"player is {player!r}. Give 1, 2 or None.")
        if player:
            cells = self.cells(player - 1, Fraction)
        else:
            pair = np.frompyfunc(lambda first, second: (first, second), 2, 1)
            cells = pair(self.cells(0, Fraction), self.cells(1, Fraction))
        index = pd.Index(self.strategies[0], name=self.players[0])
        columns = pd.Index(self.strategies[1], name=self.players[1])
        return pd.DataFrame(cells, index=index, columns=columns)

    def cells(self, player: int, convert: Callable[[Fraction], object]) -> "NDArray[np.object_]":
        """Return one player's payoffs, with `convert` called once for each distinct value."""
        import numpy as np

        values, places = np.unique(self.numerators[player], return_inverse=True)
        converted = np.empty(len(values), dtype=object)
        converted[:] = [convert(Fraction(int(value), self.scale)) for value in values]
        return converted[places.reshape(self.shape)]

    def short_names(self, at_most: int) -> tuple[list[str], list[str]]:
        """Return each player's names if all are short, and else r1, r2... or c1, c2..."""

        def shown(names: Sequence[str], prefix: str) -> list[str]:
            if max(map(len, names)) <= at_most:
                return list(names)
            return [f"{prefix}{number}" for number in range(1, len(names) + 1)]

        return shown(self.strategies[0], "r"), shown(self.strategies[1], "c")

    def own_rows(self, player: int) -> Table:
        """Return a player's numerators with their own strategies as the rows."""
        return self.numerators[1].T if player else self.numerators[0]

    def spread(self, player: int) -> Fraction:
        """Return the largest payoff minus the smallest."""
        table = self.numerators[player]
        return Fraction(int(table.max()) - int(table.min()), self.scale)

    def denominator(self, players: Sequence[int] = PLAYERS) -> int:
        """Return the least common denominator of these players' payoffs."""
        cells = {cell for player in players for cell in self.numerators[player].ravel().tolist()}
        return self.scale // math.gcd(self.scale, *cells)

    def subgame(self, rows: Sequence[int], columns: Sequence[int]) -> "NormalForm":
        first, second = (table[list(rows)][:, list(columns)] for table in self.numerators)
        names = (
            tuple(self.strategies[0][row] for row in rows),
            tuple(self.strategies[1][column] for column in columns),
        )
        return replace(self, strategies=names, numerators=(first, second))

    def scaled_earnings(self, player: int, against: Mix) -> tuple[Table, int]:
        """Return what each pure strategy earns against a mix, as numerators and a denominator."""
        import numpy as np

        denominator = common_denominator(against.values())
        weights = np.array([int(share * denominator) for share in against.values()], dtype=object)
        totals = self.own_rows(player)[:, list(against)].astype(object) @ weights
        return totals, denominator * self.scale

    def earnings(self, player: int, against: Mix) -> list[Fraction]:
        totals, scale = self.scaled_earnings(player, against)
        return [Fraction(total, scale) for total in totals]

    def value(self, player: int, mixes: Sequence[Mix]) -> Fraction:
        totals, scale = self.scaled_earnings(player, mixes[1 - player])
        total = sum(share * totals[strategy] for strategy, share in mixes[player].items())
        return Fraction(total) / scale

    def regret(self, mixes: Sequence[Mix]) -> Fraction:
        """Return the most that either player gains by deviating."""
        earned = (self.scaled_earnings(player, mixes[1 - player]) for player in PLAYERS)
        best = [Fraction(totals.max(), scale) for totals, scale in earned]
        return max(best[player] - self.value(player, mixes) for player in PLAYERS)

    @cached_property
    def sequence_form(self) -> SequenceForm:
        """Give each player one move, so that pure strategy `s` is sequence `s + 1`."""
        moves = (Moves(), Moves())
        for player in PLAYERS:
            moves[player].visit(Infoset(player, "strategy", self.strategies[player]), 0)
        first, second = (table.tolist() for table in self.numerators)
        entries = {
            (row + 1, column + 1): (first[row][column], second[row][column])
            for row, column in product(*map(range, self.shape))
        }
        totals = {payoff1 + payoff2 for payoff1, payoff2 in entries.values()}
        payoff_sum = Fraction(totals.pop(), self.scale) if len(totals) == 1 else None
        return SequenceForm(moves, entries, self.scale, payoff_sum)


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Make names distinct: an empty one becomes its position, and a repeat gains a number."""
    wanted = [" ".join(str(name).split()) or str(place) for place, name in enumerate(names, 1)]
    reserved, copies = set(wanted), dict.fromkeys(wanted, 0)
    result = []
    for name in wanted:
        copies[name] += 1
        while copies[name] > 1 and f"{name} #{copies[name]}" in reserved:
            copies[name] += 1
        result.append(name if copies[name] == 1 else f"{name} #{copies[name]}")
    return tuple(result)


def _exact_rows(table: Any) -> list[list[Fraction]]:
    """Read a table's numbers, and never the labels of a DataFrame, a dict or a string."""
    if hasattr(table, "to_numpy"):
        table = table.astype(object).to_numpy()
    rows = list(table)
    if any(isinstance(part, str | Mapping | set) for part in (table, *rows)):
        raise TypeError
    return [[exact(cell, "A payoff") for cell in row] for row in rows]


def bimatrix(
    row_payoffs: Sequence[Sequence[NumberLike]],
    column_payoffs: Sequence[Sequence[NumberLike]],
    *,
    rows: Sequence[str] | None = None,
    columns: Sequence[str] | None = None,
    title: str = "",
    players: tuple[str, str] = DEFAULT_PLAYERS,
) -> NormalForm:
    """Make a game from two tables of the same shape, both with player 1's strategies as rows."""
    import numpy as np

    try:
        tables = [_exact_rows(table) for table in (row_payoffs, column_payoffs)]
    except TypeError:
        raise InputError(
            "Each payoff table must be a list of rows, as in [[1, 0], [0, 1]]."
        ) from None
    height = len(tables[0])
    widths = {len(row) for table in tables for row in table}
    if len(tables[1]) != height or len(widths) != 1 or 0 in widths:
        raise InputError("The two payoff tables must be rectangular, not empty, and equal in size.")
    width = widths.pop()
    if max(height, width) > MAX_STRATEGIES or height * width > MAX_CELLS:
        raise InputError(
            f"The table is {height:,} x {width:,}, which is past the limit ({MAX_CELLS:,} cells, "
            f"{MAX_STRATEGIES:,} strategies a player). Use a smaller game."
        )
    names = (distinct(rows or [""] * height), distinct(columns or [""] * width))
    if (len(names[0]), len(names[1])) != (height, width):
        raise InputError(f"The tables are {height} x {width}. Give a name to each row and column.")
    if len(players) != 2:
        raise InputError("players must hold two names.")
    cells = [cell for table in tables for row in table for cell in row]
    scale = common_denominator(cells)
    numerators = [cell.numerator * (scale // cell.denominator) for cell in cells]
    whole = np.array(numerators, dtype=object).reshape(2, height, width)
    if abs(whole).max() < SAFE_INTEGER:
        whole = whole.astype(np.int64)
    return NormalForm(names, (whole[0], whole[1]), scale, title, players)
