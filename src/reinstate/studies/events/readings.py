"""What every study of Chapter 5 asks of the model: its lesions, and that it forms events at all."""

from typing import Any, Self

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike

from reinstate.analysis.estimates import mean
from reinstate.memory.event_parameters import Encoding

ONE_EVENT = "most model instances keep a single event"
INTACT = "intact"
LESIONS: dict[str, dict[str, Any]] = {
    "no learning": {"learning_rate": 0.0},
    "flat prior": {
        "event_counts": "none",
        "history_weight": 1.0,
        "concentration": 1.0,
        "stickiness": 0.0,
    },
    "no hierarchy": {"error_threshold": np.inf},
    "equal samples": {"recall_budget": 1.5},
}


class Lesioned(Encoding):
    """The model, and the controls that each remove one of its mechanisms."""

    lesions: list[str]

    def models(self) -> dict[str, Self]:
        """The parameters of the intact model, and of each control."""
        changes = LESIONS | {"no jump in context": {"boundary_drift": self.encoding_drift}}
        lesioned = {name: self.model_copy(update=changes[name]) for name in self.lesions}
        return {INTACT: self} | lesioned


def under_lesions(name: str, values: xr.DataArray) -> dict[str, Any]:
    """Average (unit, model) over units, with no learning as the control.

    Beside the estimate `name`, ``name_lesioned`` has a condition for each lesion.
    """
    by_model = {str(model): mean(values.sel(model=model)) for model in values.model.data}
    intact = by_model.pop(INTACT)
    if "no learning" in by_model:
        intact = intact.against(by_model["no learning"])
    return {name: intact, f"{name}_lesioned": by_model}


def keeps_one_event(n_events: ArrayLike) -> bool:
    """The check for a degenerate run. It sees how many events each instance formed, and no more."""
    return bool(np.mean(np.asarray(n_events) < 2) > 0.5)
