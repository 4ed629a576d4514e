from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reinstate.generalization import planning


def random_task(seed):
    rng = np.random.default_rng(seed)
    return rng.dirichlet(np.ones(4), (4, 2)), rng.normal(size=(4, 2))


@given(st.integers(0, 999), st.floats(0, 0.95))
def test_both_planners_find_the_best_of_all_policies(seed, discount):
    steps, rewards = random_task(seed)
    values = {
        policy: np.linalg.solve(
            np.eye(4) - discount * steps[range(4), policy], rewards[range(4), policy]
        )
        for policy in product(range(2), repeat=4)
    }
    best = max(values, key=lambda policy: values[policy].sum())
    for planner in (planning.value_iteration, planning.policy_iteration):
        plan = planner(steps, rewards, discount)
        assert tuple(plan.policy) == best
        np.testing.assert_allclose(plan.values[-1], values[best], atol=1e-6)


def test_q_learning_approaches_the_optimal_action_values():
    steps, rewards = random_task(0)
    optimal = rewards + 0.6 * steps @ planning.policy_iteration(steps, rewards, 0.6).values[-1]
    learned = planning.q_learning(
        steps, rewards, 0.6, learning_rate=0.02, epsilon=0.7, n_steps=10_000, rng=0
    )
    np.testing.assert_allclose(learned, optimal, atol=0.1)


def test_a_trained_cue_blocks_a_new_one():
    weights = planning.rescorla_wagner([[1, 0]] * 3 + [[1, 1]], [1] * 4, 0.5)
    np.testing.assert_allclose(weights[2:], [[7 / 8, 0], [15 / 16, 1 / 16]])


def test_a_task_must_be_stochastic():
    with pytest.raises(ValueError, match="must be probabilities"):
        planning.value_iteration(np.ones((2, 1, 2)), np.ones((2, 1)), 0.5)


def test_td_learns_a_share_of_each_error():
    values, errors = planning.temporal_difference([[0, 1]] * 2, discount=0.5, learning_rate=0.2)
    assert errors.ravel() == pytest.approx([0, 1, 0.1, 0.8])
    assert values.ravel() == pytest.approx([0, 0.2, 0.02, 0.36])
