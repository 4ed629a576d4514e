"""What fitted choice models say of each trial, and of the people fitted."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from reinstate.analysis.fitting.subject_fits import FittedRow
from reinstate.experiments.choice.identification import undetermined
from reinstate.experiments.choice.models import RETRIEVAL, ChoiceModel, Choices
from reinstate.memory.choice import effective_discount
from reinstate.plots import theme


def described_fits(fits: pd.DataFrame, rows: Sequence[FittedRow]) -> pd.DataFrame:
    """The fits with every model's `effective_discount`, and what the offers left `undetermined`."""
    fits, fitted = fits.copy(), fits.log_likelihood.notna()
    fits.loc[fitted, "effective_discount"] = [_horizon(row.parameters) for row in rows]
    names = [" ".join(undetermined(row.model, row.data, row.parameters)) for row in rows]
    fits.loc[fitted, "undetermined"] = names
    return fits


def predicted_trials(
    model: ChoiceModel, data: Choices, parameters: Mapping[str, float]
) -> pd.DataFrame:
    """A row per trial: the options, their mean values, `chose_a` and `probability_a`."""
    names, worth = np.array(model.task.states), model.task.values(_horizon(parameters))
    columns = {
        "trial": data.labels,
        "option_a": names[data.option_a],
        "option_b": names[data.option_b],
        "value_a": worth[data.option_a],
        "value_b": worth[data.option_b],
        "chose_a": data.chose_a.astype(int),
        "probability_a": model.probabilities(data, np.array([list(parameters.values())]))[0],
    }
    return pd.DataFrame(columns)


def _horizon(parameters: Mapping[str, float]) -> float:
    if "effective_discount" in parameters:
        return parameters["effective_discount"]
    return effective_discount(*(parameters[name] for name in RETRIEVAL))


def offer_rates(trials: pd.DataFrame) -> pd.DataFrame:
    """How often each person chose `option_a` in each offer, `observed` and `predicted`."""
    offers = trials.groupby(["model", "subject", "option_a", "option_b"], sort=False)
    return offers.agg(
        n=("chose_a", "size"), observed=("chose_a", "mean"), predicted=("probability_a", "mean")
    ).reset_index()


@theme.styled()
def offers_figure(rates: pd.DataFrame) -> Figure:
    """Observed against predicted choices: a panel per model, and a dot per person and offer."""
    models = list(rates.model.unique())
    figure, axes = theme.panels([models], height=2.2, width=0.5 + 1.6 * len(models), sharey=True)
    for model, colour in theme.colours(models).items():
        own, ax = rates[rates.model == model], axes[model]
        ax.plot([0, 1], [0, 1], color=theme.GREY, linewidth=0.7, zorder=0)
        ax.scatter(own.predicted, own.observed, s=6, color=colour, alpha=0.6, linewidth=0)
        ax.set(xlabel="Predicted share", title=model)
    axes[models[0]].set(ylabel="Observed share of option_a")
    return figure
