"""Run tasks on a dask scheduler. One that we start, here or on Slurm, lets nobody else in."""

import ssl
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import Any

from dask_jobqueue import SLURMCluster
from distributed import Client, LocalCluster, Security, wait

from reinstate.errors import UserError
from reinstate.pipeline.declarations.settings import Resources, Settings

_LOOPBACK = "127.0.0.1"
_PRIVATE = f"{_LOOPBACK}:0"  # any free port that only this machine can reach


class _Keys(Security):
    """TLS that treats a dropped connection as a closed one.

    Otherwise OpenSSL 3.4 and later leave an error behind, and Python raises it on the next
    connection that the scheduler reads (python/cpython#148594). Dask's messages state their
    length, so it still notices one that was cut short.
    """

    def get_connection_args(self, role: str) -> dict[str, Any]:
        return _ignoring_eof(super().get_connection_args(role))

    def get_listen_args(self, role: str) -> dict[str, Any]:
        return _ignoring_eof(super().get_listen_args(role))


def run_on_cluster(
    tasks: Sequence[Callable[[], Any]],
    done: Callable[..., None],
    settings: Settings,
    resources: Resources,
    workers: int,
) -> list[Any]:
    """Give the tasks' results, and call ``done(index, *result)`` as each arrives."""
    with ExitStack() as stack:
        address, timeout = settings.scheduler, settings.worker_timeout
        if address in ("local", "slurm"):
            address = stack.enter_context(start_cluster(settings, resources, workers))
        try:
            client = stack.enter_context(Client(address, timeout=min(timeout, 30)))
        except OSError as error:
            raise UserError(f"no dask scheduler answered at {address}: {error}") from error
        results: list[Any] = [None] * len(tasks)
        pending = {client.submit(task, pure=False): index for index, task in enumerate(tasks)}
        while pending:
            try:
                client.wait_for_workers(1, timeout=timeout)
            except TimeoutError as error:
                raise UserError(
                    f"the scheduler '{settings.scheduler}' had no worker for {timeout:g} seconds. "
                    "Check the queue and the cluster settings, or raise worker_timeout."
                ) from error
            with suppress(TimeoutError):
                wait(list(pending), timeout, "FIRST_COMPLETED")
            for future in [future for future in pending if future.done()]:
                index = pending.pop(future)
                results[index] = future.result()
                done(index, *results[index])
        return results


def start_cluster(settings: Settings, resources: Resources, workers: int) -> Any:
    """Start the `local` or `slurm` scheduler. It refuses whoever lacks its temporary key."""
    if settings.scheduler == "local":
        return LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host=_LOOPBACK,
            dashboard_address=_PRIVATE,
            security=_Keys.temporary(),
        )
    options = _slurm_options(settings, resources)
    jobs = options.pop("n_workers")
    cluster = SLURMCluster(**options)
    cluster.adapt(minimum=jobs, maximum=jobs)  # replaces one whose time runs out
    return cluster


def _slurm_options(settings: Settings, resources: Resources) -> dict[str, Any]:
    """The arguments of `SLURMCluster`: the study's own time, memory and GPUs, under the user's."""
    cores = settings.cluster.get("cores", 1)
    hours, minutes = divmod(resources.runtime, 60)
    options = {
        "cores": cores,
        "processes": 1,  # dask replaces an expired job only if it held one worker
        "n_workers": 2,
        "memory": f"{resources.mem_mb * cores}MiB",
        "walltime": f"{hours:02}:{minutes:02}:00",
        "security": _Keys.temporary(),
        "shared_temp_directory": str(settings.results.absolute()),
        **settings.cluster,
    }
    directives = list(options.get("job_extra_directives", []))
    if resources.gpu and not any("gpu" in directive for directive in directives):
        directives.append(f"--gpus={resources.gpu}")
    return options | {
        "job_extra_directives": directives,
        "scheduler_options": {"dashboard_address": _PRIVATE} | options.get("scheduler_options", {}),
        "worker_extra_args": [
            "--dashboard-address",
            _PRIVATE,
            *options.get("worker_extra_args", []),
        ],
    }


def _ignoring_eof(arguments: dict[str, Any]) -> dict[str, Any]:
    arguments["ssl_context"].options |= getattr(ssl, "OP_IGNORE_UNEXPECTED_EOF", 0)
    return arguments
