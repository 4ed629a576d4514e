"""Trial files of the grocery and gridworld experiments: one row per event.

A file is read into a dataset with one ``row`` per test trial. Recalls become each studied item's
rank in the response, counted from zero, with -1 for an item that was not recalled. Its ``attrs``
count the lines of the file that have no place in it.
"""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.experiments.judgment import gridworld_task, grocery_task
from reinstate.formats.inputs import DEFAULT_OPTIONS, FileOptions, InputError
from reinstate.formats.tables import (
    INTEGER,
    NO_VALUE,
    TEXT,
    Column,
    caution,
    matching_key,
    read_table,
    reject,
)

INTRUSION = "intrusion"  # stands for a response that names nothing the subject studied

_TRIAL = ["subject", "trial"]
_WHICH = "trial {trial} of subject {subject!r}"
_CELL = ("row", "position")
_YES = ("1", "1.0", "true")
_WHOLE, _SIDE = Column("integer", blank=True), Column(choices=gridworld_task.SIDES, blank=True)

# The cells that each kind of event must fill.
_GROCERY_EVENTS = {
    "study": ["position", "item", "price", "in_category"],
    "cue": [],
    "partial_estimate": [],
    "partial_recall": ["position", "item"],
    "full_estimate": [],
    "full_recall": ["position", "item"],
}
_GRIDWORLD_EVENTS = {
    "study": ["position", "item", "side", *gridworld_task.ATTRIBUTES],
    "choice": ["attribute", "partial_side"],
    "recall": ["position", "item", "side"],
}


def read_grocery(path: str | Path, options: FileOptions = DEFAULT_OPTIONS) -> xr.Dataset:
    """Read and check the trials of Experiment 1.

    Parameters
    ----------
    path, options
        The file, and how to read it.
    """
    columns = {
        "price": Column("number", blank=True),
        "in_category": Column(choices=(*_YES, "0", "0.0", "false"), blank=True),
    }
    events, skipped = _read_events(path, _GROCERY_EVENTS, columns, options)
    study = _study_rows(path, events, grocery_task.LENGTH)
    low, high = grocery_task.LOWEST_PRICE, grocery_task.HIGHEST_PRICE
    cause = f"the price {{price:g}} is not from {low} to {high}"
    reject(path, ~study.price.between(low, high), cause, study)
    member = study.in_category.isin(_YES)
    _require_count(path, study, member, grocery_task.N_MEMBERS, "items in the category")

    trials = _lists(study.assign(in_category=member), ["item", "price", "in_category"])
    outside = 0
    for task in ("partial", "full"):
        estimates = _per_trial(events[events.event == f"{task}_estimate"], study)
        ranks, others = _ranks(events[events.event == f"{task}_recall"], study, skipped)
        outside += int(others.sum())
        trials[f"{task}_estimate"] = "row", estimates.price.to_numpy(float)
        trials[f"{task}_recall"] = _CELL, ranks
    cues = _per_trial(events[events.event == "cue"], study)
    answers = study.key[member].to_numpy()[grocery_task.CUED_MEMBER :: grocery_task.N_MEMBERS]
    trials["cued"] = "row", cues.event.notna().to_numpy()
    trials["cue_correct"] = "row", cues.key.to_numpy() == answers
    return trials.assign_attrs(skipped | {"rows of recalls from outside the list": outside})


def read_gridworld(path: str | Path, options: FileOptions = DEFAULT_OPTIONS) -> xr.Dataset:
    """Read and check the trials of Experiment 2.

    Parameters
    ----------
    path, options
        The file, and how to read it.
    """
    columns = {
        "side": _SIDE,
        "attack": _WHOLE,
        "defense": _WHOLE,
        "attribute": Column(choices=gridworld_task.ATTRIBUTES, blank=True),
        "partial_side": _SIDE,
    }
    events, skipped = _read_events(path, _GRIDWORLD_EVENTS, columns, options)
    asked = (events.event == "choice").groupby([events.subject, events.trial]).transform("any")
    cause = f"{_WHICH} has recalls but no choice row"
    reject(path, ~asked & (events.event == "recall"), cause, events)
    skipped["rows of trials that ended before the choice"] = int((~asked).sum())
    events = events[asked]
    study = _study_rows(path, events, gridworld_task.LENGTH)
    for name in gridworld_task.ATTRIBUTES:
        cause = f"the {name} {{{name}:g}} is not from 1 to {gridworld_task.HIGHEST_VALUE}"
        reject(path, ~study[name].between(1, gridworld_task.HIGHEST_VALUE), cause, study)
    _require_count(
        path, study, study.side == "left", gridworld_task.LENGTH // 2, "items on the left"
    )

    trials = _lists(study, ["item", "side", *gridworld_task.ATTRIBUTES])
    choices = events[events.event == "choice"]
    for name, values in _per_trial(choices, study)[["attribute", "partial_side", "side"]].items():
        trials["choice" if name == "side" else name] = "row", values.to_numpy(object)
    recalls = events[events.event == "recall"].drop(columns="partial_side")
    recalls = recalls.merge(choices[[*_TRIAL, "partial_side"]])
    partial = recalls.side == recalls.partial_side
    full_ranks, full_others = _ranks(recalls[~partial], study, skipped)
    partial_ranks, partial_others = _ranks(recalls[partial], study, skipped)
    trials["recall"] = ("row", "path", "position"), np.stack([full_ranks, partial_ranks], axis=1)
    trials["unstudied"] = ("row", "path"), np.stack([full_others, partial_others], axis=1)
    return trials.assign_attrs(skipped)


def grocery_table(trials: xr.Dataset) -> pd.DataFrame:
    """Lay out simulated trials of Experiment 1 as the rows of a trial file.

    Parameters
    ----------
    trials
        What that experiment's simulator returns.
    """
    cells = trials.to_dataframe(list(_CELL)).reset_index()
    member = cells.groupby("row").in_category.cumsum().where(cells.in_category)
    cues = cells[cells.cued & (member == grocery_task.CUED_MEMBER + 1)]
    parts = {
        "study": cells[[*_TRIAL, *_GROCERY_EVENTS["study"]]].astype({"in_category": int}),
        "cue": cues[_TRIAL].assign(item=cues["item"].where(cues.cue_correct)),
    }
    for task in ("partial", "full"):
        parts[f"{task}_estimate"] = cells[cells.position == 0][_TRIAL].assign(
            price=cells[f"{task}_estimate"]
        )
        parts[f"{task}_recall"] = _recall_rows(cells, f"{task}_recall")
    return _event_table(parts)


def gridworld_table(trials: xr.Dataset) -> pd.DataFrame:
    """Lay out simulated trials of Experiment 2 as the rows of a trial file.

    Parameters
    ----------
    trials
        What that experiment's simulator returns.
    """
    cells = trials.to_dataframe(["row", "path", "position"]).reset_index()
    study = cells[cells.path == 0]
    choices = study[study.position == 0]
    left, right = gridworld_task.SIDES
    on_left = (cells.partial_side == left) == (cells.path == 1)
    return _event_table(
        {
            "study": study[[*_TRIAL, *_GRIDWORLD_EVENTS["study"]]],
            "choice": choices[[*_TRIAL, "attribute", "partial_side"]].assign(side=choices.choice),
            "recall": _recall_rows(cells.assign(side=np.where(on_left, left, right)), "recall"),
        }
    )


def _read_events(
    path: str | Path,
    required: Mapping[str, list[str]],
    columns: Mapping[str, Column],
    options: FileOptions,
) -> tuple[pd.DataFrame, dict[str, int]]:
    """The test trials' events in order, each item with the `key` that it is matched by."""
    shared = {"subject": TEXT, "trial": INTEGER, "event": Column(choices=tuple(required))}
    shared |= {"position": _WHOLE, "item": Column(blank=True)}
    events = read_table(path, {**shared, **columns}, options)
    events["item"] = _without_placeholders(path, events)
    for event, names in required.items():
        rows = events[events.event == event]
        for name in names:
            cause = f"a {event} row needs its {name!r}"
            reject(path, rows[name].isna() | (rows[name] == ""), cause)
        key = ["position"] if "position" in names else []
        if event == "recall":  # each side's recalls count from 1
            key.append("side")
        cause = f"{_WHICH} is duplicated: an earlier row holds the same {event} event"
        reject(path, rows.duplicated(_TRIAL + key), cause, rows)

    events["key"] = matching_key(events["item"])
    shown = events.event == "study"
    studied = shown.groupby([events.subject, events.key]).transform("any")
    cause = (
        "unknown item {item!r}: subject {subject!r} never studied it; correct its spelling, "
        f"or write {INTRUSION!r}"
    )
    reject(path, ~studied & ~events.key.isin(["", INTRUSION]), cause, events)
    practice = events.trial < 1
    events = events[~practice].sort_values([*_TRIAL, "position"])
    return events, {"rows of practice trials": int(practice.sum()), "rows of repeated recalls": 0}


def _without_placeholders(path: str | Path, events: pd.DataFrame) -> pd.Series:
    """The items, with R's NA and its like as empty cells unless the subject studied that word."""
    items = events["item"]
    studied = (events.event == "study").groupby([events.subject, items]).transform("any")
    placeholder = items.isin(NO_VALUE) & (items != "") & ~studied
    note = "the cue's answer {item!r} is read as no answer, since it was never studied"
    caution(path, placeholder & (events.event == "cue"), note, events)
    return items.mask(placeholder, "")


def _study_rows(path: str | Path, events: pd.DataFrame, length: int) -> pd.DataFrame:
    if events.empty:
        raise InputError(path, "there is no completed test trial; these are numbered from 1")
    study = events[events.event == "study"]
    cause = f"the study position {{position:g}} is not from 1 to {length}"
    reject(path, ~study.position.between(1, length), cause, study)
    reject(path, study.duplicated([*_TRIAL, "key"]), f"{_WHICH} shows {{item!r}} twice", study)
    _require_count(path, events, events.event == "study", length, "study rows")
    return study


def _require_count(
    path: str | Path, events: pd.DataFrame, which: pd.Series, expected: int, what: str
) -> None:
    found = which.groupby([events.subject, events.trial]).transform("sum")
    cause = f"{_WHICH} has {{found}} {what} where {expected} are expected"
    reject(path, found != expected, cause, events.assign(found=found))


def _lists(study: pd.DataFrame, names: list[str]) -> xr.Dataset:
    first = study[study.position == 1]
    return xr.Dataset(
        {name: ("row", first[name].to_numpy()) for name in _TRIAL}
        | {name: (_CELL, study[name].to_numpy().reshape(len(first), -1)) for name in names}
    )


def _per_trial(rows: pd.DataFrame, study: pd.DataFrame) -> pd.DataFrame:
    return study[study.position == 1][_TRIAL].merge(rows, how="left")


def _ranks(
    recalls: pd.DataFrame, study: pd.DataFrame, skipped: dict[str, int]
) -> tuple[np.ndarray, np.ndarray]:
    """Each studied item's rank, and each trial's number of responses from outside its list."""
    recalls = recalls.assign(rank=recalls.groupby(_TRIAL).cumcount())
    repeat = recalls.duplicated([*_TRIAL, "key"]) & (recalls.key != INTRUSION)
    skipped["rows of repeated recalls"] += int(repeat.sum())
    recalls = recalls[~repeat]
    given = _per_trial(recalls.groupby(_TRIAL, as_index=False).size(), study)["size"].fillna(0)
    matched = study[[*_TRIAL, "key"]].merge(recalls[recalls.key != INTRUSION], how="left")
    ranks = matched["rank"].fillna(-1).to_numpy(int).reshape(len(given), -1)
    return ranks, given.to_numpy(int) - (ranks >= 0).sum(axis=1)


def _recall_rows(cells: pd.DataFrame, rank: str) -> pd.DataFrame:
    rows = cells[cells[rank] >= 0].assign(position=cells[rank])
    rows = rows.sort_values([*rows.columns.intersection(["path"]), "position"])
    return rows.filter([*_TRIAL, "position", "item", "side"])


def _event_table(parts: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    table = pd.concat(parts, names=["event"]).reset_index("event")
    table = table.sort_values(_TRIAL, kind="stable", ignore_index=True)
    table = table.assign(position=table.position + 1).convert_dtypes()
    return table[[*_TRIAL, *table.columns.drop(_TRIAL)]]
