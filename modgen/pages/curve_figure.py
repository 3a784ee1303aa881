"""Betting tables as bar charts."""

import math

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from modgen.pages.curves import BLUFF, SLOW_PLAY, Curve
from modgen.pages.figures import FAINT, INK, PLAYER_COLOURS

_MAX_LABELS = 13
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
    axes.set_xticks(places, [curve.points[place].label for place in places])
    axes.set(ylim=(0, 1.02), xlabel=curve.axis, axisbelow=True)
    axes.set_title(curve.title, loc="left", color=INK, fontsize=11)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=FAINT, alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def curve_figure(title: str, curves: list[Curve]) -> Figure:
    columns = 3 if len(curves) == 3 else 2
    rows = math.ceil(len(curves) / columns)
    figure = Figure(figsize=(8, 2.5 * rows + 0.8), layout="constrained")
    figure.suptitle(f"{title}: an equilibrium", color=INK)
    for number, curve in enumerate(curves, 1):
        _draw(figure.add_subplot(rows, columns, number), curve)
    shown = [
        remark
        for remark in _STYLES
        if any(p.remark == remark for curve in curves for p in curve.points)
    ]
    if shown:
        handles = [Patch(label=_MEANINGS[remark], **_STYLES[remark]) for remark in shown]  # type: ignore[arg-type]
        figure.legend(handles=handles, loc="outside lower center", ncols=2, frameon=False)
    return figure
