"""The analysis of Experiment 1 (§4.1.2): does an item's place in memory set its weight in a sum?"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from math import nan
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import (
    Estimate,
    Findings,
    bootstrap,
    degenerate,
    interval_table,
    mean,
    student,
)
from reinstate.analysis.robust import Line
from reinstate.analysis.subjects import subject_codes, subject_means
from reinstate.errors import UserError
from reinstate.experiments.judgment import grocery_task
from reinstate.experiments.judgment.regression import Method, Regression
from reinstate.experiments.judgment.serial_position import (
    ends_against_middle,
    recall_effects,
    weight_effects,
)
from reinstate.experiments.judgment.trials import Trials, exclusion_table, retained, retained_share

# Each is fitted with a random intercept per subject.
EQUATION_4_1 = "estimate ~ price_1 + price_2 + price_3 + price_4 + price_5 + n_recalled"
WITHOUT_COUNT = "estimate ~ price_1 + price_2 + price_3 + price_4 + price_5"
BOTH_TOTALS = "estimate ~ recalled_total + true_total"
BY_RECALL = "estimate ~ recalled_total + forgotten_total + n_recalled"

# An item that counts in full has this weight. It stands in for a standard deviation, so two weights
# are alike within 0.2.
FULL_WEIGHT = 1.0

CUES = UNCUED, RECOGNISED, MISSED = ("no cue", "cue recognised", "cue missed")
_POSITIONS = range(1, grocery_task.N_MEMBERS + 1)
PRICES = [f"price_{position}" for position in _POSITIONS]
_RESAMPLES = 400


def analyse_grocery(
    trials: xr.Dataset,
    *,
    tolerated_misestimates: int = 1,
    rng: np.random.Generator | int | None = 0,
) -> Findings:
    """Run all of Experiment 1's analyses on trials from `read_grocery` or `simulate_grocery`.

    The main model is Eq. 4.1, in which each of the category's five prices has a weight β_k::

        estimate ~ price_1 + price_2 + price_3 + price_4 + price_5 + n_recalled + (1 | subject)

    Parameters
    ----------
    trials
        One ``row`` per list.
    tolerated_misestimates
        A subject with more impossible estimates than this is excluded.
    rng
        Resamples the subjects, for the intervals of the model's R².
    """
    if not isinstance(trials, xr.Dataset):
        raise TypeError(f"trials must come from read_grocery, not be a {type(trials).__name__}")
    rules = exclusions(trials, tolerated_misestimates)
    kept, everyone = retained(rules), lists_of(trials)
    lists = everyone.where(kept)
    uncued = lists.where(lists.cue == UNCUED)
    if Regression(EQUATION_4_1, uncued, "fast").fit is None:
        raise UserError(
            f"Eq. 4.1 cannot be fitted to the {len(uncued.cue)} uncued trials that remain after "
            "exclusions: it needs more trials, or more variety in prices and recalls"
        )
    models = _uncued_models(uncued, "random intercept")
    for cue in (RECOGNISED, MISSED):
        cued = lists.where(lists.cue == cue)
        # With one such trial per subject there is no intercept to vary.
        one_each = len(set(cued.subject)) == len(cued.subject)
        method: Method = "least squares" if one_each else "random intercept"
        models[cue] = Regression(EQUATION_4_1, cued, method)
    models["without count"] = Regression(WITHOUT_COUNT, uncued)
    lines = {  # Figure 4.1e-h
        "true_sum": Line(uncued.true_total, uncued.estimate, uncued.subject),
        "recalled_sum": Line(uncued.recalled_total, uncued.estimate, uncued.subject),
        "full_count": Line(uncued.full_count, uncued.full_estimate, uncued.subject),
        "partial_count": Line(uncued.n_recalled, uncued.estimate, uncued.subject),
    }

    compared = {"prices": models["without count"], "prices and count": models[UNCUED]}
    tables = {
        "exclusions": exclusion_table(trials, rules),
        **_by_position(lists, models),
        "models": pd.DataFrame([_model_row(name, model) for name, model in compared.items()]),
        **_line_tables(lines, len(uncued.cue)),
    }
    estimates = {
        "retained": retained_share(kept, everyone.subject),
        **_of_recall(lists),
        **_tests(uncued, models, lines),
        **_r2_intervals(uncued, models, np.random.default_rng(rng)),
        **{f"{name}_r2": line.r2 for name, line in lines.items()},
    }
    fits = {name: model.fit for name, model in models.items() if model.fit is not None}
    return Findings(tables, estimates, fits)


def lists_of(trials: xr.Dataset) -> Trials:
    """Reduce each list to its category. `prices` and `recalled` are (trial, position in that)."""
    members = grocery_task.member_positions(trials.in_category.to_numpy())
    prices = np.take_along_axis(trials.price.to_numpy(), members, axis=1)
    recalled = np.take_along_axis(trials.partial_recall.to_numpy() >= 0, members, axis=1)
    return Trials(
        subject=subject_codes(trials),
        cue=np.where(trials.cued, np.where(trials.cue_correct, RECOGNISED, MISSED), UNCUED),
        estimate=trials.partial_estimate.to_numpy(),
        prices=prices,
        **dict(zip(PRICES, prices.T)),
        recalled=recalled,
        n_recalled=np.count_nonzero(recalled, axis=1),
        true_total=prices.sum(axis=1),
        recalled_total=prices.sum(axis=1, where=recalled),
        forgotten_total=prices.sum(axis=1, where=~recalled),
        full_estimate=trials.full_estimate.to_numpy(),
        full_count=np.count_nonzero(trials.full_recall.to_numpy() >= 0, axis=1),
    )


def exclusions(trials: xr.Dataset, tolerated_misestimates: int = 1) -> dict[str, np.ndarray]:
    """The trials that each of §4.1.1's rules removes."""
    lists = lists_of(trials)
    silent = subject_means((lists.n_recalled == 0) & (lists.full_count == 0), lists.subject)
    impossible = _impossible(lists.estimate, lists.n_recalled)
    impossible |= _impossible(lists.full_estimate, lists.full_count)
    misestimates = np.bincount(lists.subject, impossible)
    return {
        "no recall on half the trials": (silent >= 0.5)[lists.subject],
        "gross over- or underestimates": (misestimates > tolerated_misestimates)[lists.subject],
        "no partial estimate": np.isnan(lists.estimate),
    }


def _impossible(estimate: np.ndarray, n_recalled: np.ndarray) -> np.ndarray:
    """Whether no prices of so many items could add up to the estimate."""
    least, most = grocery_task.LOWEST_PRICE * n_recalled, grocery_task.HIGHEST_PRICE * n_recalled
    return (estimate < least) | (estimate > most)


def effects(lists: Trials) -> dict[str, Estimate]:
    """The tests of a direction that a power analysis repeats, by the fast fit."""
    uncued = lists.where(lists.cue == UNCUED)
    return _of_recall(lists) | _of_weights(uncued, _uncued_models(uncued, "fast"))


def _uncued_models(uncued: Trials, method: Method) -> dict[str, Regression]:
    formulas = {UNCUED: EQUATION_4_1, "both totals": BOTH_TOTALS, "by recall": BY_RECALL}
    return {name: Regression(formula, uncued, method) for name, formula in formulas.items()}


def _tests(
    uncued: Trials, models: Mapping[str, Regression], lines: Mapping[str, Line]
) -> dict[str, Any]:
    """Directions, signed so that the source predicts above zero, and then absences of an effect."""
    recalled_sum = lines["recalled_sum"]
    directions = {
        **_of_weights(uncued, models),
        "cue_middle_weight": _shift_to_the_middle(models[UNCUED], models[RECOGNISED]),
        "recalled_sum_slope": recalled_sum.slope,
        "true_sum_slope": lines["true_sum"].slope,
        "recalled_sum_over_true_sum_r2": recalled_sum.r2_over(lines["true_sum"]),
        "recalled_sum_over_partial_count_r2": recalled_sum.r2_over(lines["partial_count"]),
    }
    if not (models[UNCUED].problem or models["without count"].problem):
        chi2, _, df = models[UNCUED].fit.compare_lr_test(models["without count"].fit)
        statistic = f"χ²({df}) = {chi2:.1f}"
        directions["count_weight"] = replace(directions["count_weight"], statistic=statistic)

    pairs = {f"{i} vs {j}": _between(i, j) for i, j in combinations(_POSITIONS, 2)}
    ends = {end: dict(zip(PRICES, row)) for end, row in ends_against_middle(len(PRICES)).items()}
    centred = uncued.prices - uncued.prices.mean(axis=1, keepdims=True)
    prices = subject_means(centred, uncued.subject)
    equivalences = {
        "partial_count_slope": lines["partial_count"].slope,
        "full_count_slope": lines["full_count"].slope,
        "cue_recognised_weights": _erased(pairs, models[RECOGNISED], models[UNCUED]),
        "cue_missed_weights": _erased(ends, models[MISSED], models[UNCUED]),
        "price_by_position": {
            position: replace(mean(column), sd=uncued.prices.std())
            for position, column in zip(_POSITIONS, prices.T)
        },
    }
    return {**directions, **equivalences}


def _of_recall(lists: Trials) -> dict[str, Estimate]:
    """Primacy and recency, and what a recognised cue does to each person's own uncued rates."""
    uncued = lists.cue == UNCUED
    rates = subject_means(np.where(uncued[:, None], lists.recalled, nan), lists.subject)
    found = recall_effects(rates)
    for end in (1, 5):
        for middle in (2, 3, 4):
            found[f"recall_{end}_vs_{middle}"] = mean(rates[:, end - 1] - rates[:, middle - 1])

    cued = lists.where(lists.cue == RECOGNISED)
    change = subject_means(cued.recalled - rates[cued.subject], cued.subject)
    first, second, _, fourth, last = change.T
    found["cue_primacy"] = mean(-first)
    found["cue_recency"] = mean(-last)
    found["cue_neighbours"] = mean((second + fourth) / 2)
    return found


def _of_weights(uncued: Trials, models: Mapping[str, Regression]) -> dict[str, Estimate]:
    model = models[UNCUED]
    found = weight_effects(model, PRICES, subject_means(uncued.recalled, uncued.subject))
    for end in (1, 5):
        for middle in (2, 4):
            found[f"weight_{end}_vs_{middle}"] = model.contrast(_between(end, middle))
    found["count_weight"] = model.contrast({"n_recalled": 1})
    both = models["both totals"]
    found["recalled_over_true"] = both.standardised_gap("recalled_total", "true_total")
    by_recall = {"recalled_total": 1, "forgotten_total": -1}
    found["recalled_weigh_more"] = models["by recall"].contrast(by_recall)
    return found


def _between(first: int, second: int) -> dict[str, float]:
    return {f"price_{first}": 1, f"price_{second}": -1}


def _shift_to_the_middle(uncued: Regression, cued: Regression) -> Estimate:
    """How much the middle items gain on the two ends, after the cue."""
    middle_over_ends = dict(zip(PRICES, [-1 / 2, 1 / 3, 1 / 3, 1 / 3, -1 / 2]))
    before, after = uncued.contrast(middle_over_ends), cued.contrast(middle_over_ends)
    if reason := before.degenerate or after.degenerate:
        return degenerate(reason, cued.n_subjects)
    se = np.hypot(before.se, after.se)
    return student(after.value - before.value, se, cued.df_resid, cued.n_subjects, FULL_WEIGHT)


def _erased(
    contrasts: Mapping[str, Mapping[str, float]], cued: Regression, uncued: Regression
) -> dict[str, Estimate]:
    """Differences between weights that the cue should erase, each against its uncued size."""
    found = {}
    for name, contrast in contrasts.items():
        after = replace(cued.contrast(contrast), sd=FULL_WEIGHT)
        found[name] = after.against(uncued.contrast(contrast))
    return found


def _by_position(lists: Trials, models: Mapping[str, Regression]) -> dict[str, pd.DataFrame]:
    """Figure 4.1b-d and i-j."""
    prices, recall, weights = {}, {}, {}
    for cue in CUES:
        group = lists.where(lists.cue == cue)
        for index, position in enumerate(_POSITIONS):
            prices[cue, position] = mean(subject_means(group.prices[:, index], group.subject))
            recall[cue, position] = mean(subject_means(group.recalled[:, index], group.subject))
            weights[cue, position] = models[cue].contrast({PRICES[index]: 1})
    found = {"prices": prices, "recall": recall, "weights": weights}
    return {name: interval_table(rows, ["cue", "position"]) for name, rows in found.items()}


def _line_tables(lines: Mapping[str, Line], n_trials: int) -> dict[str, pd.DataFrame]:
    points, rows = [], []
    for name, line in lines.items():
        points.append(pd.DataFrame({"predictor": name, "value": line.x, "estimate": line.y}))
        rows.append(
            {
                "predictor": name,
                "intercept": line.intercept,
                "slope": line.slope.value,
                "r2": line.r2.value,
                "trials": len(line.y),
                "trials_without_estimate": n_trials - len(line.y),
            }
        )
    return {"points": pd.concat(points, ignore_index=True), "regressions": pd.DataFrame(rows)}


def _model_row(name: str, model: Regression) -> dict[str, Any]:
    fit, (marginal, conditional) = model.fit, model.r2()
    return {
        "model": name,
        "log_likelihood": fit.llf_ml,
        "marginal_r2": marginal,
        "conditional_r2": conditional,
        "group_variance": fit.variances["subject"],
        "residual_variance": fit.scale,
        "singular": fit.singular,
        "converged": fit.converged,
    }


def _r2_intervals(
    uncued: Trials, models: Mapping[str, Regression], rng: np.random.Generator
) -> dict[str, Estimate]:
    """Eq. 4.1's R², and what the number recalled adds to it, by resampling subjects."""
    rows_of = [np.flatnonzero(uncued.subject == subject) for subject in np.unique(uncued.subject)]

    @cache
    def measures(picks: tuple[int, ...]) -> dict[str, float]:
        chosen = [rows_of[pick] for pick in picks]
        sample = uncued.where(np.concatenate(chosen))
        # A subject who is drawn twice counts as two.
        sample.subject = np.repeat(np.arange(len(chosen)), [len(rows) for rows in chosen])
        marginal, conditional = Regression(EQUATION_4_1, sample, "fast").r2()
        marginal_without, conditional_without = Regression(WITHOUT_COUNT, sample, "fast").r2()
        return {
            "marginal_r2": marginal,
            "conditional_r2": conditional,
            "marginal_r2_gain": marginal - marginal_without,
            "conditional_r2_gain": conditional - conditional_without,
        }

    def measure(name: str, picks: np.ndarray) -> float:
        return measures(tuple(picks))[name]

    everyone = np.arange(len(rows_of))
    names = measures(tuple(everyone))
    if reason := models[UNCUED].problem or models["without count"].problem:
        return dict.fromkeys(names, degenerate(reason, len(everyone)))
    seed = int(rng.integers(2**32))  # the four measures share their resamples, and so their fits
    return {
        name: bootstrap(partial(measure, name), everyone, rng=seed, n_resamples=_RESAMPLES)
        for name in names
    }
