"""Statistics of bandit search and of models refitted to it, from a store of participants."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import Estimate, Findings, coefficient, exact, mean, summarise
from reinstate.analysis.fitting.comparison import compare_models
from reinstate.analysis.mixed import fit_mixed


def joined(parts: Sequence[Findings]) -> Findings:
    """The findings of several parts of an analysis, as one."""
    return Findings(
        {name: table for part in parts for name, table in part.tables.items()},
        {name: estimate for part in parts for name, estimate in part.estimates.items()},
        {name: fit for part in parts for name, fit in part.fits.items()},
    )


def trial_table(store: xr.Dataset, conditions: Sequence[str] = ()) -> pd.DataFrame:
    """One row per choice, with the `previous` reward. The given first observation is trial 0."""
    trials = store[["arm", "reward", "step", *conditions]].assign(
        previous=store["reward"].shift(trial=1), previous_arm=store["arm"].shift(trial=1)
    )
    return trials.to_dataframe().reset_index().query("trial > 0")


def distance_curve(trials: pd.DataFrame, width: float, by: Sequence[str] = ()) -> pd.DataFrame:
    """The step that follows a reward, in bins of `width` points."""
    binned = trials.assign(previous=_bin_centres(trials["previous"], width))
    return _curve(binned, "step", [*by, "previous"])


def learning_curves(store: xr.Dataset, models: Sequence[str]) -> pd.DataFrame:
    """Each participant's mean reward by trial: that of the `people`, and as models replay it."""
    curves = store["replayed"].to_dataset("model").assign(people=store["reward"].mean("round"))
    return curves[["people", *models]].to_dataframe().reset_index().query("trial > 0")


def curve_advantage(curves: pd.DataFrame, model: str, rival: str) -> Estimate:
    """How much closer to a person's learning curve the model's lies than the rival's (RMS)."""
    squared = curves[[model, rival]].sub(curves["people"], axis=0) ** 2
    distance = np.sqrt(squared.groupby(curves["participant"]).mean())
    return mean(distance[rival] - distance[model])


def fit_slopes(rows: pd.DataFrame, y: str, x: str, by: str | None = None) -> Any:
    """Regress y on x, with a random intercept and slope per participant.

    With `by`, a categorical column, the term `x` is the slope of its first level.
    """
    fixed = f"{x} * {by}" if by else x
    return fit_mixed(f"{y} ~ {fixed} + ({x} | participant)", rows, warn=False)


def slope(fit: Any, term: str) -> Estimate:
    """One term of `fit_slopes`, whose independent units are the participants."""
    return coefficient(fit, term, fit.n_groups)


def score_table(store: xr.Dataset, conditions: Sequence[str] = ()) -> pd.DataFrame:
    """Held-out `loss` and `r2` by participant and model, beside the authors' where they exist."""
    scores = store[list(conditions)].assign(
        loss=store["loss"].sum("round"),
        authors_loss=store["authors_loss"].sum("round", skipna=False),
        r2=1 - store["loss"].mean("round") / store["chance"],
        authors_r2=1 - store["authors_loss"].mean("round", skipna=False) / store["chance"],
        discrepancy=abs(store["loss_at_authors"] - store["authors_loss"]).max(
            "round", skipna=False
        ),
        converged=store["converged"].mean("round"),
    )
    return scores.to_dataframe().reset_index()


def advantage(scores: pd.DataFrame, model: str) -> dict[str, Estimate]:
    """The paired difference in R² between a model and each other."""
    r2 = scores.pivot(index="participant", columns="model", values="r2")
    return {rival: mean(r2[model] - r2[rival]) for rival in r2.columns.drop(model)}


def prevalence(scores: pd.DataFrame, model: str) -> dict[str, Estimate]:
    """The share of people whom a model predicts best, less the share of each other model."""
    losses = scores.pivot(index="participant", columns="model", values="loss")
    lowest = losses.eq(losses.min(axis=1), axis=0)
    won = lowest.div(lowest.sum(axis=1), axis=0)  # ties are shared
    return {rival: mean(won[model] - won[rival]) for rival in losses.columns.drop(model)}


def comparison_table(scores: pd.DataFrame) -> pd.DataFrame:
    """Each model's mean R² with its interval, how many it predicts `best`, and its `pxp`."""
    compared = compare_models(scores.pivot(index="participant", columns="model", values="loss"))
    return summarise(scores, "r2", "model").join(compared[["best", "pxp"]], on="model")


def selection(
    scores: pd.DataFrame, model: str, loss: str = "loss", prior: float = 1.0
) -> dict[str, Estimate]:
    """A model's `pxp` and the number of people it predicts `best`, by a column of held-out losses.

    The protected exceedance probability is itself a statement about the population, so has no
    interval.
    """
    losses = scores.dropna(subset=loss).pivot(index="participant", columns="model", values=loss)
    row = compare_models(losses, prior=prior).loc[model]
    return {name: exact(row[name], len(losses)) for name in ("pxp", "best")}


def agreement_table(scores: pd.DataFrame) -> pd.DataFrame:
    """Our fits against the authors', for each model that they stored."""
    groups = scores.dropna(subset="authors_r2").groupby("model", sort=False)
    table = groups.agg(
        n=("r2", "size"),
        ours=("r2", "mean"),
        authors=("authors_r2", "mean"),
        discrepancy=("discrepancy", "max"),
        converged=("converged", "mean"),
    )
    correlations = {model: rows["r2"].corr(rows["authors_r2"]) for model, rows in groups}
    return table.assign(correlation=correlations).reset_index()


def fitted_parameters(
    store: xr.Dataset, model: str, summary: str, conditions: Sequence[str] = ()
) -> pd.DataFrame:
    """Each participant's parameters: the `mean` or `median` over folds."""
    values = store["value"].sel(model=model, drop=True).dropna("parameter", how="all")
    summarised = getattr(values, summary)("round").to_dataset("parameter")
    return summarised.merge(store[list(conditions)]).to_dataframe().reset_index()


def stored_parameters(store: xr.Dataset) -> pd.DataFrame:
    """The rows of `refits.stored_means`."""
    return store.squeeze("authors", drop=True).to_dataframe()


def judgment_table(store: xr.Dataset, model: str) -> pd.DataFrame:
    """One row per rating, with a model's `judged_mean` and `judged_sd`."""
    names = ["rating", "confidence", "judged_mean", "judged_sd"]
    table = store.sel(model=model, drop=True)[names].to_dataframe().reset_index()
    by_person = table.groupby("participant")["judged_sd"]
    return table.assign(uncertainty=(by_person.rank() - 0.5) / by_person.transform("size"))


def within_person_correlation(rows: pd.DataFrame, first: str, second: str) -> Estimate:
    """The mean of each participant's correlation, among those who vary in both columns."""
    groups = rows.groupby("participant")[[first, second]]
    return mean(groups.apply(lambda pairs: pairs.corr().iloc[0, 1]))


def judgment_curves(judgments: pd.DataFrame, width: float) -> dict[str, pd.DataFrame]:
    """Ratings by the model's prediction, in bins of `width`; confidence by its uncertainty."""
    binned = judgments.assign(
        judged_mean=_bin_centres(judgments["judged_mean"], width),
        uncertainty=_bin_centres(judgments["uncertainty"], 0.2),
    )
    return {
        "ratings": _curve(binned, "rating", ["judged_mean"]),
        "confidence": _curve(binned, "confidence", ["uncertainty"]),
    }


def _bin_centres(values: pd.Series, width: float) -> pd.Series:
    """Ten bins from zero; the first and last also take what lies beyond them."""
    return ((values // width).clip(0, 9) + 0.5) * width


def _curve(rows: pd.DataFrame, value: str, by: list[str]) -> pd.DataFrame:
    """The mean of people's own means, wherever five people have data."""
    people = rows.groupby([*by, "participant"], observed=True)[value].mean().reset_index()
    curve = summarise(people, value, by)
    return curve[curve["n"] >= min(5, curve["n"].max())]
