"""Measure recall in studied order around boundaries, and the gain from shifts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings, mean, mean_table
from reinstate.studies.events.list_scores import TRANSITIONS, in_order
from reinstate.studies.events.lists import ListRecall, accuracies
from reinstate.studies.events.readings import INTACT, under_lesions


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: ListRecall, *, rng: np.random.Generator
) -> Findings:
    p, recalls = parameters, stores["trial"].recalls
    shift = recalls.sel(condition="shift", drop=True)
    order = xr.DataArray(
        in_order(shift.data, p.lists, p.scoring),
        {"model": shift.model, "transition": TRANSITIONS},
        (*shift.dims[:-1], "transition"),
    )
    boundary, pre, other = (order.sel(transition=kind, drop=True) for kind in TRANSITIONS)
    accuracy = accuracies(recalls, p)
    gain = accuracy.sel(condition="shift", drop=True) - accuracy.sel(
        condition="no shift", drop=True
    )
    per_recall = {
        "order-boundary-pre": boundary - pre,
        "order-boundary-other": boundary - other,
        "order-pre-other": pre - other,
        "order-shift-all": gain.sel(items="all", drop=True),
        "order-shift-boundary": gain.sel(items="boundary", drop=True),
    }
    estimates: dict[str, Any] = {}
    for name, values in per_recall.items():
        # The source's unit is one recall of one trial; our intervals are over trials.
        test = mean(values.sel(model=INTACT)[: p.n_published_trials])
        estimates |= under_lesions(name, values.mean("run"))
        estimates[name] = replace(estimates[name], statistic=test.statistic, sd=test.sd)
    estimates |= under_lesions("order-above-sem", other.mean("run"))
    estimates |= under_lesions(
        "order-recall", accuracy.sel(items="all", condition="shift").mean("run")
    )
    no_shift = accuracy.sel(items="all", condition="no shift", model=INTACT)
    estimates["no_shift"] = mean(no_shift.mean("run"))
    estimates["gain_equal_samples"] = mean(gain.sel(items="all", model="equal samples").mean("run"))
    effects = xr.Dataset(per_recall).mean("run").to_dataarray("effect")
    published = {"trial": p.n_published_trials}
    return Findings(
        {
            "order": mean_table(order.head(published).mean("run"), "trial"),
            "order_accuracy": mean_table(accuracy.head(published).mean("run"), "trial"),
            "lesions": mean_table(effects, "trial"),
        },
        estimates,
    )
