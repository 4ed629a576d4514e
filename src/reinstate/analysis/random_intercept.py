"""A random-intercept model in half a millisecond, for bootstraps and power analyses.

With variance ratio γ, a group of n rows has V⁻¹ = I − γ/(1 + nγ)·11ᵀ and |V| = 1 + nγ, so the
likelihood needs only the groups' sums and can be searched over many γ at once. The tests hold it
to `fit_mixed`, which takes over twenty times as long.
"""

from types import SimpleNamespace
from typing import NamedTuple

import numpy as np


class InterceptFit(NamedTuple):
    """A linear model with a random intercept, fitted by REML, under statsmodels' names."""

    params: np.ndarray
    covariance: np.ndarray
    covariance_shift: np.ndarray  # its change when the share between groups moves by one SE
    df_resid: int
    variances: tuple[float, float]  # between groups, and residual
    converged: bool

    def t_test(self, rows: np.ndarray) -> SimpleNamespace:
        """Combine the weights by each row, with Satterthwaite's degrees of freedom."""
        variance = (rows @ self.covariance @ rows.T).diagonal()
        shift = (rows @ self.covariance_shift @ rows.T).diagonal()
        df = 2 / (2 / self.df_resid + (shift / variance) ** 2)
        return SimpleNamespace(effect=rows @ self.params, sd=np.sqrt(variance), df_denom=df)


def fit_random_intercept(x: np.ndarray, y: np.ndarray, groups: np.ndarray) -> InterceptFit:
    """Fit `y` on the columns of `x`, which include the constant; `groups` are codes from zero."""
    xy, p = np.column_stack([x, y]), x.shape[1]
    sizes = np.bincount(groups)
    sums = np.column_stack([np.bincount(groups, column) for column in xy.T])
    distinct, counts = np.unique(sizes, return_counts=True)
    between = np.stack([sums[sizes == n].T @ sums[sizes == n] for n in distinct])
    total, dof = xy.T @ xy, len(y) - p

    # Zoom in on the share of variance that lies between groups.
    low, high = 0.0, 0.9999
    for _ in range(3):
        shares = np.linspace(low, high, 41)
        ratios = shares / (1 - shares)
        inflation = 1 + ratios[:, None] * distinct
        roots = np.linalg.cholesky(total - np.tensordot(ratios[:, None] / inflation, between, 1))
        logs = 2 * np.log(roots.diagonal(axis1=1, axis2=2))
        deviances = np.log(inflation) @ counts + dof * logs[:, p] + logs[:, :p].sum(axis=1)
        best = int(deviances.argmin())
        around = [max(best - 1, 0), best, min(best + 1, len(shares) - 1)]
        low, _, high = shares[around]

    inverses, scales = np.linalg.inv(roots[around, :p, :p]), roots[around, p, p] ** 2 / dof
    below, covariance, above = scales[:, None, None] * inverses.mT @ inverses
    curvature = deviances[around] @ [1, -2, 1]
    known = shares[best] == 0 or curvature <= 0  # lmerTest takes a variance of zero as known
    return InterceptFit(
        params=roots[best, p, :p] @ inverses[1],
        covariance=covariance,
        covariance_shift=(above - below) * (0 if known else (2 * curvature) ** -0.5),
        df_resid=dof,
        variances=(scales[1] * ratios[best], scales[1]),
        converged=bool(shares[best] < 0.9999),
    )
