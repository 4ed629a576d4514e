"""The bandit models' equations in plain NumPy: beliefs from one history, and choices from them."""

from functools import cache

import networkx as nx
import numpy as np
from scipy.linalg import expm
from scipy.special import softmax


@cache
def kernel(space, value):
    if hasattr(space, "adjacency"):
        return expm(-value * (np.diag(space.adjacency.sum(axis=1)) - space.adjacency))
    tiles = np.array([(x, y) for y in range(space.height) for x in range(space.width)])
    return np.exp(-((tiles[:, None] - tiles) ** 2).sum(axis=2) / (2 * value**2))


@cache
def lattice(space):
    if hasattr(space, "adjacency"):
        return nx.Graph(space.adjacency)
    return nx.convert_node_labels_to_integers(nx.grid_2d_graph(space.height, space.width))


@cache
def distances(space):
    return nx.floyd_warshall_numpy(lattice(space))


def beliefs(learner, space, arms, rewards, value, error_sd=None):
    n = space.n_arms
    visits, latest = np.bincount(arms, minlength=n), np.zeros(n)
    for arm, reward in zip(arms, rewards):
        latest[arm] = reward
    mean, sd = np.zeros(n), 1 / np.sqrt(1 + visits)
    if learner == "gp":
        k = kernel(space, value)
        weights = np.linalg.solve(k[np.ix_(arms, arms)] + 1e-4 * np.eye(len(arms)), k[arms])
        mean, sd = rewards @ weights, np.sqrt(np.diag(k - k[arms].T @ weights))
    elif learner == "bmt":
        precision = 1 / 5 + visits / value**2
        mean, sd = np.bincount(arms, rewards, n) / value**2 / precision, precision**-0.5
    elif learner == "kalman":  # as regression on random walks, with no filter
        times = np.arange(len(arms) + 1)
        walk = 0.25 + value**2 * np.minimum.outer(times, times)
        for arm in range(n):
            seen = np.flatnonzero(np.asarray(arms) == arm)
            noisy = walk[np.ix_(seen, seen)] + error_sd**2 * np.eye(len(seen))
            weights = np.linalg.solve(noisy, walk[seen, -1])
            mean[arm], sd[arm] = (
                weights @ rewards[seen],
                np.sqrt(walk[-1, -1] - weights @ walk[seen, -1]),
            )
    elif learner == "rw":
        for arm, reward in zip(arms, rewards):
            mean[arm] += value * (reward - mean[arm])
    elif learner == "sr":
        edges = nx.to_numpy_array(lattice(space))
        mean = np.linalg.solve(np.eye(n) - value * edges / edges.sum(axis=1)[:, None], latest)
    elif learner == "wsls":
        stay = np.arange(n) == arms[-1]
        mean = 1.0 * (stay if rewards[-1] >= value else ~stay)
    else:
        for arm, steps in enumerate(distances(space)):
            radius = value if learner == "dnn" else sorted(np.delete(steps, arm))[int(value) - 1]
            near = latest[(steps <= radius) & (visits > 0)]
            mean[arm] = latest[arm] if visits[arm] else near.mean() if near.size else 0
    return mean, sd


def probabilities(policy, space, mean, sd, last, parameters):
    q = sd if policy == "explore" else mean + parameters.get("exploration", 0) * sd
    q = q + parameters.get("stickiness", 0) * (np.arange(len(q)) == last)
    if "locality" in parameters:
        q = q - parameters["locality"] * distances(space)[last]
    if "temperature" in parameters:
        return softmax(q / parameters["temperature"])
    best = np.isclose(q, q.max(), rtol=0, atol=1e-12)
    return parameters["epsilon"] / len(q) + (1 - parameters["epsilon"]) * best / best.sum()


def loss(name, space, arms, rewards, parameters):
    """One round's negative log-likelihood; the learner's parameter comes first."""
    learner, policy = name.split("-")[:2]
    total, value = 0, next(iter(parameters.values()))
    initial = parameters.get("initial_value", 0)
    for t in range(1, len(arms)):
        mean, sd = beliefs(
            learner, space, arms[:t], rewards[:t] - initial, value, parameters.get("error_sd")
        )
        mean = mean + initial
        chance = probabilities(policy, space, mean, sd, arms[t - 1], parameters)[arms[t]]
        lapse = parameters.get("lapse", 0)
        total -= np.log((1 - lapse) * chance + lapse / space.n_arms)
    return total


def model_loss(model, rounds, parameters):
    """The library's negative log-likelihood of each round, at parameters given by name."""
    given = model.agent.checked(parameters)
    return model.losses(rounds, np.array([[given[name] for name in model.agent.parameters]]))[0]
