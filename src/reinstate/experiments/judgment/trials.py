"""An analysis's trials: their arrays, which are kept, and the counts of what its rules removed.

A rule is a name with a flag per trial, set where the trial breaks it.
"""

from collections.abc import Mapping
from types import SimpleNamespace

import numpy as np
import pandas as pd
import xarray as xr
from scipy import stats

from reinstate.analysis.estimates import Estimate
from reinstate.analysis.subjects import subject_codes


class Trials(SimpleNamespace):
    """Named arrays whose first axis is the trial. `subject` numbers the subjects from zero."""

    def where(self, rows: np.ndarray) -> "Trials":
        return Trials(**{name: array[rows] for name, array in vars(self).items()})


def exclusion_table(trials: xr.Dataset, rules: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """Count what each rule removes of what the rules before it left.

    Lines that the reader set aside, which it counts in the trials' attributes, come first.
    """
    subjects, left = subject_codes(trials), np.ones(trials.sizes["row"], bool)
    set_aside = [step for step in trials.attrs if step.startswith("rows of")]
    rows = [{"step": step, "lines": trials.attrs[step]} for step in set_aside]
    rows.append({"step": "test trials", "subjects": len(set(subjects)), "trials": len(left)})
    for step, broken in rules.items():
        lost = set(subjects[left]) - set(subjects[left & ~broken])
        rows.append({"step": step, "subjects": len(lost), "trials": (left & broken).sum()})
        left &= ~broken
    rows.append({"step": "analysed", "subjects": len(set(subjects[left])), "trials": left.sum()})
    return pd.DataFrame(rows, columns=["step", "subjects", "trials", "lines"]).convert_dtypes()


def retained(rules: Mapping[str, np.ndarray]) -> np.ndarray:
    """Which trials break no rule."""
    return ~np.any(list(rules.values()), axis=0)


def retained_share(kept: np.ndarray, subjects: np.ndarray) -> Estimate:
    """The share of subjects with a trial left, with Wilson's interval."""
    k, n = len(set(subjects[kept])), len(set(subjects))
    low, high = stats.binomtest(k, n).proportion_ci(method="wilson")
    return Estimate(k / n, low, high, n)
