"""What a model must offer to be fitted, compared and recovered."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reinstate.errors import UserError

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Parameter:
    """One parameter of a model, and where to look for it.

    Parameters
    ----------
    name
        Its column in every table of results.
    low, high
        Bounds, both included. Equal bounds fix the parameter.
    log
        Whether to search its logarithm.
    typical
        The range that starting points and simulated participants are drawn from; by default,
        the bounds.
    grid
        How many evenly spaced values between the bounds to tabulate before the local search.
        The table is used when every free parameter has a grid.
    discrete
        Whether it takes only the values of its grid.
    limits
        The range in which the model is defined, beyond which `set_bounds` will not go.
    grid_values
        The values to tabulate, where an evenly spaced `grid` would not do.
    """

    name: str
    low: float
    high: float
    log: bool = False
    typical: tuple[float, float] | None = None
    grid: int = 0
    discrete: bool = False
    limits: tuple[float, float] = (-np.inf, np.inf)
    grid_values: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        low, high = self.typical or (self.low, self.high)
        if not (np.isfinite([self.low, self.high]).all() and self.low <= low <= high <= self.high):
            raise UserError(f"{self.name} needs finite, ordered bounds around its typical range")
        if self.log and self.low <= 0:
            raise UserError(f"{self.name} is searched on a log scale, so needs positive bounds")
        if self.discrete and self.grid < 2:
            raise UserError(f"{self.name} is discrete, so needs a grid of at least two values")

    @property
    def free(self) -> bool:
        return self.low < self.high

    @cached_property
    def grid_positions(self) -> Floats:
        """The positions to tabulate, if any."""
        if self.grid_values:
            return np.unique(self.position(self.grid_values))
        return np.linspace(0, 1, self.grid)

    def at(self, position: Floats) -> Floats:
        """The values at positions from 0 (the lower bound) to 1 (the upper)."""
        if self.discrete:
            levels = (np.geomspace if self.log else np.linspace)(self.low, self.high, self.grid)
            return levels[np.rint(position * (self.grid - 1)).astype(int)]
        if self.log:
            return self.low * (self.high / self.low) ** position
        return self.low + (self.high - self.low) * position

    def position(self, value: ArrayLike) -> Floats:
        """The inverse of `at`. A value beyond a bound is placed at it."""
        scale = np.log if self.log else np.asarray
        inside = np.clip(value, self.low, self.high)
        return np.interp(scale(inside), scale([self.low, self.high]), [0, 1])

    @cached_property
    def typical_ends(self) -> Floats:
        """The positions between which the typical range lies."""
        return self.position(self.typical) if self.typical else np.arange(2.0)

    def typical_position(self, quantile: Floats) -> Floats:
        """The positions of quantiles of the typical range."""
        low, high = self.typical_ends
        return low + (high - low) * quantile


class Model(Protocol):
    """A likelihood that factorises over blocks (rounds, lists).

    `data` is one participant's, in whatever form the model likes. A smooth model may also offer
    `loss_and_gradient(data, values, blocks)`: the loss of one candidate, summed over the blocks
    that a mask selects, and its slope in each parameter. That replaces finite differences.
    Recovery needs `simulate(data, parameters, *, rng)`, which makes new data of the same design.
    A model whose bounds depend on the data's units may offer `suited_to(data)`, which takes a list
    of data and returns the model with other bounds.
    """

    @property
    def parameters(self) -> Sequence[Parameter]:
        """The parameters, in the order of the columns of `values`."""

    @property
    def smooth(self) -> bool:
        """Whether to follow the gradient of the loss, rather than search with a simplex."""

    def losses(self, data: Any, values: Floats) -> Floats:
        """Negative log-likelihoods [candidate, block] of values [candidate, parameter].

        Candidates come in batches, so that one compiled call can score them all without the
        GIL. In a table the first parameter varies slowest, so a model can share work between
        neighbouring candidates.
        """

    def counts(self, data: Any) -> ArrayLike:
        """The number of scored observations in each block."""

    def chance(self, data: Any) -> ArrayLike:
        """The negative log-likelihood of each block under guessing."""


M = TypeVar("M", bound=Model)


def check_model(name: str, model: object) -> None:
    """Refuse an argument that is not a model."""
    needed = ("parameters", "smooth", "losses", "counts", "chance")
    if lacking := [member for member in needed if not hasattr(model, member)]:
        raise TypeError(
            f"{name} must be a model, as from bandit_model or recall_model; "
            f"this {type(model).__name__} lacks {', '.join(lacking)}"
        )


def has_gradient(model: Any) -> bool:
    """Whether it has `loss_and_gradient`, as has any model that it keeps as `wrapped`."""
    inner = getattr(model, "wrapped", None)
    return hasattr(model, "loss_and_gradient") and (inner is None or has_gradient(inner))


def free_parameters(*models: Model) -> list[Parameter]:
    """Those that any of the models fits, one of each name."""
    return list({p.name: p for model in models for p in model.parameters if p.free}.values())


def suited(model: M, *data: Any) -> M:
    """The model with the bounds that suit these data."""
    check_model("model", model)
    return model.suited_to(data) if hasattr(model, "suited_to") else model


def check_models(models: object) -> None:
    """Refuse an argument that is not models by name."""
    if not isinstance(models, Mapping):
        raise TypeError(f"models must map names to models; got a {type(models).__name__}")
    for name, model in models.items():
        check_model(f"models[{name!r}]", model)


def fix(model: M, **values: float) -> M:
    """A copy of a model with some parameters held at the given values.

    Parameters
    ----------
    model
        It must keep `parameters` as a plain attribute or dataclass field.
    **values
        The value of each parameter to hold. AIC and BIC do not count these.
    """
    return _changed(model, values, _held, "fix")


def set_bounds(model: M, **bounds: tuple[float, float]) -> M:
    """A copy of a model with other bounds, wider or narrower, on some parameters.

    Parameters
    ----------
    model
        As for `fix`.
    **bounds
        Each parameter's low and high bound, within its `limits`. One that was held becomes free.
    """
    return _changed(model, bounds, _bounded, "bound")


def draw_parameters(model: Model, *, rng: Any = None) -> dict[str, float]:
    """One value of each parameter, uniform over its typical range on its search scale."""
    quantiles = np.random.default_rng(rng).random((len(model.parameters), 1))
    return {p.name: p.at(p.typical_position(q)).item() for p, q in zip(model.parameters, quantiles)}


def _changed(
    model: M, settings: Mapping[str, Any], change: Callable[[Parameter, Any], Parameter], verb: str
) -> M:
    check_model("model", model)
    names = [parameter.name for parameter in model.parameters]
    if unknown := sorted(set(settings) - set(names)):
        raise UserError(f"cannot {verb} {', '.join(unknown)}: the model has {', '.join(names)}")
    new = [change(p, settings[p.name]) if p.name in settings else p for p in model.parameters]
    changed = copy.copy(model)
    object.__setattr__(changed, "parameters", tuple(new))
    return changed


def _held(old: Parameter, x: float) -> Parameter:
    return Parameter(old.name, x, x, old.log and x > 0, grid=old.grid, limits=old.limits)


def _bounded(old: Parameter, bounds: tuple[float, float]) -> Parameter:
    low, high = bounds
    least, most = old.limits
    if not (least <= low < high <= most and np.isfinite([low, high]).all()):
        raise UserError(
            f"the bounds of {old.name} must be finite, in order and within {least:.12g} to "
            f"{most:.12g}; got {low:g} to {high:g}"
        )
    typical = None
    if old.typical and max(low, old.typical[0]) < min(high, old.typical[1]):
        typical = max(low, old.typical[0]), min(high, old.typical[1])
    new = replace(old, low=low, high=high, log=old.log and low > 0, typical=typical)
    if not old.discrete:
        return new
    scale = np.log if new.log else np.asarray
    steps = np.ptp(scale([low, high])) / np.ptp(scale([old.low, old.high])) * (old.grid - 1)
    return replace(new, grid=max(round(steps), 1) + 1)
