"""One model over several conditions, with some parameters that differ and the rest shared."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reinstate.analysis.fitting.model import Flags, Floats, Model, Parameter
from reinstate.analysis.fitting.search import best_of, optimise, points_of, refine, values_at
from reinstate.errors import UserError

Conditions = Mapping[Hashable, Any]
"""One participant's data, by condition."""

MOST_ROTATIONS = 8


@dataclass(frozen=True, eq=False)
class ByCondition:
    """A model of `Conditions`, whose blocks are those of each condition in turn.

    Build one with `by_condition`.

    Attributes
    ----------
    wrapped
        The model of each condition's data.
    columns
        For each condition, where its parameters lie among `parameters`.
    """

    wrapped: Any
    parameters: tuple[Parameter, ...]
    columns: dict[Hashable, list[int]]
    smooth: bool

    def losses(self, data: Conditions, values: Floats) -> Floats:
        return np.hstack(
            [
                self.wrapped.losses(data[condition], np.ascontiguousarray(values[:, columns]))
                for condition, columns in self.columns.items()
            ]
        )

    def loss_and_gradient(
        self, data: Conditions, values: Floats, blocks: Flags
    ) -> tuple[float, Floats]:
        total, gradient = 0.0, np.zeros(len(values))
        labels = self.labels(data)
        for label, (condition, columns) in enumerate(self.columns.items()):
            if (own := blocks[labels == label]).any():
                loss, slopes = self.wrapped.loss_and_gradient(data[condition], values[columns], own)
                total += loss
                gradient[columns] += slopes
        return total, gradient

    def counts(self, data: Conditions) -> NDArray[np.int64]:
        return np.concatenate([self.wrapped.counts(data[c]) for c in self.columns])

    def chance(self, data: Conditions) -> Floats:
        return np.concatenate([self.wrapped.chance(data[c]) for c in self.columns])

    def names(self, condition: Hashable) -> dict[str, str]:
        """What each parameter of `wrapped` is called here, in one condition."""
        pairs = zip(self.wrapped.parameters, self.columns[condition])
        return {own.name: self.parameters[column].name for own, column in pairs}

    def starting_values(self, data: Conditions, training: Flags, starts: int) -> Floats | None:
        """Two starts [fold, start, parameter]: the fit in which nothing varies, so that this one
        is never worse; and that fit with the varying parameters from each condition's own."""
        if len(self.parameters) == len(self.wrapped.parameters):
            return None
        return self._starts(data, training, self.labels(data), starts)

    def blocks_of(self, data: Conditions, name: str) -> Flags:
        """The blocks in which a parameter acts."""
        acts = np.array([name in self.names(condition).values() for condition in self.columns])
        return acts[self.labels(data)]

    def relabelled_estimates(
        self, data: Conditions, own: Mapping[str, float], starts: int
    ) -> dict[str, float]:
        """The mean estimates when the conditions' labels are rotated round the blocks.

        A condition with fewer blocks has a more biased estimate, which would pass for an effect.
        Rotation keeps each label's number of blocks, and so its bias, and removes any real effect.
        `own` is the fit with the true labels. Conditions of equal size need none of this.
        """
        scored = np.flatnonzero(self.counts(data))
        truth = self.labels(data)
        if np.ptp(np.bincount(truth[scored], minlength=len(self.columns))) == 0:
            return {}
        n_rotations = min(len(scored), MOST_ROTATIONS)
        labels = np.full((n_rotations - 1, len(truth)), -1)
        for turn, row in enumerate(labels, 1):
            row[scored] = np.roll(truth[scored], round(turn * len(scored) / n_rotations))
        # Offer every block under every label, so that a rotation is a choice of training blocks.
        pairs = list(product(self.columns, repeat=2))
        crossed = replace(self, columns={pair: self.columns[pair[0]] for pair in pairs})
        blocks = np.hstack([labels == label for label in range(len(self.columns))])
        # The bias depends on the search too, so this one starts as that of `own` did.
        first = np.concatenate(self._starts(data, labels >= 0, labels, starts))
        turns = np.repeat(np.arange(len(labels)), 2)
        every = {pair: data[pair[1]] for pair in pairs}
        found = best_of(refine(crossed, every, points_of(self, first), blocks[turns]), turns)
        names = [p.name for p in self.parameters]
        points = np.vstack([points_of(self, np.array([[own[n] for n in names]])), found.points])
        return dict(zip(names, values_at(self, points.mean(axis=0, keepdims=True))[0]))

    def _starts(
        self, data: Conditions, training: Flags, labels: NDArray[np.intp], starts: int
    ) -> Floats:
        """As `starting_values`, where `labels` gives the condition of each block."""
        shared, counts = by_condition(self.wrapped, self.columns, vary=()), self.counts(data)
        parts = [training & (labels == label) for label in range(len(self.columns))]
        parts = [np.where((part @ counts > 0)[:, None], part, training) for part in parts]
        distinct, which = np.unique(np.vstack([training, *parts]), axis=0, return_inverse=True)
        fitted = values_at(shared, optimise(shared, data, distinct, starts).points)[which.ravel()]
        common, *separate = np.split(fitted, 1 + len(parts))
        same, apart = np.empty((2, len(training), len(self.parameters)))
        for (condition, columns), own in zip(self.columns.items(), separate):
            varies = [name != copy for name, copy in self.names(condition).items()]
            same[:, columns], apart[:, columns] = common, np.where(varies, own, common)
        return np.stack([same, apart], axis=1)

    def labels(self, data: Conditions) -> NDArray[np.intp]:
        """The condition of each block, as its place among `columns`."""
        sizes = [np.size(self.wrapped.counts(data[c])) for c in self.columns]
        return np.repeat(np.arange(len(sizes)), sizes)


def by_condition(model: Model, conditions: Iterable[Hashable], vary: Sequence[str]) -> ByCondition:
    """Give each free parameter in `vary` a copy per condition, called `name[condition]`."""
    columns: dict[Hashable, list[int]] = {condition: [] for condition in conditions}
    parameters: list[Parameter] = []
    for parameter in model.parameters:
        varies = parameter.free and parameter.name in vary
        if not varies:
            parameters.append(parameter)
        for condition, own in columns.items():
            if varies:
                parameters.append(replace(parameter, name=f"{parameter.name}[{condition}]"))
            own.append(len(parameters) - 1)
    return ByCondition(model, tuple(parameters), columns, model.smooth)


def split_by(
    table: pd.DataFrame,
    column: str,
    build: Callable[[pd.DataFrame], Mapping[Hashable, Any]],
    *,
    blocks: Sequence[str] = (),
) -> dict[Hashable, dict[Hashable, Any]]:
    """Each subject's data by condition.

    Parameters
    ----------
    table
        Everyone's rows.
    column
        The column that holds the conditions.
    build
        Turns one condition's rows into data by subject.
    blocks
        The columns that identify a block, such as `subject` and `round`. A block must lie in one
        condition, though only some of its rows need say which.
    """
    if not isinstance(table, pd.DataFrame):
        raise TypeError(f"table must be a DataFrame; got a {type(table).__name__}")
    if missing := [name for name in (column, *blocks) if name not in table]:
        raise UserError(f"table lacks the columns {', '.join(missing)}")
    condition = table[column].mask(table[column] == "")
    if blocks:
        by_block = condition.groupby([table[name] for name in blocks])
        mixed = by_block.transform("nunique") > 1
        if mixed.any():
            where = ", ".join(f"{name} {table.loc[mixed, name].iloc[0]}" for name in blocks)
            raise UserError(f"{column} changes within {where}, which must lie in one condition")
        condition = by_block.transform("first")
    if condition.isna().any():
        raise UserError(f"row {condition.index[condition.isna()][0]} has no {column}")
    people: dict[Hashable, dict[Hashable, Any]] = {}
    for level, rows in table.groupby(condition, observed=True):
        for subject, data in build(rows).items():
            people.setdefault(subject, {})[level] = data
    return people
