"""Score the rival's runs as the source scores its own model."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import Findings, exact, mean
from reinstate.experiments.events.boundaries import chance_agreement, scaled_agreement
from reinstate.studies.events.dishes_sem.simulate import Parameters


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    store = stores["run"]
    boundaries, human = store.boundary.data, store.human.data[0]
    agreement = [scaled_agreement(marks, human) for marks in boundaries]
    chance = mean([chance_agreement(int(marks.sum()), human) for marks in boundaries])
    return Findings(
        tables={
            "agreement": pd.DataFrame({"agreement": agreement}),
            "timeline": pd.DataFrame({"boundary": boundaries.mean(axis=0)}).reset_index(
                names="bin"
            ),
        },
        estimates={
            "agreement": mean(agreement),
            "chance": chance,
            "best": exact(max(agreement)),
            "log_probability": mean(xr.corr(store.log_probability, store.human, "second")),
            "n_boundaries": mean(boundaries.sum(axis=1)),
        },
    )
