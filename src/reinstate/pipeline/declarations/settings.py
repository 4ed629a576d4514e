"""The workflow's configuration: each setting's type and default, once."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    FilePath,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from reinstate.pipeline.declarations.schema import Strict
from reinstate.pipeline.declarations.vocabulary import Evidence
from reinstate.pipeline.project import RAW

Preset = Literal["paper", "quick", "extended"]


def _folder(value: Any) -> str:
    if {"{", "}"} & set(str(value)):
        raise ValueError("Snakemake reads braces in a path as a wildcard; choose another folder")
    return str(Path(str(value)).expanduser())


def _cluster_options(options: dict[str, Any]) -> dict[str, Any]:
    """Snakemake hands over the values in ``--config`` as text, and YAML reads 12:00:00 as 43200."""
    if not isinstance(options.get("walltime", ""), str):
        raise ValueError("put walltime in quotes, as in '12:00:00'")
    if int(options.get("processes", 1)) != 1:
        raise ValueError("dask cannot replace a job of several processes; raise n_workers instead")
    counts = ("cores", "processes", "n_workers", "job_cpu", "death_timeout")
    return options | {name: int(options[name]) for name in counts if name in options}


class Resources(Strict):
    """What each of a study's simulation jobs asks for."""

    threads: PositiveInt = 1
    mem_mb: PositiveInt = 1000
    runtime: PositiveInt = 10  # minutes
    gpu: NonNegativeInt = 0
    jobs: PositiveInt = 1  # the units are split over this many jobs
    analysis_mem_mb: PositiveInt | None = None  # by default `mem_mb`, up to 8 GB
    analysis_runtime: PositiveInt | None = None  # by default `runtime`, up to two hours

    def of_analysis(self) -> "Resources":
        return Resources(
            mem_mb=self.analysis_mem_mb or min(self.mem_mb, 8000),
            runtime=self.analysis_runtime or min(self.runtime, 120),
        )


class Model(Strict):
    """A pretrained model on the Hugging Face Hub, or in a local folder."""

    name: str
    revision: str = "main"

    @property
    def key(self) -> str:
        """A name fit for a file."""
        return f"{self.name}--{self.revision}".replace("/", "--").lstrip("-")

    def folder(self, root: Path = RAW) -> Path:
        return Path(self.name) if Path(self.name).is_dir() else root / "models" / self.key


class Changes(Strict):
    """What a preset or a user changes in a study. Keys left out stay as they are."""

    parameters: dict[str, Any] = {}
    resources: Resources = Resources()
    models: dict[str, Model] | None = None


class StudySettings(Changes):
    """A user's changes to one study."""

    files: dict[str, FilePath] = {}
    evidence: Evidence | None = None  # declares that the changes restore the source's own set-up


class Settings(Strict):
    """The keys of config/config.yaml and of ``--config``; config/README.md describes them."""

    preset: Preset = "paper"
    results: Annotated[Path, BeforeValidator(_folder)] = Path("results")
    seed: NonNegativeInt = 0
    missing: Literal["report", "error"] = "report"
    scheduler: str = Field("threads", pattern=r"^(threads|local|slurm|(tcp|tls)://.+)$")
    worker_timeout: PositiveFloat = 600
    cluster: Annotated[dict[str, Any], AfterValidator(_cluster_options)] = {}
    studies: dict[str, StudySettings] = {}
    authors: list[str] = []
    repository: str = Field("", pattern=r"^(https?://\S+)?$")
