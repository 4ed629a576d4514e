"""What fitted bandit models believed on each trial, and how they search when left to play."""

import numpy as np
import pandas as pd
from numpy.random import Generator

from reinstate.experiments.bandits.environments import with_likely_payoffs
from reinstate.experiments.bandits.models import (
    MOST_NAMED_ARMS,
    BanditModel,
    bandit_model,
    correlated_design,
)
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Arms, Grid

REPLAYED_ROUNDS = 20
REPLAYED_CELLS = 1_000_000
"""Long rounds are replayed less often, to keep rounds × trials × arms below this."""


def trial_table(
    model: BanditModel,
    rounds: Rounds,
    parameters: dict[str, float],
    *,
    center: float = 0.0,
    scale: float = 1.0,
) -> pd.DataFrame:
    """List each trial, in order, with the beliefs held before its reward was seen.

    Parameters
    ----------
    model, rounds, parameters
        A bandit model, one person's rounds, and the values of the model's free parameters.
    center, scale
        As given to `searches`, to put values back in the units of the rewards.

    Returns
    -------
    The chosen arm's `value` and `uncertainty`; the `prediction_error`, which is the reward less
    that value; the `probability` of the choice, empty for a forced trial; the `best_other_value`
    and `mean_uncertainty` among arms; and, with few arms, `value_0`, `uncertainty_0` and so on.
    """
    if not isinstance(model, BanditModel):
        raise TypeError(f"model must be a bandit model; got a {type(model).__name__}")
    given = model.agent.checked(model.completed(parameters))
    mean, sd = model.agent.beliefs(rounds, given, np.s_[:, :-1])
    made, scored = rounds.arms >= 0, rounds.scored
    surprises = np.full(made.shape, np.nan)
    surprises[scored] = model.agent.policy.surprises(rounds, (mean[scored], sd[scored]), given)
    values, sds = center + scale * mean[made], scale * sd[made]
    chosen = rounds.arms[made][:, None] == np.arange(rounds.n_arms)
    columns = {
        "value": values[chosen],
        "uncertainty": sds[chosen],
        "prediction_error": center + scale * rounds.rewards[made] - values[chosen],
        "probability": np.exp(-surprises[made]),
        "best_other_value": np.where(chosen, -np.inf, values).max(axis=1),
        "mean_uncertainty": sds.mean(axis=1),
    }
    if rounds.n_arms <= MOST_NAMED_ARMS:
        arms = rounds.spaces[0].names
        for name, table in {"value": values, "uncertainty": sds}.items():
            columns |= {f"{name}_{arm}": column for arm, column in zip(arms, table.T)}
    return pd.DataFrame(columns)


def replay_design(rounds: Rounds, *, rng: Generator | int | None = None) -> Rounds:
    """Make a design to simulate on: someone's rounds, with payoffs that fit what they saw.

    Parameters
    ----------
    rounds
        They are repeated to give about 20 rounds, for smoother curves.
    rng
        A seed or generator.
    """
    wanted = -(-REPLAYED_ROUNDS // len(rounds.arms))
    affordable = REPLAYED_CELLS // (rounds.arms.size * max(rounds.n_arms, rounds.arms.shape[1]))
    return with_likely_payoffs(rounds, max(min(wanted, affordable), 1), np.random.default_rng(rng))


def search_curves(
    rounds: Rounds, *, center: float = 0.0, scale: float = 1.0, trials_per_point: int = 1
) -> pd.DataFrame:
    """Describe how one person or agent searched.

    Parameters
    ----------
    rounds
        What they did.
    center, scale
        As given to `searches`.
    trials_per_point
        How many neighbouring trials are averaged.

    Returns
    -------
    `measure, x, value`. `reward` is the mean by trial, from 0. `distance` is the share of choices
    that lie x steps from the last; among independent arms, `switch` is the share that change arm.
    """
    made = rounds.arms >= 0
    trial = np.broadcast_to(np.arange(made.shape[1]), made.shape)
    point = trial // trials_per_point * trials_per_point + (trials_per_point - 1) / 2
    curves = {
        "reward": pd.Series(center + scale * rounds.rewards[made]).groupby(point[made]).mean()
    }
    moved = np.isfinite(rounds.steps)
    steps = pd.Series(rounds.steps[moved])
    if rounds.independent:
        curves["switch"] = steps.groupby(point[moved]).mean()
    else:
        possible = np.unique(np.concatenate([np.unique(s.distances) for s in rounds.visited]))
        curves["distance"] = steps.value_counts(normalize=True).reindex(possible, fill_value=0.0)
    return pd.concat(curves, names=["measure", "x"]).rename("value").reset_index()


def drifting_design(
    n_arms: int,
    n_rounds: int,
    n_trials: int,
    *,
    drift_sd: float = 0.05,
    noise: float = 0.1,
    rng: Generator | int | None = None,
) -> Rounds:
    """Make rounds to simulate, among independent arms whose payoffs wander between −½ and ½.

    Parameters
    ----------
    n_arms, n_rounds, n_trials
        The size of the task.
    drift_sd, noise
        The standard deviation of a payoff's step on each trial, and of a reward around its payoff.
    rng
        A seed or generator.
    """
    rng = np.random.default_rng(rng)
    steps = rng.normal(0, drift_sd, (n_rounds, n_trials, n_arms))
    walks = rng.uniform(0, 1, (n_rounds, 1, n_arms)) + steps.cumsum(axis=1)
    reflected = np.abs((walks + 1) % 2 - 1) - 0.5
    unplayed = np.zeros((n_rounds, n_trials))
    return Rounds.of(Arms(n_arms), unplayed, unplayed, reflected, noise)


def example_trials(n_subjects: int = 4, *, rng: Generator | int | None = 0) -> pd.DataFrame:
    """GP-UCB agents on an 8 × 8 grid: `subject, round, trial, x, y, reward` (about 0 to 100)."""
    rng, grid = np.random.default_rng(rng), Grid(8, 8)
    parameters = {"length_scale": 1.0, "exploration": 0.3, "temperature": 0.03}
    design = correlated_design(grid, n_subjects * 6, 20, rng=rng)
    played = bandit_model("gp-ucb", grid).simulate(design, parameters, rng=rng)
    y, x = np.divmod(played.arms.ravel(), grid.width)
    return _listed(played, n_subjects, x=x, y=y)


def example_arms(
    n_arms: int, n_subjects: int = 4, *, rng: Generator | int | None = 0
) -> pd.DataFrame:
    """Simulated Kalman learners: `subject, round, trial, horizon, arm, reward` (about 0 to 100).

    They explore more in the rounds whose `horizon` is called long.
    """
    rng, model = np.random.default_rng(rng), bandit_model("kalman-ucb", Arms(n_arms))
    parts = []
    for first, (horizon, exploration) in enumerate({"short": 0.2, "long": 1.0}.items()):
        parameters = {"drift_sd": 0.06, "exploration": exploration, "temperature": 0.06}
        design = drifting_design(n_arms, n_subjects * 2, 75, rng=rng)
        played = model.simulate(design, parameters, rng=rng)
        part = _listed(played, n_subjects, horizon=horizon, arm=played.arms.ravel())
        parts.append(part.assign(round=2 * part["round"] + first))
    return pd.concat(parts).sort_values(["subject", "round", "trial"], ignore_index=True)


def _listed(played: Rounds, n_subjects: int, **columns: object) -> pd.DataFrame:
    """A row per trial, with the rounds shared out among subjects and the rewards in points."""
    n_rounds, n_trials = played.arms.shape
    keys = [range(1, n_subjects + 1), range(n_rounds // n_subjects), range(n_trials)]
    index = pd.MultiIndex.from_product(keys, names=["subject", "round", "trial"])
    reward = np.rint(100 * played.rewards.ravel() + 50).astype(int)
    return pd.DataFrame(columns | {"reward": reward}, index).reset_index()
