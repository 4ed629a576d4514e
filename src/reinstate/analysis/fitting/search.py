"""The search for the best parameters, for several sets of training blocks at once.

Candidates are first scored block by block, once; each fold then ranks them on its own training
blocks and searches on from the best. Nothing is random, and nothing from a held-out block
touches the fit that predicts it.

A *point* places each free parameter between its bounds, from 0 to 1. *Values* are those of all the
parameters, as a model takes them.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy import ndimage
from scipy.stats import qmc

from reinstate.analysis.fitting.minimize import (
    Indices,
    Minima,
    finite_differences,
    gradient_search,
    simplex_search,
)
from reinstate.analysis.fitting.model import (
    Flags,
    Floats,
    Model,
    Parameter,
    free_parameters,
    has_gradient,
)
from reinstate.errors import UserError

SCREENED_PER_PARAMETER = 16


def optimise(model: Model, data: Any, training: Flags, starts: int) -> Minima:
    """The best point for each row of training [fold, block]."""
    if starts < 1:
        raise UserError(f"starts must be at least 1, not {starts}")
    if not (training @ np.asarray(model.counts(data))).all():
        raise UserError("there are no scored observations to fit")
    points, fold_of = _starting_points(model, data, training, starts)
    best = best_of(refine(model, data, points, training[fold_of], rivals=fold_of), fold_of)
    # A fresh simplex also frees one that had flattened against a bound.
    return best if model.smooth else refine(model, data, best.points, training)


def refine(
    model: Any,
    data: Any,
    origins: Floats,
    training: Flags,
    held: str | None = None,
    rivals: Indices | None = None,
) -> Minima:
    """Search from each origin on its row of training. Discrete and `held` parameters do not move.

    Of the searches with the same number in `rivals` only the best is wanted, so they may be rough.
    """
    free = free_parameters(model)
    moving = [i for i, p in enumerate(free) if not p.discrete and p.name != held]
    columns = np.flatnonzero([p.free for p in model.parameters])[moving]
    scales, at_origins = Scales([free[i] for i in moving]), values_at(model, origins)

    def values_of(moved: Floats, searches: Indices) -> Floats:
        values = at_origins[searches]
        values[:, columns] = scales.values(moved)
        return values

    def loss(moved: Floats, searches: Indices) -> Floats:
        return _total(model.losses(data, values_of(moved, searches)), training[searches])

    def own_gradient(moved: Floats, searches: Indices) -> tuple[Floats, Floats]:
        values = values_of(moved, searches)
        losses, slopes = np.empty(len(values)), np.empty_like(values)
        for row, blocks in enumerate(training[searches]):
            losses[row], slopes[row] = model.loss_and_gradient(data, values[row], blocks)
        return np.fmin(losses, np.inf), slopes[:, columns] * scales.slopes(values[:, columns])

    @cache  # the folds' simplexes often take the same steps, and one call scores every block
    def by_block(values: tuple[float, ...]) -> Floats:
        return model.losses(data, np.array([values]))[0]

    def single_loss(moved: Floats, search: int) -> Any:
        values = at_origins[search].copy()
        values[columns] = scales.values(moved)
        return _total(by_block(tuple(values.tolist())), training[search])

    starts, n = origins[:, moving], len(origins)
    widths = np.array([np.ptp(free[i].typical_ends) for i in moving]).clip(0.05, 0.5)
    if not moving:
        found = Minima(starts, loss(starts, np.arange(n)), np.ones(n, dtype=bool))
    elif not model.smooth:
        step, tolerance = (0.02, 1e-3) if rivals is None else (0.05, 0.1)
        found = simplex_search(single_loss, starts, step, tolerance)
    elif has_gradient(model):
        found = gradient_search(own_gradient, starts, widths)
    else:  # Differences make each step dear, so no more are taken than the result needs.
        found = gradient_search(finite_differences(loss), starts, widths, 3e-4, rivals)
    points = origins.copy()
    points[:, moving] = found.points
    return found._replace(points=points)


def best_of(found: Minima, groups: Indices) -> Minima:
    """The lowest search of each group; groups count from 0."""
    order = np.lexsort((found.losses, groups))
    return found.take(order[np.unique(groups[order], return_index=True)[1]])


def values_at(model: Model, points: Floats) -> Floats:
    """[point, parameter] from [point, free parameter]."""
    values = np.empty((len(points), len(model.parameters)))
    columns = iter(points.T)
    for i, parameter in enumerate(model.parameters):
        values[:, i] = parameter.at(next(columns)) if parameter.free else parameter.low
    return values


def points_of(model: Model, values: Floats) -> Floats:
    """The inverse of `values_at`."""
    columns = [p.position(column) for p, column in zip(model.parameters, values.T) if p.free]
    return np.column_stack(columns) if columns else np.empty((len(values), 0))


def candidates(model: Model) -> Floats:
    """A grid [*axes, parameter] if all parameters have one, else scattered [point, parameter]."""
    free = free_parameters(model)
    if not free:
        return np.empty((1, 0))
    axes = [p.grid_positions for p in free]
    if all(axis.size for axis in axes):
        return np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
    return np.column_stack([p.typical_position(q) for p, q in zip(free, _scatter(len(free)).T)])


class Scales:
    """`Parameter.at` for several continuous parameters at once, for the innermost loops."""

    def __init__(self, parameters: Sequence[Parameter]) -> None:
        self.low = np.array([p.low for p in parameters], dtype=float)
        self.high = np.array([p.high for p in parameters], dtype=float)
        self.linear = np.array([0.0 if p.log else p.high - p.low for p in parameters])
        self.logarithmic = np.array([np.log(p.high / p.low) if p.log else 0.0 for p in parameters])

    def values(self, positions: Floats) -> Floats:
        values = self.low * np.exp(self.logarithmic * positions) + self.linear * positions
        return np.minimum(values, self.high)

    def slopes(self, values: Floats) -> Floats:
        """How fast each value grows with its position."""
        return self.logarithmic * values + self.linear


def _starting_points(
    model: Model, data: Any, training: Flags, starts: int
) -> tuple[Floats, Indices]:
    """Where to search from, and the fold that each search serves."""
    folds = np.arange(len(training))
    own = getattr(model, "starting_values", None)
    if own and (values := own(data, training, starts)) is not None:
        return points_of(model, np.concatenate(values)), np.repeat(folds, values.shape[1])
    free, grid = free_parameters(model), candidates(model)
    shape = grid.shape[:-1]
    points = grid.reshape(int(np.prod(shape)), len(free))
    table = model.losses(data, values_at(model, points))
    chosen = [_promising(_total(table, row).reshape(shape), free, starts) for row in training]
    return points[np.concatenate(chosen)], np.repeat(folds, [len(indices) for indices in chosen])


@cache
def _scatter(dimensions: int) -> Floats:
    return qmc.Halton(dimensions, rng=0).random(SCREENED_PER_PARAMETER * dimensions)


def _total(losses: Floats, training: Flags) -> Floats:
    """The loss over training blocks; an undefined one counts as infinite."""
    return np.fmin(np.where(training, losses, 0).sum(axis=-1), np.inf)


def _promising(totals: Floats, free: list[Parameter], starts: int) -> Indices:
    """Flat indices of the best candidates: on a grid, of its distinct local minima."""
    eligible = np.isfinite(totals)
    if not eligible.any():
        raise UserError("the data are impossible under the model at every starting point")
    if free and all(p.grid_positions.size for p in free):
        # A search cannot cross to another level of a discrete parameter, so each may start one.
        window = [1 if p.discrete else 3 for p in free]
        eligible &= totals <= ndimage.minimum_filter(totals, window, mode="nearest")
    # Rounding leaves one point of each plateau.
    _, first = np.unique(totals[eligible].round(3), return_index=True)
    return np.flatnonzero(eligible)[first[:starts]]
