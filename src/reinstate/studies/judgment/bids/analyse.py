"""Test the bids that came before recall, as in Experiment 1, and simulated bids in the same way."""

from collections.abc import Mapping

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings, exact, interval_table, mean
from reinstate.experiments.judgment.trials import Trials, exclusion_table, retained
from reinstate.studies.judgment.bids.regressions import bids_of, effects, exclusions
from reinstate.studies.judgment.bids.simulate import Parameters


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    trials = stores["people"].squeeze("people", drop=True)
    rules = exclusions(trials)
    usable = bids_of(trials, false_recalls=parameters.false_recalls).where(retained(rules))
    bids, later = usable.where(usable.bid_first), usable.where(~usable.bid_first)
    people, fits = effects(bids, parameters.errors)
    found = {"people": people, "after_recall": effects(later, parameters.errors)[0]}
    if "judges" in stores:
        for account in stores["judges"].account.to_numpy().tolist():
            samples = stores["judges"].bid.sel(account=account).to_numpy()
            results = [effects(Trials(**vars(bids) | {"bid": bid}), "fast")[0] for bid in samples]
            found[account] = {name: mean([one[name].value for one in results]) for name in people}
            for name in ("weight_first_vs_middle", "weight_last_vs_middle"):
                found[account][f"{name}_detected"] = mean([one[name].low > 0 for one in results])

    rows = {(who, name): estimate for who, own in found.items() for name, estimate in own.items()}
    estimates = {f"{who}_{name}": found for (who, name), found in rows.items() if who != "people"}
    for name, estimate in people.items():
        control = "episodic" if name == "forgotten_weight" else "perfect_memory"
        if name.startswith("recall_"):  # simulated people share the real ones' recall
            estimates[name] = estimate
        else:
            estimates[name] = estimate.against(rows.get((control, name), np.nan))
    estimates["trials"] = exact(len(bids.bid))
    return Findings(
        tables={
            "bids_measures": interval_table(rows, ["judge", "measure"]),
            "bids_exclusions": exclusion_table(trials, rules),
        },
        estimates={f"bids_{name}".replace("_", "-"): value for name, value in estimates.items()},
        fits=fits,
    )
