from itertools import product

import numpy as np
import pytest
from psifr.stats import count_lags

from reinstate.experiments.judgment.gridworld_analysis import (
    LAGS,
    analyse_gridworld,
    paths_of,
    spatial_lags,
)
from reinstate.experiments.judgment.gridworld_figure import gridworld_figure
from reinstate.experiments.judgment.gridworld_task import path_positions
from reinstate.experiments.judgment.participants import Population, simulate_gridworld
from reinstate.experiments.judgment.path_choice import (
    FILLERS,
    chances_of_full,
    leave_one_out,
    log_likelihoods,
    recall_based,
)


def set_recalls(trials, rows, full, partial):
    """Give some trials the same recalls, as steps along each path counted from one."""
    positions = path_positions(trials)
    trials.recall[rows] = -1
    for row, (path, steps) in product(rows, enumerate([full, partial])):
        for rank, step in enumerate(steps):
            trials.recall[row, path, positions[row, path, step - 1]] = rank


def test_spatial_lags_agree_with_psifr():
    ranks = paths_of(simulate_gridworld(5, rng=0)).ranks.reshape(-1, 4)
    for rank, ours in zip(ranks, spatial_lags(ranks)):
        said = np.full(13, np.nan)
        said[rank[rank >= 0]] = np.flatnonzero(rank >= 0) + 1
        taken, possible = count_lags(4, [[1, 2, 3, 4]], [list(said)])
        np.testing.assert_allclose(ours, (taken / possible)[list(LAGS)])


def test_recall_measures_on_trials_that_can_be_counted():
    trials = simulate_gridworld(2, rng=0)
    set_recalls(trials, range(0, 18, 3), [1, 2, 3], [1, 3])
    set_recalls(trials, range(1, 18, 3), [2, 1], [1, 2, 4])
    set_recalls(trials, range(2, 18, 3), [1, 2], [])
    trials.unstudied[:, 1] = 1
    found = analyse_gridworld(trials)
    expected = {
        "recalls_full": 7 / 3,
        "recall_deficit": 2 / 3,
        "intrusion_difference": -1,
        "full_2_after_1": 1,
        "partial_2_after_1": 1 / 2,
        "full_3_after_1": 1 / 3,
        "partial_4_after_2": 1,
        "deficit_3_after_2": 1 / 3,
    }
    assert {name: found.estimates[name].value for name in expected} == pytest.approx(expected)
    assert list(found.tables["first_recall"]["mean"]) == pytest.approx(
        [2 / 3, 1 / 3, 0, 0, 1, 0, 0, 0]
    )
    figure = gridworld_figure(found.tables, {"recalls_full": 2.0, "recalls_partial": 1.88})
    full, *_, people = next(ax for ax in figure.axes if ax.get_label() == "c").lines
    assert full.get_ydata() == pytest.approx([7 / 3, 0])
    assert list(people.get_ydata()) == [2.0, 1.88]


def test_every_exclusion_is_counted():
    trials = simulate_gridworld(4, rng=0)
    set_recalls(trials, range(36), [1], [2])
    set_recalls(trials, range(5), [], [])
    set_recalls(trials, range(9, 18), [1, 2, 3, 4], [1, 3, 2, 4])
    set_recalls(trials, range(18, 22), [], [])
    trials.choice[30] = ""
    counts = analyse_gridworld(trials).tables["exclusions"][["subjects", "trials"]]
    assert counts.to_numpy().tolist() == [[4, 36], [1, 9], [1, 9], [0, 1], [0, 4], [2, 13]]
    with pytest.raises(ValueError, match="at least 2 subjects"):
        analyse_gridworld(trials.isel(row=slice(27)))


def test_the_recall_based_model_agrees_with_sampling():
    rng = np.random.default_rng(0)
    values, rates = rng.integers(1, 5, (3, 2, 4)).astype(float), rng.random((3, 2, 4))
    recalled = rng.random((20_000, 3, 2, 4)) < rates
    exact = recall_based(values, rates[::-1], np.array([2, 1, 0]))
    for column in (0, 13, 20, 40):
        full, partial = np.where(recalled, values, FILLERS[column]).sum(axis=-1).round(6).T
        sampled = (full > partial).mean(axis=1) + (full == partial).mean(axis=1) / 2
        np.testing.assert_allclose(exact[:, column], sampled, atol=0.015)


def test_a_held_out_choice_does_not_pick_its_own_filler():
    for_full = np.array([[1, 0], [0, 1], [1, 0], [1, 0], [0, 1]], float)
    chose_full = np.array([True, True, False, True, True])
    assert list(leave_one_out(for_full, chose_full, np.array([0, 0, 0, 1, 1]))) == [
        0,
        0.5,
        0.5,
        0,
        0,
    ]


def test_the_guessing_rate_comes_from_other_subjects():
    hits = np.array([1, 1, 1, 0, 1, 1, 1, 1], float)
    chances = np.exp(log_likelihoods(hits, np.repeat([0, 1], 4)))
    assert chances == pytest.approx([0.995] * 3 + [0.005] + [0.75] * 4)


def test_the_models_disagree_where_they_should():
    values = np.tile([[3.0, 3, 3, 3], [1, 4, 1, 4]], (2, 1, 1))  # 12 against 10, or 2 × 8
    chances = chances_of_full(values, values > 0, np.array([0, 0]))
    assert {model: chance.mean() for model, chance in chances.items()} == {
        "model_free": 0,
        "perfect_memory": 1,
        "recall_rates": 1,
        "own_recalls": 1,
    }


@pytest.mark.parametrize(
    ("account", "model"),
    [("episodic", "own_recalls"), ("model_free",) * 2, ("perfect_memory",) * 2],
)
def test_each_account_is_recovered_from_its_choices(account, model):
    trials = simulate_gridworld(40, account, population=Population(choice_noise=0.01), rng=0)
    models = analyse_gridworld(trials).tables["models"].set_index("model")
    assert models["mean"].idxmax() == models.log_likelihood.idxmax() == model
    assert models["mean"][model] > 0.88  # ties are a toss-up
