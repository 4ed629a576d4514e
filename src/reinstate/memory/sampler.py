"""Compiled retrieval, at a cost per recall that does not grow with the number of states.

The context is a mixture of the cue and the recalls so far (Zhou, 2024, §7.1). So no context
vector is needed: draw which of them is the parent, then draw from the parent's alias table.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

_NEGLIGIBLE = 1e-10
"""A trial ends when the context is expected to yield no more recalls than this."""

_STOCK, _GAPS = 64, 252  # the most states drawn ahead from one row, and lags drawn ahead
_LONGEST_LAG = 2.0**31
_BYTES = 6  # the whole random bytes in a uniform variate


class Rules(NamedTuple):
    """How retrieval proceeds. `TCMSR.retrieve` describes each field."""

    drift: float
    stop_probability: float
    unit_length: bool
    stop_at_terminal: bool


@njit(cache=True, nogil=True)
def alias_tables(probabilities: NDArray) -> NDArray:
    """Return Walker's alias table for each row, by Vose's method.

    A slot's whole part is its alias and its fractional part the chance of keeping the slot's
    own state, so that a draw touches memory once.
    """
    n_rows, n = probabilities.shape
    tables = np.empty((n_rows, n))
    height, short, tall = np.empty(n), np.empty(n, np.int64), np.empty(n, np.int64)
    for row in range(n_rows):
        n_short = n_tall = 0
        for state in range(n):
            height[state], tables[row, state] = n * probabilities[row, state], state
            if height[state] < 1:
                short[n_short] = state
                n_short += 1
            else:
                tall[n_tall] = state
                n_tall += 1
        while n_short and n_tall:
            state, alias = short[n_short - 1], tall[n_tall - 1]
            # Stay clear of 1, where rounding would carry into the alias.
            tables[row, state] = alias + min(height[state], 1 - 1e-11)
            height[alias] = (height[alias] + height[state]) - 1
            if height[alias] < 1:
                short[n_short - 1] = alias
                n_tall -= 1
            else:
                n_short -= 1
    return tables


@njit(cache=True, nogil=True, error_model="numpy")
def run_trials(
    tables: NDArray,
    cue: int,
    terminal: NDArray,
    rewards: NDArray,
    rules: Rules,
    rng: np.random.Generator,
    states: NDArray,
    lags: NDArray,
    lengths: NDArray,
    totals: NDArray,
    keep: bool,
) -> bool:
    """Run a trial for each entry of `lengths`, and return whether `states` had room for them all.

    Row s of `tables` is what recalling state s evokes; the last rows are what each evokes as the
    `cue`. `totals` receives each trial's summed `rewards`. With `keep`, `states` receives the draws
    and `lags` their distances from their parents. Indices are unsigned, which spares each a test
    for a negative one.
    """
    n_rows, n = tables.shape
    drift, stop_probability, unit_length, stop_at_terminal = rules
    sources = np.empty(len(states) + 1, np.uint32)  # the rows of the cue and of a trial's recalls
    sources[0] = n_rows - n + cue
    # Draw so many states ahead from a row that few are left unused.
    depth = max(1, min(_STOCK, int(len(lengths) / max(stop_probability, 0.01)) // (8 * n_rows)))
    stock, left = np.empty((n_rows, _STOCK), np.uint32), np.zeros(n_rows, np.int64)
    positions, gaps, weights = np.empty(depth), np.empty(_GAPS, np.int64), np.empty(2000)
    # The floor of a scaled exponential variate is geometric.
    lag_scale, length_scale = -1 / np.log1p(-drift), -1 / np.log1p(-stop_probability)
    by_byte = _gaps_by_byte(lag_scale)
    revived = np.empty(n)
    for state in range(n):
        revived[state] = (-np.inf if stop_at_terminal else 0.0) if terminal[state] else drift
    zero, one = np.uint64(0), np.uint64(1)
    n_draws = n_gaps = zero
    for trial in range(len(lengths)):
        row, t, lag, length, total = np.uint64(sources[0]), zero, zero, one, 0.0
        if stop_probability < 1:
            room = len(states) - 1.0 - n_draws
            length += np.uint64(int(min(rng.standard_exponential() * length_scale, room)))
        live = weights[0] = 1.0  # the share of the context that is not terminal
        while True:
            if left[row] == 0:
                _restock(stock[row], tables[row], positions, rng)
                left[row] = depth
            left[row] -= 1
            drawn = stock[row, np.uint64(left[row])]
            if keep:
                states[n_draws + t], lags[n_draws + t] = drawn, lag + one
            t += one
            sources[t] = drawn
            total += rewards[drawn]
            live = (1 - drift) * live + revived[drawn]
            if live < _NEGLIGIBLE * drift or t == length:
                break
            if drift == 0:
                lag = t
            elif drift == 1:
                row = np.uint64(drawn)
            else:
                if unit_length:
                    gap = _unit_length_lag(weights, sources[: t + one], drift, rng.random())
                else:
                    if n_gaps == 0:
                        _draw_gaps(gaps, by_byte, lag_scale, rng)
                        n_gaps = np.uint64(_GAPS)
                    n_gaps -= one
                    gap = gaps[n_gaps]
                lag = min(np.uint64(gap), t)
                row = np.uint64(sources[t - lag])
        lengths[trial], totals[trial] = t, total
        n_draws += t
        if n_draws == len(states):
            return False
    return True


@register_jitable
def _restock(stock: NDArray, table: NDArray, positions: NDArray, rng: np.random.Generator) -> None:
    """Draw a state from one alias table for each entry of `positions`.

    Draws from a row are independent, so they can be made ahead. That waits on memory once, where
    single draws from a large table would each have to wait for the one before.
    """
    for k in range(len(positions)):
        positions[k] = rng.random() * len(table)
    for k in range(len(positions)):
        slot = int(positions[k])
        entry = table[np.uint64(slot)]
        alias = int(entry)
        # A product, since the processor would mispredict a branch here half of the time.
        keep = np.signbit(positions[k] - slot - (entry - alias))
        stock[k] = alias + keep * (slot - alias)


@register_jitable
def _gaps_by_byte(scale: float) -> NDArray:
    """Return the geometric lag that a uniform variate's first byte fixes, or else −1 − the byte.

    The lag of the variate u is the floor of −`scale` × log(1 − u).
    """
    lags = np.empty(256, np.int64)
    for byte in range(256):
        low, high = -scale * np.log1p(-byte / 256), -scale * np.log1p(-(byte + 1) / 256)
        lags[byte] = int(low) if high <= np.floor(low) + 1 < _LONGEST_LAG else -1 - byte
    return lags


@register_jitable
def _draw_gaps(gaps: NDArray, by_byte: NDArray, scale: float, rng: np.random.Generator) -> None:
    """Fill `gaps` with exact geometric lags. Short ones mostly take only a byte of randomness."""
    if scale > 4:
        for k in range(_GAPS):
            gaps[k] = int(min(rng.standard_exponential() * scale, _LONGEST_LAG))
        return
    for variate in range(_GAPS // _BYTES):
        bits = int(rng.random() * (1 << 8 * _BYTES))
        for k in range(_BYTES):
            gaps[np.uint64(variate * _BYTES + k)] = by_byte[(bits >> 8 * k) & 255]
    for k in range(_GAPS):
        if gaps[k] < 0:
            byte = -1 - gaps[k]
            gaps[k] = int(-scale * np.log((256 - byte - rng.random()) / 256))


@register_jitable
def _unit_length_lag(weights: NDArray, sources: NDArray, drift: float, uniform: float) -> int:
    """Add the latest recall to a context of unit length, and draw a parent by its weight."""
    age, latest = len(sources) - 1, sources[-1]
    if age == len(weights):  # each draw costs as much as the trial is long
        raise ValueError("unit_length allows 2,000 draws in a trial: raise stop_probability")
    overlap = 0.0
    for i in range(age):
        overlap += weights[i] * (sources[i] == latest)
    kept = 1 - drift
    length = np.sqrt(kept**2 + drift**2 + 2 * kept * drift * overlap)
    total = weights[age] = drift / length
    for i in range(age):
        weights[i] *= kept / length
        total += weights[i]
    remainder = uniform * total
    for lag in range(age):
        remainder -= weights[age - lag]
        if remainder < 0:
            return lag
    return age
