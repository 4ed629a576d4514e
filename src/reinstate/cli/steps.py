"""`fit steps` and `recover steps`."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from reinstate.cli.fitting import Fitting, Outputs, Recovering, Searching, names
from reinstate.cli.groups import grouped
from reinstate.cli.options import File
from reinstate.cli.output import write_example


@dataclass(frozen=True)
class Input:
    """The file, what people knew beforehand, and the models."""

    file: File
    known: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Steps mastered beforehand: state, action, next_state, reward."
        ),
    ] = None
    barriers: Annotated[
        bool,
        typer.Option(
            "--barriers", help="A closed action shows that the state behind it is blocked."
        ),
    ] = False
    models: Annotated[
        str,
        typer.Option(help="Comma-separated: tcm-sr, sr, model-based, model-free, hybrid; or all."),
    ] = "all"


@grouped
def fit(*, given: Input, options: Fitting) -> None:
    """Fit TCM-SR and its rivals to learning and choosing over several steps.

    FILE has the columns subject, episode, step, state, action, next_state and reward. It may have
    open (the actions on offer, separated by |) and forced (true for a step that was not chosen).
    """
    if options.example:
        return _example(given.file, "fit", options.seed)
    return options.run(*_read(given, options), block="episode", outputs=partial(_outputs, options))


@grouped
def recover(*, given: Input, options: Recovering) -> None:
    """Simulate learners in your task, and refit them.

    FILE is as for `fit steps`. An action does what it did for that person at about that time.
    """
    if options.example:
        return _example(given.file, "recover", options.seed)
    models, people = _read(given, options)
    return options.run(models, people.values())


def _read(given: Input, options: Searching) -> tuple[Any, Any]:
    """The models by name, and each subject's steps."""
    from reinstate.experiments.steps import files
    from reinstate.experiments.steps.models import LEARNERS, steps_model

    table = files.read_steps(given.file, options.file_options, by=options.by)
    known = given.known and files.read_known(given.known, options.file_options.for_side_file())
    people = files.steps_by_subject(table, known=known, barriers=given.barriers)
    typer.echo(f"{len(people)} participants, {len(table)} steps, {table.state.nunique()} states\n")
    models = {name: steps_model(name, people.values()) for name in names(given.models, LEARNERS)}
    return models, files.by_episode(people, table, options.by) if options.by else people


def _outputs(options: Fitting, _fits: Any, rows: list[Any]) -> Outputs:
    from reinstate.analysis.fitting.subject_fits import stacked
    from reinstate.experiments.steps.models import StepsModel
    from reinstate.experiments.steps.predictions import behaviour, behaviour_figure

    measures = behaviour(rows, rng=options.seed)
    tables = {"trials": stacked(rows, StepsModel.predict), "behaviour": measures}
    return tables, {"behaviour": behaviour_figure(measures)}


def _example(file: Path, verb: str, seed: int) -> None:
    from reinstate.experiments.steps.predictions import example_steps

    write_example({file: example_steps(rng=seed)}, verb, "steps", file)
