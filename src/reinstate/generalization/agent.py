"""A learner joined to a policy, which can both score and make choices."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from reinstate.errors import UserError
from reinstate.generalization.learners import Beliefs, DeltaRule, KalmanFilter, Learner
from reinstate.generalization.policies import Policy, Setting, behind
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats, Integers

BELIEFS_AT_ONCE = 400_000
"""Beliefs are computed in batches of about this many, which stay in the processor's cache."""

NEUTRAL = {"initial_value": 0.0, "thompson_weight": 1.0}
"""Parameters that may be left out. These values give the textbook models."""
_POSITIVE = ("length_scale", "error_sd", "temperature")
_FRACTIONS = ("learning_rate", "gain_rate", "loss_rate", "discount", "epsilon", "lapse")
_NOT_NEGATIVE = ("diffusion", "drift_sd", "radius", "neighbours")


@dataclass(frozen=True)
class Agent:
    """Any learner with any policy."""

    learner: Learner
    policy: Policy

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        """The learner's parameters, then the policy's."""
        return (*self.learner.parameters, *self.policy.parameters)

    def losses(self, rounds: Rounds, values: Floats) -> Floats:
        """Negative log-likelihoods [candidate, round] of values [candidate, parameter].

        Candidates that agree on the learner's parameters share its beliefs.
        """
        self._check_arms(rounds)
        seen = rounds.condensed if self._untried_arms_are_alike else rounds

        def score(candidates: Floats, distinct: Floats, held: Integers) -> Floats:
            beliefs = self.learner.beliefs(seen, dict(zip(self.parameters, distinct.T.copy())))
            choosing = candidates[:, len(self.learner.parameters) :]
            return self.policy.losses(seen, beliefs, held, choosing, rounds.n_arms)

        if len(values) == 1:  # as a simplex asks, for which sorting would cost more than scoring
            return score(values, values, np.zeros(1, dtype=np.int64))
        order = np.lexsort([np.zeros(len(values)), *-values.T[self._sort_keys]])
        values = values[order]
        learning = values[:, : len(self.learner.parameters)]
        new = np.append(True, np.diff(learning, axis=0).any(axis=1))
        size = max(1, BELIEFS_AT_ONCE // (seen.arms.size * seen.n_arms))
        losses = np.empty((len(values), len(rounds.arms)))
        for first, end in pairwise([*np.flatnonzero(new)[::size], len(values)]):
            batch, changes = values[first:end], new[first:end]
            losses[order[first:end]] = score(batch, batch[changes], changes.cumsum() - 1)
        return losses

    def beliefs(self, rounds: Rounds, parameters: Setting, at: Any = np.s_[:, 1:]) -> Beliefs:
        """The mean and standard deviation of each arm after each trial: [round, trial, arm].

        `at` picks other moments, by their round and the number of trials seen.
        """
        if not isinstance(rounds, Rounds):
            raise TypeError(f"rounds must be Rounds; got a {type(rounds).__name__}")
        self._check_arms(rounds)
        values = {name: np.array([x]) for name, x in self.checked(parameters).items()}
        return behind(self.learner.beliefs(rounds, values), 0, at)

    def probabilities(
        self, rounds: Rounds, parameters: Setting, trial: int = -1, *, rng: Any = None
    ) -> Floats:
        """The probability of choosing each arm [round, arm] on a trial, or else after the last.

        Only the rules that draw, `thompson` and `hybrid`, need the generator `rng`.
        """
        at, values = np.s_[:, trial], self.checked(parameters)
        chances = self.policy.chances(rounds, at, self.beliefs(rounds, values, at), values, rng)
        lapse = values["lapse"] if self.policy.lapse else 0
        return (1 - lapse) * chances + lapse / rounds.n_arms

    def simulate(self, design: Rounds, parameters: Setting, *, rng: Any = None) -> Rounds:
        """Play rounds with the lengths, payoffs and forced trials of `design`."""
        if design.payoffs is None:
            raise UserError("simulation needs the payoff of every arm in every round")
        rng = np.random.default_rng(rng)
        arms, rewards = np.where(design.scored, -1, design.arms), design.rewards.copy()
        played = replace(design, arms=arms, rewards=rewards)
        for t in np.flatnonzero(design.scored.any(axis=0)).tolist():
            past = played.first(max(t, 1))
            cumulative = self.probabilities(past, parameters, t, rng=rng).cumsum(axis=1)
            chosen = (cumulative <= rng.random((len(arms), 1)) * cumulative[:, -1:]).sum(axis=1)
            live = np.flatnonzero(design.scored[:, t])
            arms[live, t] = chosen[live]
            payoffs = design.payoffs[:, t] if design.payoffs.ndim == 3 else design.payoffs
            rewards[live, t] = rng.normal(payoffs[live, chosen[live]], design.noise)
        return played

    def checked(self, parameters: Setting) -> dict[str, float]:
        """A valid value of every parameter, with the neutral one for any that is left out."""
        values = {name: NEUTRAL[name] for name in self.parameters if name in NEUTRAL}
        values |= parameters
        if set(values) != set(self.parameters):
            raise UserError(
                f"the parameters are {', '.join(self.parameters)}; got {', '.join(parameters)}"
            )
        for name, value in values.items():
            if not np.isfinite(value):
                raise UserError(f"{name} must be finite; got {value}")
            if name in _POSITIVE and value <= 0:
                raise UserError(f"{name} must be above 0; got {value}")
            if name in _NOT_NEGATIVE and value < 0:
                raise UserError(f"{name} must be at least 0; got {value}")
            if name in _FRACTIONS and not 0 <= value <= 1:
                raise UserError(f"{name} must be from 0 to 1; got {value}")
        return {name: float(value) for name, value in values.items()}

    def _check_arms(self, rounds: Rounds) -> None:
        """The kernels would index the parameters of each arm out of bounds."""
        named = self.policy.biased or getattr(self.learner, "priors", ())
        if named and len(named) != rounds.n_arms:
            raise UserError(f"the model is for {len(named)} arms; the rounds have {rounds.n_arms}")

    @cached_property
    def _sort_keys(self) -> list[int]:
        """For `np.lexsort`, so that candidates that can share their work follow each other."""
        columns = reversed(range(len(self.parameters)))
        return sorted(columns, key=lambda i: self.parameters[i] != "stickiness")

    @cached_property
    def _untried_arms_are_alike(self) -> bool:
        apart = isinstance(self.learner, KalmanFilter | DeltaRule) and not self.learner.priors
        return apart and self.policy.compiled and not (self.policy.local or self.policy.biased)
