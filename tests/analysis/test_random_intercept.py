import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reinstate.analysis.mixed import fit_mixed
from reinstate.analysis.random_intercept import fit_random_intercept


@pytest.mark.filterwarnings("ignore::statsmodels.tools.sm_exceptions.SingularMatrixWarning")
@settings(max_examples=12)
@given(st.integers(0, 2**32), st.sampled_from([0, 0.3, 1, 4]))
def test_agrees_with_fit_mixed_on_uneven_groups(seed, spread):
    rng = np.random.default_rng(seed)
    groups, x = rng.integers(30, size=90), np.c_[np.ones(90), rng.normal(size=(90, 2))]
    y = x @ [3, 1, 0] + spread * rng.normal(size=30)[groups] + rng.normal(size=90)
    data = pd.DataFrame({"y": y, "a": x[:, 1], "b": x[:, 2], "g": groups})
    fast, full = fit_random_intercept(x, y, groups), fit_mixed("y ~ a + b + (1 | g)", data)
    np.testing.assert_allclose(fast.params, full.fe_params, atol=1e-3)
    np.testing.assert_allclose(np.sqrt(fast.covariance.diagonal()), full.bse_fe, rtol=1e-3)
    assert fast.variances == pytest.approx(tuple(full.variances), rel=2e-3, abs=1e-3)
    np.testing.assert_allclose(fast.t_test(np.eye(3)).df_denom, full.df, rtol=5e-3)
