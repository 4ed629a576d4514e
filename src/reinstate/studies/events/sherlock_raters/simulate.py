"""Segment the descriptions of the episode."""

import re
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import xarray as xr
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from reinstate.experiments.events.films import with_mean_norm
from reinstate.language.settings import ModelSettings
from reinstate.pipeline.units import Inputs, Unit
from reinstate.studies.events.segmenting import FilmSegmentation, segment_film
from reinstate.studies.events.sherlock_raters.published import (
    marks_by_step,
    read_sherlock_annotations,
    read_sherlock_presses,
)

_WORD_BUCKETS = 256


class Parameters(FilmSegmentation):
    n_components: PositiveInt
    mean_norm: PositiveFloat
    lag: NonNegativeFloat
    """Seconds by which a press is taken to follow its boundary."""


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    p, presses = parameters, read_sherlock_presses(inputs.data["sherlock_raters"])
    steps = read_sherlock_annotations(inputs.data["sherlock"])
    # A description lasts 3 s on average, which is too long for the viewers of small events.
    marks = marks_by_step(steps.onset, presses[presses.grain == "coarse"], p.lag)
    vectors = _embedded(steps.text.tolist(), inputs.models.get("encoder"))
    left, values, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    components = (left * values)[:, : p.n_components]
    signs = np.where(components[0] < 0, -1, 1)  # the decomposition leaves them open
    features = with_mean_norm(components * signs, p.mean_norm)
    for instance in range(p.n_instances):
        yield Unit("instance", instance, partial(segment_film, p, features, marks.mean(axis=0), 1))
    yield Unit("viewers", 0, partial(record, marks))


def record(marks: np.ndarray, *, rng: np.random.Generator) -> xr.Dataset:
    return xr.Dataset({"marked": (("viewer", "bin"), marks)})


def _embedded(texts: list[str], encoder: Path | None) -> np.ndarray:
    """Sentence vectors; or, for a quick run with no model, hashed counts of the words."""
    if encoder is not None:
        from reinstate.language.embeddings import embed

        # Single precision differs between processors by enough to move a boundary.
        return embed(ModelSettings(name=str(encoder), precision="float64"), texts)
    counts = np.zeros((len(texts), _WORD_BUCKETS))
    for row, text in enumerate(texts):
        for word in re.findall(r"\w+", text.lower()):
            counts[row, zlib.crc32(word.encode()) % _WORD_BUCKETS] += 1
    return counts / np.linalg.norm(counts, axis=1, keepdims=True)
