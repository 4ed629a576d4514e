"""Where the workflow's own files are, and how its user calls it."""

import os
import shutil
import subprocess
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries the Snakefile and its companions inside the package; a checkout, above it.
INSTALLED = (PACKAGE / "project").is_dir()
ROOT = PACKAGE / "project" if INSTALLED else PACKAGE.parents[1]

RAW = Path("data/raw")  # below the working directory, like the results
COMMIT_FILE = ".commit"  # in a downloaded model's folder, the commit that its revision named
MIRROR = "REINSTATE_DATA_MIRROR"

_WORKFLOW = "reinstate reproduce --out DIR" if INSTALLED else "./run snakemake --cores 1"
FETCH = f"`{_WORKFLOW} fetch` (with the same settings)"
_PINNED = './run pip install -r requirements-{0}.txt -e ".[{0}]"'
INSTALL = 'pip install "reinstate[{0}]"' if INSTALLED else _PINNED


def mirror() -> str:
    """The folder or URL to try before each publisher; empty if there is none."""
    place = os.environ.get(MIRROR, "").rstrip("/").removeprefix("file://")
    return str(Path(place).expanduser()) if place.startswith("~") else place


def remove(path: Path) -> None:
    """Delete a file or a folder, if it is there."""
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def git(*arguments: str) -> str:
    """Give what git prints. An installed package has no checkout, and gets nothing."""
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        return ""
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, text=True)
    return done.stdout.strip()
