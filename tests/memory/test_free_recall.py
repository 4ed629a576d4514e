from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from memory import free_recall_twin as twin
from numba.extending import is_jitted
from scipy.optimize import approx_fprime
from scipy.stats import chisquare

from reinstate.memory import free_recall_kernels as kernels
from reinstate.memory.free_recall import RecallLists, RecallModel

MODEL = RecallModel(
    encoding_drift=0.4,
    retrieval_drift=0.7,
    learned_context=0.3,
    primacy=2,
    primacy_decay=0.8,
    start_context=0.1,
    baseline=0.05,
    sensitivity=1.5,
    stop_probability=0.1,
    stop_growth=0.2,
)
ORDERS = [order for count in range(4) for order in permutations(range(3), count)]

shares = st.floats(0, 1)
models = st.builds(
    RecallModel,
    encoding_drift=shares,
    retrieval_drift=shares,
    learned_context=shares,
    start_context=shares,
    primacy=st.floats(0, 20),
    primacy_decay=st.floats(0, 3),
    baseline=st.floats(1e-4, 1),
    sensitivity=st.floats(0, 8),
    stop_probability=st.floats(1e-3, 0.5),
    stop_growth=st.floats(0, 0.5),
)


def one_list(order, n=3):
    return RecallLists(np.array([[*order, -1]]), [n])


@given(models)
@example(RecallModel(baseline=1e-12, sensitivity=20, primacy=100, encoding_drift=1))
def test_likelihood_matches_the_equations_on_uneven_lists(model):
    lists = MODEL.simulate([1, 5, 12, 12, 3], rng=0)
    assert model.log_likelihood(lists) == pytest.approx(twin.log_likelihood(model, lists), 1e-10)


@given(models)
def test_the_probabilities_of_all_recall_orders_sum_to_one(model):
    chances = np.exp([model.log_likelihood(one_list(order)) for order in ORDERS])
    assert chances.sum() == pytest.approx(1)
    assert chances @ [len(order) for order in ORDERS] == pytest.approx(model.expected_recalls(3))


def test_a_rollout_without_learned_context_follows_the_successor_representation():
    model = RecallModel(
        encoding_drift=0.75, retrieval_drift=1, learned_context=0, primacy=0, baseline=1e-12
    )
    second = [model.log_likelihood(one_list([1, item], n=5)) for item in (0, 2, 3, 4)]
    assert np.exp(second - second[1] * np.ones(4)) == pytest.approx([0, 1, 1 / 4, 1 / 16], abs=1e-9)


@pytest.mark.parametrize("cue", [None, 1])
def test_the_simulator_draws_from_the_likelihood(cue):
    lists = MODEL.simulate(np.full(20_000, 3), rng=0)
    if cue:
        cues, draws = np.full(len(lists), cue), np.random.default_rng(0).random((len(lists), 3, 2))
        cued = kernels.simulate(MODEL.vector, lists.lengths, *lists.layout, cues, draws)
        lists = replace(lists, recalls=cued)
    seen = Counter(tuple(row[row >= 0].tolist()) for row in lists.recalls)
    chances = np.exp([twin.list_log_likelihood(MODEL, order, 3, cue) for order in ORDERS])
    assert chisquare([seen[order] for order in ORDERS], chances * len(lists)).pvalue > 0.001


def assert_value_and_gradient_are_the_twins(model, lists, held=()):
    def plain(vector):
        return twin.log_likelihood(RecallModel(**dict(zip(vars(model), vector))), lists)

    wanted = ~np.isin([*vars(model)], held)
    values, gradient = lists.log_likelihoods(model.vector, wanted=wanted)
    assert values.sum() == pytest.approx(plain(model.vector), rel=1e-10)
    slopes = approx_fprime(model.vector, plain)
    assert gradient[wanted] == pytest.approx(slopes[wanted], rel=1e-3, abs=1e-5)


@pytest.mark.parametrize(("sensitivity", "held"), [(1.5, []), (1, []), (1, ["sensitivity"])])
def test_the_gradient_is_the_slope_of_the_likelihood(sensitivity, held):
    model = replace(MODEL, sensitivity=sensitivity)
    assert_value_and_gradient_are_the_twins(model, MODEL.simulate([8, 8, 5, 8, 2], rng=1), held)


@pytest.mark.parametrize(
    ("recalls", "cause"),
    [([0, 3], "study positions"), ([1, 1], "repeat"), ([-1, 0], "pad"), ([0.5], "integers")],
)
def test_impossible_recalls_are_refused(recalls, cause):
    with pytest.raises(ValueError, match=cause):
        RecallLists(np.array([recalls]), [3])


@pytest.mark.parametrize(
    "bad", [{"retrieval_drift": 1.1}, {"primacy": np.nan}, {"baseline": 0}, {"stop_probability": 1}]
)
def test_impossible_parameters_are_refused(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        RecallModel(**bad)


def rich_design(n_lists):
    """Lists of six presentations, two of which repeat an item; in the last list, none does."""
    items = np.tile([0, 1, 0, 3, 1, 5], (n_lists, 1))
    items[-1] = np.arange(6)
    similarity = np.tile(np.random.default_rng(0).uniform(-1, 1, (6, 6)), (n_lists, 1, 1))
    return RecallLists(np.full((n_lists, 1), -1), np.full(n_lists, 6), items, similarity)


def test_repeated_items_and_similarity_follow_the_equations():
    model = replace(MODEL, similarity_weight=1.3, stop_probability=0.05)
    lists = model.simulate(rich_design(12), rng=0)
    assert lists.counts[:-1].max() == 4
    assert_value_and_gradient_are_the_twins(model, lists)


def test_the_simulator_draws_repeated_and_similar_items_from_the_likelihood():
    model, design = replace(MODEL, similarity_weight=1.3), rich_design(2)
    lists = model.simulate(design[np.zeros(20_000, dtype=int)], rng=0)
    orders = [order for count in range(5) for order in permutations([0, 1, 3, 5], count)]
    each = [replace(design[:1], recalls=np.array([[*order, -1]])) for order in orders]
    chances = np.exp([model.log_likelihood(one) for one in each])
    seen = Counter(tuple(row[row >= 0].tolist()) for row in lists.recalls)
    assert chisquare([seen[order] for order in orders], chances * len(lists)).pvalue > 0.001


def test_no_kernel_takes_its_rounding_from_whichever_caller_compiles_it_first():
    compiled = [each for each in vars(kernels).values() if is_jitted(each)]
    assert compiled
    assert all("fastmath" in each.targetoptions for each in compiled)
