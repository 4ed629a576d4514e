"""Compiled retrieval within and across events (Eqs. 5.5-5.9).

Free recall, memory scanning and evaluation are one walk, with different rules for when to leave
an event and when to stop.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

# Nothing here allocates, so numba need not count references.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
step = register_jitable(forceinline=True, **_OPTIONS)

_NEVER = 2**62
_BLOCK = 64


class Store(NamedTuple):
    """The distinct observations ("items") of every event, grouped by event."""

    features: np.ndarray  # (item, feature)
    inputs: np.ndarray  # (item, feature): M^SC φ, which a sample adds to the context
    keys: np.ndarray  # (item, feature): what the context is compared with
    events: np.ndarray  # (item,)
    offsets: np.ndarray  # (event + 1,): where each event's items begin
    triggers: np.ndarray  # (event, feature): M^KC
    event_keys: np.ndarray  # (event, feature): M^CK, with rows of length one
    products: np.ndarray  # each event's inputs @ keys.T, flattened; empty if too large
    product_offsets: np.ndarray  # (event + 1,)


class Rules(NamedTuple):
    drift: float
    sharpness: int
    event_sharpness: int
    resample: bool
    revisit: bool
    n_samples: int  # stop after this many
    from_trigger: bool  # begin in the trigger context of the cue's event
    from_onset: bool  # draw an event's first item first
    stop: float = 0.0  # leave with this probability after each sample
    per_event: int = _NEVER  # leave after this many samples
    patience: int = _NEVER  # leave after this many repeats in a row
    skip: float = float(_NEVER)  # leave above this summed distance
    match: float = -1.0  # stop within this distance
    one_round: bool = False  # stop when every event has been visited
    absorbing: bool = False  # stop when the context favours no item
    reports_repeats: bool = True


@step
def _sum(values: np.ndarray) -> float:
    total = 0.0
    for j in range(len(values)):
        total += values[j]
    return total


@step
def _score(keys: np.ndarray, context: np.ndarray, scores: np.ndarray) -> None:
    """Write keys @ context to `scores`."""
    for j in range(len(keys)):
        total = 0.0
        for i in range(len(context)):
            total += keys[j, i] * context[i]
        scores[j] = total


@step
def _raised(base: float, power: int) -> float:
    """By repeated squaring. Numba would compile `**` with the options of its first user."""
    result = 1.0
    while power:
        if power & 1:
            result *= base
        base, power = base * base, power >> 1
    return result


@step
def _draw(
    scores: np.ndarray,
    allowed: np.ndarray,
    power: int,
    chance: float,
    absorbing: bool,
    weights: np.ndarray,
) -> int:
    """Eqs. 5.5 and 5.9: draw by (score - least score) ** power; -1 if nothing can be drawn.

    The context's length cancels from these weights, so it is never normalized.
    """
    n, low, high = len(scores), scores[0], scores[0]
    for j in range(n):
        low, high = min(low, scores[j]), max(high, scores[j])
    scale, total = 1 / (high - low) if high - low > 1e-300 else 0.0, 0.0
    for j in range(n):
        gap = (scores[j] - low) * scale
        weights[j] = allowed[j] * (gap if power == 1 else _raised(gap, power))
        total += weights[j]
    if total == 0 and not absorbing:
        weights, total = allowed, _sum(allowed[:n])

    remaining, start, drawn = chance * total, 0, -1
    # Passing over whole blocks is much quicker than passing over their items one by one.
    while start + _BLOCK < n:
        block = _sum(weights[start : start + _BLOCK])
        if block > remaining:
            break
        remaining, start = remaining - block, start + _BLOCK
    for j in range(start, n):
        if weights[j] > 0:
            remaining, drawn = remaining - weights[j], j
            if remaining < 0:
                break
    return drawn


@njit(cache=True, nogil=True, **_OPTIONS)
def walk(
    m: Store,
    r: Rules,
    distances: np.ndarray,
    rng: np.random.Generator,
    trials: np.ndarray,
    context: np.ndarray,
    scratch: np.ndarray,
) -> None:
    """After the cue that begins each row of `trials`, write the items that are drawn."""
    scores, weights, allowed, drawn = scratch[0], scratch[1], scratch[2], scratch[3]
    n_events = len(m.triggers)
    unvisited = scratch[4, :n_events]
    for trial in range(len(trials)):
        item = trials[trial, 0]
        event = m.events[item]
        for j in range(len(drawn)):
            allowed[j], drawn[j] = True, j == item
        for k in range(n_events):
            unvisited[k] = k != event
        for i in range(len(context)):
            context[i] = m.triggers[event, i] if r.from_trigger else m.features[item, i]  # Eq. 5.8
        n_reported, n_here, n_repeats, summed = 0, 0, 0, 0.0

        for _ in range(r.n_samples):
            first, size = m.offsets[event], m.offsets[event + 1] - m.offsets[event]
            if n_here == 0 or len(m.products) == 0:
                _score(m.keys[first : first + size], context, scores)
            else:  # scores are linear in the context, so they drift as it does
                row = m.products[m.product_offsets[event] + (item - first) * size :]
                for j in range(size):
                    scores[j] = (1 - r.drift) * scores[j] + r.drift * row[j]
            choice = 0
            if n_here > 0 or not r.from_onset:
                allowed[item] = r.resample or size == 1
                choice = _draw(
                    scores[:size], allowed[first:], r.sharpness, rng.random(), r.absorbing, weights
                )
                allowed[item] = True
            if choice < 0:
                break
            item = first + choice
            if r.reports_repeats or not drawn[item]:
                n_reported += 1
                trials[trial, n_reported] = item
            if distances[item] <= r.match:
                break
            for i in range(len(context)):
                context[i] = (1 - r.drift) * context[i] + r.drift * m.inputs[item, i]  # Eq. 5.6

            n_here, summed = n_here + 1, summed + distances[item]
            n_repeats = n_repeats + 1 if drawn[item] else 0
            drawn[item] = True
            is_done = n_here >= r.per_event or n_repeats >= r.patience or summed > r.skip
            if not (is_done or (r.stop > 0 and rng.random() < r.stop)):
                continue

            # Move on to another event, if there is one.
            chance, all_visited = rng.random(), _sum(unvisited) == 0
            if all_visited and r.one_round:
                break
            if all_visited or (r.revisit and not r.one_round):
                for k in range(n_events):
                    unvisited[k] = k != event or n_events == 1
            _score(m.event_keys, context, scores)
            event = _draw(scores[:n_events], unvisited, r.event_sharpness, chance, False, weights)
            unvisited[event] = False
            for i in range(len(context)):
                context[i] = m.triggers[event, i]  # Eq. 5.8
            n_here, n_repeats, summed = 0, 0, 0.0
