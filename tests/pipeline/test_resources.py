"""What jobs and dask workers ask for, and whom a scheduler lets in."""

import json
import os

import pytest
from distributed import Client, Security
from pipeline.scratch import ROOT

from reinstate.errors import UserError
from reinstate.pipeline.clusters import start_cluster
from reinstate.pipeline.declarations.schema import validate
from reinstate.pipeline.declarations.settings import Resources, Settings
from reinstate.pipeline.plan import Plan
from reinstate.pipeline.resources import request

REFUSED = "closed|Timed out"
LOOPBACK = {"scheduler_options": {"host": "127.0.0.1"}}


def memory(study, step, attempt=1):
    return request(study, step, cores=1).resources["mem_mb"](None, attempt)


def test_memory_covers_the_references_peaks_and_snakemakes_own_processes():
    studies = Plan(Settings()).studies
    jobs = json.loads((ROOT / "results/reference/provenance.json").read_text())["jobs"]
    measured = [(*job.split("/")[:2], cost["peak_mb"]) for job, cost in jobs.items()]
    measured = [row for row in measured if row[0] in studies]
    assert len(measured) > 50
    for name, step, peak_mb in measured:
        step = step if step in ("analyse", "figure") else "simulate"
        assert memory(studies[name], step) > peak_mb + 260, f"{name}/{step}"


def test_a_configuration_can_raise_an_analysis_above_its_cap():
    def grocery(**resources):
        return Plan(Settings(studies={"grocery": {"resources": resources}})).studies["grocery"]

    assert memory(grocery(mem_mb=96_000), "analyse") < 10_000
    large = grocery(mem_mb=96_000, analysis_mem_mb=40_000)
    assert 40_000 < memory(large, "analyse") < memory(large, "analyse", attempt=2) == 64_000
    assert memory(large, "simulate", attempt=3) == memory(large, "simulate")


def test_a_worker_is_a_job_with_the_studys_time_memory_and_gpu(tmp_path):
    cluster = LOOPBACK | {"cores": "4", "n_workers": 0, "account": "0123"}
    settings = Settings(scheduler="slurm", results=tmp_path, cluster=cluster)
    with start_cluster(settings, Resources(mem_mb=3584, runtime=245, gpu=1), 1) as started:
        script = started.job_script()
    for wanted in ("-t 04:05:00", "--mem=14G", "-A 0123", "--gpus=1", "--nthreads 4"):
        assert wanted in script
    assert "--nworkers" not in script


@pytest.mark.parametrize(
    ("cluster", "message"),
    [({"walltime": 43200}, "walltime in quotes"), ({"processes": 2}, "raise n_workers")],
)
def test_a_cluster_that_would_misbehave_is_refused(cluster, message):
    with pytest.raises(UserError, match=message):
        validate(Settings, {"cluster": cluster}, "configuration")


@pytest.mark.parametrize("scheduler", ["local", "slurm"])
def test_a_scheduler_refuses_a_client_without_its_key(scheduler, tmp_path):
    """No worker is started, so this needs no Slurm."""
    settings = Settings(scheduler=scheduler, results=tmp_path, cluster=LOOPBACK | {"n_workers": 0})
    with start_cluster(settings, Resources(), workers=0) as cluster:
        address = cluster.scheduler_address
        assert address.startswith("tls://127.0.0.1:")
        with Client(cluster) as ours:
            assert ours.run_on_scheduler(os.getpid) == os.getpid()
        with pytest.raises(OSError, match=REFUSED):
            Client(address.replace("tls://", "tcp://"), timeout=1)

        # This one trusts the scheduler's certificate, which is public, but has a key of its own.
        stranger = Security.temporary()
        stranger.tls_ca_file = cluster.security.tls_ca_file
        with pytest.raises(OSError, match=REFUSED):
            Client(address, security=stranger, timeout=1)
        assert not [key for key in tmp_path.iterdir() if key.stat().st_mode & 0o077]
