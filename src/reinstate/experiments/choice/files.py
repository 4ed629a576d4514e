"""Users' Markov tasks, and the choices that people made between their start states."""

from collections.abc import Collection, Hashable
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd

from reinstate.experiments.choice.models import MAX_STATES, Choices, Task
from reinstate.formats.inputs import DEFAULT_OPTIONS, FileOptions, InputError, warn
from reinstate.formats.tables import (
    INTEGER,
    NO_VALUE,
    NUMBER,
    TEXT,
    Column,
    caution,
    natural_order,
    read_matrix,
    read_table,
    reject,
    warn_of_case,
)

_OPTIONS = ["option_a", "option_b"]
_ROUNDING = 0.011  # three chances typed as 0.33 still sum to 1


def read_task(
    transitions: str | Path,
    rewards: str | Path,
    offered: Collection[str],
    options: FileOptions = DEFAULT_OPTIONS,
    *,
    end_states: Collection[str] = (),
    paid_for_ever: bool = False,
) -> Task:
    """Read the part of a task that can be reached from the states `offered`.

    The files hold `source, target, probability` and `state, reward`. Without `probability`, a
    state's steps are equally likely. A state that is not given a reward pays 0, and one that has
    no steps, or is among `end_states`, ends the episode. Either file may instead hold bare
    numbers: a square matrix, or a reward for each state, which count from 0.
    """
    graph = _read_steps(transitions, options)
    paid = _read_rewards(rewards, options, list(graph))
    if unknown := [state for state in end_states if state not in graph]:
        raise InputError(transitions, f"it has no state {unknown[0]!r} to end on")
    graph.remove_edges_from(list(graph.out_edges(end_states)))
    for state, total in graph.out_degree(weight="probability"):
        if total > 0 and abs(total - 1) > _ROUNDING:
            raise InputError(transitions, f"the steps from {state!r} sum to {total:g}, not to 1")
    starts = [state for state in graph if state in offered]
    if not starts:
        raise InputError(transitions, f"it has none of the options, such as {min(offered)!r}")
    entered = {target for _, target in nx.edge_bfs(graph, starts)}
    for state in paid.index[paid != 0]:
        if state not in entered and (state in offered or not graph.in_degree(state)):
            cause = f"no offer can collect the reward of {state!r}, since it is paid on entering"
            raise InputError(rewards, f"{cause} the state; put it on a state that an option enters")
    if not paid[list(entered)].any():
        raise InputError(rewards, "no offer leads to a reward, so all options are worth the same")

    states = [state for state in graph if state in entered or state in offered]
    if len(states) > MAX_STATES:
        cause = f"the offers reach {len(states):,} states; the limit is {MAX_STATES}"
        raise InputError(transitions, cause)
    for state in states:
        if paid[state] and list(graph[state]) == [state] and not paid_for_ever:
            cause = f"the state {state!r} has a reward and leads only to itself"
            advice = f"give --end-state {state} if an episode ends there, or --paid-for-ever"
            raise InputError(transitions, f"{cause}; {advice}")
    steps = nx.to_numpy_array(graph, states, weight="probability")
    totals = steps.sum(axis=1, keepdims=True)
    return Task(steps / np.where(totals, totals, 1), paid[states], tuple(states), end_states=[])


def read_choices(
    path: str | Path, options: FileOptions = DEFAULT_OPTIONS, *, by: str | None = None
) -> pd.DataFrame:
    """Read `subject, trial, option_a, option_b, choice`, and the column `by` if there is one.

    `choice` is the state chosen or, throughout the file, `a` or `b`; it becomes `chose_a`. Trials
    without one are left out, with a warning.
    """
    columns = {"subject": TEXT, "trial": INTEGER, "option_a": TEXT, "option_b": TEXT}
    columns |= {"choice": Column(blank=True)}
    keys = ["subject", "trial"]
    if by and by not in columns:
        columns[by] = TEXT
        keys.append(by)
    table = read_table(path, columns, options, key=keys)
    reject(path, table.duplicated(keys), "subject {subject!r} has trial {trial} twice", table)
    for name in [*_OPTIONS, "choice"]:
        table[name] = _state_names(table[name])

    named = (table.choice == table.option_a) | (table.choice == table.option_b)
    missed = table.choice.isin(NO_VALUE) & ~named
    if missed.all():
        raise InputError(path, "no trial has a choice")
    caution(path, missed, "left out, since it has no choice")
    table, named = table[~missed], named[~missed]
    chose_a = table.choice == table.option_a
    if not named.all() and table.choice.str.lower().isin(["a", "b"]).all():
        chose_a = table.choice.str.lower() == "a"
    else:
        cause = "the choice {choice!r} is neither {option_a!r} nor {option_b!r}"
        reject(path, ~named, f"{cause}; name the state chosen, or write a or b throughout", table)
    return table.drop(columns="choice").assign(chose_a=chose_a).sort_values(keys)


def numbered_options(path: str | Path, table: pd.DataFrame, task: Task) -> pd.DataFrame:
    """The choices that were read from `path`, with each option as its number in the task."""
    numbers = {str(state): number for number, state in enumerate(task.states)}
    for name in _OPTIONS:
        cause = f"the {name} {{{name}!r}} is not a state of the task"
        reject(path, ~table[name].isin(numbers), cause, table)
    return table.assign(**{name: table[name].map(numbers) for name in _OPTIONS})


def choices_by_subject(table: pd.DataFrame) -> dict[Hashable, Choices]:
    """Each subject's trials, from a table such as `numbered_options` gives."""
    return {
        subject: Choices(rows.option_a, rows.option_b, rows.chose_a, labels=tuple(rows.trial))
        for subject, rows in sorted(table.groupby("subject"), key=lambda g: natural_order(g[0]))
    }


def _read_steps(path: str | Path, options: FileOptions) -> nx.DiGraph:
    """The states in order, with an edge for each step that has a `probability`."""
    negative = "a probability cannot be negative"
    if (matrix := read_matrix(path, options)) is not None:
        n_rows, n_columns = matrix.shape
        if n_rows != n_columns:
            advice = "give a square matrix, or the header source, target, probability"
            raise InputError(path, f"it has {n_rows} rows of {n_columns} numbers; {advice}")
        reject(path, (matrix < 0).any(axis=1), negative)
        return nx.from_numpy_array(
            matrix.to_numpy(),
            create_using=nx.DiGraph,
            edge_attr="probability",
            nodelist=list(matrix),
        )

    columns = {
        "source": Column(aliases=("from",)),
        "target": Column(aliases=("to",)),
        "probability": Column("number", optional=True),
    }
    table = read_table(path, columns, options)
    table = table.assign(source=_state_names(table.source), target=_state_names(table.target))
    twice = table.duplicated(["source", "target"])
    reject(path, twice, "the step from {source!r} to {target!r} appears twice", table)
    if "probability" not in table:
        table["probability"] = 1 / table.groupby("source").target.transform("size")
        if (table.probability < 1).any():
            warn(path, "it has no column 'probability', so a state's steps are equally likely")
    reject(path, table.probability < 0, negative)
    states = sorted({*table.source, *table.target}, key=natural_order)
    warn_of_case(path, states)
    graph = nx.empty_graph(states, create_using=nx.DiGraph)
    possible = table.loc[table.probability > 0, ["source", "target", "probability"]]
    graph.add_weighted_edges_from(possible.itertuples(index=False), weight="probability")
    return graph


def _read_rewards(path: str | Path, options: FileOptions, states: list[str]) -> pd.Series:
    if (numbers := read_matrix(path, options)) is not None:
        if min(numbers.shape) > 1 or states != [str(i) for i in range(numbers.size)]:
            cause = f"bare rewards need a number for each of the states 0 to {len(states) - 1}"
            raise InputError(path, f"{cause}; otherwise give the header state, reward")
        return pd.Series(numbers.to_numpy().ravel(), states)
    table = read_table(path, {"state": TEXT, "reward": NUMBER}, options)
    table["state"] = _state_names(table.state)
    reject(path, ~table.state.isin(states), "no step leads to or from {state!r}", table)
    reject(path, table.duplicated("state"), "the state {state!r} appears twice", table)
    return table.set_index("state").reward.reindex(states, fill_value=0.0)


def _state_names(cells: pd.Series) -> pd.Series:
    """A column with a gap is often saved as floats, and state 3 then as 3.0."""
    return cells.str.replace(r"^(\d+)\.0$", r"\1", regex=True)
