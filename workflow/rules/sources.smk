# These find out which studies can run. They are local, so that compute nodes need no network.

from reinstate.pipeline.steps.download import download, fetch


checkpoint download:
    localrule: True
    input:
        lambda w: Job(PLAN, "download", w.source).trigger(),
    output:
        Job(PLAN, "download", "{source}").status_path,
    log:
        PLAN.fetched / "logs/{source}.log",
    wildcard_constraints:
        source="|".join(map(re.escape, [*PLAN.sources, *PLAN.models])) or "$^",
    priority: 100_000
    run:
        download(PLAN, wildcards.source, log[0])


checkpoint check:
    localrule: True
    input:
        lambda w: data_of(w.study),
        lambda w: Job(PLAN, "check", w.study).trigger(),
    output:
        OUT / "{study}/check.json",
    log:
        OUT / "logs/{study}.check.log",
    priority: 100_000
    run:
        run(Job(PLAN, "check", wildcards.study), log[0])


# With no output this always runs.
rule fetch:
    localrule: True
    log:
        PLAN.fetched / "logs/fetch.log",
    run:
        fetch(PLAN, selected(), log[0])
