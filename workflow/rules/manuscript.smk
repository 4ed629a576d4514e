# These rules span the studies that the targets name, so they run where the targets are known.
# Each also reports any other study that is up to date, so a narrow target loses no earlier work.

LEDGER, MANUSCRIPT, PROVENANCE = (Job(PLAN, step) for step in PRODUCTS)


rule ledger:
    localrule: True
    input:
        studies(),
        partial(trigger_over, PLAN.studies, LEDGER),
    output:
        report(OUT / "claims.csv", caption="../report/claims.rst", category="Ledger"),
        report(OUT / "coverage.csv", caption="../report/coverage.rst", category="Ledger"),
        OUT / "codecheck.yml",
        OUT / "summary.txt",
        status=LEDGER.status_path,
        stamp=LEDGER.stamp,
    log:
        OUT / "logs/ledger.log",
    run:
        run(LEDGER, log[0])


rule manuscript:
    localrule: True
    input:
        studies(),
        partial(trigger_over, PLAN.studies, MANUSCRIPT),
    output:
        update(OUT / "manuscript.pdf"),  # a failed build leaves the last ones
        update(OUT / "supplement.pdf"),
        update(OUT / "manuscript.html"),
        directory(OUT / "manuscript"),
        directory(OUT / "overview"),
        status=MANUSCRIPT.status_path,
        stamp=MANUSCRIPT.stamp,
    log:
        OUT / "logs/manuscript.log",
    priority: 1
    run:
        run(MANUSCRIPT, log[0])


rule provenance:
    localrule: True
    input:
        studies(),
        partial(trigger_over, PLAN.studies, PROVENANCE),
    output:
        OUT / "provenance.json",
        status=PROVENANCE.status_path,
        stamp=PROVENANCE.stamp,
    log:
        OUT / "logs/provenance.log",
    run:
        run(PROVENANCE, log[0])


# The dissertation's figures and tables under its own numbers, such as figures/figure-3.4.pdf.
for stem, names in PLAN.numbered.items():
    numbered = Job(PLAN, "numbered", stem)

    rule:
        name:
            re.sub(r"\W", "_", stem)
        localrule: True
        input:
            studies(names),
            partial(trigger_over, names, numbered),
        output:
            numbered.outputs,
            status=numbered.status_path,
            stamp=numbered.stamp,
        log:
            OUT / f"logs/{stem}.log",
        params:
            stem=stem,
        run:
            run(Job(PLAN, "numbered", params.stem), log[0])
