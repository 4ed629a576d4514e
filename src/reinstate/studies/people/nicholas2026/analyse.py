"""Compare the accounts, and weigh items by their position and by whether they were recalled."""

from collections.abc import Callable, Mapping

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike
from statsmodels.discrete.discrete_model import Logit

from reinstate.analysis.estimates import (
    Estimate,
    Findings,
    interval_table,
    mean,
    mean_table,
    student,
)
from reinstate.studies.people.comparison import compared
from reinstate.studies.people.nicholas2026.simulate import Parameters

_ENDS = {"first": [1, -0.25, -0.25, -0.25, -0.25, 0], "last": [0, -0.25, -0.25, -0.25, -0.25, 1]}


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    people = stores["participant"].assign_coords(position=np.arange(1, 7))
    tables, estimates = compared(people, rng)
    rates = people.recalled.mean(["repeat", "offer"])
    tables["comparison_recall"] = mean_table(rates, "participant")

    remembered = people.offered.where(people.recalled, 0).sum("position")
    forgotten = people.offered.where(~people.recalled, 0).sum("position")
    split, sources = xr.concat([remembered, forgotten], "items"), people.source.values.tolist()
    by_position = {s: _weights(people, people.offered, "position", [s]) for s in sources}
    by_recall = {s: _weights(people, split, "items", [s]) for s in sources}
    places, kinds = dict(enumerate(np.eye(6), 1)), {"recalled": [1, 0], "forgotten": [0, 1]}
    positions = {(s, k): by_position[s](row) for s in sources for k, row in places.items()}
    weights = {(s, kind): by_recall[s](row) for s in sources for kind, row in kinds.items()}
    tables["comparison_positions"] = interval_table(positions, ["source", "position"])
    tables["comparison_weights"] = interval_table(weights, ["source", "items"])

    for end, contrast in _ENDS.items():
        recall = rates.sel(source="people").dot(xr.DataArray(contrast, dims="position"))
        estimates[f"recall-{end}"] = mean(recall)
        estimates[f"weight-{end}"] = by_position["people"](contrast)
        estimates[f"weight-{end}-tcm-sr"] = by_position["tcm-sr"](contrast)
    estimates |= {kind: {source: weights[source, kind] for source in sources} for kind in kinds}
    both = _weights(people, split, "items", ["people", "tcm-sr"])
    perfect, lost = people.held_out.sel(model="perfect-memory"), estimates["forgotten"]
    estimates |= {
        "recalled-more": by_recall["people"]([1, -1]),
        "games-recovery": estimates["recovered"],
        "games-tcm-sr-best": estimates["lead"],
        "games-recall-predicts": mean(people.other_memory - people.own_memory),
        "games-recall-over-perfect": mean(perfect - people.own_memory),
        "games-forgotten-count": lost["tcm-sr"].against(lost["own-recalls"]),
        "games-searches-alike": both([1, -1, -1, 1]),
    }
    return Findings(tables, estimates)


def _weights(
    people: xr.Dataset, values: xr.DataArray, dim: str, sources: list[str]
) -> Callable[[ArrayLike], Estimate]:
    """Regress taking an offer on its `values` along `dim`, for each of some sources.

    Returns a test of any contrast of the weights, with errors clustered by person. Its `sd` is that
    of a single choice.
    """
    taken = people.taken.sel(source=sources).transpose("source", "participant", "repeat", "offer")
    values = values.broadcast_like(people.taken).sel(source=sources).transpose(*taken.dims, dim)
    own = np.repeat(np.eye(len(sources)), taken[0].size, axis=0)
    slopes = own[:, :, None] * values.to_numpy().reshape(len(own), 1, -1)
    groups, n = np.indices(taken.shape)[1].ravel(), people.sizes["participant"]
    design = np.hstack([slopes.reshape(len(own), -1), own])
    model = Logit(taken.to_numpy().ravel().astype(float), design)
    fit = model.fit(disp=False, cov_type="cluster", cov_kwds={"groups": groups})

    def test(contrast: ArrayLike) -> Estimate:
        result = fit.t_test(np.append(contrast, np.zeros(len(sources))))
        se = result.sd.item()
        return student(result.effect.item(), se, n - 1, n, se * np.sqrt(n * people.sizes["offer"]))

    return test
