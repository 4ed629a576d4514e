"""Behaviour and models in the spatial and the conceptual task."""

from collections.abc import Mapping

import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure

from reinstate.plots import theme
from reinstate.plots.legends import key_above
from reinstate.studies.generalization import plots


def draw(tables: Mapping[str, pd.DataFrame], _: pd.DataFrame) -> dict[str, Figure]:
    return {"behaviour": _behaviour(plots.as_written(tables)), "models": _models(tables)}


def _behaviour(tables: Mapping[str, pd.DataFrame]) -> Figure:
    figure, axes = theme.panels("aabbcc;dddeee", height=3.4)
    people = tables["behaviour_people"]
    sns.scatterplot(people, x="spatial", y="conceptual", s=7, color=theme.GREY, ax=axes["a"])
    axes["a"].axline((70, 70), slope=1, color=theme.GREY, linewidth=0.6, zorder=0)
    axes["a"].set(xlabel="Reward, spatial", ylabel="Reward, conceptual")
    theme.points(axes["b"], tables["behaviour_order"], "first_task", "task", palette=plots.COLOURS)
    axes["b"].set(xlabel="Task done first", ylabel="Mean reward")
    theme.curves(axes["c"], tables["behaviour_distance"], "previous", "task", palette=plots.COLOURS)
    axes["c"].set(xlabel="Previous reward", ylabel="Steps moved")
    axes["e"].sharey(axes["d"])
    for letter, (task, rows) in zip("de", tables["behaviour_learning"].groupby("task", sort=False)):
        plots.learning_panel(axes[letter], rows)
        axes[letter].set_xlabel(f"Choice in the {task} task")
    for letter in "bcde":
        key_above(axes[letter])
    return figure


def _models(tables: Mapping[str, pd.DataFrame]) -> Figure:
    figure, axes = theme.panels("abc;def", height=3.4)
    written = plots.as_written(tables)
    plots.agreement_panel(axes["a"], tables["models_scores"])
    ratings, confidence = written["models_ratings"], written["models_confidence"]
    plots.judgment_panels(axes["b"], axes["c"], ratings, confidence, "task")
    for letter, name in zip("def", ("length_scale", "exploration", "temperature")):
        plots.parameter_panel(axes[letter], tables["models_parameters"], name, "task")
    for letter in "bce":
        key_above(axes[letter])
    return figure
