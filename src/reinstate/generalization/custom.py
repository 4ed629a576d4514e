"""Learners and policies written as plain functions."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from typing import Any

import numpy as np

from reinstate.errors import UserError
from reinstate.generalization.learners import Beliefs, Values
from reinstate.generalization.policies import Policy, Setting
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats


@dataclass(frozen=True)
class CustomLearner:
    """`learn(arms, rewards, n_arms, *, parameters...)`, called on one round at a time.

    It returns every arm's mean after each trial, [trial, arm], or the pair of that and its standard
    deviation. One more row, placed first, gives the beliefs before any trial. Without it they are a
    mean of 0, or of the parameter `initial_value`, and a standard deviation of 1.
    """

    learn: Callable[..., Any]

    @property
    def parameters(self) -> tuple[str, ...]:
        return _keywords(self.learn)

    def beliefs(self, rounds: Rounds, values: Values) -> Beliefs:
        columns = [values[name].tolist() for name in self.parameters]
        candidates = [dict(zip(self.parameters, row)) for row in zip(*columns)] or [{}]
        sds = np.repeat(rounds.novelty, len(candidates), axis=0)
        means = np.empty(sds.shape)
        for v, parameters in enumerate(candidates):
            means[v] = parameters.get("initial_value", 0.0)
            for r, length in enumerate(rounds.lengths):
                # A round that has not begun is given one pull, of which only the prior is kept.
                n = max(length, 1)
                arms, rewards = rounds.arms[r, :n].clip(min=0), rounds.rewards[r, :n]
                learned = self.learn(arms, rewards, rounds.n_arms, **parameters)
                parts = learned if isinstance(learned, tuple) else (learned,)
                for target, part in zip((means[v, r], sds[v, r]), parts):
                    rows = n + 1 if np.shape(part)[:1] == (n + 1,) else n
                    target[n + 1 - rows : n + 1] = _shaped("learner", part, (rows, rounds.n_arms))
                    target[length + 1 :] = target[length]
        return means, sds


@dataclass(frozen=True, kw_only=True)
class CustomPolicy(Policy):
    """`choose(mean, sd, last, *, parameters...)`, called on many choices at a time.

    `mean` and `sd` are the beliefs before each choice, [choice, arm], and `last` is the arm of the
    trial before, or −1 at the start of a round. It returns the probabilities [choice, arm].
    """

    choose: Callable[..., Any]
    compiled = False

    @property
    def parameters(self) -> tuple[str, ...]:
        own = _keywords(self.choose)
        return (*own, "lapse") if self.lapse else own

    def chances(
        self, rounds: Rounds, at: Any, beliefs: Beliefs, values: Setting, rng: Any = None
    ) -> Floats:
        own = {name: values[name] for name in _keywords(self.choose)}
        chances = _shaped("policy", self.choose(*beliefs, rounds.last[at], **own), beliefs[0].shape)
        if (chances < 0).any() or (np.abs(chances.sum(axis=1) - 1) > 1e-6).any():
            raise UserError("the policy must return probabilities that sum to 1 over the arms")
        return chances


def _keywords(function: Callable[..., Any]) -> tuple[str, ...]:
    parameters = signature(function).parameters.values()
    return tuple(p.name for p in parameters if p.kind is p.KEYWORD_ONLY)


def _shaped(what: str, result: Any, shape: tuple[int, ...]) -> Floats:
    array = np.asarray(result, dtype=float)
    if array.shape != shape:
        raise UserError(f"the {what} must return shape {shape}; got {array.shape}")
    return array
