# Dates and .snakemake/ do not survive a move or a copy, so content decides what runs. Each job
# makes a stamp that is named after its fingerprint, and inputs that are up to date are ancient.

import re
from functools import partial

from reinstate.pipeline.declarations.vocabulary import PARTS
from reinstate.pipeline.jobs import PRODUCTS, Job
from reinstate.pipeline.resources import request
from reinstate.pipeline.running import run


def targets():
    """Targets narrow each other, as in `compute dissertation`, so the rules must know them all."""
    return set(workflow.dag_settings.targets or ["all"])


def selected():
    return PLAN.selected(targets())


def builds_manuscript():
    """Beside `fetch` or `compute`, a part or a study only narrows that target."""
    named = not targets().isdisjoint([*PARTS, *PLAN.studies])
    return "all" in targets() or (named and targets().isdisjoint(["fetch", "compute"]))


def cores():
    """A listing or a report needs no --cores."""
    try:
        return workflow.cores
    except WorkflowError:
        return 1


def declared(job):
    """A job's stores, tables and figures, as its rule's outputs."""
    flagged = []
    for path in job.outputs:
        if path.suffix == ".png" and job.step == "figure":
            labels = {"figure": path.stem}
            path = report(path, caption="../report/figure.rst", category=job.name, labels=labels)
        elif path.suffix == ".zarr":
            path = directory(path)
        flagged.append(path)
    return flagged


OUTDATED = set()  # at any time in this run


def ended(*jobs):
    """The inputs that make a rule wait for these jobs.

    A job that has just ended must not turn ancient: if Snakemake planned again before hearing of
    its end, it would drop the jobs that wait for it.
    """
    OUTDATED.update(job for job in jobs if job.why_outdated())
    paths = []
    for job in jobs:
        files = [job.status_path, job.stamp]
        paths += files if job in OUTDATED else ancient(files)
    return paths


def results_of(*jobs):
    return ended(*jobs) + [ancient(path) for job in jobs for path in job.outputs]


def sources_needed(name):
    """A simulation that is up to date needs no data."""
    return PLAN.sources_of(name) if Job(PLAN, "simulate", name).why_outdated() else []


def needs_check(name):
    arrived = not any(Job(PLAN, "download", s).status.missing for s in PLAN.sources_of(name))
    return PLAN.studies[name].checks_its_data and arrived and not PLAN.ran(name, "simulate")


def can_run(name):
    """Whether a study has all that it needs. This is known once its checkpoints have run."""
    for other in PLAN.studies[name].spec.inputs:
        can_run(other)
    for source in sources_needed(name):
        checkpoints.download.get(source=source)
    if needs_check(name):
        checkpoints.check.get(study=name)
    return not PLAN.missing(name) or PLAN.settings.missing == "error"  # then its job fails


def steps_of(name, steps, wildcards):
    """The inputs that ask for some steps of a study, if it is selected and can run."""
    if name not in selected() or not can_run(name):
        return []
    if "figure" in steps:
        inputs_of_figure(name, wildcards)  # whether it is up to date may turn on others' downloads
    return ended(*(job for job in PLAN.jobs(name) if job.step in steps))


def studies(names=PLAN.studies, steps=("simulate", "analyse", "figure")):
    """An input function for each study, so that one waits for no other's download."""
    return [partial(steps_of, name, steps) for name in names]


def data_of(name):
    """A study's downloads, and the stores of the studies that it reads."""
    downloads = [Job(PLAN, "download", source).status_path for source in sources_needed(name)]
    others = [Job(PLAN, "simulate", other) for other in PLAN.studies[name].spec.inputs]
    return ancient(downloads) + results_of(*others)


def inputs_of_simulation(name, wildcards):
    checks = [Job(PLAN, "check", name).status_path] if needs_check(name) else []
    return data_of(name) + ancient(checks)


def inputs_of_figure(name, wildcards):
    """Its study's earlier steps, and those of each study that it draws on and that can run."""
    names = [name, *filter(can_run, PLAN.studies[name].spec.draws_on)]
    return results_of(*(job for each in names for job in PLAN.jobs(each)[:-1]))


def trigger(job):
    return lambda wildcards: job.trigger()


def trigger_over(names, job, wildcards):
    """Snakemake makes no missing input of a job that seems up to date, as after a narrower run."""
    able = [name for name in set(names) & set(selected()) if not PLAN.missing(name)]
    return job.trigger("studies-to-run" if PLAN.finished(able) != able else "")


def everything(wildcards):
    """The ledger, the manuscript, the provenance and the selected studies' numbered figures."""
    stems = [stem for stem, names in PLAN.numbered.items() if set(names) & set(selected())]
    jobs = [Job(PLAN, step) for step in PRODUCTS] + [Job(PLAN, "numbered", stem) for stem in stems]
    return results_of(*jobs)
