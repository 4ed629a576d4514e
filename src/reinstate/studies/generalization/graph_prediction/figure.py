"""People's accuracy, the models' errors, and the GP against ratings and confidence."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure

from reinstate.plots import theme
from reinstate.plots.legends import key_above
from reinstate.studies.generalization import plots


def draw(tables: Mapping[str, pd.DataFrame], _: pd.DataFrame) -> dict[str, Figure]:
    tables = plots.as_written(tables)
    figure, axes = theme.panels("abcd", height=1.9)
    people = theme.COLOURS["people"]
    theme.points(axes["a"], tables["predictions_accuracy"], "observed", color=people)
    axes["a"].set(xlabel="Nodes observed", ylabel="People's absolute error")
    models = plots.labelled(tables["predictions_models"])
    theme.points(axes["b"], models, "model", color=theme.COLOURS["as written"])
    theme.published(axes["b"], models["authors"].tolist(), [i + 0.25 for i in range(len(models))])
    axes["b"].set(xlabel="Model", ylabel="Held-out RMSE")
    key_above(axes["b"])
    ratings, confidence = tables["predictions_ratings"], tables["predictions_confidence"]
    plots.judgment_panels(axes["c"], axes["d"], ratings, confidence)
    return {"predictions": figure}
