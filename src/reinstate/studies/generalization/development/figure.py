"""Behaviour and models by age group."""

from collections.abc import Mapping
from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from reinstate.plots import theme
from reinstate.plots.legends import key_above
from reinstate.studies.generalization import plots


def draw(tables: Mapping[str, pd.DataFrame], _: pd.DataFrame) -> dict[str, Figure]:
    return {"behaviour": _behaviour(plots.as_written(tables)), "models": _models(tables)}


def _behaviour(tables: Mapping[str, pd.DataFrame]) -> Figure:
    figure, axes = theme.panels("abc;def", height=3.3)
    points = partial(theme.points, hue="age_group", palette=plots.COLOURS)
    curves = partial(theme.curves, hue="age_group", palette=plots.COLOURS)
    points(axes["a"], tables["behaviour_performance"], "environment")
    axes["a"].set(xlabel="Environment", ylabel="Mean reward")
    curves(axes["b"], tables["behaviour_learning"], "trial")
    axes["b"].set(xlabel="Choice", ylabel="Mean reward")
    points(axes["c"], tables["behaviour_moves"], "choice")
    axes["c"].set(xlabel="Move", ylabel="Share of choices", ylim=(0, None))
    points(axes["d"], tables["behaviour_unique"], "age_group", dodge=False)
    axes["d"].set(xlabel="Age", ylabel="Distinct tiles")
    points(axes["e"], tables["behaviour_entropy"], "age_group", dodge=False)
    axes["e"].set(xlabel="Age", ylabel="Entropy (bits)")
    curves(axes["f"], tables["behaviour_distance"], "previous")
    axes["f"].set(xlabel="Previous reward", ylabel="Steps moved")
    figure.legend(*axes["b"].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure


def _models(tables: Mapping[str, pd.DataFrame]) -> Figure:
    figure, axes = theme.panels("aab;cde", height=3.5)
    by_age = plots.labelled(plots.as_written(tables)["models_by_age"])
    by_age = by_age.assign(model=by_age["model"].str.replace(" ", "\n"))
    theme.points(axes["a"], by_age, "model", "age_group", palette=plots.COLOURS)
    theme.chance(axes["a"], 0, None)
    axes["a"].set_ylabel("Predictive R²")
    key_above(axes["a"])
    plots.agreement_panel(axes["b"], tables["models_scores"])
    for letter, name in zip("cde", ("length_scale", "exploration", "temperature")):
        plots.parameter_panel(axes[letter], tables["models_parameters"], name, "age_group")
        axes[letter].set_xlabel("Age")
    key_above(axes["d"])
    return figure
