"""The `verify` step: compare a run with the committed one."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from reinstate.errors import UserError
from reinstate.pipeline.declarations.vocabulary import TESTED
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.project import ROOT
from reinstate.pipeline.tables import read_records

REFERENCE = ROOT / "results" / "reference"
KEY = ["id", "reading", "evidence"]

# Another processor rounds differently, and one changed draw redraws the rest of a simulation. So
# an estimate may move by a quarter of the reference's 95% interval, about one standard error. An
# exact one has no interval, and may differ only in its last digits.
_OF_INTERVAL, _OF_VALUE, _ROUNDING = 0.25, 1e-4, 1e-6


def compare(
    run: pd.DataFrame, reference: pd.DataFrame, resampled: Collection[str] = ()
) -> pd.DataFrame:
    """Give each claim of either ledger an `outcome`: verified, drifted, or why it is neither.

    Each run of a `resampled` study is a new sample, so its intervals need only overlap.
    """
    both = run.merge(reference, "outer", KEY, suffixes=("", "_reference"))
    width = (both.high_reference - both.low_reference).fillna(0)
    allowed = _OF_INTERVAL * width + _OF_VALUE * both.estimate_reference.abs() + _ROUNDING
    close = (both.estimate - both.estimate_reference).abs() <= allowed
    overlap = (both.low <= both.high_reference) & (both.low_reference <= both.high)
    close |= both.study.isin(resampled) & overlap
    close |= both.estimate.isna() & both.estimate_reference.isna()
    outcomes = {
        "drifted: absent from this run": both.verdict.isna(),
        "not testable": (both.verdict == "not testable") & (both.verdict_reference == both.verdict),
        "not run or not assessed here": both.verdict.isin(["not run", "not assessed"]),
        "not run in the reference": ~both.verdict_reference.isin(TESTED),
        "verified": close & (both.verdict == both.verdict_reference),
    }
    both["outcome"] = np.select(list(outcomes.values()), list(outcomes), "drifted")
    return both[[*KEY, "outcome", "verdict", "verdict_reference", "estimate", "estimate_reference"]]


def verify(job: Job) -> None:
    run, reference = (read_records(folder / "claims.csv") for folder in (job.folder, REFERENCE))
    resampled = [s.name for s in job.plan.studies.values() if not s.spec.deterministic]
    compared = compare(run, reference, resampled)
    compared.to_csv(job.folder / "verification.csv", index=False)
    drifted = compared[compared.outcome.str.startswith("drifted")]
    for outcome, rows in compared.drop(drifted.index).groupby("outcome"):
        listed = "" if outcome == "verified" else ": " + ", ".join(rows.id.unique())
        print(f"{len(rows)} {outcome}{listed}")
    if len(drifted):
        table = drifted.drop(columns="outcome").to_string(index=False, na_rep="-")
        raise UserError(f"{len(drifted)} claims drifted from the reference:\n{table}")
    if not (compared.outcome == "verified").any():
        raise UserError("this run assessed no claim of the reference; use preset=paper")
