"""The `ledger` step: claims.csv, coverage.csv, codecheck.yml and the closing summary."""

from collections.abc import Iterator

import yaml

from reinstate.pipeline import headline
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.judging import COLUMNS
from reinstate.pipeline.missing import what_is_missing
from reinstate.pipeline.outcome import Outcome


def ledger(job: Job) -> None:
    outcome = Outcome(job.plan)
    rows = outcome.ledger
    statement = rows.statement.where(
        rows.condition == "", rows.statement + " [" + rows.condition + "]"
    )
    table = rows.assign(statement=statement)[COLUMNS]
    table.to_csv(job.folder / "claims.csv", index=False, float_format="%.6g")
    outcome.coverage.to_csv(job.folder / "coverage.csv", index=False)
    (job.folder / "codecheck.yml").write_text(_codecheck(outcome), encoding="utf-8")
    (job.folder / "summary.txt").write_text("\n".join(_summary(outcome)) + "\n", encoding="utf-8")


def _codecheck(outcome: Outcome) -> str:
    made = outcome.coverage[outcome.coverage.output != ""].drop(columns="panels").drop_duplicates()
    items = (made["item"] + " (" + made.part + "; " + made.status + ")").groupby(
        made.output, sort=False
    )
    manifest = [{"file": "claims.csv", "comment": "The ledger of claims"}]
    manifest += [{"file": file, "comment": ", ".join(names)} for file, names in items]
    content = {"version": "https://codecheck.org.uk/spec/config/1.0/", "manifest": manifest}
    return yaml.safe_dump(content, explicit_start=True, sort_keys=False, allow_unicode=True)


def _summary(outcome: Outcome) -> Iterator[str]:
    if counts := headline.tally(outcome.headline):
        yield f"{sum(counts.values())} claims, on the sources' own evidence: {_listed(counts)}"
    if counts := headline.tally(headline.checks(outcome.ledger)):
        yield f"{sum(counts.values())} checks, counted apart: {_listed(counts)}"
    yield from what_is_missing(outcome.missing)


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
