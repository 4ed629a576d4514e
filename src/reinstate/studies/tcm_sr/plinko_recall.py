"""Where on a Plinko board recall goes: by row, by lag, and in an example."""

from functools import cache
from typing import Any

import numpy as np
import xarray as xr
from numpy.typing import NDArray

from reinstate.experiments.plinko.board import Plinko
from reinstate.memory.tcmsr import TCMSR, Recalls

BOARD = Plinko()
ACTIONS = (BOARD.centre, BOARD.centre + 1)
REWARD_ROWS = range(1, 7)
ROWS = np.arange(BOARD.n_rows)
LAGS = np.arange(1 - BOARD.n_rows, BOARD.n_rows)


@cache
def converged(discount: float) -> TCMSR:
    """Return the memory after unlimited experience of the standard board."""
    return TCMSR.from_transitions(BOARD.transitions(), discount)


def stacked(parts: list[dict[str, Any]], dim: str) -> dict[str, Any]:
    """Join variables given as (dims, values) along `dim`, far faster than `xr.concat` would."""
    return {
        name: ([dim, *dims], np.array([part[name][1] for part in parts]))
        for name, (dims, _) in parts[0].items()
    }


def row_shares(recalls: Recalls) -> NDArray[np.float64]:
    """Return the share of the recalled cells that lies in each of `ROWS`."""
    counts = BOARD.grid(np.bincount(recalls.states, minlength=BOARD.exit)).sum(axis=1)
    return counts / counts.sum()


def lag_shares(recalls: Recalls) -> NDArray[np.float64]:
    """Return the share of successive cells in a trial that lie each of `LAGS` rows apart."""
    on_board = recalls.states < BOARD.exit
    lags = np.diff(recalls.states[on_board] // BOARD.n_columns)
    lags = lags[np.diff(recalls.trials[on_board]) == 0]
    return np.bincount(lags - LAGS[0], minlength=len(LAGS)) / len(lags)


def example_trial(
    memory: TCMSR, start: int, n_recalls: int, drift: float, *, rng: np.random.Generator
) -> xr.Dataset:
    """Return the beginning of the first trial that stays on the board for `n_recalls` draws.

    For each `step` it gives the state `recalled`, the step of its `parent` (0 is the cue), and the
    `probability` that each `state` had.
    """
    while True:
        trial = memory.retrieve(start, retrieval_drift=drift, stop_probability=0.05, rng=rng)
        states = trial.states[:n_recalls]
        if (states < BOARD.exit).sum() == n_recalls:
            break
    chances = [
        memory.probabilities(start, states[:step], retrieval_drift=drift)
        for step in range(n_recalls)
    ]
    steps = np.arange(1, n_recalls + 1)
    return xr.Dataset(
        {
            "start": start,
            "recalled": ("step", states),
            "parent": ("step", steps - trial.lags[:n_recalls]),
            "probability": (("step", "state"), chances),
        },
        {"step": steps, "state": np.arange(BOARD.n_states)},
    )
