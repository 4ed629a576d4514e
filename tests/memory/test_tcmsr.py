import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from memory.tcm_twins import recall_trial
from scipy import stats

from reinstate.experiments.plinko.board import Plinko
from reinstate.memory.sampler import alias_tables
from reinstate.memory.successor import successor_matrix
from reinstate.memory.tcmsr import TCMSR

BOARD = Plinko()
REWARDS = np.isin(range(91), [12, 20, 24, 30, 32, 40, 48, 52, 56, 58]).astype(float)
SMALL = np.array([[0.1, 0.6, 0.2, 0.1], [0.3, 0, 0.6, 0.1], [0, 0.5, 0.3, 0.2], [0, 0, 0, 1]])
CYCLE = [[0, 1], [1, 0]]


def plinko(discount):
    return TCMSR.from_transitions(BOARD.transitions(), discount=discount)


@pytest.mark.parametrize(
    ("drift", "discount", "stop", "horizon", "truth"),
    [
        (0, 0.5, 1, 0.5, 1.033203125),
        (0, 0.9, 0.3, 0.9, 2.491075625),
        (1, 0, 0, 1, 3.1875),
        (1, 0.5, 0.05, 0.975, 2.995501288452),
        (0.5, 0.5, 0, 1, 3.1875),
        (0.5, 0, 0.05, 0.904761904762, 0.525 * 4.800272621633),
        (0.5, 0.5, 0.5, 2 / 3, 1.5 * 0.9670781893),
    ],
)
def test_value_matches_the_reference(drift, discount, stop, horizon, truth):
    value = plinko(discount).value(
        4, REWARDS, retrieval_drift=drift, stop_probability=stop, n_trials=100_000, rng=0
    )
    assert value.effective_discount == pytest.approx(horizon)
    assert abs(value.mean - truth) < 4 * value.se < 0.03 * truth


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.floats(0, 0.9), st.floats(0, 1), st.floats(0.05, 1), st.integers(0, 99))
def test_value_is_unbiased_for_any_chain(discount, drift, stop, seed):
    rng = np.random.default_rng(seed)
    transitions, rewards = rng.dirichlet(np.full(5, 0.5), 5), rng.normal(size=5)
    memory = TCMSR.from_transitions(transitions, discount)
    rules = {"retrieval_drift": drift, "stop_probability": stop}
    value = memory.value(0, rewards, **rules, rng=rng)
    visits = successor_matrix(transitions, value.effective_discount)[0]
    assert abs(value.mean - visits @ rewards) < 4.5 * value.se
    scale = (drift + (1 - drift) * stop) / (1 - discount)
    assert scale * memory.expected_recalls(0, **rules) == pytest.approx(visits)


def test_the_standard_error_is_the_spread_of_the_mean():
    memory = plinko(0.5)
    values = [
        memory.value(4, REWARDS, retrieval_drift=0.5, stop_probability=0.2, n_trials=200, rng=seed)
        for seed in range(300)
    ]
    assert np.std([v.mean for v in values]) == pytest.approx(
        np.mean([v.se for v in values]), rel=0.12
    )


@pytest.mark.parametrize("variant", ["plain", "unit length", "learned context"])
def test_recall_sequences_are_distributed_as_the_twins(variant):
    memory, contexts = TCMSR.from_transitions(SMALL, 0.3), None
    if variant == "learned context":
        contexts = np.vstack([(memory.successors / memory.successors.sum(axis=0)).T[:3], SMALL[3]])
        memory = memory.with_learned_context()
    unit, rng = variant == "unit length", np.random.default_rng(0)
    twin = [recall_trial(memory.successors, 0, 0.4, 0.1, rng, contexts, unit) for _ in range(1500)]
    recalls = memory.retrieve(
        0, retrieval_drift=0.4, stop_probability=0.1, n_trials=30_000, unit_length=unit, rng=rng
    )
    ours = np.split(recalls.states, np.cumsum(recalls.lengths)[:-1])
    table = [
        np.bincount([4 * trial[2] + trial[3] for trial in trials if len(trial) > 3], minlength=16)
        for trials in (twin, ours)
    ]
    assert stats.chi2_contingency(table).pvalue > 0.001


@pytest.mark.parametrize(
    ("discount", "unit_length", "reference"),
    [(0, False, 3.171), (0.5, False, 2.958), (0, True, 4.365), (0.5, True, 3.668)],
)
def test_the_authors_conventions_bias_the_value(discount, unit_length, reference):
    rules = {"retrieval_drift": 0.5, "stop_probability": 0, "stop_at_terminal": True}
    value = plinko(discount).value(
        4, REWARDS, **rules, unit_length=unit_length, n_trials=100_000, rng=0
    )
    assert value.mean == pytest.approx(reference, abs=0.05)


def test_a_learned_context_recalls_backward():
    memory = plinko(0.5).with_learned_context()
    rows = BOARD.grid(memory.probabilities(4, [40], retrieval_drift=1)).sum(axis=1)
    assert rows[:5] == pytest.approx([0, 0.037190083, 0.084710744, 0.174586777, 0.351756198])
    rules = {"retrieval_drift": 1, "stop_probability": 0.2}
    assert 2 * memory.expected_recalls(4, **rules) @ REWARDS == pytest.approx(3.625860821196)
    value = memory.value(4, REWARDS, **rules, n_trials=50_000, rng=0)
    assert abs(value.mean - 3.625860821196) < 4 * value.se


@pytest.mark.parametrize(("drift", "stop"), [(0, 1), (0.5, 0.2), (1, 0)])
def test_importance_weights_remove_the_bias_of_another_memory(drift, stop):
    biased = TCMSR.from_transitions(Plinko(right_probability=0.7).transitions(), 0.5)
    rules = {"retrieval_drift": drift, "stop_probability": stop}
    weights = biased.importance_weights(4, plinko(0.5), **rules)
    plain, weighted = (
        biased.value(4, REWARDS * w, **rules, n_trials=50_000, rng=0) for w in (1, weights)
    )
    truth = BOARD.visits(plain.effective_discount)[4] @ REWARDS
    assert abs(weighted.mean - truth) < 4 * weighted.se < abs(plain.mean - truth)


def test_episodes_recombine_and_their_last_reward_counts_once():
    memory = TCMSR.from_episodes([[0, 1, 3, 4], [0, 2, 3, 5]], discount=0)
    recalls = memory.retrieve(0, retrieval_drift=1, stop_probability=0, n_trials=100, rng=0)
    paths = {tuple(path) for path in recalls.states.reshape(100, 4).tolist()}
    assert paths == {(1, 3, 4, 6), (1, 3, 5, 6), (2, 3, 4, 6), (2, 3, 5, 6)}
    value = TCMSR.from_episodes([[0, 1, 2]], discount=0.5).value(0, [9, 0, 1], rng=0)
    assert abs(value.mean - 0.5) < 4 * value.se


def test_a_partly_learned_memory_estimates_its_own_value():
    memory = TCMSR.from_episodes([[0, 1, 2]], 0.5, learning_rate=0.2, trace_decay=1)
    value = memory.value(0, [0, 1, 1], rng=0)
    assert abs(value.mean - 0.3) < 4 * value.se


def test_later_episodes_are_learned_at_a_decayed_rate():
    memory = TCMSR.from_episodes([[0, 1], [2, 1]], 0.5, learning_rate=0.4, rate_decay=np.log(2))
    assert memory.successors[:, 1] == pytest.approx([0.4, 0, 0.2])


def test_the_context_mixes_the_cue_and_every_recall_by_recency():
    memory = TCMSR.from_transitions(SMALL, 0)
    context = [0.75**2, 0.75 * 0.25, 0.25, 0]
    assert memory.probabilities(0, [1, 2], retrieval_drift=0.25) == pytest.approx(context @ SMALL)


@pytest.mark.parametrize(
    "build",
    [
        lambda **ends: TCMSR.from_transitions([[0, 1, 0], [0, 0, 1], [0, 0, 1]], 0.9, **ends),
        lambda **ends: TCMSR.from_episodes([[0, 1, 2, 2]], 0.9, **ends),
        lambda **ends: TCMSR.from_episodes([[0, 1, 2, 2]] * 9, 0.9, learning_rate=1, **ends),
        lambda **ends: TCMSR([[0, 1, 9], [0, 0, 10], [0, 0, 10]], discount=0.9, **ends),
    ],
)
def test_a_reward_on_an_absorbing_state_is_refused_until_end_states_says(build):
    with pytest.raises(ValueError, match=r"end_states=\[2\].*end_states=\[\]"):
        build().value(0, [0, 0, 1])
    assert build(end_states=[2]).successors[0] == pytest.approx([0, 1, 0.9])


def test_with_no_end_states_a_rewarded_absorbing_state_keeps_paying():
    memory = TCMSR.from_transitions([[0, 1], [0, 1]], 0.5, end_states=[])
    value = memory.value(0, [0, 1], retrieval_drift=1, stop_probability=0.2, rng=0)
    assert abs(value.mean - 10) < 4 * value.se
    with pytest.raises(ValueError, match="could never end"):
        memory.value(0, [0, 1], retrieval_drift=1, stop_probability=0)


@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
@pytest.mark.parametrize("last_row", [[0, 0, 1], [0, 0, 0], [1, 0, 0]])
def test_an_end_state_pays_once(last_row):
    memory = TCMSR.from_transitions([[0, 1, 0], [0, 0, 1], last_row], 0.9, end_states=[2])
    value = memory.value(0, [0, 0, 1], rng=0)
    assert abs(value.mean - 0.9) < 4 * value.se
    assert memory.value(0, [0, 0, 1], retrieval_drift=1, stop_probability=0).effective_discount == 1


@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
def test_an_absorbing_reward_that_is_out_of_reach_is_accepted():
    assert TCMSR.from_transitions(np.eye(2), 0.5).value(0, [0, 1]).mean == 0


@pytest.mark.parametrize("drift", [0, 0.5, 1])
@pytest.mark.parametrize("at_terminal", [False, True])
def test_kept_returns_are_those_of_the_trials_that_retrieve_draws(drift, at_terminal):
    memory, rewards = TCMSR.from_transitions(SMALL, 0.5), np.array([1, 2, 3, 0])
    rules = {"retrieval_drift": drift, "stop_probability": 0.2, "n_trials": 500, "rng": 0}
    rules["stop_at_terminal"] = at_terminal
    value, recalls = (
        memory.value(0, rewards, keep_returns=True, **rules),
        memory.retrieve(0, **rules),
    )
    totals = np.bincount(recalls.trials, rewards[recalls.states])
    assert value.returns == pytest.approx(totals * (drift + (1 - drift) * 0.2) / (1 - 0.5))
    assert value == memory.value(0, rewards, **rules)
    assert value.returns.mean() == pytest.approx(value.mean)


def test_long_trials_are_not_cut_short():
    memory = TCMSR.from_transitions([[0.999, 0.001], [0, 1]], 0)
    value = memory.value(0, [1, 0], retrieval_drift=1, stop_probability=0, n_trials=2000, rng=0)
    assert abs(value.mean - 999) < 4 * value.se


def test_a_seed_fixes_the_result():
    first, again, other = (plinko(0.5).value(4, REWARDS, rng=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_alias_tables_hold_exactly_the_given_probabilities():
    wanted = np.random.default_rng(0).dirichlet(np.full(40, 0.05), 30)
    for table, row in zip(alias_tables(wanted), wanted):
        kept, aliases = np.modf(table)
        held = kept + np.bincount(aliases.astype(int), 1 - kept, minlength=40)
        assert held / 40 == pytest.approx(row, abs=1e-10)


@pytest.mark.parametrize(
    ("transitions", "discount", "message"),
    [
        ([[0.5, 0.4], [0, 1]], 0.5, "transitions must sum to 1, but row 0 sums to 0.9"),
        ([[np.nan, 1], [0, 1]], 0.5, r"transitions .* NaN .* \[0, 0\]"),
        ([[2, -1], [0, 1]], 0.5, "transitions holds a negative"),
        ([[1, 0]], 0.5, "transitions must be a square"),
        ([[1, 0], [1]], 0.5, "transitions must be a rectangular"),
        (CYCLE, 1, "discount .* below 1"),
        (CYCLE, np.nan, "discount"),
    ],
)
def test_a_bad_chain_is_named(transitions, discount, message):
    with pytest.raises(ValueError, match=message):
        TCMSR.from_transitions(transitions, discount=discount)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start": 2}, "start must be an integer from 0 to 1"),
        ({"start": -1}, "start"),
        ({"rewards": [1]}, "rewards must have one entry per state"),
        ({"rewards": [1, np.inf]}, "rewards must be finite"),
        ({"retrieval_drift": 1.5}, "retrieval_drift"),
        ({"n_trials": 0}, "n_trials"),
        ({"n_trials": 10**12}, "n_trials"),
        ({"stop_probability": 0}, "could never end"),
        ({"stop_probability": 0, "retrieval_drift": 1}, "could never end"),
        ({"stop_probability": 1e-3, "n_trials": 5 * 10**7}, "lower n_trials"),
        ({"stop_probability": 1e-5, "retrieval_drift": 0.5, "unit_length": True}, "unit_length"),
    ],
)
def test_a_bad_query_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        TCMSR.from_transitions(CYCLE, 0.5).value(**{"start": 0, "rewards": [0, 1]} | change)


def test_a_trial_that_outgrows_the_room_for_draws_is_refused(monkeypatch):
    monkeypatch.setattr("reinstate.memory.tcmsr.MAX_DRAWS", 2**20)
    with pytest.raises(ValueError, match="more than 1,048,576 draws: raise stop_probability"):
        TCMSR.from_transitions(CYCLE, 0.5).value(0, [0, 1], stop_probability=1e-15)
