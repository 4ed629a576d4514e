"""`reproduce`."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from reinstate.cli import options as opt


def reproduce(
    context: typer.Context,
    out: opt.Out = opt.DEFAULT_OUT,
    seed: Annotated[int | None, typer.Option(min=0, help="The root seed.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="How many cores to use.  [default: all]")
    ] = None,
) -> None:
    """Run the whole replication, down to the manuscript.

    Downloads go to DIR/data/raw and results to DIR/results. Other arguments are passed to
    Snakemake, as in: reinstate reproduce --out DIR dissertation --config preset=quick

    Needs the workflow extra.
    """
    if not find_spec("snakemake"):
        raise ImportError('this needs the workflow extra: in a clone, pip install ".[workflow]"')
    from reinstate.pipeline.project import MIRROR, ROOT

    # Snakemake works inside the output folder, from where a relative path would lead elsewhere.
    if os.environ.get(MIRROR) and Path(os.environ[MIRROR]).is_dir():
        os.environ[MIRROR] = str(Path(os.environ[MIRROR]).resolve())
    # Snakemake takes over this process, so that signals and the exit status are its own.
    arguments = snakemake_arguments(ROOT, out, context.args, seed, workers)
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *arguments])


def snakemake_arguments(
    root: Path, out: Path, given: list[str], seed: int | None, workers: int | None
) -> list[str]:
    """Ours first, so that the user's own win. A profile may be one of those shipped in `root`."""
    given = list(given)
    if "--profile" in given[:-1]:
        at = given.index("--profile") + 1
        if not Path(given[at]).exists() and (root / given[at]).is_dir():
            given[at] = str(root / given[at])
    if seed is not None:
        if "--config" not in given:
            given.append("--config")
        given.insert(given.index("--config") + 1, f"seed={seed}")
    cores = [] if "--profile" in given and not workers else ["--cores", str(workers or "all")]
    return [*cores, "--snakefile", str(root / "Snakefile"), "--directory", str(out), *given]
