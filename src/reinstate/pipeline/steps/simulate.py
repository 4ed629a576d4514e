"""The `simulate` step: run a study's units as dask tasks and write its stores."""

import hashlib
import json
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import xarray as xr

from reinstate.errors import UserError
from reinstate.pipeline.declarations.study import Study
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.missing import Missing
from reinstate.pipeline.plan import Plan
from reinstate.pipeline.project import RAW
from reinstate.pipeline.scheduling import execute
from reinstate.pipeline.status import Status
from reinstate.pipeline.stores import (
    DamagedStoreError,
    read_store,
    remaking_if_damaged,
    write_store,
)
from reinstate.pipeline.units import Inputs, UnavailableError, Unit, stream

_WORTH_SAVING = 5  # seconds; a quicker batch is cheaper to run again than to keep
_PROGRESS_EVERY = 60  # seconds


@dataclass(frozen=True)
class Batch:
    """Consecutive units of one kind and variant: one dask task."""

    study: str
    seed: int
    store: str
    units: Sequence[Unit]

    def __call__(self) -> xr.Dataset:
        kind = self.units[0].kind
        results = [
            unit.run(rng=stream(self.seed, self.study, kind, unit.name)).reset_coords()
            for unit in self.units
        ]
        return _stack(results, pd.Index([unit.name for unit in self.units], name=kind))

    def saved_by(self, job: Job) -> Path:
        key = hashlib.sha256(f"{self.store}{[unit.name for unit in self.units]}".encode())
        return job.folder / "resume" / job.fingerprint / f"{key.hexdigest()[:16]}.zarr.zip"


def check(job: Job) -> Status:
    """List a study's units, to see whether it can use the data that has arrived."""
    try:
        _batches(job.plan, job.study)
    except UnavailableError as error:
        cause, remedy = error.args
        return Status(missing=[Missing(cause=cause.rstrip("."), remedy=remedy)])
    return Status()


def scatter(job: Job, threads: int = 1) -> Status:
    """Run one job's part of the batches, and save them for `simulate`."""
    with _able_to_run(job):
        batches = _batches(job.plan, job.study)[int(job.index) :: job.study.spec.resources.jobs]
        return Status(tasks=_run(job, batches, threads, save_after=0)[1])


def simulate(job: Job, threads: int = 1) -> Status:
    """Write a study's stores."""
    with _able_to_run(job):
        batches = _batches(job.plan, job.study)
        results, seconds = _run(job, batches, threads, _WORTH_SAVING)

    grouped = defaultdict(list)
    for index, batch in enumerate(batches):
        grouped[batch.store, batch.units[0].kind].append(results[index])
    for (store, kind), parts in grouped.items():
        variant = next(v for v in job.study.simulations if v.store(kind) == store)
        write_store(
            _stack(parts, kind),
            job.folder / store,
            study=job.name,
            reading=variant.reading,
            choice=variant.choice,
            parameters=json.dumps(job.study.simulation_parameters(variant)),
            seed=job.plan.settings.seed,
            source_hash=job.fingerprint,
        )
    shutil.rmtree(job.folder / "resume", ignore_errors=True)
    return Status(made=[store for store, _ in grouped], tasks=seconds)


@contextmanager
def _able_to_run(job: Job) -> Iterator[None]:
    """Refuse a study that lacks its data, and blame a user's own file for a bad value."""
    if missing := job.plan.missing(job.name):
        strict = job.plan.settings.missing == "error"
        note = " (This stops the run because missing=error.)" if strict else ""
        raise UserError(f"{missing[0]}{note}")
    try:
        yield
    except ValueError as error:
        if not job.study.user.files:
            raise
        raise UserError(f"study {job.name}: {error}") from error


def _batches(plan: Plan, study: Study) -> list[Batch]:
    inputs, size = _inputs(plan, study), study.spec.batch
    batches = []
    for variant in study.simulations:
        by_kind = defaultdict(list)
        for unit in study.module("simulate").units(study.checked(variant), inputs):
            by_kind[unit.kind].append(unit)
        for kind, units in by_kind.items():
            if kind in ("estimates", "fits"):
                raise ValueError(f"the store name '{kind}' is the pipeline's own")
            if len({unit.name for unit in units}) < len(units):
                raise ValueError(f"two units of kind '{kind}' share a name, and so a random stream")
            batches += [
                Batch(study.name, plan.settings.seed, variant.store(kind), units[at : at + size])
                for at in range(0, len(units), size)
            ]
    return batches


def _inputs(plan: Plan, study: Study) -> Inputs:
    for source in study.spec.data:
        plan.sources[source].verify(RAW / source)
    stores = {}
    for other in study.spec.inputs:
        paths = plan.stores(other, plan.studies[other].variants[0])
        with remaking_if_damaged(Job(plan, "simulate", other).stamp):
            stores[other] = {kind: read_store(path) for kind, path in paths.items()}
    return Inputs(
        data={source: (RAW / source).resolve() for source in study.spec.data},
        models={role: model.folder().resolve() for role, model in study.spec.models.items()},
        files={role: path.resolve() for role, path in study.user.files.items()},
        stores=stores,
    )


def _run(
    job: Job, batches: list[Batch], threads: int, save_after: float
) -> tuple[dict[int, xr.Dataset], list[float]]:
    """Run the batches that no earlier job saved, saving the long ones, and time each."""
    results = {}
    for index, batch in enumerate(batches):
        if batch.saved_by(job).is_file():
            with suppress(DamagedStoreError):
                results[index] = read_store(batch.saved_by(job))
    todo = [index for index in range(len(batches)) if index not in results]
    reported = time.monotonic()

    def done(position: int, result: xr.Dataset, seconds: float) -> None:
        nonlocal reported
        results[todo[position]] = result
        if seconds >= save_after:
            write_store(result, batches[todo[position]].saved_by(job))
        if time.monotonic() - reported > _PROGRESS_EVERY:
            reported = time.monotonic()
            print(f"{job.name}: {len(results)} of {len(batches)} tasks done", flush=True)

    tasks = [batches[index] for index in todo]
    timed = execute(tasks, job.plan.settings, job.study.spec.resources, threads, done)
    return results, [seconds for _, seconds in timed]


def _stack(parts: list[xr.Dataset], along: str | pd.Index) -> xr.Dataset:
    """Join units or batches; where their coordinates differ, NaN fills the gaps."""
    return xr.concat(
        parts, along, "all", "minimal", "override", join="outer", combine_attrs="drop_conflicts"
    )
