"""Draw the comparison and the stay rates."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure

from reinstate.experiments.steps.predictions import COLOURS, stay_panel
from reinstate.plots import theme
from reinstate.studies.people.figures import LABELS, comparison_panel, labelled, recovery_figure


def draw(tables: Mapping[str, pd.DataFrame], ledger: pd.DataFrame) -> dict[str, Figure]:
    figure, axes = theme.panels("ab", height=2, width_ratios=[1, 2])
    stay_panel(axes["b"], tables["comparison_stays"])
    tables, colours = labelled(tables, COLOURS)
    comparison_panel(axes["a"], tables["comparison"], colours)
    axes["b"].set(xlabel="The trial before", ylabel="Same rocket again")
    handles, names = axes["b"].get_legend_handles_labels()
    labels = [LABELS.get(name, name) for name in names]
    axes["b"].legend(handles, labels, loc="center left", bbox_to_anchor=(1, 0.5))
    return {"comparison": figure, "recovery": recovery_figure(tables)}
