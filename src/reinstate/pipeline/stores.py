"""Zarr stores that appear whole or not at all, and that are checked whenever they are read."""

import hashlib
import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
import xarray as xr
from zarr.storage import MemoryStore, ZipStore

from reinstate.errors import UserError
from reinstate.pipeline.project import remove

FORMAT_VERSION = 1
_CHUNK_BYTES = 2**22
_HASHED_BYTES = 2**25
_WARNINGS_LOCK = threading.Lock()  # the filters are shared by all threads


class DamagedStoreError(UserError):
    """A store does not hold what was written to it."""


def write_store(dataset: xr.Dataset, path: Path, **attributes: Any) -> None:
    """Write a folder, or one file if `path` ends in ``.zip``, replacing any earlier store."""
    dataset = _canonical(dataset)
    dataset.attrs |= {**attributes, "format_version": FORMAT_VERSION, "digest": _digest(dataset)}
    encoding = {name: _sharded(array) for name, array in dataset.variables.items()}
    # Encoded in memory, since Zarr's own writer needs hard links, which some file systems lack.
    files: dict[str, Any] = {}
    with _without_zarr_warnings():
        dataset.to_zarr(MemoryStore(files), mode="w", consolidated=True, encoding=encoding)
    unfinished = path.with_name(f"{path.name}.partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    remove(unfinished)
    try:
        if path.suffix == ".zip":
            with ZipFile(unfinished, "w") as archive:
                for name in sorted(files):
                    archive.writestr(ZipInfo(name), files[name].to_bytes(), ZIP_DEFLATED)
        else:
            for name, content in files.items():
                (unfinished / name).parent.mkdir(parents=True, exist_ok=True)
                (unfinished / name).write_bytes(content.to_bytes())
            remove(path)
        unfinished.replace(path)
    finally:
        remove(unfinished)


def read_store(path: str | Path) -> xr.Dataset:
    """Load a store into memory, refusing one whose values are not those that were written.

    Zarr alone reads a missing chunk as zeros or NaN.

    Parameters
    ----------
    path
        A ``.zarr`` folder or a ``.zarr.zip`` file that the workflow wrote.

    Returns
    -------
    xarray.Dataset
        The results, with the study, parameters and seed that made them as attributes.
    """
    return open_store(path, load_up_to=math.inf)


def open_store(path: str | Path, load_up_to: float = 2**28) -> xr.Dataset:
    """Check a store, but leave an array of more bytes than `load_up_to` on disk until needed."""
    path = Path(path)
    try:
        source = ZipStore(path) if path.suffix == ".zip" else path
        with _without_zarr_warnings():
            opened = xr.open_zarr(source, consolidated=False, chunks=None)
        dataset = _canonical(opened, load_up_to)
        digest = _digest(dataset)
    except MemoryError:
        raise
    except Exception as error:  # each codec and container has errors of its own
        raise DamagedStoreError(f"{path} cannot be read: {error}") from error
    if dataset.attrs.get("format_version", 0) > FORMAT_VERSION:
        raise UserError(f"{path} was written by a later reinstate; upgrade to read it")
    if dataset.attrs.get("digest") != digest:
        raise DamagedStoreError(f"{path} is damaged: its values do not match its digest")
    return dataset


@contextmanager
def remaking_if_damaged(stamp: Path) -> Iterator[None]:
    """Remove the `stamp` of the job that made a store, if that store proves damaged."""
    try:
        yield
    except DamagedStoreError as error:
        stamp.unlink(missing_ok=True)
        raise DamagedStoreError(f"{error}. Run the workflow again to remake it.") from error


@contextmanager
def _without_zarr_warnings() -> Iterator[None]:
    """Snakemake leaves a file in each folder that it makes; xarray wants consolidated metadata."""
    with _WARNINGS_LOCK, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Object at .snakemake_timestamp|Consolidated metadata")
        yield


def _canonical(dataset: xr.Dataset, load_up_to: float = math.inf) -> xr.Dataset:
    """Order the variables by name and hold text as objects, whatever Zarr's version returns."""

    def plain(variable: xr.Variable) -> xr.Variable:
        if variable.nbytes > load_up_to and variable.dtype.kind in "biuf":
            return variable
        values = np.asarray(variable)
        values = values.astype(object) if values.dtype.kind in "TU" else values
        return xr.Variable(variable.dims, values, variable.attrs)

    arrays = {name: plain(dataset.variables[name]) for name in sorted(map(str, dataset.data_vars))}
    coords = {name: plain(dataset.variables[name]) for name in sorted(map(str, dataset.coords))}
    return xr.Dataset(arrays, coords, dataset.attrs)


def _digest(dataset: xr.Dataset) -> str:
    digest = hashlib.sha256()
    for name in sorted(map(str, dataset.variables)):
        variable = dataset.variables[name]
        digest.update(f"{name}{variable.dims}{variable.shape}".encode())
        if variable.dtype.kind == "O":
            digest.update("\0".join(map(str, variable.to_numpy().flat)).encode())
            continue
        for values in _blocks(variable):
            if values.dtype.kind == "f":  # Zarr keeps the sign of neither NaN nor a chunk of zeros
                values = np.where(np.isnan(values), np.nan, values + 0.0)
            digest.update(values.tobytes())
    return digest.hexdigest()


def _blocks(variable: xr.Variable) -> Iterator[np.ndarray]:
    """A large array a few rows at a time, so that hashing it takes little memory."""
    if variable.nbytes <= _HASHED_BYTES:
        yield variable.to_numpy()
        return
    step = max(1, len(variable) * _HASHED_BYTES // variable.nbytes)
    for start in range(0, len(variable), step):
        yield variable[start : start + step].to_numpy()


def _sharded(array: xr.Variable) -> dict[str, Any]:
    """One file per array, in which a large array can be read a few units at a time."""
    if not array.ndim or not array.size:
        return {}
    rows, *rest = array.shape
    step = max(1, rows * _CHUNK_BYTES // array.nbytes)
    if step >= rows:
        return {"chunks": array.shape}
    return {"chunks": (step, *rest), "shards": (-(-rows // step) * step, *rest)}
