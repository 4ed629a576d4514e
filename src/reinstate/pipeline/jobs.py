"""A job of the workflow: the files that it makes, and whether they are up to date."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from reinstate.pipeline.declarations.study import Study
from reinstate.pipeline.fingerprints import digest, recipe
from reinstate.pipeline.project import mirror
from reinstate.pipeline.status import Status

if TYPE_CHECKING:
    from reinstate.pipeline.plan import Plan

CHECKPOINTS = ("download", "check")  # they find out whether a study can run, and have no stamp

# What the steps that span the studies make, below the run's folder.
PRODUCTS = {
    "ledger": ["claims.csv", "coverage.csv", "codecheck.yml", "summary.txt"],
    "manuscript": ["manuscript.pdf", "supplement.pdf", "manuscript.html", "manuscript", "overview"],
    "provenance": ["provenance.json"],
}

_triggers: dict["Job", Path] = {}  # those that this run has made


@dataclass(frozen=True)
class Job:
    """A step, with the name of its study, its data set or model, or its numbered figure."""

    plan: "Plan"
    step: str
    name: str = ""
    index: str = ""  # which of a study's `scatter` jobs it is

    @property
    def study(self) -> Study:
        return self.plan.studies[self.name]

    @property
    def recipe(self) -> dict[str, str]:
        """Hashes of what the job's results depend on: its code, its settings and its inputs."""
        if (self.step, self.name) not in self.plan.recipes:
            self.plan.recipes[self.step, self.name] = recipe(self)
        return self.plan.recipes[self.step, self.name]

    @property
    def fingerprint(self) -> str:
        return digest(self.recipe)

    @property
    def stamp(self) -> Path:
        """The empty file that says that the job has run with its present fingerprint."""
        return self.plan.out / ".stamps" / self.name / f"{self.step}{self.index}.{self.fingerprint}"

    @property
    def status_path(self) -> Path:
        if self.step == "download":
            return self.plan.fetched / f"{self.name}.json"
        folder = self.plan.out if self.name in self.plan.studies else self.plan.out / ".status"
        return Path(folder, self.name, self.step, self.index).with_suffix(".json")

    @property
    def status(self) -> Status:
        return Status.read(self.status_path)

    @property
    def folder(self) -> Path:
        return self.plan.out / ("figures" if self.step == "numbered" else self.name)

    @property
    def declared(self) -> list[str]:
        """The files in `folder` that are known before the job has run."""
        if self.name in self.plan.studies:
            return self.study.outputs(self.step)
        if self.step == "numbered":
            suffixes = [".tex"] if self.name.startswith("table") else [".pdf", ".png"]
            return [self.name + suffix for suffix in suffixes]
        return PRODUCTS.get(self.step, [])

    @property
    def outputs(self) -> list[Path]:
        """The declared files, and any others that the same job made last time, as in sweep/."""
        status = self.status
        made = status.made if status.recipe == self.recipe else []
        return [self.folder / name for name in dict.fromkeys([*self.declared, *made])]

    def record(self, status: Status) -> None:
        """Write the status and then the stamp of a job that has ended well."""
        status.recipe, status.found = self.recipe, self.found()
        status.write(self.status_path)
        if self.step not in CHECKPOINTS:
            self.stamp.parent.mkdir(parents=True, exist_ok=True)
            self.stamp.touch()

    def remove_stamps(self) -> None:
        """An earlier fingerprint's stamp must go with its results, in case that one comes back."""
        for stamp in self.stamp.parent.glob(f"{self.stamp.stem}.*"):
            stamp.unlink()

    def found(self) -> str:
        """Hash what no fingerprint can know beforehand, such as which studies were able to run."""
        plan = self.plan
        if self.step == "download":
            return digest(mirror())
        if self.step == "figure":
            return digest([bool(plan.missing(name)) for name in self.study.spec.draws_on])
        if self.step not in ("numbered", *PRODUCTS):
            return ""
        names = plan.numbered.get(self.name, plan.studies)
        statuses = [job.status for name in plan.finished(names) for job in plan.jobs(name)]
        return digest([statuses, list(map(plan.missing, names))])

    def why_outdated(self) -> str:
        """Say why the job must run; nothing if it is up to date."""
        status = self.status
        if not status.recipe:
            return "no-status"
        if self.step in CHECKPOINTS or not self.stamp.is_file():
            changed = [part for part in self.recipe if status.recipe.get(part) != self.recipe[part]]
            if changed:
                return "-and-".join(changed) + "-changed"
            if self.step not in CHECKPOINTS:
                return "no-stamp"
        if not all(path.exists() for path in self.outputs):
            return "output-deleted"
        if self.step == "download":
            return self._why_download_again()
        return "inputs-changed" if status.found != self.found() else ""

    def trigger(self, other_reason: str = "") -> list[Path]:
        """Give an outdated job an input that is newer than its outputs, and is named for the cause.

        Snakemake misses a stamp only if another job needs it, so the stamp alone would not renew
        a file that is itself the target.
        """
        reason = self.why_outdated() or other_reason
        if not reason or not self.plan.out.is_dir():
            return []
        left = [self.status_path, *self.outputs]
        if self.step not in CHECKPOINTS and not any(path.exists() for path in left):
            return []
        path = self.plan.out / ".stamps" / ".outdated" / self.name / f"{self.step}.{reason}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(str(time.time_ns()))  # Snakemake ignores a new date on the same content
        _triggers[self] = path
        return [path]

    def _why_download_again(self) -> str:
        plan, missing = self.plan, self.status.missing
        if not missing:
            return "" if plan.is_present(self.name) else "files-deleted"
        if plan.is_present(self.name) or (mirror() and plan.is_present(self.name, Path(mirror()))):
            return "files-supplied"
        if self.status.found != self.found():
            return "mirror-changed"
        return "failed-last-time" if missing[0].temporary else ""


def accept_touched() -> None:
    """``--touch`` renews the dates of a job's outputs but makes no stamp, so that is done here."""
    for job in sorted(_triggers, key=lambda job: job.name not in job.plan.studies):
        if job.step in CHECKPOINTS or not (job.why_outdated() and job.status.recipe):
            continue
        if job.status_path.stat().st_mtime > _triggers[job].stat().st_mtime:
            job.remove_stamps()
            job.record(job.status)
