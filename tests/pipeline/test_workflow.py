"""The workflow from outside: `walks` uses a model, and `fed` needs a data set."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import tarfile

import pandas as pd
import pytest
from pipeline.scratch import Scratch

STEPS = ("simulate", "analyse", "figure")
SOURCES = f"""
food:
  citation: None
  licence: None
  files:
    f.txt: {{url: "https://127.0.0.1:9/f.txt", sha256: {hashlib.sha256(b"f").hexdigest()}}}
"""
WAIT_FOR = """
import time
def wait_for(pattern):
    while not list(Path("results").glob(pattern)):
        time.sleep(0.05)
"""
FIGURE = "results/paper/walks/spread.pdf"
REPORTS = {"ledger", "manuscript", "provenance"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Scratch.create(tmp_path_factory.mktemp("work flow"))
    project.write("src/reinstate/memory/toy.py", "from reinstate.memory import inner\n")
    project.write("src/reinstate/memory/inner.py", '"""A model."""\nSIZE = 1\n')
    project.edit(
        "studies/new/walks/simulate.py", "import numpy", "import reinstate.memory.toy, numpy"
    )
    project.write("src/reinstate/studies/new/fragments/table.yaml", "parameters: {size: 1}")
    project.edit("studies/new/walks/study.yaml", "order:", "quotes: [table]\norder:")
    project.add_study("fed")
    project.edit("studies/new/fed/study.yaml", "order:", "data: [food]\norder:")
    project.write("data/sources.yaml", SOURCES)
    project.output = project.run("all", "arxiv")
    return project


@pytest.fixture
def project(built, tmp_path):
    """A test's own copy of the finished run: in another place, and without .snakemake."""
    shutil.copytree(built.root, tmp_path / "copy", ignore=shutil.ignore_patterns(".snakemake"))
    project = Scratch(tmp_path / "copy")
    project.output = built.output
    return project


def rules(study, steps=STEPS):
    return {f"{step}_{study}" for step in steps}


def test_missing_data_stops_only_its_own_study(project):
    claims = project.claims()
    assert claims.verdict.to_dict() == {"fed-spread": "not run", "walks-spread": "reproduced"}
    assert claims.robustness["walks-spread"] == "1/1"
    assert claims.low["walks-spread"] < 99 < claims.high["walks-spread"]
    coverage = pd.read_csv(project.out / "coverage.csv", index_col="study")
    assert coverage.status.to_dict() == {"fed": "not run", "walks": "regenerated"}
    assert (project.out / coverage.output["walks"]).is_file()
    assert "1 reproduced, 1 not tested" in project.output
    assert "did not answer): fed (needs food)" in project.output
    assert project.output.count("REINSTATE_DATA_MIRROR") == 1
    assert "could not be fetched" in " ".join((project.out / "manuscript.html").read_text().split())


def test_a_run_shows_progress_and_logs_the_detail(built):
    assert "done: simulate_walks" in built.output
    assert not re.search(r"done: (download|\w+_fed)", built.output)
    assert "rule simulate" not in built.output
    assert "rule simulate" in min(built.root.glob(".snakemake/log/*")).read_text()


def test_provenance_records_each_job(project):
    provenance = json.loads((project.out / "provenance.json").read_text())
    assert provenance["jobs"]["walks/simulate"]["peak_mb"] > 50
    assert provenance["tasks"]["walks/simulate"]["count"] == 16
    assert provenance["tasks"]["walks/analyse"]["count"] == 2
    assert provenance["packages"]["pandas"] == pd.__version__


@pytest.mark.parametrize(
    ("path", "old", "new", "steps", "reason"),
    [
        ("memory/inner.py", "= 1", "= 2", STEPS, "simulate.code-changed"),
        ("studies/new/walks/study.yaml", "s: 100", "s: 50", STEPS, "simulate.settings-changed"),
        ("pipeline/steps/analyse.py", "pipeline's", "project's", STEPS[1:], "analyse.code-changed"),
        ("studies/new/fragments/table.yaml", "1", "2", STEPS[1:], "analyse.settings-changed"),
        ("studies/new/walks/claims.yaml", "above", "below", STEPS[2:], "figure.settings-changed"),
    ],
)
def test_an_edit_reruns_exactly_what_depends_on_it(project, path, old, new, steps, reason):
    project.edit(path, old, new)
    assert project.pending(FIGURE) == rules("walks", steps)
    assert re.search(f"reason: .*{reason}", project.planned)


def test_a_librarys_version_reruns_the_steps_that_use_it(project):
    project.write("src/seaborn-99.dist-info/METADATA", "Name: seaborn\nVersion: 99\n")
    assert project.pending() == {"figure_walks", *REPORTS}


def test_dates_folders_comments_and_resources_rerun_nothing_and_a_seed_does(project):
    project.edit("memory/inner.py", 'model."""', 'toy."""  # a comment')
    moved = (project.root / "results").rename(project.root / "elsewhere")
    for age, path in enumerate(sorted(moved.rglob("*"), key=os.path.getmtime)):
        os.utime(path, (1e9 - age, 1e9 - age))
    settings = [f"results={moved}", "scheduler=local", "studies={walks: {resources: {jobs: 3}}}"]
    assert "Nothing to be done" in project.run("--config", *settings)
    assert project.pending("--config", *settings, "seed=4") >= rules("walks") | REPORTS


@pytest.mark.parametrize(
    ("lost", "step"), [("sweep/walker.1.zarr.zip", "simulate"), ("spread.png", "figure")]
)
def test_a_lost_file_is_remade_by_its_own_step(project, lost, step):
    (project.out / "walks" / lost).unlink()
    assert (
        min(project.pending() - REPORTS, key=lambda rule: STEPS.index(rule[:-6])) == f"{step}_walks"
    )


def test_a_damaged_status_is_remade(project):
    (project.out / "walks/figure.json").write_text("{")
    assert project.pending() == {"figure_walks", *REPORTS}


def test_an_edit_that_is_undone_is_a_change_too(project):
    project.edit("studies/new/walks/study.yaml", "steps: 100", "steps: 50")
    project.run("results/paper/walks/walker.zarr")
    project.edit("studies/new/walks/study.yaml", "steps: 50", "steps: 100")
    assert project.pending("compute") == {"simulate_walks"}


def test_touch_accepts_the_results_as_they_are(project):
    project.edit("memory/inner.py", "= 1", "= 2")
    project.run("--touch")
    assert project.pending() == set()


def test_forcing_one_study_spares_the_others(project):
    assert project.pending("--forceall", "fed") == {"download", *REPORTS}


def test_a_misspelt_target_is_refused(project):
    assert "No rule to produce" in project.run("-n", "results/paper/walks/spraed.pdf", fails=True)


def test_the_summary_lists_what_deleting_all_output_removes(project):
    summary = project.run("--summary", "--sdm", "conda")
    assert re.search(r"walks/walker\.zarr\t.*\tno update", summary)
    project.run("--delete-all-output")
    assert not [path for path in (project.out / "walks").rglob("*") if path.is_file()]
    assert not (project.out / "manuscript.pdf").exists()


def test_the_authors_rerun_only_the_manuscript(project):
    assert project.pending("--config", "authors=[A. Name]") == {"manuscript"}


def test_a_users_bad_file_and_missing_data_on_request_each_fail_in_one_line(project):
    project.write("mine.csv", "x")
    project.edit(
        "studies/new/walks/study.yaml", "order:", "files: {mine: {description: x}}\norder:"
    )
    project.edit("studies/new/walks/simulate.py", "size=parameters.steps", "size=int('x')")
    settings = ["studies={walks: {files: {mine: mine.csv}}}", "missing=error"]
    output = project.run("compute", "--config", *settings, fails=True)
    assert "because missing=error" in output
    assert "error: study walks: invalid literal" in output
    assert "Traceback" not in output


def test_a_failed_manuscript_leaves_the_last_one(project):
    before = (project.out / "manuscript.pdf").read_bytes()
    project.write("manuscript/sections/walks.tex", r"\estimate{unheard-of}")
    assert "unheard-of" in project.run(fails=True)
    assert (project.out / "manuscript.pdf").read_bytes() == before


def test_a_temporary_failure_is_fetched_again_and_compute_says_what_was_not_run(project):
    status = project.root / "results/sources/food.json"
    status.write_text(status.read_text().replace('"temporary": false', '"temporary": true'))
    output = project.run("compute")
    assert "not fetched: The data set food" in output
    assert "simulate_" not in output
    assert "fed (needs food)" in output


def test_the_report_has_captioned_figures(built):
    project = built  # the report reads .snakemake
    project.run("--report", "report.html")
    assert "stands for Spread of a walk" in (project.root / "report.html").read_text()


def test_the_source_bundle_compiles_alone(project, tmp_path):
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed")
    with tarfile.open(project.out / "arxiv.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    subprocess.run(["pdflatex", "-halt-on-error", "main"], cwd=tmp_path, check=True, input=b"")
    assert (tmp_path / "main.pdf").stat().st_size > 10_000


def test_verify_lists_what_was_not_run_and_names_what_drifted(project):
    shutil.copytree(project.out, project.root / "results/reference")
    reference = project.root / "results/reference/claims.csv"
    reference.write_text(reference.read_text().replace(",reproduced", ",inconclusive"))
    output = project.run("verify", fails=True)
    assert "1 not run or not assessed here: fed-spread" in output
    assert "walks-spread" in output.partition("drifted")[2]


def test_data_that_proves_unusable_stops_only_its_own_study(project):
    project.write("data/raw/food/f.txt", "f")
    refusal = '    raise UnavailableError("It has no header.", "Mend it.")\n    for walker'
    project.edit("studies/new/fed/simulate.py", "    for walker", refusal)
    project.edit("studies/new/fed/simulate.py", "import Inputs", "import UnavailableError, Inputs")
    assert "Not run (It has no header): fed" in project.run("compute")


def test_a_model_may_be_a_folder_named_by_its_absolute_path(project, tmp_path):
    (tmp_path / "weights").mkdir()
    project.edit("studies/new/walks/study.yaml", "order:", "models: {m: {name: a/b}}\norder:")
    model = f"studies={{walks: {{models: {{m: {{name: {tmp_path}/weights}}}}}}}}"
    project.run("results/paper/provenance.json", "--config", model)
    inputs = json.loads((project.out / "provenance.json").read_text())["inputs"]
    assert inputs[f"{tmp_path}/weights"].startswith("files:")


def test_an_unreachable_host_is_asked_again_by_fetch(project):
    assert "food: The data set food could not be fetched" in project.run("fetch")


def test_supplied_data_reruns_its_study_and_the_figures_that_draw_on_it(project):
    numbered = "results/paper/figures/figure-3.4.pdf"
    project.edit("studies/new/walks/study.yaml", "Spread of a walk", "Figure 3.4")
    project.edit("studies/new/walks/study.yaml", "order:", "draws_on: [fed]\norder:")
    project.edit("studies/new/walks/figure.py", '"steps"', 'str("fed/spread" in tables)')
    project.run(numbered)
    before = (project.root / numbered).read_bytes()
    assert before == (project.root / FIGURE).read_bytes()

    project.write("data/raw/food/f.txt", "f")
    assert "simulate_walks" not in project.run(numbered, "results/paper/claims.csv")
    assert set(project.claims().verdict) == {"reproduced"}
    assert before != (project.root / numbered).read_bytes() == (project.root / FIGURE).read_bytes()


def test_a_download_that_ends_just_before_the_last_figure_loses_no_later_job(project):
    """The figure has made its stamp, but Snakemake has yet to hear of that, when it plans again."""
    rules = project.root / "workflow/rules"
    download = "download(PLAN, wildcards.source, log[0])"
    held = f"wait_for('paper/.stamps/walks/figure.*'); {download}"
    (rules / "sources.smk").write_text((rules / "sources.smk").read_text().replace(download, held))
    with (rules / "studies.smk").open("a") as file:
        file.write("            wait_for('sources/food.json'); time.sleep(1)\n")
    with (rules / "common.smk").open("a") as file:
        file.write(WAIT_FOR)
    for path in [*project.out.glob(".stamps/walks/figure.*"), project.out / "claims.csv"]:
        path.unlink()
    shutil.rmtree(project.root / "results/sources")
    project.run("ledger")
    assert (project.out / "claims.csv").is_file()


def test_a_wider_run_adds_the_studies_that_a_narrower_one_left_out(project):
    project.add_study("more")
    project.run("walks")
    assert project.pending("walks") == set()
    assert project.pending("all", "verify", "arxiv") == rules("more") | REPORTS
    assert "rule verify:" in project.planned
    assert "rule arxiv:" in project.planned
