"""Chapter 4's regressions: a formula of named terms, its fit, and contrasts of its weights."""

from collections.abc import Mapping
from math import nan
from typing import Any, Literal

import numpy as np
import pandas as pd
from statsmodels.regression.linear_model import OLS

from reinstate.analysis.estimates import Estimate, degenerate, student
from reinstate.analysis.mixed import fit_mixed
from reinstate.analysis.random_intercept import fit_random_intercept
from reinstate.experiments.judgment.trials import Trials

Method = Literal["random intercept", "fast", "least squares", "clustered"]


class Regression:
    """A formula whose terms are joined by ``+``, fitted to the arrays of `trials` that it names.

    By default each subject has a random intercept. ``fast`` gives the same tests in under a
    millisecond, for resamples and power analyses. ``least squares`` is for one trial per subject,
    and ``clustered`` errors allow for people who differ in their weights.

    If the fit gives no estimate, `problem` says why. `fit` is None if there could be no fit.
    """

    def __init__(self, formula: str, trials: Trials, method: Method = "random intercept") -> None:
        response, predictors = formula.split(" ~ ")
        self.terms = ["Intercept", *predictors.split(" + ")]
        columns = {name: getattr(trials, name) for name in self.terms[1:]}
        self.y, subjects = getattr(trials, response), trials.subject
        self.x = np.column_stack([np.ones(len(self.y)), *columns.values()])
        self.df_resid = len(self.y) - len(self.terms)
        self.n_subjects = int(np.count_nonzero(np.bincount(subjects)))

        self.fit: Any = None
        both = np.column_stack([self.x, self.y])
        if self.df_resid < 2 or np.linalg.matrix_rank(both.T @ both) < both.shape[1]:
            self.problem = "the trials are too few, or too alike, to identify the weights"
            return
        if method == "fast":
            self.fit = fit_random_intercept(self.x, self.y, subjects)
        else:
            data = pd.DataFrame({**columns, response: self.y, "subject": subjects})
            self.fit = _through_statsmodels(formula, data, method)
        self.problem = "" if getattr(self.fit, "converged", True) else "the fit did not converge"

    def contrast(self, coefficients: Mapping[str, float]) -> Estimate:
        """Test a sum of weights, each multiplied by its coefficient.

        Its `sd` is that of a single trial, so that effect sizes compare across designs.
        """
        if self.problem:
            return degenerate(self.problem, self.n_subjects)
        row = np.zeros((1, len(self.terms)))
        for term, coefficient in coefficients.items():
            row[0, self.terms.index(term)] = coefficient
        test = self.fit.t_test(row)
        se, df = test.sd.item(), float(np.squeeze(test.df_denom))
        return student(test.effect.item(), se, df, self.n_subjects, se * np.sqrt(self.df_resid))

    def standardised_gap(self, term: str, rival: str) -> Estimate:
        """Test one standardised weight against another."""
        spread = {name: column.std() / self.y.std() for name, column in zip(self.terms, self.x.T)}
        return self.contrast({term: spread[term], rival: -spread[rival]})

    def r2(self) -> tuple[float, float]:
        """A mixed model's marginal and conditional R² (Nakagawa and Schielzeth, 2013)."""
        if self.fit is None:
            return nan, nan
        fixed = np.var(self.x @ self.fit.params, ddof=1)
        between, residual = self.fit.variances
        total = fixed + between + residual
        return fixed / total, (fixed + between) / total


def _through_statsmodels(formula: str, data: pd.DataFrame, method: Method) -> Any:
    if method == "random intercept":
        return fit_mixed(f"{formula} + (1 | subject)", data, family="gaussian", warn=False)
    model = OLS.from_formula(formula, data)
    if method == "clustered":
        return model.fit(cov_type="cluster", cov_kwds={"groups": data.subject}, use_t=True)
    return model.fit()
