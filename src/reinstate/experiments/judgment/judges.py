"""The name and the colour that people, and each account of their judgments, have in a figure."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reinstate.plots import theme

NAMES = {
    "people": "people",
    "episodic": "episodic",
    "recall_rates": "average recall rates",
    "perfect_memory": "perfect memory",
    "model_free": "model-free",
}
COLOURS = {
    "people": theme.COLOURS["people"],
    "episodic": theme.PALETTE[0],
    "average recall rates": theme.PALETTE[9],
    "perfect memory": theme.PALETTE[5],
    "model-free": theme.PALETTE[4],
}


def legend_below(figure: Figure, *axes: Axes) -> None:
    """Gather the labels of some panels into one row under the figure."""
    entries: dict[str, Artist] = {}
    for ax in axes:
        handles, labels = ax.get_legend_handles_labels()
        entries.update(zip(labels, handles))
    placement: dict[str, Any] = {"loc": "outside lower center", "ncols": len(entries)}
    figure.legend(entries.values(), entries.keys(), **placement)
