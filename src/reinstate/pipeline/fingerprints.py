"""Hash everything that a job's results depend on: code, libraries, settings and users' files."""

import hashlib
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reinstate.pipeline.declarations.settings import Model
from reinstate.pipeline.declarations.specification import read_fragment
from reinstate.pipeline.imports import describe_code
from reinstate.pipeline.project import ROOT

if TYPE_CHECKING:
    from reinstate.pipeline.jobs import Job

# These only say what is to be run and where. What they decide is in the recipes below.
_BOOKKEEPING = ["plan", "jobs", "status", "project", "clusters"]
_SHAPE_NO_RESULT = {"resources", "batch", "outputs"}


def digest(recipe: Any) -> str:
    return hashlib.sha256(json.dumps(recipe, default=str).encode()).hexdigest()[:16]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def recipe(job: "Job") -> dict[str, str]:
    """Hash a job's code, settings and inputs apart, so that a rerun can say which has changed."""
    plan, name, step = job.plan, job.name, job.step
    if step == "download":  # a model's revision is part of its name
        return {"pins": digest(plan.sources[name].checksums if name in plan.sources else "")}
    if step in ("check", "scatter"):
        return replace(job, step="simulate").recipe
    modules = [f"reinstate.pipeline.steps.{step}"]
    if name in plan.studies:
        modules.append(f"{job.study.package}.{step}")
        settings, inputs = _of_study(job)
    else:
        settings, inputs = _of_run(job)
    skipping = [*_BOOKKEEPING, "declarations"] if step in ("simulate", "analyse") else _BOOKKEEPING
    code = describe_code(modules, [f"reinstate.pipeline.{module}" for module in skipping])
    return {"code": digest(code), "settings": digest(settings), "inputs": digest(inputs)}


def _of_study(job: "Job") -> tuple[list[Any], list[Any]]:
    """The settings and inputs of `simulate`, `analyse` or `figure`."""
    study, spec = job.study, job.study.spec
    if job.step == "simulate":
        stores = [(v.store(""), study.simulation_parameters(v)) for v in study.simulations]
        return [job.plan.settings.seed, stores], [
            [replace(job, step="download", name=source).recipe for source in spec.data],
            [replace(job, name=other).recipe for other in spec.inputs],
            {role: describe_model(model) for role, model in spec.models.items()},
            {role: file_digest(path) for role, path in study.user.files.items()},
        ]
    if job.step == "analyse":
        quoted = [read_fragment(study.folder, fragment) for fragment in spec.quotes]
        return [study.variants, quoted], [replace(job, step="simulate").recipe]
    settings = [job.plan.claims[job.name], spec.readings, spec.part, spec.covers]
    analyses = [replace(job, step="analyse", name=n).recipe for n in [job.name, *spec.draws_on]]
    return [*settings, study.evidence, study.assessed], analyses


def _of_run(job: "Job") -> tuple[list[Any], list[Any]]:
    """The settings and inputs of a step that speaks of several studies."""
    plan, run = job.plan, job.plan.settings
    if job.step == "numbered":
        return [plan.studies[study].spec.covers for study in plan.numbered[job.name]], []
    settings: list[Any] = [
        [study.spec.model_dump(exclude=_SHAPE_NO_RESULT) for study in plan.studies.values()],
        [study.variants[0].parameters for study in plan.studies.values()],
        [plan.claims, plan.sources, run.preset, run.seed, run.missing],
    ]
    if job.step != "manuscript":
        return settings, []
    settings += [run.authors, run.repository, bool(shutil.which("pdflatex"))]
    files = sorted(path for path in (ROOT / "manuscript").rglob("*") if path.is_file())
    return settings, [(path.relative_to(ROOT), _without_comments(path)) for path in files]


def describe_model(model: Model) -> Any:
    """A local model is known by its files' sizes and first bytes, since it may be very large."""
    if not Path(model.name).is_dir():
        return model.name, model.revision
    files = {}
    for path in sorted(filter(Path.is_file, Path(model.name).iterdir())):
        with path.open("rb") as file:
            files[path.name] = path.stat().st_size, hashlib.sha256(file.read(2**24)).hexdigest()
    return files


def _without_comments(path: Path) -> str:
    content = path.read_bytes()
    if path.suffix == ".tex":
        content = re.sub(rb"(?m)^ *%.*\n", b"", content)
    return hashlib.sha256(content).hexdigest()
