"""Read back the tables and estimates that a study's steps wrote."""

import re
from collections import defaultdict
from pathlib import Path

import pandas as pd

from reinstate.analysis.estimates import Estimate
from reinstate.pipeline import findings
from reinstate.pipeline.stores import read_store

# (reading, choice) -> name -> condition -> estimate. A reading as it stands has the choice "".
Estimates = dict[tuple[str, str], dict[str, dict[str, Estimate]]]

_TEXT = ["name", "condition", "choice", "statistic", "published", "robustness", "note"]
_TEXT += ["degenerate", "cause", "where", "figure", "panel", "measure", "panels"]
_GUARD = r"^'(?=[=+\-@\t\r])"  # the mark that keeps a spreadsheet from evaluating a text


def read_output(path: Path, text: list[str] | None = None) -> pd.DataFrame:
    """Read a CSV; only an empty cell is missing, and `text` columns are never numbers."""
    rows = pd.read_csv(
        path,
        keep_default_na=False,
        na_values=[""],
        dtype=dict.fromkeys(text or [], str),
    ).fillna(dict.fromkeys(text or [], ""))
    for column in rows.select_dtypes(exclude=["number", "bool"]):
        rows[column] = rows[column].replace(_GUARD, "", regex=True)
    return rows.rename(columns=lambda name: re.sub(_GUARD, "", name))


def read_records(path: Path) -> pd.DataFrame:
    """Read one of the pipeline's own tables, such as claims.csv, from any release."""
    rows = read_output(path, _TEXT)
    kinds = {"n": "Int64", "control_meets": "boolean"}
    return rows.astype({column: kind for column, kind in kinds.items() if column in rows})


def read_estimates(folder: Path) -> Estimates:
    """Read a study's estimates.zarr; a study with no analysis has none."""
    estimates: Estimates = defaultdict(dict)
    if (folder / findings.ESTIMATES).is_dir():
        rows = read_store(folder / findings.ESTIMATES).to_dataframe().astype({"n": "Int64"})
        for row in rows.to_dict("records"):
            named = estimates[row.pop("reading"), row.pop("choice")]
            name, condition = row.pop("name"), row.pop("condition")
            named.setdefault(name, {})[condition] = Estimate(**row)
    return estimates


def read_fits(folder: Path) -> pd.DataFrame:
    """Read a study's fits.zarr, a row per model and term; empty if the study fits nothing."""
    if not (folder / findings.FITS).is_dir():
        return pd.DataFrame(columns=findings.FIT_COLUMNS)
    return findings.fit_table(read_store(folder / findings.FITS))
