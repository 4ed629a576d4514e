import pickle
import warnings
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import mixedlm
import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.regression.mixed_linear_model import MixedLMParams
from statsmodels.tools.sm_exceptions import ConvergenceWarning, SingularMatrixWarning

from reinstate.analysis.mixed import fit_mixed

LME4 = Path(__file__).parent / "lme4"
SLOPES, SMALL = pd.read_csv(LME4 / "slopes.csv"), pd.read_csv(LME4 / "small.csv")
ANSWERS = pd.read_csv(LME4 / "answers.csv", index_col=["model", "quantity"])["values"]

pytestmark = pytest.mark.filterwarnings(
    "ignore::statsmodels.tools.sm_exceptions.SingularMatrixWarning"
)


def answer(model, quantity):
    return np.array(ANSWERS[model, quantity].split(), float).squeeze()


def slopes(singular):
    k = next(k for k in range(1, 31) if answer(f"slopes {k}", "singular") == singular)
    return SLOPES[SLOPES.k == k]


@pytest.mark.parametrize(("data", "family", "formula"), pd.read_csv(LME4 / "models.csv").values)
def test_a_fit_has_the_answers_of_lmertest_or_glmer(data, family, formula):
    fit = fit_mixed(formula, pd.read_csv(LME4 / f"{data}.csv"), family=family)
    expected = partial(answer, formula)
    assert (fit.converged, fit.singular) == (True, expected("singular"))
    assert fit.llf == pytest.approx(expected("llf"), abs=1e-4)
    np.testing.assert_allclose(fit.fe_params, expected("coefficient"), rtol=1e-3, atol=1e-4)
    np.testing.assert_allclose(fit.bse_fe, expected("se"), rtol=1e-3)
    np.testing.assert_allclose(np.log(fit.pvalues), np.log(expected("p")), rtol=2e-3, atol=1e-3)
    np.testing.assert_allclose(sorted(fit.variances), expected("variance"), rtol=5e-3, atol=1e-5)
    np.testing.assert_allclose(fit.predict()[:3], expected("fitted"), rtol=1e-3, atol=1e-4)
    np.testing.assert_allclose(fit.df, expected("df") if family == "gaussian" else np.inf, 2e-3)


@pytest.mark.parametrize("k", range(1, 31))
def test_small_random_slopes_match_lmertest(k):
    fit = fit_mixed("y ~ x", SLOPES[SLOPES.k == k], "g", re_formula="~x")
    expected = partial(answer, f"slopes {k}")
    assert (fit.converged, fit.singular) == (True, expected("singular"))
    assert fit.llf == pytest.approx(expected("llf"), abs=1e-4)
    np.testing.assert_allclose(fit.bse_fe, expected("se"), rtol=1e-3)
    np.testing.assert_allclose(fit.df, expected("df"), rtol=0.01)


def test_follow_up_tests_match_lmertest():
    fit = fit_mixed("y ~ level + x + (1 | g/session)", SMALL)
    test = fit.t_test("level[T.c] - level[T.b] = 0")
    pair = fit.t_test_pairwise("level").result_frame.loc["c-b"]
    joint = fit.wald_test_terms().table.loc["level"]
    chi2, p, df = fit.compare_lr_test(fit_mixed("y ~ x + (1 | g/session)", SMALL))
    found = {
        ("c - b", "Estimate"): test.effect.item(),
        ("c - b", "df"): test.df_denom.item(),
        ("c - b", "Pr(>|t|)"): pair["P>|t|"],
        ("level", "F value"): joint.statistic,
        ("level", "DenDF"): joint.df_denom,
        ("level", "Pr(>F)"): joint.pvalue,
        ("without level", "Chisq"): chi2,
        ("without level", "Df"): df,
        ("without level", "Pr(>Chisq)"): p,
    }
    assert found == pytest.approx({key: float(answer(*key)) for key in found}, rel=1e-3)


def test_with_four_people_the_test_is_the_exact_t_test_on_their_means():
    rng = np.random.default_rng(0)
    data = pd.DataFrame({"g": np.repeat(range(4), 10)}).eval("b = g % 2")
    data["y"] = 2 * rng.normal(size=4)[data.g] + rng.normal(size=40)
    means = data.groupby("g").y.mean()
    exact = stats.ttest_ind(means[1::2], means[::2])
    fit = fit_mixed("y ~ b + (1 | g)", data)
    assert fit.pvalues["b"] == pytest.approx(exact.pvalue, rel=1e-3)
    assert list(fit.conf_int().loc["b"]) == pytest.approx(list(exact.confidence_interval()), 1e-3)


def test_statsmodels_own_likelihood_agrees_at_the_estimates():
    fit = fit_mixed("y ~ x + (x | g)", SMALL)
    estimates = MixedLMParams.from_components(fit.fe_params, fit.cov_re.to_numpy() / fit.scale)
    fit.model.cov_pen = None
    assert fit.model.loglike(estimates) == pytest.approx(fit.llf)


@pytest.mark.parametrize("values", [[0, 1], [1, 2], [False, True], ["no", "yes"]])
def test_a_two_valued_response_needs_a_family(values):
    data = SMALL.assign(hit=np.take(values, SMALL.hit))
    with pytest.raises(ValueError, match=r"family='binomial'.*family='gaussian'"):
        fit_mixed("hit ~ x + between + (1 | g)", data)
    fit = fit_mixed("hit ~ x + between + (1 | g)", data, family="binomial")
    np.testing.assert_allclose(fit.params, answer(fit.formula, "coefficient"), atol=1e-3)
    assert fit_mixed("hit ~ x + (1 | g)", data, family="gaussian").use_t


def test_a_level_that_no_row_has_is_dropped():
    rows = SMALL.astype({"level": "category", "g": "category"}).query("level != 'a' and g != 1")
    fit = fit_mixed("y ~ level + (1 | g)", rows)
    assert fit.llf == pytest.approx(fit_mixed(fit.formula, rows.astype({"level": str})).llf)
    assert (list(fit.params.index), fit.n_groups) == (["Intercept", "level[T.c]"], 11)


def test_only_nested_models_of_the_same_rows_are_compared():
    fit = fit_mixed("y ~ level + (1 | g)", SMALL)
    with pytest.raises(ValueError, match="not nested"):
        fit.compare_lr_test(fit_mixed("y ~ x + (1 | g)", SMALL))
    with pytest.raises(ValueError, match="same responses"):
        fit.compare_lr_test(fit_mixed("y ~ (1 | g)", SMALL[1:]))


UNITS = st.floats(-4, 4).map(lambda power: 10**power)
ORIGINS = st.floats(-1e6, 1e6)  # in standard deviations


@cache
def unmoved(singular):
    return fit_mixed("y ~ x + (x | g)", slopes(singular), reml=False)


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.sampled_from([0, 1]), UNITS, ORIGINS, UNITS, ORIGINS)
@example(0, 1, 2018, 1, 0)
@example(1, -1, 45_000, 1000, 0)
def test_no_origin_or_unit_changes_a_fit(singular, x_unit, x_origin, y_unit, y_origin):
    data = slopes(singular)
    moved = data.assign(x=x_unit * (data.x + x_origin), y=y_unit * (data.y + y_origin))
    plain, fit = unmoved(singular), fit_mixed("y ~ x + (x | g)", moved, reml=False)
    assert (fit.converged, fit.singular) == (True, plain.singular)
    assert fit.llf + len(data) * np.log(y_unit) == pytest.approx(plain.llf, abs=1e-5)
    assert fit.fe_params["x"] * x_unit / y_unit == pytest.approx(plain.fe_params["x"], rel=1e-4)
    assert fit.pvalues["x"] == pytest.approx(plain.pvalues["x"], rel=1e-2)
    assert fit.variances["x"] * (x_unit / y_unit) ** 2 == pytest.approx(plain.variances["x"], 1e-2)
    np.testing.assert_allclose(fit.resid / y_unit, plain.resid, atol=1e-3)


def test_a_singular_fit_warns_and_stays_usable():
    data = slopes(singular=1)
    with pytest.warns(SingularMatrixWarning, match="singular"):
        fit = fit_mixed("y ~ x", data, "g", re_formula="~x")
    assert fit.t_test(np.array([[0, 1]])).sd.item() == pytest.approx(fit.bse_fe["x"])
    assert 0.8 * fit.scale < fit.resid.var() < fit.scale


def test_a_failed_search_warns(monkeypatch):
    monkeypatch.setattr(mixedlm, "LmerControl", partial(mixedlm.LmerControl, maxiter=1))
    with pytest.warns(ConvergenceWarning, match="did not converge"):
        assert not fit_mixed("y ~ x", slopes(0), "g", re_formula="~x").converged


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"y": lambda d: d.y.where(d.t > 1)}, "missing values"),
        ({"g": lambda d: d.g.where(d.t > 1)}, "missing values"),
        ({"x": 1.0}, "collinear"),
        ({"y": lambda d: 2 * d.x}, "no residual variance"),
    ],
)
def test_unusable_data_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        fit_mixed("y ~ x", slopes(0).assign(**change), "g")


@pytest.fixture(scope="module")
def study():
    """Eight people see the same six items, in two sessions each."""
    rng = np.random.default_rng(1)
    cells = pd.MultiIndex.from_product([range(8), range(2), range(6)])
    data = cells.to_frame(index=False, name=["g", "session", "item"])
    data["x"] = rng.normal(size=len(data))
    intercepts, gains = rng.normal(size=(2, 8))[:, data.g]
    shifts = rng.normal(size=(8, 2))[data.g, data.session] + 2 * rng.normal(size=6)[data["item"]]
    return data.assign(y=intercepts + gains * data.x + shifts + rng.normal(size=len(data)))


CROSSED = {"g": "0 + C(g)", "item": "0 + C(item)"}


@pytest.mark.parametrize(
    ("random", "groups", "arguments"),
    [
        ("(1 | g)", None, {"groups": "g"}),
        ("(1 + x|g)", "g", {"groups": "g", "re_formula": "~x"}),
        ("(x - 1 | g)", None, {"groups": "g", "re_formula": "0 + x"}),
        ("(x || g)", None, {"groups": "g", "vc_formula": {"x": "0 + x"}}),
        ("(1 | g/session)", None, {"groups": "g", "vc_formula": {"s": "0 + C(session)"}}),
        ("(1 | item)", "g", {"vc_formula": CROSSED}),
        ("(x || g) + (1 | item)", None, {"vc_formula": CROSSED | {"x": "0 + C(g):x"}}),
    ],
)
def test_lme4s_syntax_means_what_it_does_there(study, random, groups, arguments):
    fit = fit_mixed(f"y ~ {random} + x", study, groups)
    expected = fit_mixed("y ~ x", study, **arguments)
    assert fit.model.formula == "y ~ x"
    assert fit.llf == pytest.approx(expected.llf, abs=1e-6)
    assert sorted(fit.variances) == pytest.approx(sorted(expected.variances), rel=1e-2)


@pytest.mark.parametrize("formula", ["y ~ x - 1 + (1|g)", "y ~ (1|g) - 1 + x", "y ~ 0+x + (1|g)"])
def test_the_fixed_intercept_can_be_removed_around_a_random_term(study, formula):
    assert list(fit_mixed(formula, study).fe_params.index) == ["x"]


def test_a_bar_inside_a_call_stays_pythons(study):
    fit = fit_mixed("y ~ I((item == 0) | (item == 1)) + np.exp(x) + (np.sqrt(abs(x)) | g)", study)
    assert (len(fit.fe_params), len(fit.cov_re)) == (3, 2)


@pytest.mark.parametrize(
    ("formula", "arguments", "message"),
    [
        ("y ~ x | g", {}, "own parentheses"),
        ("y ~ I(item^2)", {"groups": "g"}, r"as \*\*"),
        ("y ~ x", {"groups": "g", "re_formula": "~1 | item"}, "own parentheses"),
        ("y ~ x + (1 | item)", {"groups": "g", "re_formula": "~x"}, "not in both"),
        ("y ~ x", {"groups": "g", "vc_formula": {"item": "0 + item"}}, r"C\(item\)"),
        ("y ~ x", {"vc_formula": {"item": "C(item)"}}, r"Write '0 \+ '"),
        ("y ~ item", {"vc_formula": {"item": "0 + item"}}, "one group"),
        ("y ~ x + (day | g)", {}, "Each date in 'day' would be a level"),
        ("y ~ x + (0 | g)", {}, "are zero"),
        ("log(y) ~ x + (1 | g)", {}, "such as np.log"),
        ("y ~ z", {"groups": "g"}, "`data` has the columns"),
        ("y ~ x", {"groups": "person"}, "groups by 'person'"),
    ],
)
def test_a_formula_that_could_mean_another_model_is_refused(study, formula, arguments, message):
    with pytest.raises(ValueError, match=message):
        fit_mixed(formula, study.assign(day=pd.to_datetime(study.session, unit="D")), **arguments)


@pytest.mark.parametrize(
    ("formula", "rows", "message"),
    [
        ("y ~ x + (1 | g)", "g == 0", "from one group"),
        ("y ~ x + (1 | g)", "item == 0 and session == 0", "of g apart from the residual"),
        ("y ~ C(g) + (1 | g)", "g >= 0", "identify the variance of g. "),
        ("y ~ session + (session | g)", "item == 0", "apart from the residual"),
        ("y ~ x + (1 | g/session)", "session == 0", "of g apart from the variance of g:session"),
        ("y ~ x + (1 | g) + (1 | item)", "item == 0", "one group"),
    ],
)
def test_a_variance_that_the_design_cannot_identify_is_refused(study, formula, rows, message):
    with pytest.raises(ValueError, match=message):
        fit_mixed(formula, study.query(rows))


@pytest.mark.parametrize("random", ["(x | g)", "(1 | g/session)", "(1 | g) + (1 | item)"])
def test_a_pickled_fit_still_gives_its_tests(study, random):
    fit = pickle.loads(pickle.dumps(fit_mixed(f"y ~ x + {random}", study)))
    assert fit.bse_re.isna().all()
    assert f"{fit.df['x']:.4f}" in str(fit.summary())


def test_a_prediction_with_random_effects_shrinks_each_groups_mean(study):
    fit = fit_mixed("y ~ 1", study, "g")
    mean, (between, within) = study.y.mean(), fit.variances
    shrunk = mean + between / (between + within / 12) * (study.groupby("g").y.mean() - mean)
    new = pd.DataFrame({"g": [5, 2]}, index=["a", "b"])
    assert list(fit.predict(new, random_effects=False)) == pytest.approx([mean, mean])
    assert list(fit.predict({"x": [0]})) == pytest.approx([mean])
    assert list(fit.predict(new)) == pytest.approx(list(shrunk[[5, 2]]))
    with pytest.raises(ValueError, match="the group 9"):
        fit.predict(pd.DataFrame({"g": [9]}))


@pytest.mark.parametrize("random", ["(x | g) + (1 | g:session)", "(C(session) || g) + (1 | item)"])
def test_a_prediction_of_fitted_rows_is_their_fitted_value(study, random):
    fit = fit_mixed(f"y ~ x + {random}", study)
    rows = study.sample(7, random_state=0)
    predicted = fit.predict(rows, random_effects=True)
    np.testing.assert_allclose(predicted, fit.fittedvalues[rows.index])


def test_quiet_fits_in_threads_give_the_flags_alone():
    def fit(singular):
        return fit_mixed("y ~ x + (x | g)", slopes(singular), warn=False)

    with warnings.catch_warnings(action="error"), ThreadPoolExecutor(2) as pool:
        fits = list(pool.map(fit, [0, 1, 0, 1]))
    assert [fit.singular for fit in fits] == [False, True, False, True]
    assert fits[0].llf == fits[2].llf
