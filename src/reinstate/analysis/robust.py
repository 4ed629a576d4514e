"""A regression line that outliers do not move, through trials that are grouped by subject."""

from dataclasses import replace
from math import nan

import numpy as np
from statsmodels.robust.robust_linear_model import RLM

from reinstate.analysis.estimates import Estimate, degenerate, student
from reinstate.analysis.subjects import ratio


class Line:
    """A Huber line through the trials on which `y` is given.

    The `slope` has a sandwich error clustered by subject, and its `sd` is the slope at which one
    standard deviation of `x` moves `y` by one. `r2` is the share of the variance explained.
    """

    def __init__(self, x: np.ndarray, y: np.ndarray, subjects: np.ndarray) -> None:
        given = ~np.isnan(y)
        self.x, self.y, self.subjects = x, y, subjects = x[given], y[given], subjects[given]
        n = len(np.unique(subjects))
        if n < 3 or np.ptp(x) == 0:
            reason = "a line needs three subjects and a predictor that varies"
            self.intercept, self.slope, self.r2 = nan, degenerate(reason, n), degenerate(reason, n)
            return
        design = np.column_stack([np.ones(len(x)), x])
        fit = RLM(y, design).fit()
        loss = fit.model.M
        bread = np.linalg.pinv(design.T * loss.psi_deriv(fit.sresid) @ design)
        influence = np.bincount(subjects, fit.scale * loss.psi(fit.sresid) * (design @ bread[1]))
        se = np.sqrt(influence @ influence * n / (n - 1))
        self.intercept, slope = fit.params
        self.slope = student(slope, se, n - 1, n, y.std() / x.std())
        self._errors, self._spread = (y - self.intercept - slope * x) ** 2, (y - y.mean()) ** 2
        self.r2 = replace(ratio(self._spread - self._errors, self._spread, subjects), statistic="")

    def r2_over(self, rival: "Line") -> Estimate:
        """How much more it explains than another line through the same `y`."""
        if reason := self.slope.degenerate or rival.slope.degenerate:
            return degenerate(reason, self.slope.n)
        return ratio(rival._errors - self._errors, self._spread, self.subjects)
