"""Users' judgments of items that they studied and recalled, in psifr's long format."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from reinstate.errors import UserError
from reinstate.experiments.free_recall.files import recall_lists
from reinstate.formats.inputs import DEFAULT_OPTIONS, FileOptions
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
from reinstate.memory.free_recall import RecallLists
from reinstate.memory.free_recall_kernels import Floats, Integers
from reinstate.memory.judgment import patterns

MAX_ITEMS = 12
"""In one judgment and, for TCM-SR, in one list. The likelihood sums over all their subsets."""

_LIST = ["subject", "list"]
_JUDGMENT = [*_LIST, "trial_type", "position"]
_COLUMNS = {
    "subject": TEXT,
    "list": INTEGER,
    "trial_type": Column(choices=("study", "recall", "offer", "estimate")),
    "position": INTEGER,
    "item": Column(blank=True),
    "value": Column("number", blank=True),
    "response": Column("number", blank=True),
}


@dataclass(frozen=True, eq=False)
class Judgments:
    """One person's lists and judgments, as from `judgments_by_subject`.

    Attributes
    ----------
    lists, labels
        What was recalled of each list, and the lists' numbers.
    values : (list, position)
        Padded with NaN.
    table
        A row per judgment: its `list`, `trial_type`, `position` and `response`.
    items, signs : (judgment, item)
        The study positions judged, padded with -1; and whether each counts for (1) or against (-1).
    """

    lists: RecallLists
    labels: pd.Index
    values: Floats
    table: pd.DataFrame
    items: Integers
    signs: Floats

    @cached_property
    def rows(self) -> Integers:
        """Each judgment's list, counted from 0."""
        return self.labels.get_indexer(pd.Index(self.table["list"]))

    @cached_property
    def recalled(self) -> Floats:
        """(list, position): 1 if recalled, 0 if not, and NaN beyond the list."""
        positions = np.arange(self.values.shape[1])
        return (self.lists.recalls[:, :, None] == positions).any(axis=1) + 0 * self.values

    @cached_property
    def outcomes(self) -> tuple[Floats, Floats]:
        """(judgment, pattern): the value retrieved, and the gaps to fill."""
        held = patterns(self.items.shape[1]).T
        return (self.of_items(self.values) * self.signs) @ held, self.signs @ (1 - held)

    def of_items(self, by_position: Floats) -> Floats:
        """(judgment, item), padded with 0, from (list, position)."""
        return np.where(self.items >= 0, by_position[self.rows[:, None], self.items], 0.0)


def read_judgments(
    path: str | Path, options: FileOptions = DEFAULT_OPTIONS, *, extra: Sequence[str] = ()
) -> pd.DataFrame:
    """Read and check `subject, list, trial_type, position, item, value, response`.

    Parameters
    ----------
    path, options
        The file, and how to read it. An `offer` or an `estimate` has a row per item, with its own
        number as `position`. A column `sign` may make an item count against the total (-1).
        A judgment with no `response` is left out.
    extra
        Further columns to keep, as text.
    """
    columns = dict.fromkeys(extra, Column(blank=True)) | _COLUMNS
    columns["sign"] = Column("number", blank=True, optional=True)
    table = read_table(path, columns, options)
    table = table[(table.trial_type != "recall") | ~table["item"].isin(NO_VALUE)]
    judged = _judged(table, path)
    caution(path, judged.response.isna(), "left out, as a judgment with no response")
    return table


def judgments_by_subject(table: pd.DataFrame) -> dict[Hashable, Judgments]:
    """Turn a table, as from `read_judgments`, into each person's `Judgments`.

    Parameters
    ----------
    table
        `subject, list, trial_type, position, item, value, response`, and optionally `sign`.
    """
    if missing := [name for name in _COLUMNS if name not in table]:
        raise UserError(f"table lacks the columns {', '.join(missing)}")
    table = table if table.index.is_unique else table.reset_index()
    judged = _judged(table, "the table").dropna(subset="response")
    lists, _ = recall_lists(table[table.trial_type.isin(["study", "recall"])])
    study = table[table.trial_type == "study"].sort_values("position")
    study = study.assign(place=study.groupby(_LIST).cumcount())
    judged = judged.sort_values([*_JUDGMENT, "place"])
    judged["k"] = judged.groupby(_JUDGMENT).cumcount()
    people = {}
    for subject, recalls in lists.items():
        studied, own = study[study.subject == subject], judged[judged.subject == subject]
        values = studied.pivot(index="list", columns="place", values="value")
        if own.empty:
            raise UserError(f"subject {subject!r} has no offer or estimate with a response")
        wide = own.pivot(index=[*_JUDGMENT[1:], "response"], columns="k", values=["place", "sign"])
        items, signs = wide.place.fillna(-1).to_numpy(np.int64), wide.sign.fillna(0).to_numpy(float)
        rows = wide.index.to_frame(index=False)
        labels, worth = values.index, values.to_numpy(float)
        people[subject] = Judgments(recalls, labels, worth, rows, items, signs)
    return people


def _judged(table: pd.DataFrame, source: str | Path) -> pd.DataFrame:
    """The rows of judgments, each with its item's `place` in the list, once all are checked."""

    def refuse(wrong: pd.Series, cause: str) -> None:
        reject(source, wrong, "subject {subject!r}, list {list} " + cause, table)

    keyed = table.assign(key=matching_key(table["item"]))
    study = keyed[keyed.trial_type == "study"].sort_values("position")
    refuse(study.key == "", "has a study row with no item")
    refuse(study.value.isna(), "studies {item!r} with no value")
    refuse(study.duplicated([*_LIST, "position"]), "has study position {position} twice")
    refuse(study.duplicated([*_LIST, "key"]), "studies {item!r} twice, so its value is unclear")
    judged = keyed[keyed.trial_type.isin(["offer", "estimate"])]
    if judged.empty or study.empty:
        raise UserError(f"{source} needs study rows, and offer or estimate rows")

    places = study.assign(place=study.groupby(_LIST).cumcount()).set_index([*_LIST, "key"]).place
    judged = judged.join(places, on=[*_LIST, "key"])
    what = "has {trial_type} {position} "
    refuse(judged.place.isna(), what + "with {item!r}, which is not in the list")
    refuse(judged.duplicated([*_JUDGMENT, "key"]), what + "with {item!r} twice")
    by_judgment = judged.groupby(_JUDGMENT)
    refuse(by_judgment.cumcount() >= MAX_ITEMS, what + f"with over {MAX_ITEMS} items, the limit")
    response = by_judgment.response.transform("first")
    refuse(judged.response.notna() & (judged.response != response), what + "with two responses")
    unclear = (judged.trial_type == "offer") & ~judged.response.fillna(0).isin([0, 1])
    refuse(unclear, what + "with the response {response:g}; write 1 for take and 0 for leave")
    sign = judged.get("sign", pd.Series(1, judged.index)).fillna(1)
    refuse(~sign.isin([-1, 1]), what + "with a sign that is neither 1 nor -1")
    return judged.assign(response=response, sign=sign)
