"""Fragments, the design of alternatives, the headline's ranking, and studies as inputs."""

from collections import Counter

import pandas as pd
import pytest
from pipeline.scratch import Scratch

from reinstate.errors import UserError
from reinstate.pipeline import read_store
from reinstate.pipeline.declarations.alternatives import alternatives
from reinstate.pipeline.declarations.specification import Interpretation, load_specification
from reinstate.pipeline.launch import make_plan

STUDY = "{title: T, part: new, topic: new, order: 1, extends: [%s], parameters: {b: 3}}"


def test_a_study_overrides_its_fragments_key_by_key(tmp_path):
    (tmp_path / "fragments").mkdir()
    for name, values in {"first": "{a: 1, b: 1, c: 1}", "second": "{c: 2}"}.items():
        remark = f"{{where: {name}, kind: erratum, text: x}}"
        (tmp_path / f"fragments/{name}.yaml").write_text(
            f"parameters: {values}\nremarks: [{remark}]"
        )
    path = tmp_path / "study/study.yaml"
    path.parent.mkdir()
    path.write_text(STUDY % "first, second")
    spec = load_specification(path)
    assert spec.parameters == {"a": 1, "b": 3, "c": 2}
    assert [remark.where for remark in spec.remarks] == ["first", "second"]
    path.write_text(STUDY % "frist")
    with pytest.raises(UserError, match="nearest is 'first'"):
        load_specification(path)


def test_each_preset_runs_its_part_of_the_combinations():
    choices = {name: ["other"] for name in "abcdefgh"} | {"three": [1, 2]}
    singly, fraction = Interpretation(choices=choices), Interpretation(choices=choices, cells=24)
    assert [len(changes) for changes in alternatives(singly, "paper")] == [1] * 10
    assert len(alternatives(fraction, "extended")) == 2**8 * 3 - 1
    assert len(alternatives(fraction, "quick")) == 1
    levels = Counter(level for cell in alternatives(fraction, "paper") for level in cell.items())
    assert levels == {
        **{(name, "other"): 12 for name in "abcdefgh"},
        ("three", 1): 8,
        ("three", 2): 8,
    }


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"presset": "quick"}, "unknown key 'presset'; the nearest is 'preset'"),
        ({"results": "a{b}"}, "braces"),
        (
            {"studies": {"plinko_sampling": {"parameters": {"n_games": -1}}}},
            "n_games: Input should be greater than",
        ),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(SystemExit, match=message):
        make_plan(settings)


@pytest.fixture
def project(tmp_path):
    """`echo` reads the store of `walks`, whose assumption bears on one of its two claims."""
    project = Scratch.create(tmp_path)
    project.add_study("echo")
    project.edit("studies/new/echo/study.yaml", "order:", "inputs: [walks]\norder:")
    theirs = 'inputs.stores["walks"]["walker"].isel(walker=walker, drop=True)'
    unit = f"partial(lambda walk, rng: -walk, {theirs})"
    project.edit("studies/new/echo/simulate.py", "partial(walk, parameters)", unit)
    claim = "- {id: walks-too, item: x, statement: x, kind: above, estimate: walks-spread}\n- id"
    project.edit("studies/new/walks/claims.yaml", "- id", claim)
    assumption = "{values: [normal], bears_on: ['*-too']}"
    project.edit("studies/new/walks/study.yaml", "[normal]", assumption)
    return project


def test_a_study_reads_anothers_store_and_an_assumption_counts_where_it_bears(project):
    project.run("compute", "echo", "results/paper/walks/figure.json")
    walks, echo = (read_store(project.out / name / "walker.zarr") for name in ("walks", "echo"))
    assert echo.position.equals(-walks.position)
    claims = pd.read_csv(project.out / "walks/claims.csv", index_col="id").robustness.fillna("")
    assert claims.to_dict() == {"walks-too": "1/1", "walks-spread": ""}
    project.edit("studies/new/walks/study.yaml", "steps: 100", "steps: 50")
    assert project.pending("compute", "echo") == {"simulate_walks", "simulate_echo"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("order:", "inputs: [echo]\norder:", "each other's inputs: echo → walks → echo"),
        ("*-too", "*-to", "matches none of the study's claims"),
    ],
)
def test_a_cycle_of_inputs_and_a_misspelt_claim_are_named(project, old, new, message):
    project.edit("studies/new/walks/study.yaml", old, new)
    assert message in project.run("-n", fails=True)
