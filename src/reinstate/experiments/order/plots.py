"""Accuracy at judging order, by distance and by the length of the text."""

import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reinstate.plots.theme import GREY, PALETTE, chance, curves, notice, panels, styled

_X_LABELS = {
    "distance": "Distance (words, upper edge of bin)",
    "words": "Passage length (words)",
    "length": "Text length (words)",
}
READOUT_TITLES = {"prompt": "Prompted choice", "probe": "Linear probe, held-out passages"}
COLOURS = {
    "full attention": PALETTE[0],
    "EM-LLM": PALETTE[3],
    "EM-LLM, retrieval forced": PALETTE[4],
}


def accuracy_panel(ax: Axes, table: pd.DataFrame, x: str) -> None:
    """Draw each condition's accuracy, with its interval, against a distance or a length."""
    table = table.assign(low=table.low.clip(0), high=table.high.clip(upper=1))
    curves(ax, table, x, "condition", marker="o", palette=COLOURS)
    chance(ax, 0.5)
    ticks = sorted(table[x].unique())
    ax.set(xscale="log", xlabel=_X_LABELS[x], ylabel="Accuracy", ylim=(-0.02, 1.02))
    labels = [f"{t:,.0f}" if t < 10_000 else f"{t / 1000:.3g}k" for t in ticks]
    if len(ticks) > 2 and ticks[-1] / ticks[-2] < (ticks[-1] / ticks[0]) ** 0.07:
        labels[-2] = ""  # it would run into the last
    ax.set_xticks(ticks, labels)
    ax.margins(x=0.08)
    ax.minorticks_off()


def window_line(ax: Axes, words: float) -> None:
    """Mark the length beyond which EM-LLM depends on retrieval."""
    ax.axvline(words, color=GREY, linestyle="--", linewidth=0.8, label="EM-LLM's window")


def shared_legend(figure: Figure, ncols: int) -> None:
    """Name once, below the panels, whatever any of them shows. Models precede reference lines."""
    entries: dict[str, Artist] = {}
    for ax in figure.axes:
        for handle, label in zip(*ax.get_legend_handles_labels()):
            entries.setdefault(label, handle)
    labels = [label for label in COLOURS if label in entries]
    labels += [label for label in entries if label not in COLOURS]
    figure.legend(
        [entries[label] for label in labels], labels, loc="outside lower center", ncols=ncols
    )


@styled()
def recency_figure(by_distance: pd.DataFrame, by_length: pd.DataFrame, model: str = "") -> Figure:
    """Draw the tables of `judge_recency`, a row of panels per read-out, under the model's name.

    Parameters
    ----------
    by_distance, by_length
        Those tables of a `RecencyResult`.
    model
        The name to print above the panels.
    """
    readouts = by_length.readout.unique()
    mosaic = ["ab", "cd"][: len(readouts)]
    figure, axes = panels(";".join(mosaic), height=2.3 * len(readouts))
    for readout, names in zip(readouts, mosaic):
        for name, table, x in zip(names, (by_distance, by_length), ("distance", "words")):
            accuracy_panel(axes[name], table[table.readout == readout], x)
            axes[name].set_title(READOUT_TITLES[readout])
    shared_legend(figure, ncols=3)
    notice(figure, model)
    return figure
