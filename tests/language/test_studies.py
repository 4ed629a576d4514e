"""The options of the order study that the default run leaves unused, on the tiny model."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import xarray as xr
import yaml

from reinstate.errors import UserError
from reinstate.language.readouts import Examination
from reinstate.pipeline.declarations.settings import Settings
from reinstate.pipeline.plan import Plan
from reinstate.pipeline.units import Inputs
from reinstate.studies.recency.recency_order import analyse, figure, simulate

LLAMA = Path(__file__).resolve().parents[2] / "config/llama.yaml"


def quick(**changes):
    settings = Settings(preset="quick", studies={"recency_order": {"parameters": changes}})
    study = Plan(settings).studies["recency_order"]
    return [study.checked(variant) for variant in study.variants if not variant.number]


def test_the_papers_own_configuration_is_valid_and_is_assessed():
    study = Plan(Settings(**yaml.safe_load(LLAMA.read_text()))).studies["recency_order"]
    parameters = study.checked(study.variants[0])
    assert len(parameters.book_distances) * parameters.book_pairs_per_bin == 296
    assert (parameters.episodic.window, parameters.episodic.retrieval_budget) == (4096, 4096)
    assert (study.assessed, study.evidence, study.spec.resources.gpu) == (True, "simulation", 1)


def test_the_whole_book_and_peoples_judgments_reach_the_figure(tmp_path):
    people = tmp_path / "people.csv"
    people.write_text("participant,distance,correct\nann,80,1\nann,90,0\nbo,70,1\nbo,150,1\n")
    prompt, probe = quick(lengths=[80], book_distances=[100, 190], book_pairs_per_bin=3)
    rng, results = np.random.default_rng(0), {}
    for unit in simulate.units(prompt, Inputs({}, {}, {"human_judgments": people}, {})):
        results.setdefault(unit.kind, []).append(unit.run(rng=rng))
    stores = {kind: xr.concat(parts, kind) for kind, parts in results.items()}
    by_prompt, by_probe = (analyse.analyse(stores, p, rng=rng) for p in (prompt, probe))

    # The prompt is put to the book, over pairs; the probe needs several passages.
    assert (by_prompt.estimates["words"].value, by_probe.estimates["words"].value) == (240, 80)
    assert by_prompt.estimates["recency.full-rises"].n == 6
    tables = {
        name: pd.concat([table, by_probe.tables[name]]) for name, table in by_prompt.tables.items()
    }
    lines = figure.draw(tables, None)["distance"].axes[0].lines
    human = next(line for line in lines if line.get_color() == "black")
    assert human.get_xydata().tolist() == [[100, 0.75], [190, 1]]


def test_the_prompt_that_does_best_on_held_out_excerpts_is_used(tmp_path, monkeypatch):
    template = (
        "name: {}\npre_excerpt: <excerpt>\npost_excerpt: <segments>\nmodel_answer_prefix: S\n"
    )
    prompts = tmp_path / "prompts.yaml"
    prompts.write_text("---\n".join(template.format(name) for name in ("bad", "good", "fair")))
    answers = {"bad": [-1, -1], "good": [1, 1], "fair": [1, -1]}
    monkeypatch.setattr(
        Examination, "choose", lambda self, *_: np.array([answers[self.prompt.name]] * 4)
    )
    inputs = Inputs({}, {}, {"prompts": prompts}, {})
    selection, passage, *_ = simulate.units(quick(lengths=[60])[0], inputs)
    assert selection.run(rng=0).accuracy.values.tolist() == [0, 1, 0.5]
    assert passage.run(rng=0).attrs["prompt"] == "good"


def test_a_passage_too_long_for_the_model_stops_the_study_before_it_starts():
    with pytest.raises(UserError, match="use passages of under"):
        list(simulate.units(quick(lengths=[100, 8000])[0], Inputs({}, {}, {}, {})))
