"""Hierarchical estimates by empirical Bayes (Huys et al., 2011).

Each parameter's position between its bounds has a logit that is normal across people. Expectation
maximisation alternates between each person's posterior, taken as normal around its mode, and the
group's means and variances.

Where people's blocks disagree more than the model expects, their data say less about them than the
likelihood claims. Everyone's log-likelihood is then divided by that ratio, the *dispersion*.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit, logit

from reinstate.analysis.fitting.intervals import profile_intervals, scored_blocks
from reinstate.analysis.fitting.model import Flags, Floats, Parameter
from reinstate.analysis.fitting.search import Scales, points_of, refine, values_at

MOST_ROUNDS = 100
TOLERANCE = 0.02
"""The search ends when no group mean or SD moves by more than this many logits in a round."""
_REACH = 12.0  # logits; further out is at the bound for any purpose
_SD_LIMITS = (0.02, 2.5)  # the logit of a uniform position has an SD of 1.8
_CHEAP_STEPS = 10


class Posterior:
    """A person's likelihood and the group's prior, as a model whose parameters are logits.

    The prior is one more block. Discrete parameters are not pooled, and stay at `own`, the
    maximum-likelihood values. `pool` sets the prior's `mean` and `sd`, and moves the `mode`.
    """

    mean: Floats
    sd: Floats
    dispersion: float

    def __init__(self, wrapped: Any, data: Any, own: Mapping[str, float]) -> None:
        self.wrapped, self.data, self.smooth = wrapped, data, wrapped.smooth
        self.own = np.array([own[p.name] for p in wrapped.parameters], dtype=float)
        self.columns = [i for i, p in enumerate(wrapped.parameters) if p.free and not p.discrete]
        self.pooled = [wrapped.parameters[column] for column in self.columns]
        self.parameters = [Parameter(p.name, -_REACH, _REACH, typical=(-1, 1)) for p in self.pooled]
        self.scales = Scales(self.pooled)
        self.mode = logit(np.clip([p.position(own[p.name]) for p in self.pooled], 0.005, 0.995))

    def natural(self, logits: Floats) -> Floats:
        """The values [candidate, parameter] that `wrapped` takes."""
        values = np.tile(self.own, (len(logits), 1))
        values[:, self.columns] = self.scales.values(expit(logits))
        return values

    def likelihood(self, data: Any, logits: Floats) -> Floats:
        return self.wrapped.losses(data, self.natural(logits)) / self.dispersion

    def losses(self, data: Any, values: Floats) -> Floats:
        prior = (((values - self.mean) / self.sd) ** 2).sum(axis=1) / 2
        return np.column_stack([self.likelihood(data, values), prior])

    def loss_and_gradient(self, data: Any, values: Floats, blocks: Flags) -> tuple[float, Floats]:
        natural, positions = self.natural(values[None])[0], expit(values)
        loss, slopes = self.wrapped.loss_and_gradient(data, natural, blocks[:-1])
        stretch = self.scales.slopes(natural[self.columns]) * positions * (1 - positions)
        loss, slopes = loss / self.dispersion, slopes[self.columns] * stretch / self.dispersion
        scores = (values - self.mean) / self.sd
        return loss + scores @ scores / 2, slopes + scores / self.sd

    def counts(self, data: Any) -> NDArray[np.int64]:
        return np.append(self.wrapped.counts(data), 0)

    def blocks_of(self, data: Any, name: str) -> Flags:
        return np.append(scored_blocks(self.wrapped, data, name), False)

    def chance(self, data: Any) -> Floats:
        return np.append(self.wrapped.chance(data), 0)

    def estimates(self, logits: ArrayLike) -> dict[str, float]:
        """The pooled parameters by name, in their own units."""
        values = self.scales.values(expit(logits))
        return {p.name: float(value) for p, value in zip(self.pooled, values)}

    def move_mode(self, starts: list[Floats]) -> None:
        """Take the best logits that searches from each of `starts` reach."""
        blocks = np.ones((len(starts), len(self.counts(self.data))), dtype=bool)
        found = refine(self, self.data, points_of(self, np.array(starts)), blocks)
        self.mode = values_at(self, found.points)[found.losses.argmin()]

    def interval_ends(self) -> tuple[dict[str, float], dict[str, float]]:
        """The low and the high ends of the posterior's profile intervals."""
        mode = {p.name: x for p, x in zip(self.parameters, self.mode)}
        low, high, _ = zip(*profile_intervals(self, self.data, mode).values())
        return self.estimates(low), self.estimates(high)


def pool(people: Sequence[Posterior]) -> pd.DataFrame:
    """Shrink each person's mode towards the group. Parameters of the same name share a prior.

    The table has the `participants` who have each `parameter`; its `median`, and the `low` and
    `high` between which 95% of people lie; its `reliability`, the share of its variance between
    people that one person's data resolve; and whether the search `converged`.
    """
    parameters = {p.name: p for person in people for p in person.pooled}
    names = list(parameters)
    columns = [[names.index(p.name) for p in person.pooled] for person in people]
    table = _by_name([person.mode for person in people], columns, len(names))
    mean, sd = np.nanmedian(table, axis=0), np.nanstd(table, axis=0).clip(0.3, 1.5)

    dispersion, converged = 1.0, False
    for number in range(MOST_ROUNDS):
        for person, own in zip(people, columns):
            person.mean, person.sd, person.dispersion = mean[own], sd[own], dispersion
            # A posterior may have a peak near the person's own fit and another near the group.
            both = number < 2 or converged
            person.move_mode([person.mode, person.mean] if both else [person.mode])
        if converged or number == MOST_ROUNDS - 1:
            break
        shapes = [_shape(person) for person in people]
        before = np.concatenate([mean, sd, [np.log(dispersion)]])
        dispersion = max(dispersion * _excess_dispersion(shapes, people), 1.0)
        for _ in range(_CHEAP_STEPS):
            mean, sd, uncertainty = _group_step(shapes, columns, mean, sd)
        after = np.concatenate([mean, sd, [np.log(dispersion)]])
        converged = bool(np.abs(after - before).max() < TOLERANCE)

    spread = expit(mean + np.outer([0, -1.96, 1.96], sd))
    quantiles = [parameter.at(spread[:, i]) for i, parameter in enumerate(parameters.values())]
    group = pd.DataFrame(quantiles, columns=["median", "low", "high"])
    group.insert(0, "parameter", names)
    group.insert(1, "participants", np.isfinite(table).sum(axis=0))
    group["reliability"] = np.clip(1 - uncertainty / sd**2, 0, 1)
    return group.assign(converged=converged)


class _Shape(NamedTuple):
    """A person's negative log-likelihood near their mode, as a quadratic in the logits.

    `block_slopes` [block, parameter] are those of their scored blocks.
    """

    mode: Floats
    slope: Floats
    curvature: Floats
    block_slopes: Floats


def _by_name(rows: Sequence[Floats], columns: Sequence[list[int]], width: int) -> Floats:
    """[person, parameter], with NaN where a person lacks one."""
    table = np.full((len(rows), width), np.nan)
    for i, (row, own) in enumerate(zip(rows, columns)):
        table[i, own] = row
    return table


def _shape(posterior: Posterior) -> _Shape:
    """By second differences, over a wider step where the likelihood has corners."""
    step = 0.01 if posterior.smooth else 0.2
    data, mode, size = posterior.data, posterior.mode, len(posterior.mode)
    first, second = np.triu_indices(size, k=1)
    moves = step * np.vstack([np.eye(size), np.eye(size)[first] + np.eye(size)[second]])
    by_block = posterior.likelihood(data, mode + np.vstack([np.zeros(size), moves, -moves]))
    ahead, behind = np.split(by_block[1:] - by_block[0], 2)
    block_slopes = ((ahead - behind)[:size] / (2 * step)).T[posterior.counts(data)[:-1] > 0]
    bends = (ahead + behind).sum(axis=1) / step**2
    curvature = np.diag(bends[:size])
    across = (bends[size:] - bends[first] - bends[second]) / 2
    curvature[first, second] = curvature[second, first] = across
    # Data cannot make a person less certain than the prior does.
    sizes, directions = np.linalg.eigh(np.nan_to_num(curvature, posinf=1e12, neginf=0))
    curvature = (directions * sizes.clip(min=0)) @ directions.T
    return _Shape(mode, (posterior.mean - mode) / posterior.sd**2, curvature, block_slopes)


def _excess_dispersion(shapes: Sequence[_Shape], posteriors: Sequence[Posterior]) -> float:
    """The variance of people's slopes over blocks, as a multiple of the curvature, which it equals
    if the model is right. Each direction is weighted by its posterior variance."""
    observed = expected = 0.0
    for shape, posterior in zip(shapes, posteriors):
        if len(shape.block_slopes) > 1 and np.isfinite(shape.block_slopes).all():
            covariance = np.linalg.inv(shape.curvature + np.diag(1 / posterior.sd**2))
            variance = len(shape.block_slopes) * np.atleast_2d(np.cov(shape.block_slopes.T))
            observed += np.trace(covariance @ variance)
            expected += np.trace(covariance @ shape.curvature)
    return observed / expected if expected else 1.0


def _group_step(
    shapes: Sequence[_Shape], columns: Sequence[list[int]], mean: Floats, sd: Floats
) -> tuple[Floats, Floats, Floats]:
    """One step of EM on the quadratics: the group's mean and SD, and people's uncertainty."""
    centres, variances = [], []
    for shape, own in zip(shapes, columns):
        precision = 1 / sd[own] ** 2
        covariance = np.linalg.inv(shape.curvature + np.diag(precision))
        pull = shape.slope + precision * (shape.mode - mean[own])
        centres.append(shape.mode - covariance @ pull)
        variances.append(covariance.diagonal())
    centre = _by_name(centres, columns, len(mean))
    uncertainty = np.nanmean(_by_name(variances, columns, len(mean)), axis=0)
    n = np.isfinite(centre).sum(axis=0)
    # Dividing by n − 1 is a weak prior that keeps a variance from collapsing to 0.
    variance = (np.nanvar(centre, axis=0) + uncertainty) * n / np.maximum(n - 1, 1)
    return np.nanmean(centre, axis=0), np.sqrt(variance).clip(*_SD_LIMITS), uncertainty
