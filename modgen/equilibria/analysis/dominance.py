"""Iterated elimination of dominated strategies, one strategy at a time."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from modgen.core.display import Displayed
from modgen.core.errors import InputError
from modgen.equilibria.search import Progress, silent
from modgen.formats.text import plural
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm, Table
from modgen.games.tree import Game, check_game
from modgen.programs.exact import solve_lp
from modgen.programs.program import Program

MAX_CELLS = {False: 300_000, True: 25_000}
"""By whether mixed strategies may dominate, which takes an LP for each strategy."""
_MAX_COMPARISONS = 2 * 10**10


@dataclass(frozen=True, kw_only=True)
class EliminationStep:
    player: int
    """1 or 2."""
    strategy: str
    dominated_by: dict[str, Fraction]
    strictly: bool

    def __str__(self) -> str:
        mix = " + ".join(
            name if share == 1 else f"{share} of {name}"
            for name, share in self.dominated_by.items()
        )
        return (
            f"Player {self.player}'s {self.strategy} is "
            f"{'strictly' if self.strictly else 'weakly'} dominated by {mix}."
        )


@dataclass(frozen=True, kw_only=True)
class Elimination(Displayed):
    steps: tuple[EliminationStep, ...]
    remaining: NormalForm

    def __repr__(self) -> str:
        rows, columns = self.remaining.shape
        return f"<Elimination: {rows} x {columns} left after {plural(len(self.steps), 'step')}>"


def _pure_dominator(others: Table, payoffs: Table, weak: bool) -> Mix | None:
    better = others > payoffs
    beats = better.all(axis=1)
    if weak and not beats.any():
        beats = (others >= payoffs).all(axis=1) & better.any(axis=1)
    return {int(np.argmax(beats)): Fraction(1)} if beats.any() else None


def _mixed_dominator(others: Table, payoffs: Table, weak: bool) -> Mix | None:
    """Maximise the least lead over the columns; if `weak`, the total lead, with none negative."""
    leads = others.astype(object) - payoffs
    if not (leads >= (0 if weak else 1)).any(axis=0).all():
        return None
    program = Program(maximize=True)
    shares = [program.add_column("") for _ in leads]
    least = program.add_column("", 0 if weak else None)
    program.add_row("", dict.fromkeys(shares, 1), 1, 1)
    for column in {tuple(column) for column in leads.T.tolist()}:
        program.add_row("", dict(enumerate(column)) | {least: -1}, 0)
    program.objective = dict(enumerate(leads.sum(axis=1))) if weak else {least: 1}
    found = solve_lp(program)
    if found.status != "optimal" or found.objective <= 0:
        return None
    return {row: found.values[row] for row in shares if found.values[row]}


def _undominated_rows(payoffs: Table) -> list[int]:
    """A dominator has the larger sum, and a dominated one has a dominator that stays."""
    sums = payoffs.astype(object).sum(axis=1)
    kept: list[int] = []
    rows = np.empty_like(payoffs)
    for row in sorted(range(len(sums)), key=lambda row: -sums[row]):
        no_worse = (rows[: len(kept)] >= payoffs[row]).all(axis=1).nonzero()[0]
        if not len(no_worse) or sums[kept[no_worse[0]]] == sums[row]:
            rows[len(kept)] = payoffs[row]
            kept.append(row)
    return sorted(kept)


def weakly_undominated(table: NormalForm) -> NormalForm:
    """Return what `eliminate_dominated(weak=True)` leaves, quickly and without its steps."""
    if max(table.shape) * math.prod(table.shape) > _MAX_COMPARISONS:
        raise InputError(
            f"The table has {table.shape[0]:,} x {table.shape[1]:,} strategies, too many to "
            "compare them all. Choose a smaller game."
        )
    left = [list(range(size)) for size in table.shape]
    while True:
        before = list(left)
        for player in PLAYERS:
            payoffs = table.own_rows(player)[np.ix_(left[player], left[1 - player])]
            left[player] = [left[player][row] for row in _undominated_rows(payoffs)]
        if left == before:
            return table.subgame(*left)


def eliminate_dominated(
    game: Game, *, weak: bool = False, mixed: bool = False, progress: Progress = silent
) -> Elimination:
    """Players take turns, each going down their list. Pure dominators are used up first.

    Strict elimination keeps every equilibrium. Weak elimination may lose some, and what it leaves
    can depend on the order.
    """
    table = check_game(game).normal_form()
    if table.shape[0] * table.shape[1] > MAX_CELLS[mixed]:
        raise InputError(
            f"The table has {table.shape[0]:,} x {table.shape[1]:,} strategies, past the limit of "
            f"{MAX_CELLS[mixed]:,} cells for this kind of dominance. Choose a smaller game."
        )
    left = [list(range(size)) for size in table.shape]
    steps: list[EliminationStep] = []

    def sweep(player: int, by_mixes: bool) -> bool:
        progress(f"{len(left[0]):,} x {len(left[1]):,} strategies are left")
        payoffs, names = table.own_rows(player)[:, left[1 - player]], table.strategies[player]
        find_dominator, before = _mixed_dominator if by_mixes else _pure_dominator, len(steps)
        for strategy in list(left[player]):
            others = [other for other in left[player] if other != strategy]
            if others and (mix := find_dominator(payoffs[others], payoffs[strategy], weak)):
                shares = {others[place]: share for place, share in mix.items()}
                earned = sum(share * payoffs[row].astype(object) for row, share in shares.items())
                step = EliminationStep(
                    player=player + 1,
                    strategy=names[strategy],
                    dominated_by={names[row]: share for row, share in shares.items()},
                    strictly=bool(np.all(earned > payoffs[strategy])),
                )
                steps.append(step)
                left[player].remove(strategy)
        return len(steps) > before

    while True:
        if sweep(0, by_mixes=False) | sweep(1, by_mixes=False):  # Both players take their turn.
            continue
        if not mixed or not (sweep(0, by_mixes=True) or sweep(1, by_mixes=True)):
            break
    return Elimination(steps=tuple(steps), remaining=table.subgame(*left))
