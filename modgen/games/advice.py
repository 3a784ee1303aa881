"""A behaviour strategy in the words of a player."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from modgen.core.display import Cell, Table
from modgen.core.words import joined
from modgen.games.poker.game import Poker
from modgen.games.poker.one_card import TABLE_TITLES, BettingTables, OneCard
from modgen.games.strategies import Behavior, behavior_of_plan, plan_of_behavior, plan_of_mix
from modgen.games.tree import Game, GameTree


def _what_to_do(shares: dict[str, Fraction]) -> str:
    used = sorted(
        ((share, action) for action, share in shares.items() if share), key=lambda pair: -pair[0]
    )
    if len(used) == 1:
        return f"always {used[0][1]}"
    return joined(f"{action} {share} of the time" for share, action in used)


def mix_in_words(shares: Mapping[str, Fraction]) -> str:
    """List pure strategies with their probabilities, such as `SL 1/3; LL 2/3`."""
    return "; ".join(name if share == 1 else f"{name} {share}" for name, share in shares.items())


def advice(game: GameTree, player: int, behavior: Behavior) -> list[str]:
    """Return a sentence for each move that the player's own play can reach."""
    moves = game.sequence_form.moves[player]
    plan = plan_of_behavior(moves, behavior)
    return [
        f"{game.situation(move.infoset)}, {_what_to_do(behavior[move.infoset.name])}"
        for move in moves
        if plan[move.parent]
    ]


def advice_for_mix(game: Game, player: int, shares: Sequence[Fraction]) -> list[str]:
    """Word a tree's mixed strategy, given each pure strategy's probability. A table gets none."""
    if not isinstance(game, GameTree):
        return []
    moves = game.sequence_form.moves[player]
    plan = plan_of_mix(moves, game.pure_strategies(player), dict(enumerate(shares)))
    return advice(game, player, behavior_of_plan(moves, plan, unreached={}))


def betting_tables(game: Game, behaviors: Sequence[Behavior]) -> BettingTables | None:
    """Turn one or both players' behaviour into betting tables, if the game has such tables."""
    return game.betting_tables(behaviors) if isinstance(game, OneCard) else None


def behavior_table(behavior: Behavior, tables: BettingTables | None = None) -> Table:
    rows: list[list[Cell]]
    if tables:
        cards = dict.fromkeys(name.split()[0] for name in behavior)
        rows = [[card, *shares] for card, *shares in zip(cards, *tables.values(), strict=True)]
        return Table(["Card", *(TABLE_TITLES[name] for name in tables)], rows)
    rows = [
        [name, action, share]
        for name, shares in behavior.items()
        for action, share in shares.items()
        if share
    ]
    return Table(["Situation", "Action", "Probability"], rows, labels=2)


def turn_table(game: Poker, player: int, behavior: Behavior) -> Table:
    """Make a table with a row for each card, and a column for each of the player's turns."""
    moves = game.sequence_form.moves[player]
    plan = plan_of_behavior(moves, behavior)
    reached = (move.infoset for move in moves if plan[move.parent])
    told = {infoset: _what_to_do(behavior[infoset.name]) for infoset in reached}
    turns = {turn: by_card for turn, by_card in game.infosets.items() if turn.player == player}
    heading = [f"After {', '.join(turn.history)}" if turn.history else "At first" for turn in turns]
    rows = []
    for card in game.held_cards(player):
        cells = (told.get(by_card[card], "") for by_card in turns.values())
        rows.append([card or str(game.shown_card()), *cells])
    return Table(["Card", *heading], rows, labels=1 + len(turns))
