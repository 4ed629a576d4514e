import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reinstate.language.events import DriftingContext, best_split, update_queue, within_budget


@pytest.mark.parametrize("seed", range(5))
def test_splits_agree_with_networkx(seed):
    weights = np.triu(np.random.default_rng(seed).random((12, 12)) ** 4, 1)
    graph, candidates = nx.from_numpy_array(weights + weights.T), np.arange(2, 11)
    halves = [(set(range(k)), set(range(k, 12))) for k in candidates]
    modularity = [nx.community.modularity(graph, pair) for pair in halves]
    conductance = [nx.conductance(graph, *pair, weight="weight") for pair in halves]
    similarity = weights + weights.T
    assert best_split(similarity, candidates, "modularity") == candidates[np.argmax(modularity)]
    assert best_split(similarity, candidates, "conductance") == candidates[np.argmin(conductance)]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.integers(1, 64), min_size=1, max_size=20), st.integers(0, 400))
def test_no_other_number_of_events_lands_nearer_the_budget(sizes, budget):
    taken = within_budget(np.array(sizes), budget)
    misses = np.abs(np.cumsum([0, *sizes]) - budget)
    assert misses[taken.sum()] == misses.min()


def test_the_contiguity_buffer_keeps_old_entries_until_it_is_full():
    sizes = np.full(20, 10)
    queue = update_queue([], [5], sizes, budget=30)
    assert queue == [6, 4]
    assert update_queue(queue, [12], sizes, budget=30) == [13, 11, 6]


def test_a_large_context_gives_each_event_its_compressed_age():
    context = DriftingContext(size=20_000, timescale=50, rng=np.random.default_rng(0))
    for n_tokens in (40, 5, 25, 10):
        context.drift(n_tokens)
    ages = np.array([80, 40, 35, 10, 0])
    np.testing.assert_allclose(context.ages, 50 * (1 - np.exp(-ages / 50)), rtol=0.05)
