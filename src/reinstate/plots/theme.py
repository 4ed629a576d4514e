"""The look that all figures share: palette, lettered panels, intervals and reference lines."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from textwrap import fill
from typing import Any

import matplotlib as mpl
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

PALETTE = sns.color_palette("colorblind")
GREY = "0.45"
PAGE_WIDTH = 6.5  # inches; figures are printed at their own size, so fonts stay readable

# These keep one colour in every figure.
COLOURS = {
    "as written": PALETTE[0],
    "identified": PALETTE[4],
    "authors' code": PALETTE[2],
    "tuned": PALETTE[1],
    "people": "black",
    "control": GREY,
}

_STYLE: dict[Any, Any] = {
    **sns.plotting_context("paper"),
    **sns.axes_style("ticks"),
    "axes.prop_cycle": cycler(color=PALETTE),
    "figure.autolayout": False,  # either would lay out a figure again as it is saved
    "figure.constrained_layout.use": False,
    "font.family": "DejaVu Sans",  # ships with matplotlib, so figures are the same everywhere
    "font.size": 7.5,
    "axes.titlesize": 7.5,
    "axes.labelsize": 7.5,
    "axes.linewidth": 0.7,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "legend.fontsize": 7,
    "legend.title_fontsize": 7,
    "legend.frameon": False,
    "lines.linewidth": 1.1,
    "lines.markersize": 3,
    "pdf.fonttype": 42,
    **{f"{axis}tick.labelsize": 7 for axis in "xy"},
    **{f"{axis}tick.major.size": 2.5 for axis in "xy"},
    **{f"{axis}tick.major.width": 0.7 for axis in "xy"},
    **{f"{axis}tick.minor.size": 1.2 for axis in "xy"},
}


@contextmanager
def styled() -> Iterator[None]:
    """Apply the theme within a block, or a function, and leave the user's own settings alone."""
    with mpl.rc_context(_STYLE):
        yield


@styled()
def panels(
    mosaic: Any, height: float, width: float = PAGE_WIDTH, **options: Any
) -> tuple[Figure, dict[str, Axes]]:
    """Lay out a figure from a matplotlib mosaic, such as ``"ab;cd"``.

    A panel named by one lower-case letter shows that letter, unless it is the only panel.
    """
    figure = Figure((width, height), layout="constrained")
    axes = figure.subplot_mosaic(mosaic, **options)
    for name, ax in axes.items():
        if len(axes) > 1 and len(name) == 1 and name.islower():
            ax.annotate(
                name, (0, 1), (-9, 5), "axes fraction", "offset points", size=9, weight="bold"
            ).set_horizontalalignment("right")
    return figure, axes


def colours(levels: Sequence[Any], fixed: Mapping[Any, Any] | None = None) -> dict[Any, Any]:
    """Give each level its fixed colour, or else one that no other level has."""
    known = {**COLOURS, **(fixed or {})}
    taken = [known[level] for level in levels if level in known]
    spare = cycle([colour for colour in PALETTE if colour not in taken] or PALETTE)
    return {level: known[level] if level in known else next(spare) for level in levels}


def curves(ax: Axes, table: pd.DataFrame, x: str, hue: str | None = None, **style: Any) -> None:
    """Draw `mean` against `x` with a band from `low` to `high`, a colour per level of `hue`.

    `style` goes to seaborn; a `palette` maps some or all of the levels to colours.
    """
    band = {"err_kws": {"linewidth": 0}, "markeredgewidth": 0}
    _draw_intervals(sns.lineplot, ax, table, x, hue, band | style)


def points(ax: Axes, table: pd.DataFrame, x: str, hue: str | None = None, **style: Any) -> None:
    """Draw `mean` with a bar from `low` to `high` per category of `x`, dodged by `hue`."""
    table = table.assign(**{x: table[x].astype(object).map(plain)})
    n_levels = table[hue].nunique() if hue else 1
    layout = {"order": table[x].unique(), "dodge": 0.6 - 0.6 / max(n_levels, 1)}
    marks = {"linestyle": "none", "markersize": 3, "markeredgewidth": 0.8, "linewidth": 1.1}
    _draw_intervals(sns.pointplot, ax, table, x, hue, layout | marks | style)


def chance(ax: Axes, level: float, label: str | None = "chance") -> None:
    """Mark chance with a dotted line."""
    ax.axhline(level, color=GREY, linestyle=":", linewidth=0.8, label=label, zorder=0)


def published(
    ax: Axes, y: float | Sequence[float], x: Sequence[float] | None = None, label: str = "published"
) -> None:
    """Mark a source's value with a dashed line, or its values at `x` with crosses."""
    if x is None:
        ax.axhline(y, color="black", linestyle="--", linewidth=0.8, label=label)  # type: ignore[arg-type]
    else:
        ax.plot(x, y, "x", color="black", markersize=4, markeredgewidth=0.9, label=label)


@styled()
def lacking(ax: Axes, reason: str) -> None:
    """Keep the place of a panel whose data we lack, and say so in it."""
    ax.set(xticks=[], yticks=[], facecolor="0.96")
    ax.spines[:].set_visible(False)
    inches = ax.get_position().width * ax.figure.bbox.width / ax.figure.dpi
    lines = fill(plain(reason), max(14, round(15 * inches)))
    ax.text(0.5, 0.5, lines, transform=ax.transAxes, ha="center", va="center", color="0.3")


@styled()
def notice(figure: Figure, text: str) -> None:
    """Name substitute evidence, or another caveat, above the panels."""
    figure.suptitle(plain(text), x=0.995, ha="right", size=7, style="italic", color=PALETTE[3])


def plain(text: object) -> str:
    """Keep users' text from being read as mathematics."""
    return str(text).replace("$", r"\$")


@styled()
def save(figure: Figure, stem: Path) -> None:
    """Write ``stem.png`` and ``stem.pdf``, byte for byte the same on every run."""
    FigureCanvasAgg(figure)  # one renderer, which remembers the size of each text
    figure.set_dpi(160)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)  # or saving would draw each file twice
    figure.savefig(f"{stem}.png", dpi=160)
    figure.savefig(f"{stem}.pdf", dpi=200, metadata={"CreationDate": None})


def _draw_intervals(
    plot: Any, ax: Axes, table: pd.DataFrame, x: str, hue: str | None, style: dict[str, Any]
) -> None:
    """Have seaborn draw known intervals, as the median and the range of `low`, `mean`, `high`."""
    rows = table[table["mean"].notna()]
    if rows.empty:
        return
    values = [np.fmin(rows["low"], rows["mean"]), rows["mean"], np.fmax(rows["high"], rows["mean"])]
    data = pd.DataFrame({"x": np.tile(rows[x], 3), "y": np.concatenate(values).astype(float)})
    fixed = style.pop("palette", None)
    if hue:
        palette = colours(list(table[hue].unique()), fixed)
        data["hue"] = np.tile(rows[hue].astype(object).map(plain), 3)
        style["palette"] = {plain(level): style.get("color", c) for level, c in palette.items()}
        style |= {"hue": "hue", "hue_order": list(style["palette"])}
    labels, legend = (ax.get_xlabel(), ax.get_ylabel()), ax.get_legend()
    style = {"color": PALETTE[0], **style}
    plot(data, x="x", y="y", estimator="median", errorbar=("pi", 100), ax=ax, **style)
    ax.set(xlabel=labels[0], ylabel=labels[1])
    ax.legend_ = legend  # the caller places the legend, if there is to be one
