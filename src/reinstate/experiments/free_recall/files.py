"""Users' free-recall data, in psifr's long format."""

import warnings
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from reinstate.errors import UserError
from reinstate.formats.inputs import (
    DEFAULT_OPTIONS,
    FileOptions,
    InputError,
    InputWarning,
    column_name,
    warn,
)
from reinstate.formats.rows import is_number, read_rows
from reinstate.formats.tables import (
    INTEGER,
    NO_VALUE,
    TEXT,
    Column,
    caution,
    matching_key,
    natural_order,
    parse_column,
    parse_numbers,
    read_table,
    reject,
    to_cells,
)
from reinstate.memory.free_recall import RecallLists

MAX_LIST_LENGTH = 500

_LIST = ["subject", "list"]
_COLUMNS = {
    "subject": TEXT,
    "list": INTEGER,
    "trial_type": Column(choices=("study", "recall")),
    "position": INTEGER,
    "item": TEXT,
}


def read_recall(
    path: str | Path, options: FileOptions = DEFAULT_OPTIONS, *, extra: Sequence[str] = ()
) -> pd.DataFrame:
    """Read and check `subject, list, trial_type, position, item`, in any row order.

    A recall row with no item is left out, as is one whose item is `NA` or the like, unless that
    person studied such a word.

    Parameters
    ----------
    path, options
        The file, and how to read it.
    extra
        Further columns to keep, as text.
    """
    more = dict.fromkeys(extra, Column(blank=True))
    columns = more | _COLUMNS | {"item": Column(blank=True)}
    table = read_table(path, columns, options, key=[*_LIST, "trial_type", "position"])
    is_study = table.trial_type == "study"
    reject(path, is_study & (table["item"] == ""), "the 'item' cell is empty")
    names = pd.MultiIndex.from_arrays([table.subject, matching_key(table["item"])])
    empty = table["item"].isin(NO_VALUE) & ~names.isin(names[is_study])
    caution(path, empty, "the recall {item!r} is read as no response, not as a word", table)
    table = table[~empty]
    _check(table, path)
    return table


def read_item_vectors(path: str | Path, options: FileOptions = DEFAULT_OPTIONS) -> pd.DataFrame:
    """Read a row per item, its name and then its vector, as word2vec and GloVe write them.

    A header is optional. The result is indexed by item.

    Parameters
    ----------
    path, options
        The file, and how to read it.
    """
    rows = read_rows(path, options)
    if all(map(str.isdecimal, next(iter(rows.values())))) and len(rows) > 1:
        top, second, *_ = rows
        if len(rows[top]) == 2 < len(rows[second]):  # the numbers of words and of dimensions
            del rows[top]
    top = next(iter(rows))
    first = [column_name(cell) for cell in rows[top]]
    while not first[-1]:
        first.pop()
    names = {"item", "word", column_name(options.columns.get("item", "item"))}
    place = next((i for i, name in enumerate(first) if name in names), 0)
    if not (labels := first[place + 1 :]):
        raise InputError(path, "each row needs an item, and then the numbers of its vector", top)
    counts = labels in ([str(i + start) for i in range(len(labels))] for start in (0, 1))
    if not any(map(is_number, labels)) or (counts and first[place] in {*names, ""}):
        del rows[top]
    cells = to_cells(path, rows, [f"column {i + 1}" for i in range(len(first))]).iloc[:, place:]
    vectors = parse_numbers(path, cells.iloc[:, 1:], options)
    if len(vectors) > 3 and np.allclose(vectors.iloc[-1], vectors.iloc[:-1].sum(), rtol=1e-4):
        warn(path, "left out, as the sum of the rows above it", max(rows))  # "total" is a word too
        vectors = vectors.iloc[:-1]
    items = parse_column(path, cells.iloc[: len(vectors), 0], TEXT, options).rename("item")
    reject(path, items.duplicated(), "{item!r} has a vector already", items.to_frame())
    reject(path, (vectors == 0).all(axis=1), "a vector of zeros has no direction")
    return vectors.set_axis(pd.Index(items))


def recall_lists(
    table: pd.DataFrame, *, similarity: str | None = None, item_vectors: pd.DataFrame | None = None
) -> tuple[dict[Hashable, RecallLists], pd.DataFrame]:
    """Turn psifr's long format into each participant's lists, as the model scores them.

    Recalls are matched to their own list's items, ignoring case and the punctuation around a word.
    Intrusions (no match) and repeats (any recall of an item after the first) are removed, so their
    neighbours become adjacent. Each list is modelled at its own length, and one with no recalls
    counts as stopping at once.

    Parameters
    ----------
    table
        `subject, list, trial_type, position, item`, as from `read_recall`.
    similarity
        A column whose equal values make studied items alike (1); others are not (0).
    item_vectors
        In its place, a vector for each item, indexed by name. Similarity is their cosine.

    Returns
    -------
    The lists by subject, and a table that counts each subject's `lists`, `shortest_list`,
    `longest_list`, `empty_lists`, correct `recalls`, `repeats` and `intrusions`.
    """
    if missing := [name for name in (*_COLUMNS, similarity) if name and name not in table]:
        raise UserError(f"table lacks the columns {', '.join(missing)}")
    if similarity and item_vectors is not None:
        raise UserError("give similarity or item vectors, not both")
    kinds = table[similarity].to_numpy() if similarity else None
    table = table[list(_COLUMNS)].set_axis(range(1, len(table) + 1))
    _check(table, "the table")
    table = table.assign(item=matching_key(table["item"]), kind=kinds)
    table = table.sort_values(["list", "position"])
    study, recall = (table[table.trial_type == kind] for kind in ("study", "recall"))
    study = study.assign(place=study.groupby(_LIST).cumcount())
    study["serial"] = study.groupby([*_LIST, "item"])["place"].transform("min")
    first_presentations = study.loc[study.serial == study.place, [*_LIST, "item", "serial"]]
    recall = recall.merge(first_presentations, how="left")
    recall["intrusions"] = recall.serial.isna()
    recall["repeats"] = recall.duplicated([*_LIST, "serial"]) & ~recall.intrusions
    recall["recalls"] = ~(recall.intrusions | recall.repeats)
    recall["output"] = recall.groupby(_LIST).recalls.cumsum() - 1
    _warn_of_intrusions(recall)
    vectors = None if item_vectors is None else _unit_vectors(item_vectors, study["item"])

    recalled = dict(iter(recall.groupby("subject")))
    people, counts = {}, []
    for subject, studied in sorted(study.groupby("subject"), key=lambda g: natural_order(g[0])):
        lengths = studied.groupby("list").size()
        events = recalled.get(subject, recall.iloc[:0])
        kept = events[events.recalls]
        orders = np.full((len(lengths), lengths.max()), -1)
        orders[lengths.index.get_indexer(kept["list"]), kept.output] = kept.serial
        items = _by_position(studied, studied.serial.to_numpy())
        sizes, alike = lengths.to_numpy(), None
        if similarity or vectors is not None:
            alike = _similarities(studied, vectors, items, sizes)
        repeats = (studied.serial != studied.place).any()
        people[subject] = RecallLists(orders, sizes, items if repeats else None, alike)
        counts.append(
            {"subject": subject, "lists": len(lengths)}
            | {"shortest_list": lengths.min(), "longest_list": lengths.max()}
            | {"empty_lists": (orders[:, 0] < 0).sum()}
            | {kind: events[kind].sum() for kind in ("recalls", "repeats", "intrusions")}
        )
    return people, pd.DataFrame(counts)


def long_format(people: Mapping[Hashable, RecallLists]) -> pd.DataFrame:
    """The inverse of `recall_lists`. Items are named by their first position, from 1."""
    parts = []
    for subject, lists in people.items():
        positions = np.arange(lists.lengths.max())
        studied = np.where(positions < lists.lengths[:, None], lists.layout[0], -1)
        for trial_type, items in {"study": studied, "recall": lists.recalls}.items():
            row, column = np.nonzero(items >= 0)
            keys = pd.DataFrame({"subject": subject, "list": row + 1, "trial_type": trial_type})
            parts.append(keys.assign(position=column + 1, item=items[row, column] + 1))
    return pd.concat(parts, ignore_index=True)


def _warn_of_intrusions(recall: pd.DataFrame) -> None:
    shares = recall.groupby("subject").intrusions.mean()
    if len(many := shares[shares > 0.5]):
        example = recall["item"][recall.intrusions & (recall.subject == many.index[0])].iloc[0]
        note = f"most recalls of {', '.join(map(repr, many.index[:10]))}, such as {example!r},"
        note += " match no item of their list; are they spelled alike?"
        warnings.warn(note, InputWarning, stacklevel=3)


def _by_position(studied: pd.DataFrame, values: np.ndarray) -> np.ndarray:
    """A value for each of one person's study rows, as [list, position, ...] padded with zeros."""
    lists = np.unique(studied["list"], return_inverse=True)[1]
    table = np.zeros((lists.max() + 1, studied.place.max() + 1, *values.shape[1:]), values.dtype)
    table[lists, studied.place] = values
    return table


def _similarities(
    studied: pd.DataFrame, vectors: pd.DataFrame | None, items: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """The cosines of the items' vectors. Without those, each kind is a direction of its own.

    Each item is made only as like itself as it is like its nearest other. The last item studied
    cues the first recall, and a cosine of 1 with itself would make the weight measure recency.
    """
    if vectors is None:
        unknown = studied.kind.isna() | studied.kind.isin(NO_VALUE)
        features = pd.get_dummies(matching_key(studied.kind).mask(unknown))
    else:
        features = vectors.loc[studied["item"]]
    directions = _by_position(studied, features.to_numpy(float))
    alike = directions @ directions.transpose(0, 2, 1)
    in_list = np.arange(items.shape[1]) < lengths[:, None]
    itself = items[:, :, None] == items[:, None]
    nearest = np.where(in_list[:, None] & ~itself, alike, -1).max(axis=2, keepdims=True)
    return np.where(itself, nearest, alike)


def _unit_vectors(vectors: pd.DataFrame, needed: pd.Series) -> pd.DataFrame:
    # Among "apple" and "Apple", a published vocabulary lists the commoner first.
    names = pd.Index(matching_key(vectors.index.to_series()))
    vectors, names = vectors[~names.duplicated()], names.drop_duplicates()
    if len(absent := needed[~needed.isin(names)].unique()):
        examples = ", ".join(map(repr, absent[:5]))
        raise UserError(f"the item vectors lack {len(absent)} studied items, such as {examples}")
    values = vectors.apply(pd.to_numeric, errors="coerce").to_numpy(float)
    norms = np.linalg.norm(values, axis=1, keepdims=True)
    if not (np.isfinite(norms) & (norms > 0)).all():
        raise UserError("item_vectors needs a row of numbers per item, not all of them zero")
    return pd.DataFrame(values / norms, names)


def _check(table: pd.DataFrame, source: str | Path) -> None:
    def refuse(wrong: pd.Series, cause: str) -> None:
        reject(source, wrong, "subject {subject!r}, list {list} " + cause, table)

    reject(source, table.isna().any(axis=1), "a value is missing")
    refuse(~table.trial_type.isin(["study", "recall"]), "has the trial_type {trial_type!r}")
    refuse(
        table.duplicated([*_LIST, "trial_type", "position"]),
        "has {trial_type} position {position} twice; list numbers must not restart in a session",
    )
    is_study = table.trial_type == "study"
    length = is_study.groupby([table.subject, table["list"]]).transform("sum")
    refuse(length == 0, "has recalls but no study rows")
    refuse(length > MAX_LIST_LENGTH, f"is over the limit of {MAX_LIST_LENGTH} items")
    study = table[is_study].sort_values("position")
    refuse(study.groupby(_LIST).position.diff() > 1, "lacks the study position before {position}")
