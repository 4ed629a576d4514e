"""Judging a set of items by those of them that come to mind (§4.2.2).

An item that is retrieved counts at its value, and any other at a filler. The accounts differ in
the chance that they give to each *pattern* of retrieved items. Bit k of a pattern's number says
whether item k is in it.
"""

from functools import cache

import numpy as np
from numba import njit

from reinstate.memory.free_recall_kernels import Floats, Integers

kernel = njit(cache=True, nogil=True, error_model="numpy", fastmath={"contract"})


@cache
def patterns(n: int) -> Floats:
    """(pattern, item): 1 where a pattern holds an item, and otherwise 0."""
    return ((np.arange(2**n)[:, None] >> np.arange(n)) & 1).astype(float)


def independent_retrieval(rates: Floats) -> Floats:
    """(row, pattern): each pattern's chance, if items come to mind at `rates` (row, item).

    Rates of 1 give perfect memory, and a person's own recalls give rates of 0 and 1.
    """
    chances = np.ones((len(rates), 1))
    for rate in rates.T[:, :, None]:
        chances = np.hstack([chances * (1 - rate), chances * rate])
    return chances


def model_free(seen: Floats, n_items: Floats | int) -> Floats:
    """The total judged with no memory for items: their number, times the mean of the values seen.

    The mean is over the last axis, and skips NaN.
    """
    return n_items * np.nanmean(seen, axis=-1)


@kernel
def searched(supports: Floats, drift: float, sensitivity: float, stop: Floats) -> Floats:
    """The chance of each pattern after one search of a list by the free-recall model.

    `supports` and `stop` are from `free_recall_kernels`. Searches that have found the same items,
    and the same one last, go on together from their mean context. That is exact at a drift of 0 or
    1, and close between them.
    """
    n = supports.shape[1]
    chances, weights = np.zeros(1 << n), np.zeros(n)
    reached, contexts = np.zeros((1 << n, n)), np.zeros((1 << n, n, n))  # by pattern and last item
    reached[0, 0] = 1.0
    for pattern in range(1 << n):
        count = 0
        for k in range(n):
            count += (pattern >> k) & 1
        for last in range(n):
            chance = reached[pattern, last]
            if chance < 1e-200:
                continue
            stopping = stop[count] if count < n else 1.0
            chances[pattern] += chance * stopping
            context, total = contexts[pattern, last], 0.0  # so far, a sum weighted by chance
            for k in range(n):
                if pattern:  # Eq. 1.1
                    context[k] = (1 - drift) / chance * context[k] + drift * supports[last, k]
                else:
                    context[k] = supports[n, k]
                weights[k] = 0.0 if (pattern >> k) & 1 else context[k]
                if sensitivity != 1 and weights[k] > 0:
                    weights[k] = np.exp(sensitivity * np.log(weights[k]))
                total += weights[k]
            for item in range(n):
                if weights[item] > 0:
                    onward = chance * (1 - stopping) / total * weights[item]
                    reached[pattern | 1 << item, item] += onward
                    for k in range(n):
                        contexts[pattern | 1 << item, item, k] += onward * context[k]
    return chances


@kernel
def among(chances: Floats, items: Integers, rows: Integers, out: Floats) -> None:
    """From a list's `chances` (memory, pattern), add up those of some rows' `items` (-1 pads)."""
    for row in rows:
        for pattern in range(chances.shape[1]):
            own = 0
            for k in range(items.shape[1]):
                if items[row, k] >= 0:
                    own |= ((pattern >> items[row, k]) & 1) << k
            for memory in range(len(chances)):
                out[memory, row, own] += chances[memory, pattern]


@kernel
def response_chances(
    rules: Floats, chances: Floats, totals: Floats, gaps: Floats, limits: Floats, guess: Floats
) -> Floats:
    """(rule, row): the chance that a judged total lies between a row's `limits`, or is a `guess`.

    A rule is a filler, a bias that is added to the total, the scale of its logistic noise, and the
    chance of a lapse. `chances` (memory, row, pattern) has a memory for each rule, or one for all.
    """
    found = np.zeros((len(rules), len(totals)))
    for i in range(len(rules)):
        filler, bias, temperature, lapse = rules[i, 0], rules[i, 1], rules[i, 2], rules[i, 3]
        retrieved = chances[i % len(chances)]
        for row in range(len(totals)):
            low, high, judged = limits[row, 0], limits[row, 1], 0.0
            for pattern in range(totals.shape[1]):
                if retrieved[row, pattern] > 0:
                    total = totals[row, pattern] + filler * gaps[row, pattern] + bias
                    between = _above(low - total, temperature) - _above(high - total, temperature)
                    judged += retrieved[row, pattern] * between
            found[i, row] = max((1 - lapse) * judged + lapse * guess[row], 1e-300)
    return found


@kernel
def _above(limit: float, scale: float) -> float:
    """The chance that logistic noise exceeds a limit."""
    if np.isinf(limit):
        return 1.0 if limit < 0 else 0.0
    return 1 / (1 + np.exp(limit / scale))
