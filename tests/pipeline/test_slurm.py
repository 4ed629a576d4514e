"""Against the Slurm of .ci/local-slurm. It has no accounting, hence the extra flags."""

import os
import subprocess

import pytest
from pipeline.scratch import ROOT, Scratch

PROFILE = [
    *("--profile", "profiles/slurm", "--slurm-no-account", "--slurm-status-command", "squeue"),
    *("--slurm-init-seconds-before-status-checks", "2", "--seconds-between-status-checks", "2"),
]


pytestmark = [
    pytest.mark.slurm,
    pytest.mark.skipif(
        "REINSTATE_LOCAL_SLURM" not in os.environ, reason="run by .ci/local-slurm ./run pytest"
    ),
]


def queue(folder, fields, *options):
    """Some fields of each job that was submitted from `folder`."""
    command = ["squeue", "--noheader", f"--format={fields} %Z", *options]
    lines = subprocess.check_output(command, text=True).splitlines()
    return [line.split()[:-1] for line in lines if line.endswith(str(folder))]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Scratch.create(tmp_path_factory.mktemp("slurm"))
    project.allow_faults()
    project.run("clean/paper/walks/estimates.zarr", "--config", "results=clean")
    return project


def test_real_studies_across_both_nodes_give_the_local_stores(tmp_path):
    project = Scratch(ROOT)
    scattered = "studies={plinko_backward: {resources: {jobs: 2}}}"
    for results, profile in {"on slurm": PROFILE, "here": []}.items():
        targets = [f"{results}/quick/{name}/claims.csv" for name in ("grocery", "plinko_backward")]
        settings = ["preset=quick", f"results={results}", scattered]
        project.run(*targets, *profile, "--directory", tmp_path, "--config", *settings)
    assert {node for [node] in queue(tmp_path, "%N", "--states=all")} == {"node1", "node2"}
    here = project.digests(tmp_path / "here", "quick", analyses=True)
    assert {"estimates.zarr", "fits.zarr"} < {path.name for path in here}
    assert project.digests(tmp_path / "on slurm", "quick", analyses=True) == here


def test_a_cancelled_job_is_submitted_again(project):
    (project.root / "calls").unlink()
    project.environment["FAULT"] = "wait"
    run = project.start("compute", *PROFILE, "--config", "results=cancelled")
    try:
        project.wait_for("calls", run)
        [[job]] = queue(project.root, "%i")
        subprocess.check_call(["scancel", job])
    finally:
        (project.root / "go").touch()
        output = run.wait()
    assert run.returncode == 0, output
    assert output.count("SLURM jobid") == 2
    assert project.digests("cancelled") == project.digests("clean")


def test_dask_workers_can_be_slurm_jobs_and_are_replaced(project):
    cluster = (
        "cluster={scheduler_options: {host: 127.0.0.1}, local_directory: ., cores: 2, n_workers: 1}"
    )
    (project.root / "calls").unlink()
    (project.root / "go").unlink(missing_ok=True)
    project.environment["FAULT"] = "wait"
    settings = ["results=workers", "scheduler=slurm", cluster]
    run = project.start("workers/paper/walks/estimates.zarr", "--config", *settings)
    try:
        project.wait_for("calls", run)
        [[job, *asked]] = queue(project.root, "%i %l %m %C", "--name=dask-worker")
        subprocess.check_call(["scancel", job])
    finally:
        (project.root / "go").touch()
        output = run.wait()
    assert run.returncode == 0, output
    assert asked == ["10:00", "2G", "2"]  # what the study declares
    assert project.digests("workers", analyses=True) == project.digests("clean", analyses=True)


def test_one_allocation_uses_its_own_cores(project):
    project.write("run", '#!/bin/sh\nexec "$@"\n')  # the tests' environment is already active
    (project.root / "run").chmod(0o755)
    script = ["profiles/slurm/allocation.sbatch", "compute", "--config", "results=allocated"]
    options = ["--wait", "--cpus-per-task=1", "--mem=3G", "--output=allocation.log"]
    subprocess.check_call(["sbatch", *options, *script], cwd=project.root, env=project.environment)
    assert "Provided cores: 1 " in (project.root / "allocation.log").read_text()
    assert project.digests("allocated") == project.digests("clean")
