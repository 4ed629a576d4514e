"""What the three studies do alike: compare models on held-out choices, and check that they can."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.analysis.estimates import bootstrap, exact, mean, rank_correlation, summarise
from reinstate.analysis.fitting.maximum_likelihood import CrossValidation, cross_validate, fit
from reinstate.analysis.fitting.model import Floats, Model, draw_parameters
from reinstate.pipeline.units import StudyParameters

Fits = dict[str, dict[str, float]]


class Comparing(StudyParameters):
    participants: int = Field(ge=2)
    recovered: PositiveInt
    """How many of them are simulated from each of their fits, for model recovery."""
    folds: int = Field(ge=2)
    starts: PositiveInt


@dataclass(frozen=True)
class Comparison:
    """Models by name, and how they are fitted.

    `score` gives the held-out losses [fold, block] that count, if not the model's whole likelihood.
    """

    models: Mapping[str, Any]
    parameters: Comparing
    score: Callable[[Any, Any, Floats], Floats] | None = None

    def validate(self, model: Model, data: Any) -> CrossValidation:
        """Predict each block from a fit to the other folds."""
        folds, starts = self.parameters.folds, self.parameters.starts
        found = cross_validate(model, data, folds=folds, starts=starts)
        if self.score is None:
            return found
        losses = self.score(model, data, np.ascontiguousarray(found.parameters))
        blocks = np.arange(losses.shape[1])
        return replace(found, losses=losses[blocks % len(losses), blocks])

    def fit(self, data: Any) -> tuple[Fits, xr.Dataset]:
        """Each model's median parameters over the folds; and a dataset of those and its score."""
        found = {name: self.validate(model, data) for name, model in self.models.items()}
        fits = {name: dict(each.parameters.median()) for name, each in found.items()}
        return fits, xr.Dataset(
            {
                "value": xr.DataArray(pd.DataFrame(fits), dims=("parameter", "model")),
                "held_out": ("model", [each.loss for each in found.values()]),
                "converged": ("model", [each.converged.all() for each in found.values()]),
            }
        )

    def simulate(self, data: Any, fits: Fits, rng: np.random.Generator) -> dict[str, Any]:
        """A person simulated from each model's fit."""
        streams = zip(self.models.items(), rng.spawn(len(fits)))
        return {name: model.simulate(data, fits[name], rng=own) for (name, model), own in streams}

    def recover(self, data: Any, fits: Fits, rng: np.random.Generator) -> xr.DataArray:
        """Each model's held-out loss on a person simulated from each fit."""
        losses = []
        for simulated in self.simulate(data, fits, rng).values():
            losses.append([self.validate(model, simulated).loss for model in self.models.values()])
        return xr.DataArray(losses, {"generating": list(fits), "model": list(fits)})

    def recover_drift(self, data: Any, fits: Fits, rng: np.random.Generator) -> xr.Dataset:
        """Give a person's TCM-SR a drift drawn at random, and refit it."""
        model = self.models["tcm-sr"]
        drift = draw_parameters(model, rng=rng)["retrieval_drift"]
        simulated = model.simulate(data, fits["tcm-sr"] | {"retrieval_drift": drift}, rng=rng)
        found = fit(model, simulated, starts=self.parameters.starts).parameters["retrieval_drift"]
        return xr.Dataset({"true_drift": drift, "found_drift": found})


def compared(
    people: xr.Dataset, rng: np.random.Generator
) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """The tables and estimates from `Comparison`'s results and each person's `chance`."""
    losses, values = people.held_out.to_pandas(), people.value.to_series().dropna()
    r2 = 1 - losses.div(people.chance.to_pandas(), axis=0)
    medians = values.groupby(["model", "parameter"], sort=False).median()
    tables = {
        "comparison": summarise(r2.melt(value_name="r2"), "r2", "model"),
        "comparison_by_person": losses.reset_index(),
        "parameters": medians.reset_index(name="median"),
    }
    scores = people.recovery.dropna("participant")
    lowest = scores < scores.min("model") + 0.01  # so that equivalent models share a win
    wins, true = lowest / lowest.sum("model"), scores.sel(generating="tcm-sr").to_pandas()
    rivals = losses.columns.drop("tcm-sr")
    by_parameter = values.xs("tcm-sr", level="model").groupby("parameter")
    tables["recovery"] = wins.mean("participant").to_dataframe("share").reset_index()
    estimates: dict[str, Any] = {
        "lead": {name: mean(losses[name] - losses["tcm-sr"]) for name in rivals},
        "median": {name: bootstrap(np.median, own, rng=rng) for name, own in by_parameter},
        "converged": exact(people.converged.mean().item()),
    }
    if "true_drift" in people:
        drifts = people[["true_drift", "found_drift"]].to_dataframe()
        tables["recovery_drift"] = drifts.reset_index()
        estimates["drift-recovered"] = rank_correlation(drifts.true_drift, drifts.found_drift)
    estimates["recovered"] = {name: mean(wins.sel(generating=name, model=name)) for name in losses}
    estimates["lead-if-true"] = {name: mean(true[name] - true["tcm-sr"]) for name in rivals}
    return tables, estimates
