"""The `figure` step: judge a study's claims, and draw its figures and tables."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from reinstate.pipeline import latex
from reinstate.pipeline.declarations.schema import require_known
from reinstate.pipeline.declarations.study import Study
from reinstate.pipeline.findings import FITS
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.judging import ledger_rows, robustness_rows
from reinstate.pipeline.plan import Plan
from reinstate.pipeline.status import Status
from reinstate.pipeline.tables import read_estimates, read_fits, read_output
from reinstate.plots import theme


def figure(job: Job) -> Status:
    """Write the study's part of the ledger, and what its figure.py draws."""
    study, claims = job.study, job.plan.claims[job.name]
    estimates = read_estimates(job.folder)
    ledger = ledger_rows(study, claims, estimates)
    ledger.to_csv(job.folder / "claims.csv", index=False)
    robustness_rows(study, claims, estimates).to_csv(job.folder / "robustness.csv", index=False)
    made = list(_draw(job.plan, study, ledger)) if study.has("figure") else []
    return Status(made=[*made, "claims.csv", "robustness.csv"])


def _tables(plan: Plan, name: str) -> dict[str, pd.DataFrame]:
    folder, files = plan.out / name, Job(plan, "analyse", name).status.made
    tables = {Path(f).stem: read_output(folder / f) for f in files if f.endswith(".csv")}
    if FITS in files:
        fits = read_fits(folder)
        tables["fits"] = fits[fits.choice == ""].drop(columns="choice").reset_index(drop=True)
    return tables


def _draw(plan: Plan, study: Study, ledger: pd.DataFrame) -> Iterator[str]:
    folder = plan.out / study.name
    tables = _tables(plan, study.name) if study.has("analyse") else {}
    for other in study.spec.draws_on:
        if plan.ran(other, "analyse"):
            tables |= {f"{other}/{name}": table for name, table in _tables(plan, other).items()}
    with theme.styled():
        outputs = study.module("figure").draw(tables, ledger)
    for cover in study.spec.covers:
        if cover.output:
            require_known([cover.output], outputs, f"output of {study.name}")
            is_table = isinstance(outputs[cover.output], pd.DataFrame)
            has_numbers = any(table.startswith(cover.output) for table in tables)
            if not (has_numbers or is_table or cover.schematic or study.spec.draws_on):
                raise ValueError(f"no table's name begins with '{cover.output}', its figure's")
    for name, output in outputs.items():
        if isinstance(output, pd.DataFrame):
            (folder / f"{name}.tex").write_text(latex.tabular(output), encoding="utf-8")
            yield f"{name}.tex"
            continue
        if notice := ". ".join(filter(None, [output.get_suptitle(), study.caveat])):
            theme.notice(output, notice)
        theme.save(output, folder / name)
        yield from (f"{name}.pdf", f"{name}.png")
