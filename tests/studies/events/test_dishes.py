"""Washing Dishes, which we have never seen, on generated files of its layout."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pypdf
import pytest
import yaml

from reinstate.experiments.events.films import generated_film, with_mean_norm
from reinstate.pipeline.declarations.settings import Settings
from reinstate.pipeline.declarations.study import discover
from reinstate.pipeline.units import Inputs, UnavailableError

ROOT = Path(__file__).resolve().parents[3]
DISHES = discover(Settings(preset="quick"))["dishes_segmentation"]
EMBEDDINGS = "video_color_Z_embedded_64_5epoch.npy"
PRESSES = "zachs2006_data021011.dat"


def units(folder, variant):
    inputs = Inputs({"dishes": folder, "zacks2006": folder}, {}, {}, {})
    return list(DISHES.module("simulate").units(DISHES.checked(variant), inputs))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the project, with two model instances and no data."""
    root = tmp_path_factory.mktemp("project")
    for folder in ("src", "workflow", "config", "profiles", "manuscript"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "Snakefile", root)
    study = root / "src/reinstate/studies/events/dishes_segmentation/study.yaml"
    study.write_text(study.read_text().replace("n_instances: 25", "n_instances: 2"))
    return root


def supply(project, delay):
    """Pin a generated film, and viewers who press `delay` seconds after each of its cuts."""
    film = generated_film(7633, pull=1, rng=0)
    embeddings = np.full((23_300, 100), np.nan, np.float32)  # any row outside the clip would show
    embeddings[15_608:23_241] = with_mean_norm(film.frames, 10)
    seconds = (np.flatnonzero(np.diff(film.scenes, prepend=0)) // 30 + delay) % 255
    presses = [(v, "C", 1000 * s + v) for v in range(1, 5) for s in [*seconds[v:], v]]
    paths = project / "mirror/dishes" / EMBEDDINGS, project / "mirror/zacks2006" / PRESSES
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
    np.save(paths[0], embeddings)
    pd.DataFrame(presses, columns=["SubjNum", "Movie", "MS"]).to_csv(paths[1], sep="\t")

    listed = (ROOT / "data/sources.yaml").read_text(encoding="utf-8")
    sources = yaml.safe_load(listed.replace("url: https://", "url: http://127.0.0.1:9/"))
    for path in paths:
        pin = {
            "url": "http://127.0.0.1:9/",
            "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        }
        sources[path.parent.name]["files"] = {path.name: pin}
    shutil.rmtree(project / "data", ignore_errors=True)
    (project / "data").mkdir()
    (project / "data/sources.yaml").write_text(yaml.safe_dump(sources))


@pytest.mark.parametrize(("delay", "verdict"), [(0, "reproduced"), (3, "not reproduced")])
def test_the_paper_reports_either_outcome_and_blames_nobody(project, delay, verdict):
    supply(project, delay)
    changes = {"PYTHONPATH": "src", "REINSTATE_DATA_MIRROR": str(project / "mirror")}
    targets = ["dishes_segmentation", "dishes_viewers"]
    command = [sys.executable, "-m", "snakemake", *targets, "--cores", "1"]
    run = subprocess.run(
        command, cwd=project, env=os.environ | changes, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr

    out = project / "results/paper"
    claims = pd.read_csv(out / "claims.csv", index_col="id").query("study == 'dishes_segmentation'")
    assert claims.verdict["dishes-permutations"] == verdict
    assert not claims.post_hoc.any()
    assert "source error" not in set(claims.cause)
    pages = pypdf.PdfReader(out / "manuscript.pdf").pages
    text = " ".join(word for page in pages for word in page.extract_text().split())
    assert "We had not seen these embeddings" in text
    assert f"agrees with viewers better than chance is {verdict}" in text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (np.zeros((23_241, 64), np.float16), r"found \(23241, 64\)"),
        (np.zeros((500, 100)), "at least 23,241 rows"),
        (np.zeros(7), r"found \(7,\)"),
        (np.full((23_241, 100), np.nan, np.float16), "NaN"),
        (np.array([{}]), "plain NumPy array"),
        (b"version https://git-lfs", "plain NumPy array"),
        (b"", "plain NumPy array"),
    ],
)
def test_another_layout_reads_not_run_with_its_cause(tmp_path, content, cause):
    if isinstance(content, bytes):
        (tmp_path / EMBEDDINGS).write_bytes(content)
    else:
        np.save(tmp_path / EMBEDDINGS, content)
    with pytest.raises(UnavailableError, match=cause):
        units(tmp_path, DISHES.variants[0])
