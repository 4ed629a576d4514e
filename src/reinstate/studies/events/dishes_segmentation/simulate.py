"""Segment the clip. As in §5.2.2, its embeddings are taken as they are."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import xarray as xr

from reinstate.formats.inputs import InputError
from reinstate.pipeline.units import Inputs, UnavailableError, Unit
from reinstate.studies.events.published import DISHES_RATE, read_dishes_frames, read_dishes_presses
from reinstate.studies.events.segmenting import FilmSegmentation, segment_film

Parameters = FilmSegmentation


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    try:
        frames = read_dishes_frames(inputs.data["dishes"])
    except InputError as error:
        raise UnavailableError(
            f"The Washing Dishes embeddings have an unexpected layout: {error.cause}.",
            "Adapt read_dishes_frames in studies/events/published.py to the file.",
        ) from error
    marks, frequency = read_dishes_presses(inputs.data["zacks2006"])
    for instance in range(parameters.n_instances):
        yield Unit("instance", instance, partial(watch, parameters, frames, marks, frequency))


def watch(
    parameters: Parameters,
    frames: np.ndarray,
    marks: np.ndarray,
    frequency: np.ndarray,
    *,
    rng: np.random.Generator,
) -> xr.Dataset:
    watched = segment_film(parameters, frames, frequency, DISHES_RATE, rng=rng)
    return watched.assign(marked=(("viewer", "bin"), marks))
