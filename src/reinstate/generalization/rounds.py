"""One participant's choices and rewards in a bandit task."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reinstate.errors import UserError
from reinstate.generalization.spaces import Arms, Floats, Integers, Space, check_space
from reinstate.memory.arguments import finite

MAX_CELLS = 50_000_000
"""Rounds × trials × arms. The beliefs about this many take 800 MB."""


@dataclass(frozen=True, eq=False)
class Rounds:
    """One participant's rounds of search. Learners start each round afresh.

    Build one with `Rounds.of`, which checks it.

    Attributes
    ----------
    spaces
        The space of each round.
    arms, rewards : (round, trial)
        What was observed. After a short round's end the arm is −1.
    forced : (round, trial)
        Whether the arm was given and not chosen. Such a trial is learned from but not scored.
    payoffs : (round, arm) or (round, trial, arm)
        Expected rewards. Only simulation needs them.
    noise
        The standard deviation of a simulated reward around its payoff.
    labels
        What the experiment calls each round, if that is known.
    """

    spaces: tuple[Space, ...]
    arms: Integers
    rewards: Floats
    forced: NDArray[np.bool_]
    payoffs: Floats | None = None
    noise: float = 0.01
    labels: tuple[Hashable, ...] = ()

    @classmethod
    def of(
        cls,
        space: Space | Sequence[Space],
        arms: Sequence[ArrayLike] | np.ndarray,
        rewards: Sequence[ArrayLike] | np.ndarray,
        payoffs: ArrayLike | None = None,
        noise: float = 0.01,
        *,
        forced: Sequence[ArrayLike] | np.ndarray | None = None,
    ) -> "Rounds":
        """Make rounds of any lengths.

        Parameters
        ----------
        space
            The space of all rounds, or one for each.
        arms, rewards, forced
            For each round, a value for each trial. By default nothing is forced among independent
            arms, and each round's first trial is on a grid or graph.
        payoffs, noise
            As the attributes.

        Examples
        --------
        >>> Rounds.of(Arms(2), [[0, 1, 1]], [[0, 1, 0]], forced=[[True, False, False]]).n_choices
        array([2])
        """
        spaces = tuple(space) if isinstance(space, Sequence) else (space,) * len(arms)
        if not len(spaces) == len(arms) == len(rewards) > 0:
            raise UserError("spaces, arms and rewards must cover the same rounds, at least one")
        for each in spaces:
            check_space(each)
        if len({(type(each), each.n_arms) for each in spaces}) > 1:
            raise UserError("every round needs the same kind of space and number of arms")
        n_arms = spaces[0].n_arms
        shape = (len(arms), max(np.size(chosen) for chosen in arms))
        if (cells := shape[0] * shape[1] * n_arms) > MAX_CELLS:
            raise UserError(f"rounds × trials × arms is {cells:,}; the limit is {MAX_CELLS:,}")
        all_arms, all_rewards = np.full(shape, -1, dtype=np.int64), np.zeros(shape)
        for r in range(len(arms)):
            chosen, earned = finite("arms", arms[r]), finite("rewards", rewards[r])
            if chosen.ndim != 1 or not chosen.size or chosen.shape != earned.shape:
                raise UserError(f"round {r} needs one or more arms, and one reward for each")
            if ((chosen < 0) | (chosen >= n_arms) | (chosen % 1 != 0)).any():
                raise UserError(f"arms in round {r} must be integers from 0 to {n_arms - 1}")
            all_arms[r, : len(chosen)], all_rewards[r, : len(chosen)] = chosen, earned
        expected = None if payoffs is None else finite("payoffs", payoffs)
        if expected is not None and expected.shape not in ((shape[0], n_arms), (*shape, n_arms)):
            raise UserError(f"payoffs must have shape {(shape[0], n_arms)} or {(*shape, n_arms)}")
        given = np.zeros(shape, dtype=bool)
        if forced is None:
            given[:, 0] = not isinstance(spaces[0], Arms)
        elif [np.size(row) for row in forced] != [np.size(row) for row in arms]:
            raise UserError("forced needs one value for each trial of each round")
        else:
            given[all_arms >= 0] = np.concatenate(list(forced))
        return cls(spaces, all_arms, all_rewards, given, expected, noise)

    def take(self, rounds: Sequence[int]) -> "Rounds":
        """Some of the rounds, in the order given; a round may be taken more than once."""
        chosen = list(rounds)
        payoffs = None if self.payoffs is None else self.payoffs[chosen]
        spaces = tuple(self.spaces[r] for r in chosen)
        labels = tuple(self.labels[r] for r in chosen) if self.labels else ()
        trials = self.arms[chosen], self.rewards[chosen], self.forced[chosen]
        return Rounds(spaces, *trials, payoffs, self.noise, labels)

    def first(self, n_trials: int) -> "Rounds":
        """The start of every round."""
        payoffs = self.payoffs
        if payoffs is not None and payoffs.ndim == 3:
            payoffs = payoffs[:, :n_trials]
        arms, rewards = self.arms[:, :n_trials].copy(), self.rewards[:, :n_trials].copy()
        forced = self.forced[:, :n_trials]
        return replace(self, arms=arms, rewards=rewards, forced=forced, payoffs=payoffs)

    @property
    def independent(self) -> bool:
        """Whether the arms are independent, and not on a grid or graph."""
        return isinstance(self.spaces[0], Arms)

    @cached_property
    def scored(self) -> NDArray[np.bool_]:
        """Whether each trial was a choice: [round, trial]."""
        return (self.arms >= 0) & ~self.forced

    @cached_property
    def choices(self) -> tuple[Integers, Integers]:
        """The round and the trial of each choice, in order."""
        return np.divmod(np.flatnonzero(self.scored), self.arms.shape[1])

    @cached_property
    def n_choices(self) -> Integers:
        """The number of scored choices in each round."""
        return self.scored.sum(axis=1)

    @property
    def n_arms(self) -> int:
        return self.spaces[0].n_arms

    @cached_property
    def lengths(self) -> Integers:
        """The number of observations in each round."""
        return (self.arms >= 0).sum(axis=1)

    @cached_property
    def visited(self) -> dict[Space, Integers]:
        """The arms observed in each distinct space. Empty trials count as arm 0."""
        arms, spaces = self.arms.clip(min=0), np.array(self.spaces)
        return {space: np.unique(arms[spaces == space]) for space in dict.fromkeys(self.spaces)}

    def rows(self, of: Callable[[Space, Integers], Floats]) -> Floats:
        """Join `of(space, visited arms)` [..., visited arm, arm] over spaces, for `row_of`."""
        parts = [of(space, arms) for space, arms in self.visited.items()]
        return np.ascontiguousarray(parts[0] if len(parts) == 1 else np.concatenate(parts, axis=-2))

    @cached_property
    def row_of(self) -> Integers:
        """Which of `rows` belongs to each observation: [round, trial]."""
        first = {space: number * self.n_arms for number, space in enumerate(self.visited)}
        pairs = self.arms.clip(min=0) + np.array([[first[space]] for space in self.spaces])
        return np.unique(pairs).searchsorted(pairs)

    @cached_property
    def last(self) -> Integers:
        """The arm observed last, or −1 at the start: [round, trials seen]."""
        return np.insert(self.arms, 0, -1, axis=1)

    @cached_property
    def distances(self) -> Floats:
        """The steps from the last arm, or 0 if there is none: [round, trials seen, arm]."""
        steps = np.array([space.distances[last] for space, last in zip(self.spaces, self.last)])
        return np.where(self.last[..., None] >= 0, steps, 0)

    @cached_property
    def steps(self) -> Floats:
        """How far each choice lay from the arm before it: [round, trial]; otherwise NaN."""
        before = self.last[:, :-1]
        steps = [space.distances[a, b] for space, a, b in zip(self.spaces, before, self.arms)]
        return np.where(self.scored & (before >= 0), steps, np.nan)

    @cached_property
    def novelty(self) -> Floats:
        """1 / √(1 + visits so far): [1, round, trials seen, arm]."""
        visits = (self.last[..., None] == np.arange(self.n_arms)).cumsum(axis=1)
        return 1 / np.sqrt(1 + visits[None])

    @cached_property
    def condensed(self) -> "Rounds":
        """The same among fewer, independent arms, of which the last is never tried."""
        ranks = np.array([np.unique(row).searchsorted(row) for row in self.arms])
        n_arms = ranks.max() + 2
        if n_arms >= self.n_arms:
            return self
        arms = np.where(self.arms >= 0, ranks, -1)
        return replace(self, spaces=(Arms(n_arms),) * len(arms), arms=arms)
