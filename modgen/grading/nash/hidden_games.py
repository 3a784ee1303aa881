"""The games on which formulations are tested.

Payoffs span at most 1, so that any sensible constant is a valid big M and the grader never has
to find it.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice

from modgen.equilibria.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.equilibria.lemke import lemke
from modgen.games.normal_form import Mix, NormalForm, bimatrix
from modgen.games.strategies import mix_of_table_plan

Profile = tuple[Mix, Mix]


@dataclass(frozen=True)
class TestGame:
    __test__ = False

    name: str
    table: NormalForm
    equilibria: list[Profile]

    @classmethod
    def of(cls, name: str, table: NormalForm) -> "TestGame":
        if sum(table.shape) <= QUICK_STRATEGIES:
            extreme = extreme_equilibria(table).profiles[:20]
            return cls(name, table, extreme + list(islice(_halfway_points(extreme), 4)))
        first, second = (mix_of_table_plan(plan) for plan in lemke(table.sequence_form))
        return cls(name, table, [(first, second)])


def _halfway_points(extreme: list[Profile]) -> Iterator[Profile]:
    """Between two equilibria that share a strategy, a support can outnumber the opponent's."""
    for one, two in combinations(extreme, 2):
        if one[0] == two[0] or one[1] == two[1]:
            first, second = (
                {s: Fraction(a.get(s, 0) + b.get(s, 0), 2) for s in a | b}
                for a, b in zip(one, two, strict=True)
            )
            yield first, second


def _in_tenths(name: str, first: str, second: str) -> TestGame:
    tables = (
        [[Fraction(cell) / 10 for cell in row.split()] for row in t.split("|")]
        for t in (first, second)
    )
    return TestGame.of(name, bimatrix(*tables))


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
RARE_STRATEGY_GAME = _in_tenths(
    "a game whose equilibrium has a very small probability",
    "9 0 1 | 0 0.001 2",
    "0 9 -1 | 0.001 0 -1",
)


def random_game(shape: tuple[int, int], seed: int, low: int = -5) -> TestGame:
    draw = random.Random(seed)
    first, second = (
        [
            [Fraction(draw.randint(low, low + 9), 10) for _ in range(shape[1])]
            for _ in range(shape[0])
        ]
        for _ in range(2)
    )
    return TestGame.of("a random game", bimatrix(first, second))
