"""The format of a study's study.yaml, and of the shared fragments that it extends."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from reinstate.pipeline.declarations.schema import Strict, load, require_known, validate
from reinstate.pipeline.declarations.settings import Changes, Model, Preset, Resources
from reinstate.pipeline.declarations.vocabulary import AS_WRITTEN, Evidence, Part, Reading

Output = Annotated[str, Field(pattern=r"^[\w.-]+\.(zarr|zarr\.zip|csv|pdf|tex)$")]


class Cover(Strict):
    """A figure or table of a source, or some of its panels, and the output that stands for it."""

    item: str
    output: str | None = None  # none where we lack the data
    panels: str = ""  # such as "a-c"; empty for the whole item
    schematic: bool = False
    evidence: Evidence | None = None  # if it is not the study's
    needs: str = ""  # another study, without which these panels stay empty
    differs: str = ""  # a sentence on how ours departs from the original
    part: Part | None = None


class Remark(Strict):
    """A place where the source errs or is silent, or where we depart from it."""

    where: str
    kind: Literal["erratum", "missing detail", "deviation"]
    text: str
    matters: bool = False  # it changes what a reader should conclude
    evidence: Evidence | None = None  # it is true only of a run on this evidence


class UserFile(Strict):
    """A file that a user may supply, and the evidence that the study then gives."""

    description: str
    evidence: Evidence | None = None


class Assumption(Strict):
    """The alternatives of something that the source leaves open, and the claims that they test."""

    values: list[Any]
    bears_on: list[str] = ["*"]  # claims' ids, with shell wildcards
    label: str = ""  # what is assumed, in a reader's words

    @model_validator(mode="before")
    @classmethod
    def _accept_a_bare_list(cls, data: Any) -> Any:
        return {"values": data} if isinstance(data, list) else data


class Interpretation(Strict):
    """One reading of the source, with what it has to assume."""

    parameters: dict[str, Any] = {}
    assumptions: dict[str, Assumption] = Field(default={}, alias="choices")  # by parameter
    cells: PositiveInt | None = None  # `paper` then runs this many combinations of alternatives
    sweep: dict[str, Any] = {}  # parameters that differ in every run of an alternative


class PresetChanges(Changes):
    """A preset may also need other data."""

    data: list[str] | None = None


class Specification(Strict):
    """A study.yaml; docs/studies.md describes each key."""

    extends: list[str] = []
    quotes: list[str] = []  # fragments that analyse.py reads for itself
    title: str
    part: Part
    topic: str
    order: int
    evidence: Evidence = "simulation"
    covers: list[Cover] = []
    data: list[str] = []
    extras: list[Literal["llm"]] = []
    models: dict[str, Model] = {}
    inputs: list[str] = []
    draws_on: list[str] = []  # studies whose tables the figure shows too, if they ran
    outputs: list[Output] = []
    deterministic: bool = True  # false where rounding changes the results, as in training
    files: dict[str, UserFile] = {}
    parameters: dict[str, Any] = {}
    symbols: dict[str, str] = {}  # the source's symbol, by parameter
    analysis_only: list[str] = []
    readings: dict[Reading, Interpretation] = {AS_WRITTEN: Interpretation()}
    presets: dict[Preset, PresetChanges] = {}
    resources: Resources = Resources()
    batch: PositiveInt = 25
    remarks: list[Remark] = []

    @model_validator(mode="after")
    def _refuse_unknown_parameters(self) -> Self:
        named = [*self.analysis_only]
        for reading in self.readings.values():
            named += [*reading.parameters, *reading.assumptions, *reading.sweep]
        for preset in self.presets.values():
            named += preset.parameters
        require_known(named, self.parameters, "parameter")
        return self

    def changed(self, changes: Changes) -> Self:
        """Apply the changes to resources, models and data; parameters belong to the variants."""
        resources = changes.resources.model_dump(exclude_unset=True)
        update = {key: value for key, value in changes if key in ("models", "data")}
        update = {key: value for key, value in update.items() if value is not None}
        return self.model_copy(
            update={**update, "resources": self.resources.model_copy(update=resources)}
        )


def load_specification(path: Path) -> Specification:
    """Lay the fragments over each other in order, and the study's own keys over them."""
    own = load(dict[str, Any], path)
    fragments = {file.stem: file for file in path.parents[1].glob("fragments/*.yaml")}
    names = validate(list[str], own.get("extends", []), f"{path}: extends")
    require_known(names, fragments, f"fragment in {path}")
    merged: dict[str, Any] = {}
    for name in names:
        merged = _merge(merged, read_fragment(path.parent, name))
    specification = validate(Specification, _merge(merged, own), path)
    require_known(specification.quotes, fragments, f"fragment in {path}")
    return specification


def read_fragment(study_folder: Path, name: str) -> dict[str, Any]:
    """The keys of one fragment, from the folder beside the study's."""
    return load(dict[str, Any], study_folder.parent / "fragments" / f"{name}.yaml")


def _merge(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Join mappings key by key, and remarks end to end. Anything else is replaced."""
    merged = dict(under)
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(under.get(key), dict):
            merged[key] = _merge(under[key], value)
        elif key == "remarks":
            merged[key] = [*under.get(key, []), *value]
        else:
            merged[key] = value
    return merged
