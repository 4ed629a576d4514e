# Each study has a rule per step, such as simulate_grocery, analyse_grocery and figure_grocery.

for name, study in PLAN.studies.items():
    simulation = Job(PLAN, "simulate", name)
    analysis = Job(PLAN, "analyse", name)
    figure = Job(PLAN, "figure", name)
    asks = {step: request(study, step, cores()) for step in study.steps}
    gpus = study.spec.resources.gpu if PLAN.settings.scheduler in ("threads", "local") else 0
    scattered = Job(PLAN, "scatter", name, "{index}")

    if study.scattered:

        rule:
            name:
                f"scatter_{name}"
            input:
                partial(inputs_of_simulation, name),
            output:
                status=scattered.status_path,
                stamp=temp(scattered.stamp),
            log:
                OUT / f"logs/{name}.scatter-{{index}}.log",
            priority: asks["simulate"].priority
            threads: asks["simulate"].threads
            resources:
                **asks["simulate"].resources,
                gpu=gpus or None,
            params:
                study=name,
            run:
                run(Job(PLAN, "scatter", params.study, wildcards.index), log[0], threads=threads)

    if study.has("simulate"):

        rule:
            name:
                f"simulate_{name}"
            input:
                partial(inputs_of_simulation, name),
                ancient(expand(scattered.stamp, index=study.scattered)),
                trigger(simulation),
            output:
                declared(simulation),
                status=simulation.status_path,
                stamp=simulation.stamp,
            log:
                OUT / f"logs/{name}.simulate.log",
            priority: asks["simulate"].priority
            threads: asks["simulate"].threads
            resources:
                **asks["simulate"].resources,
                gpu=gpus or None,
            params:
                study=name,
            run:
                run(Job(PLAN, "simulate", params.study), log[0], threads=threads)

    if study.has("analyse"):

        rule:
            name:
                f"analyse_{name}"
            input:
                lambda w, job=simulation: results_of(job),
                trigger(analysis),
            output:
                declared(analysis),
                status=analysis.status_path,
                stamp=analysis.stamp,
            log:
                OUT / f"logs/{name}.analyse.log",
            priority: asks["analyse"].priority
            threads: asks["analyse"].threads
            resources:
                **asks["analyse"].resources,
            params:
                study=name,
            run:
                run(Job(PLAN, "analyse", params.study), log[0], threads=threads)

    rule:
        name:
            f"figure_{name}"
        input:
            partial(inputs_of_figure, name),
            trigger(figure),
        output:
            declared(figure),
            status=figure.status_path,
            stamp=figure.stamp,
        log:
            OUT / f"logs/{name}.figure.log",
        priority: asks["figure"].priority
        resources:
            **asks["figure"].resources,
        params:
            study=name,
            caption=study.spec.model_dump(include={"title", "covers"}),
        run:
            run(Job(PLAN, "figure", params.study), log[0])
