"""Agreement between event boundaries and those that people marked (Zhou, 2024, §5.4.7)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reinstate.errors import UserError
from reinstate.memory import arguments


class BoundaryScore(NamedTuple):
    """How well boundaries agree with people's. Agreements are NaN where they are undefined."""

    n_boundaries: int
    r: float
    """The point-biserial correlation."""
    scaled_r: float
    """`r` on a scale from the worst (0) to the best (1) that as many boundaries could do."""
    chance: float
    """The expected `scaled_r` of as many random boundaries. It rises with their number."""
    p: float
    """How often random boundaries did at least as well."""
    frame_difference: float
    """The `scaled_r` of as many of the largest changes in the features, if those were given."""


def as_marks(name: str, values: ArrayLike) -> np.ndarray:
    """A user's zeros and ones as a mask."""
    array = np.asarray(values)
    if not array.ndim or not array.size or not np.isin(array, (0, 1)).all():
        raise UserError(f"{name} must hold true or false for each step, not the steps' numbers")
    return array.astype(bool)


def binned(values: np.ndarray, bins: np.ndarray) -> np.ndarray:
    """The largest value in each bin; for booleans, whether any is true."""
    peaks = np.full(bins.max() + 1, values.min())
    np.maximum.at(peaks, bins, values)
    return peaks


def frame_differences(features: np.ndarray) -> np.ndarray:
    """The distance of each row from the one before."""
    features = features / (np.abs(features).max() or 1)
    return np.r_[0, np.linalg.norm(np.diff(features, axis=0), axis=1)]


def largest(values: np.ndarray, n: int) -> np.ndarray:
    """A mask of the `n` largest values."""
    return np.argsort(np.argsort(-values, kind="stable")) < n


def scaled_agreement(weights: np.ndarray, human: np.ndarray) -> float:
    """The scaled point-biserial correlation of marks, or of their probabilities, with `human`.

    With the number of marks fixed, the correlation is linear in the sum of `human` over them.
    """
    n, ordered = round(weights.sum()), np.sort(human)
    worst, best = ordered[:n].sum(), ordered[len(human) - n :].sum()
    return float((weights @ human - worst) / (best - worst)) if best > worst else np.nan


def chance_agreement(n: int, human: np.ndarray) -> float:
    """The expected scaled agreement of `n` random marks."""
    return scaled_agreement(np.full(len(human), n / len(human)), human)


def score_boundaries(
    boundary: ArrayLike,
    human: ArrayLike,
    *,
    features: ArrayLike | None = None,
    bin_size: int = 1,
    n_permutations: int = 1000,
    rng: np.random.Generator | int | None = None,
) -> BoundaryScore:
    """Score boundaries against human ones, beside chance and a frame-difference detector.

    Parameters
    ----------
    boundary
        (step,) true where an event begins.
    human
        (step,) how many people marked each step, or what share, or one person's zeros and ones.
        The first step begins no new event, and its marks do not count.
    features
        (step, feature) the stream itself, for the frame-difference control.
    bin_size
        Steps to pool before scoring, since people respond late; the source pools one second.
    n_permutations, rng
        How many sets of random boundaries give `p`, and their seed.

    Examples
    --------
    >>> score = score_boundaries([0, 1, 0, 1, 0], human=[0, 8, 4, 1, 0], rng=0)
    >>> score.scaled_r, round(score.chance, 2)
    (0.75, 0.43)
    """
    boundary, human = as_marks("boundary", boundary), arguments.finite("human", human)
    if boundary.ndim != 1 or human.shape != boundary.shape:
        shapes = f"got shapes {boundary.shape} and {human.shape}"
        raise UserError(f"boundary and human must have one entry per step; {shapes}")
    if (human < 0).any():
        raise UserError(f"human must count marks, but is negative at step {human.argmin()}")
    bins = np.arange(len(boundary)) // arguments.integer("bin_size", bin_size, 1, len(boundary))
    marks, human = binned(np.r_[False, boundary[1:]], bins), np.bincount(bins[1:], human[1:])
    n, scaled_r, control = int(marks.sum()), scaled_agreement(marks, human), np.nan
    arguments.integer("n_permutations", n_permutations, 1, 10**6)
    if features is not None:
        features = arguments.finite("features", features)
        if features.ndim != 2 or len(features) != len(bins):
            raise UserError(f"features must have one row per step; got shape {features.shape}")
        control = scaled_agreement(largest(binned(frame_differences(features), bins), n), human)
    if np.isnan(scaled_r):
        return BoundaryScore(n, *[np.nan] * 5)
    rng = np.random.default_rng(rng)
    sums = np.array([rng.choice(human, n, replace=False).sum() for _ in range(n_permutations)])
    p = (1 + np.sum(sums >= marks @ human - 1e-9 * np.ptp(human))) / (1 + n_permutations)
    r = np.corrcoef(marks, human)[0, 1]
    return BoundaryScore(n, float(r), scaled_r, chance_agreement(n, human), float(p), control)
