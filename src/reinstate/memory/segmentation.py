"""Event boundaries in any stream of features, with nothing to tune."""

import numpy as np
from numpy.typing import ArrayLike

from reinstate.errors import UserError
from reinstate.memory import arguments
from reinstate.memory.context_segmentation import Stretches, segment_by_context
from reinstate.memory.hierarchy import Segmentation, as_observations
from reinstate.memory.hierarchy_segmentation import segment_by_hierarchy


def segment(
    features: ArrayLike,
    *,
    n_events: int | None = None,
    sizes: ArrayLike | None = None,
    method: str | None = None,
    threshold: float | None = None,
    rng: np.random.Generator | int | None = 0,
) -> Segmentation | Stretches:
    """Divide a stream into events, giving each step's `event`, `boundary` and `strength`.

    The features' units do not matter to the default method. Nor do repeated frames, or a flash of
    extreme ones. Noise and smooth drift have no boundaries.

    Parameters
    ----------
    features
        (step, feature).
    n_events
        Exactly how many events to make. By default the number is chosen against shuffles of the
        stream.
    sizes
        (step,) how long each step is, such as a sentence's words. A step's prior chance of opening
        an event is in proportion.
    method
        ``"context"``, the default, compares what precedes each step with what follows it.
        ``"hierarchy"``, the dissertation's hierarchical TCM-SR, finds sharp changes as they come
        and recognises events that recur. It takes neither `n_events` nor `sizes`.
    threshold
        For the hierarchy, which it implies: how unusual an error must be to open the gate, in
        robust standard deviations (3.5 by default). Lower values give finer events.
    rng
        Draws the shuffles.

    Examples
    --------
    >>> rooms = np.repeat([[0, 0], [5, 0], [0, 5]], 40, axis=0)
    >>> noise = np.random.default_rng(0).normal(0, 1.5, rooms.shape)
    >>> segment(rooms + noise).boundary.nonzero()[0].tolist()
    [40, 80]
    """
    features = as_observations(features)
    if not len(features):
        raise UserError("features must hold at least one step")
    if method is None:
        method = "context" if threshold is None else "hierarchy"

    if method == "context":
        if threshold is not None:
            raise UserError("threshold is for the hierarchy; the context method has n_events")
        if n_events is not None:
            n_events = arguments.integer("n_events", n_events, 1, len(features))
        sizes = arguments.finite("sizes", np.ones(len(features)) if sizes is None else sizes)
        if sizes.shape != (len(features),) or (sizes <= 0).any():
            raise UserError(f"sizes must be {len(features)} positive numbers, one for each step")
        return segment_by_context(features, n_events, sizes, np.random.default_rng(rng))
    if method != "hierarchy":
        raise UserError(f"method must be 'hierarchy' or 'context'; got {method!r}")
    if n_events is not None or sizes is not None:
        raise UserError(
            "n_events and sizes are for the context method; the hierarchy has threshold"
        )
    return segment_by_hierarchy(features, threshold)
