"""Hebbian encoding in the temporal context model. Equation numbers are those of Zhou (2024)."""

from collections.abc import Iterable

import numpy as np
from numba import njit
from numpy.typing import ArrayLike, NDArray

from reinstate.errors import UserError
from reinstate.memory import arguments
from reinstate.memory.successor import rate_schedule


def learn_associations(
    episodes: Iterable[ArrayLike],
    *,
    encoding_drift: float,
    learning_rate: float = 1.0,
    rate_decay: float = 0.0,
    weight_decay: bool = False,
    context_learning: float = 0.0,
    carry_context: bool = False,
    n_states: int | None = None,
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Bind each state to the context in which it arrives (Eqs. 1.1, 2.8 and 2.9).

    Parameters
    ----------
    episodes
        Sequences of states numbered from zero.
    encoding_drift
        β_enc, in (0, 1]. The associations have the discount γ = 1 − β_enc.
    learning_rate, rate_decay
        α and k: episode t is learned at the rate α exp(−kt).
    weight_decay
        Shrink a state's associations whenever it is left (Eq. 2.11), so that they converge to the
        successor representation. Otherwise they grow with every repetition.
    context_learning
        γ_FC (§6.1.1): the weight of a state's learned context, against its own features, in what
        it feeds to the context. A learned context starts as the state's own features.
    carry_context
        Keep the context from one episode to the next.
    n_states
        By default one more than the highest state seen.

    Returns
    -------
    successors : (n_states, n_states)
        The transpose of M^CS, divided by β_enc to put it on the scale of Eq. 2.2.
    contexts : (n_states, n_states)
        The transpose of M^SC: row s is the context that state s evokes, and sums to 1.
    """
    states, bounds, n_states = arguments.packed(episodes, n_states)
    if arguments.fraction("encoding_drift", encoding_drift) == 0:
        raise UserError("encoding_drift must be above 0, or the context never changes")
    share = arguments.fraction("context_learning", context_learning)
    rate = arguments.fraction("learning_rate", learning_rate)
    bound, learned = np.zeros((n_states, n_states)), np.eye(n_states)
    _encode(
        bound,
        learned,
        states,
        bounds,
        rate * rate_schedule(rate_decay, len(bounds) - 1),
        float(encoding_drift),
        share,
        bool(weight_decay),
        bool(carry_context),
    )
    learned /= learned.sum(axis=1, keepdims=True)
    return bound.T, (1 - share) * np.eye(n_states) + share * learned


@njit(cache=True, nogil=True)
def _encode(
    bound: NDArray,
    learned: NDArray,
    states: NDArray,
    bounds: NDArray,
    rates: NDArray,
    drift: float,
    share: float,
    weight_decay: bool,
    carry_context: bool,
) -> None:
    """Row s of `bound` and of `learned` gains the context in which state s arrives."""
    n = len(bound)
    context, mass = np.zeros(n), np.ones(n)
    filled = 0.0  # the context's sum
    for episode in range(len(rates)):
        rate = rates[episode]
        if not carry_context:
            context[:] = filled = 0.0
        for t in range(bounds[episode], bounds[episode + 1]):
            state = states[t]
            if weight_decay and t > bounds[episode]:
                for j in range(n):
                    bound[j, states[t - 1]] *= 1 - rate
            gain = drift * share / mass[state]
            for i in range(n):
                before = context[i]
                context[i] = (1 - drift) * before + gain * learned[state, i]
                bound[state, i] += rate * before / drift
                learned[state, i] += rate * before
            context[state] += drift * (1 - share)
            mass[state] += rate * filled
            filled = (1 - drift) * filled + drift
