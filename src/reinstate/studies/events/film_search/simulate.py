"""Have each model instance watch a generated film, and then scan its memory of it."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import xarray as xr
from pydantic import Field, PositiveFloat, PositiveInt

from reinstate.experiments.events.films import generated_film, with_capped_norms, with_mean_norm
from reinstate.memory.event_parameters import Retrieval
from reinstate.memory.event_retrieval import unit_rows
from reinstate.memory.hierarchy import HierarchicalTCMSR
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.events.readings import INTACT, Lesioned

PUBLISHED_FRAMES = 10_796
PUBLISHED_PAIRS = np.c_[
    np.repeat([0, 3000, 6000], 3), [200, 1100, 4000, 3200, 4500, 6800, 6500, 7000, 10_000]
]
_N_ANCHORS = 40
_N_RANDOM_FRAMES = 200


class Parameters(StudyParameters, Lesioned, Retrieval):
    n_instances: PositiveInt
    n_published_instances: PositiveInt
    n_frames: PositiveInt
    n_features: PositiveInt
    n_repeats: PositiveInt
    """Searches of each published pair."""
    n_random_pairs: PositiveInt
    """Further pairs per instance, each searched once."""
    mean_norm: PositiveFloat
    norm_quantile: float = Field(gt=0, le=1)
    neighbourhood: PositiveInt
    """How many frames on each side count as a frame's neighbours."""
    successes_only: bool


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    for instance in range(parameters.n_instances):
        yield Unit("instance", instance, partial(search_film, parameters))


def search_film(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    """Search between pairs of frames. A lesioned model is given the intact one's events.

    A model that keeps one event has no stepping stones to test, and is not searched.
    """
    frames, scenes = generated_film(p.n_frames, p.n_features, rng=rng)
    frames = with_capped_norms(with_mean_norm(frames, p.mean_norm), p.norm_quantile)
    published = PUBLISHED_PAIRS * len(frames) // PUBLISHED_FRAMES
    spans = np.diff(published).ravel()
    lags = rng.integers(spans.min(), spans.max(), p.n_random_pairs, endpoint=True)
    starts = rng.integers(len(frames) - lags)
    pairs = np.r_[published, np.c_[starts, starts + lags]]
    repeats = np.where(np.arange(len(pairs)) < len(published), p.n_repeats, 1)
    start, target = pairs.repeat(repeats, axis=0).T

    models = {name: HierarchicalTCMSR(own, rng=rng) for name, own in p.models().items()}
    inferred = models[INTACT].encode(frames)
    for lesion in p.lesions:
        models[lesion].encode(frames, inferred.event)
    found = np.zeros((len(models), len(start)), bool)
    n_samples = np.zeros(found.shape, int)
    last = np.tile(start, (len(models), 1))
    for i, model in enumerate(models.values()):
        if model.n_events > 1:
            memory = model.retriever(p)
            scans = [memory.scan(a, b, n, rng=rng) for (a, b), n in zip(pairs, repeats)]
            found[i], n_samples[i], last[i] = map(np.concatenate, zip(*scans))
    return xr.Dataset(
        {
            "boundary": ("frame", inferred.boundary),
            "start": ("search", start),
            "target": ("search", target),
            "published": ("search", np.arange(len(start)) < len(published) * p.n_repeats),
            "found": (("model", "search"), found),
            "n_samples": (("model", "search"), n_samples),
            "in_scene": (("model", "search"), scenes[last] == scenes[target]),
            **_distances(frames, p.neighbourhood, rng),
        },
        {"model": list(models)},
    )


def _distances(frames: np.ndarray, reach: int, rng: np.random.Generator) -> dict[str, tuple]:
    """Cosine distances from random frames to their neighbours, and to other random frames."""
    directions = unit_rows(frames)
    anchors = rng.integers(reach, len(frames) - reach, size=(_N_ANCHORS, 1))
    distances = 1 - directions[anchors[:, 0]] @ directions.T
    others = {
        "neighbour": anchors + np.r_[-reach:0, 1 : reach + 1],
        "random": rng.integers(len(frames), size=(_N_ANCHORS, _N_RANDOM_FRAMES)),
    }
    return {
        f"{name}_distance": (("anchor", name), np.take_along_axis(distances, chosen, axis=1))
        for name, chosen in others.items()
    }
