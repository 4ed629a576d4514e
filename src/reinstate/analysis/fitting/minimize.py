"""Local searches of the unit cube: SciPy's Nelder–Mead, and bounded BFGS in a trust region.

An objective takes points [n, dimension] and the index of the search that asks for each, and
returns their n losses. A gradient takes the same, and returns the losses and their slopes.

Each BFGS search keeps a quadratic model of its loss (Nocedal & Wright, 2006, ch. 4, 6). `_propose`
minimises the model within a box around the current point, and `_learn` corrects the model and the
box from the loss found there.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray
from scipy import optimize

from reinstate.analysis.fitting.model import Flags, Floats

Indices = NDArray[np.intp]
Objective = Callable[[Floats, Indices], Floats]
Gradient = Callable[[Floats, Indices], tuple[Floats, Floats]]

MOST_STEPS = 1000
PATIENCE = 3
"""A search ends when this many proposals in a row promise to gain less than its tolerance."""
FIRST_RADIUS = 0.25


class Minima(NamedTuple):
    """Where each search ended."""

    points: Floats
    losses: Floats
    converged: Flags

    def take(self, searches: Indices | list[int] | slice) -> "Minima":
        """Those of some of the searches."""
        return Minima(self.points[searches], self.losses[searches], self.converged[searches])


def simplex_search(
    loss: Callable[[Floats, int], float], starts: Floats, step: float, tolerance: float
) -> Minima:
    """Nelder–Mead on `loss(point, search)`, until a simplex's losses agree within `tolerance`."""
    found, cube = [], optimize.Bounds(0, 1)
    for search, simplex in enumerate(_stencil(starts, np.where(starts < 0.5, step, -step))):
        options = {"initial_simplex": simplex, "fatol": tolerance, "xatol": np.inf}
        found.append(
            optimize.minimize(loss, simplex[0], search, "Nelder-Mead", bounds=cube, options=options)
        )
    return Minima(*(np.array([each[key] for each in found]) for key in ("x", "fun", "success")))


def finite_differences(objective: Objective) -> Gradient:
    """The gradient of an objective, from one batch of points."""

    def gradient(points: Floats, searches: Indices) -> tuple[Floats, Floats]:
        n, size = points.shape
        steps = np.where(points < 0.5, 1e-7, -1e-7)
        batch = _stencil(points, steps).reshape(-1, size)
        losses = objective(batch, searches.repeat(size + 1)).reshape(n, size + 1)
        finite = np.minimum(losses, 1e100)
        return losses[:, 0], (finite[:, 1:] - finite[:, :1]) / steps

    return gradient


def _stencil(points: Floats, steps: Floats) -> Floats:
    """Each point, then that point moved along each axis: [point, 1 + axis, dimension]."""
    size = points.shape[1]
    return points[:, None] + np.eye(size + 1, size, k=-1) * steps[:, None]


class _Searches(NamedTuple):
    """The state of every BFGS search, a row each. The kernels change it in place."""

    points: Floats
    losses: Floats
    slopes: Floats
    curvatures: Floats
    radii: Floats  # in widths
    trials: Floats
    promised: Floats


def gradient_search(
    gradient: Gradient,
    starts: Floats,
    widths: Floats,
    tolerance: float = 1e-5,
    rivals: Indices | None = None,
) -> Minima:
    """BFGS in a trust region from each start. `widths` are plausible distances along each axis.

    This is kept in place of SciPy's L-BFGS-B because the whole study `peers` is about twice as fast
    with it (benchmarks/search.py): the searches move in step, and each move is one batch of points.

    No search's path depends on another's, except that those with the same number in `rivals` race:
    one that trails ends once it has stopped closing the gap.
    """
    n = len(starts)
    live, idle, tolerances = np.arange(n), np.zeros(n), np.full(n, tolerance)
    losses, slopes = gradient(starts, live)
    # With this curvature, the first step runs downhill to the edge of the box.
    steepest = np.abs(slopes * widths).max(axis=1).clip(min=1e-8)
    searches = _Searches(
        points=starts.copy(),
        losses=losses.copy(),
        slopes=slopes.copy(),
        curvatures=np.diag(1 / (widths * widths)) * steepest[:, None, None] / FIRST_RADIUS,
        radii=np.full(n, FIRST_RADIUS),
        trials=starts.copy(),
        promised=np.zeros(n),
    )
    for _ in range(MOST_STEPS):
        if rivals is not None:
            gaps = _gaps(searches.losses, rivals)
            tolerances = np.where(gaps > 0, np.maximum(gaps / 20, 100 * tolerance), tolerance)
        _propose(searches, live, widths)
        idle = np.where(searches.promised < tolerances, idle + 1, 0)
        live = live[((searches.promised > 0) & (idle < PATIENCE))[live]]
        if not live.size:
            break
        losses, slopes = gradient(searches.trials[live], live)
        _learn(searches, live, widths, losses.copy(), slopes.copy())  # one layout, one compilation
    converged = np.isfinite(searches.losses)
    converged[live] = False
    return Minima(searches.points, searches.losses, converged)


def _gaps(losses: Floats, rivals: Indices) -> Floats:
    """How far each search trails the best of its rivals."""
    finite = np.minimum(losses, 1e100)
    best = np.full(rivals.max() + 1, np.inf)
    np.minimum.at(best, rivals, finite)
    return finite - best[rivals]


_kernel = njit(cache=True, nogil=True, error_model="numpy")
_inner_kernel = register_jitable(error_model="numpy")


@_kernel
def _propose(searches: _Searches, live: Indices, widths: Floats) -> None:
    """Set the next trial of each live search, and the gain that its model promises."""
    n = len(widths)
    low, high = np.empty(n), np.empty(n)
    for s in live:
        point, slope, curvature = searches.points[s], searches.slopes[s], searches.curvatures[s]
        for i in range(n):
            reach = searches.radii[s] * widths[i]
            low[i], high[i] = max(-point[i], -reach), min(1 - point[i], reach)
        step = _step_in_box(curvature, slope, low, high)
        searches.promised[s] = 0.0
        for i in range(n):
            searches.promised[s] -= step[i] * (slope[i] + _dot(curvature[i], step) / 2)
            searches.trials[s, i] = min(max(point[i] + step[i], 0.0), 1.0)


@_inner_kernel
def _step_in_box(curvature: Floats, slope: Floats, low: Floats, high: Floats) -> Floats:
    """Head for the quadratic's minimum. An axis that meets a wall stays; the rest go on."""
    n = len(slope)
    step, move, free, matrix = np.empty(n), np.empty(n), np.empty(n), np.empty((n, n))
    for i in range(n):
        step[i] = 0.0
        free[i] = not ((low[i] == 0 and slope[i] > 0) or (high[i] == 0 and slope[i] < 0))
    for _ in range(n):
        for i in range(n):
            move[i] = -(_dot(curvature[i], step) + slope[i]) if free[i] else 0.0
            for j in range(n):
                matrix[i, j] = curvature[i, j]
        _solve(matrix, move, free)
        share, blocked = 1.0, -1
        for i in range(n):
            room = (high[i] if move[i] > 0 else low[i]) - step[i]
            if move[i] != 0 and room / move[i] < share:
                share, blocked = room / move[i], i
        for i in range(n):
            step[i] += share * move[i]
        if blocked < 0:
            break
        step[blocked] = high[blocked] if move[blocked] > 0 else low[blocked]
        free[blocked] = False
    return step


@_inner_kernel
def _solve(matrix: Floats, vector: Floats, free: Floats) -> None:
    """Gaussian elimination along the free axes, which leaves the solution in `vector`."""
    n = len(vector)
    for i in range(n):
        for j in range(i + 1, n):
            if free[i] and free[j]:
                factor = matrix[j, i] / matrix[i, i]
                vector[j] -= factor * vector[i]
                for k in range(i, n):
                    matrix[j, k] -= factor * matrix[i, k]
    for i in range(n - 1, -1, -1):
        if free[i]:
            for j in range(i + 1, n):
                vector[i] -= matrix[i, j] * vector[j]
            vector[i] /= matrix[i, i]


@_inner_kernel
def _dot(first: Floats, second: Floats) -> float:
    total = 0.0
    for i in range(len(first)):
        total += first[i] * second[i]
    return total


@_kernel
def _learn(
    searches: _Searches, live: Indices, widths: Floats, losses: Floats, slopes: Floats
) -> None:
    """Take in the loss and slopes at each live search's trial, and move there if it is lower."""
    n = len(widths)
    step, change = np.empty(n), np.empty(n)
    for row, s in enumerate(live):
        length, steepest = 0.0, 0.0
        for i in range(n):
            step[i] = searches.trials[s, i] - searches.points[s, i]
            change[i] = slopes[row, i] - searches.slopes[s, i]
            length = max(length, abs(step[i]) / widths[i])
            steepest += abs(change[i])
        kept = (searches.losses[s] - losses[row]) / searches.promised[s]
        # A trial far up a wall says little about the curvature here.
        if kept > -10 and steepest < 1e30:
            _correct(searches.curvatures[s], step, change)
        if kept > 0.5:
            searches.radii[s] = max(searches.radii[s], 2 * length)
        elif not kept > 0.1:
            searches.radii[s] = length / 2 if kept > -1 else length / 4
        if kept > 0:
            searches.losses[s] = losses[row]
            for i in range(n):
                searches.points[s, i] = searches.trials[s, i]
                searches.slopes[s, i] = slopes[row, i]


@_inner_kernel
def _correct(curvature: Floats, step: Floats, change: Floats) -> None:
    """BFGS's update for a change of slope, with Powell's damping to keep curvature positive."""
    n = len(step)
    expected = np.empty(n)
    for i in range(n):
        expected[i] = _dot(curvature[i], step)
    modelled, found = _dot(step, expected), _dot(step, change)
    if found < 0.2 * modelled:
        trust = 0.8 * modelled / (modelled - found)
        found = 0.2 * modelled
        for i in range(n):
            change[i] = trust * change[i] + (1 - trust) * expected[i]
    if modelled > 0:
        for i in range(n):
            for j in range(n):
                curvature[i, j] += change[i] * change[j] / found
                curvature[i, j] -= expected[i] * expected[j] / modelled
            curvature[i, i] *= 1 + 1e-10  # rounding must not make it singular
