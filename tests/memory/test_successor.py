import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from memory.tcm_twins import hebbian, td_lambda

from reinstate.experiments.plinko.board import Plinko
from reinstate.memory.hebbian import learn_associations
from reinstate.memory.successor import (
    learn_successor_features,
    learn_successors,
    one_step_matrix,
    successor_matrix,
)

BOARD = Plinko()
RNG = np.random.default_rng(0)
LOOPING = [RNG.integers(6, size=length) for length in (12, 1, 30, 7)]


def test_plinko_successors_match_the_reference():
    row = successor_matrix(BOARD.transitions(), 0.9)[4]
    assert row[[4, 12, 22, 36, 58, 90]] == pytest.approx(
        [0, 0.5, 0.45, 0.0455625, 0.184528125, 3.87420489]
    )


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(1, 8), st.floats(0, 0.99), st.integers(0, 99))
def test_one_step_matrix_inverts_the_successor_matrix(n, discount, seed):
    transitions = np.random.default_rng(seed).dirichlet(np.ones(n), n)
    successors = successor_matrix(transitions, discount)
    assert successors.sum(axis=1) == pytest.approx(1 / (1 - discount))
    assert one_step_matrix(successors, discount) == pytest.approx(transitions, abs=1e-9)


def test_one_step_matrix_serves_a_singular_successor_matrix():
    recovered = one_step_matrix(successor_matrix(BOARD.transitions(), 0.5), 0.5)
    assert recovered == pytest.approx(BOARD.transitions(), abs=1e-12)


def test_one_modulated_trajectory_matches_the_reference():
    path = [4, 12, 22, 30, 40, 48, 58, 66, 76, 84, 90]
    rates = np.where(np.isin(range(91), [12, 30, 40, 48, 58]), 0.5, 0.01)
    row = learn_successors([path], discount=0.9, trace_decay=0.7, learning_rate=rates)[4]
    assert row[path[:8]] == pytest.approx(
        [0, 0.5, 0.0063, 0.19845, 0.1250235, 0.078764805, 0.04962182715, 0.000625235022]
    )


@pytest.mark.parametrize("episodes", [LOOPING, [[0, 1, 3, 5], [4], [0, 2, 3], [1, 3, 4, 5]]])
def test_td_matches_its_twin_whether_or_not_states_repeat(episodes):
    rates = np.linspace(0.05, 0.3, 6)
    learned = learn_successors(
        episodes, discount=0.8, trace_decay=0.6, learning_rate=rates, rate_decay=0.2
    )
    assert learned == pytest.approx(td_lambda(episodes, np.eye(6), 0.8, 0.6, rates, 0.2))


@pytest.mark.parametrize("features", [np.eye(6), np.random.default_rng(1).normal(size=(6, 3))])
def test_feature_td_matches_its_twin(features):
    learned = learn_successor_features(
        [features[episode] for episode in LOOPING],
        discount=0.8,
        trace_decay=0.6,
        learning_rate=0.05,
        rate_decay=0.2,
    )
    assert learned == pytest.approx(td_lambda(LOOPING, features, 0.8, 0.6, [0.05] * 6, 0.2))


def test_learning_resumes_from_an_initial_matrix_without_changing_it():
    settings = {"discount": 0.8, "trace_decay": 0.6, "learning_rate": 0.1}
    first = learn_successors(LOOPING[:2], n_states=6, **settings)
    kept = first.copy()
    resumed = learn_successors(LOOPING[2:], initial=first, **settings)
    assert resumed == pytest.approx(learn_successors(LOOPING, **settings))
    assert (first == kept).all()


def test_tcm_encoding_of_unique_stimuli_is_the_successor_representation():
    associations, _ = learn_associations([range(8)], encoding_drift=0.3)
    by_td = learn_successors([range(8)], discount=0.7, trace_decay=1, learning_rate=1)
    assert associations == pytest.approx(successor_matrix(np.eye(8, k=1), 0.7))
    assert associations == pytest.approx(by_td)


def test_decayed_hebbian_and_td_learning_converge():
    paths = BOARD.drop(np.full(20_000, 4), rng=0)
    schedule = {"learning_rate": 0.05, "rate_decay": 3e-4}
    by_hebb, _ = learn_associations(paths, encoding_drift=0.5, weight_decay=True, **schedule)
    by_td = learn_successors(paths, discount=0.5, trace_decay=0.7, **schedule)
    for learned in (by_hebb, by_td):
        assert learned[4, :90] == pytest.approx(BOARD.visits(0.5)[4, :90], abs=0.02)


@pytest.mark.parametrize(("share", "carry"), [(0.4, False), (1.0, True)])
def test_learned_contexts_match_their_twin(share, carry):
    successors, contexts = learn_associations(
        LOOPING, encoding_drift=0.6, learning_rate=0.5, context_learning=share, carry_context=carry
    )
    to_stimulus, to_context = hebbian(LOOPING, 6, 0.6, 0.5, share, carry)
    assert 0.6 * successors == pytest.approx(to_stimulus.T)
    assert contexts == pytest.approx(to_context.T)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"episodes": []}, "episodes must be one or more"),
        ({"episodes": [0, 1, 2]}, "sequences of states"),
        ({"episodes": [[0, -1]]}, "got -1"),
        ({"episodes": [[0, 10**9]]}, "states from 0 to 9,999"),
        ({"episodes": [[0, np.nan]]}, "integer states"),
        ({"n_states": 1}, "from 0 to 0; got 1"),
        ({"discount": 1}, "discount .* below 1"),
        ({"learning_rate": 2}, "learning_rate .* at most 1"),
        ({"learning_rate": [0.1] * 3}, "learning_rate must have one entry per state"),
        ({"rate_decay": -1}, "rate_decay"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        learn_successors(**{"episodes": [[0, 1]], "discount": 0.5, "learning_rate": 0.1} | change)


def test_divergence_is_an_error():
    with pytest.raises(ValueError, match="diverged"):
        learn_successor_features([np.full((500, 2), 100)], discount=0.5, learning_rate=1)
