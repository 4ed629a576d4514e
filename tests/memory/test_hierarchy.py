import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from memory import hierarchy_twin as twin
from numpy.testing import assert_allclose, assert_array_equal

from reinstate.experiments.events.films import generated_film
from reinstate.experiments.plinko.board import Plinko
from reinstate.memory import Encoding, HierarchicalTCMSR, Retrieval, segment
from reinstate.memory.event_inference import solve_dynamics
from reinstate.memory.successor import learn_successors, successor_matrix

LOOSE = {"error_threshold": 0.2, "stickiness": 1, "concentration": 1, "batch_size": 3}
READINGS = [
    {},
    {"onset": "trigger", "learning_clock": "stream", "event_counts": "none"},
    {"prediction": "rescaled", "initial_diagonal": 0, "new_event": "constant", "error_window": 10},
    {"learning_clock": "visit", "decay_step": 1, "event_counts": "all", "concentration": 1e9},
    {"error": "one-step", "old_event": "dynamics", "error_window": 30},
    {"error": "surprise", "new_event": "untrained", "trace_decay": 0.5, "concentration": 1e9},
    {"history_weight": 0.1, "learning_rate": 1, "decay_step": 1, "variance_weight": 2},
]


def stream(seed=0, length=150):
    rng = np.random.default_rng(seed)
    levels = rng.normal(size=(3, 6))[rng.integers(3, size=length // 10)].repeat(10, axis=0)
    return levels + 0.4 * rng.normal(size=levels.shape)


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("shape", [(-1, 6), (-1, 5, 6)], ids=["stream", "episodes"])
def test_encoding_follows_the_equations(reading, shape):
    observations = stream().reshape(shape)
    parameters = Encoding(**LOOSE | reading, initial_noise=0)
    model = HierarchicalTCMSR(parameters)
    result = model.encode(observations)
    events, log_odds, contexts, successors = twin.encode(observations, parameters)
    assert model.n_events > 1
    assert_array_equal(result.event, events)
    assert_allclose(result.log_odds[1:], log_odds[1 - len(events) :], rtol=1e-6, atol=1e-6)
    assert_allclose(model.contexts, contexts, atol=1e-12)
    assert_allclose(model.successor_features, successors, atol=1e-10)


def test_one_event_of_one_hot_episodes_learns_the_flat_successor_representation():
    paths = Plinko(4, 3).drop([1] * 30, rng=0)
    model = HierarchicalTCMSR(
        Encoding(discount=0.7, learning_rate=0.1, learning_decay=0, initial_diagonal=0)
    )
    model.encode(np.eye(13)[paths[:, :-1]], events=[0] * 30)
    flat = learn_successors(paths[:, :-1], discount=0.7, learning_rate=0.1, trace_decay=1)
    assert_allclose(model.successor_features[0][: len(flat), : len(flat)], flat, atol=1e-12)


def test_dynamics_are_recovered_from_their_successors():
    transitions = np.random.default_rng(0).dirichlet(np.ones(7), 7)
    recovered, system = np.empty((7, 7)), np.empty((7, 14))
    solve_dynamics(successor_matrix(transitions, 0.9), 0.9, recovered, system)
    assert_allclose(recovered, transitions, atol=1e-12)
    solve_dynamics(-2 * np.eye(7), 0.5, recovered, system)  # I + γΨ = 0
    assert np.isfinite(recovered).all()


def test_triggers_and_terminals_average_over_recurrences():
    model = HierarchicalTCMSR(Encoding(encoding_drift=0.5, boundary_drift=0.75))
    model.encode([[4], [8], [2], [7]], events=list("aaba"))
    assert model.contexts.ravel().tolist() == [4, 6, 3, 6]
    assert model.triggers.ravel().tolist() == [(4 + 6) / 2, 3]
    assert model.terminals.ravel().tolist() == [(0 + 3) / 2, 6]


@settings(max_examples=20)
@given(st.lists(st.integers(0, 150), max_size=5), st.sampled_from(READINGS), st.booleans())
def test_pieces_give_the_same_result_as_the_whole(cuts, reading, as_episodes):
    observations = stream().reshape(-1, 3, 6) if as_episodes else stream()
    whole, fed = (HierarchicalTCMSR(Encoding(**LOOSE | reading), rng=1) for _ in range(2))
    pieces = [fed.encode(piece) for piece in np.split(observations, sorted(cuts))]
    for expected, *parts in zip(whole.encode(observations), *pieces):
        assert_array_equal(np.concatenate(parts), expected)
    assert_array_equal(fed.successor_features, whole.successor_features)
    assert_array_equal(fed.triggers, whole.triggers)


def test_a_frozen_copy_switches_events_but_learns_nothing():
    model, untouched = (HierarchicalTCMSR(Encoding(**LOOSE), rng=0) for _ in range(2))
    model.encode(stream()), untouched.encode(stream())
    frozen = model.frozen()
    result = frozen.encode(stream(1))
    assert result.boundary.any()
    assert result.event.max() < model.n_events
    assert_array_equal(frozen.successor_features, model.successor_features)
    assert_array_equal(frozen.contexts, model.contexts)
    assert_array_equal(model.encode(stream(2)).log_odds, untouched.encode(stream(2)).log_odds)
    with pytest.raises(ValueError, match="frozen model cannot add"):
        frozen.encode(stream(), events=["new"] * 150)


def test_boundaries_happen_only_where_they_are_probable():
    result = HierarchicalTCMSR(Encoding(**LOOSE)).encode(stream())
    assert (result.boundary_probability[result.boundary] > 0.5).all()
    assert (result.boundary_probability[result.excess_error <= 0.2] == 0).all()


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("scale", [0, 1e-300, 1e-160, 1e-8, 1e8, 1e99])
def test_everything_stays_finite(reading, scale):
    noisy = stream(length=60)
    for frames in (noisy, np.ones((30, 6)), np.r_[noisy, np.zeros((9, 6)), 1e-90 * noisy, noisy]):
        model = HierarchicalTCMSR(Encoding(**LOOSE | reading))
        results = [*model.encode(scale * frames), model.successor_features, model.triggers]
        retriever = model.retriever(Retrieval(scan_budget=20))
        results += [*retriever.scan(0, 20, rng=0)]
        results += [retriever.value(scale * frames[0], np.ones(6), n_samples=3, n_trials=2)]
        assert all(np.isfinite(result).all() for result in results)
        assert retriever.free_recall(rng=0)[0, 0] >= 0


@pytest.mark.parametrize(
    ("observations", "events", "message"),
    [
        ([[0, 1], [2, 3], [4, np.nan]], None, "nan at step 2, feature 1"),
        ([[[0, 1], [np.inf, 0]]], None, "inf at step 0, frame 1, feature 0"),
        ([1, 2, 3], None, "time by features"),
        (np.ones((3, 0)), None, "time by features"),
        (np.ones((3, 1, 2)), None, "at least two frames"),
        (np.ones((1, 5000)), None, "limit is 4096"),
        ([[1e101]], None, "rescale"),
        ([[1], [2]], [0], "2 labels"),
        ([[1], [2]], [0, np.nan], "nan at step 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(observations, events, message):
    with pytest.raises(ValueError, match=message):
        HierarchicalTCMSR().encode(observations, events)


def test_a_refused_piece_loses_nothing():
    model = HierarchicalTCMSR()
    with pytest.raises(ValueError, match="encoded nothing"):
        model.retriever()
    model.encode(stream())
    with pytest.raises(ValueError, match="earlier ones had"):
        model.encode(np.ones((2, 3)))
    assert len(model.contexts) == 150


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-300, 0), (1e300, 0), (3, 1e4)])
@pytest.mark.parametrize("n_features", [8, 80])
def test_segment_finds_cuts_at_any_scale(scale, shift, n_features):
    film = generated_film(300, n_features, scene_length=50, pull=1, wander=0.2, rng=1)
    boundary = segment(scale * film.frames + shift, method="hierarchy").boundary
    assert_array_equal(boundary, np.diff(film.scenes, prepend=0) > 0)


@pytest.mark.parametrize("features", [np.zeros((50, 3)), np.full((50, 40), 0.1), [[1.0, 2.0]]])
def test_segment_leaves_a_constant_stream_whole(features):
    with pytest.warns(UserWarning, match="no boundary"):
        assert not segment(features, method="hierarchy").event.any()
