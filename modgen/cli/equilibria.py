"""Equilibria and strategies, for people and for files."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from fractions import Fraction

from modgen.cli import console
from modgen.core.numbers import show_with_decimal
from modgen.equilibria.analysis.enumeration import EquilibriumSet
from modgen.equilibria.result import Equilibrium
from modgen.formats.strategy_files import write_behaviors, write_betting_tables
from modgen.games.advice import advice, mix_in_words
from modgen.games.nodes import PLAYERS
from modgen.games.poker.one_card import BettingTables, OneCard
from modgen.games.strategies import Behavior
from modgen.games.tree import Game, GameTree

_MAX_CARDS_ADVISED = 6
_HEADINGS = {"p1_bet": "P1 bets", "p1_call": "P1 calls", "p2_bet": "P2 bets", "p2_call": "P2 calls"}


def as_document(equilibrium: Equilibrium) -> dict[str, object]:
    return {key: value for key, value in asdict(equilibrium).items() if value is not None}


def as_csv(game: Game, equilibrium: Equilibrium) -> str:
    if isinstance(game, OneCard) and equilibrium.betting_tables:
        return write_betting_tables(game.cards, equilibrium.betting_tables)
    return write_behaviors(
        equilibrium.behavior or [{"strategy": mix} for mix in equilibrium.strategies or ()]
    )


def _print_betting_tables(
    game: OneCard, tables: BettingTables, more: Mapping[str, Sequence[str]]
) -> None:
    columns = {_HEADINGS[name]: map(str, shares) for name, shares in tables.items()}
    rows = zip(game.cards, *columns.values(), *more.values(), strict=True)
    console.table(["Card", *columns, *more], rows)


def _print_mix(mix: Mapping[str, Fraction]) -> None:
    rows = ([f"  {name}", show_with_decimal(share)] for name, share in mix.items() if share)
    console.table(["  Pure strategy", "Probability"], rows)


def _print_advice(game: GameTree, player: int, behavior: Behavior) -> None:
    for sentence in advice(game, player, behavior):
        console.say(f"  {sentence}")
    console.say()


def print_behavior(
    game: Game, player: int, behavior: Behavior, by_card: Mapping[str, Sequence[str]] | None = None
) -> None:
    if isinstance(game, OneCard):
        _print_betting_tables(game, game.betting_tables([behavior]), by_card or {})
    elif isinstance(game, GameTree):
        _print_advice(game, player, behavior)
    else:
        _print_mix(behavior["strategy"])


def _print_legend(game: Game) -> None:
    if game.strategy_legend():
        console.say(game.strategy_legend())


def print_equilibrium(game: Game, equilibrium: Equilibrium, remark: str = "") -> None:
    console.say(game.title or "Equilibrium")
    console.say(f"Solved in {equilibrium.form} form by {equilibrium.method}.")
    console.say(f"Checked in exact arithmetic: the regret is {equilibrium.regret}.{remark}\n")
    by_table_alone = isinstance(game, OneCard) and len(game.cards) > _MAX_CARDS_ADVISED
    for player in PLAYERS:
        console.say(
            f"{game.players[player]} expects {show_with_decimal(equilibrium.payoffs[player])}"
        )
        if isinstance(game, GameTree) and equilibrium.behavior and not by_table_alone:
            _print_advice(game, player, equilibrium.behavior[player])
        if equilibrium.strategies:
            _print_mix(equilibrium.strategies[player])
    if equilibrium.strategies:
        _print_legend(game)
    if isinstance(game, OneCard) and equilibrium.betting_tables:
        console.say(
            "\nP2 bets only after a check. P1 calls only after checking and then being bet at.\n"
        )
        _print_betting_tables(game, equilibrium.betting_tables, {})


def print_all(game: Game, found: EquilibriumSet) -> None:
    console.say(f"{game.title or 'The game'}: {found.counts(', ')}")
    if found.complete:
        console.say("The list is complete, and each has a regret of exactly 0.")
    else:
        console.say(f"The list is INCOMPLETE: {found.stopped_by} stopped the search.")
    for number, component in enumerate(found.components, 1):
        console.say(f"\nComponent {number}")
        for index in component:
            equilibrium = found.equilibria[index]
            first, second = equilibrium.payoffs
            console.say(f"  [{index + 1}] payoffs {first}, {second}")
            for name, shares in zip(game.players, equilibrium.strategies or (), strict=True):
                console.say(f"      {name}: {mix_in_words(shares)}")
        sets = [group for group in found.convex_sets if len(group) > 1 and group[0] in component]
        if sets:
            listed = (", ".join(str(index + 1) for index in group) for group in sets)
            console.say("  Convex sets: " + " ".join(f"{{{numbers}}}" for numbers in listed))
    console.say()
    if any(len(group) > 1 for group in found.convex_sets):
        console.say(
            "Within a convex set, any mix of one player's strategies goes with any mix of the "
            "other's."
        )
    _print_legend(game)
