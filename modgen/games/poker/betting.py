"""The round of betting, which is the same whatever the cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from modgen.games.poker.rules import Rules

CALL, RAISE, FOLD, CHECK = "call", "raise", "fold", "check"


@dataclass(frozen=True, eq=False)
class Ending:
    history: tuple[str, ...]
    matched: Fraction
    uncalled: Fraction = Fraction(0)
    winner: int | None = None
    """After a fold. Otherwise the cards decide."""


@dataclass(frozen=True, eq=False)
class Turn:
    player: int
    history: tuple[str, ...]
    size: Fraction
    """Of the bet that the player faces, and so of a raise; 0 if there is none."""
    following: dict[str, "Turn | Ending"]
    """By action, with the passive one last."""

    @property
    def is_first(self) -> bool:
        """Say whether the player has not moved yet."""
        return len(self.history) < 2


def first_turn(rules: Rules, bet_actions: Sequence[str]) -> Turn:
    def facing(player: int, history: tuple[str, ...], size: Fraction) -> Turn:
        raised = history.count(RAISE)
        following: dict[str, Turn | Ending] = {CALL: Ending((*history, CALL), size * (raised + 1))}
        if raised < rules.raises:
            following[RAISE] = facing(1 - player, (*history, RAISE), size)
        following[FOLD] = Ending((*history, FOLD), size * raised, size, 1 - player)
        return Turn(player, history, size, following)

    def opening(player: int, history: tuple[str, ...]) -> Turn:
        following: dict[str, Turn | Ending] = {
            action: facing(1 - player, (*history, action), size)
            for action, size in zip(bet_actions, rules.bets, strict=True)
        }
        if rules.may_check:
            checked = (*history, CHECK)
            following[CHECK] = Ending(checked, Fraction(0)) if player else opening(1, checked)
        return Turn(player, history, Fraction(0), following)

    return opening(0, ())


def steps(start: Turn | Ending) -> Iterator[Turn | Ending]:
    """Yield every turn and ending, each before those that follow it."""
    yield start
    if isinstance(start, Turn):
        for following in start.following.values():
            yield from steps(following)
