"""Whether a rule that an instructor has added to a game gives students anything new to find."""

from collections.abc import Iterator

from modgen.core.errors import InputError
from modgen.course.assignment import Assignment
from modgen.equilibria.solving import solve
from modgen.games.poker.game import Poker

_TWISTS = ("raises", "rake_cap")


def _pay_alike(plain: Poker, twisted: Poker) -> bool:
    try:
        return solve(plain, form="sequence").payoffs == solve(twisted, form="sequence").payoffs
    except InputError:  # a large game with a rake may be set for a problem that needs less
        return False


def idle_twists(assignment: Assignment) -> Iterator[str]:
    game, options = assignment.scenario, assignment.options
    if not isinstance(game, Poker):
        return
    for twist in filter(options.get, _TWISTS):
        plain = assignment.family.game({name: options[name] for name in options if name != twist})
        assert isinstance(plain, Poker)
        if _pay_alike(plain, game):
            yield (
                f"With and without `{twist}`, the game of [game] has an equilibrium with the same "
                "payoffs, so last year's answer may still do. Try other amounts, or another deck."
            )
