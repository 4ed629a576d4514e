"""The 27 models of Wu et al. (2018), against the authors' stored losses and plain formulas."""

import numpy as np
import pandas as pd
import pytest
from scipy import special, stats

from reinstate.experiments.bandits.models import bandit_model, correlated_design
from reinstate.studies.generalization.line_search import line_models
from reinstate.studies.generalization.published import LINE, by_horizon, read_wu2018

# From analysis1D/modelResults/final of charleywu/gridsearch at 7d2e1cd: person, model, horizon,
# fold, log λ or θ, log β, log τ, and the held-out loss.
STORED = [
    (1, "gp-ucb", 5, 2, -0.276919618964, -0.947294088061, -3.543106167004, 11.433747002595),
    (1, "gp-ucb", 10, 8, -0.467109543576, -0.661488599479, -3.726066471347, 37.362632726110),
    (1, "bmt-ucb", 5, 1, 0.842343358470, -1.269035401470, -2.568720155576, 16.882947146048),
    (81, "gp-ucb", 10, 1, -0.850625584501, -0.658042184049, -4.999996945240, 23.213893680826),
    (1, "gp-ucb-localised", 10, 3, -0.094691215890, -0.784689436773, -1.917010556188, 36.14789115),
    (1, "gp-ei", 10, 2, -0.652670424077, 0, -5, 21.029564251969),
    (1, "gp-exploit", 5, 4, 0.944729630333, 0, -1.993697210036, 12.586298797914),
    (1, "distance", 10, 7, 0, 0, -0.370152706800, 23.975543818969),
    (1, "wsls", 10, 7, 0, 0, 1.058976882505, 35.041012446524),
]


@pytest.fixture(scope="module")
def people(mirror):
    return read_wu2018(mirror / "wu2018")


@pytest.fixture(scope="module")
def played():
    design = correlated_design(LINE, 8, 10, rng=0)
    parameters = {"length_scale": 1.5, "exploration": 0.4, "temperature": 0.03}
    return bandit_model("gp-ucb", LINE).simulate(design, parameters, rng=0)


def test_the_reader_gives_the_published_behaviour(people):
    rows, residuals = [], []
    for session in people.values():
        rounds, seen = session.rounds, session.rounds.arms >= 0
        steps = np.abs(np.diff(rounds.arms))[seen[:, 1:]]
        rows.append(
            session.conditions | {"reward": rounds.rewards[seen].mean(), "step": steps.mean()}
        )
        expected = np.take_along_axis(rounds.payoffs, rounds.arms, axis=1)
        residuals.extend(100 * (rounds.rewards - expected)[seen])
    table = pd.DataFrame(rows)

    def t(measure, condition, level):
        chosen = table[condition] == level
        return stats.ttest_ind(table[measure][chosen], table[measure][~chosen]).statistic

    assert len(people) == 81
    assert sum((session.rounds.lengths - 1).sum() for session in people.values()) == 9720
    assert (np.mean(residuals), np.std(residuals)) == pytest.approx((-0.01, 1.04), abs=0.005)
    assert t("reward", "environment", "smooth") == pytest.approx(3.58, abs=0.005)
    assert t("reward", "goal", "accumulate") == pytest.approx(2.89, abs=0.005)
    assert t("step", "goal", "maximise") == pytest.approx(3.33, abs=0.005)


@pytest.mark.parametrize("stored", STORED, ids=lambda row: "-".join(map(str, row[:4])))
def test_at_the_authors_parameters_the_held_out_loss_is_theirs(people, stored):
    person, model, horizon, fold, *logs, theirs = stored
    rounds = by_horizon(people[person].rounds)[horizon].take([fold - 1])
    setting, exploration, temperature = np.exp(logs)[:, None]
    if model == "distance":
        values = line_models.nearness(rounds, authors_code=True)[None]
    elif model == "wsls":
        values = line_models.win_stay_lose_shift(rounds, authors_code=True)[None]
    else:
        learner, rule = model.split("-")[:2]
        mean, sd = line_models.beliefs(learner, rounds, setting, authors_code=True)
        values = line_models.arm_values(rule, rounds, mean, sd, exploration, authors_code=True)
    if model.endswith("localised"):
        values = values * line_models.nearness(rounds, authors_code=True)
    ours = line_models.softmax_losses(rounds, values, temperature, authors_code=True)
    assert ours.item() == pytest.approx(theirs, abs=1e-6)


def test_halving_the_temperature_gives_the_plain_softmax(played):
    values = np.random.default_rng(0).normal(size=(2, 8, 10, 30))
    ours = line_models.softmax_losses(played, values, line_models.TEMPERATURES, authors_code=False)
    for step, temperature in enumerate(line_models.TEMPERATURES):
        chances = special.log_softmax(values / temperature, axis=-1)
        plain = -np.take_along_axis(chances, played.arms[None, :, 1:, None], axis=-1).sum((2, 3))
        np.testing.assert_allclose(ours.reshape(2, -1, 8)[:, step], plain, rtol=1e-9)


def test_the_probability_of_the_maximum_is_that_of_random_draws(played):
    mean, sd = line_models.beliefs("gp", played, np.array([3.0]), authors_code=False)
    mean, sd = mean[0, 0], sd[0, 0]
    winners = np.random.default_rng(0).normal(mean, sd, (20_000, *mean.shape)).argmax(axis=-1)
    drawn = (winners[..., None] == np.arange(30)).mean(axis=0)
    np.testing.assert_allclose(line_models.probability_of_maximum(mean, sd), drawn, atol=0.015)


def test_of_the_27_models_the_one_that_chose_predicts_best(played):
    found = {
        name: rest for name, *rest in line_models.cross_validate(played, 13, authors_code=False)
    }
    assert len(found) == 27
    assert min(found, key=lambda name: found[name][0].sum()) == "gp-ucb"
    held_out, parameters = found["gp-ucb"]
    library = bandit_model("gp-ucb", LINE).losses(played, np.insert(parameters, 1, 0, axis=1))
    np.testing.assert_allclose(held_out, library.diagonal(), rtol=1e-6)


def test_a_held_out_round_does_not_choose_its_own_parameters():
    losses, rows = line_models.leave_one_out(np.array([[0.0, 5, 5], [20, 4, 4]]))
    assert (losses.tolist(), rows.tolist()) == ([20, 5, 5], [1, 0, 0])
