"""Simulate each experiment many times, and record which of its tests are significant."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import numpy as np
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.analysis.estimates import Estimate
from reinstate.experiments.judgment import gridworld_analysis, grocery_analysis
from reinstate.experiments.judgment.participants import Population
from reinstate.experiments.judgment.trials import retained
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.judgment.samples import GRIDWORLD, GROCERY, recruit

Size = Annotated[int, Field(ge=8)]

# Each experiment, what its trials are reduced to, and its tests of those.
_STEPS: dict[str, tuple] = {
    "grocery": (GROCERY, grocery_analysis.lists_of, grocery_analysis.effects),
    "gridworld": (GRIDWORLD, gridworld_analysis.paths_of, gridworld_analysis.effects),
}


class Parameters(StudyParameters):
    experiments: PositiveInt
    grocery_sizes: list[Size]
    gridworld_sizes: list[Size]
    grocery_size: Size
    gridworld_size: Size
    shoppers: Population
    explorers: Population


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    grocery = sorted({*parameters.grocery_sizes, parameters.grocery_size})
    gridworld = sorted({*parameters.gridworld_sizes, parameters.gridworld_size})
    for index in range(parameters.experiments):
        yield Unit("grocery", index, partial(run, "grocery", grocery, parameters.shoppers))
        yield Unit("gridworld", index, partial(run, "gridworld", gridworld, parameters.explorers))


def run(
    name: str, sizes: list[int], population: Population, *, rng: np.random.Generator
) -> xr.Dataset:
    """Simulate one experiment, and test it as its sample passes each size, after exclusions.

    Returns the `value`, `se` and interval (`low`, `high`) of each (account, size, effect).
    """
    experiment, reduce, test = _STEPS[name]
    accounts = experiment.accounts(max(sizes), population, rng)
    found: list[Estimate] = []
    for trials in accounts.values():
        kept = retained(experiment.exclusions(trials))
        usable = reduce(trials.isel(row=kept & recruit(trials, kept, max(sizes))))
        for size in sizes:
            effects = test(usable.where(usable.subject < size))
            found.extend(effects.values())

    labels = {"account": list(accounts), "size": sizes, "effect": list(effects)}
    shape = (len(accounts), len(sizes), len(effects))
    variables = {
        key: (list(labels), np.reshape([getattr(estimate, key) for estimate in found], shape))
        for key in ("value", "se", "low", "high")
    }
    return xr.Dataset(variables, labels)
