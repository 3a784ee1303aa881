"""Equilibria for people and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction

from modgen.cli import console
from modgen.core.numbers import show_with_decimal
from modgen.equilibria.result import Equilibrium
from modgen.games.advice import advice
from modgen.games.nodes import PLAYERS
from modgen.games.one_card import TABLE_TITLES, BettingTables, OneCard
from modgen.games.strategies import Behavior
from modgen.games.tree import Game, GameTree

_MAX_CARDS_ADVISED = 6


def as_document(equilibrium: Equilibrium) -> dict[str, object]:
    return {key: value for key, value in asdict(equilibrium).items() if value is not None}


def print_betting_tables(game: OneCard, tables: BettingTables) -> None:
    headings = [
        TABLE_TITLES[name]
        .replace("Player ", "P")
        .replace(" after checking", "")
        .replace(" after a check", "")
        .replace(" a bet", "")
        for name in tables
    ]
    console.table(
        ["Card", *headings],
        zip(game.cards, *(map(str, shares) for shares in tables.values()), strict=True),
    )
    console.say(
        "Player 2 bets only after a check. Player 1 calls only after checking and being bet at."
    )


def print_play(
    game: Game, player: int, mix: dict[str, Fraction] | None, behavior: Behavior | None
) -> None:
    if (
        isinstance(game, GameTree)
        and behavior
        and not (isinstance(game, OneCard) and len(game.cards) > _MAX_CARDS_ADVISED)
    ):
        for sentence in advice(game, player, behavior):
            console.say(f"  {sentence}")
    if mix:
        console.say()
        console.table(
            ["  Pure strategy", "Probability"],
            ([f"  {name}", show_with_decimal(p)] for name, p in mix.items()),
        )


def print_equilibrium(game: Game, equilibrium: Equilibrium, remarks: Sequence[str] = ()) -> None:
    console.say(game.title or "Equilibrium")
    console.say(f"Solved in {equilibrium.form} form by {equilibrium.method}.")
    console.say(f"Checked in exact arithmetic: the regret is {equilibrium.regret}.")
    for remark in remarks:
        console.say(remark)
    console.say()
    for player in PLAYERS:
        console.say(
            f"{game.players[player]} expects {show_with_decimal(equilibrium.payoffs[player])}"
        )
        print_play(
            game,
            player,
            equilibrium.strategies and equilibrium.strategies[player],
            equilibrium.behavior and equilibrium.behavior[player],
        )
    if isinstance(game, OneCard) and equilibrium.betting_tables:
        if not equilibrium.strategies:
            console.say()
        print_betting_tables(game, equilibrium.betting_tables)
    elif isinstance(game, GameTree) and equilibrium.strategies and game.strategy_legend():
        console.say(game.strategy_legend())
