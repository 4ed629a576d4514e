"""The statistics of the bandit studies, on stores small enough to count by hand."""

import numpy as np
import pandas as pd
import pytest
import xarray as xr

from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Grid
from reinstate.studies.generalization import analysis
from reinstate.studies.generalization.published import Judgments, Session
from reinstate.studies.generalization.ratings import NearestObserved, predict
from reinstate.studies.generalization.refits import Refit, refit

SETTINGS = Refit(models=["gp-ucb", "sticky"], authors_code=False, starts=1, people=1, rounds=2)


@pytest.fixture(scope="module")
def store():
    """Two people on a 3 × 3 grid: one never moves, and one never stays."""
    rewards = [[-0.5, 0.0, 0.5], [0.1, 0.2, 0.3]]
    people = [
        refit(Session({}, Rounds.of(Grid(3, 3), arms, rewards)), authors, SETTINGS, rng=None)
        for arms in ([[4, 4, 4], [1, 1, 1]], [[0, 8, 5], [2, 3, 0]])
        for authors in [pd.DataFrame({"model": []})]
    ]
    return xr.concat(people, pd.Index([1, 2], name="participant"))


def test_each_step_is_paired_with_the_reward_before_it(store):
    trials = analysis.trial_table(store).query("participant == 2").sort_values(["round", "trial"])
    assert trials["step"].tolist() == [4, 1, 3, 1]
    assert trials["previous"].tolist() == pytest.approx([0, 50, 60, 70])


def test_r2_runs_from_guessing_to_certainty(store):
    scores = analysis.score_table(store)
    sticky = scores.query("model == 'sticky'")
    assert sticky["r2"].tolist() == pytest.approx([1, 0], abs=1e-3)
    gap = scores.query("model == 'gp-ucb'")["r2"].mean() - sticky["r2"].mean()
    assert analysis.advantage(scores, "gp-ucb")["sticky"].value == pytest.approx(gap)


def test_slopes_of_later_groups_are_differences_from_the_first():
    rng = np.random.default_rng(0)
    rows = pd.DataFrame({"participant": np.repeat(range(20), 10), "x": np.tile(range(10), 20)})
    rows["group"] = pd.Categorical.from_codes(rows["participant"] % 2, ["young", "old"])
    slope = np.tile([1, 3], 10) + rng.normal(0, 0.1, 20)
    rows["y"] = rng.normal(size=20).repeat(10) + slope.repeat(10) * rows["x"]
    fit = analysis.fit_slopes(rows.assign(y=rng.normal(rows["y"], 0.1)), "y", "x", "group")
    young, older = analysis.slope(fit, "x"), analysis.slope(fit, "x:group[T.old]")
    assert (young.value, older.value) == pytest.approx((1, 2), abs=0.15)
    assert young.n == 20


def test_prevalence_counts_people_and_not_the_size_of_their_losses():
    losses = pd.DataFrame({"a": [1, 1, 1, 5, 900], "b": [2, 2, 2, 5, 1], "c": 1000})
    scores = losses.reset_index(names="participant").melt("participant", None, "model", "loss")
    leads = analysis.prevalence(scores, "a")
    assert (leads["b"].value, leads["c"].value) == pytest.approx((2 / 5, 3.5 / 5))


def test_the_nearest_observed_arms_include_ties():
    seen = Rounds.of(Grid(7), [[1, 3, 6], [0]], [[1, 2, 6], [4]])
    judgments = Judgments(seen, np.array([2, 5]), *np.zeros((3, 2)), offset=10, gain=2)
    mean, _ = predict(NearestObserved(), judgments, np.array([1.0, 3.0]))
    assert mean.tolist() == [[13, 18], [16, 18]]
