"""Build a game tree in Python, from its leaves up."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, exact, simplest
from modgen.games.nodes import MAX_DEPTH, MAX_NODES, Chance, Decision, Infoset, Node, Outcome
from modgen.games.normal_form import DEFAULT_PLAYERS, distinct
from modgen.games.responses import check_player
from modgen.games.tree import GameTree

Branch = Node | Sequence[NumberLike]
"""A node, or the two players' payoffs."""


def _number(value: NumberLike, what: str) -> Fraction:
    """Computed floats are noisy: 1 - 0.9 means a tenth, and 1 / 3 a third."""
    number = exact(value, what)
    return simplest(value) if isinstance(value, float) else number


def _node(branch: Branch, where: str) -> Node:
    if isinstance(branch, Outcome | Chance | Decision):
        return branch
    if not isinstance(branch, tuple | list) or len(branch) != 2:
        raise InputError(
            f"{where} leads to {str(branch)[:40]!r}. Give a decision, a chance move, or both "
            "players' payoffs, as in (3, -1)."
        )
    first, second = (
        _number(payoff, f"A payoff after {where[0].lower()}{where[1:]}") for payoff in branch
    )
    return Outcome((first, second))


def decision(player: int, knows: str, actions: Mapping[str, Branch]) -> Decision:
    """Make a move of player 1 or 2, who cannot tell apart their nodes with the same `knows`."""
    who, name = check_player(player), " ".join(str(knows).split())
    if not name or not isinstance(actions, Mapping) or not actions:
        raise InputError(
            "A decision needs a name for what the player knows, and a dict of actions, as in "
            'decision(2, "entry", {"fight": (-1, -1), "share": (1, 1)}).'
        )
    children = [_node(child, f"The action {str(action)!r}") for action, child in actions.items()]
    return Decision(Infoset(who, name, distinct(list(actions))), children)


def chance(outcomes: Mapping[str, tuple[NumberLike, Branch]]) -> Chance:
    """Make a move of chance from each outcome's name, its probability and what follows."""
    if not isinstance(outcomes, Mapping) or not all(
        isinstance(pair, tuple | list) and len(pair) == 2 for pair in outcomes.values()
    ):
        raise InputError(
            "A chance move needs a probability and what follows for each outcome, as in "
            'chance({"rain": ("1/3", node), "sun": ("2/3", other)}).'
        )
    shares = [_number(pair[0], f"The probability of {name!r}") for name, pair in outcomes.items()]
    for name, share in zip(outcomes, shares, strict=True):
        if not 0 <= share <= 1:
            raise InputError(
                f"The probability of {name!r} is {share}. Give one from 0 to 1, such as 0.3 or 30%."
            )
    if sum(shares) != 1:
        raise InputError(
            f"The probabilities of {', '.join(map(str, outcomes))[:80]} add up to {sum(shares)}. "
            "Make them add up to exactly 1."
        )
    children = [_node(pair[1], f"The outcome {str(name)!r}") for name, pair in outcomes.items()]
    return Chance(distinct(list(outcomes)), shares, children)


def _refuse_if_too_large(root: Node) -> None:
    """A node may be used in many places, so a short function can describe a huge tree."""
    pending = [(root, 0)]
    for _ in range(MAX_NODES):
        node, depth = pending.pop()
        if depth > MAX_DEPTH:
            break
        if not isinstance(node, Outcome):
            pending += [(child, depth + 1) for child in node.children]
        if not pending:
            return
    raise InputError(
        f"The tree is past the limit of {MAX_NODES:,} nodes and {MAX_DEPTH:,} moves deep. Build a "
        "smaller one."
    )


def game_tree(
    root: Branch, *, title: str = "", players: tuple[str, str] = DEFAULT_PLAYERS, story: str = ""
) -> GameTree:
    """Make the game that starts at `root`. `story` gives its rules in words, for a handout."""
    if isinstance(players, str) or len(players) != 2:
        raise InputError("players must hold two names.")
    start = _node(root, "The root")
    _refuse_if_too_large(start)
    game = GameTree(start, str(title), (str(players[0]), str(players[1])), str(story))
    game.normal_shape()  # refuses imperfect recall, and an information set whose actions vary
    return game
