"""Learners: what to believe about every arm, before any observation and after each.

Each is run for many values of its parameters at once. Its beliefs are a mean and a standard
deviation, [value, round, trials seen, arm]. The mean starts at the parameter `initial_value`, and
is in the units of the rewards. The standard deviation is in the learner's own units, since rewards
do not affect it. Learners with no uncertainty of their own report 1 / √(1 + visits), once for all
values, so that any learner can serve any policy.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np
from numba import njit

from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats, Integers, Space
from reinstate.memory.successor import successor_matrix

Beliefs = tuple[Floats, Floats]
Values = Mapping[str, Floats]
"""Each parameter's value in every candidate."""


class Learner(Protocol):
    """What an agent needs of a learner."""

    @property
    def parameters(self) -> tuple[str, ...]:
        """Their names."""

    def beliefs(self, rounds: Rounds, values: Values) -> Beliefs:
        """The mean and standard deviation of every arm, after no trial and after each."""


@dataclass(frozen=True)
class GaussianProcess:
    """Gaussian process regression with the space's kernel, which `parameter` sets.

    `authors_code` follows the code of Schulz et al. (2019) and Wu et al. (2020): the variance
    includes the noise, except that after the first observation that arm is known exactly.
    """

    parameter: str = "length_scale"
    noise_variance: float = 1e-4
    authors_code: bool = False

    @property
    def parameters(self) -> tuple[str, ...]:
        return self.parameter, "initial_value"

    def beliefs(self, rounds: Rounds, values: Values) -> Beliefs:
        reach = values[self.parameter]
        variance = {space: space.variance(reach) for space in rounds.visited}
        mean, sd = _gaussian_process(
            rounds.rows(lambda space, arms: space.covariance(reach, arms)),
            values["initial_value"],
            np.array([variance[space] for space in rounds.spaces]),
            rounds.row_of,
            rounds.arms,
            rounds.rewards,
            self.noise_variance,
            self.noise_variance if self.authors_code else 0.0,
        )
        if self.authors_code:
            begun = np.flatnonzero(rounds.arms[:, 0] >= 0)
            first = np.s_[:, begun, 1, rounds.arms[begun, 0]]
            mean[first], sd[first] = rounds.rewards[begun, 0], 0
        return mean, sd


@dataclass(frozen=True)
class KalmanFilter:
    """A Kalman filter per arm, with gain v / (v + θ²). With no drift, the Bayesian mean tracker.

    If payoffs may wander (`drifts`), each trial adds `drift_sd`² to every variance. Beliefs after a
    trial include that step, so they are about the next trial's payoffs. `priors` names the arms, if
    each has an initial value and an initial standard deviation of its own.
    """

    prior_variance: float
    drifts: bool = False
    priors: tuple[str, ...] = ()

    @property
    def parameters(self) -> tuple[str, ...]:
        noise = ("drift_sd", "error_sd") if self.drifts else ("error_sd",)
        spreads = _names("initial_sd", self.priors) if self.priors else ()
        return *noise, *_names("initial_value", self.priors), *spreads

    def beliefs(self, rounds: Rounds, values: Values) -> Beliefs:
        mean = _by_arm(values, "initial_value", self.priors, rounds.n_arms)
        sd = np.full(mean.shape, np.sqrt(self.prior_variance))
        if self.priors:
            sd = _by_arm(values, "initial_sd", self.priors, rounds.n_arms)
        drift = values["drift_sd"] if self.drifts else np.zeros(len(mean))
        return _kalman(rounds.arms, rounds.rewards, mean, sd, drift, values["error_sd"])


@dataclass(frozen=True)
class DeltaRule:
    """Q ← Q + η(r − Q): Rescorla–Wagner with one cue per arm, or Q-learning with one state.

    If `asymmetric`, η is `gain_rate` when r exceeds Q and `loss_rate` otherwise. `priors` names the
    arms, if each has an initial value of its own.
    """

    asymmetric: bool = False
    priors: tuple[str, ...] = ()

    @property
    def parameters(self) -> tuple[str, ...]:
        rates = ("gain_rate", "loss_rate") if self.asymmetric else ("learning_rate",)
        return *rates, *_names("initial_value", self.priors)

    def beliefs(self, rounds: Rounds, values: Values) -> Beliefs:
        initial = _by_arm(values, "initial_value", self.priors, rounds.n_arms)
        gain = values["gain_rate" if self.asymmetric else "learning_rate"]
        loss = values["loss_rate"] if self.asymmetric else gain
        return _delta_rule(rounds.arms, rounds.rewards, initial, gain, loss), rounds.novelty


@dataclass(frozen=True)
class Spreading:
    """Each observed arm's latest reward spreads to others, as far as `parameter` says.

    With `discount` it is the successor representation, V = MR, by the discounted visits M of a
    random walk. Otherwise an observed arm is worth its latest reward, and any other the mean of its
    observed neighbours'. With `radius` (d-nearest) those lie within that many steps, and with
    `neighbours` (k-nearest) no further than the k-th closest other arm. Rewards and values are
    both measured from the initial value.
    """

    parameter: str

    @property
    def parameters(self) -> tuple[str, ...]:
        return self.parameter, "initial_value"

    def beliefs(self, rounds: Rounds, values: Values) -> Beliefs:
        name = self.parameter
        weights = rounds.rows(
            lambda space, arms: np.array(
                [_reach(space, name, x)[arms] for x in values[name]], float
            )
        )
        observed = rounds.row_of, rounds.arms, rounds.rewards
        mean = _spread(weights, values["initial_value"], *observed, name != "discount")
        return mean, rounds.novelty


@dataclass(frozen=True)
class WinStayLoseShift:
    """Values the last arm if its reward reached the aspiration, and otherwise all the rest."""

    parameters = ("aspiration",)

    def beliefs(self, rounds: Rounds, values: Values) -> Beliefs:
        won = rounds.rewards >= values["aspiration"][:, None, None]
        stay = rounds.arms[..., None] == np.arange(rounds.n_arms)
        mean = np.zeros((len(won), *rounds.last.shape, rounds.n_arms))
        mean[:, :, 1:] = won[..., None] == stay
        return mean, rounds.novelty


def _names(name: str, arms: tuple[str, ...]) -> tuple[str, ...]:
    """A parameter's name for each of the arms or, if they share it, its own."""
    return tuple(f"{name}_{arm}" for arm in arms) or (name,)


def _by_arm(values: Values, name: str, arms: tuple[str, ...], n_arms: int) -> Floats:
    """[value, arm], whether or not the arms share the parameter."""
    columns = np.column_stack([values[each] for each in _names(name, arms)])
    return columns if arms else columns.repeat(n_arms, axis=1)


@lru_cache(maxsize=4096)
def _reach(space: Space, parameter: str, value: float) -> np.ndarray:
    """How much the arm of each row counts towards the value of the arm of each column."""
    if parameter == "discount":
        steps = space.distances == 1
        walk = steps / np.maximum(steps.sum(axis=1, keepdims=True), 1)
        # (I − γT)⁻¹ counts the starting arm, whose reward is the one earned.
        return np.eye(space.n_arms) + value * successor_matrix(walk, value).T
    radius = value
    if parameter == "neighbours":
        radius = np.sort(space.distances, axis=0)[min(round(value), space.n_arms - 1)]
    return (space.distances <= radius) & (space.distances < space.n_arms)


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _gaussian_process(
    covariance: Floats,
    prior_mean: Floats,
    prior_variance: Floats,
    row_of: Integers,
    arms: Integers,
    rewards: Floats,
    noise: float,
    reported_noise: float,
) -> Beliefs:
    """Condition on one observation at a time, which extends a Cholesky factor by one row."""
    n_values, _, n_arms = covariance.shape
    n_rounds, n_trials = arms.shape
    # One block, unlike two, stays with the allocator between calls, which saves page faults.
    block = np.empty((2, n_values, n_rounds, n_trials + 1, n_arms))
    means, sds = block[0], block[1]
    factor = np.empty((n_trials + 3, n_arms))
    mean, variance, residual = np.empty(n_arms), np.empty(n_arms), np.empty(n_arms)
    for v in range(n_values):
        for r in range(n_rounds):
            factor[:] = 0.0
            for a in range(n_arms):
                mean[a], variance[a] = prior_mean[v], prior_variance[r, v, a]
                means[v, r, 0, a], sds[v, r, 0, a] = mean[a], np.sqrt(variance[a] + reported_noise)
            for t in range(n_trials):
                # The covariance of this arm with every other, given the earlier trials,
                # which are taken four at a time to save passes over the arms.
                arm, row = arms[r, t], row_of[r, t]
                for a in range(n_arms):
                    residual[a] = covariance[v, row, a]
                for i in range(0, t, 4):
                    w, x = factor[i, arm], factor[i + 1, arm]
                    y, z = factor[i + 2, arm], factor[i + 3, arm]
                    for a in range(n_arms):
                        earlier = w * factor[i, a] + x * factor[i + 1, a]
                        residual[a] -= earlier + y * factor[i + 2, a] + z * factor[i + 3, a]
                scale = 1 / np.sqrt(variance[arm] + noise) if arm >= 0 else 0.0
                surprise = (rewards[r, t] - mean[arm]) * scale
                for a in range(n_arms):
                    loading = residual[a] * scale
                    factor[t, a] = loading
                    mean[a] += loading * surprise
                    variance[a] = max(variance[a] - loading * loading, 0.0)
                    means[v, r, t + 1, a] = mean[a]
                    sds[v, r, t + 1, a] = np.sqrt(variance[a] + reported_noise)
    return means, sds


@njit(cache=True, nogil=True, error_model="numpy")
def _delta_rule(
    arms: Integers, rewards: Floats, initial: Floats, gain_rate: Floats, loss_rate: Floats
) -> Floats:
    n_values, n_arms = initial.shape
    n_rounds, n_trials = arms.shape
    means = np.empty((n_values, n_rounds, n_trials + 1, n_arms))
    for v in range(n_values):
        for r in range(n_rounds):
            for a in range(n_arms):
                means[v, r, 0, a] = initial[v, a]
            for t in range(n_trials):
                for a in range(n_arms):
                    means[v, r, t + 1, a] = means[v, r, t, a]
                arm = arms[r, t]
                if arm >= 0:
                    error = rewards[r, t] - means[v, r, t, arm]
                    means[v, r, t + 1, arm] += error * (gain_rate[v] if error > 0 else loss_rate[v])
    return means


@njit(cache=True, nogil=True, error_model="numpy")
def _kalman(
    arms: Integers,
    rewards: Floats,
    prior_mean: Floats,
    prior_sd: Floats,
    drift_sd: Floats,
    error_sd: Floats,
) -> Beliefs:
    n_values, n_arms = prior_mean.shape
    n_rounds, n_trials = arms.shape
    block = np.empty((2, n_values, n_rounds, n_trials + 1, n_arms))
    means, sds = block[0], block[1]
    mean, sd = np.empty(n_arms), np.empty(n_arms)
    for v in range(n_values):
        drift, error = drift_sd[v] * drift_sd[v], error_sd[v] * error_sd[v]
        for r in range(n_rounds):
            for a in range(n_arms):
                mean[a], sd[a] = prior_mean[v, a], prior_sd[v, a]
            for seen in range(n_trials + 1):
                arm = arms[r, seen - 1] if seen else -1
                if arm >= 0:
                    gain = sd[arm] * sd[arm] / (sd[arm] * sd[arm] + error)
                    mean[arm] += gain * (rewards[r, seen - 1] - mean[arm])
                    sd[arm] *= np.sqrt(1 - gain)
                    if drift > 0:
                        for a in range(n_arms):
                            sd[a] = np.sqrt(sd[a] * sd[a] + drift)
                for a in range(n_arms):
                    means[v, r, seen, a], sds[v, r, seen, a] = mean[a], sd[a]
    return means, sds


@njit(cache=True, nogil=True, error_model="numpy")
def _spread(
    weights: Floats,
    initial: Floats,
    row_of: Integers,
    arms: Integers,
    rewards: Floats,
    average: bool,
) -> Floats:
    """Weighted sums of the latest rewards; or their averages, with observed arms left as seen."""
    n_values, _, n_arms = weights.shape
    n_rounds, n_trials = arms.shape
    means = np.empty((n_values, n_rounds, n_trials + 1, n_arms))
    latest, seen = np.empty(n_arms), np.empty(n_arms)
    total, count = np.empty(n_arms), np.empty(n_arms)
    for v in range(n_values):
        for r in range(n_rounds):
            latest[:], seen[:], total[:], count[:] = 0.0, 0.0, 0.0, 0.0
            means[v, r, 0] = initial[v]
            for t in range(n_trials):
                arm, row = arms[r, t], row_of[r, t]
                if arm >= 0:
                    reward = rewards[r, t] - initial[v]
                    change, new = reward - latest[arm], 1 - seen[arm]
                    latest[arm], seen[arm] = reward, 1.0
                    for a in range(n_arms):
                        total[a] += change * weights[v, row, a]
                        count[a] += new * weights[v, row, a]
                for a in range(n_arms):
                    pooled = latest[a] + (1 - seen[a]) * total[a] / max(count[a], 1.0)
                    means[v, r, t + 1, a] = initial[v] + (pooled if average else total[a])
    return means
