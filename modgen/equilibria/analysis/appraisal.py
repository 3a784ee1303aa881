"""How good is a given strategy? Unlike a best response, these questions need the game solved."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from modgen.core.display import Displayed
from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, show_briefly
from modgen.equilibria.algorithms.sequences import MAX_LP_SEQUENCES, sequence_count
from modgen.equilibria.analysis.undominated import dominating_plan
from modgen.equilibria.solving import solve
from modgen.games import strategies
from modgen.games.advice import betting_tables
from modgen.games.poker.one_card import BettingTables
from modgen.games.responses import Strategy, best_response, check_player, plan_of
from modgen.games.strategies import Behavior
from modgen.games.tree import Game, check_game


@dataclass(frozen=True, kw_only=True)
class Domination(Displayed):
    """An undominated strategy that never earns less than the given one, and sometimes more."""

    behavior: Behavior
    betting_tables: BettingTables | None
    gain_against_random: Fraction

    def __repr__(self) -> str:
        return f"<Domination: gains {show_briefly(self.gain_against_random)} against random play>"


def exploitability(
    game: Game, strategy: Strategy | Sequence[NumberLike], *, player: int
) -> Fraction:
    """Return how much more a best response earns than the responder does in equilibrium.

    In a game that is not constant-sum, that is the equilibrium which `solve` returns.
    """
    response = best_response(game, strategy, player=player)
    return response.value - solve(game).payoffs[response.player - 1]


def weakly_dominated_by(
    game: Game, strategy: Strategy | Sequence[NumberLike], *, player: int
) -> Domination | None:
    """Find what weakly dominates the strategy of `player`, who is 1 or 2; None if nothing does."""
    owner, form = check_player(player), check_game(game).sequence_form
    if sequence_count(form) > MAX_LP_SEQUENCES:
        raise InputError(
            f"The game is past the limit of {MAX_LP_SEQUENCES:,} sequences for this test. Use "
            "`best_response` alone."
        ).with_flags({"`best_response` alone": "--value-only"})
    given = plan_of(game, owner, strategy)
    better = dominating_plan(form, owner, given)
    random_play = strategies.uniform_plan(form.moves[1 - owner])
    gain = strategies.value(form, owner, better, random_play)
    gain -= strategies.value(form, owner, given, random_play)
    if not gain:
        return None
    unreached = strategies.best_behavior(form, owner, random_play)
    behavior = strategies.behavior_of_plan(form.moves[owner], better, unreached)
    tables = betting_tables(game, [behavior])
    return Domination(behavior=behavior, betting_tables=tables, gain_against_random=gain)
