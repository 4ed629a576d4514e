"""Profile-likelihood intervals, widened where a person's blocks disagree.

A value's *depth* is √(2 · extra loss) when the parameter is held there and the others are refitted.
If the model is right, the 95% interval ends where the depth reaches 1.96. But people change from
block to block, as no model here does, so their blocks pull a parameter further apart than the model
expects. The ratio of the observed variance of that pull to the expected is the *dispersion*: the
sandwich variance, clustered by block, over the model's own. The interval is extended by its root.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from reinstate.analysis.fitting.maximum_likelihood import Fit
from reinstate.analysis.fitting.minimize import Minima
from reinstate.analysis.fitting.model import (
    Flags,
    Floats,
    Model,
    Parameter,
    free_parameters,
    suited,
)
from reinstate.analysis.fitting.search import best_of, points_of, refine, values_at
from reinstate.errors import UserError

FIRST_STEP = 0.02
"""As a share of the parameter's range."""
MOST_STEPS = 25


class Interval(NamedTuple):
    """The ends of an interval, and whether both are the parameter's bounds."""

    low: float
    high: float
    unidentified: bool


def profile_intervals(
    model: Model, data: Any, estimate: Fit | Mapping[str, float], *, level: float = 0.95
) -> dict[str, Interval]:
    """An interval for each free parameter, around a fit of the model to one participant.

    It holds the values at which, with the other parameters refitted, √(2 · extra loss) is at most
    max(z, t √λ). Here z and t are the normal and Student quantiles of `level`, and λ is how many
    times more the participant's blocks disagree about the parameter than the model expects.

    Parameters
    ----------
    model, data
        As for `fit`.
    estimate
        What `fit` returned, or the parameters by name.
    level
        The share of intervals that should cover the truth.
    """
    model = suited(model, data)
    if not 0 < level < 1:
        raise UserError(f"level must lie between 0 and 1; got {level}")
    values = estimate.parameters if isinstance(estimate, Fit) else estimate
    if missing := [p.name for p in model.parameters if p.name not in values]:
        raise UserError(f"estimate lacks {', '.join(missing)}")
    vector = np.array([[values[p.name] for p in model.parameters]], dtype=float)
    optimum = points_of(model, vector)[0]
    loss = float(model.losses(data, vector).sum())

    intervals = {}
    for axis, parameter in enumerate(free_parameters(model)):
        ends = _Profile(model, data, parameter, axis, optimum, loss).ends((1 + level) / 2)
        low, high = parameter.at(np.array(ends))
        value = values[parameter.name]  # rounding must not leave it outside
        intervals[parameter.name] = Interval(
            float(min(low, value)), float(max(high, value)), unidentified=ends == [0, 1]
        )
    return intervals


def scored_blocks(model: Model, data: Any, name: str) -> Flags:
    """The blocks with observations on which a parameter acts."""
    scored = np.asarray(model.counts(data)) > 0
    return scored & model.blocks_of(data, name) if hasattr(model, "blocks_of") else scored


class _Step(NamedTuple):
    """A refitted point, with its distance from the estimate and its depth."""

    distance: float
    depth: float
    point: Floats


@dataclass
class _Side:
    """One direction of a walk. Under a normal likelihood, depth is proportional to distance."""

    sign: int
    room: float
    steps: list[_Step]

    def bracket(self, critical: float) -> tuple[_Step, _Step | None]:
        """The last step before the depth first passes `critical`, and the next, if there is one."""
        steps = sorted(self.steps, key=lambda step: step.distance)
        for inside, outside in pairwise(steps):
            if outside.depth > critical:
                return inside, outside
        return steps[-1], None

    def next_distance(self, critical: float) -> float | None:
        """Where to look next, unless the end has been found."""
        inside, outside = self.bracket(critical)
        if inside.distance >= self.room or critical - inside.depth < 0.02:
            return None
        if outside is None:
            reach = min(1.05 * critical / max(inside.depth, 1e-9), 3.0)
            return min(inside.distance * reach or FIRST_STEP, self.room)
        gap = outside.distance - inside.distance
        if outside.depth - critical < 0.02 or gap < 1e-5:
            return None
        return np.clip(self.end(critical), inside.distance + gap / 10, outside.distance - gap / 10)

    def end(self, critical: float) -> float:
        """The distance at which the depth is `critical`."""
        inside, outside = self.bracket(critical)
        if outside is None:
            return inside.distance
        share = (critical - inside.depth) / (outside.depth - inside.depth)
        return inside.distance + share * (outside.distance - inside.distance)


@dataclass(frozen=True)
class _Profile:
    """The likelihood along one axis of the unit cube."""

    model: Model
    data: Any
    parameter: Parameter
    axis: int
    optimum: Floats
    loss: float

    def ends(self, quantile: float) -> list[float]:
        """The positions of the interval's ends."""
        centre, estimate = self.optimum[self.axis], _Step(0.0, 0.0, self.optimum)
        sides = [_Side(-1, centre, [estimate]), _Side(1, 1 - centre, [estimate])]
        if self.parameter.discrete:
            self._scan(sides)
            critical = self._widened(sides, quantile)
            reach = [max(s.distance for s in side.steps if s.depth <= critical) for side in sides]
        else:
            self._walk(sides, stats.norm.ppf(quantile))
            critical = self._widened(sides, quantile)
            self._walk(sides, critical)
            reach = [side.end(critical) for side in sides]
        return [
            bound if distance >= side.room else centre + side.sign * distance
            for side, distance, bound in zip(sides, reach, (0, 1))
        ]

    def _walk(self, sides: list[_Side], critical: float) -> None:
        """Step outwards to the depth `critical`, each time from the last point found inside."""
        for _ in range(MOST_STEPS):
            moves = [(side, side.next_distance(critical)) for side in sides]
            live = [(side, distance) for side, distance in moves if distance is not None]
            if not live:
                return
            self._take(live, [side.bracket(critical)[0].point for side, _ in live])

    def _scan(self, sides: list[_Side]) -> None:
        """Try every level of a discrete parameter."""
        offsets = self.parameter.grid_positions - self.optimum[self.axis]
        moves = [(sides[int(offset > 0)], abs(offset)) for offset in offsets if abs(offset) > 1e-9]
        self._take(moves, [self.optimum] * len(moves))

    def _take(self, moves: list[tuple[_Side, float]], starts: list[Floats]) -> None:
        points = np.array(starts)
        points[:, self.axis] = [self.optimum[self.axis] + side.sign * far for side, far in moves]
        found = self._refit(points.clip(0, 1))
        depths = np.sqrt(2 * np.maximum(found.losses - self.loss, 0))
        for (side, distance), depth, point in zip(moves, depths, found.points):
            side.steps.append(_Step(distance, depth, point))

    def _widened(self, sides: list[_Side], quantile: float) -> float:
        """The depth at which the interval ends, allowing for the dispersion.

        That compares the blocks' losses at two points, one near each end of the narrow interval.
        Under the model, the variance of their difference is the square of the two depths' sum.
        """
        narrow = stats.norm.ppf(quantile)
        blocks = scored_blocks(self.model, self.data, self.parameter.name)
        if blocks.sum() < 2:
            return narrow
        near = [min(side.steps, key=lambda step: abs(step.depth - narrow)) for side in sides]
        points = np.array([step.point for step in near])
        low, high = self.model.losses(self.data, values_at(self.model, points))[:, blocks]
        expected = sum(step.depth for step in near) ** 2
        dispersion = len(low) * np.var(high - low, ddof=1) / max(expected, 1.0)
        return max(narrow, stats.t.ppf(quantile, len(low) - 1) * np.sqrt(dispersion))

    def _refit(self, points: Floats) -> Minima:
        """Refit the other parameters. A search cannot move a discrete one, so try each level."""
        starts = [points]
        for axis, parameter in enumerate(free_parameters(self.model)):
            if parameter.discrete and axis != self.axis:
                for level in parameter.grid_positions:
                    starts.append(points.copy())
                    starts[-1][:, axis] = level
        every_start = np.concatenate(starts)
        blocks = np.ones((len(every_start), np.size(self.model.counts(self.data))), dtype=bool)
        found = refine(self.model, self.data, every_start, blocks, held=self.parameter.name)
        return best_of(found, np.tile(np.arange(len(points)), len(starts)))
