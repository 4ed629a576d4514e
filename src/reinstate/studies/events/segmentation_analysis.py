"""The statistics of Simulation 1 of Zhou (2024), for any film."""

from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from numpy.typing import ArrayLike
from scipy.stats import binomtest

from reinstate.analysis.estimates import Estimate, Findings, bootstrap, degenerate, mean, summarise
from reinstate.experiments.events.boundaries import chance_agreement, largest, scaled_agreement
from reinstate.studies.events.readings import INTACT, ONE_EVENT, keeps_one_event

N_PERMUTATIONS = 20_000  # enough to tell p from the .001 of the source's 1,000
_N_STRETCHES = 20


def segmentation_findings(
    store: xr.Dataset, people: ArrayLike = (), *, rng: np.random.Generator
) -> Findings:
    """Score each instance beside its lesions, frame differences and random boundaries.

    An instance that marks no boundary has no score. `people` holds each person's own agreement.
    """
    instances = [store.isel(instance=i) for i in range(store.sizes["instance"])]
    scores = pd.DataFrame(map(_agreements, instances))
    is_one_film = bool((store.human == store.human[0]).all())
    shown = store.mean("instance") if is_one_film else instances[0]
    # Neither the model nor a person can mark the start, so agreement there would be free.
    later = store.isel(bin=slice(1, None))
    r = mean(xr.corr(later.log_probability, later.human, "bin"))
    unlearned = _permutation_p(store.boundary.sel(model="no learning"), store.human, rng)

    estimates: dict[str, Any] = {
        "agreement": mean(scores[INTACT]).against(scores["no learning"].mean()),
        "permutation_p": _permutation_p(store.boundary.sel(model=INTACT), store.human, rng).against(
            unlearned
        ),
        "over_frame_difference": mean(scores[INTACT] - scores["frame difference"]),
        "instances_log_probability": r,
        "log_probability": _along_the_film(later.mean("instance"), rng) if is_one_film else r,
    }
    if np.size(people):
        low, high = np.nanquantile(np.asarray(people), [0.25, 0.75])
        estimates["within_people"] = {
            "lower quartile": mean(scores[INTACT] - low),
            "upper quartile": mean(high - scores[INTACT]),
        }
    if keeps_one_event(store.n_events):
        estimates = dict.fromkeys(estimates, degenerate(ONE_EVENT, len(instances)))
    estimates["agreements"] = {str(name): mean(scores[name]) for name in scores}
    estimates["n_boundaries"] = {
        model: mean(store.boundary.sel(model=model).sum("bin")) for model in store.model.data
    }
    estimates["people"] = mean(people)

    boundary = shown.boundary.sel(model=INTACT).astype(float)
    detectors = pd.concat(
        [scores.melt(var_name="detector"), pd.DataFrame({"detector": "people", "value": people})]
    )
    tables = {
        "segmentation": summarise(detectors, "value", "detector"),
        "segmentation_instances": pd.DataFrame({"agreement": scores[INTACT]}),
        "segmentation_timeline": pd.DataFrame(
            {"bin": range(len(boundary)), "boundary": boundary, "human": shown.human}
        ),
    }
    return Findings(tables, estimates)


def _agreements(instance: xr.Dataset) -> dict[str, float]:
    """Each model's agreement; and that of as many marks as the intact one's, placed otherwise."""
    human, marks = instance.human.data, dict(zip(instance.model.data, instance.boundary.data))
    n_marks = int(marks[INTACT].sum())
    marks["frame difference"] = largest(instance.frame_difference.data, n_marks)
    scores = {str(name): scaled_agreement(own, human) for name, own in marks.items()}
    return scores | {"random": chance_agreement(n_marks, human)}


def _permutation_p(marks: xr.DataArray, human: xr.DataArray, rng: np.random.Generator) -> Estimate:
    """How often marks do as well once the bins are shuffled, alike for every instance.

    The interval is that of a proportion of the permutations drawn.
    """
    products = (marks.data.T / np.maximum(marks.data.sum(axis=1), 1)) @ human.data  # (bin, bin)
    bins = np.arange(len(products))
    shuffled = [products[bins, rng.permutation(bins)].sum() for _ in range(N_PERMUTATIONS)]
    test = binomtest(int(np.sum(shuffled >= products.trace() - 1e-9)), N_PERMUTATIONS)
    low, high = test.proportion_ci()
    return Estimate(test.statistic, low, high, N_PERMUTATIONS)


def _along_the_film(film: xr.Dataset, rng: np.random.Generator) -> Estimate:
    """Correlate over time. Neighbouring bins are alike, so whole stretches are resampled."""
    log_probability, human = film.log_probability.to_numpy(), film.human.to_numpy()
    stretches = np.array_split(np.arange(len(human)), min(_N_STRETCHES, len(human)))

    def correlate(chosen: np.ndarray) -> float:
        bins = np.concatenate([stretches[i] for i in chosen])
        with np.errstate(invalid="ignore", divide="ignore"):  # a resample may hold no mark
            return np.corrcoef(log_probability[bins], human[bins])[0, 1]

    return bootstrap(correlate, np.arange(len(stretches)), rng=rng)
