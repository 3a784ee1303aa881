"""A two-player game as a tree.

The converter is imported where it is used, since the students' checker comes without it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import starmap
from typing import Any

from modgen.core.display import Displayed
from modgen.core.errors import InputError
from modgen.games.nodes import PLAYERS, Chance, Decision, Infoset, Node, Outcome, Payoffs
from modgen.games.normal_form import DEFAULT_PLAYERS, Mix, NormalForm, distinct
from modgen.games.pure_strategies import (
    PureStrategy,
    count_strategies,
    pure_strategies,
    refuse_if_too_large,
)
from modgen.games.sequence_form import SequenceForm
from modgen.games.strategies import Plan, mix_of_plan


@dataclass(frozen=True)
class Hand:
    """One way that the game can go once both players have picked a pure strategy."""

    probability: Fraction
    steps: tuple[str, ...]
    payoffs: Payoffs


@dataclass(frozen=True)
class Misreading:
    """A usual way to get a game's payoffs wrong."""

    code: str
    title: str
    fault: str
    """Completes "The payoffs ..."."""
    topic: str = "what each player ends up winning or losing"
    """Completes the hint "Read again ..."."""
    is_about_rules: bool = True
    """False if a slip in a model's constraints can have the same effect."""


class GameTree(Displayed):
    """A finite tree with chance moves, information sets and perfect recall."""

    story = ""
    """The rules in words, where the game's author gave them."""

    def __init__(
        self,
        root: Node,
        title: str = "",
        players: tuple[str, str] = DEFAULT_PLAYERS,
        story: str = "",
    ) -> None:
        self.story = story
        self._root = root
        self.title = title
        self.players = players

    def __repr__(self) -> str:
        return f"<GameTree {self.title!r}>"

    @cached_property
    def root(self) -> Node:
        """Families of games override this, to build their tree on first use."""
        return self._root

    @cached_property
    def sequence_form(self) -> SequenceForm:
        from modgen.games.conversion import from_tree

        return from_tree(self.root, self.infoset_order())

    def __getstate__(self) -> dict[str, object]:
        """Leave out the caches, and flatten the nodes, since pickle would recurse down the tree."""
        state = {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }
        if "_root" in state:
            state["_root"] = [
                node if isinstance(node, Outcome) else replace(node, children=())
                for node in self.nodes()
            ]
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        built: list[Node] = []
        for node in reversed(state.get("_root", ())):
            if not isinstance(node, Outcome):
                count = len(node.infoset.actions if isinstance(node, Decision) else node.labels)
                node = replace(node, children=[built.pop() for _ in range(count)])
            built.append(node)
            self._root = node

    def nodes(self) -> Iterator[Node]:
        """Yield every node, each before its children."""
        pending = [self.root]
        while pending:
            node = pending.pop()
            yield node
            if not isinstance(node, Outcome):
                pending.extend(reversed(node.children))

    def normal_shape(self, *, full: bool = False) -> tuple[int, int]:
        """Count each player's pure strategies without listing them."""
        rows, columns = (count_strategies(moves, full=full) for moves in self.sequence_form.moves)
        return rows, columns

    def pure_strategies(self, player: int, *, full: bool = False) -> list[PureStrategy]:
        if full:
            return self._list_strategies(full=True)[player]
        return self._reduced_strategies[player]

    @cached_property
    def _reduced_strategies(self) -> list[list[PureStrategy]]:
        return self._list_strategies(full=False)

    def _list_strategies(self, *, full: bool) -> list[list[PureStrategy]]:
        both = self.sequence_form.moves
        sequences = max(moves.sequence_count for moves in both)
        refuse_if_too_large(*self.normal_shape(full=full), sequences)
        return [pure_strategies(moves, full=full) for moves in both]

    def normal_form(self, *, full: bool = False) -> NormalForm:
        """Return the table of expected payoffs: reduced, or with `full` a choice at every move."""
        from modgen.games.conversion import payoff_tables

        rows, columns = (self.pure_strategies(player, full=full) for player in PLAYERS)
        first, second = distinct(self._names(0, rows)), distinct(self._names(1, columns))
        tables = payoff_tables(self.sequence_form, rows, columns)
        scale = self.sequence_form.scale
        return NormalForm((first, second), tables, scale, self.title, self.players)

    def hands(self, row: int, column: int, *, full: bool = False) -> list[Hand]:
        """Return the plays whose average is one cell of the normal form."""
        chosen: dict[Infoset, str] = {}
        for player, index in enumerate((row, column)):
            choices = self.sequence_form.moves[player].choices()
            strategy = self.pure_strategies(player, full=full)[index]
            chosen.update(choices[sequence - 1] for sequence in strategy)
        hands = []
        pending: list[tuple[Node, Fraction, tuple[str, ...]]] = [(self.root, Fraction(1), ())]
        while pending:
            node, reach, steps = pending.pop()
            if isinstance(node, Decision):
                action = chosen[node.infoset]
                child = node.children[node.infoset.actions.index(action)]
                pending.append((child, reach, (*steps, action)))
            elif isinstance(node, Chance):
                branches = zip(node.labels, node.probabilities, node.children, strict=True)
                for label, chance, child in reversed(list(branches)):
                    pending.append((child, reach * chance, (*steps, label)))
            elif reach:
                hands.append(Hand(reach, steps, node.payoffs))
        return hands

    def infoset_order(self) -> Iterable[Infoset]:
        """Return the information sets to list first. The others follow as the tree meets them."""
        return ()

    def choice_word(self, infoset: Infoset, action: str) -> str:
        """Return one choice's part of a strategy's name, with the mark that joins it on."""
        unique = self._actions_are_unique[infoset.player]
        return f", {action}" if unique else f", {infoset.name}:{action}"

    def _names(self, player: int, strategies: list[PureStrategy]) -> list[str]:
        words = ["", *starmap(self.choice_word, self.sequence_form.moves[player].choices())]
        names = ("".join([words[sequence] for sequence in strategy]) for strategy in strategies)
        return [name.removeprefix(", ") or "(no move)" for name in names]

    def misread_games(self) -> Iterator[tuple[Misreading, "GameTree"]]:
        """Yield this tree again with the payoffs that each usual misreading of its rules gives."""
        yield from ()

    def strategy_legend(self) -> str:
        """Say how to read the names of strategies, where they do not explain themselves."""
        return ""

    def situation(self, infoset: Infoset) -> str:
        """Return the start of a sentence that advises a player."""
        return f"at {infoset.name}"

    @cached_property
    def _actions_are_unique(self) -> list[bool]:
        return [
            len({action for _, action in moves.choices()}) == moves.sequence_count - 1
            for moves in self.sequence_form.moves
        ]


Game = GameTree | NormalForm


def check_game(game: object) -> Game:
    """Refuse anything but a game, since anything may be passed to a public function."""
    if not isinstance(game, GameTree | NormalForm):
        raise InputError(
            f"The game is a {type(game).__name__}. Make one with modgen.king_queen(), one_card(), "
            "poker(), game_tree(), bimatrix() or read_game()."
        )
    return game


def require_tree(game: Game, purpose: str) -> GameTree:
    if not isinstance(game, GameTree):
        raise InputError(
            f"{purpose} needs a game tree, and this game is a table. Use an .efg file."
        )
    return game


def mixes_of_plans(game: Game, plans: list[Plan]) -> list[Mix]:
    mixes = []
    for player, moves in enumerate(game.sequence_form.moves):
        listed, mix = game.pure_strategies(player), mix_of_plan(moves, plans[player])
        mixes.append({listed.index(strategy): share for strategy, share in mix.items()})
    return mixes
