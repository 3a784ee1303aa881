"""Bring extreme payoffs within reach of floating point. The equilibria stay the same."""

from fractions import Fraction

from modgen.core.numbers import show
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm, bimatrix

_FAR_FROM_ZERO = 1000
"""Times the player's range of payoffs."""
_LEAST_RANGE, _GREATEST_RANGE = Fraction(1, 100), 10_000


def _shift(table: NormalForm, player: int) -> Fraction:
    numerators = table.numerators[player]
    nearest = Fraction(int(abs(numerators).min()), table.scale)
    if nearest <= _FAR_FROM_ZERO * (table.spread(player) or 1):
        return Fraction(0)
    return Fraction(int(numerators.min()), table.scale)


def _power_of_ten(spread: Fraction) -> int:
    """Return the power of ten that brings an extreme range near 10, and 0 for any other."""
    if not spread or _LEAST_RANGE <= spread <= _GREATEST_RANGE:
        return 0
    return 1 + len(str(spread.denominator)) - len(str(spread.numerator))


def within_solvers_range(table: NormalForm, *, same_scale: bool) -> tuple[NormalForm, list[str]]:
    """Return the table, and a sentence for each player whose payoffs had to change.

    An objective on the sum of payoffs needs `same_scale`.
    """
    spreads = [table.spread(player) for player in PLAYERS]
    shifts = [_shift(table, player) for player in PLAYERS]
    powers = [_power_of_ten(max(spreads) if same_scale else spread) for spread in spreads]
    if not any(shifts) and not any(powers):
        return table, []
    payoffs, remarks = table.payoffs, []
    for player, shift, power in zip(PLAYERS, shifts, powers, strict=True):
        factor = Fraction(10) ** power
        payoffs[player] = [[(cell - shift) * factor for cell in row] for row in payoffs[player]]
        if shift or power:
            true = f"u{player + 1}"
            if power:
                true += f" * 1e{-power}"
            if shift:
                true += f" {'+' if shift > 0 else '-'} {show(abs(shift))}"
            remarks.append(
                f"Player {player + 1}'s payoffs are shifted or scaled for the solvers' sake, which "
                f"keeps the equilibria. The true utility is {true}."
            )
    rows, columns = table.strategies
    return bimatrix(*payoffs, rows=rows, columns=columns, title=table.title), remarks
