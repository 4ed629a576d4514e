"""The chance that an arm's normal draw is the highest, as in Thompson sampling.

With x the arm's own draw in standard units, it is ∫ φ(x) Π Φ(offset + slope · x) dx over the other
arms. The integrand is log-concave, so it has one peak; we find that, and where it has fallen to
nothing on each side, and integrate each side by Gauss and Legendre's rule. If no slope is steep,
the integrand is nearly normal, and Gauss and Hermite's rule at the peak needs far fewer points.
"""

import math

import numpy as np
from numba import njit
from scipy.special import log_ndtr

from reinstate.generalization.spaces import Floats, Integers

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(20)
_NORMAL_NODES, _NORMAL_WEIGHTS = np.polynomial.hermite_e.hermegauss(12)
_STEEP = 1.25
_NOTHING = 14.0  # nats below the peak
_SURE = 6.0  # standard deviations, beyond which Φ is 1
LEAST_SD = 1e-6


def log_chances(mean: Floats, sd: Floats, chosen: Integers) -> Floats:
    """The log probability of each choice, from the draws' distributions [choice, arm]."""
    sd = np.maximum(sd, LEAST_SD)
    if mean.shape[1] > 2:
        return _log_chances(mean, sd, chosen)
    lead = np.where(chosen == 0, 1, -1) * (mean[:, 0] - mean[:, 1])
    return log_ndtr(lead / np.sqrt(sd[:, 0] ** 2 + sd[:, 1] ** 2))


_kernel = njit(cache=True, nogil=True, error_model="numpy")


@_kernel
def _log_cdf(z: float) -> float:
    if z > -30:
        return math.log(math.erfc(-z / math.sqrt(2)) / 2)
    return -z * z / 2 - math.log(-z * math.sqrt(2 * math.pi)) - 1 / (z * z)


@_kernel
def _log_integrand(x: float, offsets: Floats, slopes: Floats) -> tuple[float, float, float]:
    """Its value, slope and curvature at x."""
    value, slope, curvature = -x * x / 2 - math.log(2 * math.pi) / 2, -x, -1.0
    for b in range(len(offsets)):
        z = offsets[b] + slopes[b] * x
        if z < _SURE:
            log_cdf = _log_cdf(z)
            if z < -30:
                hazard, bend = -z - 1 / z, 1.0
            else:
                hazard = math.exp(-z * z / 2 - log_cdf) / math.sqrt(2 * math.pi)
                bend = hazard * (hazard + z)
            value += log_cdf
            slope += slopes[b] * hazard
            curvature -= slopes[b] * slopes[b] * bend
    return value, slope, curvature


@_kernel
def _log_height(x: float, offsets: Floats, slopes: Floats) -> float:
    """The same value alone, with fewer logarithms."""
    value, product = -x * x / 2 - math.log(2 * math.pi) / 2, 1.0
    for b in range(len(offsets)):
        z = offsets[b] + slopes[b] * x
        if z < -5 or (z < _SURE and product < 1e-200):
            value += _log_cdf(z)
        elif z < _SURE:
            product *= math.erfc(-z / math.sqrt(2)) / 2
    return value + math.log(product)


@_kernel
def _log_integral(offsets: Floats, slopes: Floats) -> float:
    # The slope is convex and starts positive, so Newton's steps from 0 never pass the peak.
    peak, top, curvature = 0.0, 0.0, -1.0
    for _ in range(100):
        top, slope, curvature = _log_integrand(peak, offsets, slopes)
        if slope * slope < -1e-12 * curvature:
            break
        peak -= slope / curvature
    total = 0.0
    if max(slopes) < _STEEP:
        width = 1 / math.sqrt(-curvature)
        for i in range(len(_NORMAL_NODES)):
            x = _NORMAL_NODES[i]
            height = _log_height(peak + width * x, offsets, slopes)
            total += width * _NORMAL_WEIGHTS[i] * math.exp(height - top + x * x / 2)
        return top + math.log(total)
    for side in (-1.0, 1.0):
        # The normal density alone has fallen far enough by here; Newton's steps come inwards.
        end = peak + side * math.sqrt(2 * _NOTHING)
        for _ in range(100):
            value, slope, _curvature = _log_integrand(end, offsets, slopes)
            excess = top - _NOTHING - value
            if excess < 0.01:
                break
            end += excess / slope
        half = (end - peak) / 2
        for i in range(len(_NODES)):
            height = _log_height(peak + half * (1 + _NODES[i]), offsets, slopes)
            total += abs(half) * _WEIGHTS[i] * math.exp(min(height - top, 1.0))
    return top + math.log(total)


@_kernel
def _log_chances(mean: Floats, sd: Floats, chosen: Integers) -> Floats:
    n_arms = mean.shape[1]
    logs, offsets, slopes = np.empty(len(chosen)), np.empty(n_arms - 1), np.empty(n_arms - 1)
    for i, arm in enumerate(chosen):
        for b in range(n_arms - 1):
            other = b if b < arm else b + 1
            offsets[b] = (mean[i, arm] - mean[i, other]) / sd[i, other]
            slopes[b] = sd[i, arm] / sd[i, other]
        logs[i] = _log_integral(offsets, slopes)
    return logs
