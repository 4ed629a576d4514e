"""Each result of §7.1, against its exact expectation and against the sampler."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Literal

import numpy as np
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.memory.arguments import Proportion
from reinstate.memory.tcmsr import TCMSR, Recalls
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.tcm_sr.plinko_recall import (
    BOARD,
    REWARD_ROWS,
    converged,
    example_trial,
    stacked,
)

DRIFTS, STOPS = [0, 0.25, 0.5, 0.75, 1], [0.05, 0.5]
STEPS, CUTS, TREE_SIZES = [1, 2, 3], [5, 10, 20], [4, 40]
START = BOARD.centre


class Parameters(StudyParameters):
    n_tasks: PositiveInt
    n_trials: int = Field(ge=100)
    task: Literal["plinko", "random chain"]
    discounts: list[Proportion]
    drift: float = Field(ge=0.25, lt=1)
    stop_probability: Proportion
    unit_length: bool
    stop_at_terminal: bool


@dataclass(frozen=True)
class Result:
    """At this drift and stop probability, scale / (1 − γ) × reward is the value at `discount`."""

    drift: float
    stop: float
    scale: float
    discount: float


@dataclass(frozen=True)
class Task:
    """Rewards, a memory whose last state is absorbing, and the start's true value by discount."""

    rewards: np.ndarray
    memory: TCMSR
    value: Callable[[float], float]

    def error(self, reward: float, discount: float) -> float:
        """The relative error of reward / (1 − γ), as an estimate of the value at `discount`."""
        return reward / (1 - self.memory.discount) / self.value(discount) - 1


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    for number in range(parameters.n_tasks):
        yield Unit("task", number, partial(check, parameters))
    for number in range(3):
        tree = partial(example_trial, converged(0), START, 6, parameters.drift)
        yield Unit("tree", number, tree)


def check(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    if p.task == "plinko":
        step, cells = BOARD.transitions(), BOARD.cells(REWARD_ROWS)
        memories = [converged(discount) for discount in p.discounts]
    else:  # seven states with cycles, and an absorbing one
        step, cells = np.vstack([rng.dirichlet(np.full(8, 2), 7), np.eye(8)[-1]]), np.arange(7)
        memories = [TCMSR.from_transitions(step, discount) for discount in p.discounts]
    rewards = np.zeros(len(step))
    rewards[cells] = rng.random(len(cells))
    live = step[:-1, :-1]

    @cache
    def value(discount: float) -> float:
        """The truth, from the transitions alone."""
        return np.linalg.solve(np.eye(len(live)) - discount * live, live @ rewards[:-1])[START]

    tasks = [Task(rewards, memory, value) for memory in memories]
    measures = stacked([_expected(p, task) | _sampled(p, task, rng) for task in tasks], "discount")
    labels = {
        "discount": p.discounts,
        "result": list(_results(p, 0)),
        "drift": DRIFTS,
        "stop": STOPS,
        "step": STEPS,
        "cut": CUTS,
        "size": TREE_SIZES,
        "node": [0, 1, 2],
    }
    return xr.Dataset(measures | _trees(p, rng), labels)


def _results(p: Parameters, gamma: float) -> dict[str, Result]:
    stop, beta = p.stop_probability, p.drift
    interrupted = 1 - (1 - gamma) * stop / (beta + (1 - beta) * stop)
    return {
        "theorem-2": Result(drift=0, stop=1, scale=1, discount=gamma),
        "theorem-4": Result(drift=1, stop=0, scale=1, discount=1),
        "proposition-4.1": Result(drift=1, stop=stop, scale=1, discount=gamma * stop - stop + 1),
        "theorem-6": Result(drift=beta, stop=0, scale=beta, discount=1),
        "theorem-6-interrupted": Result(drift=beta, stop=stop, scale=beta, discount=interrupted),
    }


def _expected(p: Parameters, task: Task) -> dict[str, Any]:
    """Exact relative errors. With ρ + β = 1, the mean context follows Eq. 1.1 linearly."""
    memory, gamma = task.memory, task.memory.discount
    sampling = (1 - gamma) * memory.successors[:-1, :-1]  # Eq. 3.7, less the absorbing state
    next_reward, same = sampling @ task.rewards[:-1], np.eye(len(sampling))

    errors = []
    for result in _results(p, gamma).values():
        onward = (1 - result.stop) * ((1 - result.drift) * same + result.drift * sampling)
        total = np.linalg.solve(same - onward, next_reward)[START]  # the sum over all samples
        errors.append(task.error(result.scale * total, result.discount))

    context, rewards = same[START], []
    for _ in range(max(CUTS)):
        rewards.append(context @ next_reward)
        context = (1 - p.drift) * context + p.drift * context @ sampling

    # Chapter 7's modulated agent: rewarded states are recalled more, and reweighted exactly.
    skewed = TCMSR(memory.successors * (1 + 50 * task.rewards), discount=gamma)
    weighted = task.rewards * skewed.importance_weights(START, memory)
    return {
        "expected": (["result"], errors),
        "expected_cut": (["cut"], [task.error(p.drift * sum(rewards[:cut]), 1) for cut in CUTS]),
        "reweighted": ((), task.error(skewed.probabilities(START) @ weighted, gamma)),
    }


def _sampled(p: Parameters, task: Task, rng: np.random.Generator) -> dict[str, Any]:
    """The same errors from the sampler, and how well its draws follow Lemmas 1 and 3."""
    memory, paid = task.memory, np.append(task.rewards, 0)
    rules: dict[str, Any] = p.model_dump(include={"n_trials", "unit_length", "stop_at_terminal"})
    rules["rng"] = rng

    def recall(drift: float, stop: float) -> Recalls:
        return memory.retrieve(START, retrieval_drift=drift, stop_probability=stop, **rules)

    def total(recalls: Recalls) -> float:
        """The mean reward of a trial."""
        return paid[recalls.states].sum() / p.n_trials

    def general(drift: float, stop: float) -> float:
        value = memory.value(
            START, task.rewards, retrieval_drift=drift, stop_probability=stop, **rules
        )
        return value.mean / task.value(value.effective_discount) - 1

    results = _results(p, memory.discount)
    recalls = {name: recall(result.drift, result.stop) for name, result in results.items()}
    errors = [task.error(r.scale * total(recalls[name]), r.discount) for name, r in results.items()]
    sampling, fixed = (1 - memory.discount) * memory.successors, recall(0, p.stop_probability)
    powers = {i: np.linalg.matrix_power(sampling, i)[START] for i in STEPS}
    return {
        "sampled": (["result"], errors),
        "fixed_misfit": (["step"], [_misfit(fixed, i, powers[1]) for i in STEPS]),
        "rollout_misfit": (["step"], [_misfit(recalls["theorem-4"], i, powers[i]) for i in STEPS]),
        "general": (("drift", "stop"), [[general(d, s) for s in STOPS] for d in DRIFTS]),
    }


def _misfit(recalls: Recalls, step: int, chances: np.ndarray) -> float:
    """Pearson's χ² over its degrees of freedom, for the cell drawn at `step` given that one was."""
    counts = np.bincount(recalls.states[recalls.steps == step - 1], minlength=len(chances))[:-1]
    possible = chances[:-1] > 1e-12
    expected = counts.sum() * chances[:-1][possible] / chances[:-1].sum()
    return ((counts[possible] - expected) ** 2 / expected).sum() / (possible.sum() - 1)


def _trees(p: Parameters, rng: np.random.Generator) -> dict[str, Any]:
    """Count the children of the cue and the first samples, on a chain that never ends."""
    endless = TCMSR.from_transitions(np.full((20, 20), 1 / 20), 0)
    recalls = endless.retrieve(
        0,
        retrieval_drift=p.drift,
        stop_probability=0.03,
        n_trials=p.n_trials // 5,
        unit_length=p.unit_length,
        rng=rng,
    )
    parents, excess, rho = recalls.steps + 1 - recalls.lags, [], 1 - p.drift
    for size in TREE_SIZES:
        trees = parents[(recalls.lengths[recalls.trials] >= size) & (recalls.steps < size)]
        children = (trees.reshape(-1, size, 1) == [0, 1, 2]).sum(axis=1)
        stated = [(1 - rho**size) / (1 - rho), 1 - rho ** (size - 1), 1 - rho ** (size - 2)]
        excess.append(children.mean(axis=0) - stated)
    return {"children": (("size", "node"), excess), "childless": np.mean(children[:, 2] == 0)}
