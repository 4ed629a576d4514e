"""The `analyse` step: run each variant's analysis as a dask task, and store what they found."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pandas as pd

from reinstate.formats.tables import write_csv
from reinstate.pipeline import findings
from reinstate.pipeline.declarations.study import Study, Variant
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.scheduling import execute
from reinstate.pipeline.status import Status
from reinstate.pipeline.stores import open_store, remaking_if_damaged, write_store
from reinstate.pipeline.units import stream


def analyse(job: Job, threads: int = 1) -> Status:
    """Write the tables of each reading, and the estimates and fits of every variant."""
    plan, study, seed = job.plan, job.study, job.plan.settings.seed
    run = partial(_analyse, study.module("analyse").analyse, study, seed)
    tasks = [partial(run, variant, plan.stores(job.name, variant)) for variant in study.variants]
    with remaking_if_damaged(Job(plan, "simulate", job.name).stamp):
        timed = execute(tasks, plan.settings, study.spec.resources.of_analysis(), threads)

    parts = defaultdict(list)
    fits: dict[str, findings.Fit] = {}
    for (its_tables, its_fits), _ in timed:
        fits |= its_fits
        for name, rows in its_tables.items():
            parts[name].append(rows)
    tables = {name: pd.concat(rows, ignore_index=True) for name, rows in parts.items()}
    stores = {findings.ESTIMATES: findings.estimates_dataset(tables["estimates"])}
    if fits:
        stores[findings.FITS] = findings.fits_dataset(fits)
        tables["fits"] = findings.fit_table(stores[findings.FITS])

    for name, data in stores.items():
        write_store(data, job.folder / name, study=job.name, seed=seed, source_hash=job.fingerprint)
    for name, rows in tables.items():
        write_csv(rows, job.folder / f"{name}.csv")
    made = [*stores, *(f"{name}.csv" for name in tables)]
    return Status(made=made, tasks=[seconds for _, seconds in timed])


def _analyse(
    function: Callable, study: Study, seed: int, variant: Variant, paths: dict[str, Path]
) -> tuple[dict[str, pd.DataFrame], dict[str, findings.Fit]]:
    """Give one variant's tables and fits, as plain data that a worker can send back."""
    stores = {kind: open_store(path) for kind, path in paths.items()}
    found = function(stores, study.checked(variant), rng=stream(seed, study.name, "analyse"))
    ours = {"estimates", "claims", "robustness"} | ({"fits"} if found.fits else set())
    if taken := ours & set(found.tables):
        raise ValueError(f"the table name '{min(taken)}' is the pipeline's own")

    reading, choice = variant.reading, variant.choice
    tables = {"estimates": found.estimate_table().assign(reading=reading, choice=choice)}
    if not variant.number:
        tables |= {name: rows.assign(reading=reading) for name, rows in found.tables.items()}
    # A fit goes by its own name in the first reading, and is marked in any other variant.
    mark = "" if variant.first else f" [{'; '.join(filter(None, [reading, choice]))}]"
    return tables, {
        name + mark: findings.describe_fit(fit, name, reading, choice)
        for name, fit in found.fits.items()
    }
