"""`fit choice` and `recover choice`."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from reinstate.cli.console import warn
from reinstate.cli.fitting import Fitting, Outputs, Recovering, Searching, names
from reinstate.cli.groups import grouped
from reinstate.cli.options import File
from reinstate.cli.output import write_example
from reinstate.errors import UserError

if TYPE_CHECKING:
    from pandas import DataFrame

Models = Annotated[
    str, typer.Option(help="Comma-separated: independent, rollout, intermediate, softmax; or all.")
]


@dataclass(frozen=True)
class Input:
    """The choices, and the task that they were made in."""

    file: File
    transitions: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The steps: source, target, probability; or a matrix."),
    ] = None
    rewards: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What entering a state pays: state, reward.")
    ] = None
    end_state: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STATE",
            help="A state that ends the episode despite its steps. May be repeated.",
        ),
    ] = None
    paid_for_ever: Annotated[
        bool,
        typer.Option("--paid-for-ever", help="Any other state that leads only to itself pays on."),
    ] = False


@grouped
def fit(*, given: Input, models: Models = "intermediate,softmax", options: Fitting) -> None:
    """Fit TCM-SR to choices between two start states of a Markov task.

    FILE has the columns subject, trial, option_a, option_b and choice, which is the state chosen
    or a or b.
    """
    if options.example:
        return _example(given, "fit", options.seed)
    return options.run(*_read(given, models, options), block="trial", outputs=_outputs)


@grouped
def recover(
    *, given: Input, models: Models = "independent,rollout,softmax", options: Recovering
) -> None:
    """Simulate choices between your offers, and refit them.

    FILE is as for `fit choice`, but only its offers matter, so every choice may be a.
    """
    if options.example:
        return _example(given, "recover", options.seed)
    if options.criterion == "held-out":
        raise UserError("--criterion held-out would refit once for every trial; use aic or bic")
    candidates, people = _read(given, models, options)
    return options.run(candidates, people.values())


def _read(given: Input, models: str, options: Searching) -> tuple[Any, Any]:
    """The models by name, and each subject's choices."""
    from reinstate.experiments.choice import files
    from reinstate.experiments.choice.models import DRIFTS, choice_model

    if given.transitions is None or given.rewards is None:
        raise UserError("give the task with --transitions FILE and --rewards FILE; see --example")
    table = files.read_choices(given.file, options.file_options, by=options.by)
    task = files.read_task(
        given.transitions,
        given.rewards,
        {*table.option_a, *table.option_b},
        options.file_options.for_side_file(),
        end_states=given.end_state or (),
        paid_for_ever=given.paid_for_ever,
    )
    table = files.numbered_options(given.file, table, task)
    people = options.people(table, files.choices_by_subject)
    typer.echo(f"{len(people)} participants, {len(table)} choices, {len(task.states)} states\n")
    return {name: choice_model(name, task) for name in names(models, [*DRIFTS, "softmax"])}, people


def _outputs(fits: "DataFrame", rows: list[Any]) -> Outputs:
    from reinstate.analysis.fitting.subject_fits import stacked
    from reinstate.experiments.choice import predictions
    from reinstate.experiments.choice.models import SOFTMAX_NOTE

    fits = predictions.described_fits(fits, rows)
    if (fits.model == "softmax").any():
        typer.echo(f"Note: {SOFTMAX_NOTE}.\n")
    for model, own in fits.groupby("model", sort=False):
        counts = own.undetermined.str.split().explode().value_counts()
        if len(counts):
            listed = ", ".join(f"{name} in {n}" for name, n in counts.items())
            warn(
                f"of {len(own)} fits of {model}, the offers do not determine {listed}; "
                "see `undetermined` in fits.csv"
            )
    trials = stacked(rows, predictions.predicted_trials)
    rates = predictions.offer_rates(trials)
    tables = {"fits": fits, "trials": trials, "offers": rates}
    return tables, {"offers": predictions.offers_figure(rates)}


def _example(given: Input, verb: str, seed: int) -> None:
    from reinstate.experiments.choice.designs import example_tables

    file = given.file
    steps = given.transitions or file.with_name(f"{file.stem}-transitions.csv")
    paid = given.rewards or file.with_name(f"{file.stem}-rewards.csv")
    contents = dict(zip([file, steps, paid], example_tables(rng=seed)))
    write_example(contents, verb, "choice", file, "--transitions", steps, "--rewards", paid)
