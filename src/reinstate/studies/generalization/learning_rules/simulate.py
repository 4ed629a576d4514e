"""Plan in random mazes, work the lecture's examples, and put four policies to Gaussian bandits."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import xarray as xr
from pydantic import Field, PositiveFloat, PositiveInt

from reinstate.experiments.bandits.models import POLICIES
from reinstate.experiments.bandits.payoffs import pruned_lattice
from reinstate.generalization import planning
from reinstate.generalization.agent import Agent
from reinstate.generalization.learners import DeltaRule, KalmanFilter
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats, Grid
from reinstate.pipeline.units import Inputs, StudyParameters, Unit

PAYOFF_SD = 0.3
TRACKER = KalmanFilter(prior_variance=PAYOFF_SD**2)
SETTLED = 1e-3
"""Values count as converged within this distance of the optimum; the goal is worth 1."""

# Each policy plays the test bandits with the setting that earned most on as many others.
SETTINGS: dict[str, list[dict[str, float]]] = {
    "egreedy": [{"epsilon": epsilon} for epsilon in (0, 0.02, 0.05, 0.1, 0.2)],
    "softmax": [{"temperature": temperature} for temperature in (0.01, 0.02, 0.05, 0.1, 0.2)],
    "thompson": [{}],
    "ucb": [{"exploration": beta, "temperature": 0.001} for beta in (0.25, 0.5, 1, 1.5, 2)],
}


class Parameters(StudyParameters):
    tasks: int = Field(ge=2)
    maze_side: int = Field(ge=3, le=30)
    discount: float = Field(gt=0, lt=1)
    slip: float = Field(ge=0, le=1)
    arms: int = Field(ge=2)
    choices: PositiveInt
    noise: PositiveFloat


def units(parameters: Parameters, _: Inputs) -> Iterator[Unit]:
    for maze in range(parameters.tasks):
        yield Unit("maze", maze, partial(_plan, parameters))
    yield Unit("example", 0, partial(_examples, parameters))
    yield Unit("contest", 0, partial(_contest, parameters))


def _maze(parameters: Parameters, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Four moves, which walls block and which sometimes slip; the last cell pays 1 per lifetime."""
    side = parameters.maze_side
    passages, n = pruned_lattice(side, side, 0.25, rng=rng), side**2
    moves = np.zeros((n, 4, n))
    for state in range(n):
        for action, step in enumerate((-1, 1, -side, side)):
            opens = passages.has_edge(state, state + step) and state < n - 1
            moves[state, action, state + step if opens else state] = 1
    rewards = np.zeros((n, 4))
    rewards[-1] = 1 - parameters.discount
    return moves + parameters.slip * (moves.mean(axis=1, keepdims=True) - moves), rewards


def _plan(parameters: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    task = (*_maze(parameters, rng), parameters.discount)
    plans = {"value": planning.value_iteration(*task), "policy": planning.policy_iteration(*task)}
    optimal = plans["policy"].values[-1]
    errors = [np.abs(plan.values - optimal).max(axis=1) for plan in plans.values()]
    return xr.Dataset(
        {
            "optimal": ("state", optimal),
            "error": (("method", "iteration"), [e.take(range(40), mode="clip") for e in errors]),
            "iterations": ("method", [1 + np.argmax(error < SETTLED) for error in errors]),
            "final_error": errors[0][-1],
        },
        {"method": [f"{name} iteration" for name in plans], "iteration": np.arange(1, 41)},
    )


def _examples(parameters: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    rewards = rng.normal(0.5, parameters.noise, 30)
    pulls = Rounds.of(Grid(2), [np.zeros(30)], [rewards])
    mean, sd = Agent(TRACKER, POLICIES["thompson"]).beliefs(pulls, {"error_sd": parameters.noise})
    precision = PAYOFF_SD**-2 + np.arange(1, 31) / parameters.noise**2
    posterior = rewards.cumsum() / parameters.noise**2 / precision, precision**-0.5
    tracked = mean[0, :, 0], sd[0, :, 0]

    # A cue at step 0 always leads to a reward four steps later.
    episodes = np.tile(np.eye(6)[4], (60, 1))
    _, errors = planning.temporal_difference(episodes, discount=1, learning_rate=0.2)

    agent = Agent(DeltaRule(), POLICIES["softmax"])
    values = Rounds.of(Grid(4), [range(4)], [[1.3, 5.1, 0.7, 1.1]])
    temperatures = np.geomspace(0.1, 10, 201)
    softmax = [
        agent.probabilities(values, {"learning_rate": 1, "temperature": temperature})[0]
        for temperature in temperatures
    ]
    return xr.Dataset(
        {
            "reward": ("pull", rewards),
            "mean": ("pull", tracked[0]),
            "sd": ("pull", tracked[1]),
            "delta": ("pull", planning.rescorla_wagner(np.ones((30, 1)), rewards, 0.5)[:, 0]),
            "posterior_gap": np.abs(np.subtract(tracked, posterior)).max(),
            "worked_value": planning.rescorla_wagner([[1], [1]], [10, 7], 1)[-1, 0],
            "prediction_error": (("episode", "step"), errors),
            "softmax": (("temperature", "option"), softmax),
        },
        {"temperature": temperatures},
    )


def _contest(parameters: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    def bandits() -> Rounds:
        payoffs = rng.normal(0, PAYOFF_SD, (parameters.tasks, parameters.arms))
        arms = np.zeros((parameters.tasks, parameters.choices + 1), dtype=int)
        first = rng.normal(payoffs[:, :1], parameters.noise).repeat(arms.shape[1], axis=1)
        return Rounds.of(Grid(parameters.arms), arms, first, payoffs, parameters.noise)

    def regret(policy: str, setting: dict[str, float], design: Rounds) -> Floats:
        agent = Agent(TRACKER, POLICIES[policy])
        played = agent.simulate(design, {"error_sd": parameters.noise} | setting, rng=rng)
        payoffs = np.asarray(design.payoffs)
        return payoffs.max(axis=1)[:, None] - np.take_along_axis(
            payoffs, played.arms[:, 1:], axis=1
        )

    practice, test = bandits(), bandits()
    regrets = [
        regret(policy, min(settings, key=lambda s: regret(policy, s, practice).mean()), test)
        for policy, settings in SETTINGS.items()
    ]
    return xr.Dataset(
        {"regret": (("policy", "bandit", "choice"), np.cumsum(regrets, axis=2))},
        {"policy": list(SETTINGS), "choice": np.arange(1, parameters.choices + 1)},
    )
