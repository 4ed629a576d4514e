"""Readers of other people's experiments on recall and judgment.

Each reads only the columns that it needs, and replaces the participants' identifiers by numbers.
"""

from pathlib import Path

import numpy as np
import pandas as pd
import xarray as xr

_MASON_TRIAL = ["ID", "trial_id"]
_NICHOLAS_GAME = ["wid", "game"]


def read_mason2017(folder: Path) -> xr.Dataset:
    """Read every trial of seven numbers, which were both bid for and recalled, one per ``row``.

    `bid` is NaN where none was given. `recall_given` is false where the trial ended before recall.
    `typed_mean` averages all that was typed as a recall, right or wrong, from 0 to 100.
    """
    columns = [*_MASON_TRIAL, "task_order", "task", "serpos", "recalled", "stim", "WTP"]
    rows = pd.read_csv(folder / "finalData.csv", usecols=columns)

    # The rows of the bid list the numbers as they were shown; -1 only fills their `recalled`.
    shown = rows[rows.task == "offer"]
    values = shown.pivot(index=_MASON_TRIAL, columns="serpos", values="stim")
    trials = shown.groupby(_MASON_TRIAL)[["task_order", "WTP"]].first()

    # A shown number has a recall row coded 1 or 0. Negative codes are intrusions and repeats.
    scored = rows[(rows.task == "recall") & (rows.recalled >= 0)]
    scores = scored.pivot(index=_MASON_TRIAL, columns="serpos", values="recalled")
    scores = scores.reindex(values.index)

    typed = rows[(rows.task == "recall") & (rows.recalled != 0) & rows.stim.between(0, 100)]
    typed_mean = typed.groupby(_MASON_TRIAL).stim.mean().reindex(values.index)

    cell = ("row", "position")
    return xr.Dataset(
        {
            "subject": ("row", pd.factorize(trials.index.get_level_values("ID"))[0]),
            "value": (cell, values.to_numpy(float)),
            "recalled": (cell, scores.to_numpy() == 1),
            "recall_given": ("row", scores.notna().all(axis=1).to_numpy()),
            "typed_mean": ("row", typed_mean.to_numpy()),
            "bid": ("row", trials.WTP.to_numpy()),
            "bid_first": ("row", trials.task_order.to_numpy() >= 2),
        },
        {"position": np.arange(1, 8)},
    )


def read_nicholas2025(folder: Path, sample: str) -> xr.Dataset:
    """Read one sample's offers, one per ``row``, each with the six items studied in its game.

    `take` is NaN where time ran out, and `reported_value` where none was typed. `told_before`
    marks games whose kind of offer was announced before study. Items are in no useful order.
    """
    wanted = {*_NICHOLAS_GAME, "option", "choice", "multi_time"}
    offers = pd.read_csv(folder / f"choiceDataFull_{sample}.csv", usecols=wanted.__contains__)
    offers = offers.sort_values(_NICHOLAS_GAME, kind="stable", ignore_index=True)
    studied = offers.reset_index(names="row").merge(read_nicholas2025_recalls(folder, sample))
    # An item's name lists its features, as in Animal_Blue.
    offered = [option in item.split("_") for option, item in zip(studied.option, studied["item"])]

    def per_item(values: object) -> xr.Variable:
        return xr.Variable(("row", "item"), np.asarray(values).reshape(len(offers), -1))

    timing = offers.get("multi_time", pd.Series("After", offers.index))
    return xr.Dataset(
        {
            "subject": ("row", pd.factorize(offers.wid)[0]),
            "game": ("row", offers.game.to_numpy()),
            "told_before": ("row", timing.to_numpy() == "Before"),
            "take": ("row", offers.choice.to_numpy()),
            "offered": per_item(offered),
            "value": per_item(studied.outcome.astype(float)),
            "recalled": per_item(studied.recalled),
            "reported_value": per_item(studied.remembered_outcome),
        }
    )


def read_nicholas2025_recalls(folder: Path, sample: str) -> pd.DataFrame:
    """Read each studied item of one sample, with its value and what was remembered of both."""
    columns = [*_NICHOLAS_GAME, "item", "recalled", "outcome", "remembered_outcome"]
    return pd.read_csv(folder / f"recallData_{sample}.csv", usecols=columns)
