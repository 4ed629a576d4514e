"""Score the choices, and match the inferred events with the board's modes."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import Findings, degenerate, mean, mean_table
from reinstate.studies.events.readings import ONE_EVENT, keeps_one_event
from reinstate.studies.events.switching import BOARD, BOARDS, recovers
from reinstate.studies.events.switching_plinko.simulate import BIASED, Parameters


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    p, store = parameters, stores["instance"]
    worth = [BOARDS[name].visits(p.discount)[p.actions, :-1] @ p.rewards for name in BIASED]
    values = xr.DataArray(worth, dims=("board", "action"))
    earned = (values / values.max("action")).isel(action=store.choice).mean("board")
    gain = earned - earned.sel(model="flat", drop=True)
    placebo = mean(gain.sel(model="shuffled modes"))
    flat_columns = np.take(p.actions, store.choice.sel(model="flat"))

    n_events, modes = store.event.max("trial") + 1, store.true_mode.data
    by_chance = mean(list(map(recovers, store.event.data, rng.permuted(modes, axis=1))))
    recovered = mean(list(map(recovers, store.event.data, modes))).against(by_chance)
    hierarchical = mean(gain.sel(model="hierarchical")).against(placebo)
    if keeps_one_event(n_events):
        hierarchical = recovered = degenerate(ONE_EVENT, store.sizes["instance"])

    maps = store.successors.mean("instance").to_dataframe("visits").reset_index()
    left = np.array([1 - board.right_probability for board in BOARDS.values()])[modes[0]]
    cells = np.arange(BOARD.exit)
    return Findings(
        tables={
            "plinko": mean_table(earned, "instance"),
            "plinko_maps": maps[maps.model != "shuffled modes"],
            "plinko_schedule": pd.DataFrame({"trial": range(len(left)), "left": left}),
            "plinko_board": pd.DataFrame(
                {"cell": cells, "reward": p.rewards, "action": np.isin(cells, p.actions)}
            ),
        },
        estimates={
            "plinko-flat-middle": mean((flat_columns == BOARD.centre).mean(axis=1)),
            "plinko-modes": recovered,
            "plinko-hierarchy-earns": hierarchical,
            "plinko-true-modes": mean(gain.sel(model="true modes")).against(placebo),
            "earned": {str(model): mean(earned.sel(model=model)) for model in store.model.data},
            "n_events": mean(n_events),
        },
    )
