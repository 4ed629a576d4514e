"""Panels for the serial-position, first-recall and lag curves of free recall."""

from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from reinstate.plots import theme
from reinstate.plots.fits import condition_rows
from reinstate.plots.schematic import arrow, box, canvas
from reinstate.plots.theme import plain

_LABELS = {
    "serial position": ("Serial position", "Probability of recall"),
    "first recall": ("Serial position", "Probability of first recall"),
    "lag": ("Lag", "Response probability"),
    "clustering": ("Output position", "Similarity to last recall"),
}


def recall_panel(
    ax: Axes,
    curves: pd.DataFrame,
    measure: str,
    *,
    hue: str | None = None,
    palette: Any = None,
) -> None:
    """Draw one measure of a table of mean curves, with a line for each level of `hue`.

    The table has the columns `measure, x, mean, low, high`. Lags are shown from 1 to 5 each way.
    """
    rows = curves[curves.measure == measure]
    if measure == "lag":
        rows = rows[rows.x.abs().between(1, 5)]
    groups = list(rows.groupby(hue, sort=False)) if hue else [(None, rows)]
    for (label, group), colour in zip(groups, sns.color_palette(palette, len(groups))):
        for number, (_, side) in enumerate(group.sort_values("x").groupby(np.sign(group.x))):
            name = None if number or label is None else plain(label)
            ax.plot(side.x, side["mean"], marker="o", markersize=2, color=colour, label=name)
            ax.fill_between(side.x, side.low, side.high, color=colour, alpha=0.2, linewidth=0)
    xlabel, ylabel = _LABELS[measure]
    ax.set(xlabel=xlabel, ylabel=ylabel, ylim=(min(0, rows["mean"].min()), None))
    ax.xaxis.set_major_locator(MaxNLocator(6, integer=True))


def task_panel(ax: Axes) -> None:
    """Draw the free-recall task: words studied in order, then recalled in any order."""
    canvas(ax)
    phases = {
        "Study": (0.2, ["harbour", "+", "violin", "+", "meadow"], "0.93"),
        "Recall": (0.75, ["meadow", "harbour", "violin"], "#cfe8f7"),
    }
    for phase, (x, words, colour) in phases.items():
        ax.text(x, 0.97, phase, ha="center", weight="bold")
        heights = np.linspace(0.85, 0.02, len(words))
        for earlier, later in pairwise(box(ax, x, y, w, colour) for y, w in zip(heights, words)):
            arrow(ax, earlier, later)


@theme.styled()
def curves_figure(curves: pd.DataFrame, by: str | None = None) -> Figure:
    """Draw `source, measure, x, mean, low, high`: a panel per measure, a row per condition."""
    measures = [measure for measure in _LABELS if (curves.measure == measure).any()]
    fixed = {"observed": "black", "chance": theme.GREY}
    colours = theme.colours(list(curves.source.unique()), fixed)
    figure, rows = condition_rows(curves, by, len(measures), height=1.9)
    for table, axes in rows:
        # The few people who recall the most would otherwise set the scale.
        enough = table.n >= table.n.max() / 2
        shown = table[enough | (table.measure != "clustering")]
        for measure, ax in zip(measures, axes):
            sources = shown.source[shown.measure == measure].unique()
            palette = [colours[source] for source in sources]
            recall_panel(ax, shown, measure, hue="source", palette=palette or None)
            if not palette:
                reason = "All items are\nequally alike" if measure == "clustering" else "No recalls"
                ax.text(0.5, 0.5, reason, ha="center", transform=ax.transAxes)
    fullest = max(figure.axes, key=lambda ax: len(ax.get_legend_handles_labels()[1]))
    figure.legend(*fullest.get_legend_handles_labels(), loc="outside upper center", ncols=4)
    return figure
