import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from psifr import stats

from reinstate.studies.events import list_scores
from reinstate.studies.events.event_shifts.analyse import conditional_probabilities
from reinstate.studies.events.film_search.analyse import (
    shuffled_lengths,
    stepping_stones,
    stone_effects,
)
from reinstate.studies.events.shifts_people.simulate import ordered_recall
from reinstate.studies.events.switching import recovers


def curves(recalls, lists):
    return conditional_probabilities(np.array(recalls), lists)


def test_contiguity_within_lists_matches_psifr():
    rng, lists = np.random.default_rng(0), np.arange(12) // 4
    orders = [rng.permutation(12)[: rng.integers(1, 13)] for _ in range(60)]
    within, _ = curves(
        [np.r_[order, [-1] * (12 - len(order))].astype(int) for order in orders], lists
    )
    actual, possible = stats.count_lags(
        12,
        [list(range(12))] * 60,
        [order.tolist() for order in orders],
        pool_test=[lists.tolist()] * 60,
        recall_test=[lists[order].tolist() for order in orders],
        test=lambda a, b: a == b,
    )
    assert_allclose(within, (actual / possible).dropna(), rtol=1e-6)


def test_a_list_with_nothing_left_is_no_missed_chance():
    _, between = curves([[0, 1, 2, 3], [2, 0, 3, -1]], np.array([0, 0, 1, 1]))
    assert between.tolist() == pytest.approx([1 / 1, 2 / 4, 2 / 3])


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [("arriving", [1, 1, 1 / 2]), ("leaving", [1, 1, 1 / 3]), ("both", [1, 1, 1])],
)
def test_a_transition_is_classed_by_either_item_or_both(scoring, expected):
    recalls = np.array([[1, 2, 3, 4, 0, 5], [5, -1, -1, -1, -1, -1]])
    shares = list_scores.in_order(recalls, np.arange(6) // 3, scoring)
    assert shares[0] == pytest.approx(expected)
    assert np.isnan(shares[1]).all()


def test_people_s_transitions_are_classed_by_the_item_that_they_reach():
    runs = np.array([[0, 0, 0, 1, 1]])
    recalls = np.array([[0, 1, 2, 4, 3], [1, 0, 2, 3, 4]])
    assert ordered_recall(recalls, runs) == [1 / 2, 1 / 2, 1]


def test_a_mode_needs_a_sizeable_event_of_its_own():
    modes = np.repeat([0, 1, 2], 12)
    assert recovers(modes, modes)
    assert not recovers(np.minimum(modes, 1), modes)
    assert not recovers(np.arange(36) // 6, modes)


def test_stepping_stones_are_counted_from_the_target():
    boundary = np.isin(range(20), [4, 10, 15])
    stones = stepping_stones(boundary, np.array([0, 4, 11]), np.array([12, 10, 19]))
    assert stones.tolist() == [[2, 2, 3], [1, 0, 5], [1, 4, 1]]


def test_the_placebo_keeps_the_lengths_of_events():
    boundary = np.isin(range(20), [1, 4, 10])
    false = shuffled_lengths(boundary, np.random.default_rng(0))
    assert sorted(np.diff([0, *np.flatnonzero(false), 20])) == [1, 3, 6, 10]
    assert (false != boundary).any()


def test_the_gain_in_aic_is_that_of_statsmodels():
    rows = np.random.default_rng(0).normal(size=(40, 5))
    duration, stones = (sm.OLS(rows[:, 0], sm.add_constant(x)) for x in (rows[:, 1], rows[:, 2:]))
    assert stone_effects(rows[:, 0], rows[:, 1], rows[:, 2:])["aic"] == pytest.approx(
        duration.fit().aic - stones.fit().aic
    )
