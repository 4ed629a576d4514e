"""Draw the people's recall and bids beside those of simulated people."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reinstate.experiments.judgment import judges
from reinstate.plots import theme

_RECALLS = {f"recall_{position}": str(position) for position in range(1, 8)}
_WEIGHTS = {f"value_{position}": str(position) for position in range(1, 8)}
_NUMBERS = {"recalled_weight": "recalled", "forgotten_weight": "forgotten"}
_MEANS = {"recalled_r2": "recalled", "true_r2": "shown"}
_POSITION, _WEIGHT = "Position in the list", "Weight in the bid"


def draw(tables: Mapping[str, pd.DataFrame], ledger: pd.DataFrame) -> dict[str, Figure]:
    measures = tables["bids_measures"].query("judge != 'after_recall'")
    measures = measures.replace({"judge": judges.NAMES})
    figure, axes = theme.panels("abcd", height=1.9, width_ratios=[1.1, 2, 1.3, 1.1])
    people = measures[measures.judge == "people"]
    _panel(axes["a"], people, _RECALLS, _POSITION, "Probability of recall")
    _panel(axes["b"], measures, _WEIGHTS, _POSITION, _WEIGHT)
    _panel(axes["c"], measures, _NUMBERS, "Numbers", _WEIGHT)
    _panel(axes["d"], measures, _MEANS, "Mean of those", "R² of the bids")
    judges.legend_below(figure, axes["b"])
    return {"bids": figure}


def _panel(
    ax: Axes, table: pd.DataFrame, measures: Mapping[str, str], xlabel: str, ylabel: str
) -> None:
    rows = table[table.measure.isin(measures)].replace({"measure": measures})
    theme.points(ax, rows, "measure", "judge", palette=judges.COLOURS)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.set_ylim(bottom=min(0, ax.get_ylim()[0]))
