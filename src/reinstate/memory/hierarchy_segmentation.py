"""The hierarchy as a segmenter of any stream, with its gate set from the stream's own errors."""

import warnings
from itertools import pairwise

import numpy as np
from scipy.ndimage import label
from scipy.stats import chi

from reinstate.errors import UserError
from reinstate.memory import frames
from reinstate.memory.event_parameters import Encoding
from reinstate.memory.hierarchy import HierarchicalTCMSR, Segmentation

# The identified reading, with the batch and the prior of a stream that may have short events.
_READING = Encoding(initial_noise=0, stickiness=1, batch_size=5)
_N_COMPONENTS = 32
_SPREAD = 4.0
_LEAST_THRESHOLD = 0.02 * _SPREAD
_MAD_TO_SD = 1.4826
_DEFAULT_THRESHOLD = 3.5
_FALSE_ALARMS = 0.001  # errors expected beyond the reach of noise, in a whole stream
_LASTING = 8  # steps on each side of a boundary


def standardized(features: np.ndarray) -> np.ndarray:
    """Features freed of their origin and scale, and reduced to their leading components.

    A constant feature is appended, without which linear dynamics could not hold a level.
    """
    features = features / (np.abs(features).max() or 1)
    features -= features[0].copy()  # so that a constant stream is exactly zero
    features -= features.mean(axis=0)
    features /= np.abs(features).max() or 1
    if features.shape[1] > _N_COMPONENTS:
        features = features @ np.linalg.svd(features, full_matrices=False).Vh[:_N_COMPONENTS].T
    features /= np.sqrt((features**2).sum(axis=1).mean()) or 1
    return _SPREAD * np.c_[features, np.ones(len(features))]


def segment_by_hierarchy(features: np.ndarray, threshold: float | None) -> Segmentation:
    """A first pass with the gate shut measures the errors, which sets the gate for the second."""
    threshold = _DEFAULT_THRESHOLD if threshold is None else threshold
    if not 0 <= threshold < np.inf:
        raise UserError(f"threshold must be a finite number, at least 0; got {threshold!r}")
    ordinary, interlude = frames.sift(features)
    seen = standardized(features[ordinary])
    excess = _encoded(seen, np.inf).excess_error
    spread = _MAD_TO_SD * np.median(np.abs(excess - np.median(excess)))
    gate = max(threshold * spread, _LEAST_THRESHOLD) if frames.has_structure(seen) else np.inf
    found = _encoded(seen, gate)
    event = _without_false_alarms(found, seen, threshold, spread)

    # A step that was set aside stays in the event before it, and an interlude is one of its own.
    event = event[np.maximum(ordinary.cumsum() - 1, 0)]
    event[interlude] = -label(interlude)[0][interlude]
    _, firsts, event = np.unique(event, return_index=True, return_inverse=True)
    event = np.argsort(np.argsort(firsts))[event]

    def by_step(values: np.ndarray, elsewhere: float) -> np.ndarray:
        filled = np.full(len(features), elsewhere)
        filled[ordinary] = values
        return filled

    boundary = np.diff(event, prepend=0) != 0
    _warn_if_useless(boundary)
    return Segmentation(
        event=event,
        boundary=boundary,
        boundary_probability=by_step(found.boundary_probability, 0.0),
        log_odds=by_step(found.log_odds, found.log_odds[0]),
        excess_error=by_step(found.excess_error, 0.0),
    )


def _without_false_alarms(
    found: Segmentation, seen: np.ndarray, threshold: float, spread: float
) -> np.ndarray:
    """Each step's event, less the boundaries at which noise could have opened the gate.

    Errors in few dimensions have a long tail, and a long stream reaches far into it. A boundary
    with such an error stands only if the change lasts. A lower threshold relaxes both tests.
    """
    steps = np.diff(seen, axis=0)
    if not found.boundary.any():
        return found.event
    squares = np.sum(steps**2, axis=1)
    error = chi(squares.sum() ** 2 / frames.summed_squared_products(steps))
    error_spread = _MAD_TO_SD * (error.ppf(0.75) - error.ppf(0.25)) / 2
    reach_of_noise = (error.isf(_FALSE_ALARMS / len(seen)) - error.median()) / error_spread
    doubtful = found.excess_error < reach_of_noise * spread * threshold / _DEFAULT_THRESHOLD
    usual_step = np.sqrt(np.median(squares))

    event = found.event.copy()
    for start, stop in pairwise([*np.flatnonzero(found.boundary), len(seen)]):
        # The two frames of the error itself are left out, since it was they that were selected.
        before = seen[max(start - 1 - _LASTING, 0) : start - 1]
        after = seen[start + 1 : start + 1 + _LASTING]
        lasts = False
        if len(before) and len(after):
            change = np.linalg.norm(after.mean(axis=0) - before.mean(axis=0))
            by_chance = usual_step * np.sqrt((1 / len(before) + 1 / len(after)) / 2)
            lasts = change > by_chance * (1 + threshold * error_spread / error.median())
        if doubtful[start] and not lasts:
            event[start:stop] = event[start - 1]
        elif event[start] == event[start - 1]:  # its event was lent to the stretch before it
            event[start:stop] = len(seen) + start
    return event


def _warn_if_useless(boundary: np.ndarray) -> None:
    n = int(boundary.sum())
    if n == 0:
        outcome = "found no boundary"
    elif n > len(boundary) / 2:
        outcome = f"marked {n:,} of {len(boundary):,} steps as boundaries"
    else:
        return
    advice = "try the context method (--method context, or method='context') or another threshold"
    warnings.warn(f"the hierarchy {outcome}; {advice}", stacklevel=4)


def _encoded(seen: np.ndarray, error_threshold: float) -> Segmentation:
    parameters = _READING.model_copy(update={"error_threshold": float(error_threshold)})
    return HierarchicalTCMSR(parameters).encode(seen)
