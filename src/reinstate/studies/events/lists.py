"""Simulations 3 and 4 of Zhou (2024): free recall of lists, with and without event shifts."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.memory.event_parameters import Retrieval
from reinstate.memory.hierarchy import HierarchicalTCMSR
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.events import list_scores as scores
from reinstate.studies.events.graph import N_FEATURES
from reinstate.studies.events.readings import Lesioned


class WordRecall(StudyParameters, Lesioned, Retrieval):
    """The model, as it studies and recalls random words."""

    n_runs: PositiveInt
    events_recur: bool
    """Whether two alternating contexts are two events, or each list is an event of its own."""
    boundary_items: scores.BoundaryItems
    scoring: scores.Scoring

    def recall(self, words: np.ndarray, lists: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """(run, output) the words recalled after one pass over them, padded with -1."""
        model = HierarchicalTCMSR(self, rng=rng)
        model.encode(words, lists % 2 if self.events_recur else lists)
        return model.retriever(self).free_recall(self.n_runs, rng=rng)


class ListRecall(WordRecall):
    """The design of a trial."""

    n_trials: PositiveInt
    n_published_trials: PositiveInt
    n_lists: int = Field(ge=2)
    list_length: int = Field(ge=3)

    @property
    def lists(self) -> np.ndarray:
        """The list of each item."""
        return np.arange(self.n_lists).repeat(self.list_length)


def trials(parameters: ListRecall, inputs: Inputs) -> Iterator[Unit]:
    """The units of either simulation."""
    for trial in range(parameters.n_trials):
        yield Unit("trial", trial, partial(recall_trial, parameters))


def recall_trial(p: ListRecall, *, rng: np.random.Generator) -> xr.Dataset:
    """Study one trial's random words in both conditions, and recall them with each model."""
    words = rng.standard_normal((len(p.lists), N_FEATURES))
    conditions, models = {"shift": p.lists, "no shift": 0 * p.lists}, p.models()
    recalls = [
        [model.recall(words, lists, rng) for lists in conditions.values()]
        for model in models.values()
    ]
    return xr.Dataset(
        {"recalls": (("model", "condition", "run", "output"), np.array(recalls, np.int16))},
        {"model": list(models), "condition": list(conditions)},
    )


def accuracies(recalls: xr.DataArray, p: ListRecall) -> xr.DataArray:
    """Each recall's share of all items and of boundary items, along a new dimension `items`."""
    found = recalls.copy(data=scores.recalled(recalls.data))
    at_boundaries = found.isel(output=scores.boundary_items(p.lists, p.boundary_items))
    shares = [found.mean("output"), at_boundaries.mean("output")]
    return xr.concat(shares, pd.Index(["all", "boundary"], name="items"))
