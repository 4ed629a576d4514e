import numpy as np
import pytest

from reinstate.experiments.plinko.board import Plinko
from reinstate.memory.tcmsr import TCMSR
from reinstate.studies.tcm_sr.plinko_choice import (
    myopic_share,
    reward_share,
    running_returns,
)


def test_independent_samples_earn_the_exact_reference_share():
    board = Plinko()
    rewards = np.isin(range(91), [12, 13, 15, 21, 22, 31, 35, 38, 41, 47, 50, 60])[None] * 1.0
    memory = TCMSR.from_transitions(board.transitions(), 0.5)
    values = board.visits(0.5)[[4, 5]] @ rewards.T
    rng = np.random.default_rng(0)
    returns = [
        running_returns(memory, start, rewards, [1, 2, 10], n_repeats=20_000, rng=rng)
        for start in (4, 5)
    ]
    share = reward_share(returns, values)
    assert share[:, 0] == pytest.approx([0.856877, 0.879214, 0.949891], abs=0.004)


def test_rollout_rewards_are_divided_by_the_trials_begun():
    memory = TCMSR.from_episodes([[0, 1, 2, 3]], 0)
    rules = {"retrieval_drift": 1, "stop_probability": 0, "rng": np.random.default_rng(0)}
    returns = running_returns(memory, 0, [0, 1, 2, 4], [1, 3, 4, 8], n_repeats=3, **rules)
    assert returns[..., 0].tolist() == [[1, 7, 8 / 2, 17 / 3]] * 3


def test_ties_are_split_or_go_to_the_first_action():
    tied, values = np.zeros((2, 1, 1, 1)), [[1.0], [4.0]]
    assert reward_share(tied, values) == 0.625
    assert reward_share(tied, values, "first action") == 0.25
    with pytest.raises(ValueError, match="no action has a positive value"):
        reward_share(tied, [[0.0], [0.0]])


@pytest.mark.parametrize(("n_samples", "share"), [(0, 1 / 2), (1, 3 / 4), (2, 7 / 8)])
def test_one_reward_is_found_unless_every_sample_misses_it(n_samples, share):
    assert myopic_share(1, 45, n_samples) == pytest.approx(share)


def test_the_exact_myopic_share_is_that_of_random_boards():
    rng = np.random.default_rng(0)
    cells = rng.random((40_000, 45)).argsort(axis=1)[:, :4] < 10
    cells[~cells.any(axis=1), 0] = True
    values = rng.permuted(cells, axis=1).reshape(-1, 2, 2).mean(axis=2)
    chosen = rng.binomial(2, values).argmax(axis=1)  # a tie goes to the first action
    earned = values[np.arange(len(values)), chosen] / values.max(axis=1)
    assert myopic_share(10, 45, 2, "first action") == pytest.approx(earned.mean(), abs=0.005)
