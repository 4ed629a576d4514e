"""GP-UCB against its 26 rivals, on held-out rounds and in replays."""

from collections.abc import Mapping

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings, bootstrap, interval_table, mean, summarise, tidy
from reinstate.studies.generalization import analysis
from reinstate.studies.generalization.line_search.simulate import Parameters

GP, TRACKER = "gp-ucb", "bmt-ucb"


def analyse(
    stores: Mapping[str, xr.Dataset], _: Parameters, *, rng: np.random.Generator
) -> Findings:
    people = stores["participant"]
    loss = people.loss.sum(["horizon", "round"])
    scores = tidy(xr.Dataset({"loss": loss, "r2": 1 - loss / people.chance.sum("horizon")}))
    advantage, comparison = analysis.advantage(scores, GP), analysis.comparison_table(scores)

    mended_r2 = 1 - people.mended_loss.sum(["horizon", "round"]) / people.chance.sum("horizon")
    r2 = scores.pivot(index="participant", columns="model", values="r2")
    localised = analysis.advantage(scores, f"{GP}-localised")

    # The lecture's best model is GP-UCB, in whichever of its two forms predicts better.
    forms = r2[[GP, f"{GP}-localised"]].mean()
    best = analysis.advantage(scores[scores.model != forms.idxmin()], forms.idxmax())
    families = scores.assign(model=scores.model.str.removesuffix("-localised"))
    families = families.groupby(["participant", "model"], as_index=False)["loss"].min()

    curves = tidy(people.reward.to_dataset("searcher")).query("trial > 0").dropna()
    long = curves.melt(["participant", "horizon", "trial"], var_name="model", value_name="reward")
    leads = {(rival,): advantage[rival] for rival in scores.model[scores.model != GP].unique()}
    typical = people.value.sel(model=GP).median(["horizon", "round"]).to_pandas()
    return Findings(
        {
            "comparison": comparison,
            "comparison_advantage": interval_table(leads, ["model"]),
            "comparison_learning": summarise(long, "reward", ["horizon", "model", "trial"]),
            "comparison_scores": scores,
        },
        {
            "spatial.best_30": best,
            "spatial-plain-best": advantage,
            "spatial-most-common": analysis.prevalence(families, GP),
            "spatial.over_tracker": advantage[TRACKER],
            "spatial.over_lesions": {
                name: advantage[name] for name in ("gp-exploit", "gp-explore")
            },
            "spatial-human-like": analysis.curve_advantage(curves, GP, TRACKER),
            "spatial-localised-best": localised,
            "spatial-localised-mended": mean(mended_r2.to_pandas() - r2[GP]),
            "mended-r2": mean(mended_r2),
            "r2": {model: mean(rows.r2) for model, rows in scores.groupby("model")},
            "median": {name: bootstrap(np.median, typical[name], rng=rng) for name in typical},
            **analysis.selection(scores, GP),
        },
    )
