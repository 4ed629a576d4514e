"""What `fit bandit` reports of fitted models: their beliefs, and how they search."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from reinstate.analysis.estimates import summarise
from reinstate.analysis.fitting.subject_fits import FittedRow
from reinstate.experiments.bandits.files import MAX_TRIALS
from reinstate.experiments.bandits.predictions import replay_design, search_curves, trial_table
from reinstate.plots import theme
from reinstate.plots.fits import condition_rows

POINTS_PER_CURVE = 15  # at least; longer rounds are averaged over neighbouring trials
SPATIAL_TRIALS_REPLAYED = 200  # replaying a Gaussian process costs their cube
_LABELS = {
    "reward": ("Trial", "Mean reward"),
    "distance": ("Steps from the last choice", "Share of choices"),
    "switch": ("Trial", "Share of switches"),
}


def fitted_trials(written: pd.DataFrame, rows: list[FittedRow], **units: float) -> pd.DataFrame:
    """The file's trials beside each model's beliefs."""
    by_subject = dict(iter(written.sort_values(["round", "trial"]).groupby("subject")))
    parts = []
    for keys, model, rounds, parameters in rows:
        own = by_subject[keys["subject"]]
        own = own[own["round"].isin(rounds.labels)].reset_index(drop=True)
        beliefs = trial_table(model, rounds, parameters, **units)
        rest = own.drop(columns=list(keys), errors="ignore")
        parts.append(pd.concat([pd.DataFrame(keys, own.index), rest, beliefs], axis=1))
    return pd.concat(parts)


def fitted_curves(rows: list[FittedRow], by: str | None, seed: int, **units: Any) -> pd.DataFrame:
    """Mean curves of the people, and of their fitted models replaying their rounds."""
    most = MAX_TRIALS if rows[0].data.independent else SPATIAL_TRIALS_REPLAYED
    longest = min(max(row.data.arms.shape[1] for row in rows), most)
    settings = units | {"trials_per_point": max(longest // POINTS_PER_CURVE, 1)}
    rng, designs, parts = np.random.default_rng(seed), {}, []
    for keys, model, rounds, parameters in rows:
        curves = {}
        if rounds not in designs:
            designs[rounds] = replay_design(rounds.first(most), rng=rng)
            curves["observed"] = search_curves(rounds.first(most), **settings)
        played = model.simulate(designs[rounds], parameters, rng=rng)
        curves[str(keys["model"])] = search_curves(played, **settings)
        condition = keys[by] if by else ""
        parts += [curve.assign(source=name, condition=condition) for name, curve in curves.items()]
    return summarise(pd.concat(parts), "value", ["condition", "source", "measure", "x"])


@theme.styled()
def search_figure(curves: pd.DataFrame, by: str | None) -> Figure:
    """Draw `source, measure, x, mean, low, high`, with a row of panels per condition."""
    measures = [measure for measure in _LABELS if (curves["measure"] == measure).any()]
    figure, rows = condition_rows(curves, by, len(measures), height=2.1)
    for table, axes in rows:
        for measure, ax in zip(measures, axes):
            palette = theme.colours(list(curves["source"].unique()), {"observed": "black"})
            theme.curves(ax, table[table["measure"] == measure], "x", "source", palette=palette)
            ax.set(xlabel=_LABELS[measure][0], ylabel=_LABELS[measure][1])
            if measure != "reward":
                ax.set_ylim(0, min(ax.get_ylim()[1], 1.02))
            ax.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=4)
    return figure
