"""The regressions of Simulation 5: do event boundaries explain search time?"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
import xarray as xr

from reinstate.analysis.estimates import Estimate, Findings, degenerate, mean, summarise
from reinstate.studies.events.film_search.simulate import Parameters
from reinstate.studies.events.readings import INTACT, ONE_EVENT, keeps_one_event

STONES = ["nEB", "distEBpre", "distEBpost"]
EFFECTS = ["success", *STONES, "aic"]
_N_SHUFFLES = 20
_LEAST_SEARCHES = 10


def stepping_stones(boundary: np.ndarray, start: np.ndarray, target: np.ndarray) -> np.ndarray:
    """(search, 3): the boundaries passed, and the target's distance from the last and the next.

    The film's ends count as boundaries for the two distances.
    """
    edges = np.r_[0, np.flatnonzero(boundary), len(boundary)]
    first, last = np.searchsorted(edges, [start, target], side="right")
    return np.c_[last - first, target - edges[last - 1], edges[last] - target]


def shuffled_lengths(boundary: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The boundaries of the same events in another order."""
    lengths = np.diff(np.r_[0, np.flatnonzero(boundary), len(boundary)])
    return np.isin(np.arange(len(boundary)), rng.permutation(lengths).cumsum())


def stone_effects(time: np.ndarray, duration: np.ndarray, stones: np.ndarray) -> dict[str, float]:
    """The slopes of ``time ~ 1 + nEB + distEBpre + distEBpost``, if they can be estimated.

    With them comes `aic`: the AIC of ``time ~ 1 + dur`` less that of this model.
    """
    if not _is_estimable(stones):
        return {}
    slopes, aic = _regress(time, stones)
    return dict(zip(STONES, slopes)) | {"aic": _regress(time, duration)[1] - aic}


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    """Fit each instance's random pairs, and average over instances: a film's searches cluster.

    The published pairs are pooled, as in the source, and give the quoted statistic.
    """
    p, store = parameters, stores["instance"]
    by_model = {model: _searches(store.sel(model=model)) for model in store.model.data}
    effects = {model: _random_pairs(store, rows, p, rng) for model, rows in by_model.items()}
    searched = by_model[INTACT].query("time > 0")
    published = searched[searched.published & (searched.instance < p.n_published_instances)]
    fits, pooled = _pooled_fits(published, p.successes_only)

    estimates: dict[str, Any] = dict(effects[INTACT])
    for name, value in pooled.items():
        symbol = "ΔAIC" if name == "aic" else "β"
        estimates[name] = replace(estimates[name], statistic=f"{symbol} = {value:.2f}")
    estimates["no_learning"] = effects["no learning"]
    estimates["found"] = mean(searched[~searched.published].groupby("instance").success.mean())
    estimates["in_scene"] = mean(searched[searched.found].groupby("instance").in_scene.mean())
    estimates["n_boundaries"] = mean(store.boundary.sum("frame"))
    near = (store.neighbour_distance <= p.match_threshold).mean(("anchor", "neighbour"))
    far = (store.random_distance > p.match_threshold).mean(("anchor", "random"))
    estimates["separation"] = {"neighbours": mean(near), "random frames": mean(far)}

    keys = ["start", "target"]
    by_instance = published.groupby([*keys, "instance"])[["success", "time"]].mean()
    outcomes = by_instance.reset_index().melt(keys, ["success", "time"], "measure")
    tables = {
        "search": summarise(outcomes, "value", ["measure", *keys]),
        "distances": _histograms(store).assign(match_threshold=p.match_threshold),
    }
    return Findings(tables, estimates, fits)


def _searches(runs: xr.Dataset) -> pd.DataFrame:
    names = ["start", "target", "published", "found", "n_samples", "in_scene"]
    rows = runs[names].to_dataframe(["instance", "search"]).reset_index()
    stones = map(stepping_stones, runs.boundary.data, runs.start.data, runs.target.data)
    rows[STONES] = np.vstack(list(stones))
    return rows.assign(
        success=rows.found.astype(float), time=rows.n_samples, dur=rows.target - rows.start
    )


def _random_pairs(
    runs: xr.Dataset, searches: pd.DataFrame, p: Parameters, rng: np.random.Generator
) -> dict[str, Estimate]:
    """Each effect over instances, with boundaries that the model never had as its placebo."""
    n_instances = runs.sizes["instance"]
    if keeps_one_event(1 + runs.boundary.sum("frame")):
        return dict.fromkeys(EFFECTS, degenerate(ONE_EVENT, n_instances))
    real, placebo = [], []
    instances = searches[~searches.published].groupby("instance", sort=False)
    for boundary, (_, rows) in zip(runs.boundary.data, instances):
        timed = rows[rows.found] if p.successes_only else rows
        time, duration = timed.time.to_numpy(), timed.dur.to_numpy()
        speed = rows.time[rows.found].mean() - rows.time[~rows.found].mean()
        real.append({"success": speed} | stone_effects(time, duration, timed[STONES].to_numpy()))
        for _ in range(_N_SHUFFLES):
            false = shuffled_lengths(boundary, rng)
            stones = stepping_stones(false, timed.start.to_numpy(), timed.target.to_numpy())
            placebo.append(stone_effects(time, duration, stones))

    found = pd.DataFrame(real, columns=EFFECTS, dtype=float)
    by_chance = pd.DataFrame(placebo, columns=EFFECTS, dtype=float).mean()
    effects = {}
    for name in EFFECTS:
        if found[name].count() < n_instances / 2:
            effects[name] = degenerate("most instances give no such coefficient", n_instances)
        else:
            effects[name] = mean(found[name]).against(by_chance[name])
    return effects


def _pooled_fits(searches: pd.DataFrame, successes_only: bool) -> tuple[dict, dict]:
    """The three regressions of §5.2.6, or those that can be estimated, and their `EFFECTS`."""
    timed = searches[searches.found] if successes_only else searches
    fits, effects = {}, {}
    if _is_estimable(searches.success.to_numpy()):
        fits["success"] = smf.ols("time ~ 1 + success", searches).fit()
        effects["success"] = fits["success"].params["success"]
    if _is_estimable(timed[STONES].to_numpy()):
        fits["stones"] = smf.ols("time ~ 1 + nEB + distEBpre + distEBpost", timed).fit()
        fits["duration"] = smf.ols("time ~ 1 + dur", timed).fit()
        effects |= fits["stones"].params[STONES].to_dict()
        effects["aic"] = fits["duration"].aic - fits["stones"].aic
    return fits, effects


def _is_estimable(predictors: np.ndarray) -> bool:
    design = np.c_[np.ones(len(predictors)), predictors]
    return len(design) > _LEAST_SEARCHES and np.linalg.matrix_rank(design) == design.shape[1]


def _regress(time: np.ndarray, predictors: np.ndarray) -> tuple[np.ndarray, float]:
    """The slopes, and the AIC up to a constant that depends on the number of searches alone."""
    design = np.c_[np.ones(len(predictors)), predictors]
    coefficients = np.linalg.lstsq(design, time)[0]
    residuals = time - design @ coefficients
    return coefficients[1:], len(time) * np.log(residuals @ residuals) + 2 * design.shape[1]


def _histograms(store: xr.Dataset) -> pd.DataFrame:
    edges = np.linspace(0, 2, 81)
    densities = {
        name: np.histogram(store[f"{name}_distance"].clip(0, 2), edges, density=True)[0]
        for name in ("neighbour", "random")
    }
    return pd.DataFrame({"distance": (edges[1:] + edges[:-1]) / 2, **densities})
