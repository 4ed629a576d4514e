"""What a study's simulate.py gets from the pipeline: its inputs, and a random stream per unit."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import xarray as xr
from pydantic import BaseModel, ConfigDict


class StudyParameters(BaseModel):
    """The base of a study's `Parameters`: types and limits here, values in study.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True)


@dataclass(frozen=True)
class Unit:
    """An independent piece of work, such as a board, a participant or a passage.

    The pipeline calls ``run(rng=...)`` with a stream fixed by the root seed, the study, `kind` and
    `name`, and stacks the results of one `kind` along a dimension of that name.
    """

    kind: str
    name: int | str
    run: Callable[..., xr.Dataset]


@dataclass(frozen=True)
class Inputs:
    """What study.yaml asked for: verified data, models, the user's files, other studies' stores."""

    data: Mapping[str, Path]
    models: Mapping[str, Path]
    files: Mapping[str, Path]
    stores: Mapping[str, Mapping[str, xr.Dataset]]


class UnavailableError(Exception):
    """Raised as ``UnavailableError(cause, remedy)``, it makes the study read `not run`."""


def stream(seed: int, *names: object) -> np.random.Generator:
    """A generator that depends on the root seed and on names, never on the order of work."""
    digest = hashlib.sha256("/".join(map(str, names)).encode()).digest()
    return np.random.default_rng([seed, int.from_bytes(digest)])
