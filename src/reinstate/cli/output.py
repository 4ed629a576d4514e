"""What a command leaves on disk: all of its results or none, and examples of its input."""

import hashlib
import json
import shlex
import shutil
from collections.abc import Mapping
from importlib.metadata import version
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import typer

from reinstate.cli.exits import uninterrupted

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

RECORD = "run.json"
"""In an output folder: the command that made the results, its inputs, and the files it wrote."""
_RECORD_OF_0_2 = ".reinstate.json"


def publish(
    out: Path,
    tables: Mapping[str, "DataFrame"],
    figures: Mapping[str, "Figure"],
    inputs: list[Path],
    invocation: Mapping[str, object],
) -> None:
    """Write NAME.csv for each table, NAME.png and NAME.pdf for each figure, and the record.

    Nothing is overwritten: an earlier run, and any other file in the way, first moves to a
    numbered folder in `earlier`.
    """
    from reinstate.formats.inputs import InputError
    from reinstate.formats.tables import write_csv
    from reinstate.plots.theme import save

    for path in inputs:
        if any(path.resolve() == (out / f"{name}.csv").resolve() for name in tables):
            raise InputError(path, "a result would overwrite this input; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=out) as folder:
        for name, table in tables.items():
            write_csv(table, Path(folder, f"{name}.csv"))
        for name, figure in figures.items():
            save(figure, Path(folder, name))
        files = sorted(path.name for path in Path(folder).iterdir())
        record = {
            **invocation,
            "version": version("reinstate"),
            "inputs": {str(path): _checksum(path) for path in inputs},
            "files": files,
        }
        Path(folder, RECORD).write_text(json.dumps(record, indent=1, default=str), "utf-8")
        with uninterrupted():
            _set_aside(out, {*_earlier_run(out), *files, RECORD}, inputs)
            for name in [RECORD, *files]:
                Path(folder, name).replace(out / name)

    written = [f"{name}.csv" for name in tables] + [f"{name}.png" for name in figures]
    typer.echo(f"Wrote to {out}: {', '.join(written)}")


def _earlier_run(out: Path) -> list[str]:
    """The files of the run whose record is in the folder."""
    try:
        if (out / _RECORD_OF_0_2).exists():
            return [_RECORD_OF_0_2, *json.loads((out / _RECORD_OF_0_2).read_bytes())]
        return list(json.loads((out / RECORD).read_bytes())["files"])
    except (OSError, KeyError, TypeError, ValueError):
        return []


def _set_aside(out: Path, names: set[str], inputs: list[Path]) -> None:
    """Move those of the named files that exist. An input of this run is copied, and stays."""
    paths = [path for path in out.iterdir() if path.name in names]
    if not paths:
        return
    folders = (out / "earlier" / str(number) for number in count(1))
    folder = next(folder for folder in folders if not folder.exists())
    folder.mkdir(parents=True)
    for path in paths:
        if path.resolve() in [source.resolve() for source in inputs]:
            shutil.copy2(path, folder)
        else:
            path.rename(folder / path.name)
    typer.echo(f"Moved the earlier results in {out} to {folder}")


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_example(contents: Mapping[Path, "DataFrame | str"], *command: object) -> None:
    """Write each table or text to its file, none of which may exist, and say what to run."""
    from reinstate.formats.inputs import InputError
    from reinstate.formats.tables import write_csv

    for path in contents:
        if path.exists():
            raise InputError(path, "--example will not overwrite this file; give a new name")
        if path.suffix.lower() in (".xlsx", ".xlsm"):
            raise InputError(path, "the example is a text file; give a name that ends in .csv")
    for path, content in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
        else:
            write_csv(content, path)
    typer.echo(f"Wrote {', '.join(map(str, contents))}. Now run:")
    typer.echo(f"  reinstate {shlex.join(map(str, command))}")
