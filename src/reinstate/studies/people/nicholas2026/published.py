"""The authors' log files, as a table for `fit judgment`."""

from pathlib import Path

import pandas as pd

_NAMES = {"game": "list", "image": "item", "outcome": "value"}


def read_games(folder: Path) -> pd.DataFrame:
    """Each game is a list. An offer names a feature, and is worth the items that have it."""
    people = []
    for path in sorted(folder.glob("*_MAIN_logfile_7.csv")):
        subject = int(path.name.split("_")[0])
        log = pd.read_csv(path).rename(columns=_NAMES)
        study = log.query("phase == 'encoding' and event == 'value'")[["list", "item", "value"]]
        recall = pd.read_csv(folder / f"{subject}_freerecall.csv").rename(columns=_NAMES)
        offers = log.loc[log.event == "choice", ["list", "option", "choice"]]
        study, recall, offers = (
            rows.assign(position=rows.groupby("list").cumcount() + 1)
            for rows in (study, recall[["list", "item"]].dropna(), offers)
        )
        offers = offers.merge(study[["list", "item"]])
        offers = offers[[row.option in row.item.split("_") for row in offers.itertuples()]]
        offers = offers.assign(response=2 - offers.choice).drop(columns=["option", "choice"])
        kinds = {"study": study, "offer": offers, "recall": recall}
        people += [rows.assign(subject=subject, trial_type=kind) for kind, rows in kinds.items()]
    return pd.concat(people, ignore_index=True)
