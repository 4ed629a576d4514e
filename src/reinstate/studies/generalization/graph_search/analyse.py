"""Behaviour on graphs, the comparison of models, and the bonus round."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings, interval_table, summarise
from reinstate.studies.generalization import analysis
from reinstate.studies.generalization.graph_search.simulate import Parameters

GP, TRACKER, SUCCESSOR = "gp-ucb-sticky", "bmt-ucb-sticky", "sr-softmax-sticky"


def analyse(
    stores: Mapping[str, xr.Dataset], _: Parameters, *, rng: np.random.Generator
) -> Findings:
    store = stores["participant"]
    scores, judgments = analysis.score_table(store), analysis.judgment_table(store, GP)
    trials, curves = analysis.trial_table(store), analysis.learning_curves(store, [GP, TRACKER])
    fits = {
        "learning": analysis.fit_slopes(curves, "people", "trial"),
        "distance": analysis.fit_slopes(trials, "step", "previous"),
        "confidence": analysis.fit_slopes(judgments, "confidence", "uncertainty"),
    }
    advantage, comparison = analysis.advantage(scores, GP), analysis.comparison_table(scores)
    # The slide ranks the five learners. The stored comparison has stickiness alone in place of the
    # successor representation, and a prior of one count in all.
    selection = analysis.selection(scores[scores["model"] != "sticky"], GP)
    weakest = ["sticky", SUCCESSOR]
    stored = partial(analysis.selection, scores.dropna(subset="authors_loss"), GP, prior=1 / 5)
    estimates: dict[str, Any] = {
        "graph_search.learning": analysis.slope(fits["learning"], "trial"),
        "graph_search.distance": analysis.slope(fits["distance"], "previous"),
        "graph_search.gp_best": selection["pxp"],
        "among-four": analysis.selection(scores[~scores["model"].isin(weakest)], GP)["pxp"],
        "best-for": selection["best"],
        "graph-most-common": analysis.prevalence(scores, GP),
        "graph-mean-r2": advantage,
        "graph_search.gp_over_tracker": advantage[TRACKER],
        "graph_search.gp_over_successor": advantage[SUCCESSOR],
        "graph_search.pxp": stored(loss="authors_loss")["pxp"],
        "refitted-pxp": stored()["pxp"],
        "graph_search.judgments": analysis.within_person_correlation(
            judgments, "judged_mean", "rating"
        ),
        "graph_search.confidence": analysis.slope(fits["confidence"], "uncertainty"),
    }
    rivals = scores["model"][scores["model"] != GP].unique()
    long = curves.melt(["participant", "trial"], var_name="model", value_name="reward")
    tables = {
        "learning": summarise(long, "reward", ["model", "trial"]),
        "distance": analysis.distance_curve(trials, 10),
        "comparison": comparison,
        "agreement": analysis.agreement_table(scores),
        "advantage": interval_table({(rival,): advantage[rival] for rival in rivals}, ["model"]),
        "scores": scores,
        "parameters": analysis.fitted_parameters(store, GP, "median"),
        **analysis.judgment_curves(judgments, 10),
    }
    return Findings({f"search_{name}": table for name, table in tables.items()}, estimates, fits)
