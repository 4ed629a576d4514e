"""Nothing is simulated: the one unit stores the authors' fits."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import xarray as xr

from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.generalization.published import read_giron2023_fits

Parameters = StudyParameters


def units(_: Parameters, inputs: Inputs) -> Iterator[Unit]:
    yield Unit("source", "giron2023", partial(_fits, inputs.data["giron2023"]))


def _fits(folder: Path, *, rng: np.random.Generator) -> xr.Dataset:
    fits = read_giron2023_fits(folder)
    return xr.Dataset({name: ("fit", column.to_numpy()) for name, column in fits.items()})
