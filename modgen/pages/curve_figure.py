"""Betting tables and mixed strategies as bar charts."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from fractions import Fraction

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from modgen.formats.text import shorten
from modgen.pages.curves import BLUFF, SLOW_PLAY, Curve
from modgen.pages.figures import FAINT, INK, PLAYER_COLOURS, ShownFigure

_MAX_LABELS, _MAX_CURVES, _MAX_BARS = 13, 24, 30
_STYLES = {
    BLUFF: {"facecolor": "#8a3ab9", "edgecolor": "white", "hatch": "////", "linewidth": 0},
    SLOW_PLAY: {"facecolor": "#dff1e6", "edgecolor": "#17703f", "hatch": "....", "linewidth": 0},
}
_MEANINGS = {
    BLUFF: "Bluff: betting a weak card",
    SLOW_PLAY: "Slow play: holding back a strong card",
}


def _draw(axes: Axes, curve: Curve) -> None:
    width = 0.8 if len(curve.points) <= 30 else 1.0
    for place, point in enumerate(curve.points):
        share = float(point.share)
        # In a one-card table, the slow play is the part of the bar that is not bet.
        above = point.remark == SLOW_PLAY and bool(curve.key)
        plain = {"facecolor": PLAYER_COLOURS[curve.player]}
        axes.bar(place, share, width, **(plain if above else _STYLES.get(point.remark, plain)))
        if above:
            axes.bar(place, 1 - share, width, bottom=share, **_STYLES[SLOW_PLAY])  # type: ignore[arg-type]
    places = range(0, len(curve.points), math.ceil(len(curve.points) / _MAX_LABELS))
    axes.set_xticks(places, [curve.points[place].label for place in places], parse_math=False)
    axes.set(ylim=(0, 1.02), xlabel=curve.axis, axisbelow=True)
    axes.set_title(textwrap.fill(curve.title, 38), loc="left", color=INK, fontsize=11)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=FAINT, alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def curve_figure(title: str, curves: list[Curve]) -> Figure:
    curves = curves[:_MAX_CURVES]
    columns = 3 if len(curves) == 3 else 2
    rows = math.ceil(len(curves) / columns)
    figure = ShownFigure(figsize=(8, 2.5 * rows + 0.8), layout="constrained")
    figure.suptitle(f"{title}: an equilibrium", color=INK, parse_math=False)
    for number, curve in enumerate(curves, 1):
        _draw(figure.add_subplot(rows, columns, number), curve)
    remarks = {point.remark for curve in curves for point in curve.points}
    shown = [remark for remark in _STYLES if remark in remarks]
    if shown:
        handles = [Patch(label=_MEANINGS[remark], **_STYLES[remark]) for remark in shown]  # type: ignore[arg-type]
        figure.legend(handles=handles, loc="outside lower center", ncols=2, frameon=False)
    return figure


def mix_figure(
    title: str, players: Sequence[str], mixes: Sequence[Mapping[str, Fraction]]
) -> Figure:
    shown = [list(mix.items())[:_MAX_BARS] for mix in mixes]
    figure = ShownFigure(figsize=(8, 1.2 + 0.3 * max(map(len, shown))), layout="constrained")
    figure.suptitle(f"{title or 'The game'}: an equilibrium", color=INK, parse_math=False)
    for player, bars in enumerate(shown):
        axes, places = figure.add_subplot(1, 2, player + 1), range(len(bars))
        axes.barh(places, [float(share) for _, share in bars], color=PLAYER_COLOURS[player])
        axes.set_yticks(places, [shorten(name, 30) for name, _ in bars], parse_math=False)
        axes.set(xlim=(0, 1), ylim=(max(map(len, shown)) - 0.5, -0.5))
        axes.set_title(players[player], loc="left", color=INK, fontsize=11, parse_math=False)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    return figure
