"""The playable page. Its script knows no rules: it walks the tree that is exported here."""

import json
import shlex
from collections.abc import Sequence
from itertools import chain
from typing import Any

from modgen.core.files import digest
from modgen.core.numbers import show_with_decimal
from modgen.equilibria.result import Equilibrium
from modgen.games.nodes import Chance, Node, Outcome
from modgen.games.poker.game import Poker
from modgen.pages.curves import Curve, Point, betting_curves
from modgen.pages.html import render

_MOST_CARDS_LISTED = 15


def _export(game: Poker, equilibrium: Equilibrium, curves: list[Curve]) -> dict[str, Any]:
    """A leaf is an index into `outcomes`; a decision is [information set, child, child, ...]."""
    assert isinstance(game.root, Chance) and equilibrium.behavior
    moves = chain(*game.sequence_form.moves)
    infosets = {move.infoset: number for number, move in enumerate(moves)}
    outcomes: dict[Outcome, int] = {}

    def flatten(node: Node) -> object:
        if isinstance(node, Outcome):
            return outcomes.setdefault(node, len(outcomes))
        assert not isinstance(node, Chance), "chance deals once, at the start"
        return [infosets[node.infoset], *map(flatten, node.children)]

    def exported_point(point: Point) -> dict[str, object]:
        return {
            "label": point.label,
            "infoset": infosets[point.infoset],
            "action": point.action,
            "remark": point.remark,
        }

    deals = [
        [float(deal.chance), [deal.held[0], deal.held[1] or game.shown_card()], flatten(child)]
        for deal, child in zip(game.deals(), game.root.children, strict=True)
    ]
    return {
        "deals": deals,
        "outcomes": [list(map(float, outcome.payoffs)) for outcome in outcomes],
        "infosets": [
            {
                "player": infoset.player,
                "name": infoset.name,
                "situation": game.situation(infoset),
                "actions": infoset.actions,
                "costs": [float(game.cost(infoset, action)) for action in infoset.actions],
                "strategy": [
                    str(share)
                    for share in equilibrium.behavior[infoset.player][infoset.name].values()
                ],
            }
            for infoset in infosets
        ],
        "faceUp": [False, bool(game.shown_card())],
        "hasNoSecret": [False, bool(game.setting.face_up)],
        "isRaked": bool(game.rake),
        "pot": float(sum(game.setting.antes)),
        "values": list(map(float, equilibrium.payoffs)),
        "curves": [
            vars(curve) | {"points": list(map(exported_point, curve.points))} for curve in curves
        ],
    }


def _order(game: Poker) -> str:
    cards = game.cards
    if game.setting.face_up and not game.shown_card():
        return f"At a showdown, the {cards[-1]} wins and the {cards[0]} loses."
    listed = cards if len(cards) <= _MOST_CARDS_LISTED else (*cards[:3], "...", cards[-1])
    return f"From low to high: {', '.join(listed)}."


def play_page(game: Poker, equilibrium: Equilibrium, arguments: Sequence[str]) -> str:
    """Write the page. `arguments` name the game on the command line."""
    curves = betting_curves(game, equilibrium)
    exported = _export(game, equilibrium, curves)
    exported["digest"] = digest(json.dumps(exported).encode())[:16]
    exported["command"] = shlex.join(["modgen", "best-response", *arguments])
    return render(
        "play.html",
        title=game.title,
        rules=game.rules(),
        values=[show_with_decimal(payoff) for payoff in equilibrium.payoffs],
        undominated=game.sequence_form.payoff_sum is not None,
        curves=curves,
        face_up=game.shown_card(),
        order=_order(game),
        game=exported,
    )
