"""Policies: from beliefs about the arms to the probability of choosing each.

An arm's value is q = mean + β · sd + ω · [it was the last arm] − κ · (steps from the last arm)
+ its bias, less the terms that a policy leaves out. A rule then turns values into choices.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
from scipy import special

from reinstate.errors import UserError
from reinstate.generalization import softmax, thompson
from reinstate.generalization.learners import Beliefs
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats, Integers

Setting = Mapping[str, float]
"""One value of each parameter."""


@dataclass(frozen=True)
class Policy:
    """A way to choose.

    Attributes
    ----------
    value
        What it seeks: the `mean`, the upper confidence bound (`ucb`), or uncertainty (`sd`).
    rule
        `softmax`: in proportion to exp(q / τ). `greedy`: the best arm or, with probability ε,
        any arm. `thompson`: the best arm under one draw each from N(w · q, sd²). `hybrid`: the
        best under one draw each from N(q − mean + w · mean / √(2 · mean of sd²), ½). For two arms
        that is the probit of Gershman (2018), in relative uncertainty and in value over total
        uncertainty.
    sticky, local
        Whether it favours the last arm, and arms near the last.
    biased
        The names of the arms, if each but the first has a bias of its own.
    clip
        Whether, as in the authors' code for grids, negative values become 1e-4 and values
        above 100 become 100.
    floor
        The least probability of a scored choice, and one minus the greatest. The authors' code
        uses 1e-5. It does not renormalise, so simulation ignores it.
    lapse
        Whether a share of choices, the parameter `lapse`, is made at random.
    """

    value: Literal["mean", "ucb", "sd"] = "ucb"
    rule: Literal["softmax", "greedy", "thompson", "hybrid"] = "softmax"
    sticky: bool = False
    local: bool = False
    biased: tuple[str, ...] = ()
    clip: bool = False
    floor: float = 0.0
    lapse: bool = False

    def __post_init__(self) -> None:
        if self.clip and self.draws:
            raise UserError(f"{self.rule} has no likelihood with the authors' clipped values")

    @property
    def draws(self) -> bool:
        """Whether it picks the highest of one normal draw for each arm."""
        return self.rule in ("thompson", "hybrid")

    @property
    def compiled(self) -> bool:
        """Whether `softmax.losses` has its likelihood."""
        return self.rule in ("softmax", "greedy")

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        used = {
            "exploration": self.value == "ucb",
            "thompson_weight": self.draws,
            "stickiness": self.sticky,
            "locality": self.local,
            **{f"bias_{arm}": True for arm in self.biased[1:]},
            "temperature": self.rule == "softmax",
            "epsilon": self.rule == "greedy",
            "lapse": self.lapse,
        }
        return tuple(name for name in used if used[name])

    def chances(
        self, rounds: Rounds, at: Any, beliefs: Beliefs, values: Setting, rng: Any = None
    ) -> Floats:
        """The probability of each arm [choice, arm] before any lapse, and given any draw.

        `at` indexes the choices by round and trial, and `beliefs` are those behind them.
        """
        if self.draws:
            q = rng.normal(*self._draws(rounds, at, beliefs, values))
        else:
            q = self._arm_values(rounds, at, beliefs, values)
        if self.rule == "softmax":
            return special.softmax(q / values["temperature"], axis=1)
        best = q.max(axis=1, keepdims=True) - q < softmax.TIE
        epsilon = values["epsilon"] if self.rule == "greedy" else 0
        return (1 - epsilon) * best / best.sum(axis=1, keepdims=True) + epsilon / rounds.n_arms

    def surprises(self, rounds: Rounds, beliefs: Beliefs, values: Setting) -> Floats:
        """The negative log probability of each of `rounds.choices`, from the beliefs behind it."""
        at, chosen = rounds.choices, rounds.arms[rounds.choices]
        with np.errstate(divide="ignore"):
            if self.draws:
                logs = thompson.log_chances(*self._draws(rounds, at, beliefs, values), chosen)
            else:
                chances = self.chances(rounds, at, beliefs, values)
                logs = np.log(chances[np.arange(len(chosen)), chosen])
            if self.lapse:
                lapse = values["lapse"]
                logs = np.logaddexp(np.log1p(-lapse) + logs, np.log(lapse / rounds.n_arms))
        return -(logs.clip(np.log(self.floor), np.log1p(-self.floor)) if self.floor else logs)

    def losses(
        self, rounds: Rounds, beliefs: Beliefs, held: Integers, values: Floats, n_arms: int
    ) -> Floats:
        """Negative log-likelihoods [candidate, round] of values [candidate, parameter].

        Candidate i holds the beliefs `held[i]`. `n_arms` counts any that `rounds` has condensed.
        """
        if not self.compiled:
            losses = np.empty((len(held), len(rounds.arms)))
            for c, row in enumerate(values.tolist()):
                if c == 0 or held[c] != held[c - 1]:
                    own = behind(beliefs, held[c], rounds.choices)
                surprises = self.surprises(rounds, own, dict(zip(self.parameters, row)))
                losses[c] = np.bincount(rounds.choices[0], surprises, len(rounds.arms))
            return losses
        settings = np.zeros((len(held), len(self._settings)))
        settings[:, self._settings.index("exploration" if self.value == "sd" else "mean")] = 1
        for name, column in zip(self.parameters, values.T):
            settings[:, self._settings.index(name)] = column
        distances = rounds.distances if self.local else np.empty((0, 0, 0))
        data = distances, rounds.arms, rounds.choices
        options = self.sticky, self.clip, self.floor, 1 - self.floor
        return softmax.losses(*beliefs, *data, held, settings, n_arms, *options)

    @cached_property
    def _settings(self) -> tuple[str, ...]:
        return *softmax.SETTINGS, *(f"bias_{arm}" for arm in self.biased)

    def _arm_values(self, rounds: Rounds, at: Any, beliefs: Beliefs, values: Setting) -> Floats:
        mean, sd = beliefs
        q = (sd if self.value == "sd" else mean).copy()
        if self.value == "ucb":
            q += values["exploration"] * sd
        for arm, name in enumerate(self.biased[1:], start=1):
            q[:, arm] += values[f"bias_{name}"]
        if self.sticky:
            q += values["stickiness"] * (rounds.last[at][:, None] == np.arange(rounds.n_arms))
        if self.local:
            q -= values["locality"] * rounds.distances[at]
        return np.where(q < 0, 1e-4, q.clip(max=100)) if self.clip else q

    def _draws(self, rounds: Rounds, at: Any, beliefs: Beliefs, values: Setting) -> Beliefs:
        """The mean and standard deviation of each arm's draw."""
        mean, sd = beliefs
        q, weight = self._arm_values(rounds, at, beliefs, values), values["thompson_weight"]
        if self.rule == "thompson":
            return weight * q, sd
        total_uncertainty = np.sqrt(2 * np.mean(sd * sd, axis=1, keepdims=True))
        utility = q - mean + weight * mean / np.maximum(total_uncertainty, thompson.LEAST_SD)
        return utility, np.full(q.shape, np.sqrt(0.5))


def behind(beliefs: Beliefs, held: int, at: Any) -> Beliefs:
    """One of a learner's sets of beliefs, at some rounds and trials: [choice, arm]."""
    mean, sd = beliefs
    return mean[held][at], sd[min(held, len(sd) - 1)][at]
