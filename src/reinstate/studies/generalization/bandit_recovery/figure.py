"""Recovery of GP-UCB's parameters, and of the models."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from reinstate.experiments.bandits.bounds import PUBLISHED
from reinstate.plots import fits, theme
from reinstate.studies.generalization import plots


def draw(tables: Mapping[str, pd.DataFrame], _: pd.DataFrame) -> dict[str, Figure]:
    confusion = tables["recovery_models"].drop(columns="reading").set_index("generating")
    confusion = confusion.rename(index=plots.label, columns=plots.label)
    figure, axes = theme.panels("abcd", height=1.1 + len(confusion) / 3)
    recovered = tables["recovery_parameters"].query("model == 'gp-ucb'")
    for letter, name in zip("abc", ("length_scale", "exploration", "temperature")):
        pairs = recovered[recovered["parameter"] == name]
        fits.recovery_panel(axes[letter], pairs, PUBLISHED[name], plots.COLOURS["GP-UCB"])
        axes[letter].set_title(plots.PARAMETER_LABELS[name])
        axes[letter].xaxis.set_major_locator(LogLocator(subs=(1, 2, 5), numticks=9))
        axes[letter].yaxis.set_major_locator(LogLocator(subs=(1, 2, 5), numticks=9))
    fits.confusion_panel(axes["d"], confusion)
    return {"recovery": figure}
