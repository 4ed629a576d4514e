"""The command line.

Commands import the library inside their bodies, so that `--help` waits for Typer alone.
"""

from typing import Annotated

import typer

from reinstate.cli import (
    analyse,
    bandit,
    choice,
    judgment,
    recall,
    recency,
    reproduce,
    segment,
    steps,
)
from reinstate.cli.exits import Run, reporting_errors


def _group(description: str) -> typer.Typer:
    return typer.Typer(
        help=description,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"reinstate {version('reinstate')}")
        raise typer.Exit


app = _group(
    "Models of episodic memory and generalization, on your own data.\n\n"
    "To try a command, add --example: it writes a small input to FILE."
)
_fit = _group("Fit models to each participant's data.")
_analyse = _group("Run Chapter 4's analyses on the trials of an experiment.")
_recover = _group("Check whether a design can tell parameters and models apart.")


@app.callback()
def _main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
    traceback: Annotated[
        bool,
        typer.Option(
            "--traceback",
            envvar="REINSTATE_TRACEBACK",
            help="Show where in the code an error arose.",
        ),
    ] = False,
) -> None:
    Run.traceback = traceback


app.add_typer(_fit, name="fit")
app.add_typer(_recover, name="recover")
app.add_typer(_analyse, name="analyse")
_TASKS = {
    "bandit": bandit,
    "recall": recall,
    "judgment": judgment,
    "steps": steps,
    "choice": choice,
}
for _name, _task in _TASKS.items():
    _fit.command(_name)(reporting_errors(_task.fit))
    _recover.command(_name)(reporting_errors(_task.recover))
_analyse.command("grocery")(reporting_errors(analyse.grocery))
_analyse.command("gridworld")(reporting_errors(analyse.gridworld))
app.command("segment")(reporting_errors(segment.segment))
app.command("recency")(reporting_errors(recency.recency))
app.command(
    "reproduce",
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    options_metavar="[OPTIONS] [SNAKEMAKE ARGUMENTS]",
)(reporting_errors(reproduce.reproduce))
