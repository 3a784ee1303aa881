"""Both players' betting tables in an equilibrium, with bluffs and slow play pointed out."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from modgen.core.errors import InputError
from modgen.equilibria.result import Equilibrium
from modgen.equilibria.search import Progress, silent
from modgen.equilibria.solving import solve
from modgen.games.nodes import Infoset
from modgen.games.poker.king_queen import KingQueen
from modgen.games.poker.one_card import TABLE_TITLES, OneCard
from modgen.games.strategies import Behavior
from modgen.games.tree import Game

BLUFF, SLOW_PLAY = "bluff", "slow play"
Poker = OneCard | KingQueen


@dataclass(frozen=True)
class Point:
    label: str
    infoset: Infoset
    action: int
    share: Fraction
    remark: str = ""


@dataclass(frozen=True)
class Curve:
    """How often one action is taken, by the card held or the bet faced."""

    player: int
    title: str
    axis: str
    points: list[Point]
    key: str = ""
    """The table's name in strategy files, for one-card games."""


def require_poker(game: Game, purpose: str) -> Poker:
    if not isinstance(game, Poker):
        raise InputError(
            f"{purpose} needs cards and bets. Choose one-card, kuhn, king-queen or optimal-play."
        )
    return game


def model_play(game: Poker, progress: Progress = silent) -> Equilibrium:
    """Undominated where the game allows, so that it punishes mistakes."""
    return solve(
        game,
        form="sequence",
        undominated=game.sequence_form.payoff_sum is not None,
        progress=progress,
    )


def _one_card(game: OneCard, behaviors: Sequence[Behavior]) -> list[Curve]:
    tables = game.betting_tables(behaviors)
    checked = [1 - share for share in tables["p1_bet"]]
    callers = {
        "p1_bet": tables["p2_call"],
        "p2_bet": [c * p for c, p in zip(checked, tables["p1_call"], strict=True)],
    }

    def remark(key: str, card: int, share: Fraction) -> str:
        if key not in callers:
            return ""
        beaten, beating = sum(callers[key][:card]), sum(callers[key][card + 1 :])
        if share and beaten < beating and 2 * card < len(game.cards) - 1:
            return BLUFF
        # Player 2's check ends the hand, so only player 1 can lie in wait.
        return SLOW_PLAY if key == "p1_bet" and share < 1 and beaten > beating else ""

    return [
        Curve(
            infosets[0].player,
            TABLE_TITLES[key],
            "Card",
            [
                Point(game.cards[k], infosets[k], 0, share, remark(key, k, share))
                for k, share in enumerate(tables[key])
            ],
            key,
        )
        for key, infosets in game.tables.items()
    ]


def _king_queen(game: KingQueen, behaviors: Sequence[Behavior]) -> list[Curve]:
    holding, facing = ([move.infoset for move in moves] for moves in game.sequence_form.moves)
    curves = []
    for k, action in enumerate(holding[0].actions):
        shares = [behaviors[0][infoset.name][action] for infoset in holding]
        remarks = [SLOW_PLAY if k < len(game.bets) - 1 else "", BLUFF if k > 0 else ""]
        points = [
            Point(at.name, at, k, share, remark if share else "")
            for at, share, remark in zip(holding, shares, remarks, strict=True)
        ]
        curves.append(Curve(0, f"Player 1 {action.replace('bet', 'bets', 1)}", "Card", points))
    calls = [
        Point(at.name.removeprefix("bet "), at, 0, behaviors[1][at.name]["call"]) for at in facing
    ]
    return [*curves, Curve(1, "Player 2 calls", "Bet", calls)]


def betting_curves(game: Poker, equilibrium: Equilibrium) -> list[Curve]:
    assert equilibrium.behavior, "a tree's equilibrium has one"
    if isinstance(game, OneCard):
        return _one_card(game, equilibrium.behavior)
    return _king_queen(game, equilibrium.behavior)
