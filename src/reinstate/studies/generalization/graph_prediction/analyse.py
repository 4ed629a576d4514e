"""Which model predicts ratings best, and whether its uncertainty tracks confidence."""

from collections.abc import Mapping

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings, correlation, exact, mean, summarise, tidy
from reinstate.analysis.fitting.comparison import compare_models
from reinstate.studies.generalization import analysis
from reinstate.studies.generalization.graph_prediction.simulate import Parameters


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    store = stores["participant"]
    n, errors = store.sizes["judgment"], store["squared_error"].sum("judgment").to_pandas()
    rmse, authors = (errors / n) ** 0.5, (store["authors_error"].to_pandas() / n) ** 0.5
    selection = compare_models(errors / 2 if parameters.unit_variance else n * np.log(rmse))
    judgments = analysis.judgment_table(store, "gp")
    judgments["variance"] = (judgments["judged_sd"] / 50) ** 2
    misses = tidy(store[["observed"]].assign(error=abs(store["rating"] - store["truth"])))
    accuracy = misses.groupby(["observed", "participant"])["error"].mean().reset_index()
    confidence = analysis.fit_slopes(judgments, "confidence", "variance")
    comparison = summarise(rmse.melt(value_name="rmse"), "rmse", "model")
    estimates: dict = {
        "gp_best": {rival: mean(rmse[rival] - rmse["gp"]) for rival in rmse.columns.drop("gp")},
        "pxp": exact(selection.loc["gp", "pxp"], len(errors)),
        "best": exact(selection.loc["gp", "best"], len(errors)),
        "confidence": analysis.slope(confidence, "variance"),
        "agreement": correlation(rmse["gp"], authors["gp"]),
    }
    tables = {
        "models": comparison.join(selection.assign(authors=authors.mean()), on="model"),
        "accuracy": summarise(accuracy, "error", "observed"),
        **analysis.judgment_curves(judgments, 5),
    }
    return Findings(
        {f"predictions_{name}": table for name, table in tables.items()},
        {f"graph_prediction.{name}": estimate for name, estimate in estimates.items()},
        {"confidence": confidence},
    )
