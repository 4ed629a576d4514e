"""The likelihood of softmax and greedy choices, compiled for many candidates at once."""

import numpy as np
from numba import njit

from reinstate.generalization.spaces import Floats, Integers

TIE = 1e-12
"""A greedy rule takes values this close for equal."""
COOLING = 2.0
"""Dividing a temperature by this squares every weight, which is quicker than an exponential.
So tables of temperatures are spaced by it."""
_LOWEST = -1e100

SETTINGS = ("temperature", "stickiness", "epsilon", "lapse", "mean", "exploration", "locality")
"""The first columns of a policy's settings [candidate, setting]; any more are the arms' biases.
`mean` is the weight of the expected reward. A temperature of 0 means a greedy rule."""
_MEAN, _BIASES = SETTINGS.index("mean"), len(SETTINGS)

_kernel = njit(
    cache=True,
    nogil=True,
    # These let the compiler work on several arms at a time.
    fastmath={"reassoc", "contract", "nsz", "nnan", "ninf", "arcp"},
    error_model="numpy",
    forceinline=True,
)


@_kernel
def _weight(shortfall: float, temperature: float) -> float:
    """exp(−shortfall / τ) to within 10⁻¹³, as the 64th power of a Taylor series.

    Unlike `np.exp`, it is compiled to work on several arms at a time, which makes a likelihood more
    than three times faster. Results below exp(−48), too small to matter, are taken as that.
    """
    if temperature == 0:
        return 1.0 if shortfall < TIE else 0.0
    x = max(shortfall * (-1 / 64 / temperature), -0.75)
    weight = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120 + x * (1 / 720))))))
    for _ in range(6):
        weight *= weight
    return weight


@_kernel
def _clipped(value: float) -> float:
    return 1e-4 if _LOWEST < value < 0 else min(value, 100.0)


@_kernel
def _largest(q: Floats, i: int) -> float:
    """The maximum of a row, in four strands that the processor can work on at once."""
    a = b = c = d = _LOWEST
    for k in range(q.shape[1] // 4):
        a, b = max(a, q[i, 4 * k]), max(b, q[i, 4 * k + 1])
        c, d = max(c, q[i, 4 * k + 2]), max(d, q[i, 4 * k + 3])
    return max(max(a, b), max(c, d))


@_kernel
def losses(
    mean: Floats,
    sd: Floats,
    distances: Floats,
    arms: Integers,
    choices: tuple[Integers, Integers],
    held: Integers,
    settings: Floats,
    n_arms: int,
    sticky: bool,
    clip: bool,
    floor: float,
    ceiling: float,
) -> Floats:
    """Negative log-likelihoods [candidate, round] of `arms`, at the rounds and trials `choices`.

    Candidate c holds the beliefs `held[c]` of `mean` and `sd` [belief, round, trials seen, arm]. If
    they cover fewer than `n_arms`, their last arm also stands for the rest. A candidate redoes only
    the work in which it differs from the one before. Probabilities are held from floor to ceiling.
    """
    rounds, trials = choices
    n, width = len(rounds), mean.shape[-1]
    result = np.zeros((len(held), len(arms)))
    padded = -(-width // 4) * 4  # the processor takes arms four at a time
    q, weights = np.empty((n, padded)), np.empty((n, padded))
    for a in range(width, padded):
        for i in range(n):
            q[i, a] = _LOWEST
    best, own, stay, totals = np.empty(n), np.empty(n), np.empty(n), np.empty(n)
    shortfall, whole = np.empty(n), np.empty(n)
    before = -1.0
    for c in range(len(held)):
        temperature, stickiness = settings[c, 0], settings[c, 1]
        heeded = (1 - settings[c, 2]) * (1 - settings[c, 3])
        seek, explore, locality = settings[c, 4], settings[c, 5], settings[c, 6]

        # The arms' values. A sticky last arm is set apart, so that any stickiness can use them.
        revalue = c == 0 or held[c] != held[c - 1]
        for column in range(_MEAN, settings.shape[1]):
            revalue |= settings[c, column] != settings[c - 1, column]
        if revalue:
            m, s, before = held[c], min(held[c], len(sd) - 1), -1.0
            for i in range(n):
                r, t = rounds[i], trials[i]
                for a in range(width):
                    q[i, a] = seek * mean[m, r, t, a] + explore * sd[s, r, t, a]
            for i in range(n):
                r, t = rounds[i], trials[i]
                if locality != 0:
                    for a in range(width):
                        q[i, a] -= locality * distances[r, t, a]
                for a in range(settings.shape[1] - _BIASES):
                    q[i, a] += settings[c, _BIASES + a]
                stay[i] = _LOWEST
                if sticky and t > 0:
                    stay[i], q[i, arms[r, t - 1]] = q[i, arms[r, t - 1]], _LOWEST
                if clip:
                    for a in range(width):
                        q[i, a] = _clipped(q[i, a])
            for i in range(n):
                best[i], own[i] = _largest(q, i), q[i, arms[rounds[i], trials[i]]]

        # Their weights, relative to the best.
        if abs(temperature * COOLING - before) < 1e-13 * before:
            for i in range(n):
                total = 0.0
                for a in range(padded):
                    weights[i, a] = max(weights[i, a] * weights[i, a], 1e-30)  # subnormals are slow
                    total += weights[i, a]
                totals[i] = total + (n_arms - width) * weights[i, width - 1]
        elif temperature != before:
            for i in range(n):
                total, top = 0.0, best[i]
                for a in range(padded):
                    weights[i, a] = _weight(top - q[i, a], temperature)
                    total += weights[i, a]
                totals[i] = total + (n_arms - width) * weights[i, width - 1]
        before = temperature

        # The probability of each choice, as exp(−shortfall / τ) / whole.
        for i in range(n):
            shortfall[i], whole[i] = best[i] - own[i], totals[i]
        if sticky:
            for i in range(n):
                stuck = _clipped(stay[i] + stickiness) if clip else stay[i] + stickiness
                lesser = _weight(abs(stuck - best[i]), temperature)
                whole[i] = 1 + whole[i] * lesser if stuck > best[i] else whole[i] + lesser
                shortfall[i] = max(stuck, best[i]) - (stuck if own[i] == _LOWEST else own[i])
        if temperature == 0 or heeded < 1 or floor > 0:
            for i in range(n):
                chance = _weight(shortfall[i], temperature) / whole[i]
                mixed = min(max(heeded * chance + (1 - heeded) / n_arms, floor), ceiling)
                if mixed != chance or temperature == 0:
                    shortfall[i], whole[i] = 0.0, 1 / mixed

        # One logarithm serves many choices.
        loss, product, coldness = 0.0, 1.0, 1 / temperature if temperature > 0 else 0.0
        for i in range(n):
            loss += shortfall[i] * coldness
            product *= whole[i]
            if i == n - 1 or rounds[i + 1] != rounds[i] or product > 1e200:
                result[c, rounds[i]] += loss + np.log(product)
                loss, product = 0.0, 1.0
    return result
