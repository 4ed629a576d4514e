"""Simulate each experiment many times, and record which of its tests are significant."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Annotated

import numpy as np
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.analysis.estimates import Estimate
from reinstate.experiments.judgment import gridworld_analysis, grocery_analysis
from reinstate.experiments.judgment.participants import Population
from reinstate.experiments.judgment.trials import Trials, retained
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.judgment.samples import GRIDWORLD, GROCERY, recruit

Size = Annotated[int, Field(ge=8)]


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
        yield Unit("grocery", index, partial(shop, grocery, parameters.shoppers))
        yield Unit("gridworld", index, partial(explore, gridworld, parameters.explorers))


def shop(sizes: list[int], population: Population, *, rng: np.random.Generator) -> xr.Dataset:
    """Simulate and test Experiment 1. Each account's estimates exclude different people."""
    usable = {}
    for account, trials in GROCERY.accounts(max(sizes), population, rng).items():
        kept = retained(grocery_analysis.exclusions(trials))
        kept &= recruit(trials, kept, max(sizes))
        usable[account] = grocery_analysis.lists_of(trials.isel(row=kept))
    return _tested(usable, sizes, grocery_analysis.effects)


def explore(sizes: list[int], population: Population, *, rng: np.random.Generator) -> xr.Dataset:
    """Simulate and test Experiment 2. The accounts share everything but their choices."""
    accounts = GRIDWORLD.accounts(max(sizes), population, rng)
    kept = retained(gridworld_analysis.exclusions(accounts["episodic"]))
    kept &= recruit(accounts["episodic"], kept, max(sizes))
    paths = gridworld_analysis.paths_of(accounts["episodic"].isel(row=kept))
    usable = {
        account: gridworld_analysis.with_choices(paths, trials.choice.to_numpy()[kept])
        for account, trials in accounts.items()
    }
    return _tested(usable, sizes, gridworld_analysis.effects)


def _tested(accounts: Mapping[str, Trials], sizes: list[int], test: Callable) -> xr.Dataset:
    """Each effect's `value`, `se` and interval, as each account's sample passes each size."""
    found: list[Estimate] = []
    for trials in accounts.values():
        for size in sizes:
            effects = test(trials.where(trials.subject < size))
            found.extend(effects.values())

    labels = {"account": list(accounts), "size": sizes, "effect": list(effects)}
    shape = (len(accounts), len(sizes), len(effects))
    variables = {
        key: (list(labels), np.reshape([getattr(estimate, key) for estimate in found], shape))
        for key in ("value", "se", "low", "high")
    }
    return xr.Dataset(variables, labels)
