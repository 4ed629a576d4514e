"""Fitted models of judgments beside the judgments."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from reinstate.analysis.estimates import summarise
from reinstate.analysis.fitting.model import draw_parameters
from reinstate.experiments.free_recall.files import long_format
from reinstate.experiments.free_recall.judgment_files import Judgments
from reinstate.experiments.free_recall.judgment_models import JUDGES, JudgmentModel, judgment_model
from reinstate.memory.free_recall import RecallLists
from reinstate.plots import theme

COLOURS = dict(zip(JUDGES, [theme.PALETTE[i] for i in (0, 1, 9, 5, 4)]))
_RESPONSES = {"offer": "Share of offers taken", "estimate": "Estimate"}


def predicted_judgments(
    model: JudgmentModel, data: Judgments, parameters: Mapping[str, float]
) -> pd.DataFrame:
    """A row per judgment, with the total value of its `recalled` and `forgotten` items."""
    trials = model.predict(data, parameters)
    recalled = (data.of_items(data.values * data.recalled) * data.signs).sum(axis=1)
    return trials.assign(recalled=recalled, forgotten=trials.total - recalled)


def response_curves(trials: pd.DataFrame) -> pd.DataFrame:
    """People's and models' mean responses, by up to seven levels of the value recalled or not."""
    people = trials[trials.model == trials.model.iloc[0]]
    both = pd.concat([people.assign(model="people", predicted=people.response), trials])
    parts = []
    for items in ("recalled", "forgotten"):
        bins = pd.qcut(both[items], 7, duplicates="drop")
        level = both.groupby(["trial_type", bins], observed=True, dropna=False)[items]
        parts.append(both.assign(items=items, x=level.transform("mean"), source=both.model))
    keys = ["trial_type", "items", "source", "x"]
    means = pd.concat(parts).groupby([*keys, "subject"], sort=False).predicted.mean()
    return summarise(means.reset_index(), "predicted", keys)


@theme.styled()
def responses_figure(curves: pd.DataFrame) -> Figure:
    """A row of panels for offers and for estimates."""
    kinds = list(curves.trial_type.unique())
    mosaic = [[f"{kind} recalled", f"{kind} forgotten"] for kind in kinds]
    figure, axes = theme.panels(mosaic, height=0.3 + 2.1 * len(kinds))
    for name, ax in axes.items():
        kind, items = name.split()
        own = curves[(curves.trial_type == kind) & (curves["items"] == items)]
        theme.curves(ax, own[own.source == "people"], "x", "source", marker="o")
        fitted = own[own.source != "people"].assign(low=np.nan, high=np.nan)
        theme.curves(ax, fitted, "x", "source", palette=COLOURS)
        ax.set(xlabel=f"Total value of the items {items}", ylabel=_RESPONSES[kind])
    figure.legend(*ax.get_legend_handles_labels(), loc="outside upper center", ncols=6)
    return figure


def example_judgments(n_people: int = 6, n_lists: int = 12, *, rng: Any = None) -> pd.DataFrame:
    """TCM-SR people who study six items, take or leave eight offers of three, and recall."""
    rng, labels, parts = np.random.default_rng(rng), pd.RangeIndex(1, n_lists + 1), []
    lists = RecallLists(np.empty((n_lists, 0), int), np.full(n_lists, 6))
    offers = pd.DataFrame({"list": labels.repeat(8), "trial_type": "offer"})
    offers = offers.assign(position=offers.index % 8 + 1, response=0.0)
    held = {"stop_probability": 0.03, "stop_growth": 0.9, "temperature": 1}
    for subject in range(1, n_people + 1):
        values = rng.integers(-9, 10, (n_lists, 6)).astype(float)
        items = rng.random((len(offers), 6)).argsort()[:, :3]
        design = Judgments(lists, labels, values, offers, items, np.ones(items.shape))
        model = judgment_model("tcm-sr", [design], **held)
        own = model.simulate(design, draw_parameters(model, rng=rng), rng=rng)
        memory = long_format({subject: own.lists})
        memory.loc[memory.trial_type == "study", "value"] = values.ravel()
        judged = own.table.loc[offers.index.repeat(3)]
        parts += [memory, judged.assign(subject=subject, item=items.ravel() + 1)]
    table = pd.concat(parts).sort_values(["subject", "list"], kind="stable", ignore_index=True)
    return table.convert_dtypes()
