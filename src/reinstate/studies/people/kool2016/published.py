"""The authors' trials and fits, and their likelihood under their own conventions."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.io import loadmat
from scipy.special import log_expit

_CHOICES = ["choice1", "state2", "choice2", "win", "stim_1_left"]
_PARAMETERS = ["gain", "rate", "trace", "weight", "same_rocket", "same_key"]
_MODELS = {1: "hybrid", 2: "model-based", 3: "model-free"}


def read_trials(folder: Path) -> pd.DataFrame:
    """The completed trials of the 197 people whom the authors kept, numbered from 1."""
    group = loadmat(folder / "groupdata.mat", simplify_cells=True)["groupdata"]
    names = ["trial", *_CHOICES, "ps1a1", "ps1a2", "ps2a1", "ps2a2"]  # those are chances of a win
    people = [{name: group["subdata"][i - 1][name] for name in names} for i in group["i"]]
    trials = pd.concat(pd.DataFrame(each).assign(subject=i) for i, each in enumerate(people, 1))
    return trials[trials.choice2 > 0].reset_index(drop=True).astype(dict.fromkeys(names[:6], int))


def as_steps(trials: pd.DataFrame) -> pd.DataFrame:
    """Each trial as an episode of two steps: a rocket to a planet, then one of its aliens."""
    keys = trials[["subject"]].assign(episode=trials.trial)
    planet = "planet " + trials.state2.astype(str)
    rocket = "rocket " + trials.choice1.astype(str)
    alien = planet + trials.choice2.map({1: "a", 2: "b"})
    first = keys.assign(step=1, state="earth", action=rocket, next_state=planet, reward=0)
    second = keys.assign(step=2, state=planet, action=alien, next_state="", reward=trials.win)
    return pd.concat([first, second], ignore_index=True)


def read_fits(folder: Path) -> pd.DataFrame:
    """Each person's fits with both kinds of stickiness, and the log likelihood stored with each."""
    fits = []
    for result in loadmat(folder / "results.mat", simplify_cells=True)["results"]:
        options = result["opts"]
        if options["st"] and options["respst"]:
            model = _MODELS[options["model"]]
            names = [name for name in _PARAMETERS if name != "weight" or model == "hybrid"]
            fit = pd.DataFrame(result["x"], columns=names)
            if model != "hybrid":
                fit["weight"] = float(model == "model-based")
            fits.append(fit.assign(model=model, subject=fit.index + 1, stored=result["loglik"]))
    return pd.concat(fits, ignore_index=True)


def authors_log_likelihoods(trials: pd.DataFrame, fits: pd.DataFrame) -> np.ndarray:
    """One person's log likelihood under each of their fits.

    Unlike ours, this learner knows that one planet follows a rocket 7 times in 10, and has only to
    find which; and it is sticky at the first step alone.
    """
    gain, rate, trace, weight, same_rocket, same_key = fits[_PARAMETERS].to_numpy().T
    q, leads = np.zeros((3, 2, len(fits))), []  # of the chosen option over the other
    evidence, last_rocket, last_key = 0, None, None
    for rocket, planet, alien, win, on_left in trials[_CHOICES].to_numpy():
        usual = 0.5 + 0.2 * np.sign(evidence)
        best = q[1:].max(axis=1)
        values = weight * (usual * best + (1 - usual) * best[::-1]) + (1 - weight) * q[0]
        if last_rocket is not None:
            values[last_rocket - 1] += same_rocket
            values[on_left - 1 if last_key == "left" else 2 - on_left] += same_key
        leads.append(values[rocket - 1] - values[2 - rocket])
        leads.append(q[planet, alien - 1] - q[planet, 2 - alien])
        error = win - q[planet, alien - 1]
        q[0, rocket - 1] += rate * (q[planet, alien - 1] - q[0, rocket - 1] + trace * error)
        q[planet, alien - 1] += rate * error
        evidence += 1 if rocket == planet else -1
        last_rocket, last_key = rocket, "left" if rocket == on_left else "right"
    return log_expit(gain * np.array(leads)).sum(axis=0)
