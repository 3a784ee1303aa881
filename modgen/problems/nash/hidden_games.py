"""The games on which formulations are tested.

Payoffs span at most 1, so that any sensible constant is a valid big M.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import chain, combinations, islice, product

from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.equilibria.algorithms.lemke import lemke
from modgen.games.matching.comparison import Tables
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm, bimatrix
from modgen.games.strategies import mix_of_table_plan
from modgen.languages.from_scratch import MIXES, TABLES
from modgen.languages.table_signature import SETS
from modgen.programs.data import Cells, Data, plain_set

Profile = tuple[Mix, Mix]
MOST_EQUILIBRIA = 20
DECIMALS_COMPARED = 12
"""A solver's point that has an equilibrium's probabilities this closely is that equilibrium."""


@dataclass(frozen=True)
class HiddenGame:
    name: str
    table: NormalForm
    equilibria: list[Profile]

    @classmethod
    def of(cls, name: str, table: NormalForm) -> "HiddenGame":
        if sum(table.shape) <= QUICK_STRATEGIES:
            extreme = extreme_equilibria(table).profiles[:MOST_EQUILIBRIA]
            return cls(name, table, extreme + list(islice(_halfway_points(extreme), 4)))
        first, second = (mix_of_table_plan(plan) for plan in lemke(table.sequence_form))
        return cls(name, table, [(first, second)])

    @cached_property
    def data(self) -> Data:
        labels = [[str(number + 1) for number in range(size)] for size in self.table.shape]
        pairs = list(product(*labels))
        params: dict[str, Cells] = {
            name: dict(zip(pairs, map(float, chain.from_iterable(table)), strict=True))
            for name, table in zip(TABLES, self.table.payoffs, strict=True)
        }
        return Data(dict(zip(SETS, map(plain_set, labels), strict=True)), params)

    @property
    def answer(self) -> list[str]:
        return [f"{MIXES[p]}[{s + 1}]" for p in PLAYERS for s in range(self.table.shape[p])]

    @cached_property
    def temptations(self) -> list[list[dict[int, list[Fraction]]]]:
        """List, by side and strategy, the gains from each other strategy that is ever better."""
        first, second = self.table.payoffs
        return [
            [
                {
                    better: [b - a for a, b in zip(played, other, strict=True)]
                    for better, other in enumerate(rows)
                    if any(map(Fraction.__lt__, played, other))
                }
                for played in rows
            ]
            for rows in (first, list(zip(*second, strict=True)))
        ]

    @cached_property
    def places_of_equilibria(self) -> dict[tuple[float, ...], int]:
        """Each equilibrium's place in the list, by all its probabilities, rounded."""
        strategies = [(side, s) for side in PLAYERS for s in range(self.table.shape[side])]
        places = {}
        for place, profile in enumerate(self.equilibria):
            shares = (float(profile[side].get(s, 0)) for side, s in strategies)
            places[tuple(round(share, DECIMALS_COMPARED) for share in shares)] = place
        return places

    def prepare(self) -> None:
        """Work out the cached properties now, so that each student's fork inherits them."""
        _ = self.data, self.temptations, self.places_of_equilibria

    def padded(self, shape: tuple[int, int]) -> "HiddenGame":
        """Pad the game to `shape` with copies of each side's last strategy, which keep the
        equilibria.
        """
        if shape == self.table.shape:
            return self
        rows, columns = (
            [min(k, self.table.shape[s] - 1) for k in range(shape[s])] for s in PLAYERS
        )
        tables = ([[table[i][j] for j in columns] for i in rows] for table in self.table.payoffs)
        return replace(self, table=bimatrix(*tables))


def game_of_tables(tables: Tables) -> HiddenGame:
    return HiddenGame.of("your own game", tables.as_game())


def _halfway_points(extreme: list[Profile]) -> Iterator[Profile]:
    """Between two equilibria that share a strategy, a support can outnumber the opponent's."""
    for start, end in combinations(extreme, 2):
        if start[0] == end[0] or start[1] == end[1]:
            first, second = (
                {s: Fraction(a.get(s, 0) + b.get(s, 0), 2) for s in a | b}
                for a, b in zip(start, end, strict=True)
            )
            yield first, second


def _in_tenths(name: str, first: str, second: str) -> HiddenGame:
    tables = (
        [[Fraction(cell) / 10 for cell in row.split()] for row in t.split("|")]
        for t in (first, second)
    )
    return HiddenGame.of(name, bimatrix(*tables))


# The last two give one player a far smaller range, which exposes an M taken from one table.
HIDDEN_GAMES = (
    _in_tenths(
        "a game of losses with no pure equilibrium", "-2 -9 -4 | -7 -3 -6", "-8 -2 -10 | -1 -5 -9"
    ),
    _in_tenths("a game of gains with no pure equilibrium", "1 0 | 9 3 | 2 8", "5 4 | 2 7 | 9 1"),
    _in_tenths("a degenerate game", "3 3 | 2 5 | 0 6", "3 3 | 2 6 | 3 1"),
    _in_tenths("a game with three equilibria", "4 -5 -1 | -2 5 0", "5 2 -5 | -4 3 1"),
    _in_tenths(
        "a game in which every strategy is played",
        "0 -2 4 | 3 0 -1 | -4 5 0",
        "0 3 -2 | -1 0 5 | 4 -3 0",
    ),
    _in_tenths("a tall game", "-4 -3 | 0 -5 | -2 -2 | -5 4 | 5 -4", "1 2 | 2 1 | 0 1 | 2 0 | 0 1"),
    _in_tenths("a wide game", "1 2 0 2 0 | 2 1 1 0 1", "-4 0 -2 -5 5 | -3 -5 -2 4 -4"),
)
TRIVIAL_GAMES = (
    _in_tenths("a game in which one player has a single strategy", "-3 4 1", "2 -5 2"),
    _in_tenths("a game in which one player has a single strategy", "2 | -5 | 2", "-3 | 4 | 1"),
    _in_tenths(
        "a game with two equal rows and two equal columns",
        "5 -4 -4 | -2 3 3 | -2 3 3",
        "-5 1 1 | 4 -3 -3 | 4 -3 -3",
    ),
    _in_tenths("a game in which all payoffs are equal", "3 3 3 | 3 3 3", "-2 -2 -2 | -2 -2 -2"),
)
SELDOM_PLAYED_GAME = _in_tenths(
    "a game whose equilibrium has a small probability", "9 0 1 | 0 0.15 2", "0 9 -1 | 0.15 0 -1"
)
RARE_STRATEGY_GAME = _in_tenths(
    "a game whose equilibrium has a very small probability",
    "9 0 1 | 0 0.001 2",
    "0 9 -1 | 0.001 0 -1",
)


def _random_table(shape: tuple[int, int], seed: int | str, low: int) -> NormalForm:
    draw = random.Random(seed)
    cells = [Fraction(draw.randint(low, low + 9), 10) for _ in range(2 * shape[0] * shape[1])]
    rows = [cells[k : k + shape[1]] for k in range(0, len(cells), shape[1])]
    return bimatrix(rows[: shape[0]], rows[shape[0] :])


@cache
def random_game(shape: tuple[int, int], seed: int | str, low: int = -5) -> HiddenGame:
    return HiddenGame.of("a random game", _random_table(shape, seed, low))


@cache
def many_games() -> list[HiddenGame]:
    """Return random games on which only wrong optima are sought, for an objective that may be right
    by luck.
    """
    shapes = ((2, 3), (3, 2), (3, 3))
    tables = (_random_table(shapes[k % 3], k, -10 + k % 4 * 3) for k in range(30))
    return [HiddenGame("a random game", table, []) for table in tables]


def games_of_shape(shape: tuple[int, int]) -> Iterator[HiddenGame]:
    """Yield random games of one shape, for a model that could not be resized."""
    return (random_game(shape, k, low) for k, low in enumerate((-10, 0, -5, -5, -5, -5)))


def drawn_games(seed: str) -> Iterator[HiddenGame]:
    """Games that differ between assignments, so that no model can be fitted to them."""
    for shape, low in (((2, 3), -7), ((3, 2), -2)):
        yield random_game(shape, f"{seed} {shape}", low)


@cache
def coordination_game(size: int) -> HiddenGame:
    """Return a game that pays both players 1 for making the same choice.

    An even mix of any strategies that both have is then an equilibrium.
    """
    table = [[int(i == j) for j in range(size + 1)] for i in range(size)]
    supports = (range(size), range(size - 1, size))
    mixes = [dict.fromkeys(support, Fraction(1, len(support))) for support in supports]
    name = "a game in which both players get 1 for making the same choice, and otherwise 0"
    return HiddenGame(name, bimatrix(table, table), [(mix, mix) for mix in mixes])


def usual_games(seed: str) -> list[HiddenGame]:
    """List the games of this module that most models meet."""
    rare = (SELDOM_PLAYED_GAME, RARE_STRATEGY_GAME, coordination_game(11))
    return [*HIDDEN_GAMES, *TRIVIAL_GAMES, *rare, *drawn_games(seed), *many_games()]
