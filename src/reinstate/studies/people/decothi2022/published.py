"""The authors' mazes, routes and fits, and their likelihoods under their own conventions."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.io import loadmat
from scipy.special import log_softmax

from reinstate.experiments.steps.files import Steps
from reinstate.experiments.steps.models import steps_model

SIDE, GOAL, STARTS = 10, 33, 10
"""Cells are numbered from 0 along the rows. Each maze has ten episodes, from ten starts."""
_MOVES = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def open_field() -> pd.DataFrame:
    """Every step of the maze without barriers, in which people were trained."""
    steps = [
        (row * SIDE + column, action, (row + down) * SIDE + column + across)
        for row, column in np.ndindex(SIDE, SIDE)
        for action, (down, across) in _MOVES.items()
        if 0 <= row + down < SIDE and 0 <= column + across < SIDE
    ]
    field = pd.DataFrame(steps, columns=["state", "action", "next_state"])
    return field.assign(reward=(field.next_state == GOAL).astype(float))[field.state != GOAL]


def read_mazes(folder: Path) -> pd.DataFrame:
    """Every step of each `maze`, with the actions that are `open` where it starts."""
    field, mazes = open_field(), []
    for maze, cells in enumerate(loadmat(folder / "mazes.mat")["mazes"][0]):
        free = cells.ravel() >= 0
        mazes.append(field[free[field.state] & free[field.next_state]].assign(maze=maze))
    steps = pd.concat(mazes, ignore_index=True)
    menus = (steps.action + "|").groupby([steps.maze, steps.state]).transform("sum")
    return steps.assign(open=menus.str.removesuffix("|"))


def read_routes(folder: Path) -> pd.DataFrame:
    """People's steps, in the columns of `fit steps`. A route ends on first reaching the goal."""
    rows = []
    for (person, maze, start), route in np.ndenumerate(loadmat(folder / "humans.mat")["humans"]):
        cells = (route.ravel().astype(int) - 1).tolist()
        for step, (cell, after) in enumerate(pairwise(cells)):
            rows.append((person + 1, maze, maze * STARTS + start, step, cell, after))
            if after == GOAL:
                break
    columns = ["subject", "maze", "episode", "step", "state", "next_state"]
    return pd.DataFrame(rows, columns=columns).merge(read_mazes(folder), how="left")


def read_fits(folder: Path) -> pd.DataFrame:
    """Each person's `learning_rate` and `discount`, and the log likelihood `stored` with them."""
    stored, fits = loadmat(folder / "likelihoods_individuals.mat"), []
    names = {"sr": ("SR", "SR"), "model-based": ("MB", "MB"), "model-free": ("MF", "Q")}
    for model, (file, key) in names.items():
        values = loadmat(folder / f"human_params_{file}.mat")["ppt_params"]
        for person, (own, routes) in enumerate(zip(values, stored[f"{key}_llik"]), 1):
            total = sum(route.sum() for route in routes.flat)
            fits.append((person, model, own[0] if len(own) > 1 else 0.0, own[-1], total))
    return pd.DataFrame(fits, columns=["subject", "model", "learning_rate", "discount", "stored"])


def authors_log_likelihood(
    steps: Steps, model: str, learning_rate: float, discount: float
) -> float:
    """The log likelihood of one person's routes, under a softmax at a temperature of 1.

    Their successor learner is ours. So is their planner, except that it counts one step more, and
    values a cell with no way to the goal as if it were a step away.
    """
    taken = steps.experience
    if model == "model-free":
        values = _q_learning(steps, learning_rate, discount)
    else:
        held = {"temperature": 1, "stickiness": 0, "momentum": 0, "lapse": 0}
        own = {"learning_rate": learning_rate, "discount": discount}
        values = steps_model(model, [steps], **held).values(steps, own)
    if model == "model-based":
        values = np.select([values == 1, values < 1e-9], [1, discount], discount * values)
    chances = log_softmax(np.where(taken.open, values, -np.inf), axis=1)
    return chances[np.arange(len(chances)), taken.actions].sum()


def _q_learning(steps: Steps, learning_rate: float, discount: float) -> np.ndarray:
    """(step, action): their model-free values, those of the best action in each neighbour."""
    task, taken = steps.task, steps.experience
    neighbours = task.successors[..., 0]
    rows, columns = divmod(steps.states.astype(int).to_numpy(), SIDE)
    distance = (abs(rows - GOAL // SIDE) + abs(columns - GOAL % SIDE))[neighbours]
    q = np.where(distance > 0, discount ** (distance + 1), 1) * (task.actions >= 0)
    best, values = q.max(axis=1), np.empty(taken.open.shape)
    for t, (cell, action, reward) in enumerate(zip(taken.states, taken.actions, taken.rewards)):
        values[t] = best[neighbours[cell]]
        q[cell, action] += learning_rate * (reward + discount * values[t, action] - q[cell, action])
        best[cell] = q[cell].max()
    return values
