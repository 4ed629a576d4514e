"""Tasks built from paths of rewards, and the design that `--example` uses."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from reinstate.experiments.choice.models import Choices, Task, choice_model

Paths = Sequence[Sequence[float]]
"""An option: the rewards along each of its equally likely paths."""

OPTIONS: dict[str, Paths] = {
    "sure0": [[0]],
    "sure1": [[1]],
    "sure2": [[2]],
    "sure4": [[4]],
    "run": [[1, 1, 1, 1]],
    "fork": [[2, 2, 2], [-1, -1, -1]],
    "loan": [[4, -4]],
}
OFFERS = [
    *[("sure0", "fork")] * 3,
    *[("sure1", "run"), ("sure2", "run"), ("sure4", "loan")] * 2,
    ("sure4", "run"),
]
"""The pairs that benchmarks/choice.py finds most informative, in about its proportions."""


def task_of_paths(options: Mapping[str, Paths]) -> Task:
    """A task in which each option is a start state, and no two paths share a state."""
    rewards, steps = dict.fromkeys(options, 0.0), {}
    for option, paths in options.items():
        for number, path in enumerate(paths, 1):
            previous, chance = option, 1 / len(paths)
            for place, reward in enumerate(path, 1):
                state = f"{option}_{number}_{place}"
                rewards[state], steps[previous, state] = reward, chance
                previous, chance = state, 1.0
    states = list(rewards)
    transitions = np.zeros((len(states), len(states)))
    for (source, target), chance in steps.items():
        transitions[states.index(source), states.index(target)] = chance
    return Task(transitions, list(rewards.values()), tuple(states))


def example_design(n_trials: int) -> tuple[Task, Choices]:
    """The task of `OPTIONS`, and `OFFERS` in turn, with sides swapped on every other pass."""
    task = task_of_paths(OPTIONS)
    pairs = np.array([[task.states.index(option) for option in offer] for offer in OFFERS])
    offers = np.resize(np.vstack([pairs, pairs[:, ::-1]]), (n_trials, 2))
    return task, Choices(offers[:, 0], offers[:, 1], np.zeros(n_trials, bool))


def example_tables(*, rng: Any = None) -> list[pd.DataFrame]:
    """The choices of four people, whose `discount` is 0.1 to 0.7; the steps; and the rewards."""
    rng, n_trials = np.random.default_rng(rng), 400
    task, design = example_design(n_trials)
    model, names = choice_model("intermediate", task), np.array(task.states)
    shared = {"retrieval_drift": 0.5, "stop_probability": 0.5, "n_searches": 10, "lapse": 0.02}
    tables = []
    for subject, discount in enumerate([0.1, 0.3, 0.5, 0.7], 1):
        chose_a = model.simulate(design, {"discount": discount, **shared}, rng=rng).chose_a
        a, b = names[design.option_a], names[design.option_b]
        columns = {"subject": subject, "trial": range(n_trials), "option_a": a, "option_b": b}
        tables.append(pd.DataFrame({**columns, "choice": np.where(chose_a, a, b)}))
    source, target = np.nonzero(task.transitions)
    steps = pd.DataFrame({"source": names[source], "target": names[target]})
    steps["probability"] = task.transitions[source, target]
    return [pd.concat(tables), steps, pd.DataFrame({"state": names, "reward": task.rewards})]
