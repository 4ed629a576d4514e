"""Figures for tables of fits and for recovery, whatever the model."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator
from matplotlib.typing import ColorType

from reinstate.analysis.fitting.model import Model, Parameter, free_parameters
from reinstate.plots import theme

_COLUMNS = 4
_MOST_CONDITIONS = 6
_SCORES = {"r2": "Held-out R²", "bic": "BIC"}


@theme.styled()
def fits_figure(fits: pd.DataFrame, models: Mapping[str, Model], by: str | None = None) -> Figure:
    """Held-out R² and each free parameter: a dot per participant, a row per model and condition."""
    free = {p.name: p for p in free_parameters(*models.values())}
    rows = list(fits.groupby(["model", by] if by else ["model"], sort=False))
    score = "r2" if fits["r2"].notna().any() else "bic"
    figure, axes = _grid([score, *free], row_height=0.75 + 0.2 * len(rows), sharey=True)
    colours = theme.colours(list(models))
    for name, ax in axes.items():
        for row, (keys, own) in enumerate(rows):
            model = str(keys[0])
            if name == score or name in [p.name for p in free_parameters(models[model])]:
                _strip(ax, own, name, row, colours[model])
        ax.set_yticks(range(len(rows)), [theme.plain(", ".join(map(str, k))) for k, _ in rows])
        ax.set(xlabel=_SCORES.get(name, name), ylim=(len(rows) - 0.4, -0.6))
        if name in free and free[name].log and fits[name].gt(0).any():
            ax.set_xscale("log")
            _plain_log_ticks(ax.xaxis)
    if score == "r2":
        axes[score].axvline(0, color=theme.GREY, linestyle=":", linewidth=0.8)
    return figure


@theme.styled()
def recovery_figure(recovered: pd.DataFrame, models: Mapping[str, Model]) -> Figure:
    """Recovered against true values, a panel per parameter and a colour per generating model."""
    free = {p.name: p for p in free_parameters(*models.values())}
    figure, axes = _grid(list(free), row_height=1.6)
    legend = {}
    for name, ax in axes.items():
        for colour, label in zip(sns.color_palette(theme.PALETTE, len(models)), models):
            pairs = recovered[(recovered.parameter == name) & (recovered.model == label)]
            legend[theme.plain(label)] = recovery_panel(ax, pairs, free[name], colour)
    figure.legend(list(legend.values()), list(legend), loc="outside upper center", ncols=5)
    return figure


def recovery_panel(
    ax: Axes, pairs: pd.DataFrame, parameter: Parameter, colour: ColorType
) -> Artist:
    """Scatter `recovered` against `true` over the identity line, and return the points."""
    ax.set(xlabel="True", ylabel="Recovered", title=parameter.name)
    ends = pairs.true.min(), pairs.true.max()
    ax.plot(ends, ends, color=theme.GREY, linewidth=0.7, zorder=0)
    dots = ax.scatter(pairs.true, pairs.recovered, s=6, color=colour, alpha=0.7, linewidth=0)
    if parameter.log:
        ax.set(xscale="log", yscale="log")
        _plain_log_ticks(ax.xaxis)
        _plain_log_ticks(ax.yaxis)
    return dots


@theme.styled()
def confusion_figure(confusion: pd.DataFrame) -> Figure:
    """The confusion matrix on its own."""
    side = 1.8 + 0.4 * len(confusion)
    figure, axes = theme.panels("a", height=side, width=side)
    confusion_panel(axes["a"], confusion)
    return figure


def confusion_panel(ax: Axes, confusion: pd.DataFrame) -> None:
    """The share of each generating model's participants (rows) that each model fits best."""
    shares = confusion.rename(index=theme.plain, columns=theme.plain)
    sns.heatmap(shares, vmin=0, vmax=1, cmap="Blues", annot=True, fmt=".2f", cbar=False, ax=ax)
    ax.set(xlabel="Best-fitting model", ylabel="Generating model")
    ax.set_xticklabels(shares.columns, rotation=35, ha="right")
    ax.set_yticklabels(shares.index, rotation=0)


def condition_rows(
    table: pd.DataFrame, by: str | None, n_panels: int, height: float
) -> tuple[Figure, list[tuple[pd.DataFrame, list[Axes]]]]:
    """A figure; and for each of the first few conditions, its rows and a titled row of panels."""
    levels = list(table.groupby(by, sort=False)) if by else [("", table)]
    shown, letters = levels[:_MOST_CONDITIONS], iter(ascii_lowercase)
    mosaic = [[next(letters) for _ in range(n_panels)] for _ in shown]
    figure, axes = theme.panels(mosaic, height=0.25 + height * len(shown))
    rows = []
    for (level, own), names in zip(shown, mosaic):
        rows.append((own, [axes[name] for name in names]))
        for name in names if by else ():
            axes[name].set_title(theme.plain(level))
    if len(shown) < len(levels):
        figure.supxlabel(f"The first {len(shown)} of {len(levels)} conditions", size=7)
    return figure, rows


def _strip(ax: Axes, fits: pd.DataFrame, name: str, row: int, colour: ColorType) -> None:
    """Estimates and their intervals, spread evenly across a row, with a bar at the median."""
    estimates = fits.dropna(subset=name).reindex(columns=[name, f"{name}_low", f"{name}_high"])
    values, low, high = estimates.to_numpy(float).T
    heights = row + np.linspace(-0.3, 0.3, len(values) + 2)[1:-1]
    if np.isfinite(low).any():
        ax.hlines(heights, low, high, color=colour, alpha=0.3, linewidth=0.5)
    ax.scatter(values, heights, s=6, color=colour, alpha=0.6, linewidth=0)
    if len(values):
        ax.vlines(np.median(values), row - 0.35, row + 0.35, color="black", linewidth=1)


def _plain_log_ticks(axis: Axis) -> None:
    """A few labels, even on an axis that spans less than a decade."""
    low, high = axis.get_view_interval()
    if high < 10 * low:
        axis.set_major_locator(MaxNLocator(3))
    elif high < 1000 * low:
        axis.set_major_locator(LogLocator(subs=(1, 3) if high < 50 * low else (1,), numticks=4))
    else:
        axis.set_major_locator(LogLocator(base=100, numticks=4))
    axis.set_major_formatter("{x:g}")
    axis.set_minor_locator(NullLocator())


@theme.styled()
def _grid(
    names: Sequence[str], row_height: float, **options: bool
) -> tuple[Figure, dict[str, Axes]]:
    cells = [*names, *["."] * (-len(names) % _COLUMNS)]
    mosaic = [cells[i : i + _COLUMNS] for i in range(0, len(cells), _COLUMNS)]
    return theme.panels(mosaic, height=0.2 + row_height * len(mosaic), **options)
