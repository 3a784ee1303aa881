"""Gambit's `.efg` files: one node after another, each before its children."""

import math
import warnings
from dataclasses import dataclass, field
from fractions import Fraction

from modgen.core.errors import InputError, InputWarning
from modgen.core.numbers import decimal_places
from modgen.formats.gambit_tokens import Tokens, quoted
from modgen.games.nodes import (
    MAX_DEPTH,
    MAX_NODES,
    PLAYERS,
    Chance,
    Decision,
    Infoset,
    Node,
    Outcome,
    Payoffs,
)
from modgen.games.normal_form import NormalForm, distinct
from modgen.games.sequence_form import Moves
from modgen.games.tree import Game, GameTree

_CHANCE = 2
_FLOAT_PLACES = 15
_NOTHING = (Fraction(0), Fraction(0))


@dataclass
class _Description:
    actions: tuple[str, ...]
    probabilities: list[Fraction]
    infoset: Infoset | None = None


@dataclass
class _Place:
    """The place where the next node goes, with what was paid and chosen on the way there."""

    siblings: list[Node] = field(default_factory=list)
    paid: Payoffs = _NOTHING
    sequences: tuple[int, int] = (0, 0)
    depth: int = 0


def _meant(written: Fraction) -> Fraction:
    """The one simple fraction that a decimal of three places or more can be a rounding of."""
    places = decimal_places(written, 30)
    if places is None or places < 3:
        return written
    unit = Fraction(1, 10 ** min(places, _FLOAT_PLACES))
    # Two fractions with denominators this small are more than two units apart.
    simple = written.limit_denominator(math.isqrt(unit.denominator // 2))
    return simple if simple and abs(simple - written) < unit else written


class _Reader:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._descriptions: dict[tuple[int, int], _Description] = {}
        self._names: set[tuple[int, str]] = set()
        self._outcomes: dict[int, Payoffs] = {0: _NOTHING}
        self._leaves: dict[Payoffs, Outcome] = {}
        self._moves = (Moves(), Moves())
        self.rounded: dict[Fraction, Fraction] = {}

    def tree(self) -> Node:
        top = _Place()
        pending = [top]
        for _ in range(MAX_NODES):
            place = pending.pop()
            if place.depth > MAX_DEPTH:
                raise self._tokens.error(
                    f"the tree is past the limit of {MAX_DEPTH:,} moves deep. Use a shallower one."
                )
            pending += reversed(self._node(place))
            if not pending:
                return top.siblings[0]
        raise self._tokens.error(
            f"the tree is past the limit of {MAX_NODES:,} nodes. Use a smaller one."
        )

    def _node(self, place: _Place) -> list[_Place]:
        tokens, start, kind = self._tokens, self._tokens.position, self._tokens.word.lower()
        if kind not in ("c", "p", "t"):
            raise tokens.expected("a node, which starts with c, p or t")
        tokens.take()
        tokens.optional_string()
        if kind == "t":
            paid = self._paid(place.paid)
            place.siblings.append(self._leaves.setdefault(paid, Outcome(paid)))
            return []
        player = _CHANCE
        if kind == "p":
            if tokens.word not in ("1", "2"):
                raise tokens.expected("the player, 1 or 2")
            player = int(tokens.take()) - 1
        described, paid = self._description(player), self._paid(place.paid)
        children: list[Node] = []
        if described.infoset is None:
            place.siblings.append(Chance(described.actions, described.probabilities, children))
            return [
                _Place(children, paid, place.sequences, place.depth + 1) for _ in described.actions
            ]
        place.siblings.append(Decision(described.infoset, children))
        try:
            move = self._moves[player].visit(described.infoset, place.sequences[player])
        except InputError as error:
            raise tokens.error(str(error), start) from None
        first, second = place.sequences
        return [
            _Place(children, paid, (first, s) if player else (s, second), place.depth + 1)
            for s in move.sequences
        ]

    def _description(self, player: int) -> _Description:
        tokens, start = self._tokens, self._tokens.position
        number, label = tokens.index("the number of an information set"), tokens.optional_string()
        known = self._descriptions.get((player, number))
        if not tokens.accept("{"):
            if known is None:
                raise tokens.expected("the actions in braces, as this information set is new")
            return known
        actions, probabilities = [], []
        while not tokens.accept("}"):
            actions.append(tokens.string("} or an action's name"))
            if player == _CHANCE:
                probabilities.append(tokens.number("a probability"))
        if not actions:
            raise tokens.error("this node has no actions. Give it one, or make it terminal.", start)
        if player == _CHANCE:
            probabilities = self._unrounded(probabilities)
        if player == _CHANCE and (sum(probabilities) != 1 or min(probabilities) < 0):
            raise tokens.error(
                f"chance's probabilities add up to {sum(probabilities)}. Make them at least 0 and "
                "exactly 1 in all; fractions such as 1/3 are allowed.",
                start,
            )
        if known and (known.actions, known.probabilities) != (distinct(actions), probabilities):
            raise tokens.error(
                f"information set {number} had other actions before. Repeat them, or leave them "
                "out.",
                start,
            )
        if known is None:
            known = self._descriptions[player, number] = _Description(
                distinct(actions), probabilities
            )
            if player != _CHANCE:
                known.infoset = Infoset(
                    player, self._unique_name(player, label, number), known.actions
                )
        return known

    def _unrounded(self, written: list[Fraction]) -> list[Fraction]:
        """Programs print 1/3 as 0.3333333333333333, and people type .333."""
        meant = list(map(_meant, written))
        is_printed_float = any(decimal_places(p, _FLOAT_PLACES - 1) is None for p in written)
        if sum(meant) != 1 or (sum(written) == 1 and not is_printed_float):
            return written
        self.rounded |= {a: b for a, b in zip(written, meant, strict=True) if a != b}
        return meant

    def _unique_name(self, player: int, label: str, number: int) -> str:
        name = " ".join(label.split()) or str(number)
        while (player, name) in self._names:
            name += f" #{number}"
        self._names.add((player, name))
        return name

    def _paid(self, before: Payoffs) -> Payoffs:
        """An outcome at an inner node adds to every play through it."""
        tokens, start = self._tokens, self._tokens.position
        number = tokens.index("the number of an outcome, or 0")
        tokens.optional_string()
        if tokens.accept("{"):
            payoffs = tokens.payoffs()
            if self._outcomes.setdefault(number, payoffs) != payoffs:
                raise tokens.error(
                    f"outcome {number} already has other payoffs. Give this one a new number "
                    "above 0.",
                    start,
                )
        elif number not in self._outcomes:
            raise tokens.expected(f"the payoffs of outcome {number} in braces")
        if not number:
            return before
        return before[0] + self._outcomes[number][0], before[1] + self._outcomes[number][1]


def read_efg(text: str, name: str) -> GameTree:
    tokens = Tokens(text, name)
    title, players = tokens.header("EFG", "2")
    story = tokens.optional_string()
    reader = _Reader(tokens)
    root = reader.tree()
    if tokens.word:
        raise tokens.expected("the end of the file, as the tree is complete")
    if reader.rounded:
        pairs = [f"{float(a)} as {b}" for a, b in reader.rounded.items()]
        note = f"{name}: chance's probabilities look rounded, so modgen read {', '.join(pairs[:4])}"
        if len(pairs) > 4:
            note += ", and so on"
        warnings.warn(f"{note}.", InputWarning, stacklevel=3)
    return GameTree(root, title, players, story)


def _as_tree(game: NormalForm) -> GameTree:
    """Player 2 moves without seeing player 1's move."""
    first, second = (Infoset(player, "strategy", game.strategies[player]) for player in PLAYERS)
    replies = [
        Decision(second, [Outcome(game.payoff(i, j)) for j in range(game.shape[1])])
        for i in range(game.shape[0])
    ]
    return GameTree(Decision(first, replies), game.title, game.players)


def write_efg(game: Game, *, with_story: bool = True) -> str:
    tree = _as_tree(game) if isinstance(game, NormalForm) else game
    numbers = {
        move.infoset: k for moves in tree.sequence_form.moves for k, move in enumerate(moves, 1)
    }
    outcomes: dict[Payoffs, int] = {}
    header = f"EFG 2 R {quoted(tree.title)} {{ {' '.join(map(quoted, tree.players))} }}"
    lines, chances = [header, quoted(tree.story if with_story else ""), ""], 0
    for node in tree.nodes():
        if isinstance(node, Decision):
            at = node.infoset
            lines.append(
                f'p "" {at.player + 1} {numbers[at]} {quoted(at.name)} '
                f"{{ {' '.join(map(quoted, at.actions))} }} 0"
            )
        elif isinstance(node, Chance):
            chances += 1
            branches = " ".join(
                f"{quoted(label)} {p}"
                for label, p in zip(node.labels, node.probabilities, strict=True)
            )
            lines.append(f'c "" {chances} "" {{ {branches} }} 0')
        else:
            number = outcomes.setdefault(node.payoffs, len(outcomes) + 1)
            lines.append(f't "" {number} "" {{ {node.payoffs[0]}, {node.payoffs[1]} }}')
    return "\n".join(lines) + "\n"
