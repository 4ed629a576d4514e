"""Choice curves, rows and lags of the three regimes."""

from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import (
    Estimate,
    Findings,
    bootstrap,
    exact,
    mean,
    mean_table,
    means,
    tidy,
)
from reinstate.studies.tcm_sr.plinko_choice import myopic_share
from reinstate.studies.tcm_sr.plinko_sampling.simulate import CELLS, Parameters

LOG_SPACED = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
FEW = 9  # "fewer than 10 samples"


def analyse(
    stores: dict[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    games = stores["game"].sel(ties=parameters.ties, truth=parameters.truth, drop=True)
    myopic = _myopic(parameters)
    estimates = _choices(games, myopic, parameters)
    estimates |= _recalls(games, stores["regime"], parameters, rng)
    tables = _tables(games.isel(game=slice(parameters.n_plotted)), stores["regime"])
    tables["choice_myopic"] = myopic.stack().rename("share").reset_index()
    return Findings(tables, estimates)


def _myopic(p: Parameters) -> pd.DataFrame:
    """The exact share earned at γ = 0 and β = 0, by rewards and by samples from none to two."""
    shares = {
        samples: [myopic_share(n, len(CELLS), samples, p.ties) for n in p.n_rewards]
        for samples in range(3)
    }
    return pd.DataFrame(shares, p.n_rewards).rename_axis(index="n_rewards", columns="samples")


def _choices(games: xr.Dataset, myopic: pd.DataFrame, p: Parameters) -> dict[str, Any]:
    def earned(**where: Any) -> dict[str, Estimate]:
        share = games.share.sel(budget=FEW + p.sample_offset, **where)
        return means(share, "game", games.chance.sel(where))

    def exactly(samples: int) -> dict[str, Estimate]:
        return {
            f"n rewards = {n}": exact(row[samples]).against(row[0]) for n, row in myopic.iterrows()
        }

    short, long = p.discounts
    single, *several = p.n_rewards
    by_discount = games.share.sel(budget=LOG_SPACED).mean(["budget", "n_rewards"])
    gap = by_discount.sel(discount=short) - by_discount.sel(discount=long)
    spread = np.log(games.relative_variance)
    excess_spread = spread.sel(regime="intermediate") - spread.sel(regime="rollout")
    bias = abs(games.bias.sel(regime="independent"))
    return {
        "independent-unbiased": exact(bias.max().item(), games.sizes["game"]),
        "one-sample": exactly(1 + p.sample_offset),
        "two-samples": exactly(2),
        "independent-efficient": earned(regime="independent", discount=long, n_rewards=several),
        "single-reward": earned(regime=["independent"], discount=long, n_rewards=single)
        | earned(regime=["intermediate", "rollout"], n_rewards=single),
        "strict-efficient": earned(regime="rollout", discount=short, n_rewards=several),
        "generalized-efficient": earned(regime="rollout", discount=long, n_rewards=several),
        "intermediate-efficient": earned(regime="intermediate", n_rewards=several),
        "strict-advantage": mean(gap.sel(regime="rollout")),
        "intermediate-advantage": mean(gap.sel(regime="intermediate")),
        "smaller-gap": mean(gap.sel(regime="rollout") - gap.sel(regime="intermediate")),
        "intermediate-variance": means(excess_spread, "game"),
        "variance-ratio": {
            f"discount = {discount}": exact(
                np.exp(excess_spread.sel(discount=discount).mean()).item()
            )
            for discount in p.discounts
        },
    }


def _recalls(
    games: xr.Dataset, theory: xr.Dataset, p: Parameters, rng: np.random.Generator
) -> dict[str, Any]:
    depth = (games.rows * games.row).sum("row")
    interrupted = [stop for stop in p.stop_probabilities if stop < 1]
    backward = games.lags.sel(lag=slice(None, -1)).sum("lag")

    red_dots = {"discount": p.discounts[0], "stop": interrupted[0]}  # of the source's Figure 3.4b
    rows, rollouts = (
        games.rows.sel(regime=r, **red_dots).values for r in ("intermediate", "rollout")
    )
    if any(p.conventions.values()):
        side = np.sign(_bend(rows))  # the claim names no direction
        bend = bootstrap(lambda some: side * _bend(some), rows, rng=rng)
    else:  # the rows are known exactly
        known = theory.rows.sel(regime="intermediate", **red_dots).values
        bend = exact(abs(round(_bend(known[None]), 9)))
    return {
        "forward-only": means(backward.sel(regime="rollout"), "game"),
        "backward-jumps": means(backward.sel(regime="intermediate"), "game"),
        "horizon-drift": means(depth.sel(stop=interrupted).diff("regime"), "game"),
        "horizon-stop": means(-depth.drop_sel(regime="independent").diff("stop"), "game"),
        "not-geometric": bend.against(abs(_bend(rollouts))),
    }


def _bend(rows: np.ndarray) -> float:
    """The second difference of the log shares of rows 1, 5 and 9; zero if they are geometric."""
    return float(np.log(rows.mean(axis=0)[[1, 5, 9]]) @ [1, -2, 1])


def _tables(games: xr.Dataset, theory: xr.Dataset) -> dict[str, pd.DataFrame]:
    shares = mean_table(games.share, "game").merge(tidy(games[["chance"]].mean("game")))
    rows = mean_table(games.rows, "game").merge(tidy(theory[["rows"]].rename(rows="exact")))
    by_content = {
        "choice": shares,
        "rows": rows,
        "lags": mean_table(games.lags, "game"),
        "example": tidy(theory[["start", "recalled", "probability"]]),
    }
    tables = {"choice_few": shares[shares.budget == FEW]}
    for content, table in by_content.items():
        for regime, part in table.groupby("regime"):
            tables[f"{regime}_{content}"] = part
    return tables
