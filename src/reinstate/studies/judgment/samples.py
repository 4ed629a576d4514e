"""The trials of either experiment: a user's file, or a simulated sample of a published size."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings
from reinstate.analysis.subjects import subject_codes
from reinstate.errors import UserError
from reinstate.experiments.judgment import gridworld_analysis, grocery_analysis
from reinstate.experiments.judgment.files import read_gridworld, read_grocery
from reinstate.experiments.judgment.participants import (
    Population,
    gridworld_accounts,
    grocery_accounts,
)
from reinstate.experiments.judgment.trials import retained
from reinstate.pipeline.units import Inputs, Unit


class Experiment(NamedTuple):
    """How to get an experiment's trials, and which of them its analysis keeps."""

    read: Callable[[Path], xr.Dataset]
    simulate: Callable[..., Mapping[str, xr.Dataset]]
    exclusions: Callable[[xr.Dataset], Mapping[str, np.ndarray]]
    # These two recruit enough for the exclusions to leave the sample that is wanted.
    people_per_usable: float
    spare_people: int

    def accounts(
        self, size: int, population: Population, rng: np.random.Generator
    ) -> Mapping[str, xr.Dataset]:
        """Under each account of judgment, enough people to leave `size` after exclusions."""
        return self.simulate(
            int(self.people_per_usable * size) + self.spare_people, population, rng
        )

    def units(self, size: int, population: Population, inputs: Inputs) -> Iterator[Unit]:
        def run(*, rng: np.random.Generator) -> xr.Dataset:
            if path := inputs.files.get("trials"):
                return self.read(path)
            trials = self.accounts(size, population, rng)["episodic"].drop_vars("item")
            return trials.isel(row=recruit(trials, retained(self.exclusions(trials)), size))

        yield Unit("trials", 0, run)


GROCERY = Experiment(read_grocery, grocery_accounts, grocery_analysis.exclusions, 2.3, 60)
GRIDWORLD = Experiment(read_gridworld, gridworld_accounts, gridworld_analysis.exclusions, 1, 10)


def recruit(trials: xr.Dataset, kept: np.ndarray, n_subjects: int) -> np.ndarray:
    """Which trials would have been run had recruitment stopped at `n_subjects` usable people."""
    subjects = subject_codes(trials)
    usable = np.unique(subjects[kept])
    if len(usable) < n_subjects:
        raise UserError(f"only {len(usable)} of the {n_subjects} subjects needed were usable")
    return subjects <= usable[n_subjects - 1]


def study_findings(
    name: str, stores: Mapping[str, xr.Dataset], analyse: Callable[[xr.Dataset], Findings]
) -> Findings:
    """Analyse a study's trials, and begin the names of what is found with the study's."""
    found = analyse(stores["trials"].squeeze("trials", drop=True))
    tables = {**found.tables, "statistics": found.estimate_table()}
    return Findings(
        {f"{name}_{key}": table for key, table in tables.items()},
        {f"{name}_{key}".replace("_", "-"): value for key, value in found.estimates.items()},
        found.fits,
    )
