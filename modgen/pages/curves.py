"""Both players' betting tables in an equilibrium, with bluffs and slow play pointed out."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from modgen.core.numbers import show
from modgen.equilibria.analysis.plain import MOST_CELLS_REDUCED, plain_equilibrium
from modgen.equilibria.result import Equilibrium, certify_mixes
from modgen.equilibria.search import Progress, silent
from modgen.equilibria.solving import solve
from modgen.games.nodes import Infoset
from modgen.games.poker import prose
from modgen.games.poker.betting import CALL, CHECK, FOLD, RAISE, Turn
from modgen.games.poker.game import Poker
from modgen.games.poker.one_card import TABLE_TITLES, OneCard
from modgen.games.strategies import Behavior

BLUFF, SLOW_PLAY = "bluff", "slow play"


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
    group: str = ""
    """Curves of one player with the same group have the same labels, and share a table."""


def model_play(game: Poker, progress: Progress = silent) -> Equilibrium:
    """Find an equilibrium that punishes mistakes: an undominated one, where the game allows."""
    if game.sequence_form.payoff_sum is not None:
        return solve(game, form="sequence", undominated=True, progress=progress)
    if game.setting.raises and math.prod(game.normal_shape()) <= MOST_CELLS_REDUCED:
        # Raises bring equilibria that rest on folding the best card, which would teach badly.
        table = game.normal_form()
        return certify_mixes(game, table, plain_equilibrium(game, table), "Lemke's algorithm")
    return solve(game, form="sequence", progress=progress)


def _one_card(game: OneCard, behaviors: Sequence[Behavior]) -> list[Curve]:
    tables = game.betting_tables(behaviors)
    check_calls = [
        (1 - bet) * call for bet, call in zip(tables["p1_bet"], tables["p1_call"], strict=True)
    ]
    callers = {"p1_bet": tables["p2_call"], "p2_bet": check_calls}

    def remark(key: str, card: int, share: Fraction) -> str:
        if key not in callers:
            return ""
        beaten, beating = sum(callers[key][:card]), sum(callers[key][card + 1 :])
        if share and beaten < beating and 2 * card < len(game.cards) - 1:
            return BLUFF
        # Player 2's check ends the hand, so only player 1 can lie in wait.
        return SLOW_PLAY if key == "p1_bet" and share < 1 and beaten > beating else ""

    curves = []
    for key, infosets in game.tables.items():
        points = [
            Point(game.cards[rank], infosets[rank], 0, share, remark(key, rank, share))
            for rank, share in enumerate(tables[key])
        ]
        curves.append(Curve(infosets[0].player, TABLE_TITLES[key], "Card", points, key))
    return curves


def _strengths(game: Poker) -> list[dict[str | None, Fraction]]:
    """Return for each player's cards the chance of winning a showdown less that of losing it."""
    strengths: list[dict[str | None, Fraction]] = [defaultdict(Fraction), defaultdict(Fraction)]
    for deal in game.deals():
        for player, card in enumerate(deal.held):
            lead = {player: 1, 1 - player: -1}.get(deal.winner, 0)
            strengths[player][card] += lead * deal.chance
    return strengths


def _remark(turn: Turn, action: str, strength: Fraction) -> str:
    bets = [other for other in turn.following if other not in (CALL, RAISE, FOLD, CHECK)]
    is_forced = CHECK not in turn.following and action in bets[:1]
    if strength < 0 and action in (*bets, RAISE) and not is_forced:
        return BLUFF
    return SLOW_PLAY if strength > 0 and not turn.history and action != bets[-1] else ""


def _shown_actions(turn: Turn) -> list[str]:
    """Leave out folding and checking, which take whatever the other actions leave."""
    return [action for action in turn.following if action not in (FOLD, CHECK)]


def _verb(action: str) -> str:
    word, _, size = action.partition(" ")
    return f"{word}s {size}".strip()


def _by_card(game: Poker, turn: Turn, behavior: Behavior) -> Iterator[Curve]:
    strengths, where = _strengths(game)[turn.player], prose.facing(turn)
    for place, action in enumerate(_shown_actions(turn)):
        points = []
        for card, infoset in game.infosets[turn].items():
            share = behavior[infoset.name][action]
            remark = _remark(turn, action, strengths[card]) if share else ""
            points.append(Point(str(card), infoset, place, share, remark))
        title = ", ".join(filter(None, (f"Player {turn.player + 1} {_verb(action)}", where)))
        yield Curve(turn.player, title, "Card", points, group=where)


def _by_bet(game: Poker, turns: Sequence[Turn], behavior: Behavior) -> Iterator[Curve]:
    """Yield curves for a player with no hidden card, over turns that differ only in the bet."""
    first, words = turns[0], game.size_words()
    labels = [word or show(bet) for word, bet in zip(words, game.bets, strict=True)]
    if not first.size:
        labels = ["Checked"] * len(labels)
    where = prose.facing(first, with_size=False)
    for place, action in enumerate(_shown_actions(first)):
        infosets = [game.infosets[turn][None] for turn in turns]
        points = [
            Point(label, infoset, place, behavior[infoset.name][action])
            for label, infoset in zip(labels, infosets, strict=False)
        ]
        title = f"Player 2 {_verb(action)}"
        if where != "facing a bet":
            title += f", {where}"
        yield Curve(1, title, "Bet" if first.size else "Player 1", points, group=where)


def betting_curves(game: Poker, equilibrium: Equilibrium) -> list[Curve]:
    behaviors = equilibrium.behavior
    assert behaviors, "a tree's equilibrium has one"
    if isinstance(game, OneCard):
        return _one_card(game, behaviors)
    curves: list[Curve] = []
    alike: dict[str, list[Turn]] = {}
    for turn in sorted(game.infosets, key=lambda turn: turn.player):
        if turn.player and game.setting.face_up:
            alike.setdefault(prose.facing(turn, with_size=False), []).append(turn)
        else:
            curves += _by_card(game, turn, behaviors[turn.player])
    for turns in alike.values():
        curves += _by_bet(game, turns, behaviors[1])
    return curves
