"""What `fit` and `recover` do alike, whatever the task: their options, and the run itself."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from reinstate.cli.console import mapper, show, warn
from reinstate.cli.exits import FAILED, fail
from reinstate.cli.options import Reading
from reinstate.errors import UserError

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

    from reinstate.analysis.fitting.model import Model

Models = Mapping[str, "Model"]
Outputs = tuple[Mapping[str, "DataFrame"], Mapping[str, "Figure"]]


@dataclass(frozen=True, kw_only=True)
class Searching(Reading):
    """The options that `fit` and `recover` share."""

    fix: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Hold a parameter at a value. May be repeated."),
    ] = None
    bounds: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=LOW:HIGH", help="Search within other bounds. May be repeated."),
    ] = None
    starts: Annotated[
        int, typer.Option(min=1, help="How many starting points each search tries.")
    ] = 3
    by: str | None = None  # an option of `fit` alone

    def people(
        self, table: "DataFrame", build: Callable[["DataFrame"], Any], *blocks: str
    ) -> dict[Hashable, Any]:
        """Each subject's data, by condition with `--by`. The arguments are `split_by`'s."""
        from reinstate.analysis.fitting.conditions import split_by

        return split_by(table, self.by, build, blocks=blocks) if self.by else build(table)

    @property
    def fixed(self) -> dict[str, float]:
        """The values of `--fix`."""
        values = {}
        for setting in self.fix or []:
            name, _, value = setting.partition("=")
            try:
                values[name.strip()] = float(value)
            except ValueError:
                raise UserError(f"--fix takes NAME=NUMBER, not {setting!r}") from None
        return values

    def constrained(self, models: Models) -> dict[str, "Model"]:
        """The models with `--fix` and `--bounds` applied."""
        from reinstate.analysis.fitting.model import fix, set_bounds

        models = dict(models)
        for name, value in self.fixed.items():
            matches = [p for model in models.values() for p in model.parameters if p.name == name]
            if not any(p.free for p in matches) and value in [p.low for p in matches]:
                continue  # the task holds it there already
            for label in _having(models, name, "fix"):
                low, high = next(p.limits for p in models[label].parameters if p.name == name)
                if not low <= value <= high:
                    allowed = f"from {low:.3g} to {high:.3g}" if low < high else f"{low:g}"
                    raise UserError(f"{name} must be {allowed} in {label}, not {value:g}")
                models[label] = fix(models[label], **{name: value})
        for setting in self.bounds or []:
            name, _, ends = (part.strip() for part in setting.partition("="))
            try:
                low, high = map(float, ends.split(":"))
            except ValueError:
                raise UserError(f"--bounds takes NAME=LOW:HIGH, not {setting!r}") from None
            if name in self.fixed:
                raise UserError(f"give {name} either --fix or --bounds, not both")
            for label in _having(models, name, "bound"):
                models[label] = set_bounds(models[label], **{name: (low, high)})
        return models


@dataclass(frozen=True, kw_only=True)
class Fitting(Searching):
    """The options of every `fit` command."""

    by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The column of conditions, for --vary.")
    ] = None
    vary: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help="Comma-separated parameters, or all, that differ by condition. "
            "The rest are shared.",
        ),
    ] = None
    intervals: Annotated[
        bool, typer.Option("--intervals", help="Add 95% intervals: NAME_low and NAME_high.")
    ] = False
    pool: Annotated[
        bool,
        typer.Option("--pool", help="Shrink each person towards the group, and write group.csv."),
    ] = False
    folds: Annotated[
        int | None,
        typer.Option(min=2, help="Cross-validation folds. With no default, each round is one."),
    ] = 4

    def run(
        self,
        models: Models,
        people: Mapping[Hashable, Any],
        *,
        block: str,
        outputs: Callable[["DataFrame", list[Any]], Outputs],
        remedy: str = "",
    ) -> None:
        """Fit every model to every person, and show and save the results.

        Parameters
        ----------
        models
            By name. `--fix` and `--bounds` are applied here.
        people
            Each subject's data or, with `--by`, their data by condition.
        block
            What the task calls a block, such as "round".
        outputs
            Makes the task's own tables and figures from the fits and their `fitted_rows`.
        remedy
            What to try if one block decides a score.
        """
        from reinstate.analysis.fitting.differences import compare_conditions
        from reinstate.analysis.fitting.subject_fits import fit_group, fit_participants, fitted_rows
        from reinstate.analysis.fitting.summaries import cautions, summarise_fits
        from reinstate.formats.tables import natural_order
        from reinstate.plots.fits import fits_figure

        models = self.constrained(models)
        people = {subject: people[subject] for subject in sorted(people, key=natural_order)}
        settings: dict[str, Any] = {
            "by": self.by,
            "vary": names(self.vary, _free(models)) if self.vary else [],
            "intervals": self.intervals,
            "folds": self.folds,
            "starts": self.starts,
            "mapper": mapper("Fitting", self.workers),
        }
        if self.by:
            _check_conditions(people, self.by)
        tables: dict[str, DataFrame] = {}
        if self.pool:
            fits, tables["group"] = fit_group(models, people, **settings)
        else:
            fits = fit_participants(models, people, **settings)
        tables = {"fits": fits, "models": summarise_fits(fits), **tables}
        if self.by:
            tables["conditions"] = compare_conditions(fits)

        _show(tables, models, self.by)
        for sentence in cautions(fits, block, remedy):
            warn(sentence)
        if self.pool:
            _check_pooling(tables["group"], models)
        if fits["log_likelihood"].isna().all():
            self.publish({"fits": fits}, {})
            fail("no fit succeeded; fits.csv gives the reasons", FAILED)
        rows = list(fitted_rows(fits, models, people, self.by))
        own_tables, own_figures = outputs(fits, rows)
        figures = {"fits": fits_figure(fits, models, self.by), **own_figures}
        self.publish({**tables, **own_tables}, figures)


@dataclass(frozen=True, kw_only=True)
class Recovering(Searching):
    """The options of every `recover` command."""

    participants: Annotated[
        int, typer.Option(min=2, max=100_000, help="How many people to simulate from each model.")
    ] = 20
    truths: Annotated[
        Path | None,
        typer.Option(metavar="FITS", help="Simulate with the parameters in a fits.csv."),
    ] = None
    criterion: Annotated[
        Literal["aic", "bic", "held-out"], typer.Option(help="What picks the best model.")
    ] = "bic"

    def run(self, models: Models, designs: Iterable[Any]) -> None:
        """Recover on the designs, taken in turn; show and save the results."""
        from reinstate.analysis.fitting.recovery import recover
        from reinstate.formats.tables import TEXT, Column, read_table
        from reinstate.plots.fits import confusion_figure, recovery_figure

        models = self.constrained(models)
        if not _free(models):
            raise UserError("--fix leaves no parameter to recover")
        columns = dict.fromkeys(_free(models), Column("number", blank=True, optional=True))
        recovery = recover(
            models,
            list(islice(cycle(designs), self.participants)),
            truths=read_table(self.truths, {"model": TEXT} | columns) if self.truths else None,
            criterion=self.criterion,
            starts=self.starts,
            rng=self.seed,
            mapper=mapper("Recovering", self.workers),
        )
        correlations, confusion = recovery.correlations(), recovery.confusion()
        wide = correlations.pivot_table("correlation", "parameter", "model", sort=False).round(2)
        show(wide.rename_axis(columns=None).reset_index(names="true vs recovered"))
        show(confusion.round(2).rename_axis(columns=None).reset_index(names="generating / best"))
        tables = {
            "recovery": recovery.parameters,
            "correlations": correlations,
            "confusion": confusion.reset_index(),
            "scores": recovery.scores,
        }
        figures = {
            "recovery": recovery_figure(recovery.parameters, models),
            "confusion": confusion_figure(confusion),
        }
        self.publish(tables, figures)


def names(text: str, every: Iterable[str] = ("all",)) -> list[str]:
    """The names in a comma-separated list, or `every` name if the list is `all`."""
    listed = [name.strip().lower() for name in text.split(",")]
    return list(every) if listed == ["all"] else listed


def named_condition(table: "DataFrame", by: str | None) -> "DataFrame":
    """A table whose column `condition` has the user's name for it, or is gone without `by`."""
    if not by:
        return table.drop(columns="condition")
    taken = {by: f"{by}_"} if by != "condition" else {}
    return table.rename(columns={"condition": by} | taken)


def _free(models: Models) -> list[str]:
    return list(dict.fromkeys(p.name for m in models.values() for p in m.parameters if p.free))


def _having(models: Models, name: str, verb: str) -> list[str]:
    """The models in which a parameter is free or, if there are none, those that hold it."""
    having = [label for label, model in models.items() if name in _free({label: model})] or [
        label for label, model in models.items() if name in [p.name for p in model.parameters]
    ]
    if not having:
        raise UserError(f"cannot {verb} {name}: the free parameters are {', '.join(_free(models))}")
    return having


def _check_conditions(people: Mapping[Hashable, Any], by: str) -> None:
    levels = sorted({str(level) for conditions in people.values() for level in conditions})
    if len({level.casefold() for level in levels}) < len(levels):
        warn(f"values of {by} that differ only in case are kept apart: {', '.join(levels)}")


def _show(tables: Mapping[str, "DataFrame"], models: Models, by: str | None) -> None:
    left_out = ["frequency", "exceedance", "best_by_aic", "best_by_bic"]
    show(tables["models"].drop(columns=left_out, errors="ignore").dropna(axis=1, how="all"))
    columns = list(dict.fromkeys(p.name for model in models.values() for p in model.parameters))
    fits = tables["fits"]
    labels = fits["model"] + ", " + fits[by].astype(str) if by else fits["model"]
    medians = fits[columns].groupby(labels, sort=False).median().T.rename_axis(columns=None)
    show(medians.dropna(how="all").reset_index(names="median"))
    if by:
        left_out = ["mean_a", "mean_b", "scale", "held_out_gain", "held_out_gain_se"]
        show(tables["conditions"].drop(columns=left_out))
        if tables["conditions"]["p"].isna().any():
            warn("a difference has no p unless it varies between two or more people")


def _check_pooling(group: "DataFrame", models: Models) -> None:
    for name in models:
        rows = group[group["model"] == name]
        if not len(rows):
            warn(f"{name} was not pooled: that takes 3 fitted people and a continuous parameter")
        elif not rows["converged"].all():
            warn(f"the group's distribution under {name} had not settled; see group.csv")
