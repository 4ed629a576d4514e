"""`fit bandit` and `recover bandit`."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from reinstate.cli.console import warn
from reinstate.cli.fitting import Fitting, Outputs, Recovering, Searching, named_condition, names
from reinstate.cli.groups import grouped
from reinstate.cli.options import File, Reading
from reinstate.cli.output import write_example
from reinstate.errors import UserError

if TYPE_CHECKING:
    from pandas import DataFrame

    from reinstate.experiments.bandits.files import Trials
    from reinstate.experiments.bandits.models import BanditModel
    from reinstate.generalization.spaces import Space

SPATIAL_MODELS = "gp-ucb,bmt-ucb"
ARMS_MODELS = "rw-softmax,kalman-ucb,kalman-thompson,kalman-hybrid"
PER_ROUND = Fitting(folds=None)


@dataclass(frozen=True)
class Input:
    """The file, its task, and the models."""

    file: File
    grid: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="The grid's width and height, as in 8x8; a line is 30x1."),
    ] = None
    graph: Annotated[
        Path | None,
        typer.Option(metavar="EDGES", help="Or a file of a graph's edges, source and target."),
    ] = None
    arms: Annotated[
        int | None, typer.Option(metavar="N", help="Or a number of independent arms.")
    ] = None
    models: Annotated[
        str | None,
        typer.Option(
            help="Comma-separated, each LEARNER-POLICY and then any of -sticky, -local, -lapse, "
            "-bias, -priors, -asymmetric. Learners: gp, bmt, kalman, rw, sr, knn, dnn, wsls. "
            "Policies: ucb, softmax, thompson, hybrid, explore, egreedy, ucbgreedy.  "
            f"[default: {SPATIAL_MODELS}; with --arms, {ARMS_MODELS}]"
        ),
    ] = None
    authors_code: Annotated[
        bool, typer.Option("--authors-code", help="Use the likelihood behind the published fits.")
    ] = False
    reward_center: Annotated[
        float | None,
        typer.Option(help="The reward that people expect beforehand.  [default: it is fitted]"),
    ] = None
    reward_scale: Annotated[
        float | None,
        typer.Option(help="Divide rewards by this, and so the parameters.  [default: 1]"),
    ] = None
    one_based: Annotated[bool, typer.Option("--one-based", help="Tiles count from 1.")] = False
    missed: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The choice that marks a missed trial, if not empty."),
    ] = None

    @property
    def units(self) -> dict[str, Any]:
        scale = 1.0 if self.reward_scale is None else self.reward_scale
        return {"center": self.reward_center or 0.0, "scale": scale}


@grouped
def fit(*, given: Input, options: Fitting = PER_ROUND) -> None:
    """Fit learners and policies to choices in a bandit task.

    FILE has the columns subject, round (if there are several), trial, x, y, reward; with --graph or
    --arms, arm replaces x and y. Trials marked in a column called forced are learned from but not
    predicted. Without it, so is each round's first trial on a grid or graph.
    """
    if options.example:
        return _example(given, "fit", options.seed)
    trials, people = _read(given, options)
    models = _models(given, options, trials.space)
    _warn_of_a_safe_arm(trials, models)
    tried_lapses = any("lapse" in model.agent.parameters for model in models.values())
    remedy = "" if tried_lapses else "-lapse limits what random choices can cost"
    outputs = partial(_outputs, given, options, trials)
    return options.run(models, people, block="round", outputs=outputs, remedy=remedy)


@grouped
def recover(*, given: Input, options: Recovering) -> None:
    """Simulate searches with your design, and refit them.

    FILE is as for `fit bandit`. Simulated people keep its rounds, their lengths and forced trials,
    and meet smooth random payoffs over the range of its rewards. With --arms, each arm pays as it
    did at about that point in FILE.
    """
    if options.example:
        return _example(given, "recover", options.seed)
    trials, people = _read(given, options)
    designs = [people[subject] for subject in trials.counts.subject if subject in people]
    models = _models(given, options, trials.space)
    return options.run(models, [rounds for rounds in designs if rounds.scored.any()])


def _space(given: Input, options: Reading) -> "Space":
    from reinstate.experiments.bandits.files import read_edges
    from reinstate.generalization.spaces import Arms, Grid

    if [given.grid, given.graph, given.arms].count(None) != 2:
        raise UserError("give either --grid, such as --grid 8x8, or --graph, or --arms")
    if given.graph is not None:
        return read_edges(given.graph, options.file_options.for_side_file())
    if given.arms is not None:
        return Arms(given.arms)
    if not (size := re.fullmatch(r"(\d+)(?:[x×](\d+))?", str(given.grid).strip().lower())):
        raise UserError(f"--grid takes WIDTHxHEIGHT, such as 8x8, not {given.grid!r}")
    return Grid(int(size[1]), int(size[2] or 1))


def _models(given: Input, options: Searching, space: "Space") -> dict[str, "BanditModel"]:
    from reinstate.analysis.fitting.model import fix, set_bounds
    from reinstate.experiments.bandits.models import bandit_model

    if given.authors_code and None in (given.reward_center, given.reward_scale):
        raise UserError(
            "--authors-code needs --reward-center and --reward-scale, since that likelihood "
            "depends on both; for rewards from 0 to 100 the authors take 50 and 100"
        )
    wanted = names(given.models or (ARMS_MODELS if given.arms else SPATIAL_MODELS))
    models = {name: bandit_model(name, space, authors_code=given.authors_code) for name in wanted}
    # These also reach the models that would take their initial value from the rewards.
    bounded = any(text.strip().startswith("initial_value=") for text in options.bounds or [])
    initial = options.fixed.get("initial_value", None if given.reward_center is None else 0.0)
    for name in (name for name in models if "initial_value" in models[name].agent.parameters):
        if bounded:
            models[name] = set_bounds(models[name], initial_value=(-1, 1))
        elif initial is not None:
            models[name] = fix(models[name], initial_value=initial)
    return models


def _read(given: Input, options: Searching) -> tuple["Trials", dict[Any, Any]]:
    """The file's trials, and each person's rounds."""
    from reinstate.experiments.bandits.files import read_trials
    from reinstate.experiments.bandits.models import searches

    space, reading = _space(given, options), options.file_options
    trials = read_trials(given.file, space, reading, given.one_based, options.by, given.missed)
    table, counts = trials.table, trials.counts
    center, scale = given.units["center"], given.units["scale"]
    build = partial(searches, space=trials.space, center=center, scale=scale)
    people = options.people(table, build, "subject", "round")
    summary = f"{len(people)} participants, {counts.rounds.sum()} rounds, {len(table)} trials"
    if counts.missed.any():
        summary += f" and {counts.missed.sum()} missed"
    if "forced" in table:
        summary += f"; {table.forced.sum()} were forced"
    if (center, scale) == (0, 1):
        summary += "\nParameters are in the units of the rewards."
    else:
        summary += f"\nRewards enter as (reward - {center:g}) / {scale:g}."
    if given.reward_center is not None:
        summary += f" People are taken to expect {given.reward_center:g} at first."
    typer.echo(f"{summary}\n")
    return trials, people


def _warn_of_a_safe_arm(trials: "Trials", models: dict[str, "BanditModel"]) -> None:
    from reinstate.generalization.spaces import Arms

    if isinstance(trials.space, Arms) and not any("priors" in name for name in models):
        paid = trials.table.groupby("arm").reward.agg(["nunique", "size"])
        safe = paid.index[(paid["nunique"] == 1) & (paid["size"] >= 20)]
        if 0 < len(safe) < len(paid):
            arm = trials.space.names[safe[0]]
            warn(f"the arm {arm} always pays the same; if people knew that, add -priors to a model")


def _outputs(
    given: Input, options: Fitting, trials: "Trials", fits: "DataFrame", rows: list[Any]
) -> Outputs:
    from reinstate.experiments.bandits.reports import fitted_curves, fitted_trials, search_figure

    units = given.units
    curves = fitted_curves(rows, options.by, options.seed, **units)
    # A file called trials.csv is often fitted in its own folder.
    in_place = given.file.resolve() == (options.out / "trials.csv").resolve()
    tables = {
        "fits": fits.assign(reward_center=units["center"], reward_scale=units["scale"]),
        "fitted_trials" if in_place else "trials": fitted_trials(trials.written, rows, **units),
        "counts": trials.counts,
        "curves": named_condition(curves, options.by),
    }
    return tables, {"curves": search_figure(curves, "condition" if options.by else None)}


def _example(given: Input, verb: str, seed: int) -> None:
    from reinstate.experiments.bandits.predictions import example_arms, example_trials

    file, arms = given.file, given.arms
    trials = example_trials(rng=seed) if arms is None else example_arms(arms, rng=seed)
    space = ["--grid", "8x8"] if arms is None else ["--arms", str(arms)]
    write_example({file: trials}, verb, "bandit", file, *space)
