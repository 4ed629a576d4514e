import networkx as nx
import numpy as np
import pandas as pd
import pytest
from generalization import bandit_twins as twins
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF

from reinstate.analysis.fitting.maximum_likelihood import cross_validate
from reinstate.analysis.fitting.model import draw_parameters
from reinstate.experiments.bandits.models import (
    LEARNERS,
    bandit_model,
    correlated_design,
    searches,
)
from reinstate.experiments.bandits.payoffs import pruned_lattice
from reinstate.experiments.bandits.predictions import example_trials
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Graph, Grid

GRID = Grid(4, 3)
GRAPHS = [Graph(pruned_lattice(4, 3, 0.3, rng=seed)) for seed in (0, 1)]
GP_UCB = {"length_scale": 1.0, "exploration": 0.3, "temperature": 0.03}


def uneven_rounds(spaces, seed):
    rng = np.random.default_rng(seed)
    arms = [rng.integers(12, size=n) for n in (11, 4, 1)]
    return Rounds.of(spaces, arms, [rng.normal(0, 0.3, len(each)) for each in arms])


@pytest.mark.parametrize("spaces", [[GRID] * 3, [*GRAPHS, GRAPHS[0]]], ids=["grid", "graphs"])
@pytest.mark.parametrize(
    "policy", ["ucb-sticky-local", "softmax", "explore", "ucbgreedy-sticky", "ucb-sticky-lapse"]
)
@pytest.mark.parametrize("learner", LEARNERS)
def test_every_combination_matches_its_equations(learner, policy, spaces):
    name, rounds = f"{learner}-{policy}", uneven_rounds(spaces, 0)
    model = bandit_model(name, spaces[0])
    candidates = [draw_parameters(model, rng=seed) for seed in (1, 2)]
    expected = [
        [
            twins.loss(name, space, arms[:n], rewards[:n], parameters)
            for space, arms, rewards, n in zip(spaces, rounds.arms, rounds.rewards, rounds.lengths)
        ]
        for parameters in candidates
    ]
    found = model.losses(rounds, pd.DataFrame(candidates).to_numpy())
    np.testing.assert_allclose(found, expected, rtol=1e-7)


@given(st.integers(0, 999), st.floats(0.1, 5))
def test_the_posterior_equals_scikit_learns(seed, length_scale):
    rounds = uneven_rounds(GRID, seed)
    tiles = np.column_stack(np.divmod(np.arange(12), 4))
    regression = GaussianProcessRegressor(RBF(length_scale), alpha=1e-4, optimizer=None)
    expected = regression.fit(tiles[rounds.arms[0]], rounds.rewards[0]).predict(tiles, True)
    agent = bandit_model("gp-ucb", GRID).agent
    mean, sd = agent.beliefs(rounds, GP_UCB | {"length_scale": length_scale})
    np.testing.assert_allclose([mean[0, -1], sd[0, -1]], expected, atol=1e-8)


@pytest.mark.parametrize("name", ["bmt-ucb-sticky", "kalman-ucbgreedy", "rw-softmax-lapse"])
def test_untried_arms_count_for_as_many_as_they_are(name):
    grid = Grid(6, 6)
    model, rounds = bandit_model(name, grid), uneven_rounds(grid, 0)
    parameters = draw_parameters(model, rng=0)
    expected = [
        twins.loss(name, grid, arms[:n], rewards[:n], parameters)
        for arms, rewards, n in zip(rounds.arms, rounds.rewards, rounds.lengths)
    ]
    assert rounds.condensed.n_arms < 20
    np.testing.assert_allclose(twins.model_loss(model, rounds, parameters), expected, rtol=1e-7)


def test_greedy_probabilities_sum_to_one_at_the_edge_of_a_tie():
    model = bandit_model("rw-egreedy", GRID)
    every_choice = Rounds.of(GRID, [[5, arm] for arm in range(12)], [[20, 0]] * 12)
    parameters = {"learning_rate": 1, "initial_value": 20 - 1e-12, "epsilon": 0.1}
    assert np.exp(-twins.model_loss(model, every_choice, parameters)).sum() == pytest.approx(1)


def test_batches_do_not_change_a_candidates_loss():
    grid = Grid(11, 11)
    model = bandit_model("gp-ucb", grid)
    rounds = model.simulate(correlated_design(grid, 8, 40, rng=0), GP_UCB, rng=0)
    rng = np.random.default_rng(0)
    values = rng.choice(np.linspace(0.2, 2, 12), (15, 4)).repeat(8, axis=0)
    values[:, -1] = np.tile(0.002 * 2.0 ** np.arange(8), 15)  # these share their exponentials
    values = rng.permutation(values)
    one_by_one = [model.losses(rounds, row[None])[0] for row in values]
    np.testing.assert_allclose(model.losses(rounds, values), one_by_one, rtol=1e-9)


@pytest.mark.parametrize(
    "name",
    [
        "gp-ucb-sticky",
        "wsls",
        "sticky",
        "knn-softmax-local",
        "wsls-lapse",
        "gp-thompson-sticky-lapse",
        "bmt-hybrid-local",
    ],
)
def test_simulated_choices_follow_the_likelihood(name):
    model = bandit_model(name, GRID)
    parameters = draw_parameters(model, rng=3)
    every_choice = Rounds.of(GRID, [[5, arm] for arm in range(12)], [[0.2, 0]] * 12)
    expected = np.exp(-twins.model_loss(model, every_choice, parameters))
    design = Rounds.of(GRID, [[5, 5]] * 4000, [[0.2, 0]] * 4000, np.zeros((4000, 12)))
    chosen = model.simulate(design, parameters, rng=0).arms[:, 1]
    assert expected.sum() == pytest.approx(1, abs=2e-4)
    np.testing.assert_allclose(np.bincount(chosen, minlength=12) / 4000, expected, atol=0.025)


def test_thompson_sampling_picks_an_arm_as_often_as_it_is_best():
    model, n = bandit_model("bmt-thompson", Grid(2)), 4000
    design = Rounds.of(Grid(2), [[0, 0]] * n, [[3, 0]] * n, np.zeros((n, 2)))
    first = model.simulate(design, {"error_sd": 1}, rng=0).arms[:, 1] == 0
    assert first.mean() == pytest.approx(stats.norm.cdf(2.5 / np.sqrt(5 / 6 + 5)), abs=0.02)
    loss = twins.model_loss(model, design.take([0]), {"error_sd": 1})
    assert np.exp(-loss) == pytest.approx(first.mean(), abs=0.02)


def test_simulation_keeps_the_design_and_pays_the_chosen_arm():
    rounds = uneven_rounds(GRID, 0)
    played = bandit_model("gp-ucb", GRID).simulate(rounds, GP_UCB, rng=0)
    assert played.lengths.tolist() == [11, 4, 1]
    assert (played.arms[:, 0] == rounds.arms[:, 0]).all()
    np.testing.assert_allclose(played.rewards[0], played.payoffs[0, played.arms[0]], atol=0.04)


def test_a_table_in_any_order_recovers_its_parameters():
    trials = example_trials(1).eval("arm = x + 8 * y").sample(frac=1, random_state=0)
    rounds = searches(trials, Grid(8, 8), center=50, scale=100)[1]
    found = cross_validate(bandit_model("gp-ucb", Grid(8, 8)), rounds)
    assert found.parameters.median().to_dict() == pytest.approx(
        GP_UCB | {"initial_value": 0}, rel=0.25, abs=0.02
    )
    assert found.r2 > cross_validate(bandit_model("bmt-ucb", Grid(8, 8)), rounds).r2


def test_nothing_spreads_between_the_parts_of_a_broken_graph():
    graph = Graph(nx.Graph({0: [1], 1: [], 2: [3], 3: [], 4: []}))
    for name in ("gp", "sr", "knn", "dnn"):
        model = bandit_model(f"{name}-softmax", graph)
        parameters = {p.name: p.high for p in model.parameters} | {"initial_value": 0}
        mean = model.agent.beliefs(Rounds.of(graph, [[0]], [[1]]), parameters)[0][0, 0]
        assert mean[1] > 0.5
        np.testing.assert_allclose(mean[2:], 0, atol=1e-9)


def test_lattices_are_pruned_as_published_and_payoffs_follow_the_kernel():
    graph = pruned_lattice(8, 8, rng=0)
    assert (graph.number_of_edges(), nx.is_connected(graph)) == (68, True)
    for length_scale in (1, 2):
        payoffs = correlated_design(Grid(200), 50, 1, length_scale, rng=0).payoffs
        neighbours = np.corrcoef(payoffs[:, 1:].ravel(), payoffs[:, :-1].ravel())[0, 1]
        assert neighbours == pytest.approx(np.exp(-0.5 / length_scale**2), abs=0.04)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bandit_model("gp-best", GRID), "unknown model 'gp-best'"),
        (lambda: Rounds.of(GRID, [[0, 12]], [[0, 0]]), "from 0 to 11"),
        (lambda: Rounds.of(GRID, [[0, 1]], [[0, np.nan]]), "rewards must be finite"),
        (lambda: Rounds.of(GRID, [[0, 1]], [[0]]), "one reward for each"),
        (lambda: Grid(1000, 1000), "number of arms"),
        (lambda: Graph(nx.DiGraph([(0, 1)])), "undirected"),
        (lambda: searches(pd.concat([example_trials(1).assign(arm=0)] * 2), GRID), "its own"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("change", [{"temperature": 0}, {"length_scale": np.nan}, {"beta": 1}])
def test_bad_parameters_are_named(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        bandit_model("gp-ucb", GRID).agent.beliefs(uneven_rounds(GRID, 0), GP_UCB | change)
