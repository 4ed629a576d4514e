"""Draw the comparison, and routes after the barriers move."""

from collections.abc import Mapping

import pandas as pd
from matplotlib import colormaps
from matplotlib.figure import Figure

from reinstate.experiments.steps.predictions import COLOURS
from reinstate.plots import theme
from reinstate.studies.people.decothi2022.published import GOAL, SIDE
from reinstate.studies.people.figures import comparison_panel, labelled, recovery_figure


def draw(tables: Mapping[str, pd.DataFrame], ledger: pd.DataFrame) -> dict[str, Figure]:
    tables, colours = labelled(tables, COLOURS)
    visits = tables["comparison_visits"]
    maps = ["c", *colours]
    figure, axes = theme.panels([[*"aaabbb"], maps], height=3.1, height_ratios=[1.5, 1])
    comparison_panel(axes["a"], tables["comparison"], colours)
    theme.curves(axes["b"], tables["comparison_nearer"], "episode", "source", palette=colours)
    axes["b"].set(
        xlabel="Episode since the barriers moved", ylabel="Share of steps\ntowards the goal"
    )
    figure.legend(*axes["b"].get_legend_handles_labels(), loc="outside upper center", ncols=6)
    shades = colormaps["Blues"].with_extremes(bad="0.2")
    for panel, source in zip(maps, ["people", *colours]):
        cells = visits.visits[visits.source == source].to_numpy().reshape(SIDE, SIDE)
        axes[panel].imshow(cells, shades, vmin=0, vmax=visits.visits.quantile(0.99))
        axes[panel].plot(GOAL % SIDE, GOAL // SIDE, "*", color=theme.PALETTE[3], markersize=6)
        axes[panel].set(xticks=[], yticks=[], xlabel=source)
        axes[panel].spines[:].set_visible(True)
    recovery = recovery_figure(tables)
    recovery.axes[1].set(xscale="log", yscale="log")
    return {"comparison": figure, "recovery": recovery}
