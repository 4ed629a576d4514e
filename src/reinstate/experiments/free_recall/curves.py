"""The three standard curves of free recall, per participant, from psifr."""

import pandas as pd
import xarray as xr
from psifr import fr, stats

EFFECTS = ("primacy", "recency", "contiguity", "asymmetry")


def recall_curves(data: pd.DataFrame) -> pd.DataFrame:
    """Return each participant's serial-position, first-recall and lag curves.

    Repeats and intrusions are skipped, with the transitions into and out of them.

    Parameters
    ----------
    data
        psifr's long format: `subject, list, trial_type, position, item`.

    Returns
    -------
    A row per `subject`, `measure` and `x`. The measure is `serial position` or `first recall`,
    where `x` is the position from 1, or `lag`, where it is the lag. `probability` is `actual`
    over `possible`; points that were never possible are left out.
    """
    merged = fr.merge_lists(data[data.trial_type == "study"], data[data.trial_type == "recall"])
    studied = merged[merged.study]
    earliest = studied.groupby(["subject", "list"]).output.transform("min")
    events = {
        "serial position": studied,
        "first recall": studied.assign(recall=studied.output == earliest)[earliest.notna()],
    }
    curves = []
    for measure, rows in events.items():
        counts = rows.groupby(["subject", "input"]).recall.agg(actual="sum", possible="size")
        curves.append(counts.reset_index(names=["subject", "x"]).assign(measure=measure))

    # psifr's `lag_crp` queries the frame once per list; its counter gives the same far sooner.
    pools, length = _by_list(studied), int(merged.input.max())
    for subject, rows in merged[merged.recall].groupby("subject"):
        recalled = _by_list(rows.sort_values("output"))
        lists = [pools[key] for key in recalled], list(recalled.values())
        actual, possible = stats.count_lags(length, *lists)
        counts = pd.DataFrame({"actual": actual, "possible": possible}).reset_index(names="x")
        curves.append(counts.assign(subject=subject, measure="lag"))
    table = pd.concat(curves).query("possible > 0").astype({"x": int}).reset_index(drop=True)
    table["probability"] = table.actual / table.possible
    return table[["subject", "measure", "x", "actual", "possible", "probability"]]


def curve_array(data: pd.DataFrame) -> xr.Dataset:
    """Return the `probability` of `recall_curves` along `subject`, `measure` and `x`."""
    return recall_curves(data).set_index(["subject", "measure", "x"])[["probability"]].to_xarray()


def recall_effects(curves: pd.DataFrame) -> pd.DataFrame:
    """Return, per participant, the size of the four classic effects in `recall_curves`.

    `primacy` and `recency` compare the `first` and the `last` two positions with the middle third
    of the list. `contiguity` compares lags ±1 with lags ±3 to ±5, and `asymmetry` +1 with −1.
    """
    position, lag = (
        curves[curves.measure == measure].pivot(index="subject", columns="x", values="probability")
        for measure in ("serial position", "lag")
    )
    length = position.shape[1]
    middle = position.iloc[:, length // 3 : length - length // 3].mean(axis=1)
    first, last = position.iloc[:, :2].mean(axis=1), position.iloc[:, -2:].mean(axis=1)
    return pd.DataFrame(
        {
            "first": first,
            "last": last,
            "primacy": first - middle,
            "recency": last - middle,
            "contiguity": lag[[-1, 1]].mean(axis=1) - lag[[-5, -4, -3, 3, 4, 5]].mean(axis=1),
            "asymmetry": lag[1] - lag[-1],
        }
    )


def _by_list(events: pd.DataFrame) -> dict[object, list[float]]:
    positions = events.input.to_numpy()
    lists = events.groupby(["subject", "list"]).indices
    return {key: positions[rows].tolist() for key, rows in lists.items()}
