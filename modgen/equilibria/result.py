"""An equilibrium, which exists only once its regret is known to be exactly zero."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from modgen.core.display import Displayed
from modgen.core.errors import NoAnswerError
from modgen.core.numbers import show_briefly
from modgen.games import strategies
from modgen.games.advice import betting_tables
from modgen.games.nodes import Payoffs
from modgen.games.normal_form import Mix, NormalForm
from modgen.games.poker.one_card import BettingTables
from modgen.games.strategies import Behavior, Plan
from modgen.games.tree import Game, GameTree

NamedMix = dict[str, Fraction]


@dataclass(frozen=True, kw_only=True)
class Equilibrium(Displayed):
    payoffs: Payoffs
    regret: Fraction
    form: str
    """Either "normal" or "sequence"."""
    method: str
    strategies: tuple[NamedMix, NamedMix] | None = None
    """The pure strategies in use; set for tables, and for trees solved in normal form."""
    behavior: tuple[Behavior, Behavior] | None = None
    """For trees: each action's probability at each information set."""
    betting_tables: BettingTables | None = None
    """For one-card games: a probability per card, lowest first."""

    def __repr__(self) -> str:
        first, second = map(show_briefly, self.payoffs)
        return f"<Equilibrium: payoffs {first} and {second}, in {self.form} form by {self.method}>"


def _refuse(method: str) -> NoAnswerError:
    message = f"The answer of {method} failed the exact check. Try another `solver`."
    return NoAnswerError(message).with_flags({"`solver`": "--solver"})


def certify_plans(game: Game, plans: Sequence[Plan], method: str) -> Equilibrium:
    form = game.sequence_form
    if not all(map(strategies.is_plan, form.moves, plans)) or strategies.regret(form, plans):
        raise _refuse(method)
    payoffs = strategies.payoffs(form, plans)
    found = Equilibrium(payoffs=payoffs, regret=Fraction(0), form="sequence", method=method)
    if isinstance(game, NormalForm):
        mixes = [strategies.mix_of_table_plan(plan) for plan in plans]
        return replace(found, strategies=_named(game, mixes))
    behavior = strategies.behaviors_of_plans(form, plans)
    return replace(found, behavior=behavior, betting_tables=betting_tables(game, behavior))


def certify_mixes(game: Game, table: NormalForm, mixes: Sequence[Mix], method: str) -> Equilibrium:
    """Check mixes exactly on `table`, the game's reduced normal form, and then on any tree."""
    if any(sum(mix.values()) != 1 or min(mix.values()) <= 0 for mix in mixes):
        raise _refuse(method)
    if table.regret(mixes):
        raise _refuse(method)
    named = _named(table, mixes)
    if isinstance(game, GameTree):
        plans = [
            strategies.plan_of_mix(moves, game.pure_strategies(player), mixes[player])
            for player, moves in enumerate(game.sequence_form.moves)
        ]
        return replace(certify_plans(game, plans, method), form="normal", strategies=named)
    payoffs = table.value(0, mixes), table.value(1, mixes)
    return Equilibrium(
        payoffs=payoffs, regret=Fraction(0), form="normal", method=method, strategies=named
    )


def mixes_of(table: NormalForm, equilibrium: Equilibrium) -> list[Mix]:
    """Number an equilibrium's strategies as the table does, which must have their names."""
    assert equilibrium.strategies, "solved in normal form"
    return [
        {table.strategies[player].index(strategy): share for strategy, share in named.items()}
        for player, named in enumerate(equilibrium.strategies)
    ]


def _named(table: NormalForm, mixes: Sequence[Mix]) -> tuple[NamedMix, NamedMix]:
    first, second = (
        {names[strategy]: share for strategy, share in sorted(mix.items())}
        for names, mix in zip(table.strategies, mixes, strict=True)
    )
    return first, second
