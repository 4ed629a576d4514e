"""Run independent tasks with dask: on threads, a local cluster, Slurm or a running scheduler."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import dask.threaded
from dask.callbacks import Callback

import reinstate.pipeline.numba_lock  # noqa: F401  (for every process that runs tasks)
from reinstate.pipeline.declarations.settings import Resources, Settings


def execute(
    tasks: Sequence[Callable[[], Any]],
    settings: Settings,
    resources: Resources,
    threads: int,
    done: Callable[[int, Any, float], None] | None = None,
) -> list[tuple[Any, float]]:
    """Give each task's result and CPU seconds. As one ends, `done` gets its index and those."""
    timed = [partial(_timed, task) for task in tasks]
    done = done or (lambda *_: None)
    if timed and settings.scheduler != "threads":
        from reinstate.pipeline.clusters import run_on_cluster  # threads need not pay this import

        return run_on_cluster(timed, done, settings, resources, min(threads, len(timed)))
    graph = {("task", index): (task,) for index, task in enumerate(timed)}
    with Callback(posttask=lambda key, result, *_: done(key[1], *result)):
        return list(dask.threaded.get(graph, list(graph), num_workers=threads))


def _timed(task: Callable[[], Any]) -> tuple[Any, float]:
    start = time.thread_time()
    return task(), round(time.thread_time() - start, 3)
