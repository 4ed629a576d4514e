"""`fit judgment` and `recover judgment`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from reinstate.cli.fitting import Fitting, Outputs, Recovering, Searching, names
from reinstate.cli.groups import grouped
from reinstate.cli.options import File
from reinstate.cli.output import write_example

Models = Annotated[
    str,
    typer.Option(
        help="Comma-separated: tcm-sr, own-recalls, recall-rates, perfect-memory, model-free; "
        "or all."
    ),
]


@grouped
def fit(*, file: File, models: Models = "all", options: Fitting) -> None:
    """Fit TCM-SR and its rivals to people's recall of items and judgments of their value.

    FILE has the columns subject, list, trial_type, position, item, value and response. A study row
    has a value. An offer or an estimate has a row per item, its own number as position, and a
    response: 1 (take) or 0 (leave), or a number. Recall rows are as for `fit recall`.
    """
    if options.example:
        return _example(file, "fit", options.seed)
    return options.run(*_read(file, models, options), block="list", outputs=_outputs)


@grouped
def recover(*, file: File, models: Models = "all", options: Recovering) -> None:
    """Simulate recall and judgments of your lists, and refit them.

    FILE is as for `fit judgment`, but only its design matters: it needs no recall rows, and every
    offer's response may be 0.
    """
    if options.example:
        return _example(file, "recover", options.seed)
    candidates, people = _read(file, models, options)
    return options.run(candidates, people.values())


def _read(file: Path, models: str, options: Searching) -> tuple[Any, Any]:
    """The models by name, and each subject's judgments."""
    from reinstate.experiments.free_recall.judgment_models import JUDGES, judgment_model
    from reinstate.formats import judgments_by_subject, read_judgments

    table = read_judgments(file, options.file_options, extra=[options.by] if options.by else [])
    people = judgments_by_subject(table)
    recalls = sum(data.lists.counts.sum() for data in people.values())
    judgments = sum(len(data.table) for data in people.values())
    typer.echo(f"{len(people)} participants, {recalls} recalls, {judgments} judgments\n")
    candidates = {name: judgment_model(name, people.values()) for name in names(models, JUDGES)}
    return candidates, options.people(table, judgments_by_subject, "subject", "list")


def _outputs(_fits: Any, rows: list[Any]) -> Outputs:
    from reinstate.analysis.fitting.subject_fits import stacked
    from reinstate.experiments.free_recall import judgment_predictions as predictions

    trials = stacked(rows, predictions.predicted_judgments)
    curves = predictions.response_curves(trials)
    figure = predictions.responses_figure(curves)
    return {"trials": trials, "responses": curves}, {"responses": figure}


def _example(file: Path, verb: str, seed: int) -> None:
    from reinstate.experiments.free_recall.judgment_predictions import example_judgments

    write_example({file: example_judgments(rng=seed)}, verb, "judgment", file)
