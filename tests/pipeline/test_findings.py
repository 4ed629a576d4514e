"""What an analysis finds comes back from its stores as it went in."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
import xarray as xr

from reinstate.analysis import fit_mixed
from reinstate.analysis.estimates import Findings, degenerate, exact, mean
from reinstate.formats.tables import write_csv
from reinstate.pipeline import findings
from reinstate.pipeline.stores import write_store
from reinstate.pipeline.tables import read_estimates, read_fits, read_output


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    group = np.repeat(np.arange(20), 10)
    x, z = rng.normal(size=(2, 200))
    y = rng.normal(size=20)[group] + (2 + rng.normal(size=20)[group]) * x + rng.normal(size=200)
    return pd.DataFrame({"g": group, "x": x, "z": z, "y": y, "high": (y > 0).astype(int)})


def store(folder, **fits):
    kept = {name: findings.describe_fit(fit, name, "as written", "") for name, fit in fits.items()}
    write_store(findings.fits_dataset(kept), folder / "fits.zarr")


# Another test's cluster may leave files for the collector to close.
@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
def test_a_mixed_model_opens_with_xarray_alone(data, tmp_path):
    fit = fit_mixed("y ~ x", data, groups="g", re_formula="~x")
    store(tmp_path, slopes=fit, plain=smf.ols("y ~ z", data).fit())
    stored = xr.open_zarr(tmp_path / "fits.zarr").sel(model="slopes").load()
    slope = stored.sel(term="x")
    assert (slope.coefficient, slope.se) == (fit.params["x"], fit.bse["x"])
    assert [slope.low, slope.high] == list(fit.conf_int().loc["x"])
    assert np.isnan(stored.coefficient.sel(term="z"))
    assert (stored.formula, stored.n, stored.n_groups) == ("y ~ x", 200, 20)
    assert (stored.log_likelihood, stored.converged, stored.singular) == (fit.llf, True, False)
    variances = stored["variance"].to_series()
    assert variances["x"] == fit.cov_re.loc["x", "x"]
    assert variances["residual"] == fit.scale
    assert fit.cov_re.iloc[0, 1] in variances.to_numpy()


def test_each_kind_of_fit_keeps_its_own_terms_in_order(data, tmp_path):
    fits = {
        "ols": smf.ols("y ~ z + x", data).fit(),
        "huber": smf.rlm("y ~ x + z", data).fit(),
        "logit": smf.logit("high ~ x", data).fit(disp=False),
    }
    store(tmp_path, **fits)
    table = read_fits(tmp_path)
    for name, fit in fits.items():
        rows = table[table.model == name]
        assert list(zip(rows.term, rows.coefficient)) == list(fit.params.items())


@pytest.mark.filterwarnings("ignore:Maximum Likelihood optimization failed")
def test_a_fit_that_did_not_converge_has_terms_but_no_values(data, tmp_path):
    store(tmp_path, early=smf.logit("high ~ x", data).fit(maxiter=1, disp=False))
    table = read_fits(tmp_path)
    assert list(table.term) == ["Intercept", "x"]
    assert not table.converged.any()
    assert table[["coefficient", "se", "low", "high"]].isna().all(axis=None)


@pytest.mark.parametrize(
    "estimates",
    [
        {},
        {"a": mean([1, 2, 4]).against(0.5), "=b": {"007": exact(1 / 3), "NA": degenerate("none")}},
    ],
)
def test_estimates_come_back_exactly(estimates, tmp_path):
    rows = Findings(estimates=estimates).estimate_table().assign(reading="tuned", choice="")
    write_store(findings.estimates_dataset(rows), tmp_path / "estimates.zarr")
    expected = {
        name: found if isinstance(found, dict) else {"": found} for name, found in estimates.items()
    }
    assert repr(read_estimates(tmp_path)["tuned", ""]) == repr(expected)


def test_a_spreadsheets_guard_does_not_reach_a_figure(tmp_path):
    table = pd.DataFrame({"+1": ["+1 lag", "'tis", None]}).assign(x=1)
    write_csv(table, tmp_path / "a.csv")
    assert read_output(tmp_path / "a.csv")["+1"][:2].tolist() == ["+1 lag", "'tis"]
