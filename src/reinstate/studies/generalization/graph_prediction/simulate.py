"""Predict each rating from a fit to the person's other 29."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice

import numpy as np
import pandas as pd
import xarray as xr
from pydantic import Field

from reinstate.analysis.fitting.maximum_likelihood import cross_validate
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.generalization import published
from reinstate.studies.generalization.ratings import RATING_MODELS, predict


class Parameters(StudyParameters):
    people: int = Field(ge=3)
    unit_variance: bool


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    folder = inputs.data["wu2021"]
    people = published.read_wu2021_predictions(folder)
    authors = published.read_wu2021_prediction_fits(folder)
    for person, judgments in islice(people.items(), parameters.people):
        yield Unit("participant", person, partial(_fit, judgments, authors.loc[person]))


def _fit(
    judgments: published.Judgments, authors: pd.Series, *, rng: np.random.Generator
) -> xr.Dataset:
    fits = defaultdict(list)
    for model in RATING_MODELS.values():
        folds = cross_validate(model, judgments)
        values = folds.parameters.iloc[:, 0].to_numpy(copy=True)
        mean, sd = predict(model.learner, judgments, values)
        fits["squared_error"].append(2 * folds.losses)
        fits["value"].append(values)
        fits["judged_mean"].append(mean.diagonal())
        fits["judged_sd"].append(np.broadcast_to(sd, mean.shape).diagonal())
    return xr.Dataset(
        {
            **{name: (("model", "judgment"), rows) for name, rows in fits.items()},
            "authors_error": ("model", authors[list(RATING_MODELS)].to_numpy()),
            "rating": ("judgment", judgments.ratings),
            "confidence": ("judgment", judgments.confidence),
            "truth": ("judgment", judgments.truth),
            "observed": ("judgment", judgments.seen.lengths),
        },
        {"model": pd.Index(list(RATING_MODELS), dtype=object)},
    )
