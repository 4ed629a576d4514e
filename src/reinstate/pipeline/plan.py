"""One run's studies, paths and dependencies: all that the rules and the jobs must agree on."""

from collections.abc import Collection, Iterable
from importlib.util import find_spec
from pathlib import Path

from reinstate.pipeline.declarations.claims import load_claims
from reinstate.pipeline.declarations.schema import require_known
from reinstate.pipeline.declarations.settings import Settings
from reinstate.pipeline.declarations.sources import load_sources
from reinstate.pipeline.declarations.study import Study, Variant, discover
from reinstate.pipeline.declarations.vocabulary import NUMBERED, file_stem
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.missing import Missing
from reinstate.pipeline.project import INSTALL, RAW

_EXTRAS = {"llm": ("torch", "transformers", "sentence_transformers")}


class Plan:
    """The workflow under one set of settings. Making it needs no network and writes nothing."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.out = settings.results / settings.preset
        self.fetched = settings.results / "sources"
        self.studies = discover(settings)
        self.claims = load_claims(self.studies)
        self.sources = load_sources()
        self.models = {m.key: m for s in self.studies.values() for m in s.spec.models.values()}
        self.recipes: dict[tuple[str, str], dict[str, str]] = {}  # see `Job.recipe`
        for study in self.studies.values():
            require_known(study.spec.data, self.sources, f"data set of {study.name}")

        # The stem of each file in figures/, with the studies that can draw it.
        self.numbered: dict[str, list[str]] = {}
        for name, study in self.studies.items():
            for item in dict.fromkeys(cover.item for cover in study.spec.covers):
                if NUMBERED.fullmatch(item):
                    self.numbered.setdefault(file_stem(item), []).append(name)

    def selected(self, targets: Collection[str]) -> list[str]:
        """Name the studies that the targets ask for. Alone, `verify` asks for those begun."""
        named = [n for n, s in self.studies.items() if n in targets or s.spec.part in targets]
        if set(targets) == {"verify"}:
            named = [name for name in self.studies if (self.out / name).is_dir()]
        if not named or "all" in targets:
            return list(self.studies)
        for target in targets:
            named += self.numbered.get(Path(target).stem, [])
        return named

    def jobs(self, name: str) -> list[Job]:
        """The steps of one study, in order."""
        return [Job(self, step, name) for step in self.studies[name].steps]

    def finished(self, names: Iterable[str]) -> list[str]:
        """Those studies whose results are all up to date, so that the manuscript reports them."""
        return [name for name in names if not any(job.why_outdated() for job in self.jobs(name))]

    def ran(self, name: str, step: str) -> bool:
        return Job(self, step, name).stamp.is_file()

    def stores(self, name: str, variant: Variant) -> dict[str, Path]:
        """Where one variant's stores are, by kind of unit."""
        made = Job(self, "simulate", name).status.made
        simulated = self.studies[name].simulated_as(variant)
        kinds = dict.fromkeys(Path(store).name.partition(".")[0] for store in made)
        folder = (self.out / name).absolute()
        return {k: folder / simulated.store(k) for k in kinds if simulated.store(k) in made}

    def sources_of(self, name: str) -> list[str]:
        study = self.studies[name]
        models = [] if _absent_extras(study) else study.spec.models.values()
        return [*study.spec.data, *(model.key for model in models)]

    def is_present(self, source: str, root: Path = RAW) -> bool:
        """Whether all the files of a data set or model are in a folder laid out as ``data/raw``."""
        if source in self.models:
            return self.models[source].folder(root).is_dir()
        return all((root / source / name).is_file() for name in self.sources[source].files)

    def missing(self, name: str) -> list[Missing]:
        """What stops a study from running. One that has been simulated needs nothing more."""
        study = self.studies[name]
        if self.ran(name, "simulate"):
            return []
        missing = _absent_extras(study)
        for source in self.sources_of(name):
            missing += Job(self, "download", source).status.missing
        for other in study.spec.inputs:
            missing += self.missing(other)
        if missing or not study.checks_its_data:
            return missing
        return Job(self, "check", name).status.missing


def _absent_extras(study: Study) -> list[Missing]:
    return [
        Missing(
            cause=f"The {extra} extra is not installed",
            remedy=f"Install it with `{INSTALL.format(extra)}` and run again.",
        )
        for extra in study.spec.extras
        if not all(map(find_spec, _EXTRAS[extra]))
    ]
