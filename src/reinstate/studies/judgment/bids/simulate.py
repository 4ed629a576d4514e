"""Read the people's trials, and let simulated people bid where they bid before recalling."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

import numpy as np
import xarray as xr
from pydantic import NonNegativeInt

from reinstate.experiments.judgment.regression import Regression
from reinstate.experiments.judgment.trials import Trials, retained
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.judgment.bids.regressions import bids_of, exclusions
from reinstate.studies.judgment.published import read_mason2017

# What each account's bid follows.
ACCOUNTS = {"episodic": "recalled_mean", "perfect_memory": "true_mean"}


class Parameters(StudyParameters):
    judges: NonNegativeInt
    false_recalls: bool
    errors: Literal["random intercept", "clustered"]


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    trials = read_mason2017(inputs.data["mason2017"])
    yield Unit("people", 0, lambda rng: trials)
    usable = bids_of(trials).where(retained(exclusions(trials)) & trials.bid_first.to_numpy())
    for sample in range(parameters.judges):
        yield Unit("judges", sample, partial(judge, usable))


def judge(bids: Trials, *, rng: np.random.Generator) -> xr.Dataset:
    """Bid by each account, with the slope and the noise that fit the people's bids best."""
    simulated = []
    for predictor in ACCOUNTS.values():
        fit = Regression(f"bid ~ {predictor}", bids, "fast").fit
        (intercept, slope), (between, within) = fit.params, np.sqrt(fit.variances)
        own_level = rng.normal(0, between, bids.subject.max() + 1)[bids.subject]
        noise = rng.normal(0, within, len(bids.bid))
        simulated.append(intercept + slope * getattr(bids, predictor) + own_level + noise)
    return xr.Dataset({"bid": (("account", "usable"), simulated)}, {"account": list(ACCOUNTS)})
