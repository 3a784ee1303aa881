"""Games whose payoffs strain a big M or a bound, and changes that keep their equilibria."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from modgen.core.numbers import Rational
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import bimatrix
from modgen.problems.nash.hidden_games import HiddenGame, Profile, random_game

Signs = tuple[tuple[int, int], tuple[int, int]]
"""For each player, where the added payoffs lie by turns: 1 is above all others, and -1 below."""

_UP, _DOWN, _BOTH = (1, 1), (-1, -1), (1, -1)
WIDENINGS: tuple[Signs, ...] = (
    (_BOTH, _BOTH),
    (_UP, _UP),
    (_DOWN, _DOWN),
    (_UP, _DOWN),
    (_DOWN, _UP),
)


def _pure(row: int, column: int) -> Profile:
    return {row: Fraction(1)}, {column: Fraction(1)}


_HALF = Fraction(1, 2)
# In each, one equilibrium has a regret as large as the range. Others pay the best and the worst.
_CORNERS = HiddenGame(
    "", bimatrix([[1, 0, 0], [0, _HALF, 0]], [[1, 0, _HALF], [0, 0, 0]]), [_pure(0, 0), _pure(1, 2)]
)
_MIRRORED = HiddenGame(
    "", bimatrix([[0, _HALF, 0], [0, 0, 1]], [[0, 0, 0], [_HALF, 0, 1]]), [_pure(1, 2), _pure(0, 0)]
)
_DOMINANT = HiddenGame("", bimatrix([[0, 0, 0], [1, 1, 1]], [[1, 1, 0], [1, 1, 0]]), [_pure(1, 1)])
_PEAK = HiddenGame("", bimatrix(*[[[1, 0, 0], [0, 0, 0]]] * 2), [_pure(0, 0)])
Range = tuple[Rational, Rational]
"""A player's worst payoff, and how much better the best is."""


def _stretched(name: str, game: HiddenGame, first: Range, second: Range) -> HiddenGame:
    """Scaling and shifting a player's payoffs keeps the equilibria."""
    tables = (
        [[low + span * cell for cell in row] for row in table]
        for table, (low, span) in zip(game.table.payoffs, (first, second), strict=True)
    )
    return HiddenGame(name, bimatrix(*tables), game.equilibria)


@cache
def peak_game(peak: Rational, gap: Rational) -> HiddenGame:
    """Return a game that pays both players `peak` in one cell, and `gap` less in all others."""
    return _stretched("a game with large payoffs", _PEAK, (peak - gap, gap), (peak - gap, gap))


@cache
def extreme_games(scale: int, seed: str) -> tuple[HiddenGame, ...]:
    """Games of 2 x 3 whose payoffs are large, lopsided or far from 0."""
    return tuple(_extreme_games(scale, seed))


def _extreme_games(scale: int, seed: str) -> Iterator[HiddenGame]:
    losses, gains, both = (-scale, scale), (0, scale), (-scale // 2, scale)
    faint, high, low, odd = (0, 1), (scale, 1), (-scale - 1, 1), (0, Fraction(12, 5))
    lopsided, far = "a game with far higher stakes for one player", "a game of payoffs far from 0"
    yield _stretched("a game of large losses", _CORNERS, losses, losses)
    yield _stretched("a game of large gains", _MIRRORED, gains, gains)
    yield _stretched("a game of large gains and losses", _DOMINANT, both, both)
    for stakes in (losses, gains, both):
        yield _stretched(lopsided, _CORNERS, stakes, faint)
        yield _stretched(lopsided, _MIRRORED, faint, stakes)
    yield _stretched(far, _CORNERS, high, low)
    yield _stretched(far, _MIRRORED, low, high)
    yield _stretched("a game of payoffs that are not whole", _CORNERS, odd, odd)
    yield _stretched("a random game", random_game((2, 3), seed), (0, 100), (0, 1000))


def scaled(game: HiddenGame, factor: Fraction) -> HiddenGame:
    return _stretched(game.name, game, (0, factor), (0, factor))


def _largest(game: HiddenGame) -> Fraction:
    return max(abs(cell) for table in game.table.payoffs for row in table for cell in row)


def _hair(game: HiddenGame) -> Fraction:
    return min(game.table.spread(0), game.table.spread(1)) / 1000


def shrunk(game: HiddenGame, players: Sequence[int] = PLAYERS) -> HiddenGame:
    """Scale these players' payoffs down so that no two of them are more than 1 apart."""
    factor = Fraction(1, 10 ** math.ceil(math.log10(2 * _largest(game))))
    first, second = ((0, factor if player in players else Fraction(1)) for player in PLAYERS)
    return _stretched(game.name, game, first, second)


def _with_unplayed_strategies(game: HiddenGame, signs: Signs, margin: Fraction) -> HiddenGame:
    """Give each player one more strategy, a hair worse than their last.

    Against the new strategy, the opponent's payoffs are extreme.
    """

    def extended(
        rows: Sequence[Sequence[Fraction]], player_signs: tuple[int, int]
    ) -> list[list[Fraction]]:
        cells = [cell for row in rows for cell in row]
        ends = {1: max(cells) + margin, -1: min(cells) - margin}
        wider = [[*row, ends[player_signs[k % 2]]] for k, row in enumerate(rows)]
        return [*wider, [cell - _hair(game) for cell in wider[-1]]]

    first, second = game.table.payoffs
    turned = extended(list(zip(*second, strict=True)), signs[1])
    table = bimatrix(extended(first, signs[0]), list(zip(*turned, strict=True)))
    return replace(game, table=table)


def widened(game: HiddenGame, signs: Signs) -> HiddenGame:
    return _with_unplayed_strategies(game, signs, 100 * _largest(game))


def barely_widened(game: HiddenGame) -> HiddenGame:
    return _with_unplayed_strategies(game, WIDENINGS[0], _hair(game))


@cache
def widened_peak_games(scale: int) -> tuple[HiddenGame, ...]:
    """Return one game, barely widened and then widened in two ways."""
    game = peak_game(0, scale)
    return barely_widened(game), *(widened(game, signs) for signs in WIDENINGS[:2])
