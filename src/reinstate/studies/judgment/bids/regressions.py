"""Experiment 1's analyses, applied to bids for the mean of seven numbers (`read_mason2017`)."""

from dataclasses import replace
from typing import Any

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Estimate, mean
from reinstate.analysis.robust import Line
from reinstate.analysis.subjects import subject_codes, subject_means
from reinstate.experiments.judgment.regression import Method, Regression
from reinstate.experiments.judgment.serial_position import recall_effects, weight_effects
from reinstate.experiments.judgment.trials import Trials

N_TRIALS = 32
LOWEST_BID, HIGHEST_BID = 1, 99
VALUES = tuple(f"value_{position}" for position in range(1, 8))

FORMULAS = {
    # Eq. 4.1, with seven positions.
    "by position": (
        "bid ~ value_1 + value_2 + value_3 + value_4 + value_5 + value_6 + value_7 + n_recalled"
    ),
    "both means": "bid ~ recalled_mean + true_mean",
    "by recall": "bid ~ recalled_total + forgotten_total + n_recalled",
}


def bids_of(trials: xr.Dataset, *, false_recalls: bool = False) -> Trials:
    """With `false_recalls`, the mean of what is recalled takes in wrong numbers and repeats."""
    values, recalled = trials.value.to_numpy(), trials.recalled.to_numpy()
    correct_mean = trials.value.where(trials.recalled).mean("position")
    return Trials(
        subject=subject_codes(trials),
        bid=trials.bid.to_numpy(),
        bid_first=trials.bid_first.to_numpy(),
        **dict(zip(VALUES, values.T)),
        recalled=recalled,
        n_recalled=recalled.sum(axis=1),
        recalled_total=values.sum(axis=1, where=recalled),
        forgotten_total=values.sum(axis=1, where=~recalled),
        recalled_mean=(trials.typed_mean if false_recalls else correct_mean).to_numpy(),
        true_mean=values.mean(axis=1),
    )


def exclusions(trials: xr.Dataset) -> dict[str, np.ndarray]:
    """The trials that each rule of the data's authors removes."""
    bids = bids_of(trials)
    completed = np.bincount(bids.subject)
    usual = subject_means(np.where(trials.recall_given, bids.n_recalled, np.nan), bids.subject)
    in_range = (bids.bid >= LOWEST_BID) & (bids.bid <= HIGHEST_BID)
    return {
        "completed at most 80% of the trials": (completed <= 0.8 * N_TRIALS)[bids.subject],
        "recalled under one number on average": (usual < 1)[bids.subject],
        "no bid from 1 to 99": ~in_range,
        "no number recalled": bids.n_recalled == 0,
    }


def effects(bids: Trials, method: Method) -> tuple[dict[str, Estimate], dict[str, Any]]:
    """The tests, signed so that Chapter 4 predicts above zero, the curves, and the fits."""
    models = {name: Regression(formula, bids, method) for name, formula in FORMULAS.items()}
    by_position, both_means, by_recall = models.values()
    rates = subject_means(bids.recalled, bids.subject)
    recalled = Line(bids.recalled_mean, bids.bid, bids.subject)
    true = Line(bids.true_mean, bids.bid, bids.subject)
    found = {
        **{f"recall_{k + 1}": mean(column) for k, column in enumerate(rates.T)},
        **{term: by_position.contrast({term: 1}) for term in VALUES},
        **recall_effects(rates),
        **weight_effects(by_position, VALUES, rates),
        "recalled_slope": recalled.slope,
        "recalled_r2": recalled.r2,
        "true_r2": true.r2,
        "recalled_over_true_r2": recalled.r2_over(true),
    }
    # These have no printed size, so their smallest effect of interest is set per person.
    for name, contrast in {
        "recalled_over_true": both_means.standardised_gap("recalled_mean", "true_mean"),
        "recalled_beyond_true": both_means.contrast({"recalled_mean": 1}),
        "recalled_weight": by_recall.contrast({"recalled_total": 1}),
        "forgotten_weight": by_recall.contrast({"forgotten_total": 1}),
        "recalled_weigh_more": by_recall.contrast({"recalled_total": 1, "forgotten_total": -1}),
    }.items():
        found[name] = replace(contrast, sd=contrast.se * np.sqrt(by_recall.n_subjects))
    return found, {name: model.fit for name, model in models.items()}
