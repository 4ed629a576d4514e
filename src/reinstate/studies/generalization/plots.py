"""Panels that the studies of bandit search share."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes

from reinstate.plots import theme
from reinstate.plots.legends import key_above

AS_WRITTEN, AUTHORS_CODE = "as written", "authors' code"
PARAMETER_LABELS = {
    "length_scale": "Generalization λ",
    "exploration": "Directed exploration β",
    "temperature": "Temperature τ",
}
_WORDS = {
    **{name: name.upper() for name in ("gp", "bmt", "sr", "rw", "ucb", "wsls")},
    **{"dnn": "dNN", "knn": "kNN", "ucbgreedy": "ε-greedy UCB", "egreedy": "ε-greedy"},
}
COLOURS = {
    **dict.fromkeys(["GP-UCB", "GP"], theme.PALETTE[3]),
    **dict.fromkeys(["BMT-UCB", "BMT"], theme.PALETTE[4]),
    **{"GP-exploit": "#999933", "GP-explore": theme.PALETTE[7], "GP-ε-greedy UCB": "#88ccee"},
    **{"dNN": "#117733", "kNN": "#88ccee", "sticky": theme.PALETTE[7]},
    **{"spatial": "#332288", "conceptual": "#ddaa33"},
    **{"7–8": "#ddaa33", "9–11": "#44aa99", "adults": "#332288"},
}
"""Each model, task and age group keeps its colour in every figure."""


def label(model: str) -> str:
    """A model's name, as it is printed."""
    return "-".join(_WORDS.get(word, word) for word in model.split("-"))


def labelled(table: pd.DataFrame) -> pd.DataFrame:
    """Give the `model` column printable names, leaving out a stickiness that all share."""
    names = table["model"]
    if names[names != "people"].str.endswith("sticky").all():
        names = names.str.removesuffix("-sticky").str.removesuffix("-softmax")
    return table.assign(model=names.map(label))


def as_written(tables: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """The rows of each table under the textbook reading."""
    return {name: table[table["reading"] == AS_WRITTEN] for name, table in tables.items()}


def learning_panel(ax: Axes, table: pd.DataFrame) -> None:
    """People's mean reward by choice, beside that of the models that replayed their rounds."""
    theme.curves(ax, labelled(table), "trial", "model", palette=COLOURS)
    ax.set(xlabel="Choice", ylabel="Mean reward")
    ax.locator_params(axis="x", integer=True, nbins=5)


def parameter_panel(ax: Axes, people: pd.DataFrame, name: str, x: str) -> None:
    """Quartiles of a parameter over participants, by `x` and reading; whiskers span 90%."""
    style = {"showfliers": False, "linewidth": 0.6, "gap": 0.15, "whis": (5, 95), "saturation": 1}
    colours = {reading: theme.COLOURS[reading] for reading in people["reading"]}
    sns.boxplot(people, x=x, y=name, hue="reading", palette=colours, log_scale=True, ax=ax, **style)
    ax.legend_ = None
    ax.set(xlabel="", ylabel=PARAMETER_LABELS[name])


def agreement_panel(ax: Axes, scores: pd.DataFrame) -> None:
    """Each participant's refitted R² against the authors', under their code."""
    both = labelled(scores[scores["reading"] == AUTHORS_CODE].dropna(subset="authors_r2"))
    colours = theme.colours(list(both["model"].unique()), COLOURS)
    style = {"s": 5, "linewidth": 0, "alpha": 0.7}
    sns.scatterplot(both, x="authors_r2", y="r2", hue="model", palette=colours, ax=ax, **style)
    ax.axline((0, 0), slope=1, color=theme.GREY, linewidth=0.6, zorder=0)
    ax.set(xlabel="Authors' R²", ylabel="Refitted R²")
    key_above(ax)
    for dot in ax.get_legend().legend_handles:  # type: ignore[union-attr]
        dot.set(markersize=4, alpha=1)  # type: ignore[union-attr]


def judgment_panels(
    left: Axes, right: Axes, ratings: pd.DataFrame, confidence: pd.DataFrame, hue: str | None = None
) -> None:
    """Ratings against the Gaussian process's mean, and confidence against its uncertainty."""
    style: dict[str, Any] = {"palette": COLOURS} if hue else {"color": theme.COLOURS["people"]}
    theme.curves(left, ratings, "judged_mean", hue, marker="o", **style)
    ends = ratings["judged_mean"].agg(["min", "max"])
    left.plot(ends, ends, color=theme.GREY, linewidth=0.6, zorder=0)
    left.set(xlabel="GP prediction", ylabel="Judged reward")
    theme.curves(right, confidence, "uncertainty", hue, marker="o", **style)
    right.set(xlabel="GP uncertainty (rank)", ylabel="Confidence (1–11)")
