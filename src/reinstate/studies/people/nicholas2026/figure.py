"""Draw the comparison, and how items are recalled and weighed."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure

from reinstate.experiments.free_recall.judgment_predictions import COLOURS
from reinstate.plots import theme
from reinstate.studies.people.figures import comparison_panel, labelled, recovery_figure

_SHOWN = ["people", "TCM-SR", "own recalls"]


def draw(tables: Mapping[str, pd.DataFrame], ledger: pd.DataFrame) -> dict[str, Figure]:
    tables, colours = labelled(tables, COLOURS)
    figure, axes = theme.panels("abcd", height=1.9)
    recall, positions, weights = (
        tables[f"comparison_{name}"] for name in ("recall", "positions", "weights")
    )
    for letter, table in {"a": recall, "b": positions}.items():
        shown = table[table.source.isin(_SHOWN[:2])]
        theme.curves(axes[letter], shown, "position", "source", palette=colours)
        axes[letter].set(xlabel="Study position", xticks=range(1, 7))
    axes["a"].set(ylabel="Share recalled")
    axes["b"].set(ylabel="Weight in the choice", ylim=(0, None))
    shown = weights[weights.source.isin(_SHOWN)]
    theme.points(axes["c"], shown, "items", "source", palette=colours)
    axes["c"].set(xlabel="Items", ylabel="Weight in the choice")
    theme.chance(axes["c"], 0, None)
    comparison_panel(axes["d"], tables["comparison"], colours)
    figure.legend(*axes["c"].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return {"comparison": figure, "recovery": recovery_figure(tables)}
