import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

from reinstate.cli import app
from reinstate.cli.console import mapper
from reinstate.cli.reproduce import snakemake_arguments


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def unrendered(monkeypatch):
    """For a test whose figures another renders."""
    monkeypatch.setattr("reinstate.plots.theme.save", lambda figure, stem: None)


def run(command, status=0):
    result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def example(command, file="input.csv"):
    """Write a command's example, and return the command line that it suggests."""
    return run(f"{command} {file} --example").stdout.partition("reinstate ")[2] + " --out out"


def table(name):
    return pd.read_csv(f"out/{name}.csv", dtype={"subject": str})


def test_help_loads_no_scientific_library():
    code = "import sys, reinstate.cli; print({'numpy', 'pandas', 'numba'} & set(sys.modules))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert loaded.stdout == "set()\n"
    assert run("--version").stdout == f"reinstate {version('reinstate')}\n"


def test_fit_bandit_finds_the_examples_model_despite_a_failing_participant():
    command = example("fit bandit")
    with Path("input.csv").open("a") as file:
        file.write("=1+1,0,0,3,3,50\n007,0,0,3,3,50\n007,0,1,3,4,60\n")
    result = run(f"{command} --folds 2")
    assert "subject '=1+1', gp-ucb: there are no scored observations" in result.stderr
    fits = table("fits").set_index(["model", "subject"])
    gp, bmt = fits.loc["gp-ucb"], fits.loc["bmt-ucb"]
    assert list(gp.index) == ["1", "2", "3", "4", "007", "'=1+1"]
    assert (gp.r2 > bmt.r2)[:4].all()
    assert gp.length_scale[:4].to_numpy() == pytest.approx(1, abs=0.2)
    assert Path("out/fits.png").exists()


def test_fit_bandit_on_a_graph_with_a_fixed_parameter(unrendered):
    example("fit bandit")
    trials = pd.read_csv("input.csv").query("subject == 1")
    trials.assign(arm="n" + (trials.x + 8 * trials.y).astype(str)).to_csv("input.csv")
    edges = [(a, b) for a in range(64) for b in (a + 1, a + 8) if b < 64 and (b - a > 1 or b % 8)]
    pd.DataFrame(edges, columns=["source", "target"]).map("n{}".format).to_csv("edges.csv")
    run("fit bandit input.csv --graph edges.csv --models gp-ucb --fix diffusion=0.5 --out out")
    fit = table("fits").iloc[0]
    assert (fit.diffusion, fit.n_free) == (0.5, 3)
    assert fit.r2 > 0.2


def test_fit_recall_orders_the_examples_people_by_their_drift():
    run(example("fit recall") + " --fix sensitivity=1 --folds 2 --starts 1")
    fits = table("fits")
    assert fits.retrieval_drift.to_numpy() == pytest.approx([0.2, 0.4, 0.6, 0.8], abs=0.2)
    assert table("counts").recalls.tolist() == fits.n.tolist()
    curves = table("curves").pivot(index=["measure", "x"], columns="source", values="mean")
    assert curves.corr().iloc[0, 1] > 0.9


def test_recover_recall_tells_the_extreme_regimes_apart(unrendered):
    run(example("recover recall") + " --models independent,rollout --participants 3 --starts 1")
    assert table("confusion").to_numpy().tolist() == [["independent", 1, 0], ["rollout", 0, 1]]


def test_recover_bandit_recovers_the_length_scale():
    run(example("recover bandit") + " --models gp-ucb --participants 8")
    assert table("correlations").set_index("parameter").correlation["length_scale"] > 0.7


def test_segment_finds_the_examples_cuts_at_any_scale(request):
    command = example("segment")
    run(command)
    request.getfixturevalue("unrendered")
    events = table("events")
    assert list(events) == ["step", "event", "boundary", "strength"]
    assert table("score").scaled_r[0] > 0.8
    (1e-6 * pd.read_csv("input.csv")).to_csv("input.csv")
    run(command)
    pd.testing.assert_frame_equal(table("events"), events)


def test_recency_reports_accuracy_by_distance_and_length():
    pytest.importorskip("transformers")
    run(example("recency", "story.txt") + " --lengths 250 --passages 2")
    assert table("by_distance").distance.unique().tolist() == [62, 83, 125, 200]
    assert table("by_length").words.unique().tolist() == [250]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("fit bandit input.csv", "give either --grid"),
        ("fit bandit input.csv --grid 8by8", "WIDTHxHEIGHT"),
        ("fit bandit input.csv --grid 4x4", "input.csv, row "),
        ("fit bandit input.csv --grid 8x8 --models gp", "unknown model 'gp'"),
        ("fit bandit input.csv --grid 8x8 --fix beta=1", "cannot fix beta"),
        ("fit bandit input.csv --grid 8x8 --fix temperature=0", "temperature must be from"),
        (
            "recover bandit input.csv --grid 8x8 --models sticky --fix stickiness=1",
            "no parameter to recover",
        ),
        ("fit bandit input.csv --example", "will not overwrite"),
        ("fit recall input.csv", "input.csv, row 1: no column 'list'"),
        ("recover recall absent.csv", "absent.csv: no such file"),
        ("fit bandit input.csv --grid 8x8 --fix temperature", "NAME=NUMBER"),
        ("recency input.csv --model tiny-random", "input.csv: it has 505 words"),
    ],
)
def test_bad_input_is_one_message_and_no_output(command, message):
    example("fit bandit")
    result = run(f"{command} --out out", status=2)
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not Path("out").exists()


def test_a_result_never_replaces_the_input():
    example("segment", "events.csv")
    before = Path("events.csv").read_text()
    assert "overwrite this input" in run("segment events.csv --out .", status=2).stderr
    assert Path("events.csv").read_text() == before


def test_workers_keep_the_order_of_the_jobs():
    assert mapper("Testing", workers=2)(abs, [-3, 2, -1]) == [3, 2, 1]


def test_reproduce_passes_arguments_on_to_snakemake(tmp_path):
    root = tmp_path / "project"
    (root / "profiles/slurm").mkdir(parents=True)
    place = ["--snakefile", f"{root}/Snakefile", "--directory", "out"]
    given = ["fetch", "--config", "preset=quick"]
    assert snakemake_arguments(root, Path("out"), given, seed=3, workers=None) == [
        *["--cores", "all", *place],
        *["fetch", "--config", "seed=3", "preset=quick"],
    ]
    on_cluster = snakemake_arguments(root, Path("out"), ["--profile", "profiles/slurm"], None, None)
    assert on_cluster == [*place, "--profile", f"{root}/profiles/slurm"]
