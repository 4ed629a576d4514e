"""Successor representations and features: in closed form, and learned by temporal differences.

Rows are predecessors and columns successors, and a state does not count as its own successor.
Equation numbers are those of Zhou (2024).
"""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numba import njit
from numpy.typing import ArrayLike, NDArray

from reinstate.errors import UserError
from reinstate.memory import arguments


def successor_matrix(transitions: ArrayLike, discount: float) -> NDArray[np.float64]:
    """Return M = (I − γT)⁻¹T, the discounted number of future visits (Eqs. 2.2 and 2.5).

    Parameters
    ----------
    transitions : (n, n)
        T, the one-step transition probabilities; or P, any linear dynamics of n features.
    discount
        γ, in [0, 1).

    Examples
    --------
    >>> successor_matrix([[0, 1, 0], [0, 0, 1], [0, 0, 0]], discount=0.5)[0].tolist()
    [0.0, 1.0, 0.5]
    """
    step = arguments.square("transitions", transitions)
    discount = arguments.fraction("discount", discount, below_one=True)
    return _resolvent("transitions", step, discount)


def one_step_matrix(successors: ArrayLike, discount: float) -> NDArray[np.float64]:
    """Recover the one-step matrix from a successor matrix (Eqs. 5.1 and 5.2).

    Solves (I + γM)T = M, which equals the printed (M⁻¹ + γI)⁻¹ and also serves a singular M.

    Parameters
    ----------
    successors : (n, n)
        M.
    discount
        The γ that M was made with.
    """
    matrix = arguments.square("successors", successors)
    discount = arguments.fraction("discount", discount, below_one=True)
    return _resolvent("successors", matrix, -discount)


def learn_successors(
    episodes: Iterable[ArrayLike],
    *,
    discount: float,
    learning_rate: ArrayLike,
    trace_decay: float = 0.0,
    rate_decay: float = 0.0,
    n_states: int | None = None,
    initial: ArrayLike | None = None,
) -> NDArray[np.float64]:
    """Learn the successor representation by online TD(λ) (Eqs. 2.3 and 2.4).

    Parameters
    ----------
    episodes
        Sequences of states numbered from zero. The trace is cleared between them.
    discount
        γ, in [0, 1).
    learning_rate
        α: one number, or one per state, applied on entering that state. A higher rate at
        rewarded states gives the reward-modulated encoding of §3.1.8.
    trace_decay
        λ, in [0, 1].
    rate_decay
        k: episode t, counted from zero, is learned at the rate α exp(−kt).
    n_states
        By default the size of `initial`, or else one more than the highest state seen.
    initial : (n_states, n_states)
        The matrix to start from; zero by default.
    """
    if initial is not None:
        n_states = len(arguments.square("initial", initial, n_states))
    states, bounds, n_states = arguments.packed(episodes, n_states)
    rates = arguments.finite("learning_rate", learning_rate)
    rates = np.full(n_states, rates) if rates.ndim == 0 else rates
    for rate in (rates.min(), rates.max()):
        arguments.fraction("learning_rate", float(rate))
    successors = _starting_matrix(initial, n_states)
    onward = (np.delete(np.diff(states), bounds[1:-1] - 1) > 0).all()
    learn = _td_without_returns if onward else _td_states
    learn(
        successors,
        states,
        bounds,
        arguments.per_state("learning_rate", rates, n_states),
        rate_schedule(rate_decay, len(bounds) - 1),
        arguments.fraction("discount", discount, below_one=True),
        arguments.fraction("trace_decay", trace_decay),
    )
    return _converged(successors)


def learn_successor_features(
    episodes: Iterable[ArrayLike],
    *,
    discount: float,
    learning_rate: float,
    trace_decay: float = 0.0,
    rate_decay: float = 0.0,
    initial: ArrayLike | None = None,
) -> NDArray[np.float64]:
    """Learn successor features Ψ by online TD(λ) (Eqs. 2.6 and 2.7).

    `observation @ Ψ` predicts the discounted sum of the observations to come.

    Parameters
    ----------
    episodes
        Each is a (time, features) array.
    discount, learning_rate, trace_decay, rate_decay, initial
        As for `learn_successors`, with one learning rate.
    """
    arrays = [arguments.finite("episodes", episode) for episode in episodes]
    if len({array.shape[1:] for array in arrays}) != 1 or arrays[0].ndim != 2:
        raise UserError("episodes must be one or more (time, features) arrays of equal width")
    discount = arguments.fraction("discount", discount, below_one=True)
    trace_decay = arguments.fraction("trace_decay", trace_decay)
    rates = arguments.fraction("learning_rate", learning_rate) * rate_schedule(
        rate_decay, len(arrays)
    )
    successors = _starting_matrix(initial, arrays[0].shape[1])
    with np.errstate(over="ignore", invalid="ignore"):  # divergence is refused below
        for features, rate in zip(arrays, rates):
            trace = np.zeros(len(successors))
            for left, entered in pairwise(features):
                error = entered + (discount * entered - left) @ successors
                trace = discount * trace_decay * trace + left
                successors += np.outer(rate * trace, error)
    return _converged(successors)


def rate_schedule(rate_decay: float, n_episodes: int) -> NDArray[np.float64]:
    """Return exp(−kt), the factor on the learning rate in each episode (§3.3.4)."""
    if not 0 <= rate_decay < np.inf:
        raise UserError(f"rate_decay must be finite and at least 0; got {rate_decay!r}")
    return np.exp(-float(rate_decay) * np.arange(n_episodes))


def _resolvent(name: str, matrix: NDArray, weight: float) -> NDArray[np.float64]:
    try:
        return np.linalg.solve(np.eye(len(matrix)) - weight * matrix, matrix)
    except np.linalg.LinAlgError:
        raise UserError(f"{name} has the eigenvalue {1 / weight:g}: no solution") from None


def _starting_matrix(initial: ArrayLike | None, size: int) -> NDArray[np.float64]:
    return np.zeros((size, size)) if initial is None else arguments.square("initial", initial, size)


def _converged(successors: NDArray[np.float64]) -> NDArray[np.float64]:
    if not np.isfinite(successors).all():
        raise UserError("learning diverged: lower learning_rate or trace_decay")
    return successors


@njit(cache=True, nogil=True)
def _td_states(
    successors: NDArray,
    states: NDArray,
    bounds: NDArray,
    rates: NDArray,
    schedule: NDArray,
    discount: float,
    trace_decay: float,
) -> None:
    n = len(successors)
    trace, error = np.zeros(n), np.empty(n)
    # Only the rows of states seen in this episode change, so keep a list of them.
    seen, last_episode = np.empty(n, np.uint64), np.full(n, -1)
    for episode in range(len(schedule)):
        n_seen = 0
        for t in range(bounds[episode] + 1, bounds[episode + 1]):
            left, entered = np.uint64(states[t - 1]), np.uint64(states[t])
            if last_episode[left] != episode:
                last_episode[left], trace[left], seen[n_seen] = episode, 0.0, left
                n_seen += 1
            trace[left] += 1.0
            for j in range(n):
                error[j] = discount * successors[entered, j] - successors[left, j]
            error[entered] += 1.0
            for k in range(n_seen):
                row = seen[k]
                step = schedule[episode] * rates[entered] * trace[row]
                for j in range(n):
                    successors[row, j] += step * error[j]
                trace[row] *= discount * trace_decay


@njit(cache=True, nogil=True)
def _td_without_returns(
    successors: NDArray,
    states: NDArray,
    bounds: NDArray,
    rates: NDArray,
    schedule: NDArray,
    discount: float,
    trace_decay: float,
) -> None:
    """The same, four times as fast, if no episode returns to a state, as on a Plinko board.

    No error then depends on its own episode's updates, so a pass from the end can sum each row's.
    """
    n = len(successors)
    change, following = np.empty(n), np.empty(n)
    for episode in range(len(schedule)):
        last = bounds[episode + 1] - 1
        for j in range(n):
            change[j], following[j] = 0.0, successors[states[last], j]
        for t in range(last, bounds[episode], -1):
            left, entered = np.uint64(states[t - 1]), np.uint64(states[t])
            rate = schedule[episode] * rates[entered]
            for j in range(n):
                error = discount * following[j] - successors[left, j]
                change[j] = discount * trace_decay * change[j] + rate * error
                following[j] = successors[left, j]
                successors[left, j] += change[j]
            change[entered] += rate
            successors[left, entered] += rate
