"""Refit each participant in both tasks."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Literal

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.pipeline.units import Inputs, Unit
from reinstate.studies.generalization.published import TASKS, Session, read_wu2020, read_wu2020_fits
from reinstate.studies.generalization.refits import Refit, refit, stored_means


class Parameters(Refit):
    fold_summary: Literal["mean", "median"]
    regressions: bool


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    folder = inputs.data["wu2020"]
    sessions, stored = read_wu2020(folder), read_wu2020_fits(folder)
    yield Unit("authors", "wu2020", partial(stored_means, stored, ["participant", "task"]))
    authors = stored.groupby("participant")
    spatial = {person: each for (person, task), each in sessions.items() if task == "spatial"}
    for person in parameters.select(spatial):
        both = {task: sessions[person, task] for task in TASKS}
        run = partial(_both, both, authors.get_group(person), parameters)
        yield Unit("participant", person, run)


def _both(
    sessions: Mapping[str, Session],
    authors: pd.DataFrame,
    parameters: Parameters,
    *,
    rng: np.random.Generator,
) -> xr.Dataset:
    fits = [
        refit(session, authors[authors["task"] == task], parameters, rng=rng)
        for task, session in sessions.items()
    ]
    return xr.concat(fits, pd.Index(list(sessions), name="task", dtype=object), data_vars="all")
