from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats

from reinstate.analysis.mixed import fit_mixed
from reinstate.analysis.subjects import trial_mean
from reinstate.experiments.judgment.grocery_analysis import (
    EQUATION_4_1,
    RECOGNISED,
    analyse_grocery,
    effects,
    lists_of,
)
from reinstate.experiments.judgment.grocery_figure import grocery_figure
from reinstate.experiments.judgment.participants import simulate_grocery
from reinstate.experiments.judgment.regression import Regression
from reinstate.experiments.judgment.trials import Trials

WEIGHTS, CUED_WEIGHTS = np.array([0.9, 0.3, 0.4, 0.5, 1.1]), np.array([0.4, 0.9, 1.0, 0.8, 0.3])


@pytest.fixture(scope="module", autouse=True)
def _few_resamples():
    with patch("reinstate.experiments.judgment.grocery_analysis._RESAMPLES", 40):
        yield


@pytest.fixture(scope="module")
def planted():
    """Trials whose estimates follow Eq. 4.1 with known weights."""
    trials, rng = simulate_grocery(80, rng=0), np.random.default_rng(1)
    lists = lists_of(trials)
    weights = np.where(lists.cue[:, None] == RECOGNISED, CUED_WEIGHTS, WEIGHTS)
    estimates = (lists.prices * weights).sum(axis=1) + 2 * lists.recalled.sum(axis=1)
    estimates += rng.normal(0, 0.3, 80)[lists.subject] + rng.normal(0, 0.3, len(estimates))
    trials["partial_estimate"] = "row", estimates
    return trials, analyse_grocery(trials, tolerated_misestimates=4)


def test_planted_weights_are_recovered(planted):
    _, found = planted
    weights = found.tables["weights"].groupby("cue")["mean"].apply(list)
    assert weights["no cue"] == pytest.approx(WEIGHTS, abs=0.03)
    assert weights["cue missed"] == pytest.approx(WEIGHTS, abs=0.1)
    assert weights["cue recognised"] == pytest.approx(CUED_WEIGHTS, abs=0.1)
    expected = {
        "weight_first_vs_middle": 0.5,
        "weight_last_vs_middle": 0.7,
        "weight_5_vs_2": 0.8,
        "weight_1_vs_4": 0.4,
        "count_weight": 2,
        "cue_middle_weight": 1.15,
    }
    assert {k: found.estimates[k].value for k in expected} == pytest.approx(expected, abs=0.08)


def test_statistics_agree_with_direct_calls(planted):
    trials, found = planted
    cells = trials.to_dataframe().query("in_category and not cued").reset_index()
    cells = cells.assign(k=cells.groupby("row").cumcount() + 1, recalled=cells.partial_recall >= 0)
    rates = cells.pivot_table("recalled", "subject", "k")
    t = stats.ttest_rel(rates[5], rates[3]).statistic
    assert found.estimates["recall_5_vs_3"].statistic == f"t(79) = {t:.2f}"

    rows = cells.groupby("row")
    data = cells.pivot_table("price", "row", "k").add_prefix("p")
    data = data.assign(
        y=rows.partial_estimate.first(), n=rows.recalled.sum(), g=rows.subject.first()
    )
    formula = "y ~ p1 + p2 + p3 + p4 + p5"
    small, large = (fit_mixed(formula + more, data, "g", reml=False).llf for more in ("", " + n"))
    assert found.estimates["count_weight"].statistic == f"χ²(1) = {2 * (large - small):.1f}"

    total = (cells.price * cells.recalled).groupby(cells.row).sum()
    huber = sm.RLM(data.y, sm.add_constant(total)).fit()
    slope, r2 = found.estimates["recalled_sum_slope"], found.estimates["recalled_sum_r2"]
    assert slope.value == pytest.approx(huber.params.iloc[1])
    assert slope.se == pytest.approx(huber.bse.iloc[1], rel=0.3)
    assert r2.value == pytest.approx(1 - (huber.resid**2).mean() / data.y.var(ddof=0))


def test_the_fast_fit_gives_the_same_tests(planted):
    trials, found = planted
    for name, fast in effects(lists_of(trials)).items():
        full = found.estimates[name]
        assert (fast.low, fast.high) == pytest.approx((full.low, full.high), abs=1e-3)


def test_the_fits_are_kept_under_their_formulas(planted):
    fit = planted[1].fits["no cue"]
    assert fit.formula == f"{EQUATION_4_1} + (1 | subject)"
    assert fit.params["price_5"] == pytest.approx(WEIGHTS[4], abs=0.03)
    assert {"cue recognised", "cue missed", "both totals"} < set(planted[1].fits)


def test_the_seed_moves_only_the_resampled_intervals(planted):
    trials, found = planted
    other = analyse_grocery(trials, tolerated_misestimates=4, rng=1).estimates
    gain, first = found.estimates["marginal_r2_gain"], "weight_first_vs_middle"
    assert gain.low < gain.value == other["marginal_r2_gain"].value < gain.high
    assert gain.low != other["marginal_r2_gain"].low
    assert other[first].low == found.estimates[first].low
    models = found.tables["models"]
    assert gain.value == pytest.approx(models.marginal_r2.diff().iloc[1], abs=1e-3)


def test_a_fit_that_did_not_converge_has_no_estimate():
    rng, subject = np.random.default_rng(0), np.repeat(range(10), 4)
    x, noise = rng.normal(size=(2, 40))
    trials = Trials(subject=subject, x=x, y=subject + 1e-4 * noise)  # no variance within subjects
    failed = Regression("y ~ x", trials, "fast")
    assert failed.contrast({"x": 1}).degenerate == "the fit did not converge"


def test_r2_divides_the_three_variances():
    rng, subject = np.random.default_rng(0), np.repeat(range(4000), 4)
    x, noise = rng.normal(size=(2, len(subject)))
    y = 2 * x + rng.normal(size=4000)[subject] + np.sqrt(5) * noise
    model = Regression("y ~ x", Trials(subject=subject, x=x, y=y), "fast")
    assert model.r2() == pytest.approx([0.4, 0.5], abs=0.02)


def test_every_exclusion_is_counted():
    trials = simulate_grocery(16, rng=2)
    lists = lists_of(trials)
    estimates = lists.recalled_total + np.where(lists.n_recalled > 1, np.arange(64) % 2, 0)
    trials["partial_estimate"], trials["full_estimate"] = (
        ("row", estimates),
        ("row", np.full(64, np.nan)),
    )
    trials.partial_recall[:2] = trials.full_recall[:2] = -1  # the first subject
    trials.partial_estimate[4:6] = [61, -1]  # the second
    trials.partial_estimate[8] = 61  # the third, only once
    trials.partial_estimate[12] = np.nan
    found = analyse_grocery(trials)
    counts = found.tables["exclusions"][["subjects", "trials"]].to_numpy().tolist()
    assert counts == [[16, 64], [1, 4], [1, 4], [0, 1], [14, 55]]
    assert found.estimates["full_count_slope"].degenerate
    assert found.estimates["cue_missed_weights"]["last"].degenerate  # too few missed it
    assert len(grocery_figure(found.tables).axes) == 10


def test_too_few_trials_are_refused():
    with pytest.raises(ValueError, match="needs more trials"):
        analyse_grocery(simulate_grocery(2, rng=0))


def test_the_figure_draws_the_weights_and_the_printed_values(planted):
    tables = planted[1].tables
    figure = grocery_figure(tables, {"true_sum_slope": 0.291, "true_sum_r2": 0.103})
    axes = {ax.get_label(): ax for ax in figure.axes}
    assert axes["i"].lines[0].get_ydata() == pytest.approx(CUED_WEIGHTS, abs=0.1)
    assert "(0.29, 0.10)" in axes["e"].get_title()


def test_trial_means_have_cluster_robust_errors():
    rng = np.random.default_rng(0)
    subjects = pd.factorize(rng.integers(10, size=60))[0]
    values = rng.normal(size=10)[subjects] + rng.normal(size=60)
    expected = sm.OLS(values, np.ones(60)).fit(cov_type="cluster", cov_kwds={"groups": subjects})
    found = trial_mean(values, subjects)
    assert (found.value, found.se) == pytest.approx((expected.params[0], expected.bse[0]))
