"""Made-up trees with perfect recall, on which a sequence-form model is tried."""

import random
from collections import defaultdict
from fractions import Fraction
from functools import cache

from modgen.core.numbers import common_denominator, show
from modgen.games.nodes import Infoset
from modgen.games.pure_strategies import count_strategies
from modgen.games.sequence_form import Moves, SequenceForm
from modgen.problems.game_data.draws import Draw

_SIZES = ((3, 6, 8), (4, 9, 14), (4, 12, 20), (5, 16, 28), (7, 50, 120))
"""For each size of a draw: the depth, and the least and the most sequences."""
_MOST_REPLIES, _EARLY_END = 100, 0.15
_ODDS = (Fraction(1, 2), Fraction(1, 3), Fraction(1, 4))
_MOVERS = {"only player 1 moves": (0, 0, None), "only player 2 moves": (1, 1, None)}
"""Who may move in such a tree. None is chance."""
_SIGNS = {"many deals with gains": 1, "many deals with losses": -1}
_DEALS = 4
ODDITIES = (*_MOVERS, *_SIGNS)


Picture = list[str]
"""A tree as text, with a line for each node, indented by its depth."""


def _grown(draw: Draw, dice: random.Random, depth: int) -> tuple[SequenceForm, Picture]:
    picture: Picture = []
    infosets: dict[object, Infoset] = {}
    moves, payoffs = (Moves(), Moves()), defaultdict[tuple[int, int], Fraction](Fraction)

    def grow(left: int, played: tuple[int, int], reach: Fraction, branch: str) -> None:
        start = "  " * (depth - left) + branch
        if not left or (left < depth and dice.random() < _EARLY_END):
            payoff = draw.payoff(dice)
            payoffs[played] += reach * payoff
            picture.append(f"{start}player 1 gets {show(payoff)}")
            return
        player = dice.choice(_MOVERS.get(draw.oddity, (0, 0, 1, 1, None)))
        if player is None:
            chance = dice.choice(_ODDS)
            picture.append(f"{start}chance moves")
            for share in (chance, 1 - chance):
                grow(left - 1, played, reach * share, f"{share}: ")
            return
        # A player knows their own choices, and at times a little more.
        known = (player, played[player], dice.random() < 0.25)
        if known not in infosets:
            actions = ("a", "b", "c")[: dice.choice((2, 2, 2, 3))]
            infosets[known] = Infoset(player, f"h{len(infosets) + 1}", actions)
        move = moves[player].visit(infosets[known], played[player])
        picture.append(
            f"{start}player {player + 1} moves, at set {list(moves[player]).index(move) + 1}"
        )
        for sequence in move.sequences:
            onward = (played[0], sequence) if player else (sequence, played[1])
            grow(left - 1, onward, reach, f"sequence {sequence}: ")

    grow(depth, (0, 0), Fraction(1), "")
    return _zero_sum(moves, payoffs), picture


def _with_many_deals(draw: Draw, dice: random.Random) -> tuple[SequenceForm, Picture]:
    """Player 2 does not see the deal, so a value adds up to far more than any one payoff."""
    moves, payoffs, picture = (Moves(), Moves()), {}, ["chance moves"]
    replies = moves[1].visit(Infoset(1, "h0", ("a", "b")), 0).sequences
    for deal in range(1, _DEALS + 1):
        picture.append(f"  1/{_DEALS}: player 1 moves, at set {deal}")
        for choice in moves[0].visit(Infoset(0, f"h{deal}", ("a", "b")), 0).sequences:
            picture.append(f"    sequence {choice}: player 2 moves, at set 1")
            for reply in replies:
                payoff = _SIGNS[draw.oddity] * draw.factor * dice.randint(5, 9)
                payoffs[choice, reply] = payoff / _DEALS
                picture.append(f"      sequence {reply}: player 1 gets {show(payoff)}")
    return _zero_sum(moves, payoffs), picture


def _zero_sum(moves: tuple[Moves, Moves], payoffs: dict[tuple[int, int], Fraction]) -> SequenceForm:
    scale = common_denominator(payoffs.values())
    entries = {
        pair: (int(payoff * scale), -int(payoff * scale)) for pair, payoff in payoffs.items()
    }
    return SequenceForm(moves, entries, scale, Fraction(0))


@cache
def hidden_tree(draw: Draw) -> tuple[SequenceForm, Picture]:
    dice, (depth, least, most) = random.Random(draw.seed), _SIZES[draw.size]
    if draw.oddity in _SIGNS:
        return _with_many_deals(draw, dice)
    while True:
        form, picture = _grown(draw, dice, depth)
        count = sum(moves.sequence_count for moves in form.moves)
        is_searchable = (
            count_strategies(form.moves[1]) <= _MOST_REPLIES or draw.size == len(_SIZES) - 1
        )
        if (all(form.moves) or draw.oddity) and least <= count <= most and is_searchable:
            return form, picture
