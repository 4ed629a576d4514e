# A part or a study gives the same products as `all`, with fewer studies reported in them.
for target in [*PARTS[:-1], *PLAN.studies]:

    rule:
        name:
            target
        input:
            lambda w: everything(w) if builds_manuscript() else [],


rule compute:
    input:
        studies(steps=["simulate"]),


# With no output, these run whenever they are named. Their inputs must not be ancient: Snakemake
# drops a job whose inputs are all ancient and about to be made again.
for target, needed in {
    "verify": lambda w: results_of(LEDGER),
    "reference": everything,
    "arxiv": lambda w: results_of(MANUSCRIPT),
}.items():

    rule:
        name:
            target
        localrule: True
        input:
            lambda w, needed=needed: [Path(path) for path in needed(w)],
        log:
            OUT / f"logs/{target}.log",
        params:
            step=target,
        run:
            run(Job(PLAN, params.step), log[0])
