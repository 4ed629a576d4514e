"""The departures that `authors_code` switches on, checked without the published fits."""

import numpy as np
import pytest
from generalization import bandit_twins as twins
from scipy.special import softmax

from reinstate.experiments.bandits.models import bandit_model
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Grid

GRID = Grid(4, 3)
MODEL = bandit_model("gp-ucb", GRID, authors_code=True)
AGENT = MODEL.agent
PARAMETERS = {"length_scale": 1.0, "exploration": 0.1, "temperature": 0.05}
ARMS, REWARDS = np.array([0, 11, 5]), np.array([0.4, -0.4, 0.1])
ROUNDS = Rounds.of(GRID, [ARMS], [REWARDS])


def test_the_variance_includes_the_noise_except_at_the_first_observation():
    (mean,), (sd,) = AGENT.beliefs(ROUNDS, PARAMETERS)
    _, textbook = twins.beliefs("gp", GRID, ARMS, REWARDS, 1.0)
    assert sd[-1] ** 2 == pytest.approx(textbook**2 + 1e-4)
    assert (mean[0, 0], sd[0, 0]) == (0.4, 0)


def test_negative_values_are_raised_to_just_above_zero():
    (mean,), (sd,) = AGENT.beliefs(ROUNDS, PARAMETERS)
    values = mean[-1] + 0.1 * sd[-1]
    assert values.min() < 0
    expected = softmax(np.where(values < 0, 1e-4, values) / 0.05)
    assert AGENT.probabilities(ROUNDS, PARAMETERS)[0] == pytest.approx(expected)


def test_no_choice_is_scored_as_impossible_or_as_certain():
    leave_or_stay = Rounds.of(GRID, [[0, 11], [0, 0]], [[0.4, 0], [0.4, 0]])
    losses = twins.model_loss(MODEL, leave_or_stay, PARAMETERS | {"temperature": 1e-3})
    assert losses == pytest.approx(-np.log([1e-5, 1 - 1e-5]))
