"""Where to look for each parameter of a bandit model.

Parameters such as the temperature are in the units of the rewards, which makes them comparable
between people. Only the range that is searched follows a person's own rewards.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reinstate.analysis.fitting.model import Parameter
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.softmax import COOLING
from reinstate.generalization.spaces import MAX_ARMS

_LOW, _HIGH = float(np.exp(-5)), float(np.exp(5))
_SHARE, _POSITIVE = (0, 1), (1e-9, np.inf)

# Length scales below 0.15 all give the same model, so one stands for them.
_LENGTH_SCALES = (_LOW, *np.geomspace(_LOW, _HIGH, 16)[5:])

Range = tuple[float, float]


class RewardRange(NamedTuple):
    """What someone's rewards were like.

    Attributes
    ----------
    middle, spread
        The midpoint and width of the central 90% of them.
    reach
        The width of them all.
    untried
        What an arm paid on average when first pulled in a round.
    """

    middle: float = 0.0
    spread: float = 1.0
    reach: float = 1.0
    untried: float = 0.0

    @classmethod
    def of(cls, data: Sequence[Rounds]) -> "RewardRange":
        """That of the rewards observed or, in a design that is yet to be played, of the payoffs."""
        seen, first = [], []
        for rounds in data:
            if rounds.payoffs is not None and not np.diff(rounds.rewards).any():
                seen.append(rounds.payoffs.ravel())
                first.append(rounds.payoffs.ravel())
                continue
            for arms, rewards, n in zip(rounds.arms, rounds.rewards, rounds.lengths):
                seen.append(rewards[:n])
                first.append(rewards[np.unique(arms[:n], return_index=True)[1]])
        least, low, high, most = np.quantile(np.concatenate(seen), [0, 0.05, 0.95, 1]).tolist()
        reach = most - least or abs(most) or 1.0
        untried = float(np.concatenate(first).mean())
        if high - low < reach / 1000:  # nearly every reward is the same
            return cls((least + most) / 2, reach, reach, untried)
        return cls((low + high) / 2, high - low, reach, untried)


def _positive(
    name: str, low: float, high: float, typical: Range, grid: int = 0, at: Sequence[float] = ()
) -> Parameter:
    """A parameter on a log scale, tabulated on an even `grid` or `at` the values given."""
    return Parameter(
        name, low, high, True, typical, grid=grid, grid_values=tuple(at), limits=_POSITIVE
    )


def _levels(name: str, high: float, typical: Range, grid: int, most: float) -> Parameter:
    return Parameter(name, 0, high, typical=typical, grid=grid, discrete=True, limits=(0, most))


def _temperatures(coldest: float, n: int) -> tuple[float, ...]:
    return tuple(coldest * COOLING**step for step in range(n))


def _by_name(*parameters: Parameter) -> dict[str, Parameter]:
    return {parameter.name: parameter for parameter in parameters}


PUBLISHED = _by_name(
    _positive("length_scale", _LOW, _HIGH, (0.4, 2.5), at=_LENGTH_SCALES),
    _positive("diffusion", np.exp(-4), np.exp(2), (0.3, 4), 6),
    _positive("error_sd", _LOW, _HIGH, (0.5, 8), 10),
    Parameter("learning_rate", 0, 1, typical=(0.2, 1), grid=6, limits=_SHARE),
    _levels("discount", 0.95, (0.3, 0.9), 20, most=0.999),
    _levels("radius", 20, (1, 4), 21, most=MAX_ARMS),
    _levels("neighbours", 25, (1, 10), 26, most=MAX_ARMS),
    Parameter("aspiration", -1, 1, typical=(0, 0.4), grid=41, discrete=True),
    _positive("exploration", _LOW, _HIGH, (0.05, 0.8), 14),
    _positive("stickiness", _LOW, _HIGH, (0.03, 0.4), 7),
    _positive("locality", _LOW / 10, _HIGH, (0.005, 0.1), 6),
    _positive("temperature", _LOW, _HIGH, (0.01, 0.1), at=_temperatures(_LOW, 12)),
    Parameter("epsilon", 1e-3, 1, typical=(0.05, 0.6), grid=4, limits=_SHARE),
)
"""Scales from exp(−5) to exp(5) are the authors'. They suit rewards that span about one unit."""

_UNITLESS = _by_name(
    _positive("length_scale", _LOW, _HIGH, (0.4, 2.5), at=(0.2, 0.4, 0.7, 1.1, 1.8, 3, 6, 20)),
    _positive("drift_sd", 1e-3, 3, (0.02, 0.15), at=(0.003, 0.02, 0.06, 0.2, 1)),
    Parameter("gain_rate", 0, 1, typical=(0.1, 0.9), grid=5, limits=_SHARE),
    Parameter("loss_rate", 0, 1, typical=(0.1, 0.9), grid=5, limits=_SHARE),
    Parameter("initial_sd", 0, 3, typical=(0.05, 0.8), limits=(0, np.inf)),
    Parameter("lapse", 0.01, 1, log=True, typical=(0.02, 0.3), grid=3, limits=_SHARE),
)
_PROBIT_WEIGHTS = _by_name(
    Parameter("exploration", -50, 50, typical=(2, 6), grid_values=(-4, 0, 2, 6)),
    Parameter("stickiness", -10, 10, typical=(0.2, 1), grid_values=(0, 1)),
    Parameter("bias", -10, 10, typical=(-0.5, 0.5)),
    _positive("locality", 1e-3, 10, (0.05, 0.5), at=(0.03, 0.3)),
)


def default_bounds(rewards: RewardRange, rule: str, valued: bool) -> dict[str, Parameter]:
    """Every parameter, as it is searched for someone with these rewards.

    Parameters
    ----------
    rule
        The policy's rule. The hybrid adds its bonus and biases to a probit, so they have no units.
    valued
        Whether the policy weighs expected rewards, so that its parameters are in their units.
    """
    middle, spread, reach, _ = rewards
    levels = _by_name(
        Parameter(
            "initial_value",
            middle - 1.5 * reach,
            middle + 1.5 * reach,
            typical=(middle - spread / 4, middle + spread / 4),
            grid_values=(middle - spread / 2, middle, middle + spread / 2),
        ),
        Parameter("aspiration", middle - spread, middle + spread, grid=41, discrete=True),
    )
    if not valued:
        spread = reach = 1.0

    def signed(name: str, typical: Range, grid: Sequence[float] = ()) -> Parameter:
        usual, table = (typical[0] * spread, typical[1] * spread), tuple(x * spread for x in grid)
        return Parameter(name, -5 * reach, 5 * reach, typical=usual, grid_values=table)

    def positive(name: str, typical: Range, grid: Sequence[float]) -> Parameter:
        usual, table = (typical[0] * spread, typical[1] * spread), tuple(x * spread for x in grid)
        return _positive(name, spread / 200, _HIGH * reach, usual, at=table)

    usual_weights = (0.6 / spread, 2 / spread)
    weights = _by_name(
        signed("exploration", (0.1, 0.8), (-1, -0.2, 0.02, 0.1, 0.3, 1, 3)),
        signed("stickiness", (0.03, 0.4), (-0.2, 0.02, 0.2, 1)),
        signed("bias", (-0.1, 0.1)),
        positive("locality", (0.006, 0.1), (0.005, 0.02, 0.1, 1)),
        positive("temperature", (0.01, 0.1), _temperatures(0.005, 9)),
        _positive("thompson_weight", 0.001 / reach, 100 / spread, usual_weights, 6),
    )
    if rule == "hybrid":
        weights |= _PROBIT_WEIGHTS
    return PUBLISHED | _UNITLESS | levels | weights
