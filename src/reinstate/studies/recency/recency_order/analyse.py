"""Accuracy by distance, by length and under the interventions, for the reading's read-out."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import Findings, degenerate, exact, mean
from reinstate.experiments.order.analysis import (
    CHANCE,
    accuracy,
    bin_distances,
    distance_slope,
    order_trials,
)
from reinstate.experiments.order.examination import EPISODIC, FULL
from reinstate.studies.recency.contrasts import episodic_contrasts, level, unit_means
from reinstate.studies.recency.recency_order.simulate import Parameters

_NOVEL_DISTANCES = (5000, 10_000, 20_000, 34_000)  # people read the whole book, whatever models do


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    """Score every passage. The longest that the read-out was put to stand for the whole novel."""
    p = parameters
    readings = {kind: store for kind, store in stores.items() if "words" in store}
    if p.readout == "prompt":
        readings = {
            k: store.drop_vars("features", errors="ignore") for k, store in readings.items()
        }
    passages = [s.isel({k: i}) for k, s in readings.items() for i in range(s.sizes[k])]
    trials = order_trials(passages, p.penalty, rng=rng)
    trials = trials[trials.readout == p.readout].dropna(axis="columns", how="all")
    contrast = trials[trials.condition.isin([FULL.name, EPISODIC.name])]
    words, fewest = trials.words.max(), trials.words.min()
    longest, shortest = trials[trials.words == words], trials[trials.words == fewest]
    far = longest[longest.far]
    edges = sorted(p.book_distances if longest.passage.nunique() == 1 else p.distances)

    by_distance = _by_distance(contrast[contrast.words == words], edges)
    if "people" in stores:
        people = stores["people"].isel(people=0).to_dataframe()
        people = people.assign(condition="people", unit=people.participant)
        further = [distance for distance in _NOVEL_DISTANCES if distance > edges[-1]]
        by_distance = pd.concat([by_distance, _by_distance(people, edges + further)])
    attributes = passages[0].attrs
    words_per_token = np.mean([passage.words / passage.tokens for passage in passages])
    window_words = round(attributes["window"] * words_per_token)
    tables = {
        "distance": by_distance,
        "length": _with_control(contrast, ["condition", "words"]).assign(window_words=window_words),
        "interventions": _with_control(far, ["condition"]),
    }

    full = level(longest, FULL)
    comparisons = episodic_contrasts(shortest, longest, far)
    if not (full.low > CHANCE or p.toy):
        reason = "the model was not clearly above chance with full attention"
        comparisons = dict.fromkeys(comparisons, degenerate(reason))
    estimates = {
        "recency.full-above-chance": full,
        "recency.full-rises": distance_slope(longest[longest.condition == FULL.name]),
        **comparisons,
        "words": exact(words),
        "window": exact(attributes["window"]),
        "window-words": exact(window_words),
        "budget": exact(p.episodic.retrieval_budget),
    }
    if p.readout == "prompt":
        estimates["chose-a"] = mean(unit_means(longest, FULL, "chose_a"))
        estimates["pooled"] = mean(unit_means(longest, FULL, "pooled"))
    else:
        own = readings[f"excerpt_{words}"].sel(condition=EPISODIC.name)
        estimates["retrieved"] = mean(own.retrieved.where(own.cue_far).mean("cue"))
    labels = {"readout": p.readout, "model": attributes["model"]}
    if p.readout == "prompt":
        labels["prompt"] = attributes.get("prompt", "default")
    return Findings({name: table.assign(**labels) for name, table in tables.items()}, estimates)


def _by_distance(trials: pd.DataFrame, edges: list[int]) -> pd.DataFrame:
    return _with_control(bin_distances(trials, edges), ["condition", "distance"])


def _with_control(trials: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    table = accuracy(trials, by)
    if "shuffled" in trials:
        table["shuffled"] = accuracy(trials, by, "shuffled")["mean"]
    return table
