"""Errors against the reversible board, with a learned context and with the identity."""

from typing import Any

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings, mean, mean_table, means, tidy
from reinstate.studies.tcm_sr.plinko_backward.simulate import Parameters


def analyse(
    stores: dict[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    data = stores["experiment"]
    truth = data.truth.sel(bottom="closed" if parameters.closed_bottom else "open", drop=True)
    estimated = data.estimate.sel(context=["learned", parameters.baseline])
    errors = estimated.assign_coords(context=["learned", "identity"]) - truth
    # A trial that stops after one sample never uses the context, so cannot tell the two apart.
    fed_back = [stop for stop in parameters.stop_probabilities if stop < 1]
    excess = _excess(errors).sel(stop=fed_back)
    excess_after_one = _excess(data.after_one.rename(memory="context") - truth).sel(stop=fed_back)
    relative = (errors / truth.mean("experiment")).sel(stop=fed_back)
    near = data.lags.sel(lag=[-1, 1]) - data.lags.sel(lag=[-3, 3]).values
    estimates: dict[str, Any] = {
        "both-directions": means(near, "experiment"),
        "learned-context-error": mean(excess.mean("stop")),
        "learned-context-long": mean(excess.isel(stop=0)),
        "learned-context-short": mean(excess.isel(stop=-1)),
        "learned-context-correct": means(
            relative.sel(context="learned"), "experiment", relative.sel(context="identity")
        ),
        "learned-context-few": mean(excess_after_one.mean("stop")),
        "absolute-error": means(abs(errors.sel(stop=fed_back)).mean("stop"), "experiment"),
    }
    tables = {
        "backward_example": tidy(stores["exhibit"]),
        "backward_lags": mean_table(data.lags, "experiment"),
        "backward_errors": tidy(errors.to_dataset(name="error")),
    }
    return Findings(tables, estimates)


def _excess(errors: xr.DataArray) -> xr.DataArray:
    """The learned context's absolute error, less the identity's."""
    return abs(errors.sel(context="learned")) - abs(errors.sel(context="identity"))
