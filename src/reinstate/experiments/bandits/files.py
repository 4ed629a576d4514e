"""Users' bandit trials: on a grid, on a graph given by its edges, or among independent arms."""

from pathlib import Path
from typing import NamedTuple

import networkx as nx
import numpy as np
import pandas as pd

from reinstate.errors import UserError
from reinstate.formats.inputs import DEFAULT_OPTIONS, FileOptions, InputError, column_name
from reinstate.formats.tables import (
    INTEGER,
    NO_VALUE,
    TEXT,
    Column,
    caution,
    matching_key,
    natural_order,
    read_matrix,
    read_table,
    reject,
    warn_of_case,
)
from reinstate.generalization.spaces import MAX_ARMS, Arms, Graph, Grid, Space, check_space

MAX_TRIALS = 2_000
"""Per round. A Gaussian process costs their square."""
FAR = 4
"""A reward is far out if it lies this many widths beyond the middle 80% of that person's."""

_KEYS = {"subject": TEXT, "round": Column("integer", optional=True), "trial": INTEGER}
_TRUE = ("true", "t", "1", "1.0", "yes", "y", "forced")
_FALSE = ("false", "f", "0", "0.0", "no", "n", "free")
_OUTCOMES = {
    "reward": Column("number", blank=True),
    "forced": Column(choices=_TRUE + _FALSE, blank=True, optional=True),
}


class Trials(NamedTuple):
    """A file's trials.

    Attributes
    ----------
    table
        What `read_bandit` returns.
    written
        The same without any condition, and with choices as the file has them: `x, y` or `arm`.
    counts
        Each `subject`'s `rounds`, `trials` and `missed` trials.
    space
        The space, in which independent arms have the file's names.
    """

    table: pd.DataFrame
    written: pd.DataFrame
    counts: pd.DataFrame
    space: Space


def read_bandit(
    path: str | Path,
    space: Space,
    options: FileOptions = DEFAULT_OPTIONS,
    *,
    one_based: bool = False,
    by: str | None = None,
    missed: str | None = None,
) -> pd.DataFrame:
    """Read a file of bandit trials.

    Parameters
    ----------
    path
        A table of `subject, trial, reward` and the choice, and optionally `round` and `forced`.
    space
        On a grid the choice is the tile `x, y`, though a line needs no `y`. Otherwise it is `arm`:
        the name of a node, or any name of an independent arm.
    options
        How the file was saved, and what it calls the columns.
    one_based
        Whether tiles count from 1.
    by
        A further column to keep.
    missed
        The choice that marks a missed trial. Such trials are left out, as are those with no choice.

    Returns
    -------
    `subject, round, trial, arm, reward`, with arms counted from 0, and `forced` if the file has it.
    """
    return read_trials(path, space, options, one_based, by, missed).table


def read_trials(
    path: str | Path,
    space: Space,
    options: FileOptions,
    one_based: bool,
    by: str | None,
    missed: str | None,
) -> Trials:
    """As `read_bandit`, with the choices as written and a count of the missed trials."""
    check_space(space)
    choice = {"arm": Column(blank=True)}
    if isinstance(space, Grid):
        y = Column("integer", blank=True, optional=space.height == 1)
        choice = {"x": Column("integer", blank=True), "y": y}
    if by and column_name(by) in {"subject", "trial", "x", "y", "arm", *_OUTCOMES}:
        raise UserError(f"conditions must differ between rounds, so {by} cannot name them")
    columns = ({by: Column(blank=True)} if by else {}) | _KEYS | choice | _OUTCOMES
    table = read_table(path, columns, options, key=list(_KEYS))
    where = "subject {subject!r}, round {round} "
    twice = where + "has trial {trial} twice"
    if "round" not in table:
        where, table = "subject {subject!r} ", table.assign(round=0)
        twice = where + "has trial {trial} twice; if there are rounds, give --column round=NAME"
    reject(path, table.duplicated(list(_KEYS)), twice, table)
    if "forced" in table:
        table["forced"] = table.forced.isin(_TRUE)
    too_long = table.groupby(["subject", "round"]).cumcount() >= MAX_TRIALS
    reject(path, too_long, where + f"is over the limit of {MAX_TRIALS:,} trials", table)

    skipped = _missed(table.filter(list(choice)), space, missed)
    if skipped.all():
        raise InputError(path, "no row has a choice")
    caution(path, skipped, "a missed trial is skipped")
    counts = _counts(table, skipped)
    table = table[~skipped]
    cause = "there is a choice but no reward; if the trial was missed, empty the choice too"
    reject(path, table.reward.isna(), cause)
    note = (
        "the reward {reward:g} lies far outside the rest of that person's. It is fitted as it "
        "stands; if it marks a missed trial, empty the choice"
    )
    caution(path, table.groupby("subject").reward.transform(far_rewards), note, table)

    written = table.filter(list(choice))
    if isinstance(space, Grid):
        reject(path, written.isna().any(axis=1), "the tile has only one of x and y")
        written = written.astype(int)
        arms = _tiles(path, written, space, int(one_based))
    else:
        if isinstance(space, Arms):
            written = _one_spelling(path, _whole_numbers(table.arm)).to_frame()
            space = _named_arms(path, written.arm, space, one_based)
        arms = written.arm.map({name: arm for arm, name in enumerate(space.names)})
        reject(path, arms.isna(), "the arm {arm!r} is not a node of the graph", table)
    written = table[list(_KEYS)].join(written).join(table.filter(list(_OUTCOMES)))
    kept = dict.fromkeys([*_KEYS, "arm", *_OUTCOMES, *([by] if by else [])])
    return Trials(table.assign(arm=arms.astype(int)).filter(list(kept)), written, counts, space)


def far_rewards(rewards: pd.Series) -> pd.Series:
    """Whether each reward lies far outside the rest. A handful of rewards has no such rest."""
    low = rewards.quantile(0.1, interpolation="higher")
    high = rewards.quantile(0.9, interpolation="lower")
    margin = FAR * (high - low)
    if low == high:  # Rare rewards are no outliers: go by the smallest step from the usual one.
        margin = 100 * (rewards - low).abs().replace(0, np.inf).min()
    return ~rewards.between(low - margin, high + margin) & (len(rewards) >= 10)


def read_edges(path: str | Path, options: FileOptions = DEFAULT_OPTIONS) -> Graph:
    """Read an undirected, unweighted graph.

    Parameters
    ----------
    path
        A table of `source, target`, or `from, to`, or bare pairs of whole numbers.
    options
        How the file was saved, and what it calls the columns.
    """
    ends = {"source": Column(aliases=("from",)), "target": Column(aliases=("to",))}
    if (table := read_matrix(path, options)) is None:
        table = read_table(path, ends | {"weight": Column("number", optional=True)}, options)
    elif table.shape[1] != 2 or (table % 1).any(axis=None):
        raise InputError(path, "with no header, each row must be a pair of whole numbers")
    else:
        table = table.astype(int).astype(str).set_axis(list(ends), axis=1)
    if "weight" in table:
        reject(path, table.weight != 1, "the models use unweighted graphs; remove the weights")
    nodes = sorted({*table.source, *table.target}, key=natural_order)
    warn_of_case(path, nodes)
    if not 2 <= len(nodes) <= MAX_ARMS:
        raise InputError(path, f"it has {len(nodes):,} nodes; the limits are 2 and {MAX_ARMS:,}")
    graph = nx.empty_graph(nodes)
    graph.add_edges_from(zip(table.source, table.target))
    return Graph(graph)


def _tiles(path: str | Path, table: pd.DataFrame, grid: Grid, origin: int) -> pd.Series:
    sizes = pd.Series({"x": grid.width, "y": grid.height}).filter(list(table))
    tiles = table[sizes.index]
    outside = (tiles < origin) | (tiles >= sizes + origin)
    advice = "check --grid, which is width x height"
    if not origin and ((tiles >= 1) & (tiles <= sizes)).all(axis=None):
        advice = "the tiles seem to count from 1; if so, give --one-based"
    elif origin and (tiles == 0).any(axis=None):
        advice = "the tiles seem to count from 0; if so, leave out --one-based"
    for axis, size in sizes.items():
        cause = f"{axis} = {{{axis}}} is not from {origin} to {size + origin - 1}; {advice}"
        reject(path, outside[axis], cause, table)
    return tiles.x - origin + grid.width * (tiles.get("y", origin) - origin)


def _missed(choices: pd.DataFrame, space: Space, code: str | None) -> pd.Series:
    if isinstance(space, Grid):
        number = pd.to_numeric(pd.Series([code]), errors="coerce")[0]
        return choices.isna().all(axis=1) | (choices.x == number)
    nodes = set(space.names) if isinstance(space, Graph) else set()
    codes = (set(NO_VALUE) - nodes) | {code}
    return choices.arm.isin(codes) | _whole_numbers(choices.arm).isin(codes)


def _counts(table: pd.DataFrame, skipped: pd.Series) -> pd.DataFrame:
    by_subject = table.assign(made=~skipped, missed=skipped).groupby("subject")
    counts = by_subject.agg(
        rounds=("round", "nunique"), trials=("made", "sum"), missed=("missed", "sum")
    )
    return counts.loc[sorted(counts.index, key=natural_order)].reset_index()


def _whole_numbers(names: pd.Series) -> pd.Series:
    """A column with gaps is often saved as decimals: 1.0 is the arm 1."""
    return names.str.replace(r"^(-?\d+)[.,]0*$", r"\1", regex=True)


def _one_spelling(path: str | Path, names: pd.Series) -> pd.Series:
    """Names that differ only in case or stray punctuation take their most common form."""
    usual = names.groupby(matching_key(names)).transform(lambda same: same.mode()[0])
    both = pd.DataFrame({"name": names, "usual": usual})
    caution(path, names != usual, "the arm {name!r} is read as {usual!r}", both)
    return usual


def _named_arms(path: str | Path, names: pd.Series, space: Arms, one_based: bool) -> Arms:
    """Numbers keep their place. Any other names are taken in order, since arms are alike."""
    found, n = sorted(set(names), key=natural_order), space.n_arms
    from_one = Arms(n, [str(arm + 1) for arm in range(n)])
    for named in (from_one, space) if one_based else (space, from_one):
        if set(found) <= set(named.names):
            return named
    if len(found) > n:
        rarest = names.value_counts().index[-1]
        cause = (
            f"there are {len(found)} different arms ({', '.join(map(repr, found[:8]))}), not {n}; "
            f"check --arms or, if {rarest!r} marks a missed trial, give --missed={rarest}"
        )
        raise InputError(path, cause, int(names.index[names == rarest][0]))
    return Arms(n, [*found, *(f"unchosen_{arm}" for arm in range(len(found), n))])
