"""Simulations 1 to 3. A game is one board per number of rewards, played in every regime."""

from collections.abc import Iterator
from functools import cache, partial
from math import ceil
from typing import Any, Literal

import numpy as np
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.memory.arguments import Proportion
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.tcm_sr.plinko_choice import TIES, chance_share, reward_share, running_returns
from reinstate.studies.tcm_sr.plinko_recall import (
    ACTIONS,
    BOARD,
    LAGS,
    REWARD_ROWS,
    ROWS,
    converged,
    example_trial,
    lag_shares,
    row_shares,
    stacked,
)

BUDGETS = [1, 2, 3, 5, 7, 9, 10, 20, 30, 50, 100, 200, 300, 500, 1000]
TRUTHS = ["effective discount", "undiscounted"]
CELLS = BOARD.cells(REWARD_ROWS, ACTIONS)
VARIANCE_BUDGET = 100
visits = cache(BOARD.visits)


class Parameters(StudyParameters):
    n_games: PositiveInt
    n_plotted: PositiveInt
    n_rewards: list[PositiveInt]
    discounts: tuple[Proportion, Proportion]
    stop_probabilities: list[Proportion]
    choice_stop_probability: Proportion
    intermediate_drift: Proportion
    n_repeats: PositiveInt
    n_choice_trials: PositiveInt
    n_row_trials: dict[Literal["independent", "rollout", "intermediate"], PositiveInt]
    unit_length: bool
    stop_at_terminal: bool
    ties: Literal["split", "first action"]
    truth: Literal["effective discount", "undiscounted"]
    sample_offset: int = Field(ge=0, le=1)

    @property
    def drifts(self) -> dict[str, float]:
        return {"independent": 0, "intermediate": self.intermediate_drift, "rollout": 1}

    @property
    def conventions(self) -> dict[str, Any]:
        return {"unit_length": self.unit_length, "stop_at_terminal": self.stop_at_terminal}


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    for game in range(parameters.n_games):
        yield Unit("game", game, partial(play, parameters))
    for regime, drift in parameters.drifts.items():
        yield Unit("regime", regime, partial(exhibit, parameters, drift))


def play(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    boards = np.array([BOARD.scatter_rewards(n, CELLS, rng=rng) for n in p.n_rewards])
    # An agent that sees one step ahead needs a reward there, so move one if there is none.
    myopic, first_row = boards.copy(), BOARD.cells([1], ACTIONS)
    for board in myopic:
        if not board[first_row].any():
            board[[rng.choice(np.flatnonzero(board)), rng.choice(first_row)]] = 0, 1

    regimes = []
    for regime, drift in p.drifts.items():
        discounts = []
        for discount in p.discounts:
            rewards = myopic if drift == discount == 0 else boards
            choices = choose(p, drift, discount, rewards, rng)
            discounts.append(choices | wander(p, regime, discount, rng))
        regimes.append(stacked(discounts, "discount"))
    labels = {
        "regime": list(p.drifts),
        "discount": list(p.discounts),
        "truth": TRUTHS,
        "ties": TIES,
        "budget": BUDGETS,
        "n_rewards": p.n_rewards,
        "stop": p.stop_probabilities,
        "row": ROWS,
        "lag": LAGS,
    }
    return xr.Dataset(stacked(regimes, "regime"), labels)


def choose(
    p: Parameters, drift: float, discount: float, rewards: np.ndarray, rng: np.random.Generator
) -> dict[str, Any]:
    """Return the shares earned, their chance levels, and how the value estimates err."""
    memory, stop = converged(discount), p.choice_stop_probability if drift else 1
    rules: dict[str, Any] = {"retrieval_drift": drift, "stop_probability": stop}
    per_trial = memory.expected_recalls(BOARD.centre, **rules)
    n_repeats = p.n_repeats
    if drift:  # deal the samples of the source's trials into sequences of the largest budget
        n_repeats = max(2, ceil(p.n_choice_trials * per_trial.sum() / BUDGETS[-1]))
    rules |= p.conventions | {"n_repeats": n_repeats, "rng": rng}
    returns = [running_returns(memory, action, rewards, BUDGETS, **rules) for action in ACTIONS]

    horizons = [memory.effective_discount(drift, stop), 1 if drift else discount]  # as in TRUTHS
    values = [visits(horizon)[list(ACTIONS)] @ rewards.T for horizon in horizons]
    shares = [[reward_share(returns, v, ties) for ties in TIES] for v in values]
    both_actions = np.sum(returns, axis=0)[:, BUDGETS.index(VARIANCE_BUDGET), 1:]
    variation = both_actions.std(axis=0, ddof=1) / both_actions.mean(axis=0)
    return {
        "share": (("truth", "ties", "budget", "n_rewards"), shares),
        "chance": (("truth", "n_rewards"), [chance_share(v) for v in values]),
        "bias": ((), per_trial @ rewards[-1] / (1 - discount) - values[0][0, -1]),  # of Eq. 3.6
        "relative_variance": ((), np.mean(variation**2)),
    }


def wander(p: Parameters, regime: str, discount: float, rng: np.random.Generator) -> dict[str, Any]:
    """Return the rows recalled at each stop probability, and the lags at the first of them."""
    drift, n_trials = p.drifts[regime], p.n_row_trials[regime]  # type: ignore[index]
    retrieve = partial(
        converged(discount).retrieve, BOARD.centre, retrieval_drift=drift, rng=rng, **p.conventions
    )
    if drift:
        recalls = [retrieve(stop_probability=s, n_trials=n_trials) for s in p.stop_probabilities]
        rows, lags = [row_shares(trials) for trials in recalls], lag_shares(recalls[0])
    else:  # interruption makes no difference, and every trial is one sample
        rows = [row_shares(retrieve(n_trials=n_trials))] * len(p.stop_probabilities)
        lags = np.full(len(LAGS), np.nan)
    return {"rows": (("stop", "row"), rows), "lags": (["lag"], lags)}


def exhibit(p: Parameters, drift: float, *, rng: np.random.Generator) -> xr.Dataset:
    """Return an example trial, and the exact rows of trials that go on as in Theorem 6."""
    parts = []
    for memory in map(converged, p.discounts):
        counts = [
            memory.expected_recalls(BOARD.centre, retrieval_drift=drift, stop_probability=stop)
            for stop in p.stop_probabilities
        ]
        rows = BOARD.grid(counts).sum(axis=-1)
        trial = example_trial(memory, BOARD.centre, 3, drift, rng=rng)
        parts.append(trial.assign(rows=(("stop", "row"), rows / rows.sum(axis=1, keepdims=True))))
    labels = {"discount": list(p.discounts), "stop": p.stop_probabilities, "row": ROWS}
    return xr.concat(parts, "discount", data_vars="all").assign_coords(labels)
