"""A study as one run sees it: its folder, its specification under the settings, its variants."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from reinstate.errors import UserError
from reinstate.pipeline.declarations.alternatives import alternatives
from reinstate.pipeline.declarations.schema import require_known, validate
from reinstate.pipeline.declarations.settings import Preset, Settings, StudySettings
from reinstate.pipeline.declarations.specification import (
    PresetChanges,
    Specification,
    load_specification,
)
from reinstate.pipeline.declarations.vocabulary import AS_WRITTEN, SUBSTITUTES, Evidence, Reading
from reinstate.pipeline.project import PACKAGE


@dataclass(frozen=True)
class Variant:
    """A reading, either as it stands (`number` 0) or with some assumptions made otherwise."""

    reading: Reading
    number: int
    choice: str  # its changes in words, as the stores and tables name them
    parameters: dict[str, Any]
    first: bool = False
    changes: tuple[str, ...] = ()  # the assumptions that it makes otherwise
    main: bool = True  # its reading is the one that the headline counts

    def store(self, kind: str) -> str:
        """Name the store of one kind of unit. Clusters ration files, so later variants are zips."""
        reading = "" if self.main else "." + re.sub(r"\W+", "-", self.reading)
        if self.number:
            return f"sweep/{kind}{reading}.{self.number}.zarr.zip"
        return f"{kind}{reading}.zarr" if self.first else f"{kind}{reading}.zarr.zip"


@dataclass(frozen=True)
class Study:
    """A folder of ``reinstate.studies``, with a preset and a user's changes."""

    folder: Path
    declared: Specification
    preset: Preset
    user: StudySettings

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def package(self) -> str:
        return f"reinstate.studies.{self.folder.parent.name}.{self.name}"

    @cached_property
    def spec(self) -> Specification:
        return self.declared.changed(self._preset_changes).changed(self.user)

    @cached_property
    def evidence(self) -> Evidence:
        supplied = (self.spec.files[role].evidence for role in self.user.files)
        return self.user.evidence or next(filter(None, supplied), self.spec.evidence)

    @cached_property
    def assessed(self) -> bool:
        """Whether this run's parameters are ones on which the source's claims can be judged."""
        changed = self.user.parameters or self.user.models is not None
        return self.preset != "quick" and (not changed or self.user.evidence is not None)

    @property
    def caveat(self) -> str:
        """What a reader of a figure alone must be told."""
        caveats = [f"Substitute evidence: {self.evidence}"] if self.evidence in SUBSTITUTES else []
        if not self.assessed and self.has("simulate"):
            quick = self.preset == "quick"
            caveats.append("Quick preset: tiny sizes" if quick else "Changed set-up")
        return ". ".join(caveats)

    @cached_property
    def variants(self) -> list[Variant]:
        """Each reading, followed by the alternatives that the preset runs."""
        sizes = self._preset_changes.parameters | self.user.parameters
        variants: list[Variant] = []
        main_reading = AS_WRITTEN if AS_WRITTEN in self.spec.readings else "identified"
        for reading, declared in self.spec.readings.items():
            main = reading == main_reading
            base = self.spec.parameters | declared.parameters
            variants.append(Variant(reading, 0, "", base | sizes, first=not variants, main=main))
            for number, changes in enumerate(alternatives(declared, self.preset), start=1):
                label = ", ".join(f"{name} = {value}" for name, value in changes.items())
                parameters = base | declared.sweep | sizes | changes
                variants.append(
                    Variant(reading, number, label, parameters, changes=tuple(changes), main=main)
                )
        return variants

    def bears_on(self, variant: Variant, claim: str) -> bool:
        """Whether an alternative changes an assumption that is declared to matter to this claim."""
        assumed = self.spec.readings[variant.reading].assumptions
        patterns = [pattern for name in variant.changes for pattern in assumed[name].bears_on]
        return any(fnmatchcase(claim, pattern) for pattern in patterns)

    def describe(self, variant: Variant, name: str) -> str:
        """Put one of a variant's changes into a reader's words."""
        assumption = self.spec.readings[variant.reading].assumptions[name]
        label = assumption.label or name.replace("_", " ")
        value = re.sub(r"[{}\[\]']", "", str(variant.parameters[name])).replace("_", " ")
        words = {"True": "yes", "False": "no", "None": "none"}
        return f"{label}: {words.get(value, value)}"

    def simulated_as(self, variant: Variant) -> Variant:
        """Find the first variant that differs from this one in its analysis alone."""
        wanted = self.simulation_parameters(variant)
        return next(v for v in self.variants if self.simulation_parameters(v) == wanted)

    @property
    def simulations(self) -> list[Variant]:
        return [variant for variant in self.variants if self.simulated_as(variant) is variant]

    def simulation_parameters(self, variant: Variant) -> dict[str, Any]:
        return {k: v for k, v in variant.parameters.items() if k not in self.spec.analysis_only}

    @cached_property
    def steps(self) -> list[str]:
        """Every study has a `figure` step, which also judges its claims."""
        return [step for step in ("simulate", "analyse") if self.has(step)] + ["figure"]

    @property
    def scattered(self) -> range:
        """The numbers of the jobs that the simulation is split over; none if it runs as one."""
        jobs = self.spec.resources.jobs
        return range(jobs if jobs > 1 else 0)

    @cached_property
    def checks_its_data(self) -> bool:
        """Whether listing the units may show that the study cannot run."""
        code = self.folder / "simulate.py"
        return code.is_file() and b"UnavailableError" in code.read_bytes()

    def outputs(self, step: str) -> list[str]:
        """The files that a step is declared to make, with those that come with them."""
        names = [*self.spec.outputs, "estimates.zarr", "estimates.csv"]
        names += ["claims.csv", "robustness.csv"]
        names += [name.removesuffix(".pdf") + ".png" for name in names if name.endswith(".pdf")]
        if "fits.zarr" in names:
            names.append("fits.csv")
        return [name for name in names if step_that_makes(name) == step]

    def has(self, module: str) -> bool:
        return (self.folder / f"{module}.py").is_file()

    def module(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")

    def checked(self, variant: Variant) -> Any:
        """Give a variant's parameters the types and limits that the study's code declares."""
        kind = self.module("simulate").Parameters
        return validate(kind, variant.parameters, f"parameters of {self.name}")

    @property
    def _preset_changes(self) -> PresetChanges:
        return self.declared.presets.get(self.preset, PresetChanges())


def step_that_makes(file: str) -> str | None:
    if re.fullmatch(r"(claims|robustness)\.csv|.*\.(pdf|png|tex)", file):
        return "figure"
    if re.fullmatch(r"(estimates|fits)\.zarr|.*\.csv", file):
        return "analyse"
    return "simulate" if re.fullmatch(r"sweep|.*\.zarr.*", file) else None


def discover(settings: Settings) -> dict[str, Study]:
    """Find every study, in the manuscript's order, and check the user's changes to it."""
    studies: dict[str, Study] = {}
    for path in sorted(PACKAGE.glob("studies/*/*/study.yaml")):
        name = path.parent.name
        if name in studies:
            raise UserError(f"{studies[name].folder} and {path.parent} have the same name")
        user = settings.studies.get(name, StudySettings())
        studies[name] = Study(path.parent, load_specification(path), settings.preset, user)
    require_known(settings.studies, studies, "study")
    for name, study in studies.items():
        try:
            _require_known_parameters(study)
            require_known(study.user.files, study.spec.files, "file")
            require_known(study.user.models or {}, study.declared.models, "model")
            require_known(study.spec.inputs, studies, "input study")
            require_known(study.spec.draws_on, studies, "study to draw on")
            needed = [cover.needs for cover in study.spec.covers if cover.needs]
            require_known(needed, study.spec.draws_on, "study under draws_on")
        except UserError as problem:
            raise UserError(f"study {name}: {problem}") from None
    try:
        TopologicalSorter({name: study.spec.inputs for name, study in studies.items()}).prepare()
    except CycleError as error:
        cycle = " → ".join(error.args[1])
        raise UserError(f"these studies are each other's inputs: {cycle}") from None
    return dict(sorted(studies.items(), key=lambda item: item[1].spec.order))


def _require_known_parameters(study: Study) -> None:
    """A user may know a parameter only by its symbol, so the error gives both."""
    symbols = study.spec.symbols
    try:
        require_known(study.user.parameters, study.spec.parameters, "parameter")
    except UserError as error:
        known = [f"{n} ({symbols[n]})" if n in symbols else n for n in study.spec.parameters]
        raise UserError(f"{error}. Its parameters are: {', '.join(known)}") from None
