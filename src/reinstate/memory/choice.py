"""TCM-SR's choice between two start states, after a finite number of searches of memory.

A search is what `TCMSR.retrieve` calls a trial: recalls from one cue until retrieval stops. The
option whose searches return more on average is chosen. The mean and variance of one search's return
are exact; the average of several is taken to be normal.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import linalg, special

from reinstate.errors import UserError
from reinstate.memory import arguments

Floats = NDArray[np.float64]


class Moments(NamedTuple):
    """The mean and variance of one search's return, by start state."""

    mean: Floats
    variance: Floats


def choice_probability(
    transitions: ArrayLike,
    rewards: ArrayLike,
    option_a: int,
    option_b: int,
    *,
    discount: float,
    retrieval_drift: float,
    stop_probability: float,
    n_searches: float,
    end_states: Iterable[int] | None = None,
) -> float:
    """Return the chance that `n_searches` searches from each option favour `option_a`.

    That is Φ((μ_a − μ_b) / √((σ²_a + σ²_b) / n)), where μ and σ² are the exact mean and variance
    of one search's return.

    Parameters
    ----------
    transitions, discount, end_states
        As for `TCMSR.from_transitions`.
    rewards, retrieval_drift, stop_probability
        As for `TCMSR.value`.
    option_a, option_b
        The two start states.
    n_searches
        n, at least 1. It need not be whole.

    Examples
    --------
    A sure 1 against an even chance of 3:

    >>> task = [[0, 0, 1, 0, 0], [0, 0, 0, 0.5, 0.5], *[[0] * 5] * 3], [0, 0, 1, 3, 0]
    >>> rules = {"discount": 0, "retrieval_drift": 1, "stop_probability": 0.5}
    >>> round(choice_probability(*task, 0, 1, **rules, n_searches=9, end_states=[2, 3, 4]), 3)
    0.159
    """
    step = arguments.square("transitions", transitions)
    ends = arguments.ends(end_states, len(step))
    step = arguments.stochastic("transitions", step, ends)
    paid = arguments.per_state("rewards", rewards, len(step))
    a = arguments.integer("option_a", option_a, 0, len(step) - 1)
    b = arguments.integer("option_b", option_b, 0, len(step) - 1)
    reached = arguments.reachable(step[[a, b]].any(axis=0), step)
    arguments.refuse_endless(arguments.absorbing(step) & reached & (paid != 0), ends)
    if not n_searches >= 1:
        raise UserError(f"n_searches must be at least 1; got {n_searches!r}")
    if arguments.fraction("stop_probability", stop_probability) == 0:
        raise UserError("stop_probability must be above 0 for a choice probability")
    moments = return_moments(
        step,
        paid,
        arguments.fraction("discount", discount, below_one=True),
        arguments.fraction("retrieval_drift", retrieval_drift),
        stop_probability,
    )
    return float(preference(moments, a, b, n_searches))


def return_moments(
    step: Floats, rewards: Floats, discount: float, drift: float, stop: float
) -> Moments:
    """Return the moments of the returns of `TCMSR.value`. An end state's row of `step` is zero.

    Let π be the distribution of the next recall, and P = (1 − γ)M. Recalling x pays r(x), and with
    the chance q = 1 − p the search goes on from ρπ + βP(x) (Eqs. 1.1 and 3.7). So the reward still
    to come has the mean π·u and the mean square π·a + πCπ', where

        u = r + q(ρu + βPu)
        C = qρ(ru' + ur') + qρ²C + qρβ(PC + CP')
        a = r² + 2qβ r∘Pu + qβ² diag(PCP') + q(ρa + βPa).

    A search from the state s starts with π = P(s).
    """
    identity, kept, go_on = np.eye(len(step)), 1 - drift, 1 - stop
    recall = (1 - discount) * np.linalg.solve(identity - discount * step, step)
    onward = np.linalg.inv((1 - go_on * kept) * identity - go_on * drift * recall)
    u = onward @ rewards
    mean = recall @ u

    products = go_on * kept * (np.outer(rewards, u) + np.outer(u, rewards))
    decay = (1 - go_on * kept**2) / 2 * identity - go_on * kept * drift * recall
    c = linalg.solve_continuous_lyapunov(decay, products)
    quadratic = ((recall @ c) * recall).sum(axis=1)
    a = onward @ (rewards**2 + go_on * drift * (2 * rewards * mean + drift * quadratic))
    variance = (recall @ a + quadratic - mean**2).clip(min=0)

    scale = (drift + kept * stop) / (1 - discount)
    return Moments(scale * mean, scale**2 * variance)


def preference(moments: Moments, a: ArrayLike, b: ArrayLike, n_searches: float) -> Floats:
    """Return the chance that the states `a` seem worth more than the states `b`."""
    first, second = np.asarray(a), np.asarray(b)
    advantage = moments.mean[first] - moments.mean[second]
    spread = np.sqrt((moments.variance[first] + moments.variance[second]) / n_searches)
    # Between two certain options the better wins, and rounding must not break a tie.
    return special.ndtr(advantage / (spread + 1e-9 * abs(moments.mean).max() + 1e-300))


def effective_discount(discount: float, drift: float, stop: float) -> float:
    """Return γ̃ = 1 − (1 − γ) p / (β + ρp), on which alone the mean return depends."""
    return 1 - (1 - discount) * stop / (drift + (1 - drift) * stop)
