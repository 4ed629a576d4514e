"""What the three studies draw alike, with the models' names as the paper writes them."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reinstate.plots import theme
from reinstate.plots.fits import confusion_panel

LABELS = {
    "tcm-sr": "TCM-SR",
    "sr": "SR",
    "own-recalls": "own recalls",
    "recall-rates": "recall rates",
    "perfect-memory": "perfect memory",
}


def labelled(
    tables: Mapping[str, pd.DataFrame], colours: Mapping[str, Any]
) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """The tables and the colours, with each model under its label."""
    renamed = {name: table.replace(LABELS) for name, table in tables.items()}
    return renamed, {LABELS.get(model, model): colour for model, colour in colours.items()}


def comparison_panel(ax: Axes, table: pd.DataFrame, colours: Mapping[str, Any]) -> None:
    """Each model's held-out R², with its interval over people."""
    own = [colours[name] for name in table.model]
    ax.scatter(table["mean"], table.model, s=12, color=own)
    ax.hlines(table.model, table.low, table.high, color=own)
    ax.set(xlabel="Held-out R²", ylim=(len(table) - 0.5, -0.5))


def recovery_figure(tables: Mapping[str, pd.DataFrame]) -> Figure:
    """The confusion of the models, and the recovery of the drift if it was tried."""
    names, drifts = tables["comparison"].model, tables.get("recovery_drift")
    mosaic = "a" if drifts is None else "ab"
    figure, axes = theme.panels(mosaic, height=2.1, width=2.7 * len(mosaic))
    shares = tables["recovery"].pivot(index="generating", columns="model", values="share")
    confusion_panel(axes["a"], shares.loc[names, names])
    if drifts is not None:
        axes["b"].plot([0, 1], [0, 1], color=theme.GREY, linewidth=0.7)
        axes["b"].scatter(drifts.true_drift, drifts.found_drift, s=8, linewidth=0)
        axes["b"].set(xlabel="Simulated drift β", ylabel="Recovered drift β")
    return figure
