keep-going: true # one study's failure stops no other
# Stamps decide what is up to date (see workflow/rules/common.smk), and a killed job leaves none.
ignore-incomplete: true
rerun-triggers: [mtime]
nolock: true # the workflow holds a lock of its own, which a killed run cannot leave behind
force-use-threads: true # a job forks its own process, in place of starting Snakemake again
logger: [steps]
show-failed-logs: true
scheduler: greedy
# The default rate. Each finished job makes the scheduler wake once more in every such span, until
# the run ends; at the default span of a second, that takes most of a core.
max-jobs-per-timespan: 6000/1m
resources:
  memory_percent: 80
