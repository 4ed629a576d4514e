"""Learning curves, and GP-UCB's paired advantage at each horizon."""

from collections.abc import Mapping

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings, mean, summarise, tidy
from reinstate.studies.generalization.spatial_search.simulate import Parameters


def analyse(
    stores: Mapping[str, xr.Dataset], _: Parameters, *, rng: np.random.Generator
) -> Findings:
    store = stores["condition"][["gp-ucb", "bmt-ucb"]]
    rewards = store.to_dataarray("model").to_dataframe("reward").dropna().reset_index()
    advantage = {}
    for condition in store["condition"].to_numpy():
        gap = (store["gp-ucb"] - store["bmt-ucb"]).sel(condition=condition).dropna("choice")
        for horizon in (gap.sizes["choice"] // 2, gap.sizes["choice"]):
            within = gap.sel(choice=slice(horizon)).mean("choice")
            advantage[f"{condition}, {horizon} choices"] = mean(within)
    return Findings(
        {
            "walkthrough": tidy(stores["example"].isel(example=0, drop=True)),
            "learning": summarise(rewards, "reward", ["condition", "model", "choice"]),
        },
        {"spatial.outlearns": advantage},
    )
