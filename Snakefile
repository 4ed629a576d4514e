from snakemake.utils import min_version

from reinstate.pipeline import launch
from reinstate.pipeline.jobs import accept_touched
from reinstate.pipeline.missing import what_is_missing
from reinstate.pipeline.project import ROOT

min_version("9.20")


configfile: ROOT / "config/config.yaml"


report: "workflow/report/workflow.rst"


# The default profile keeps a local run within 80% of memory. A cluster's jobs share none.
resource_scopes:
    memory_percent="local",


PLAN = launch.make_plan(config)
OUT = PLAN.out
launch.cancel_timers_at_exit()


include: "workflow/rules/common.smk"
include: "workflow/rules/sources.smk"
include: "workflow/rules/studies.smk"
include: "workflow/rules/manuscript.smk"
include: "workflow/rules/targets.smk"


rule all:
    default_target: True
    input:
        everything,


onstart:
    launch.lock_results(PLAN)


onsuccess:
    accept_touched()
    launch.tidy_up(PLAN)
    if builds_manuscript() and not LEDGER.why_outdated():  # as it is after --until
        print(launch.closing_summary(PLAN))
    elif "compute" in targets():
        print(*what_is_missing({name: PLAN.missing(name) for name in selected()}), sep="\n")
