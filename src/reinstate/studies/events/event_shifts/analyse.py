"""Measure the gain from a shift, contiguity within and between lists, and recency."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from scipy.stats import ttest_ind

from reinstate.analysis.estimates import Findings, mean, mean_table, summarise
from reinstate.studies.events import list_scores as scores
from reinstate.studies.events.lists import ListRecall, accuracies
from reinstate.studies.events.readings import INTACT, under_lesions


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: ListRecall, *, rng: np.random.Generator
) -> Findings:
    p, recalls = parameters, stores["trial"].recalls
    accuracy = accuracies(recalls, p)
    gain = (accuracy.sel(condition="shift") - accuracy.sel(condition="no shift")).mean("run")
    estimates: dict[str, Any] = {}
    for items in ("all", "boundary"):
        # The source's unit is one recall of each of its trials.
        runs = accuracy.sel(model=INTACT, items=items)[: p.n_published_trials].mean("trial")
        test = ttest_ind(runs.sel(condition="shift"), runs.sel(condition="no shift"))
        name = f"shift-{items}"
        estimates |= under_lesions(name, gain.sel(items=items))
        estimates[name] = replace(
            estimates[name], statistic=f"t({test.df:.0f}) = {test.statistic:.2f}"
        )
    estimates["gain_equal_samples"] = mean(gain.sel(items="all", model="equal samples"))

    shift = recalls.sel(condition="shift")
    curves, _ = _curves(shift.sel(model=INTACT).data[: p.n_published_trials], p.lists)
    _, effects = _curves(shift.sel(model=INTACT).data, p.lists)
    _, unlearned = _curves(shift.sel(model="no learning").data, p.lists)
    estimates |= {name: mean(effects[name]).against(mean(unlearned[name])) for name in effects}
    return Findings(
        {
            "recall": mean_table(accuracy.head(trial=p.n_published_trials).mean("run"), "trial"),
            "recall_curves": summarise(curves, "value", ["measure", "x"]),
            "lesions": mean_table(gain, "trial"),
        },
        estimates,
    )


def conditional_probabilities(
    recalls: np.ndarray, lists: np.ndarray
) -> tuple[pd.Series, pd.Series]:
    """The probability of each lag where it was still possible: within lists, and between them.

    psifr counts the same list by list; this counts (run, output) recalls of one trial at once.
    """
    items = np.arange(len(lists))
    is_item = recalls[:, :, None] == items
    onsets = np.where(is_item.any(axis=1), is_item.argmax(axis=1), len(items))
    run, output = np.nonzero(recalls[:, 1:] >= 0)
    before, after = recalls[run, output], recalls[run, output + 1]
    available = onsets[run] > output[:, None]  # (transition, item)

    def by_lag(actual: np.ndarray, possible: np.ndarray) -> pd.Series:
        lags, n_possible = np.unique(possible, return_counts=True)
        return pd.Series((actual[:, None] == lags).sum(axis=0) / n_possible, lags)

    stayed = lists[before] == lists[after]
    nearby = available & (lists == lists[before, None]) & stayed[:, None]
    names = np.unique(lists)
    has_items = available @ (lists[:, None] == names)
    return (
        by_lag((after - before)[stayed], (items - before[:, None])[nearby]),
        by_lag(lists[after] - lists[before], (names - lists[before, None])[has_items]),
    )


def _curves(recalls: np.ndarray, lists: np.ndarray) -> tuple[pd.DataFrame, dict[str, Any]]:
    """Each trial's curves of Figure 5.5b-d, and the effect that each curve is said to show."""
    within, between = zip(*(conditional_probabilities(trial, lists) for trial in recalls))
    lag, list_lag = pd.DataFrame(within).sort_index(axis=1), pd.DataFrame(between)
    found = scores.recalled(recalls).mean(axis=1)
    position = pd.DataFrame(found.reshape(len(found), lists.max() + 1, -1).mean(axis=1))
    curves = {
        "lag": lag,
        "list lag": list_lag,
        "position": position.rename(columns=lambda x: x + 1),
    }
    distant = lag[[column for column in lag if abs(int(column)) >= 3]]
    effects = {
        "shift-contiguity": lag[[-1, 1]].mean(axis=1) - distant.mean(axis=1),
        "forward_contiguity": lag[1] - distant.loc[:, 3:].mean(axis=1),
        "shift-list-contiguity": list_lag[0] - list_lag[[-1, 1]].mean(axis=1),
        "shift-recency": scores.recency(found, lists),
    }
    rows = [curve.melt(var_name="x").assign(measure=name) for name, curve in curves.items()]
    return pd.concat(rows), effects
