"""How search, and the models that predict it, differ between age groups."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pandas as pd
import xarray as xr
from scipy import stats

from reinstate.analysis.estimates import (
    Estimate,
    Findings,
    bootstrap,
    difference,
    exact,
    mean,
    rank_correlation,
    summarise,
)
from reinstate.studies.generalization import analysis
from reinstate.studies.generalization.development.simulate import Parameters
from reinstate.studies.generalization.published import AGE_GROUPS, GRID

AGES = pd.CategoricalDtype(list(AGE_GROUPS.values()), ordered=True)
YOUNGER, OLDER, ADULTS = AGES.categories
PERSON = ["age_group", "environment", "participant"]
EARLY_CHOICES, LATE_FROM = 5, 13


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    store = stores["participant"]
    trials = analysis.trial_table(store, ["age_group", "environment"]).astype({"age_group": AGES})
    fitted = analysis.fitted_parameters(store, "gp-ucb", parameters.fold_summary, ["age_group"])
    parts = [
        _performance(trials),
        _moves(trials, parameters.diagonal_is_near),
        _models(store),
        _parameters(fitted, analysis.stored_parameters(stores["authors"]), rng),
    ]
    if parameters.regressions:
        parts.append(_regressions(trials))
    return analysis.joined(parts)


def _performance(trials: pd.DataFrame) -> Findings:
    trials = trials.assign(early=trials["reward"].where(trials["trial"] <= EARLY_CHOICES))
    visits = trials.groupby([*PERSON, "round", "arm"], observed=True).size()
    shares = visits / trials["trial"].max()
    by_arm = pd.DataFrame({"unique": 1, "entropy": -shares * np.log2(shares)})
    variety = by_arm.groupby(PERSON, observed=True).sum() / trials["round"].nunique()
    rewards = trials.groupby(PERSON, observed=True)[["reward", "early"]].mean()
    people = rewards.join(variety).reset_index()

    def above_adults(measure: str) -> dict[str, Estimate]:
        adults = _of(people, ADULTS, measure)
        return {age: difference(_of(people, age, measure), adults) for age in (YOUNGER, OLDER)}

    return Findings(
        {
            "behaviour_performance": summarise(people, "reward", ["environment", "age_group"]),
            "behaviour_unique": summarise(people, "unique", "age_group"),
            "behaviour_entropy": summarise(people, "entropy", "age_group"),
        },
        {
            "development.performance": _age_trend(people, "reward"),
            "development.early": _age_trend(people, "early"),
            "development.unique": above_adults("unique"),
            "development.entropy": above_adults("entropy"),
        },
    )


def _moves(trials: pd.DataFrame, diagonal_is_near: bool) -> Findings:
    repeat, near = trials["step"] == 0, trials["step"] == 1
    if diagonal_is_near:
        across = abs(trials["arm"] % GRID.width - trials["previous_arm"] % GRID.width)
        near |= (trials["step"] == 2) & (across == 1)
    moves = pd.DataFrame({"repeat": repeat, "near": near, "far": ~(repeat | near)})
    people = moves.groupby([trials["age_group"], trials["participant"]], observed=True).mean()
    long = people.melt(var_name="choice", value_name="share", ignore_index=False).reset_index()
    excess = people["near"] - people["repeat"]
    one_choice_sd = (near.astype(int) - repeat.astype(int))[trials["age_group"] == ADULTS].std()
    return Findings(
        {"behaviour_moves": summarise(long, "share", ["age_group", "choice"])},
        {
            "development.near_children": mean(excess[YOUNGER]),
            "development.near_adults": replace(mean(excess[ADULTS]), sd=one_choice_sd),
        },
    )


def _regressions(trials: pd.DataFrame) -> Findings:
    """A slope is the youngest group's, and an interaction another group's difference from it."""
    curves = trials.groupby([*PERSON, "trial"], observed=True)["reward"].mean().reset_index()
    late, adults = curves[curves["trial"] >= LATE_FROM], trials[trials["age_group"] == ADULTS]
    fits = {
        "learning": analysis.fit_slopes(curves, "reward", "trial", "age_group"),
        "late learning": analysis.fit_slopes(late, "reward", "trial", "age_group"),
        "distance": analysis.fit_slopes(trials, "step", "previous", "age_group"),
        "adults' distance": analysis.fit_slopes(adults, "step", "previous"),
    }
    return Findings(
        {
            "behaviour_learning": summarise(curves, "reward", ["age_group", "trial"]),
            "behaviour_distance": analysis.distance_curve(trials, 5, ["age_group"]),
        },
        {
            "development.steeper": analysis.slope(fits["learning"], f"trial:age_group[T.{ADULTS}]"),
            "steeper-at-9": analysis.slope(fits["learning"], f"trial:age_group[T.{OLDER}]"),
            "development.decay": analysis.slope(fits["late learning"], "trial"),
            "development.responsive": analysis.slope(
                fits["distance"], f"previous:age_group[T.{ADULTS}]"
            ),
            "development.win_stay": analysis.slope(fits["adults' distance"], "previous"),
        },
        fits,
    )


def _models(store: xr.Dataset) -> Findings:
    scores = analysis.score_table(store, ["age_group"]).astype({"age_group": AGES})
    scores = scores.sort_values("age_group", kind="stable")
    over_tracker = analysis.advantage(scores, "gp-ucb")["bmt-ucb"]
    by_age = {}
    for age, rows in scores.groupby("age_group", observed=True):
        for rival, lead in analysis.advantage(rows, "gp-ucb").items():
            by_age[f"{rival}, {age}"] = lead
    return Findings(
        {
            "models_by_age": summarise(scores, "r2", ["age_group", "model"]),
            "models_comparison": analysis.comparison_table(scores),
            "models_agreement": analysis.agreement_table(scores),
            "models_scores": scores,
        },
        {
            "development.gp_over_tracker": over_tracker,
            "development-tracker-t": exact(over_tracker.value / over_tracker.se, over_tracker.n),
            "development.gp_best": by_age,
        },
    )


def _parameters(fitted: pd.DataFrame, stored: pd.DataFrame, rng: np.random.Generator) -> Findings:
    # Rounded, so that people whose parameter is at the same bound tie.
    people = fitted.astype({"age_group": AGES}).sort_values("age_group", kind="stable").round(6)
    estimates = {}
    for name in ("length_scale", "exploration", "temperature"):
        adults, older = _of(people, ADULTS, name), _of(people, OLDER, name)
        ranking = bootstrap(_rank_biserial, adults, older, rng=rng)
        ours = stats.mannwhitneyu(adults, older).statistic
        theirs = stats.mannwhitneyu(_of(stored, ADULTS, name), _of(stored, OLDER, name)).statistic
        estimates[f"development.{name}"] = _age_trend(people, name)
        estimates[f"development.adult_{name}"] = replace(ranking, statistic=f"U = {ours:.0f}")
        estimates[f"development-{name.replace('_', '-')}-u"] = exact(theirs)
    return Findings({"models_parameters": people}, estimates)


def _of(people: pd.DataFrame, age: str, measure: str) -> pd.Series:
    return people.loc[people["age_group"] == age, measure]


def _age_trend(people: pd.DataFrame, measure: str) -> Estimate:
    return rank_correlation(people["age_group"].cat.codes, people[measure])


def _rank_biserial(first: np.ndarray, second: np.ndarray) -> float:
    """P(first > second) − P(first < second), which is 2U / (n₁n₂) − 1."""
    return float(np.sign(first[:, None] - second).mean())
