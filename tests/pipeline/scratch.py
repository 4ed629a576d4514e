"""A copy of the project whose only study is the example of docs/tutorials/add-a-study.md."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
from pipeline.forked import Snakemake

from reinstate.pipeline import read_store

ROOT = Path(__file__).resolve().parents[2]

# Nothing listens there, so no request of a test leaves this machine.
OFFLINE = {"https_proxy": "http://127.0.0.1:9", "no_proxy": "127.0.0.1"}
UNUSED = r".*(snakemake.cli|networkx|statsmodels|njit).*"
GUIDE = ROOT / "docs/tutorials/add-a-study.md"


def example_files(guide):
    text = guide.read_text(encoding="utf-8")
    return dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", text, re.MULTILINE | re.DOTALL))


class Scratch:
    def __init__(self, root):
        self.root = root
        self.out = root / "results/paper"
        self.environment = os.environ | OFFLINE | {"PYTHONPATH": str(root / "src")}
        self.environment.pop("REINSTATE_DATA_MIRROR", None)
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    @classmethod
    def create(cls, root, guide=GUIDE):
        skip = shutil.ignore_patterns("__pycache__", "studies", "sections", "topics")
        for folder in ("src", "workflow", "config", "profiles", "manuscript"):
            shutil.copytree(ROOT / folder, root / folder, ignore=skip)
        shutil.copy(ROOT / "Snakefile", root)
        scratch = cls(root)
        scratch.write("src/reinstate/studies/__init__.py", "")
        scratch.write("data/sources.yaml", "{}")
        scratch.write("manuscript/topics/new.tex", r"\section{New}")
        for prose in ("abstract", "introduction", "methods", "discussion"):  # of the real studies
            scratch.write(f"manuscript/{prose}.tex", "")
        preload = root / "src/reinstate/pipeline/preload.py"  # less what the example never uses
        preload.write_text(re.sub(UNUSED, "", preload.read_text()))
        scratch.add_study("walks", guide)
        return scratch

    def add_study(self, name, guide=GUIDE):
        """Add the example under a name of its own."""
        for path, content in example_files(guide).items():
            self.write(path.replace("walks", name), content.replace("walks", name))
        self.edit(f"studies/new/{name}/study.yaml", "part: new", "part: dissertation")

    def write(self, path, content):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(content, encoding="utf-8")

    def edit(self, path, old, new):
        file = self.root / "src/reinstate" / path
        assert old in file.read_text(encoding="utf-8")
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def start(self, *arguments):
        return Snakemake([*map(str, arguments), "--cores", "2"], self.root, self.environment)

    def run(self, *arguments, fails=False):
        process = self.start(*arguments)
        output = process.wait()
        assert bool(process.returncode) == fails, output
        return output

    def python(self, code, **environment):
        """Run some of the project's code without Snakemake."""
        return subprocess.run(
            [sys.executable, "-c", code],
            cwd=self.root,
            env=self.environment | environment,
            capture_output=True,
            text=True,
        )

    def pending(self, *arguments):
        """The rules that a run would start, leaving out the targets."""
        self.planned = self.run(*arguments, "--dry-run")
        jobs = re.findall(
            r"(?:rule|checkpoint) (\w+):\n(?:    input: .*\n)?    output:", self.planned
        )
        return set(jobs)

    def claims(self):
        return pd.read_csv(self.out / "claims.csv", index_col="id")

    def allow_faults(self):
        shutil.copy(Path(__file__).parent / "faulty.py", self.root / "src")
        self.edit("studies/new/walks/simulate.py", "import numpy", "import faulty, numpy")
        self.edit(
            "studies/new/walks/simulate.py", "    steps = ", "    faulty.strike()\n    steps = "
        )

    def wait_for(self, name, process):
        for _ in range(3000):
            if (self.root / name).exists():
                return
            assert process.returncode is None, process.wait()
            time.sleep(0.1)
        raise TimeoutError(name)

    def digests(self, results, preset="paper", analyses=False):
        """The digest of every store's values, by its path within the run."""
        out = self.root / results / preset
        stores = [p for p in stores_in(out) if analyses or p.stem not in ("estimates", "fits")]
        return {path.relative_to(out): read_store(path).digest for path in stores}


def stores_in(out):
    return sorted([*out.glob("*/*.zarr"), *out.glob("*/*.zarr.zip"), *out.glob("*/sweep/*.zip")])
