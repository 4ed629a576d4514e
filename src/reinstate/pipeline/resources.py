"""How many threads and how much memory and time each job asks for, and which start first."""

import json
import math
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import psutil

from reinstate.pipeline.declarations.settings import Resources
from reinstate.pipeline.declarations.study import Study
from reinstate.pipeline.project import ROOT

_MOST_MB, _MOST_MINUTES = 64_000, 24 * 60  # retries stop here, since many partitions refuse more
_SNAKEMAKE_MB = 300  # on a cluster, each job holds two Snakemake processes beside ours


@dataclass(frozen=True)
class Request:
    """A rule's directives of these names."""

    threads: int
    priority: int
    resources: dict[str, Any]


def request(study: Study, step: str, cores: int) -> Request:
    """What the study declares for a step, raised to what the reference run measured."""
    declared = {
        "simulate": study.spec.resources,
        "analyse": study.spec.resources.of_analysis(),
        "figure": Resources(mem_mb=600, runtime=5),
    }[step]
    seconds, peak_mb = _measured(study, step, "cpu_seconds"), _measured(study, step, "peak_mb")

    chosen = study.user.resources.model_fields_set
    mem_mb, least = declared.mem_mb, declared.threads
    if not (step == "simulate" and "mem_mb" in chosen):
        mem_mb = max(mem_mb, round(1.1 * peak_mb))

    fixed = step == "simulate" and ("threads" in chosen or declared.gpu)
    threads = least if fixed else max(least, _threads(f"{study.name}/{step}", seconds, cores))
    mem_mb += (threads - least) * mem_mb // (2 * least)  # threads share their inputs
    resources = {
        "mem_mb": _growing(mem_mb + _SNAKEMAKE_MB, _MOST_MB),
        "runtime": _growing(declared.runtime, _MOST_MINUTES),
        "memory_percent": min(math.ceil(100 * mem_mb / _memory_mb()), 80),
    }
    remaining = study.steps[study.steps.index(step) :]
    priority = round(10 * sum(_measured(study, each, "cpu_seconds") for each in remaining))
    return Request(threads, priority, resources)


@cache
def _memory_mb() -> int:
    """The memory of this machine, or of the container or allocation."""
    limits = [psutil.virtual_memory().total // 2**20]
    with suppress(OSError, ValueError):
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()) // 2**20)
    per_core = int(os.environ.get("SLURM_MEM_PER_CPU", 0))
    allocated = per_core * int(os.environ.get("SLURM_CPUS_ON_NODE", 1))
    if allocated := int(os.environ.get("SLURM_MEM_PER_NODE", allocated)):
        limits.append(allocated)
    return min(limits)


def _threads(step: str, seconds: float, cores: int) -> int:
    """Enough that a job takes at most two thirds of the run's time, if it has the tasks."""
    if not seconds or cores > (os.cpu_count() or 1):  # those are a cluster's cores
        return 1
    cores = min(cores, int(os.environ.get("SLURM_CPUS_PER_TASK", cores)))
    total = sum(cost["cpu_seconds"] for cost in _reference()["jobs"].values())
    tasks = _reference()["tasks"].get(step, {}).get("count", 1)
    return min(math.ceil(1.5 * cores * seconds / total), cores, tasks)


def _measured(study: Study, step: str, cost: str) -> float:
    """The most that any job of a step took in the reference run."""
    steps = ("simulate", "scatter") if step == "simulate" else (step,)
    prefixes = tuple(f"{study.name}/{each}" for each in steps)
    jobs = _reference()["jobs"]
    return max((jobs[job][cost] for job in jobs if job.startswith(prefixes)), default=0)


def _growing(amount: int, most: int) -> Callable[[Any, int], int]:
    """Each retry asks for more."""
    return lambda wildcards, attempt: min(attempt * amount, max(amount, most))


@cache
def _reference() -> dict[str, Any]:
    path = ROOT / "results/reference/provenance.json"
    return json.loads(path.read_bytes()) if path.is_file() else {"jobs": {}}
