"""The 27 models that Wu et al. (2018) compare, each scored on a grid of its parameters.

Two learners meet six ways to value an arm, and each pair also has a localised form, whose values
are divided by the distance from the last arm. Win-stay lose-shift, its localised form, and
distance alone make 27. Every model chooses by softmax.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np
from scipy import special

from reinstate.generalization import softmax
from reinstate.generalization.learners import GaussianProcess, KalmanFilter
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats, Integers

LEARNERS = ("gp", "bmt")
RULES = ("ucb", "exploit", "explore", "ei", "poi", "pmu")
"""The last three: expected improvement, probability of improvement, and of maximum utility."""
MODELS = (*map("-".join, product(LEARNERS, RULES)), "wsls")
MODELS = (*MODELS, *(f"{name}-localised" for name in MODELS), "distance")

LOW, HIGH = np.exp(-5), np.exp(4)  # the authors' bounds on every parameter
_NO_GENERALIZATION = np.exp(-2)  # any shorter length scale gives the same model
_FLOOR = 1e-5
_STEPS = 16  # of the integral for the probability of the maximum
TEMPERATURES = LOW * np.outer([np.sqrt(2), 1], softmax.COOLING ** np.arange(13)[::-1]).ravel()
"""From the lower bound, each √2 times another; in two runs of halvings, which are quick."""


def cross_validate(
    rounds: Rounds, points: int, *, authors_code: bool
) -> Iterator[tuple[str, Floats, Floats]]:
    """Each model's name, and its loss [round] and parameters [round, 3] with that round held out.

    Rounds must be of equal length. The parameters are the learner's (λ or θ) and β, which take
    `points` values each, and τ; those that a model lacks are NaN. The model `mended` is localised
    GP-UCB as the authors' code would score it, if that took distances from the last arm.
    """
    for name, values, parameters in _candidates(rounds, points, authors_code):
        forms = {name: values}
        if name != "distance":
            forms[f"{name}-localised"] = values * nearness(rounds, authors_code=authors_code)
        if name == "gp-ucb" and authors_code:
            forms["mended"] = values * nearness(rounds, authors_code=False)
        for model, weighed in forms.items():
            losses = softmax_losses(rounds, weighed, TEMPERATURES, authors_code=authors_code)
            held_out, best = leave_one_out(losses)
            candidate, temperature = np.divmod(best, len(TEMPERATURES))
            chosen = np.column_stack([np.array(parameters)[candidate], TEMPERATURES[temperature]])
            yield model, held_out, chosen


def leave_one_out(losses: Floats) -> tuple[Floats, Integers]:
    """Each round's loss at the row of `losses` [row, round] that fits the others best; that row."""
    training = losses.sum(axis=1, keepdims=True) - losses
    best = training.round(8).argmin(axis=0)  # rounding must not decide between equals
    return losses[best, np.arange(len(best))], best


def beliefs(
    learner: str, rounds: Rounds, settings: Floats, *, authors_code: bool
) -> tuple[Floats, Floats]:
    """The mean and standard deviation before each choice: [setting, round, choice, arm]."""
    model = GaussianProcess(authors_code=authors_code) if learner == "gp" else KalmanFilter(5)
    mean, sd = model.beliefs(rounds, {model.parameters[0]: settings, "initial_value": 0 * settings})
    return mean[:, :, 1:-1], sd[:, :, 1:-1]


def arm_values(
    rule: str, rounds: Rounds, mean: Floats, sd: Floats, explorations: Floats, *, authors_code: bool
) -> Floats:
    """What a rule makes of beliefs: [candidate, round, choice, arm]. Only UCB uses β."""
    if rule == "pmu":
        return probability_of_maximum(mean, sd)
    if rule in ("ei", "poi"):
        best_so_far = np.maximum.accumulate(rounds.rewards[:, :-1], axis=1)
        gain = mean - best_so_far[..., None]
        z = (gain + 1.5e-8) / (sd + 1.5e-8)  # the authors' guard against 0 / 0
        if rule == "poi":
            return special.ndtr(z)
        return gain * special.ndtr(z) + sd * np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)
    if rule == "ucb":
        bounds = explorations[:, None, None, None] * sd[:, None]
        bounds += mean[:, None]
        values = bounds.reshape(-1, *mean.shape[1:])
    else:
        values = (mean if rule == "exploit" else sd).copy()
    if authors_code:  # in place, since these arrays are large
        values[values <= 0] = 1e-4
        values.clip(max=100, out=values)
    return values


def probability_of_maximum(mean: Floats, sd: Floats) -> Floats:
    """The chance that each arm (the last axis) pays most, if their rewards are independent.

    The maximum has the distribution function H = ∏ F. Over a short step, the chance ΔH that the
    maximum falls there is shared among the arms in proportion to their Δ log F.
    """
    sd = sd.clip(min=1e-4)
    low, high = ((mean + spread * sd).max(axis=-1, keepdims=True) for spread in (-3, 3.5))
    # Untried arms are often alike, so F is computed once for each run of equal beliefs.
    fresh = (np.diff(mean, prepend=np.inf) != 0) | (np.diff(sd, prepend=np.inf) != 0)
    run_of = fresh.cumsum().reshape(mean.shape) - 1
    bottom, span = ((low - mean) / sd)[fresh], ((high - low) / sd)[fresh]
    chances, before = np.zeros_like(mean), special.log_ndtr(bottom)[run_of]
    # The steps are finest at the bottom, where an arm that is known well would lie.
    for position in np.linspace(0, 1, _STEPS + 1)[1:] ** 2:
        after = special.log_ndtr(bottom + position * span)[run_of]
        start, end = before.sum(axis=-1, keepdims=True), after.sum(axis=-1, keepdims=True)
        chances += (np.exp(end) - np.exp(start)) / (end - start) * (after - before)
        before = after
    return chances / chances.sum(axis=-1, keepdims=True)


def nearness(rounds: Rounds, *, authors_code: bool) -> Floats:
    """One over the distance from the last arm, which itself gets 1: [round, choice, arm]."""
    return 1 / _steps_from_earlier_arms(rounds, authors_code).clip(min=1)


def win_stay_lose_shift(rounds: Rounds, *, authors_code: bool) -> Floats:
    """After the best reward so far, 1 for that arm and its neighbours; else for unseen arms."""
    rewards, steps = rounds.rewards[:, :-1], _steps_from_earlier_arms(rounds, authors_code)
    won = rewards >= np.maximum.accumulate(rewards, axis=1)
    unseen = np.minimum.accumulate(steps, axis=1) > 0
    # The authors' code treats the two ends apart, and is not one arm off there.
    at_an_end = np.isin(rounds.arms[:, :-1, None], [0, rounds.n_arms - 1])
    near = np.where(at_an_end, _steps_from_earlier_arms(rounds, False), steps) <= 1
    return np.where(won[..., None], near, unseen).astype(float)


def softmax_losses(
    rounds: Rounds, values: Floats, temperatures: Floats, *, authors_code: bool
) -> Floats:
    """Negative log-likelihoods [candidate and temperature, round]."""
    held = np.arange(len(values)).repeat(len(temperatures))
    settings = np.zeros((len(held), len(softmax.SETTINGS)))
    settings[:, softmax.SETTINGS.index("temperature")] = np.tile(temperatures, len(values))
    settings[:, softmax.SETTINGS.index("mean")] = 1
    values, (which, trials) = np.ascontiguousarray(values), rounds.choices
    data = rounds.distances, rounds.arms[:, 1:].copy(), (which, trials - 1)
    options = False, False, _FLOOR if authors_code else 0.0, 1.0
    return softmax.losses(values, values, *data, held, settings, rounds.n_arms, *options)


def _steps_from_earlier_arms(rounds: Rounds, authors_code: bool) -> Integers:
    """The authors' code takes arms numbered from 0 for ones numbered from 1, so is one arm off."""
    last = rounds.arms[:, :-1] - 1 if authors_code else rounds.arms[:, :-1]
    return np.abs(np.arange(rounds.n_arms) - last[..., None])


def _candidates(
    rounds: Rounds, points: int, authors_code: bool
) -> Iterator[tuple[str, Floats, list[tuple[float, float]]]]:
    """Each model's name, its arms' values by candidate, and the candidates' first parameters."""
    explorations = np.geomspace(LOW, HIGH, points)
    settings = {"gp": np.geomspace(_NO_GENERALIZATION, HIGH, points), "bmt": explorations}
    for learner in LEARNERS:
        mean, sd = beliefs(learner, rounds, settings[learner], authors_code=authors_code)
        for rule in RULES:
            values = arm_values(rule, rounds, mean, sd, explorations, authors_code=authors_code)
            used = explorations if rule == "ucb" else [np.nan]
            yield f"{learner}-{rule}", values, list(product(settings[learner], used))
    yield "wsls", win_stay_lose_shift(rounds, authors_code=authors_code)[None], [(np.nan, np.nan)]
    yield "distance", nearness(rounds, authors_code=authors_code)[None], [(np.nan, np.nan)]
