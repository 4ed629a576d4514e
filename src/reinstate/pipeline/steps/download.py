"""The `download` step: get a data set or a model, from the mirror or else from its publisher."""

import json
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlsplit

from filelock import FileLock

from reinstate.errors import UserError
from reinstate.pipeline.declarations.settings import Model
from reinstate.pipeline.declarations.sources import Source
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.missing import Missing
from reinstate.pipeline.plan import Plan
from reinstate.pipeline.project import COMMIT_FILE, FETCH, MIRROR, RAW, mirror
from reinstate.pipeline.running import logging_errors
from reinstate.pipeline.status import Status
from reinstate.pipeline.transfer import UnreachableError, retrieve

_DAMAGED = "The copy there is damaged, has changed, or is a sign-in page; none was kept."
_REMEDY = (
    f"Go online (a gated model needs HF_TOKEN) and run {FETCH}; or set {MIRROR}, or copy the "
    f"files into {RAW}. Then run the workflow again."
)
_REMEDY_IF_TEMPORARY = "Run the workflow again later, and it will ask again."
_MODEL_PATTERNS = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja"]
# A web server lists no folder, so a mirror is asked for these by name.
_MODEL_FILES = [
    *("model.safetensors.index.json", "generation_config.json", "chat_template.jinja"),
    *("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "tokenizer.model"),
    *("vocab.json", "vocab.txt", "merges.txt", COMMIT_FILE),
    *("modules.json", "sentence_bert_config.json", "1_Pooling/config.json"),
]


def download(plan: Plan, name: str, log: str) -> None:
    """Get one data set or model, or say in the log why it cannot be had."""
    with logging_errors(log):
        for missing in _try(plan, name):
            Path(log).write_text(f"{missing.cause}.\n", encoding="utf-8")


def fetch(plan: Plan, studies: list[str], log: str) -> None:
    """Get all that some studies need, trying again for whatever was missing."""
    with logging_errors(log):
        for name in sorted({source for study in studies for source in plan.sources_of(study)}):
            missing = _try(plan, name)
            print(f"{name}: {missing[0] if missing else 'present'}")


def _try(plan: Plan, name: str) -> list[Missing]:
    missing = []
    try:
        if name in plan.sources:
            fetch_data(name, plan.sources[name])
        else:
            fetch_model(plan.models[name], plan.models[name].folder())
    except UnreachableError as failure:
        source = plan.models[name].name if name in plan.models else name
        kind = "model" if name in plan.models else "data set"
        lack = Missing(
            cause=f"The {kind} {source} could not be fetched ({failure})",
            remedy=_REMEDY_IF_TEMPORARY if failure.temporary else _REMEDY,
            source=source,
            reason=str(failure),
            temporary=failure.temporary,
        )
        missing.append(lack)
    Job(plan, "download", name).record(Status(missing=missing))
    return missing


def fetch_data(name: str, source: Source) -> None:
    """Complete ``data/raw/<name>``, keeping only files that pass their checksums."""
    folder = RAW / name
    for filename, file in source.files.items():
        if not (folder / filename).is_file():
            RAW.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".", dir=RAW) as staging:
                unchecked = Path(staging, filename)
                place = _get([*_mirrored(f"{name}/{filename}"), file.url], unchecked)
                file.verify(unchecked, place, _DAMAGED)
                _keep(unchecked, folder / filename)
    source.verify(folder)


def fetch_model(model: Model, folder: Path) -> None:
    """Put a model's configuration, tokenizer and weights in `folder`, whole or not at all."""
    if folder.is_dir():
        return
    if Path(model.name).is_absolute():
        raise UserError(f"the model's folder {model.name} does not exist")
    unfinished = folder.with_name(f"{folder.name}.partial")
    with FileLock(folder.parent / ".lock"):  # runs with other results share this folder
        if folder.is_dir():
            return
        if not _copy_mirrored_model(model, unfinished):
            _download_model(model, unfinished)
        if not _has_weights(unfinished):
            raise UnreachableError("not all of its safetensors weights arrived", temporary=True)
        unfinished.rename(folder)


def _get(places: list[str], path: Path) -> str:
    """Fill `path` from the first place that has it, and name that place."""
    failures = []
    for place in places:
        try:
            if _is_url(place):
                retrieve(place, path)
            elif Path(place).is_file():
                shutil.copyfile(place, path)
            else:
                raise UnreachableError("it is not in the mirror")
            return place
        except UnreachableError as failure:
            failures.append(failure)
    temporary = any(failure.temporary for failure in failures)
    raise UnreachableError("; ".join(map(str, failures)), temporary=temporary)


def _keep(file: Path, path: Path) -> None:
    """Move a file into place. pooch leaves a download readable by its owner alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file.chmod(path.parent.stat().st_mode & 0o666)
    file.replace(path)


def _mirrored(path: str) -> list[str]:
    place = mirror()
    if _is_url(place):
        return [f"{place}/{quote(path)}"]
    if place and not Path(place).is_dir():
        raise UserError(f"{MIRROR} is {place}, which is neither a folder nor an http(s) URL")
    return [f"{place}/{path}"] if place else []


def _is_url(place: str) -> bool:
    return urlsplit(place).scheme in ("http", "https")


def _weights(folder: Path) -> set[str]:
    index = folder / "model.safetensors.index.json"
    if index.is_file():
        return {Path(name).name for name in json.loads(index.read_bytes())["weight_map"].values()}
    return {"model.safetensors"}


def _has_weights(folder: Path) -> bool:
    return all((folder / name).is_file() for name in _weights(folder))


def _copy_mirrored_model(model: Model, folder: Path) -> bool:
    [place] = _mirrored(f"models/{model.key}") or [""]
    if place and not _is_url(place) and Path(place).is_dir():
        shutil.copytree(place, folder, dirs_exist_ok=True)
        return True

    def copy(name: str) -> bool:
        try:
            retrieve(f"{place}/{quote(name)}", folder / name)
        except UnreachableError as failure:
            if failure.temporary:
                raise
            return False
        _keep(folder / name, folder / name)
        return True

    if not (_is_url(place) and copy("config.json")):
        return False
    for name in _MODEL_FILES:
        copy(name)
    for name in _weights(folder):
        copy(name)
    return True


def _download_model(model: Model, folder: Path) -> None:
    """Copy a model from Hugging Face's cache, which needs no network, or else from the hub."""
    import huggingface_hub as hub  # part of the llm extra
    from huggingface_hub import errors

    snapshot = partial(hub.snapshot_download, model.name, allow_patterns=_MODEL_PATTERNS)
    with suppress(errors.LocalEntryNotFoundError):
        cached = Path(str(snapshot(revision=model.revision, local_files_only=True)))
        if _has_weights(cached):
            shutil.copytree(cached, folder, dirs_exist_ok=True)
            (folder / COMMIT_FILE).write_text(cached.name)
            return
    commit = ""
    try:
        commit = hub.model_info(model.name, revision=model.revision, timeout=10).sha or ""
        snapshot(revision=commit, local_dir=folder)
    except (errors.RepositoryNotFoundError, errors.RevisionNotFoundError) as error:
        raise UnreachableError(f"the hub refused: {type(error).__name__}") from error
    except Exception as error:  # the hub's HTTP library differs between its versions
        answered = bool(commit) or isinstance(error, errors.HfHubHTTPError)
        reason = "the transfer from the hub failed" if answered else "the hub did not answer"
        raise UnreachableError(reason, temporary=answered) from error
    (folder / COMMIT_FILE).write_text(commit)
