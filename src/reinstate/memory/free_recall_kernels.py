"""The compiled loops of the free-recall model: its simulator, likelihood and gradient.

Context drifts as in the dissertation (Eq. 1.1 with ρ + β = 1), so it is a mixture of its inputs,
and the support that it gives to each item is the same mixture of the inputs' supports. The kernels
therefore tabulate those once for each layout of a list, and never hold a context vector.
"""

from math import factorial

import numpy as np
from numba import njit
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Positions in the parameter vector. Those before _DRIFT act only through the table of supports.
_ENCODING_DRIFT, _PRIMACY_DECAY = 0, 3
_DRIFT, _SENSITIVITY, _STOP, _STOP_GROWTH, _SIMILARITY = 6, 7, 8, 9, 10

_BITS_OF_ROOT_HALF = int(np.sqrt(0.5).view(np.int64))
_EXP_SERIES = tuple(1 / factorial(power) for power in range(13, -1, -1))

# Each kernel states its `fastmath`. Numba would otherwise give it that of its first caller, and its
# rounding would depend on which job compiled it. Only the outermost kernel may reorder its sums.
inner_kernel = njit(cache=True, nogil=True, error_model="numpy", fastmath={"contract"})
outer_kernel = njit(cache=True, nogil=True, error_model="numpy", fastmath={"contract", "reassoc"})


@inner_kernel
def support_table(vector: Floats, items: Integers) -> Floats:
    """(n + 1, n): each item's support from recalling item j, or (last row) at the start of recall.

    Each presentation binds its item to c_k (Eq. 2.8). A repeated item gathers support from all of
    its presentations, and evokes the mean of their contexts.
    """
    drift, learned, primacy, primacy_decay, start, baseline = vector[:_DRIFT]
    n = len(items)
    # c_k is the context just before position k, and c_0 is orthogonal to every item.
    contexts = np.zeros((n + 1, n))  # c_j · c_k, for j up to the list's end
    itself = np.zeros((n, n))  # x_j · c_k, for the item first presented at j
    contexts[0, 0] = 1.0
    for k in range(1, n):
        contexts[0, k] = (1 - drift) * contexts[0, k - 1]
        for j in range(k):
            itself[j, k] = (1 - drift) * itself[j, k - 1]
        itself[items[k - 1], k] += drift
    table, presentations, strength = np.zeros((n + 1, n)), np.zeros(n), np.zeros(n)
    for k in range(n):
        presentations[items[k]] += 1
        strength[k] = 1 + primacy * np.exp(-primacy_decay * k)
    for j in range(n):
        item, share = items[j], 1 / presentations[items[j]]
        for k in range(n):
            contexts[j + 1, k] = (1 - drift) * contexts[j, k] + drift * itself[item, k]  # Eq. 1.1
            evoked = learned * contexts[j, k] + (1 - learned) * itself[item, k]
            table[item, k] += share * strength[k] * evoked
    for k in range(n):
        table[n, k] = strength[k] * (start * contexts[0, k] + (1 - start) * contexts[n, k])
    for k in range(n):
        if items[k] != k:
            for j in range(n + 1):
                table[j, items[k]] += table[j, k]
    for j in range(n + 1):
        for k in range(n):
            table[j, k] += baseline
    return table


@inner_kernel
def _same(first: Integers, second: Integers) -> bool:
    """Whether two lists have one layout, and so one table of supports."""
    if len(first) != len(second):
        return False
    for k in range(len(first)):  # noqa: SIM110 (numba compiles no generator)
        if first[k] != second[k]:
            return False
    return True


@inner_kernel
def stop_probabilities(vector: Floats, n: int) -> Floats:
    """The chance of stopping after 0, 1, …, n − 1 recalls."""
    odds_against = (1 - vector[_STOP]) / vector[_STOP]
    stop = np.zeros(n)
    for i in range(n):
        stop[i] = min(1 / (1 + odds_against * np.exp(-vector[_STOP_GROWTH] * i)), 1 - 1e-12)
    return stop


@inner_kernel
def _weigh(
    supports: Floats, sensitivity: float, bonus: Floats, logs: Floats, weights: Floats
) -> None:
    """Fill in log(support), and the weight support ** sensitivity · exp(bonus), to 11 digits.

    The C library's log and exp would take most of a fit's time. These series vectorise: the log is
    2 atanh(z) to the 17th power, and exp(y) is Taylor's series at y / 1024, squared ten times.
    """
    for m in range(len(supports)):
        # support = 2 ** exponent · mantissa, with the mantissa within √2 of 1. A double keeps its
        # exponent above bit 52.
        bits = np.float64(supports[m]).view(np.int64)
        exponent = (bits - _BITS_OF_ROOT_HALF) >> 52
        mantissa = np.int64(bits - (exponent << 52)).view(np.float64)
        z, series = (mantissa - 1) / (mantissa + 1), 0.0
        for power in range(17, 0, -2):
            series = series * (z * z) + 2 / power
        logs[m] = np.float32(np.int32(exponent)) * np.log(2.0) + z * series
    for m in range(len(supports)):
        x, series = (logs[m] * sensitivity + bonus[m]) / 1024, 0.0
        for coefficient in _EXP_SERIES:
            series = series * x + coefficient
        for _ in range(10):
            series *= series
        weights[m] = series


@inner_kernel
def simulate(
    vector: Floats,
    lengths: Integers,
    items: Integers,
    similarity: Floats,
    cues: Integers,
    draws: Floats,
) -> Integers:
    drift, longest = vector[_DRIFT], draws.shape[1]
    recalls = np.full((len(lengths), longest), -1)
    stop = stop_probabilities(vector, longest)
    logs, weights, bonus = np.zeros(longest), np.zeros(longest), np.zeros(longest)
    left, layout, table = np.zeros(longest), items[0, :0], np.zeros((1, 0))
    for row, n in enumerate(lengths):
        if not _same(items[row, :n], layout):
            layout = items[row, :n]
            table = support_table(vector, layout)
        support = table[n].copy()
        item = layout[cues[row]] if cues[row] >= 0 else -1
        for i in range(_make_available(layout, left)):
            if draws[row, i, 0] < stop[i]:
                break
            if item >= 0:
                for k in range(n):
                    support[k] += drift * (table[item, k] - support[k])  # Eq. 1.1
            for k in range(n if len(similarity) else 0):
                bonus[k] = vector[_SIMILARITY] * similarity[row, item if item >= 0 else n - 1, k]
            _weigh(support, vector[_SENSITIVITY], bonus, logs, weights)
            mass = 0.0
            for k in range(n):
                mass += left[k] * weights[k]
            mass *= draws[row, i, 1]
            for k in range(n):
                if left[k] and mass >= 0:
                    item, mass = k, mass - weights[k]
            recalls[row, i], left[item] = item, 0
    return recalls


@inner_kernel
def _make_available(items: Integers, left: Floats) -> int:
    """Set `left` to 1 at each first presentation and 0 at the others, and count the former."""
    n_items = 0
    for k in range(len(items)):
        left[k] = 0.0
        if items[k] == k:
            left[k] = 1.0
            n_items += 1
    return n_items


@inner_kernel
def _through_table(
    vector: Floats, items: Integers, table: Floats, by_table: Floats, wanted: Flags, slopes: Floats
) -> None:
    """Add the slopes that pass through the table of supports, by differences of the table.

    It is linear in most parameters, where any one step is exact. The others take central steps.
    """
    moved = vector.copy()
    for p in range(_DRIFT if len(items) else 0):
        if not wanted[p]:
            continue
        low, step = table, 1.0
        if p in (_ENCODING_DRIFT, _PRIMACY_DECAY):
            moved[p] = vector[p] - 1e-6
            low, step = support_table(moved, items), 2e-6
        moved[p] += step
        high, total = support_table(moved, items), 0.0
        for j in range(len(items) + 1):
            for k in range(len(items)):
                total += by_table[j, k] * (high[j, k] - low[j, k])
        slopes[p] += total / step
        moved[p] = vector[p]


@outer_kernel
def log_likelihoods(
    vector: Floats,
    recalls: Integers,
    lengths: Integers,
    items: Integers,
    similarity: Floats,
    which: Flags,
    wanted: Flags,
) -> tuple[Floats, Floats]:
    """That of each list in `which`, and their sum's slope in at least the `wanted` parameters.

    The gradient runs back from each list's last recall to the table of supports.
    """
    drift, sensitivity, longest = vector[_DRIFT], vector[_SENSITIVITY], items.shape[1]
    similar, differentiate = len(similarity) > 0 and len(vector) > _SIMILARITY, True in wanted
    proportional = sensitivity == 1 and not wanted[_SENSITIVITY] and not similar
    totals, gradient = np.zeros(len(lengths)), np.zeros(len(vector))
    stop = stop_probabilities(vector, longest)
    log_stop, log_go_on = np.zeros(longest), np.zeros(longest)
    for i in range(longest):
        log_stop[i], log_go_on[i] = np.log(stop[i]), np.log1p(-stop[i])
    # Entry i * n + k of these belongs to item k at output i.
    size = longest * longest
    supports, logs, weights, bonus = np.zeros(size), np.zeros(size), np.zeros(size), np.zeros(size)
    left, masses, by_support = np.zeros(longest), np.zeros(longest), np.zeros(longest)
    layout, table, by_table = items[0, :0], np.zeros((1, 0)), np.zeros((1, 0))
    for row, n in enumerate(lengths):
        if not which[row]:
            continue
        if not _same(items[row, :n], layout):
            _through_table(vector, layout, table, by_table, wanted, gradient)
            layout = items[row, :n]
            table, by_table = support_table(vector, layout), np.zeros((n + 1, n))
        count = 0
        while count < recalls.shape[1] and recalls[row, count] >= 0:
            count += 1
        for i in range(min(count + 1, _make_available(layout, left))):
            stopped = 1.0 if i == count else 0.0
            totals[row] += log_stop[i] if stopped else log_go_on[i]
            gradient[_STOP] += stopped - stop[i]
            gradient[_STOP_GROWTH] += (stopped - stop[i]) * i

        for k in range(n):
            supports[k] = table[n, k]
        for i in range(1, count):
            before, now, last = supports[(i - 1) * n :], supports[i * n :], recalls[row, i - 1]
            for k in range(n):
                now[k] = before[k] + drift * (table[last, k] - before[k])  # Eq. 1.1
        for i in range(count if similar else 0):
            last = recalls[row, i - 1] if i else n - 1
            for k in range(n):
                bonus[i * n + k] = vector[_SIMILARITY] * similarity[row, last, k]
        if not proportional:
            _weigh(supports[: count * n], sensitivity, bonus, logs, weights)

        for i in range(count):
            item, weight, mass = recalls[row, i], weights[i * n :], 0.0
            unmasked = supports[i * n :] if proportional else weight
            for k in range(n):
                weight[k] = unmasked[k] * left[k]
                mass += weight[k]
            if proportional:
                totals[row] += np.log(weight[item] / mass)
            else:
                totals[row] += sensitivity * logs[i * n + item] + bonus[i * n + item] - np.log(mass)
            masses[i], left[item] = mass, 0

        by_support[:] = 0.0
        for i in range(count - 1 if differentiate else -1, -1, -1):
            # Whether each item was recalled, less its chance, is the slope in its log weight.
            surprise, support, log = weights[i * n :], supports[i * n :], logs[i * n :]
            scale, by_sensitivity = -1 / masses[i], 0.0
            for k in range(n):
                surprise[k] *= scale
            surprise[recalls[row, i]] += 1
            for k in range(n):
                by_sensitivity += surprise[k] * log[k]
                by_support[k] = (1 - drift) * by_support[k] + sensitivity * surprise[k] / support[k]
            gradient[_SENSITIVITY] += by_sensitivity
            last = recalls[row, i - 1] if i else n - 1
            for k in range(n if similar else 0):
                gradient[_SIMILARITY] += surprise[k] * similarity[row, last, k]
            if i == 0:
                for k in range(n):
                    by_table[n, k] += by_support[k]
                break
            before, by_drift = supports[(i - 1) * n :], 0.0
            for k in range(n):
                by_table[last, k] += drift * by_support[k]
                by_drift += by_support[k] * (table[last, k] - before[k])
            gradient[_DRIFT] += by_drift
    _through_table(vector, layout, table, by_table, wanted, gradient)
    gradient[_STOP] /= vector[_STOP] * (1 - vector[_STOP])  # from log odds to probability
    return totals, gradient
