"""Choice by sampling: how much of the best value does a given number of recalls earn?"""

from itertools import product
from math import comb
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from reinstate.memory.tcmsr import TCMSR

TIES = ["split", "first action"]


def running_returns(
    memory: TCMSR,
    start: int,
    rewards: ArrayLike,
    budgets: ArrayLike,
    *,
    n_repeats: int,
    rng: np.random.Generator,
    **rules: Any,
) -> NDArray[np.float64]:
    """Return the reward recalled per trial begun, after each budget of recalls.

    Draws of an absorbing state are not recalls, and a trial begins with its first recall.

    Parameters
    ----------
    rewards : (boards, states)
        Recall does not depend on rewards, so the same recalls serve any number of boards.
    budgets
        Increasing numbers of recalls.
    n_repeats
        The number of independent sequences of trials.
    rules
        As for `TCMSR.retrieve`.

    Returns
    -------
    (repeats, budgets, boards)
    """
    boards, budgets = np.atleast_2d(rewards).astype(float, "C"), np.array(budgets)
    pace = {name: rules[name] for name in rules.keys() & {"retrieval_drift", "stop_probability"}}
    per_trial = memory.expected_recalls(start, **pace).sum()
    n_trials = int(1.05 * n_repeats * (budgets[-1] / per_trial + 3))
    returns = np.empty((n_repeats, len(budgets), len(boards)))
    states, lengths = np.empty(0, np.int32), np.empty(0, np.int64)
    while not _accumulate(states, lengths, memory.absorbing, boards, budgets, returns):
        more = memory.retrieve(start, n_trials=n_trials, rng=rng, **rules)
        states, lengths = np.append(states, more.states), np.append(lengths, more.lengths)
        n_trials = n_trials // 2 + 1
    return returns


def reward_share(estimates: ArrayLike, values: ArrayLike, ties: str = "split") -> NDArray:
    """Return the value of the action with the highest estimate over that of the best (pmr).

    Parameters
    ----------
    estimates : (actions, repeats, budgets, boards)
    values : (actions, boards)
        The true values.
    ties
        One of `TIES`: choose evenly among tied actions, or the first of them.

    Returns
    -------
    (budgets, boards)
        The mean over repeats.
    """
    estimates, values = np.asarray(estimates), np.asarray(values)
    if (values.max(axis=0) <= 0).any():
        raise ValueError("values: no action has a positive value, so its share is undefined")
    chosen = estimates == estimates.max(axis=0)
    if ties != "split":
        chosen &= chosen.cumsum(axis=0) == 1
    earned = np.where(chosen, values[:, None, None], 0).sum(axis=0) / chosen.sum(axis=0)
    return earned.mean(axis=0) / values.max(axis=0)


def chance_share(values: NDArray) -> NDArray[np.float64]:
    """Return the share that a random choice earns on each board, from (actions, boards) values."""
    return values.mean(axis=0) / values.max(axis=0)


def myopic_share(n_rewards: int, n_cells: int, n_samples: int, ties: str = "split") -> float:
    """Return the exact mean share earned from independent samples at γ = 0, over all boards.

    Each of two actions leads to one of two cells of its own. The rewards are scattered over
    `n_cells` cells, and one is moved to those four if none lies there. No samples give chance.
    """
    rewarded = stats.hypergeom.pmf(range(5), n_cells, 4, n_rewards)
    rewarded[:2] = 0, rewarded[0] + rewarded[1]
    counts, share = np.arange(n_samples + 1), 0.0
    for cells in product([0, 1], repeat=4):
        if not any(cells):
            continue
        first, second = sum(cells[:2]) / 2, sum(cells[2:]) / 2  # the actions' values
        recalled = np.outer(*(stats.binom.pmf(counts, n_samples, v) for v in (first, second)))
        ahead, tied = np.tril(recalled, -1).sum(), recalled.trace()
        takes_first = ahead + (tied / 2 if ties == "split" else tied)
        earned = takes_first * first + (1 - takes_first) * second
        share += rewarded[sum(cells)] / comb(4, sum(cells)) * earned / max(first, second)
    return float(share)


@njit(cache=True, nogil=True)
def _accumulate(
    states: NDArray,
    lengths: NDArray,
    absorbing: NDArray,
    rewards: NDArray,
    budgets: NDArray,
    returns: NDArray,
) -> bool:
    """Fill `returns`, starting each repeat on a new trial. Return whether the trials sufficed."""
    trial = end = 0
    for repeat in range(len(returns)):
        counts = np.zeros(len(absorbing))
        budget = n_recalls = n_begun = 0
        while budget < len(budgets):
            if trial == len(lengths):
                return False
            first, end, before = end, end + lengths[trial], n_recalls
            for t in range(first, end):
                if absorbing[np.uint64(states[t])]:
                    continue
                counts[np.uint64(states[t])] += 1
                n_recalls += 1
                if budget < len(budgets) and n_recalls == budgets[budget]:
                    for board in range(len(rewards)):
                        total = 0.0
                        for state in range(rewards.shape[1]):
                            total += counts[state] * rewards[board, state]
                        returns[repeat, budget, board] = total / (n_begun + 1)
                    budget += 1
            trial += 1
            if n_recalls > before:
                n_begun += 1
    return True
