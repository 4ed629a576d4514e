"""Behaviour, models and judgments in each task, and the differences between the tasks."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from scipy import stats

from reinstate.analysis.estimates import (
    Estimate,
    Findings,
    correlation,
    difference,
    exact,
    mean,
    summarise,
)
from reinstate.studies.generalization import analysis
from reinstate.studies.generalization.conceptual_search.simulate import Parameters
from reinstate.studies.generalization.published import TASKS

GP, TRACKER = "gp-ucb", "bmt-ucb"
VANISHED = 0.01  # the least β that can be fitted is exp(−5), or 0.0067


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    store, stored = stores["participant"], analysis.stored_parameters(stores["authors"])
    parts = [_behaviour(store), _both_tasks(store), _parameters(store, stored, parameters)]
    if parameters.regressions:
        parts.append(_distance(store))
    return analysis.joined(parts)


def _behaviour(store: xr.Dataset) -> Findings:
    people = store["reward"].mean(["round", "trial"]).to_dataset("task").to_dataframe()
    people["first_task"] = store["first_task"].sel(task="spatial").to_pandas()
    people["advantage"] = people["spatial"] - people["conceptual"]
    people["total"] = people["spatial"] + people["conceptual"]
    spatial_first = people[people["first_task"] == "spatial"]
    conceptual_first = people[people["first_task"] == "conceptual"]

    def order_effect(measure: str) -> Estimate:
        return difference(spatial_first[measure], conceptual_first[measure])

    def students_t(measure: str) -> Estimate:
        test = stats.ttest_ind(spatial_first[measure], conceptual_first[measure])
        return exact(test.statistic, len(people))

    one_reward_sd = store["reward"].sel(task="spatial").std().item()
    better = mean(people["advantage"])
    long = people.melt("first_task", list(TASKS), "task", "reward")
    return Findings(
        {
            "behaviour_people": people.reset_index(),
            "behaviour_order": summarise(long, "reward", ["task", "first_task"]),
        },
        {
            "conceptual.correlated": correlation(people["spatial"], people["conceptual"]),
            "conceptual.spatial_better": better,
            "conceptual.transfer": {
                "forward": order_effect("conceptual"),
                # The conceptual task's gain from coming second, less the spatial task's.
                "one way": order_effect("total"),
            },
            "conceptual-transfer-forward": order_effect("conceptual"),
            "conceptual.no_transfer_back": replace(order_effect("spatial"), sd=one_reward_sd),
            "conceptual.transfer_explains": order_effect("advantage"),
            "conceptual-spatial-better-t": exact(better.value / better.se, len(people)),
            "conceptual-transfer-t": students_t("conceptual"),
            "conceptual-transfer-back-t": students_t("spatial"),
        },
    )


def _distance(store: xr.Dataset) -> Findings:
    trials = analysis.trial_table(store)
    fit = analysis.fit_slopes(trials[trials["task"] == "conceptual"], "step", "previous")
    return Findings(
        {"behaviour_distance": analysis.distance_curve(trials, 10, ["task"])},
        {"conceptual.distance": analysis.slope(fit, "previous")},
        {"distance, conceptual": fit},
    )


def _both_tasks(store: xr.Dataset) -> Findings:
    """Join the tasks' findings, so that each task is a condition of every claim."""
    tables = defaultdict(list)
    fits: dict[str, Any] = {}
    estimates: dict[str, Any] = defaultdict(dict)
    for task in TASKS:
        found = _one_task(store.sel(task=task, drop=True))
        for name, table in found.tables.items():
            tables[name].append(table.assign(task=task))
        for name, estimate in found.estimates.items():
            estimates[name][task] = estimate
        stored = analysis.selection(found.tables["models_scores"], GP, "authors_loss")
        estimates |= {f"conceptual.{task}_{name}": value for name, value in stored.items()}
        fits |= {f"{name}, {task}": fit for name, fit in found.fits.items()}
    joined = {name: pd.concat(rows, ignore_index=True) for name, rows in tables.items()}
    return Findings(joined, estimates, fits)


def _one_task(store: xr.Dataset) -> Findings:
    scores, judgments = analysis.score_table(store), analysis.judgment_table(store, GP)
    confidence = analysis.fit_slopes(judgments, "confidence", "uncertainty")
    tracker_spread = store["judged_mean"].sel(model=TRACKER).std("judgment")
    curves = analysis.learning_curves(store, [GP, TRACKER])
    long = curves.melt(["participant", "trial"], var_name="model", value_name="reward")
    alike = {m: analysis.within_person_correlation(curves, "people", m) for m in (GP, TRACKER)}
    # The lecture compares these two models, whatever else a preset fits.
    pair = scores[scores["model"].isin([GP, TRACKER])]
    selection = analysis.selection(pair, GP)
    return Findings(
        {
            "behaviour_learning": summarise(long, "reward", ["model", "trial"]),
            "models_comparison": analysis.comparison_table(scores),
            "models_agreement": analysis.agreement_table(scores),
            "models_scores": scores,
            **{f"models_{k}": rows for k, rows in analysis.judgment_curves(judgments, 10).items()},
        },
        {
            "conceptual.gp_best": selection["pxp"],
            "best-for": selection["best"],
            "conceptual-most-common": analysis.prevalence(pair, GP)[TRACKER],
            "conceptual-mean-r2": analysis.advantage(pair, GP)[TRACKER],
            "conceptual.judgments": analysis.within_person_correlation(
                judgments, "judged_mean", "rating"
            ),
            "conceptual.confidence": analysis.slope(confidence, "uncertainty"),
            "conceptual.tracker_invariant": exact(tracker_spread.max().item(), tracker_spread.size),
            "conceptual.curves": alike[GP].against(alike[TRACKER]),
            "conceptual.curves_closer": analysis.curve_advantage(curves, GP, TRACKER),
        },
        {"confidence": confidence},
    )


def _parameters(store: xr.Dataset, stored: pd.DataFrame, parameters: Parameters) -> Findings:
    """Each claim is the mean paired log ratio, with Wilcoxon's Z as the authors report it."""
    people = analysis.fitted_parameters(store, GP, parameters.fold_summary)
    estimates = {}
    for name in ("length_scale", "exploration", "temperature"):
        ours = people.pivot(index="participant", columns="task", values=name)
        theirs = stored.pivot(index="participant", columns="task", values=name)
        log_ratio = mean(np.log(ours["conceptual"] / ours["spatial"]))
        statistic = f"Z = {_wilcoxon_z(ours.round(6)):.1f}"  # people at a bound must tie
        if name == "length_scale":  # no difference is judged by the spread of single estimates
            log_ratio = replace(log_ratio, sd=np.log(people[name]).std())
        estimates[f"conceptual.{name}"] = replace(log_ratio, statistic=statistic)
        estimates[f"conceptual-{name.replace('_', '-')}-z"] = exact(
            _wilcoxon_z(theirs), len(theirs)
        )
    typical = analysis.fitted_parameters(store, GP, "median").set_index("task")["exploration"]
    vanished = mean(typical["conceptual"] < VANISHED).against(mean(typical["spatial"] < VANISHED))
    estimates["conceptual-exploration-vanishes"] = vanished
    by_task = people.sort_values("task", ascending=False, kind="stable")
    return Findings({"models_parameters": by_task}, estimates)


def _wilcoxon_z(values: pd.DataFrame) -> float:
    """The normal quantile of the two-sided p, which is the Z that the authors report."""
    gaps = values["conceptual"] - values["spatial"]
    if not gaps.any():
        return 0.0
    test = stats.wilcoxon(gaps, alternative="greater", method="asymptotic")
    two_sided = 2 * stats.norm.sf(abs(test.zstatistic))
    return float(np.copysign(stats.norm.isf(two_sided), test.zstatistic))
