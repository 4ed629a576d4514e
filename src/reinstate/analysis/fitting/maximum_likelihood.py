"""Maximum likelihood and cross-validation, for any model with a likelihood per block."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from reinstate.analysis.fitting.minimize import Minima
from reinstate.analysis.fitting.model import Flags, Floats, Model, free_parameters, suited
from reinstate.analysis.fitting.search import optimise, values_at
from reinstate.errors import UserError


@dataclass(frozen=True)
class Fit:
    """A model fitted to all of one participant's data.

    Attributes
    ----------
    parameters
        Every parameter's value, fixed ones included.
    loss, chance
        Negative log-likelihood at the optimum, and under guessing.
    n_free, n_observations
        The k and n of AIC and BIC.
    converged
        Whether the best search met its tolerance.
    at_bound
        Free parameters that ended within 0.1% of their range from a bound.
    """

    parameters: dict[str, float]
    loss: float
    chance: float
    n_free: int
    n_observations: int
    converged: bool
    at_bound: tuple[str, ...]

    @property
    def aic(self) -> float:
        return 2 * self.loss + 2 * self.n_free

    @property
    def bic(self) -> float:
        return 2 * self.loss + self.n_free * float(np.log(self.n_observations))

    @property
    def r2(self) -> float:
        """McFadden's R² on the fitted data: 0 is guessing, 1 is certainty."""
        return 1 - self.loss / self.chance


@dataclass(frozen=True)
class CrossValidation:
    """A model's predictions of blocks that it was not fitted to.

    Attributes
    ----------
    parameters
        One row per fold, one column per parameter.
    losses, chance
        Each block's negative log-likelihood when held out, and under guessing.
    training_losses, converged
        Each fold's optimum, and whether its search met the tolerance.
    """

    parameters: pd.DataFrame
    losses: Floats
    chance: Floats
    training_losses: Floats
    converged: Flags

    @property
    def loss(self) -> float:
        return float(self.losses.sum())

    @property
    def r2(self) -> float:
        """Predictive R²: 0 is guessing, 1 is certainty, below 0 is worse than guessing."""
        return 1 - self.loss / float(self.chance.sum())


def fit(model: Model, data: Any, *, starts: int = 3) -> Fit:
    """Fit a model to one participant by maximum likelihood.

    Parameters
    ----------
    model
        For example from `recall_model` or `bandit_model`.
    data
        The participant's data, in the form that the model takes.
    starts
        How many of the best candidates to search from.

    Examples
    --------
    >>> from reinstate.analysis import recall_model
    >>> from reinstate.memory import RecallModel
    >>> lists = RecallModel(retrieval_drift=0.4).simulate([12] * 200, rng=0)
    >>> round(fit(recall_model(), lists).parameters["retrieval_drift"], 1)
    0.4
    """
    model = suited(model, data)
    every_block = np.ones((1, np.size(model.counts(data))), dtype=bool)
    return _whole(model, data, optimise(model, data, every_block, starts))


def cross_validate(
    model: Model, data: Any, *, folds: int | None = None, starts: int = 3
) -> CrossValidation:
    """Predict each block from a fit to the others.

    Parameters
    ----------
    model, data, starts
        As for `fit`.
    folds
        Block i is held out in fold i % folds. By default each block is a fold.
    """
    model = suited(model, data)
    training = training_blocks(np.size(model.counts(data)), folds)
    return _held_out(model, data, optimise(model, data, training, starts))


def fit_and_validate(
    model: Model, data: Any, *, folds: int | None = None, starts: int = 3
) -> tuple[Fit, CrossValidation]:
    """What `fit` and `cross_validate` give, from one table of candidates and one batch."""
    model = suited(model, data)
    training = training_blocks(np.size(model.counts(data)), folds)
    every_block = np.ones_like(training[:1])
    best = optimise(model, data, np.vstack([every_block, training]), starts)
    return _whole(model, data, best.take([0])), _held_out(model, data, best.take(slice(1, None)))


def training_blocks(n_blocks: int, folds: int | None) -> Flags:
    """Whether each fold is fitted to each block: [fold, block]."""
    folds = n_blocks if folds is None else min(folds, n_blocks)
    if folds < 2:
        raise UserError(f"cross-validation needs at least 2 rounds, lists or folds, not {folds}")
    return np.arange(n_blocks) % folds != np.arange(folds)[:, None]


def _whole(model: Model, data: Any, best: Minima) -> Fit:
    free, values = free_parameters(model), values_at(model, best.points)[0]
    return Fit(
        parameters={p.name: float(value) for p, value in zip(model.parameters, values)},
        loss=float(best.losses[0]),
        chance=float(np.asarray(model.chance(data)).sum()),
        n_free=len(free),
        n_observations=int(np.asarray(model.counts(data)).sum()),
        converged=bool(best.converged[0]),
        at_bound=tuple(p.name for p, x in zip(free, best.points[0]) if min(x, 1 - x) < 1e-3),
    )


def _held_out(model: Model, data: Any, best: Minima) -> CrossValidation:
    values = values_at(model, best.points)
    losses = model.losses(data, values)
    blocks = np.arange(losses.shape[1])
    return CrossValidation(
        parameters=pd.DataFrame(values, columns=[p.name for p in model.parameters]),
        losses=losses[blocks % len(values), blocks],
        chance=np.asarray(model.chance(data), dtype=float),
        training_losses=best.losses,
        converged=best.converged,
    )
