import numpy as np
import pytest
import statsmodels.api as sm

from reinstate.analysis.robust import Line


def test_without_outliers_the_error_is_that_of_clustered_least_squares():
    """Residuals of one size all lie where Huber's loss is quadratic."""
    rng = np.random.default_rng(0)
    subjects = np.repeat(range(40), 6)
    x = rng.normal(size=40)[subjects] + 0.3 * rng.normal(size=240)
    y = 1 + 2 * x + rng.choice([-1, 1], 40)[subjects]
    expected = sm.OLS(y, sm.add_constant(x)).fit(
        cov_type="cluster", cov_kwds={"groups": subjects, "use_correction": False}
    )
    line = Line(x, y, subjects)
    assert [line.intercept, line.slope.value] == pytest.approx(expected.params)
    assert line.slope.se == pytest.approx(expected.bse[1] * np.sqrt(40 / 39))
    assert line.slope.n == 40
