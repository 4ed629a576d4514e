"""The `provenance` step: what made this run's results, and at what cost."""

import json
import platform
from collections import defaultdict
from importlib.metadata import distributions
from pathlib import Path

import psutil

from reinstate.pipeline.declarations.settings import Model
from reinstate.pipeline.fingerprints import describe_model, digest, file_digest
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.plan import Plan
from reinstate.pipeline.project import COMMIT_FILE, git


def provenance(job: Job) -> None:
    plan = job.plan
    reported = plan.finished(plan.studies)
    costs = {}
    tasks: dict[str, list[float]] = defaultdict(list)
    for name in reported:
        scattered = [Job(plan, "scatter", name, str(i)) for i in plan.studies[name].scattered]
        for each in [*scattered, *plan.jobs(name)]:
            if cost := each.status.cost:
                costs[f"{name}/{each.step}/{each.index}".rstrip("/")] = cost.model_dump()
                tasks[f"{name}/{'simulate' if each.index else each.step}"] += each.status.tasks

    commit = git("rev-parse", "HEAD") or None  # an installed package has only its version
    changes = git("status", "--porcelain", "--", ".", ":!results")
    record = {
        "format_version": 1,
        "commit": commit,
        "uncommitted_changes": bool(changes) if commit else None,
        "seed": plan.settings.seed,
        "configuration": plan.settings.model_dump(mode="json"),
        "python": platform.python_version(),
        "packages": dict(sorted((d.name.lower(), d.version) for d in distributions())),
        "hardware": {
            "system": platform.platform(),
            "machine": platform.machine(),
            "cores": psutil.cpu_count(),
            "memory_mb": psutil.virtual_memory().total // 2**20,
        },
        "inputs": _inputs(plan, reported),
        "source_hashes": {name: Job(plan, "figure", name).fingerprint for name in reported},
        "jobs": costs,
        "tasks": {
            step: {"count": len(times), "cpu_seconds": round(sum(times), 1), "longest": max(times)}
            for step, times in tasks.items()
            if times
        },
    }
    (plan.out / "provenance.json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def _inputs(plan: Plan, reported: list[str]) -> dict[str, str]:
    inputs = {}
    for name in reported:
        for source in plan.sources_of(name):
            if source in plan.models:
                inputs[plan.models[source].name] = _version(plan.models[source])
            else:
                checksums = plan.sources[source].checksums
                inputs |= {f"{source}/{file}": checksum for file, checksum in checksums.items()}
        for path in plan.studies[name].user.files.values():
            inputs[str(path)] = f"sha256:{file_digest(path)}"
    return inputs


def _version(model: Model) -> str:
    """The commit that was downloaded; a user's own folder is known by its files."""
    noted = model.folder() / COMMIT_FILE
    if noted.is_file():
        return f"revision:{noted.read_text()}"
    if Path(model.name).is_dir():
        return f"files:{digest(describe_model(model))}"
    return f"revision:{model.revision}"
