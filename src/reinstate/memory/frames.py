"""What both segmenters first ask of a stream: its repeats, its flashes, and if it is noise."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import binary_opening
from scipy.signal import lfilter

STRUCTURE_Z = 3.5
"""Standard deviations from its shuffles at which a stream is taken to be more than noise."""

_EXTREME = 5  # times the distance from the centre that nine frames in ten stay within
_JITTER = 0.05  # of a large step: anything smaller may be a repeat with compression noise
_LONGEST_HOLD = 10  # steps
_LONGEST_FLASH = 3  # holds


class Frames(NamedTuple):
    """Two masks over the steps. A step in neither is a repeat or a flash, and changes nothing."""

    ordinary: np.ndarray
    """New frames of a usual size."""
    interlude: np.ndarray
    """Lasting stretches that are still or extreme, such as a black leader or a title card."""


def centred(features: np.ndarray) -> np.ndarray:
    """Features less their median, at most 1 in size. A constant stream becomes exactly zero."""
    features = features / (np.abs(features).max() or 1)
    features -= np.median(features, axis=0)
    return features / (np.abs(features).max() or 1)


def capped(features: np.ndarray, among: np.ndarray | slice = slice(None)) -> np.ndarray:
    """Features of mean zero, in which no step is much farther out than most of those `among`."""
    features = features - np.median(features[among], axis=0)
    distances = np.linalg.norm(features, axis=1)
    limit = 1.5 * np.quantile(distances[among], 0.9)
    if limit > 0:
        features *= (limit / np.maximum(distances, limit))[:, None]
    return features - features.mean(axis=0)


def sift(features: np.ndarray) -> Frames:
    """Tell the frames that carry a stream from repeats, flashes and interludes."""
    features = centred(features)
    firsts = np.flatnonzero(~_repeats(features))
    durations = np.diff(firsts, append=len(features))
    if _are_scenes(features[firsts], durations):
        firsts, durations = np.arange(len(features)), np.ones(len(features), dtype=int)
    distinct, longest_flash = features[firsts], _LONGEST_FLASH * np.median(durations)

    distances = np.linalg.norm(distinct - np.median(distinct, axis=0), axis=1)
    usual = np.quantile(distances, 0.9, method="higher")
    extreme = (distances > _EXTREME * usual) & (usual > 0)
    card = (durations > longest_flash) & _stands_apart(distinct)

    odd = np.repeat(extreme | card, durations)
    is_first = np.isin(np.arange(len(features)), firsts)
    if odd.all():
        return Frames(ordinary=is_first, interlude=~odd)
    return Frames(is_first & ~odd, binary_opening(odd, np.ones(int(longest_flash) + 1)))


def has_structure(features: np.ndarray) -> bool:
    """Whether steps resemble those just before them more, or less, than in a shuffled stream.

    Each step's similarity to its context is summed: with the last step as the context, where
    unlikeness counts too, and with a context of about five steps.
    """
    x, n = capped(centred(features)), len(features)
    if n < 4:
        return False
    # Under shuffling, every pair of steps has the mean and variance of all the products x_i · x_j.
    n_pairs, own = n * (n - 1) / 2, np.sum(x**2, axis=1)
    mean = -own.sum() / (2 * n_pairs)
    variance = (summed_squared_products(x) - np.sum(own**2)) / (2 * n_pairs) - mean**2
    if variance <= 1e-12 * mean**2:
        return False

    def z(discount: float) -> float:
        context = lfilter([0, 1], [1, -discount], x, axis=0)
        weight = lfilter([0, 1], [1, -discount], np.ones(n)).sum()
        squared_weight = lfilter([0, 1], [1, -(discount**2)], np.ones(n)).sum()
        spread = np.sqrt(variance * (squared_weight - weight**2 / n_pairs))
        return float((np.sum(x * context) - mean * weight) / spread)

    return max(abs(z(0)), z(0.8)) > STRUCTURE_Z


def summed_squared_products(x: np.ndarray) -> float:
    """Σ (x_i · x_j)² over all i and j, by way of the smaller of the two Gram matrices."""
    return float(np.sum((x.T @ x if len(x) > x.shape[1] else x @ x.T) ** 2))


def _repeats(features: np.ndarray) -> np.ndarray:
    """Steps that show the frame before them again, exactly or nearly."""
    steps = np.linalg.norm(np.diff(features, axis=0), axis=1)
    if not steps.size:
        return np.array([False])
    slight = steps <= _JITTER * np.quantile(steps, 0.9)
    # Any noisy stream has the odd slight step; repeats are frequent, or come in long runs.
    if slight.mean() < 0.25:
        slight = binary_opening(slight, np.ones(_LONGEST_HOLD))
    return np.r_[False, slight | (steps == 0)]


def _are_scenes(distinct: np.ndarray, durations: np.ndarray) -> bool:
    """Whether the runs of equal frames are whole scenes without noise, and not held frames."""
    low, typical, high = np.quantile(durations, [0.25, 0.5, 0.75])
    if len(distinct) < 12:
        return True
    if typical == 1 or (high - low <= 1 and typical <= _LONGEST_HOLD):
        return False
    return not has_structure(distinct)


def _stands_apart(distinct: np.ndarray) -> np.ndarray:
    """Frames that are reached and left by jumps, unlike a frame that merely freezes."""
    if len(distinct) < 2:
        return np.zeros(len(distinct), dtype=bool)
    steps = np.linalg.norm(np.diff(distinct, axis=0), axis=1)
    is_jump = steps > 2 * np.median(steps)
    return np.r_[True, is_jump] & np.r_[is_jump, True]
