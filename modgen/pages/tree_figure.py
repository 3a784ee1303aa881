"""A game tree, drawn from left to right."""

import textwrap
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch

from modgen.core.numbers import show
from modgen.formats.text import shorten
from modgen.games.nodes import Chance, Decision, Infoset, Node, Outcome
from modgen.games.tree import GameTree
from modgen.pages.figures import FAINT, INK, PLAYER_COLOURS, ShownFigure

MAX_LEAVES, MAX_DEPTH = 32, 8
_WIDTH, _ROW_INCHES, _FONT = 7.0, 0.27, 8
_TEXT: dict[str, Any] = {
    "fontsize": _FONT,
    "color": INK,
    "va": "center",
    "textcoords": "offset points",
    "parse_math": False,
    "annotation_clip": False,
}
_SMALL_ITALIC = {"fontsize": _FONT - 1.5, "style": "italic", "linespacing": 0.95}
_BACKING = {"facecolor": "white", "linewidth": 0, "pad": 1}  # dashed lines pass behind payoffs
_MAX_LINKED_NODES = 12
"""With more decision nodes, lines between those of an information set would hide the tree."""


@dataclass
class _Drawn:
    node: Node | None
    """None stands for the branches that were left out."""
    depth: int
    branch: str
    row: float = 0
    children: tuple["_Drawn", ...] = ()


def _branches(node: Chance | Decision) -> list[str]:
    if isinstance(node, Decision):
        return list(node.infoset.actions)
    return [
        f"{label} ({chance})" for label, chance in zip(node.labels, node.probabilities, strict=True)
    ]


class _Layout:
    def __init__(self, root: Node) -> None:
        self.rows = 0
        self.drawn: list[_Drawn] = []
        self._place(root, 0, "")

    def _place(self, node: Node | None, depth: int, branch: str) -> _Drawn:
        here = _Drawn(
            node if isinstance(node, Outcome) or depth < MAX_DEPTH else None, depth, branch
        )
        self.drawn.append(here)
        if here.node is None or isinstance(here.node, Outcome):
            here.row, self.rows = self.rows, self.rows + 1
            return here
        children, left = [], len(here.node.children)
        for label, child in zip(_branches(here.node), here.node.children, strict=True):
            # Small nodes are always finished, so that no drawn hand is cut in half.
            if self.rows >= MAX_LEAVES - 2 and (left > 2 or self.rows >= MAX_LEAVES + 8):
                children.append(self._place(None, depth + 1, f"{left:,} more"))
                break
            children.append(self._place(child, depth + 1, label))
            left -= 1
        here.children, here.row = tuple(children), (children[0].row + children[-1].row) / 2
        return here


def _labels(infosets: list[Infoset], room: int) -> dict[Infoset, str]:
    """Fit each name on two lines. One that is too long gets a number, to tell it from others."""
    labels = {}
    for number, infoset in enumerate(infosets, 1):
        name = shorten(infoset.name)
        labels[infoset] = textwrap.fill(name, room, max_lines=2, placeholder=f".. #{number}")
    return labels


def _draw(
    axes: Axes, drawn: _Drawn, room: int, labels: dict[Infoset, str], with_payoffs: bool
) -> None:
    def write(text: str, offset: tuple[float, float], **style: Any) -> None:
        axes.annotate(text, (drawn.depth, drawn.row), offset, **(_TEXT | style))

    node = drawn.node
    for child in drawn.children:
        xs = [drawn.depth, drawn.depth + 0.22, child.depth]
        axes.plot(xs, [drawn.row, child.row, child.row], color=FAINT, linewidth=0.8, zorder=1)
    if drawn.branch:
        write(shorten(drawn.branch, room), (-8, 2), ha="right", va="bottom")
    if isinstance(node, Outcome):
        payoffs = shorten(", ".join(map(show, node.payoffs)), 24) if with_payoffs else "?"
        write(payoffs, (4, 0), weight="bold", bbox=_BACKING)
    elif isinstance(node, Decision):
        player = node.infoset.player
        colour = PLAYER_COLOURS[player]
        axes.plot(drawn.depth, drawn.row, "o", color=colour, markersize=11, zorder=3)
        write(str(player + 1), (0, -0.5), ha="center", color="white", weight="bold", zorder=4)
        write(labels[node.infoset], (-8, -2), ha="right", va="top", color=colour, **_SMALL_ITALIC)
    elif node is None:
        write("...", (4, 0))
    else:
        axes.plot(drawn.depth, drawn.row, "s", color=FAINT, markersize=8, zorder=3)


def _link_infosets(axes: Axes, members: dict[Infoset, list[_Drawn]]) -> None:
    for infoset, nodes in members.items():
        for above, below in pairwise(nodes):
            ends = (above.depth, above.row), (below.depth, below.row)
            colour = PLAYER_COLOURS[infoset.player]
            axes.add_patch(
                FancyArrowPatch(
                    *ends,
                    arrowstyle="-",
                    connectionstyle="arc3,rad=-0.22",
                    linestyle=(0, (3, 3)),
                    color=colour,
                    linewidth=0.9,
                )
            )


def is_drawn_whole(game: GameTree) -> bool:
    return all(drawn.node for drawn in _Layout(game.root).drawn)


def is_tall(game: GameTree) -> bool:
    """Say whether the tree's picture takes more than half a page."""
    return _Layout(game.root).rows > MAX_LEAVES // 2


def tree_figure(game: GameTree, *, with_payoffs: bool = True) -> Figure:
    layout = _Layout(game.root)
    depth = max(1, *(drawn.depth for drawn in layout.drawn))
    row_inches = _ROW_INCHES * (1.35 if layout.rows <= 12 else 1)
    height = (layout.rows + 2.6) * row_inches
    figure = ShownFigure(figsize=(_WIDTH, height))
    axes = figure.add_axes(
        (0.02, 0, 0.82, 1),
        xlim=(-0.1 if isinstance(game.root, Chance) else -0.6, depth),
        ylim=(layout.rows + 1.6, -1),
    )
    axes.axis("off")
    members: dict[Infoset, list[_Drawn]] = defaultdict(list)
    for drawn in layout.drawn:
        if isinstance(drawn.node, Decision):
            members[drawn.node.infoset].append(drawn)
    room = max(8, 72 // depth)
    labels = _labels(list(members), room + 4)
    for drawn in layout.drawn:
        _draw(axes, drawn, room, labels, with_payoffs)
    if sum(map(len, members.values())) <= _MAX_LINKED_NODES:
        _link_infosets(axes, members)
    payoffs = "player 1's, then player 2's" if with_payoffs else "for you to work out"
    legend = (
        "Squares are chance, and circles are players. A player's nodes with the same italic label "
        f"form an information set.\nThe payoffs are {payoffs}."
    )
    figure.text(0.02, 0.08 / height, legend, fontsize=_FONT - 0.5, color=INK, va="bottom")
    return figure
