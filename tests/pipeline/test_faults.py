"""Each fault ends in the results of a clean run, or in a clear error with nothing lost."""

import shutil
import subprocess
import sys

import pytest
from distributed import LocalCluster
from pipeline.scratch import Scratch, stores_in


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Scratch.create(tmp_path_factory.mktemp("faults"))
    project.allow_faults()
    project.run("clean/paper/walks/figure.json", "--config", "results=clean")
    project.clean = project.digests("clean")
    assert len(project.clean) == 2
    return project


@pytest.fixture
def project(built):
    """The project with no results but the clean ones."""
    yield built
    built.environment.pop("FAULT", None)
    shutil.rmtree(built.root / "results", ignore_errors=True)
    for note in ("calls", "go", "killed"):
        (built.root / note).unlink(missing_ok=True)


def killed(project, fault):
    (project.root / "calls").unlink(missing_ok=True)
    project.environment["FAULT"] = fault
    one_thread = "studies={walks: {resources: {threads: 1}}}"
    process = project.start("compute", "--config", one_thread)
    process.wait()
    del project.environment["FAULT"]
    return process.returncode == -9


def test_a_killed_run_resumes_from_its_finished_tasks_and_uses_no_half_written_store(project):
    assert killed(project, "kill the run")
    assert killed(project, "kill the write")
    assert (project.root / "calls").stat().st_size == 300  # four tasks of 25 were saved
    assert (project.out / "walks/walker.zarr.partial").is_dir()
    assert not stores_in(project.out)
    project.run("compute")
    assert project.digests("results") == project.clean
    assert not (project.out / "walks/walker.zarr.partial").exists()


def test_a_killed_worker_is_replaced(project):
    project.environment["FAULT"] = "kill the worker"
    project.run("results/paper/walks/estimates.zarr", "--config", "scheduler=local")
    assert (project.root / "killed").exists()
    assert project.digests("results", analyses=True) == project.digests("clean", analyses=True)


def test_a_damaged_store_is_refused_and_then_remade(project):
    shutil.copytree(project.root / "clean", project.root / "results")
    (project.out / "walks/spread.csv").unlink()
    chunk = project.out / "walks/walker.zarr/position/c/0/0"
    chunk.write_bytes(chunk.read_bytes()[::-1])
    assert "again to remake it" in project.run("results/paper/walks/analyse.json", fails=True)
    project.run("results/paper/walks/analyse.json")
    assert project.digests("results") == project.clean


def test_a_second_run_in_the_same_folder_is_turned_away(project):
    project.environment["FAULT"] = "wait"
    first = project.start("compute")
    try:
        project.wait_for("calls", first)
        assert "another run is writing" in project.run("compute", fails=True)
    finally:
        (project.root / "go").touch()
        output = first.wait()
    assert first.returncode == 0, output
    assert project.digests("results") == project.clean


def test_a_full_disk_is_named_and_leaves_no_store(project):
    project.out.mkdir(parents=True)
    script = (
        "mkdir -p results/paper/walks && mount -t tmpfs -o size=20k none results/paper/walks && "
        '"$@"; '
        'status=$?; echo "left: [$(ls results/paper/walks)]"; exit $status'
    )
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]
    if not shutil.which("unshare") or subprocess.call([*prefix, "true"], cwd=project.root):
        pytest.skip("a small file system cannot be mounted here")
    command = [*prefix, sys.executable, "-m", "snakemake", "compute", "--cores", "2"]
    done = subprocess.run(command, cwd=project.root, env=project.environment, capture_output=True)
    assert done.returncode
    assert b"No space left on device" in done.stderr
    assert b"left: []" in done.stdout


def test_cores_jobs_and_folder_change_no_byte(project):
    changes = "studies={walks: {resources: {threads: 2, jobs: 2}}}"
    project.run("results/a b/paper/walks/figure.json", "--config", "results=results/a b", changes)
    assert project.digests("results/a b") == project.clean
    shutil.rmtree(project.root / "results/a b/paper/walks/walker.zarr")
    again = project.run("compute", "--dry-run", "--config", "results=results/a b", changes)
    assert again.count("rule scatter_walks:") == 2  # a lost store is remade by all its jobs
    for name in ("claims.csv", "spread.csv", "spread.png", "spread.pdf"):
        first, second = (project.root / r / "paper/walks" / name for r in ("clean", "results/a b"))
        assert first.read_bytes() == second.read_bytes()


def test_a_scheduler_with_no_workers_is_given_up_on(project):
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, **loopback) as cluster:
        settings = [f"scheduler={cluster.scheduler_address}", "worker_timeout=2"]
        assert "had no worker for 2 seconds" in project.run(
            "compute", "--config", *settings, fails=True
        )


def test_a_bad_setting_is_refused_before_any_job(project):
    output = project.run("--config", "studies={walks: {parameters: {T: 5}}}", fails=True)
    assert "parameters are: walkers, steps (T), step" in output
    assert "Traceback" not in output
    assert not project.out.exists()


def test_one_failure_leaves_the_other_studies_standing(tmp_path):
    project = Scratch.create(tmp_path)
    project.add_study("strolls")
    project.allow_faults()
    project.environment["FAULT"] = "raise"
    assert "the model broke" in project.run(fails=True)
    assert (project.out / "strolls/spread.pdf").is_file()
