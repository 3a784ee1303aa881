"""Who is paid what at the end of a hand."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from modgen.games.nodes import Payoffs

TIE = 2
"""In place of the winner."""
_SHARES = ((Fraction(1), Fraction(0)), (Fraction(0), Fraction(1)), (Fraction(1, 2), Fraction(1, 2)))


@dataclass(frozen=True)
class Pot:
    antes: Payoffs
    matched: Fraction
    """What each player has put in on top of their ante."""
    uncalled: Fraction
    """The winner's last bet or raise, after a fold. It goes back whole."""
    winner: int
    rake: Fraction
    cap: Fraction | None

    @cached_property
    def stakes(self) -> Payoffs:
        return self.antes[0] + self.matched, self.antes[1] + self.matched

    @cached_property
    def size(self) -> Fraction:
        return self.stakes[0] + self.stakes[1]

    @property
    def shares(self) -> Payoffs:
        return _SHARES[self.winner]

    def cut(self, amount: Fraction) -> Fraction:
        """Return what the house takes of an amount."""
        return amount * self.rake if self.cap is None else min(amount * self.rake, self.cap)

    def paying(self, total: Fraction) -> Payoffs:
        """Return the payoffs if this much goes to the winner, or is split."""
        (first, second), stakes = self.shares, self.stakes
        return first * total - stakes[0], second * total - stakes[1]


Settlement = Callable[[Pot], Payoffs]


def house_rules(pot: Pot) -> Payoffs:
    return pot.paying(pot.size - pot.cut(pot.size))
