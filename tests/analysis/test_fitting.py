"""Fitting, comparison and recovery, on a normal model whose answers have closed forms."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

from reinstate.analysis.fitting.comparison import compare_models
from reinstate.analysis.fitting.maximum_likelihood import cross_validate, fit
from reinstate.analysis.fitting.minimize import simplex_search
from reinstate.analysis.fitting.model import Parameter, draw_parameters, fix
from reinstate.analysis.fitting.recovery import recover

MEAN = Parameter("mean", -5, 5, typical=(1, 3))
SD = Parameter("sd", 0.05, 20, log=True, typical=(0.3, 3))
DATA = np.random.default_rng(0).normal(1.3, 2, (6, 20))


@dataclass(frozen=True)
class Normal:
    parameters: tuple = (MEAN, SD)
    smooth: bool = True

    def losses(self, data, values):
        mean, sd = values.T[:, :, None, None]
        return (((data - mean) / sd) ** 2 / 2 + np.log(sd * np.sqrt(2 * np.pi))).sum(axis=2)

    def counts(self, data):
        return np.full(len(data), data.shape[1])

    def chance(self, data):
        return self.counts(data) * np.log(20)

    def simulate(self, data, parameters, *, rng):
        return rng.normal(parameters["mean"], parameters["sd"], data.shape)


class WithGradient(Normal):
    def loss_and_gradient(self, data, values, blocks):
        z = (data[blocks] - values[0]) / values[1]
        slopes = np.array([-z.sum(), (1 - z**2).sum()]) / values[1]
        return self.losses(data[blocks], values[None]).sum(), slopes


TABULATED = Normal((replace(MEAN, grid=7), replace(SD, grid=7)), smooth=False)
SEARCHES = pytest.mark.parametrize(
    "model", [Normal(), WithGradient(), Normal(smooth=False), TABULATED]
)


@SEARCHES
def test_fit_finds_the_closed_form(model):
    result = fit(model, DATA)
    loss = -stats.norm.logpdf(DATA, DATA.mean(), DATA.std()).sum()
    assert result.parameters == pytest.approx({"mean": DATA.mean(), "sd": DATA.std()}, abs=0.02)
    assert result.aic == pytest.approx(2 * loss + 4, abs=0.01)
    assert result.bic == pytest.approx(2 * loss + 2 * np.log(120), abs=0.01)
    assert result.r2 == pytest.approx(1 - loss / (120 * np.log(20)), abs=1e-4)
    assert result.converged
    assert result.at_bound == ()


@SEARCHES
def test_a_held_out_block_never_touches_its_fold(model):
    changed = DATA.copy()
    changed[2] += 30
    before, after = cross_validate(model, DATA), cross_validate(model, changed)
    assert (before.parameters.iloc[2] == after.parameters.iloc[2]).all()
    assert (before.parameters.iloc[0] != after.parameters.iloc[0]).all()


def test_folds_interleave_blocks():
    result = cross_validate(Normal(), DATA, folds=2)
    expected = -stats.norm.logpdf(DATA[::2], DATA[1::2].mean(), DATA[1::2].std()).sum(axis=1)
    np.testing.assert_allclose(result.losses[::2], expected, rtol=1e-4)


@SEARCHES
def test_fixed_parameters_stay_and_cost_nothing(model):
    result = fit(fix(model, mean=0), DATA)
    assert result.parameters == pytest.approx({"mean": 0, "sd": np.mean(DATA**2) ** 0.5}, abs=0.02)
    assert result.n_free == 1
    assert fit(fix(model, mean=0, sd=1), DATA).loss == pytest.approx(-stats.norm.logpdf(DATA).sum())


@SEARCHES
def test_an_optimum_beyond_a_bound_is_flagged(model):
    assert fit(model, DATA + 6).at_bound == ("mean",)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_discrete_parameter_takes_its_best_level():
    model = Normal((replace(MEAN, grid=11, discrete=True), replace(SD, grid=9)))
    assert fit(model, DATA).parameters["mean"] == round(DATA.mean())


def test_more_starts_escape_a_local_minimum():
    class TwoWells(Normal):
        def losses(self, data, values):
            return np.minimum((values + 2) ** 2, 9 * (values - 2.5) ** 2 - 1)

    model = TwoWells((replace(MEAN, grid=11),), smooth=False)
    found = [fit(model, DATA[:1], starts=n).parameters["mean"] for n in (1, 2)]
    assert found == pytest.approx([-2, 2.5], abs=0.05)


def test_simplex_solves_rosenbrock_and_admits_failure():
    starts = np.random.default_rng(1).uniform(0.3, 0.9, (4, 2))

    def valley(point, _):
        return optimize.rosen(4 * point - 2)

    found = simplex_search(valley, starts, step=0.05, tolerance=1e-12)
    np.testing.assert_allclose(found.points, 0.75, atol=1e-4)
    assert found.converged.all()
    assert not simplex_search(valley, starts, step=0.05, tolerance=-1).converged.any()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fix(Normal(), mu=0), "cannot fix mu: the model has mean, sd"),
        (lambda: cross_validate(Normal(), DATA[:1]), "at least 2"),
        (lambda: fit(Normal(), DATA * np.nan), "impossible"),
        (lambda: fit(Normal(), DATA[:, :0]), "no scored observations"),
        (lambda: Parameter("rate", 0, 1, log=True), "positive"),
        (lambda: compare_models(pd.DataFrame({"a": [1, np.nan]})), "finite"),
    ],
)
def test_misuse_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("prior", [1, 0.5])
def test_decisive_evidence_gives_the_beta_binomial_answer(prior):
    result = compare_models(
        pd.DataFrame({"a": [0] * 9 + [99] * 3, "b": [99] * 9 + [0] * 3}), prior=prior
    )
    exceedance = stats.beta.sf(0.5, 9 + prior, 3 + prior)
    equal = stats.binom.pmf(9, 12, 0.5)
    risk = equal / (equal + stats.betabinom.pmf(9, 12, prior, prior))
    expected = [9, (9 + prior) / (12 + 2 * prior), exceedance, (1 - risk) * exceedance + risk / 2]
    np.testing.assert_allclose(result.loc["a"], expected, atol=1e-6)


def test_draws_fill_the_typical_range():
    draws = pd.DataFrame(draw_parameters(Normal(), rng=seed) for seed in range(300))
    np.testing.assert_allclose(draws.agg(["min", "max"]), [[1, 0.3], [3, 3]], rtol=0.06)


@pytest.mark.parametrize("criterion", ["bic", "held-out"])
def test_recovery_is_right_and_ignores_the_workers(criterion):
    models = {"shifted": Normal(), "centred": fix(Normal(), mean=0)}
    result = recover(models, [DATA] * 8, criterion=criterion, rng=0)
    assert (result.correlations()["correlation"] > 0.8).all()
    assert result.confusion().loc["shifted"].tolist() == [1, 0]
    assert result.confusion().loc["centred", "centred"] > 0.5
    with ThreadPoolExecutor(2) as pool:
        threaded = recover(models, [DATA] * 8, criterion=criterion, rng=0, mapper=pool.map)
    pd.testing.assert_frame_equal(result.scores, threaded.scores)
