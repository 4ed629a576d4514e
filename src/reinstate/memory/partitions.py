"""The probability of a boundary at each step, summed over the ways to divide a stream into events.

An event's context is the mean of its observations, shrunk towards zero. A division's log weight is

    Σ over events of [fit + 2 log(length) − cost + log prior of the event's first step],

where fit = |sum of its observations|² / (length + shrinkage) is the sum of squares that the
context explains. The lengths thus have a gamma prior of shape 3, whose mean is set by `cost`.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.optimize import brentq

LENGTH_SHAPE = 3
BEAM = 64
"""How many starts of the current event are kept in mind, which makes the time linear."""
PROTECTED = 24
"""The latest starts are never dropped, since the evidence for them is yet to come."""


class Stream(NamedTuple):
    """What is to be divided."""

    observations: np.ndarray
    """(step, feature), centred, and scaled so that a sum of squares is a log weight."""
    log_prior: np.ndarray
    """(step,) how much likelier than others each step is to begin an event."""
    shrinkage: float
    """How many observations the prior on an event's context is worth."""


def expected_boundaries(stream: Stream, cost: float) -> float:
    """The posterior mean of the number of boundaries, if each event costs `cost`."""
    return _forward(stream, cost)[0] - 1


def cost_of(stream: Stream, n_boundaries: float) -> float:
    """The cost of an event at which about `n_boundaries` are expected."""
    tolerance = 0.05 * np.sqrt(n_boundaries + 1)

    # Costs span many orders of magnitude and both signs, so the search is over their arcsinh.
    def surplus(level: float) -> float:
        expected = expected_boundaries(stream, np.sinh(level))
        if abs(expected - n_boundaries) < tolerance:
            return 0.0
        return np.log((expected + 1) / (n_boundaries + 1))

    limit = np.arcsinh(100 + np.sum(stream.observations**2))  # more than any boundary can explain
    return float(np.sinh(brentq(surplus, -limit, limit, xtol=1e-6)))


def boundary_probabilities(stream: Stream, cost: float) -> np.ndarray:
    """(step,) the posterior probability that an event begins; 0 at the first step."""
    _, starts, chances = _forward(stream, cost)
    # An event that ends with step t passes its probability on to the steps where it may begin.
    probability = np.r_[np.zeros(len(starts)), 1]
    for t in reversed(range(len(starts))):
        probability[starts[t, : t + 1]] += probability[t + 1] * chances[t, : t + 1]
    return np.r_[0, np.minimum(probability[1:-1], 1)]


@njit(cache=True, nogil=True, error_model="numpy", fastmath={"reassoc", "contract"})
def _forward(stream: Stream, cost: float) -> tuple[float, np.ndarray, np.ndarray]:
    """Sum over the divisions of ever more steps.

    Returns the mean number of events, the possible starts of an event that ends with each step,
    and their chances.
    """
    n_steps, width = stream.observations.shape
    log_weight, n_events = np.zeros(n_steps + 1), np.zeros(n_steps + 1)
    entry, length_prior = np.zeros(n_steps), np.zeros(n_steps)
    # Each slot holds one possible start of the current event, and the sum of what followed it.
    starts, chances = np.zeros((n_steps, BEAM), np.int32), np.zeros((n_steps, BEAM), np.float32)
    sums, scores, weights = np.zeros((BEAM, width)), np.zeros(BEAM), np.zeros(BEAM)
    for t in range(n_steps):
        entry[t], length_prior[t] = stream.log_prior[t] - cost, (LENGTH_SHAPE - 1) * np.log(t + 1)
        slot, lowest = t, np.inf
        for k in range(min(t, BEAM)):
            starts[t, k] = starts[t - 1, k]
            if t >= BEAM and t - starts[t, k] > PROTECTED and scores[k] < lowest:
                slot, lowest = k, scores[k]
        starts[t, slot] = t
        for j in range(width):
            sums[slot, j] = 0.0

        n_slots, best = min(t + 1, BEAM), -np.inf
        for k in range(n_slots):
            start, squares = starts[t, k], 0.0
            for j in range(width):
                sums[k, j] += stream.observations[t, j]
                squares += sums[k, j] * sums[k, j]
            fit = squares / (t + 1 - start + stream.shrinkage)
            scores[k] = log_weight[start] + entry[start] + fit + length_prior[t - start]
            best = max(best, scores[k])

        total, count = 0.0, 0.0
        for k in range(n_slots):
            weights[k] = np.exp(scores[k] - best)
            total += weights[k]
            count += weights[k] * (n_events[starts[t, k]] + 1)
        log_weight[t + 1], n_events[t + 1] = best + np.log(total), count / total
        for k in range(n_slots):
            chances[t, k] = weights[k] / total
    return float(n_events[n_steps]), starts, chances
