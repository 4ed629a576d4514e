"""Run a job in a process of its own, forked from a server that has imported the libraries."""

import multiprocessing
import os
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from filelock import FileLock

from reinstate.errors import UserError
from reinstate.pipeline.declarations.study import step_that_makes
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.project import remove
from reinstate.pipeline.status import Cost, Status

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["reinstate.pipeline.preload"])


class JobError(Exception):
    """A job failed, and its log says why."""


def run(job: Job, log: str, **options: Any) -> None:
    """Run a job and wait for it. Its errors and warnings go to `log`."""
    with logging_errors(log):
        process = _FORKS.Process(target=_run_forked, args=(job, log, options))
        process.start()
        process.join()
        if process.exitcode and process.exitcode < 0:
            raise UserError(f"killed by signal {-process.exitcode}; if by 9, it may lack memory")
    if process.exitcode:
        raise JobError(f"see {log}")


@contextmanager
def logging_errors(log: str) -> Iterator[None]:
    """Write a user's error to the log as one line, and any other with its traceback."""
    try:
        yield
    except Exception as error:
        plain = isinstance(error, UserError | OSError)
        with Path(log).open("a", encoding="utf-8") as file:
            file.write(f"error: {error}\n" if plain else traceback.format_exc())
        raise JobError(f"see {log}") from None


def _run_forked(job: Job, log: str, options: dict[str, Any]) -> None:
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o666), sys.stderr.fileno())
    # A job may outlive a killed Snakemake; its successor then waits here for it to end.
    lock = job.plan.out / ".locks" / f"{job.step}-{job.name}-{job.index}"
    try:
        with logging_errors(log), FileLock(lock):
            _run_step(job, options)
    except JobError:
        sys.exit(1)


def _run_step(job: Job, options: dict[str, Any]) -> None:
    """Call the function that is named after the step, in ``steps/``."""
    started = time.monotonic()
    module = "simulate" if job.step in ("check", "scatter") else job.step
    step = getattr(import_module(f"reinstate.pipeline.steps.{module}"), job.step)
    job.remove_stamps()
    job.folder.mkdir(parents=True, exist_ok=True)
    for path in job.folder.iterdir():  # other settings may have left files that no rule declares
        if step_that_makes(path.name) == job.step:
            remove(path)
    status = step(job, **options) or Status()
    for name in job.declared:
        if not (job.folder / name).exists():
            _write_empty(job, name)
    status.cost = Cost.since(started)
    job.record(status)


def _write_empty(job: Job, name: str) -> None:
    """Other parameters than the paper's may leave a table or a store with nothing in it."""
    study = job.study
    changed = study.preset != "paper" or study.user.parameters or study.user.files
    if changed and name.endswith(".csv"):
        (job.folder / name).write_text("reading\n", encoding="utf-8")
    elif changed and job.step == "simulate":
        import xarray  # Snakemake's own process imports this module, and needs neither

        from reinstate.pipeline.stores import write_store

        write_store(xarray.Dataset(), job.folder / name)
    else:
        raise UserError(f"{study.name} did not make {name}, which is among its `outputs`")
