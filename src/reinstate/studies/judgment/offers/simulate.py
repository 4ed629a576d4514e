"""Read the people's offers, and let simulated judges answer the same ones."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

import numpy as np
import pandas as pd
import xarray as xr
from pydantic import Field, NonNegativeInt

from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.judgment.offers.regressions import chance_of_taking, conditions, offer_table
from reinstate.studies.judgment.published import read_nicholas2025

# The rule that each account follows.
ACCOUNTS = {"episodic": "own_recall", "perfect_memory": "true_total"}


class Parameters(StudyParameters):
    samples: Annotated[list[Literal["1A", "1B", "2", "3A", "3B", "4"]], Field(min_length=1)]
    judges: NonNegativeInt
    folds: Annotated[int, Field(ge=2, le=50)]
    score: Literal["log likelihood", "accuracy"]


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    folder = inputs.data["nicholas2025"]
    offers = offer_table({name: read_nicholas2025(folder, name) for name in parameters.samples})
    people = xr.Dataset({name: ("offer", np.array(offers[name].to_list())) for name in offers})
    yield Unit("people", 0, lambda rng: people)
    for sample in range(parameters.judges):
        yield Unit("judges", sample, partial(judge, offers))


def judge(offers: pd.DataFrame, *, rng: np.random.Generator) -> xr.Dataset:
    """Choose by each account, with the bias and the noise that fit the people's choices best."""
    chances = np.empty((len(ACCOUNTS), len(offers)))
    for own, rule in zip(chances, ACCOUNTS.values()):
        for rows in conditions(offers):
            total, take = offers[[rule, "take"]].to_numpy()[rows].T
            own[rows] = chance_of_taking(total, take, np.full(len(rows), True))
    taken = rng.binomial(1, chances).astype(float)
    return xr.Dataset({"take": (("account", "offer"), taken)}, {"account": list(ACCOUNTS)})
