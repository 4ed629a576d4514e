"""Simulation 4: memories learned by TD(λ), with and without a higher rate at rewards."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal

import numpy as np
import xarray as xr
from pydantic import NonNegativeFloat, PositiveInt

from reinstate.memory.arguments import Proportion
from reinstate.memory.successor import learn_successors
from reinstate.memory.tcmsr import TCMSR
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.tcm_sr.plinko_choice import TIES, chance_share, reward_share, running_returns
from reinstate.studies.tcm_sr.plinko_recall import ACTIONS, BOARD, REWARD_ROWS, ROWS, stacked

BUDGETS = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000]
AGENTS = ["unmodulated", "none", "exact", "rescaled"]  # the last three: modulated, by weights
INITIALS = ["zero", "identity"]
STRENGTHS = [1, 2, 5, 15, 50]  # the modulated learning rate over the usual one


class Parameters(StudyParameters):
    n_games: PositiveInt
    n_plotted: PositiveInt
    n_rewards: list[PositiveInt]
    discount: Proportion
    trace_decay: Proportion
    learning_rate: Proportion
    modulated_rate: Proportion
    rate_decay: NonNegativeFloat
    n_trajectories: PositiveInt
    n_repeats: PositiveInt
    n_learners: PositiveInt
    initial: Literal["zero", "identity"]
    weights: Literal["none", "exact", "rescaled"]
    ties: Literal["split", "first action"]
    few_samples: Literal[1, 2, 3, 5, 10, 20, 50, 100]


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    for number in range(parameters.n_games):
        yield Unit("game", number, partial(play, parameters))
        yield Unit("glimpse", number, partial(glimpse, parameters))
    for number in range(parameters.n_learners):
        yield Unit("learner", number, partial(converge, parameters))
    yield Unit("exhibit", 0, partial(exhibit, parameters))


def learn(
    p: Parameters, paths: np.ndarray, salient: np.ndarray, initial: str = "zero"
) -> np.ndarray:
    """Return what the start of `paths` predicts of each state. The last state is the exit."""
    successors = learn_successors(
        paths,
        discount=p.discount,
        trace_decay=p.trace_decay,
        learning_rate=np.where(salient, p.modulated_rate, p.learning_rate),
        rate_decay=p.rate_decay,
        initial=np.eye(len(salient)) if initial == "identity" else None,
        n_states=len(salient),
    )
    return np.append(successors[paths[0, 0], :-1].clip(min=0), 0)


def estimate(
    p: Parameters,
    plain: np.ndarray,
    skewed: np.ndarray,
    rewards: np.ndarray,
    rng: np.random.Generator,
) -> np.ndarray:
    """Return each of `AGENTS`' mean reward per sample, as (agents, repeats, budgets)."""
    usual, modulated = (
        TCMSR(np.tile(row / row.sum(), (len(row), 1)), discount=0) for row in (plain, skewed)
    )
    weighted = rewards * modulated.importance_weights(0, usual)
    # The authors' code scales the weighted mean by the mass of the modulated row.
    boards = np.array([rewards, weighted, weighted * skewed.sum() / plain.sum()])
    returns = [
        running_returns(memory, 0, paid, BUDGETS, n_repeats=p.n_repeats, rng=rng)
        for memory, paid in [(usual, rewards), (modulated, boards)]
    ]
    return np.moveaxis(np.concatenate(returns, axis=-1), -1, 0)


def play(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    """Choose between two actions after long experience of both (panel c)."""
    cells = BOARD.cells(REWARD_ROWS, ACTIONS)
    boards = np.array([BOARD.scatter_rewards(n, cells, rng=rng) for n in p.n_rewards])
    visits = BOARD.visits(p.discount)[list(ACTIONS)]
    returns = []
    for action in ACTIONS:
        # Number only the states that this action can reach: learning costs their count.
        states = np.append(BOARD.cells(ROWS, action), BOARD.exit)
        paths = BOARD.drop(np.full(p.n_trajectories, action), rng=rng)
        paths = states.searchsorted(np.arange(BOARD.n_states))[paths]
        plain = learn(p, paths, np.zeros(len(states)))
        by_board = [estimate(p, plain, learn(p, paths, r), r, rng) for r in boards[:, states]]
        returns.append(np.stack(by_board, axis=-1))
    values = visits @ boards.T
    shares = [
        [reward_share(agent, values, ties) for ties in TIES] for agent in np.swapaxes(returns, 0, 1)
    ]
    return xr.Dataset(
        {
            "share": (("agent", "ties", "budget", "n_rewards"), shares),
            "chance": ("n_rewards", chance_share(values)),
        },
        {"agent": AGENTS, "ties": TIES, "budget": BUDGETS, "n_rewards": p.n_rewards},
    )


def glimpse(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    """Estimate a value after one trajectory (panels d to f), and roll out after two."""
    rewards = BOARD.scatter_rewards(int(rng.integers(20, 40)), BOARD.cells(REWARD_ROWS), rng=rng)
    path = BOARD.drop(BOARD.centre, rng=rng)
    by_start = [_after_one(p, path, rewards, initial, rng) for initial in INITIALS]
    labels = {"initial": INITIALS, "agent": AGENTS, "budget": BUDGETS, "strength": STRENGTHS}
    return xr.Dataset(stacked(by_start, "initial") | {"novel": _novel_share(rng)}, labels)


def _after_one(
    p: Parameters, path: np.ndarray, rewards: np.ndarray, initial: str, rng: np.random.Generator
) -> dict[str, Any]:
    plain, skewed = (learn(p, path, salient, initial) for salient in (0 * rewards, rewards))
    returns = estimate(p, plain, skewed, rewards, rng)
    usual, modulated = (row @ rewards / row.sum() for row in (plain, skewed))
    limits = np.array([usual, modulated, usual, usual * skewed.sum() / plain.sum()])  # of AGENTS
    errors = returns - usual

    rewarded = []  # the exact chance that a sample is rewarded, at each strength
    for strength in STRENGTHS:
        rate = min(1, strength * p.learning_rate)
        row = learn(p.model_copy(update={"modulated_rate": rate}), path, rewards, initial)
        rewarded.append(row @ rewards / row.sum())
    along = plain[path[0, 1:-1]] / plain.sum()
    dims = ("agent", "budget")
    return {
        "rewarded": (["agent"], [usual, modulated, modulated, modulated]),
        "bias": (dims, errors.mean(axis=1)),
        "variance": (dims, errors.var(axis=1, ddof=1)),
        "discrepancy": (dims, np.abs(errors).mean(axis=1)),
        "unsettled": (dims, np.abs(returns - limits[:, None, None]).mean(axis=1)),
        "rewarded_by_strength": (["strength"], rewarded),
        "stray": ((), np.delete(plain + skewed, path).sum() / (plain + skewed).sum()),
        "early": ((), along[:4].sum() - along[-4:].sum()),
    }


def _novel_share(rng: np.random.Generator) -> float:
    """The share of rollouts along ABDF or ACDE, after the trajectories ABDE and ACDF (§3.1.7)."""
    a, b, c, d, e, f = range(6)
    memory = TCMSR.from_episodes([[a, b, d, e], [a, c, d, f]], discount=0)
    rollouts = memory.retrieve(a, retrieval_drift=1, stop_probability=0, n_trials=100, rng=rng)
    second, _, last, _ = rollouts.states.reshape(100, -1).T
    return float(np.mean((second == b) != (last == e)))


def converge(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    """Measure how far both memories still move at the end, and where the usual one has stopped."""
    rewards = BOARD.scatter_rewards(5, BOARD.cells(REWARD_ROWS, BOARD.centre), rng=rng)
    paths = BOARD.drop(np.full(p.n_trajectories, BOARD.centre), rng=rng)
    finals, changes = [], []
    for salient in (0 * rewards, rewards):
        finals.append(learn(p, paths, salient))
        earlier = learn(p, paths[: len(paths) * 9 // 10], salient)
        changes.append(np.abs(finals[-1] - earlier).sum() / finals[-1].sum())
    plain, truth = finals[0], BOARD.visits(p.discount)[BOARD.centre]
    full_trace = learn(p.model_copy(update={"trace_decay": 1}), paths, 0 * rewards)
    return xr.Dataset(
        {
            "change": ("agent", changes),
            "mass": plain.sum() / truth.sum(),
            "full_trace_mass": full_trace.sum() / truth.sum(),
            "misplaced": np.abs(plain / plain.sum() - truth / truth.sum()).sum() / 2,
        },
        {"agent": ["unmodulated", "modulated"]},
    )


def exhibit(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    """Follow both memories through their first four trajectories and to the last (a and b)."""
    rewards = BOARD.scatter_rewards(5, BOARD.cells(REWARD_ROWS, BOARD.centre), rng=rng)
    paths = BOARD.drop(np.full(p.n_trajectories, BOARD.centre), rng=rng)
    seen, states = np.array([1, 2, 3, 4, len(paths)]), np.arange(BOARD.n_states)
    learned = [[learn(p, paths[:n], salient) for n in seen] for salient in (0 * rewards, rewards)]
    return xr.Dataset(
        {
            "successors": (("modulated", "seen", "state"), learned),
            "visited": (("seen", "state"), [np.isin(states, paths[n - 1]) for n in seen]),
            "reward": ("state", rewards),
        },
        {"modulated": [0, 1], "seen": seen, "state": states},
    )
