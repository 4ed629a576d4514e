"""Independent arms, Thompson sampling's likelihood, lapses, and models of the user's own."""

import numpy as np
import pytest
from generalization.bandit_twins import model_loss
from scipy import special, stats

from reinstate.analysis import Parameter, fit
from reinstate.experiments import (
    bandit_model,
    correlated_design,
    custom_bandit_model,
    drifting_design,
    replay_design,
    search_curves,
    trial_table,
)
from reinstate.generalization import Arms, Graph, Grid, Rounds
from reinstate.generalization.thompson import log_chances

TWO = Arms(2)
SHORT = Rounds.of(TWO, [[0, 0, 1], [1]], [[1.0, 0.0, -1.0], [1.0]])
RW = {"learning_rate": 0.5, "temperature": 1.0}


def test_every_choice_is_scored_and_has_its_regressors():
    model = bandit_model("rw-softmax", TWO)
    chances = [0.5, special.expit(0.5), special.expit(-0.25), 0.5]
    assert model.counts(SHORT).tolist() == [3, 1]
    assert model_loss(model, SHORT, RW).sum() == pytest.approx(-np.log(chances).sum())
    table = trial_table(model, SHORT, RW, center=50, scale=10)
    assert table.probability.tolist() == pytest.approx(chances)
    assert table.value.tolist() == [50, 55, 50, 50]
    assert table.value_0.tolist() == [50, 55, 52.5, 50]
    assert table.prediction_error.tolist() == [10, -5, -10, 10]


def test_the_hybrid_is_gershmans_probit_from_the_first_choice_on():
    model = bandit_model("kalman-hybrid-priors-bias", Arms(2, ["Risky", "safe"]))
    priors = {"initial_value_risky": 0.1, "initial_value_safe": 0, "initial_sd_risky": 0.4}
    weights = {"exploration": 0.6, "thompson_weight": 0.8, "bias_safe": 0.3}
    table = trial_table(model, SHORT, priors | weights | {"initial_sd_safe": 0, "drift_sd": 0})
    assert table.uncertainty_0.tolist()[:2] == pytest.approx([0.4, (1 / 0.16 + 100) ** -0.5])
    assert not table.value_1.any()
    value, relative = table.value_0 - table.value_1, table.uncertainty_0 - table.uncertainty_1
    total = np.hypot(table.uncertainty_0, table.uncertainty_1)
    first_arm = stats.norm.cdf(0.6 * relative - 0.3 + 0.8 * value / total)
    assert table.probability.tolist() == pytest.approx([*first_arm[:2], *(1 - first_arm[2:])])


def test_a_first_choice_follows_priors_and_policies_of_ones_own():
    def hopeful(arms, rewards, n_arms):
        return np.tile([0.0, 1.0], (len(arms) + 1, 1))

    model = custom_bandit_model(hopeful, upper_bound, TWO)
    parameters = {"exploration": 0, "temperature": 0.5}
    assert trial_table(model, SHORT, parameters).probability[3] == pytest.approx(special.expit(2))
    played = model.simulate(drifting_design(2, 1000, 1, rng=0), parameters, rng=0)
    assert played.arms.mean() == pytest.approx(special.expit(2), abs=0.03)


def test_forced_trials_are_learned_from_but_neither_scored_nor_chosen_anew():
    model = bandit_model("rw-softmax", TWO)
    rounds = Rounds.of(TWO, [[0, 0, 1], [1]], [[1, 0, -1], [1]], forced=[[1, 0, 1], [1]])
    assert model.counts(rounds).tolist() == [1, 0]
    assert model_loss(model, rounds, RW) == pytest.approx([-np.log(special.expit(0.5)), 0])
    played = model.simulate(rounds.take([0] * 50), RW, rng=0)
    assert [set(column) for column in played.arms.T] == [{0}, {0, 1}, {1}]


@pytest.mark.parametrize("spread", [0.1, 1.5])
def test_thompsons_integral_is_right_in_the_tails_and_for_unequal_beliefs(spread):
    rng = np.random.default_rng(0)
    mean, sd = rng.normal(0, 1, (4, 5)), 0.3 * rng.lognormal(0, spread, (4, 5))
    mean[0, 0] = -8
    x = np.linspace(-80, 80, 64_001)[:, None]
    for m, s in zip(mean, sd):
        found = log_chances(np.tile(m, (5, 1)), np.tile(s, (5, 1)), np.arange(5))
        below = special.log_ndtr((m[0] + s[0] * x - m[1:]) / s[1:]).sum(axis=1)
        expected = special.logsumexp(stats.norm.logpdf(x[:, 0]) + below) + np.log(0.0025)
        assert np.exp(found).sum() == pytest.approx(1, abs=1e-3)
        assert found[0] == pytest.approx(expected, abs=2e-3)


@pytest.mark.parametrize(
    ("name", "n_arms", "truth"),
    [
        ("kalman-ucb", 4, {"drift_sd": 0.06, "exploration": 0.6, "temperature": 0.06}),
        ("kalman-thompson", 2, {"drift_sd": 0.04, "thompson_weight": 0.7}),
        ("rw-softmax-asymmetric", 3, {"gain_rate": 0.6, "loss_rate": 0.2, "temperature": 0.08}),
        ("kalman-ucb", 2, {"drift_sd": 0.06, "exploration": -0.5, "temperature": 0.1}),
        ("rw-softmax-bias", 2, {"learning_rate": 0.4, "bias_1": -0.1, "temperature": 0.1}),
        ("rw-softmax-lapse", 4, {"learning_rate": 0.4, "temperature": 0.04, "lapse": 0.15}),
    ],
)
def test_planted_parameters_are_recovered(name, n_arms, truth):
    model = bandit_model(name, Arms(n_arms))
    played = model.simulate(drifting_design(n_arms, 40, 60, rng=0), truth, rng=1)
    found = fit(model, played, starts=1).parameters
    assert {key: found[key] for key in truth} == pytest.approx(truth, rel=0.25)


def delta_rule(arms, rewards, n_arms, *, rate, initial_value):
    values, history = np.full(n_arms, initial_value), []
    for arm, reward in zip(arms, rewards):
        values[arm] += rate * (reward - values[arm])
        history.append(values.copy())
    return np.array(history)


def upper_bound(mean, sd, last, *, exploration, temperature):
    return special.softmax((mean + exploration * sd) / temperature, axis=1)


@pytest.mark.parametrize(("learner", "policy"), [(delta_rule, "ucb"), ("rw", upper_bound)])
def test_a_rule_of_ones_own_gives_what_the_built_in_one_gives(learner, policy):
    extra = [Parameter("rate", 0, 1)] if callable(learner) else []
    own = custom_bandit_model(learner, policy, TWO, extra, lapse=True)
    built_in, values = bandit_model("rw-ucb-lapse", TWO), np.array([[0.4, -0.2, 0.3, 0.2, 0.1]])
    np.testing.assert_allclose(own.losses(SHORT, values), built_in.losses(SHORT, values))
    design = drifting_design(2, 3, 10, rng=0)
    played = [
        m.simulate(design, dict(zip(m.agent.parameters, values[0])), rng=0) for m in (own, built_in)
    ]
    np.testing.assert_array_equal(played[0].arms, played[1].arms)


def test_the_true_model_replays_its_own_curves_though_the_payoffs_are_unknown():
    grid, truth = Grid(6, 6), {"length_scale": 1.5, "exploration": 0.3, "temperature": 0.02}
    model = bandit_model("gp-ucb", grid)
    played = model.simulate(correlated_design(grid, 40, 15, rng=0), truth, rng=0)
    replayed = model.simulate(
        replay_design(Rounds.of(grid, played.arms, played.rewards), rng=0), truth, rng=1
    )
    observed, simulated = search_curves(played), search_curves(replayed)
    assert np.ptp(observed.query("measure == 'reward'").value) > 0.3
    np.testing.assert_allclose(simulated.value, observed.value, atol=0.12)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bandit_model("gp-ucb", TWO), "gp needs a grid or graph"),
        (lambda: bandit_model("rw-softmax-bias", Grid(4)), "independent arms"),
        (lambda: bandit_model("kalman-ucb-asymmetric", TWO), "needs the learner rw"),
        (lambda: bandit_model("gp-ucb", (8, 8)), "space must be"),
        (lambda: Graph(np.eye(3)), "graph must be a networkx graph"),
        (lambda: fit(bandit_model("rw-softmax", TWO), np.eye(3)), "data must be Rounds"),
        (lambda: custom_bandit_model(delta_rule, "ucb", TWO), "bounds of rate"),
    ],
)
def test_misuse_names_the_argument(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


@pytest.mark.parametrize("name", ["rw-softmax-bias", "kalman-ucb-priors"])
def test_a_model_with_parameters_for_each_arm_refuses_other_arms(name):
    with pytest.raises(ValueError, match="the model is for 2 arms; the rounds have 3"):
        fit(bandit_model(name, Arms(2)), Rounds.of(Arms(3), [[0, 2, 1]], [[0, 1, 0]]))
