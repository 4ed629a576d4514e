"""What the default models make of people who were simulated by other code, in their own units."""

import numpy as np
import pandas as pd
import pytest
from scipy import special

from reinstate.analysis import fit, fit_participants, recover
from reinstate.cli.bandit import ARMS_MODELS
from reinstate.experiments import bandit_model, drifting_design, searches
from reinstate.experiments.bandits.predictions import example_trials
from reinstate.generalization import Arms, Grid, Rounds

TWO = Arms(2)


def q_learner(rng, chances=(0.05, 0.1, 0.2, 0.35), prize=1):
    """Q-learning from 0, at a rate of 0.3 and a temperature of 0.1."""
    arms, rewards = np.zeros((2, 20, 30))
    for r in range(20):
        odds, q = rng.permutation(chances), np.zeros(4)
        for t in range(30):
            arms[r, t] = arm = rng.choice(4, p=special.softmax(q / 0.1))
            rewards[r, t] = prize * (rng.random() < odds[arm])
            q[arm] += 0.3 * (rewards[r, t] - q[arm])
    return Rounds.of(Arms(4), arms, rewards)


def probit_chooser(rng, value, bonus, thompson, prior):
    """The model of Gershman (2018), in 40 rounds of 10 choices."""
    arms, rewards = np.zeros((2, 40, 10))
    for r in range(40):
        payoffs, m, v = rng.normal(0, np.sqrt(prior)), np.zeros(2), np.array(prior, float)
        for t in range(10):
            lead, relative = m[0] - m[1], np.sqrt(v[0]) - np.sqrt(v[1])
            utility = value * lead + bonus * relative + thompson * lead / np.sqrt(v.sum())
            arms[r, t] = arm = int(rng.normal() > utility)
            rewards[r, t] = payoffs[arm] + rng.normal(0, np.sqrt(10)) * (prior[arm] > 0)
            gain = v[arm] / (v[arm] + 10)
            m[arm] += gain * (rewards[r, t] - m[arm])
            v[arm] *= 1 - gain
    return Rounds.of(TWO, arms, rewards)


def best(rounds, names):
    fits = {name: fit(bandit_model(name, rounds.spaces[0]), rounds, starts=1) for name in names}
    return min(fits, key=lambda name: fits[name].bic)


def test_a_textbook_q_learner_is_found():
    rounds = q_learner(np.random.default_rng(0))
    assert best(rounds, ["rw-softmax", "kalman-ucb"]) == "rw-softmax"
    found = fit(bandit_model("rw-softmax", Arms(4)), rounds).parameters
    truth = {"learning_rate": 0.3, "initial_value": 0, "temperature": 0.1}
    assert found == pytest.approx(truth, rel=0.2, abs=0.05)


def test_people_who_meet_different_rewards_have_comparable_parameters():
    rng, model = np.random.default_rng(0), bandit_model("rw-softmax", Arms(4))
    for prize in (0.4, 1.2):
        found = fit(model, q_learner(rng, prize=prize)).parameters
        assert found["temperature"] == pytest.approx(0.1, rel=0.25)


@pytest.mark.parametrize("name", ["gp-ucb-sticky", "kalman-softmax-local", "wsls"])
def test_the_units_of_the_rewards_change_only_the_units_of_the_parameters(name):
    grid, trials = Grid(8, 8), example_trials(1).eval("arm = x + 8 * y")
    points, cents = (
        fit(bandit_model(name, grid), searches(trials, grid, center=c, scale=s)[1], starts=1)
        for c, s in [(0, 1), (-20, 0.01)]
    )
    assert cents.loss == pytest.approx(points.loss, abs=0.01)
    if name != "wsls":
        assert cents.parameters["temperature"] == pytest.approx(
            100 * points.parameters["temperature"], rel=0.01
        )


def test_nobodys_fit_depends_on_anybody_elses_rewards():
    grid, trials = Grid(8, 8), example_trials(2).eval("arm = x + 8 * y").query("round < 2")
    changed = trials.assign(reward=trials.reward.mask(trials.subject == 2, 3 * trials.reward))
    before, after = (
        fit_participants({"gp": bandit_model("gp-ucb", grid)}, searches(each, grid), starts=1)
        for each in (trials, changed)
    )
    pd.testing.assert_series_equal(before.loc[0], after.loc[0], check_exact=True)


def test_random_exploration_is_not_taken_for_directed():
    rounds = probit_chooser(np.random.default_rng(0), 0, 0, 1, [100, 100])
    assert best(rounds, ARMS_MODELS.split(",")) == "kalman-thompson"


def test_a_mixture_of_directed_and_random_exploration_is_found():
    rounds = probit_chooser(np.random.default_rng(0), 0, 0.1, 0.7, [100, 100])
    assert best(rounds, ARMS_MODELS.split(",")) == "kalman-hybrid"


def test_aversion_to_uncertainty_is_a_negative_bonus():
    rounds = probit_chooser(np.random.default_rng(0), 0.15, -0.08, 0, [100, 100])
    # The model's standard deviations start at ½, where these start at 10.
    found = fit(bandit_model("kalman-ucb", TWO), rounds).parameters
    assert found["exploration"] == pytest.approx(-0.08 / 0.15 * 20, rel=0.5)
    assert found["initial_value"] == pytest.approx(0, abs=3)


def test_priors_per_arm_show_the_bonus_of_a_risky_arm_over_a_safe_one():
    rounds = probit_chooser(np.random.default_rng(0), 0.5, 0.4, 0, [10, 0])
    assert best(rounds, ["rw-softmax", "kalman-ucb", "kalman-ucb-priors"]) == "kalman-ucb-priors"
    found = fit(bandit_model("kalman-ucb-priors", TWO), rounds).parameters
    assert found["exploration"] > 0
    assert found["initial_sd_0"] > 2 * found["initial_sd_1"]


def test_each_default_model_is_recovered_from_its_own_people():
    models = {name: bandit_model(name, TWO) for name in ARMS_MODELS.split(",")}
    designs = [drifting_design(2, 100, 10, drift_sd=0, rng=seed) for seed in range(3)]
    assert np.diag(recover(models, designs, starts=1, rng=0).confusion()).min() > 0.5
