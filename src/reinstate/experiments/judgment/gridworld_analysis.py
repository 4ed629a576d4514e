"""The analysis of Experiment 2 (§4.2.2): does breaking up a path change recall, and then choice?"""

from collections.abc import Sequence
from dataclasses import replace
from math import nan
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from scipy import stats

from reinstate.analysis.estimates import Estimate, Findings, interval_table, mean
from reinstate.analysis.subjects import subject_codes, subject_means, trial_mean
from reinstate.errors import UserError
from reinstate.experiments.judgment.gridworld_task import (
    N_TRIALS,
    PATH_LENGTH,
    PATHS,
    path_positions,
    path_values,
)
from reinstate.experiments.judgment.path_choice import (
    chances_of_full,
    leave_one_out,
    log_likelihoods,
)
from reinstate.experiments.judgment.trials import Trials, exclusion_table, retained, retained_share

MODELS = ("model_free", "perfect_memory", "recall_rates", "own_recalls")
LAGS = (-3, -2, -1, 1, 2, 3)

_STEPS = range(1, PATH_LENGTH + 1)
_FULL, _PARTIAL = range(len(PATHS))

# A step, and the one that had been recalled before it.
_FOLLOWERS = [(2, 1), (3, 1), (4, 3), (3, 2), (4, 2)]
_UNBROKEN = "3_after_1"  # the source finds only this one as often on partial paths as on full ones
_RIVALS = {
    "perfect_memory": ["model_free"],
    "recall_rates": ["model_free", "perfect_memory"],
    "own_recalls": ["model_free", "perfect_memory"],
}


def analyse_gridworld(trials: xr.Dataset) -> Findings:
    """Run Experiment 2's analyses on trials from `read_gridworld` or `simulate_gridworld`.

    It compares recall of full and partial paths, and scores rules that choose between them.

    Parameters
    ----------
    trials
        One ``row`` per grid.
    """
    if not isinstance(trials, xr.Dataset):
        raise TypeError(f"trials must come from read_gridworld, not be a {type(trials).__name__}")
    rules = exclusions(trials)
    kept = retained(rules)
    if (n := len(set(trials.subject.to_numpy()[kept]))) < 2:
        raise UserError(f"the analysis needs at least 2 subjects, and {n} remain after exclusions")
    paths = with_choices(paths_of(trials.isel(row=kept)), trials.choice.to_numpy()[kept])
    subjects, n_recalled = paths.subject, paths.recalled.sum(axis=2)

    def by_path(measure: np.ndarray, levels: Sequence) -> dict[tuple, Estimate]:
        found = {}
        for row, path in enumerate(PATHS):
            for column, level in enumerate(levels):
                found[path, level] = _level(measure[:, row, column], subjects)
        return found

    counts = by_path(np.dstack([n_recalled, paths.intrusions]), ("correct", "intrusions"))
    following = {}
    for follower, both in _following(paths).items():
        for path, rates in zip(PATHS, both.T):
            following[path, follower] = replace(mean(rates), statistic="")
    accuracy = {}
    for model, hits in zip(MODELS, paths.hits.T):
        accuracy[model,] = _level(hits, subjects).against(0.5)

    tables = {
        "exclusions": exclusion_table(trials, rules),
        "lags": interval_table(by_path(paths.lags, LAGS), ["path", "lag"]),
        "counts": interval_table(counts, ["path", "response"]),
        "recall": interval_table(by_path(paths.recalled, _STEPS), ["path", "position"]),
        "first_recall": interval_table(by_path(paths.first, _STEPS), ["path", "position"]),
        "conditional_recall": interval_table(following, ["path", "transition"]),
        "models": interval_table(accuracy, ["model"]).assign(
            log_likelihood=[log_likelihoods(hits, subjects).sum() for hits in paths.hits.T],
            chance_log_likelihood=len(subjects) * np.log(0.5),
            tied_trials=np.isnan(paths.optimal).sum(),
        ),
    }
    estimates = {
        "retained": retained_share(kept, subject_codes(trials)),
        "trials_retained": _level(np.bincount(subjects) / N_TRIALS, np.arange(n)),
        **_tests(paths),
        **{f"recalls_{path}": counts[path, "correct"] for path in PATHS},
        **{f"{path}_{follower}": found for (path, follower), found in following.items()},
        **{f"{model}_accuracy": accuracy[model,] for model in MODELS},
        "recalls_per_path": _level(n_recalled.mean(axis=1), subjects),
        "optimal": _level(paths.optimal, subjects).against(0.5),
    }
    return Findings(tables, estimates)


def paths_of(trials: xr.Dataset) -> Trials:
    """Reduce each grid to the two paths on offer. Arrays run over (trial, path, step)."""
    subjects, values, ranks = subject_codes(trials), path_values(trials), _ranks(trials)
    recalled, lags = ranks >= 0, spatial_lags(ranks)
    responses = (trials.recall.to_numpy() >= 0).sum(axis=2) + trials.unstudied.to_numpy()
    earliest = np.where(recalled, ranks, np.inf).min(axis=2, keepdims=True)
    return Trials(
        subject=subjects,
        partial_side=trials.partial_side.to_numpy(),
        values=values,
        ranks=ranks,  # each item's place in the report, or -1
        recalled=recalled.astype(float),
        intrusions=responses - recalled.sum(axis=2),
        first=np.where(np.isfinite(earliest), ranks == earliest, nan),  # the first correct recall
        lags=lags,
        one_over_two=lags[..., LAGS.index(1)] - lags[..., LAGS.index(2)],
        **chances_of_full(values, recalled, subjects),
    )


def with_choices(paths: Trials, sides: np.ndarray) -> Trials:
    """Add the choices of these `sides`, and as `hits` each model's held-out probability of them."""
    chose_full = sides != paths.partial_side
    full, partial = paths.values.sum(axis=2).T
    hits = [leave_one_out(getattr(paths, model), chose_full, paths.subject) for model in MODELS]
    return Trials(
        **vars(paths),
        chose_full=chose_full,
        chose_left=sides == "left",
        optimal=np.where(full == partial, nan, chose_full == (full > partial)),
        hits=np.column_stack(hits),
    )


def exclusions(trials: xr.Dataset) -> dict[str, np.ndarray]:
    """The trials that each of §4.2.1's rules removes."""
    subjects, ranks = subject_codes(trials), _ranks(trials)
    silent = (ranks < 0).all(axis=(1, 2))
    # A copied path may be written along its route, or in the order that its items appeared.
    along_route = (ranks == np.arange(PATH_LENGTH)).all(axis=2)
    as_shown = (ranks == path_positions(trials).argsort().argsort()).all(axis=2)
    copied = (along_route | as_shown).all(axis=1)
    return {
        "no recall on half the trials": (subject_means(silent, subjects) >= 0.5)[subjects],
        "perfect recall in order on every trial": (subject_means(copied, subjects) == 1)[subjects],
        "no choice": trials.choice.to_numpy() == "",
        "no recall": silent,
    }


def effects(paths: Trials) -> dict[str, Estimate]:
    """The tests of a direction that a power analysis repeats."""
    return _of_recall(paths) | _of_choice(paths)


def _tests(paths: Trials) -> dict[str, Any]:
    """Directions, signed so that the source predicts above zero, and then absences of an effect."""
    subjects, first = paths.subject, paths.first
    first_item_first = {}
    for row, path in enumerate(PATHS):
        for step in _STEPS[1:]:
            lead = first[:, row, 0] - first[:, row, step - 1]
            first_item_first[f"{path}, 1 vs {step}"] = trial_mean(lead, subjects)

    by_step = paths.values.mean(axis=1)
    centred = subject_means(by_step - by_step.mean(axis=1, keepdims=True), subjects)
    anova = stats.f_oneway(*by_step.T).statistic
    value_test = f"F(3, {PATH_LENGTH * (len(subjects) - 1)}) = {anova:.2f}"
    on_full, on_partial = (trial_mean(lead, subjects) for lead in paths.one_over_two.T)
    intrusions = trial_mean(_full_minus_partial(paths.intrusions), subjects)
    unbroken = mean(_full_minus_partial(_following(paths)[_UNBROKEN]))
    left, full = (subject_means(chose, subjects) for chose in (paths.chose_left, paths.chose_full))
    # The margin for no difference is set by `sd`, which is therefore that of one observation.
    return {
        **effects(paths),
        "first_item_first": first_item_first,
        "partial_lag_1_vs_2": replace(
            on_partial.against(on_full), sd=pd.Series(paths.one_over_two[:, _PARTIAL]).std()
        ),
        "intrusion_difference": replace(intrusions, sd=paths.intrusions.std()),
        f"deficit_{_UNBROKEN}": replace(unbroken, sd=paths.recalled.std()),
        "side_bias": replace(mean(left - 0.5), sd=paths.chose_left.std()),
        "path_bias": replace(mean(full - 0.5), sd=paths.chose_full.std()),
        "value_by_position": {
            step: replace(mean(column), statistic=value_test, sd=paths.values.std())
            for step, column in zip(_STEPS, centred.T)
        },
    }


def _of_recall(paths: Trials) -> dict[str, Estimate]:
    subjects, deficit = paths.subject, _full_minus_partial(paths.recalled)
    first, second, third, fourth = deficit.T
    found = {
        "full_lag_1_vs_2": trial_mean(paths.one_over_two[:, _FULL], subjects),
        "lag_disruption": mean(_full_minus_partial(subject_means(paths.one_over_two, subjects))),
        "recall_deficit": trial_mean(deficit.sum(axis=1), subjects),
        "even_step_deficit": trial_mean((second + fourth) / 2 - (first + third) / 2, subjects),
    }
    for follower, rates in _following(paths).items():
        if follower != _UNBROKEN:
            found[f"deficit_{follower}"] = mean(_full_minus_partial(rates))
    return found


def _of_choice(paths: Trials) -> dict[str, Estimate]:
    """Each rule against its rivals: `over` by accuracy, and `likelier_than` by likelihood."""
    subjects = paths.subject
    accuracy = dict(zip(MODELS, subject_means(paths.hits, subjects).T))
    logs = {model: log_likelihoods(hits, subjects) for model, hits in zip(MODELS, paths.hits.T)}
    found = {"above_chance": mean(subject_means(paths.optimal, subjects) - 0.5)}
    for model, rivals in _RIVALS.items():
        for rival in rivals:
            found[f"{model}_over_{rival}"] = mean(accuracy[model] - accuracy[rival])
            found[f"{model}_likelier_than_{rival}"] = replace(
                trial_mean(logs[model] - logs[rival], subjects),
                statistic=f"LL {logs[model].sum():.1f} vs {logs[rival].sum():.1f}",
            )
    return found


def _full_minus_partial(by_path: np.ndarray) -> np.ndarray:
    return by_path[:, _FULL] - by_path[:, _PARTIAL]


def spatial_lags(ranks: np.ndarray) -> np.ndarray:
    """(..., lag): of the chances to move that many steps along the path, the share taken.

    A transition joins two correct recalls in a row, and could have gone to any item not yet
    recalled. A lag that was never possible is NaN.
    """
    source, target = ranks[..., :, None], ranks[..., None, :]
    taken = (source >= 0) & (target == source + 1)
    possible = taken.any(axis=-1, keepdims=True) & ((target > source) | (target < 0))
    n_taken, n_possible = _count_by_lag(taken), _count_by_lag(possible)
    return n_taken / np.where(n_possible > 0, n_possible, nan)


def _count_by_lag(pairs: np.ndarray) -> np.ndarray:
    """Count the true cells of (..., from, to) on each lag's diagonal."""
    return np.stack([pairs.diagonal(lag, -2, -1).sum(axis=-1) for lag in LAGS], axis=-1)


def _ranks(trials: xr.Dataset) -> np.ndarray:
    return np.take_along_axis(trials.recall.to_numpy(), path_positions(trials), axis=2)


def _following(paths: Trials) -> dict[str, np.ndarray]:
    """(subject, path): how often each step came later, once the earlier one had preceded it."""
    rates = {}
    for step, earlier_step in _FOLLOWERS:
        rank, earlier = paths.ranks[..., step - 1], paths.ranks[..., earlier_step - 1]
        eligible = (earlier >= 0) & ((rank < 0) | (rank > earlier))
        followed = np.where(eligible, rank >= 0, nan)
        rates[f"{step}_after_{earlier_step}"] = subject_means(followed, paths.subject)
    return rates


def _level(values: np.ndarray, subjects: np.ndarray) -> Estimate:
    """A mean over trials that nobody would test against zero."""
    return replace(trial_mean(values, subjects), statistic="")
