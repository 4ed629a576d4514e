"""Compare the regimes on held-out lists, and summarise the fitted memories."""

from collections.abc import Mapping
from functools import partial

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import (
    Estimate,
    Findings,
    bootstrap,
    exact,
    mean,
    rank_correlation,
    summarise,
)
from reinstate.experiments.free_recall.predictions import predicted_curves
from reinstate.memory.free_recall import RecallLists
from reinstate.studies.tcm_sr.peers.simulate import EXTREMES, GENERAL, Parameters

_CONTRASTS = [
    ("intermediate", "independent"),
    ("intermediate", "rollout"),
    (GENERAL, "independent"),
    (GENERAL, "rollout-learned"),
]
_INTERIOR = (0.05, 0.95)


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    people = stores["participant"]
    held_out = -people.held_out_loss.to_pandas() / parameters.lists
    values, recovered = people.value.sel(model=GENERAL).to_pandas(), people.recovered.to_pandas()
    free = [name for name in values if values[name].nunique() > 1]
    horizon = 1 / (1 - people.discount.to_pandas())
    low, high = horizon.retrieved.quantile([0.25, 0.75])
    few = people.share.sel(budget=9).to_pandas()

    # The general regime contains the others, so only a local optimum can fit worse than one.
    stuck = people.loss.sel(model=GENERAL) > people.loss.min("model") + 0.1

    median = partial(bootstrap, np.median, rng=rng)
    medians = {name: median(values[name]) for name in free}
    recovery = {name: rank_correlation(values[name], recovered[name]) for name in free}
    estimates: dict[str, Estimate | Mapping[str, Estimate]] = {
        "peers-intermediate": {
            f"{a} vs {b}": mean(held_out[a] - held_out[b]) for a, b in _CONTRASTS
        },
        "peers-interior-drift": mean(values.retrieval_drift.between(*_INTERIOR)).against(
            people.control_drift.to_series().between(*_INTERIOR).mean()
        ),
        "peers-learned-context": mean(held_out[GENERAL] - held_out["intermediate"]),
        "peers-few-recalls": mean(few["item only"] - people.coin.to_pandas()),
        "peers-learned-context-costs": mean(few["learned, as fitted"] - few["item only"]),
        "converged": exact(people.converged.mean().item()),
        "stuck": exact(stuck.sum().item()),
        "per-list": {
            "recalls": mean((people.recalls >= 0).sum("output").mean("list")),
            **{kind: mean(n / parameters.lists) for kind, n in people.removed.to_pandas().items()},
        },
        "median": medians,
        "recovery": recovery,
        "horizon": {stage: median(steps) for stage, steps in horizon.items()},
        "horizon-quartile": {"low": exact(low), "high": exact(high)},
        "share": mean(few["item only"]),
        "share-coin": mean(people.coin),
        "share-learned": mean(few["learned, as fitted"]),
    }
    gain = held_out.sub(held_out["independent"], axis=0).melt(value_name="gain")
    shares = people.share.to_dataframe().reset_index()
    drifts = pd.DataFrame({"true": values.retrieval_drift, "recovered": recovered.retrieval_drift})
    fits = people.value.to_series().unstack().reset_index(names=["subject", "model"])
    scores = people[["loss", "held_out_loss", "converged"]].to_dataframe(["participant", "model"])
    tables = {
        "regimes": summarise(gain, "gain", "model"),
        "fits_recovery": drifts.reset_index(),
        "parameters": pd.DataFrame(
            {
                "median": values[free].median(),
                "lower_quartile": values[free].quantile(0.25),
                "upper_quartile": values[free].quantile(0.75),
                "recovery": {name: found.value for name, found in recovery.items()},
            }
        ).reset_index(names="parameter"),
        "parameters_by_person": fits.merge(scores.reset_index(names=["subject", "model"])),
        "plinko_horizon": horizon.reset_index(),
        "plinko_share": summarise(shares, "share", ["context", "budget"]).assign(
            coin=people.coin.mean().item()
        ),
    }
    if parameters.simulated_lists:
        curves = _curves(people, parameters.simulated_lists, rng)
        tables["fits_curves"] = summarise(curves, "probability", ["source", "measure", "x"])
        for name, (measure, x) in {"last-first": ("first recall", 16), "next": ("lag", 1)}.items():
            peak = curves[(curves.measure == measure) & (curves.x == x)]
            estimates[name] = {s: mean(rows.probability) for s, rows in peak.groupby("source")}
    return Findings(tables, estimates)


def _curves(people: xr.Dataset, n_lists: int, rng: np.random.Generator) -> pd.DataFrame:
    fits = people.value.to_series().unstack().reset_index(names=["subject", "model"])
    lengths = np.full(people.sizes["list"], people.sizes["output"])
    lists = {
        subject: RecallLists(recalls, lengths)
        for subject, recalls in zip(people.participant.to_numpy(), people.recalls.to_numpy())
    }
    in_order = pd.concat(fits[fits.model == model] for model in [*EXTREMES, GENERAL])
    return predicted_curves(in_order, lists, n_lists=n_lists, rng=rng)
