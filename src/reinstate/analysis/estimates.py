"""Estimates with 95% intervals over independent units, and the tables that figures draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import nan
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from numpy.typing import ArrayLike
from scipy import special, stats


@dataclass(frozen=True)
class Estimate:
    """A number and its 95% interval over `n` independent units.

    `se` is its standard error and `sd` the units' standard deviation. `statistic` is our test
    statistic as we would print it. `control` is the same number under chance or a placebo.
    A run that gives no estimate has NaN for its `value`, and says why under `degenerate`.
    """

    value: float
    low: float
    high: float
    n: int | None = None
    se: float = nan
    sd: float = nan
    statistic: str = ""
    control: float = nan
    degenerate: str = ""

    def against(self, control: "float | Estimate") -> "Estimate":
        """Attach a control."""
        return replace(self, control=control.value if isinstance(control, Estimate) else control)


@dataclass(frozen=True)
class Findings:
    """Tidy tables, named estimates, and the statsmodels fits behind them.

    A name with several conditions maps each to an estimate.
    """

    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    estimates: Mapping[str, Estimate | Mapping[Any, Estimate]] = field(default_factory=dict)
    fits: Mapping[str, Any] = field(default_factory=dict)

    def estimate_table(self) -> pd.DataFrame:
        """List the estimates, one row per name and condition."""
        rows = []
        for name, found in self.estimates.items():
            conditions = {"": found} if isinstance(found, Estimate) else found
            for condition, estimate in conditions.items():
                rows.append({"name": name, "condition": str(condition), **vars(estimate)})
        columns = ["name", "condition", *Estimate.__dataclass_fields__]
        return pd.DataFrame(rows, columns=columns).astype({"n": "Int64"})


def exact(value: float, n: int | None = None) -> Estimate:
    """State a number that has no sampling error."""
    return Estimate(float(value), float(value), float(value), n)


def degenerate(reason: str, n: int | None = None) -> Estimate:
    """Stand for an estimate that cannot be had, by a check that is blind to the effect."""
    return Estimate(nan, nan, nan, n, degenerate=reason)


def mean(values: ArrayLike) -> Estimate:
    """Average the units, skipping NaN, with a t interval; pass differences for a paired test.

    >>> mean([1, 2, 3, 6]).statistic
    't(3) = 2.78'
    """
    units = np.asarray(values, dtype=float).ravel()
    units = units[~np.isnan(units)]
    if len(units) < 2:
        return Estimate(float(units[0]) if len(units) else nan, nan, nan, len(units))
    sd = units.std(ddof=1)
    return student(units.mean(), sd / np.sqrt(len(units)), len(units) - 1, len(units), sd)


def difference(first: ArrayLike, second: ArrayLike) -> Estimate:
    """Subtract the means of two independent groups, with Welch's interval."""
    a, b = mean(first), mean(second)
    n_a, n_b = a.n or 0, b.n or 0
    if min(n_a, n_b) < 2:
        return Estimate(a.value - b.value, nan, nan, n_a + n_b)
    se = np.hypot(a.se, b.se)
    df = se**4 / (a.se**4 / (n_a - 1) + b.se**4 / (n_b - 1)) if se else n_a + n_b - 2
    pooled = np.sqrt(np.average([a.sd**2, b.sd**2], weights=[n_a - 1, n_b - 1]))
    return student(a.value - b.value, se, df, n_a + n_b, pooled)


def correlation(first: ArrayLike, second: ArrayLike) -> Estimate:
    """Correlate complete pairs (Pearson), with Fisher's interval."""
    pairs = pd.DataFrame({"a": np.ravel(first), "b": np.ravel(second)}).dropna()
    if len(pairs) < 4 or pairs.nunique().min() < 2:
        return Estimate(nan, nan, nan, len(pairs))
    result = stats.pearsonr(pairs.a, pairs.b)
    low, high = result.confidence_interval()
    r = float(result.statistic)
    return Estimate(r, float(low), float(high), len(pairs), sd=1, statistic=f"r = {r:.2f}")


def rank_correlation(first: ArrayLike, second: ArrayLike) -> Estimate:
    """Correlate the ranks of complete pairs (Spearman), with Bonett and Wright's interval."""
    pairs = pd.DataFrame({"a": np.ravel(first), "b": np.ravel(second)}).dropna()
    n = len(pairs)
    if n < 4 or pairs.nunique().min() < 2:
        return Estimate(nan, nan, nan, n)
    rho = float(stats.spearmanr(pairs.a, pairs.b).statistic)
    half = np.tanh(stats.norm.ppf(0.975) * np.sqrt((1 + rho**2 / 2) / (n - 3)))
    # tanh(artanh(rho) ± artanh(half)), in a form that is finite at rho = ±1
    low, high = (rho - half) / (1 - rho * half), (rho + half) / (1 + rho * half)
    return Estimate(rho, float(low), float(high), n, sd=1, statistic=f"ρ = {rho:.2f}")


def coefficient(fit: Any, term: str, n: int | None = None) -> Estimate:
    """Take one term of a statsmodels fit; `n` defaults to its observations."""
    if not getattr(fit, "converged", True):
        return degenerate("the fit did not converge", n or int(fit.nobs))
    value, se = float(fit.params[term]), float(fit.bse[term])
    low, high = map(float, fit.conf_int().loc[term])
    test = "z"
    if fit.use_t:
        test = f"t({np.squeeze(fit.t_test(np.where(fit.params.index == term, 1, 0)).df_denom):.0f})"
    statistic = f"{test} = {value / se:.2f}" if se else ""
    return Estimate(value, low, high, n or int(fit.nobs), se, statistic=statistic)


def bootstrap(
    statistic: Callable[..., float],
    *groups: ArrayLike,
    rng: np.random.Generator | int | None,
    n_resamples: int = 1000,
) -> Estimate:
    """Give ``statistic(*groups)`` a percentile interval, resampling each group's units (rows)."""
    arrays = [np.asarray(group) for group in groups]
    value, n = float(statistic(*arrays)), sum(map(len, arrays))
    if min(map(len, arrays)) < 2:
        return Estimate(value, nan, nan, n)
    resampled = stats.bootstrap(
        [np.arange(len(array)) for array in arrays],
        lambda *picks: statistic(*(array[pick] for array, pick in zip(arrays, picks))),
        n_resamples=n_resamples,
        vectorized=False,
        method="percentile",
        rng=np.random.default_rng(rng),
    ).bootstrap_distribution
    low, high = np.nanpercentile(resampled, [2.5, 97.5])  # SciPy's own is NaN if one resample is
    return Estimate(value, float(low), float(high), n, float(np.nanstd(resampled)))


def summarise(units: pd.DataFrame, value: str, by: str | Sequence[str]) -> pd.DataFrame:
    """Give `mean`, `low`, `high` and `n` of the column `value` per group; a row is a unit."""
    groups = units.groupby([by] if isinstance(by, str) else list(by), sort=False, observed=True)
    table = groups[value].agg(["mean", "sem", "count"])
    half = _half_width(table["sem"], table["count"] - 1)
    table = table.assign(low=table["mean"] - half, high=table["mean"] + half, n=table["count"])
    return table[["mean", "low", "high", "n"]].reset_index()


def interval_table(estimates: Mapping[tuple, Estimate], keys: list[str]) -> pd.DataFrame:
    """List estimates of any kind under their keys, in the columns that `summarise` gives."""
    rows = [(*key, found.value, found.low, found.high, found.n) for key, found in estimates.items()]
    return pd.DataFrame(rows, columns=[*keys, "mean", "low", "high", "n"])


def _half_width(se: Any, df: Any) -> Any:
    """Half of a 95% t interval: every mean's interval comes from here."""
    return se * special.stdtrit(df, 0.975)


def student(value: float, se: float, df: float, n: int, sd: float = nan) -> Estimate:
    """Give a value the t interval that its standard error implies; `df` may be infinite."""
    value, half = float(value), float(_half_width(se, df))
    test = "z" if np.isinf(df) else f"t({df:.0f})"
    statistic = f"{test} = {value / se:.2f}" if se else ""
    return Estimate(value, value - half, value + half, n, float(se), float(sd), statistic)


def means(
    values: xr.DataArray, over: str, control: xr.DataArray | None = None
) -> dict[str, Estimate]:
    """Average over the dimension `over` in each combination of the others, named by its labels."""
    conditions = [dim for dim in values.dims if dim != over]
    estimates = {}
    for labels in pd.MultiIndex.from_product([values[dim].values for dim in conditions]):
        where = dict(zip(conditions, labels))
        estimate = mean(values.sel(where))
        if control is not None:
            estimate = estimate.against(float(control.sel(where).mean()))
        name = ", ".join(f"{dim} = {label}".replace("_", " ") for dim, label in where.items())
        estimates[name] = estimate
    return estimates


def mean_table(values: xr.DataArray, over: str) -> pd.DataFrame:
    """Return `mean`, `low`, `high` and `n` over the dimension `over`, by the other dimensions."""
    rows = values.to_dataframe("value").dropna().reset_index()
    return summarise(rows, "value", [str(dim) for dim in values.dims if dim != over])


def tidy(data: xr.Dataset) -> pd.DataFrame:
    """Return a row for each combination of labels."""
    return data.to_dataframe().reset_index()
