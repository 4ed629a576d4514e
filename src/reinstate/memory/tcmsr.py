"""TCM-SR: the value of a state, from the rewards recalled when it is the cue (Zhou, 2024)."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reinstate.errors import UserError
from reinstate.memory import arguments
from reinstate.memory.sampler import Rules, alias_tables, run_trials
from reinstate.memory.successor import learn_successors, successor_matrix

MAX_DRAWS = 2**26
"""The most draws that are held in memory at once, and the most trials."""

MAX_WORK = 10**10
"""The most draws behind one value: a few minutes' work."""


@dataclass(frozen=True)
class Value:
    """A value estimate: its mean and standard error over trials, and the discount it refers to.

    Attributes
    ----------
    mean, se
        The mean of the trials' estimates, and its standard error.
    effective_discount
        The discount of the value that `mean` estimates.
    returns
        Each trial's own estimate, if `keep_returns` asked for them.
    """

    mean: float
    se: float
    effective_discount: float
    returns: NDArray[np.float64] | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Recalls:
    """The draws of successive trials, end to end.

    Attributes
    ----------
    states : (draws,)
        The state drawn; `n_states` stands for the end of an episode.
    lags : (draws,)
        How many draws earlier the parent of this one came (§7.1). The cue is one before the first.
    lengths : (trials,)
        The number of draws in each trial, at least one.
    """

    states: NDArray[np.int32]
    lags: NDArray[np.int32]
    lengths: NDArray[np.int64]

    @cached_property
    def trials(self) -> NDArray[np.int64]:
        """The trial of each draw."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    @cached_property
    def steps(self) -> NDArray[np.int64]:
        """The place of each draw in its trial, from zero."""
        firsts = np.cumsum(self.lengths) - self.lengths
        return np.arange(len(self.states)) - np.repeat(firsts, self.lengths)


class TCMSR:
    """An episodic memory whose context-to-stimulus associations are a successor representation.

    A context c retrieves states with the probabilities (1 − γ) c'M (Eq. 3.7). Where a row of M
    falls short of 1 / (1 − γ), because episodes end or learning is incomplete, the shortfall
    retrieves the end of the episode, which pays nothing and evokes nothing else.

    Parameters
    ----------
    successors : (n_states, n_states)
        M, the transpose of M^CS. Negative entries, which TD learning can leave, count as zero.
    discount
        γ = 1 − β_enc, in [0, 1).
    contexts : (n_states, n_states)
        The transpose of M^SC: row s, scaled to sum to 1, is the context that recalling s evokes.
        By default, and where a row is zero, that is the state itself.
    end_states
        States after which an episode ends, so that each pays once. `value` refuses a reward on
        any other state that leads only to itself, unless `end_states=[]` says that no state ends
        an episode and such a reward is paid for ever.

    Attributes
    ----------
    absorbing : (n_states + 1,)
        Whether each state retrieves only itself. The last entry is the end of an episode.

    Examples
    --------
    >>> chain = [[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [0, 0, 0, 1]]
    >>> memory = TCMSR.from_transitions(chain, discount=0)
    >>> memory.value(start=0, rewards=[0, 2, 3, 0], retrieval_drift=1, stop_probability=0)
    Value(mean=5.0, se=0.0, effective_discount=1.0)
    """

    def __init__(
        self,
        successors: ArrayLike,
        *,
        discount: float,
        contexts: ArrayLike | None = None,
        end_states: Iterable[int] | None = None,
    ) -> None:
        self.discount = arguments.fraction("discount", discount, below_one=True)
        self.successors = arguments.square("successors", successors).clip(min=0)
        self.n_states = n = len(self.successors)
        self.end_states = arguments.ends(end_states, n)
        for state in self.end_states or []:
            if self.successors[state].any():
                self.successors = _ended_at(state, self.successors, self.discount)
        self.successors.flags.writeable = False

        # Both matrices gain a last state, the end of the episode.
        cued = np.pad((1 - self.discount) * self.successors, (0, 1))
        cued[cued < 1e-15] = 0  # rounding in the solver must not open a path between states
        shortfall = 1 - cued.sum(axis=1)
        cued[:, n] = np.where(shortfall > 1e-9, shortfall, 0)
        self._cued = self._evoked = cued / cued.sum(axis=1, keepdims=True)
        self.absorbing = self._cued.diagonal() == 1
        self._looping = np.append(arguments.absorbing(cued[:n, :n]), False)
        if contexts is not None:
            evoked = np.pad(arguments.square("contexts", contexts, n), (0, 1))
            if (evoked < 0).any():
                raise UserError("contexts must not hold negative weights")
            own = self.absorbing | (evoked.sum(axis=1) == 0)
            evoked[own] = np.eye(n + 1)[own]
            self._evoked = evoked / evoked.sum(axis=1, keepdims=True) @ self._cued

    @classmethod
    def from_transitions(
        cls, transitions: ArrayLike, discount: float, *, end_states: Iterable[int] | None = None
    ) -> Self:
        """Return the memory after unlimited experience of a task: M = (I − γT)⁻¹T (Eq. 2.2).

        Parameters
        ----------
        transitions : (n_states, n_states)
            T, whose rows sum to 1. The rows of `end_states` are ignored.
        discount, end_states
            As for `TCMSR`.
        """
        step = arguments.square("transitions", transitions)
        ends = arguments.ends(end_states, len(step))
        step = arguments.stochastic("transitions", step, ends)
        return cls(successor_matrix(step, discount), discount=discount, end_states=ends)

    @classmethod
    def from_episodes(
        cls,
        episodes: Iterable[ArrayLike],
        discount: float,
        *,
        n_states: int | None = None,
        learning_rate: ArrayLike | None = None,
        trace_decay: float = 0.0,
        rate_decay: float = 0.0,
        end_states: Iterable[int] | None = None,
    ) -> Self:
        """Return the memory of some sequences of states, numbered from zero.

        Parameters
        ----------
        episodes
            Each stops at its last state, or at the first of `end_states`.
        discount, end_states
            As for `TCMSR`.
        n_states
            By default, one more than the highest state seen.
        learning_rate, trace_decay, rate_decay
            Given a `learning_rate`, the episodes are encoded once and in order, by
            `learn_successors`. Otherwise the memory is the one to which TD(0) converges when they
            are replayed without limit: that of the observed transition frequencies.
        """
        ends = arguments.ends(end_states, n_states or arguments.MAX_STATES)
        if ends:
            states, bounds, n_states = arguments.packed(episodes, n_states)
            episodes = [_until(ends, episode) for episode in np.split(states, bounds[1:-1])]
        if learning_rate is not None:
            successors = learn_successors(
                episodes,
                discount=discount,
                learning_rate=learning_rate,
                trace_decay=trace_decay,
                rate_decay=rate_decay,
                n_states=n_states,
            )
            return cls(successors, discount=discount, end_states=ends)
        if trace_decay or rate_decay:
            raise UserError("trace_decay and rate_decay need a learning_rate")
        states, bounds, n = arguments.packed(episodes, n_states)
        counts = np.zeros((n, n))
        np.add.at(counts, (np.delete(states, bounds[1:] - 1), np.delete(states, bounds[:-1])), 1)
        frequencies = counts / counts.sum(axis=1, keepdims=True).clip(min=1)
        return cls(successor_matrix(frequencies, discount), discount=discount, end_states=ends)

    def with_learned_context(self) -> Self:
        """Return this memory with M^SC = M, so that a recall evokes its predecessors (§3.1.9)."""
        return type(self)(
            self.successors,
            discount=self.discount,
            contexts=self.successors.T,
            end_states=self.end_states,
        )

    def effective_discount(self, retrieval_drift: float, stop_probability: float) -> float:
        """Return the discount that retrieval implements: 1 − (1 − γ) p / (β + ρp)."""
        return 1 - stop_probability / self._scale(retrieval_drift, stop_probability)

    def value(
        self,
        start: int,
        rewards: ArrayLike,
        *,
        retrieval_drift: float = 0.0,
        stop_probability: float = 1.0,
        n_trials: int = 10_000,
        unit_length: bool = False,
        stop_at_terminal: bool = False,
        keep_returns: bool = False,
        rng: np.random.Generator | int | None = None,
    ) -> Value:
        """Estimate the value of a state from the rewards that it brings to mind.

        Each trial's recalled reward is scaled by (β + ρp) / (1 − γ). This is unbiased for the value
        at the effective discount, for any number of trials, and has Theorems 2, 4 and 6 and
        Proposition 4.1 as special cases. That guarantee does not cover learned contexts,
        `unit_length` or `stop_at_terminal`.

        Parameters
        ----------
        rewards : (n_states,)
            What entering each state pays.
        keep_returns
            Whether to keep each trial's estimate.
        start, retrieval_drift, stop_probability, n_trials, unit_length, stop_at_terminal, rng
            As for `retrieve`. The standard error of a single trial is NaN.
        """
        paid = np.append(arguments.per_state("rewards", rewards, self.n_states), 0)
        scale = self._scale(retrieval_drift, stop_probability)
        n_trials = arguments.integer("n_trials", n_trials, 1, MAX_DRAWS)
        rules = self._rules(retrieval_drift, stop_probability, unit_length, stop_at_terminal)
        self._check_trial(start, self.absorbing & (paid == 0), stop_probability)
        if (endless := self._looping & (paid != 0)).any():
            arguments.refuse_endless(endless & self._reached(start), self.end_states)
        rng = np.random.default_rng(rng)
        batch = max(256, int(2**18 * stop_probability))  # keeps the draws within the cache
        sizes = np.diff([*range(0, n_trials, batch), n_trials])
        means, variances = np.empty((2, len(sizes)))
        kept = []
        for block, size in enumerate(sizes):
            recalls, totals = self._draw(start, paid, rules, size, rng, keep=False)
            if recalls.lengths.mean() * n_trials > MAX_WORK:
                raise UserError(
                    f"{n_trials:,} trials would need more than {MAX_WORK:,} draws: "
                    "raise stop_probability or lower n_trials"
                )
            if keep_returns:
                kept.append(scale * totals)
            means[block] = totals.mean()
            totals -= means[block]
            variances[block] = np.einsum("i,i", totals, totals) / size
        mean = np.average(means, weights=sizes)
        variance = np.average(variances + (means - mean) ** 2, weights=sizes)
        se = np.sqrt(variance / (n_trials - 1)) if n_trials > 1 else np.nan
        horizon = self.effective_discount(retrieval_drift, stop_probability)
        returns = np.concatenate(kept) if keep_returns else None
        return Value(float(scale * mean), float(scale * se), horizon, returns)

    def retrieve(
        self,
        start: int,
        *,
        retrieval_drift: float = 0.0,
        stop_probability: float = 1.0,
        n_trials: int = 1,
        unit_length: bool = False,
        stop_at_terminal: bool = False,
        rng: np.random.Generator | int | None = None,
    ) -> Recalls:
        """Recall states, starting each trial with the context set to `start`.

        Parameters
        ----------
        start
            The cue, S₀.
        retrieval_drift
            β in Eq. 1.1, with ρ = 1 − β: 0 gives independent samples and 1 gives rollouts.
        stop_probability
            p, or p_stop: the chance that a trial ends after each draw. It also ends when nothing
            but absorbing states is left in the context.
        n_trials
            The number of independent trials.
        unit_length
            Rescale the context to unit length after each update, as the authors' code does.
            Trials may then take at most 2,000 draws.
        stop_at_terminal
            End a trial at its first absorbing state, as the authors' code does.
        """
        n_trials = arguments.integer("n_trials", n_trials, 1, MAX_DRAWS)
        rules = self._rules(retrieval_drift, stop_probability, unit_length, stop_at_terminal)
        self._check_trial(start, self.absorbing, stop_probability)
        unpaid, rng = np.zeros(self.n_states + 1), np.random.default_rng(rng)
        return self._draw(start, unpaid, rules, n_trials, rng, keep=True)[0]

    def probabilities(
        self, start: int, recalled: Iterable[int] = (), *, retrieval_drift: float = 0.0
    ) -> NDArray[np.float64]:
        """Return the chance that each state is drawn next, after those `recalled` (Eq. 3.7).

        The other parameters are those of `retrieve`.
        """
        drift = arguments.fraction("retrieval_drift", retrieval_drift)
        chances = self._cued[arguments.integer("start", start, 0, self.n_states - 1)].copy()
        for state in recalled:
            evoked = self._evoked[arguments.integer("recalled", state, 0, self.n_states)]
            chances = (1 - drift) * chances + drift * evoked
        return chances[:-1]

    def expected_recalls(
        self, start: int, *, retrieval_drift: float = 0.0, stop_probability: float = 1.0
    ) -> NDArray[np.float64]:
        """Return the exact mean recalls of each state per trial; 0 for an absorbing state.

        The parameters are those of `retrieve`.
        """
        share = (1 - self.discount) * self._scale(retrieval_drift, stop_probability)
        self._check_trial(start, self.absorbing, stop_probability)
        live = np.flatnonzero(self._reached(start) & ~self.absorbing)
        onward = retrieval_drift * (1 - stop_probability) * self._evoked[np.ix_(live, live)]
        counts = np.zeros(self.n_states)
        counts[live] = np.linalg.solve(
            share * np.eye(len(live)) - onward.T, self._cued[start, live]
        )
        return counts

    def importance_weights(
        self,
        start: int,
        target: "TCMSR",
        *,
        retrieval_drift: float = 0.0,
        stop_probability: float = 1.0,
    ) -> NDArray[np.float64]:
        """Return the factors on rewards that make this memory estimate `target`'s value (§7.1).

        A state that this memory never recalls, or an absorbing one, gets the weight 0. The other
        parameters are those of `retrieve`.
        """
        if not isinstance(target, TCMSR):
            raise TypeError(f"target must be a TCMSR; got a {type(target).__name__}")
        if target.n_states != self.n_states or target.discount != self.discount:
            raise UserError("target must have the same number of states and the same discount")
        wanted, got = (
            memory.expected_recalls(
                start, retrieval_drift=retrieval_drift, stop_probability=stop_probability
            )
            for memory in (target, self)
        )
        return np.divide(wanted, got, out=np.zeros_like(got), where=got > 0)

    def _scale(self, retrieval_drift: float, stop_probability: float) -> float:
        drift = arguments.fraction("retrieval_drift", retrieval_drift)
        stop = arguments.fraction("stop_probability", stop_probability)
        if drift == stop == 0:
            raise UserError("with retrieval_drift=0 and stop_probability=0 a trial could never end")
        return (drift + (1 - drift) * stop) / (1 - self.discount)

    def _reached(self, start: int) -> NDArray[np.bool_]:
        return arguments.reachable(self._cued[start] > 0, self._evoked)

    def _rules(self, drift: float, stop: float, unit_length: bool, stop_at_terminal: bool) -> Rules:
        self._scale(drift, stop)
        if unit_length and 0 < drift < 1 and self._evoked is not self._cued:
            raise UserError("unit_length cannot be combined with learned contexts")
        return Rules(float(drift), float(stop), bool(unit_length), bool(stop_at_terminal))

    def _check_trial(self, start: int, terminal: NDArray, stop: float) -> None:
        arguments.integer("start", start, 0, self.n_states - 1)
        if stop == 0:
            trapped = np.flatnonzero(
                self._reached(start) & ~arguments.reachable(terminal, self._evoked.T)
            )
            if trapped.size:
                raise UserError(
                    "with stop_probability=0 a trial could never end: no unrewarded absorbing "
                    f"state can be reached from state {trapped[0]}"
                )

    @cached_property
    def _tables(self) -> NDArray[np.float64]:
        shared = self._evoked is self._cued
        return alias_tables(self._cued if shared else np.vstack([self._evoked, self._cued]))

    def _draw(
        self,
        start: int,
        paid: NDArray,
        rules: Rules,
        n_trials: int,
        rng: np.random.Generator,
        *,
        keep: bool,
    ) -> tuple[Recalls, NDArray[np.float64]]:
        """Return some trials, and the sum that each is `paid`. Only `keep` fills in their draws."""
        task = self._tables, int(start), self.absorbing & (paid == 0), paid
        lengths, totals = np.empty(n_trials, np.int64), np.empty(n_trials)
        room = int((1.1 * n_trials + 20) / max(rules.stop_probability, 0.01))
        # Try again from the same point of the stream: fresh draws would favour short trials.
        stream = rng.bit_generator.state
        while True:
            states, lags = np.empty((2, min(room, MAX_DRAWS)), np.int32)
            if run_trials(*task, rules, rng, states, lags, lengths, totals, keep):
                n = lengths.sum()
                return Recalls(states[:n], lags[:n], lengths), totals
            if room >= MAX_DRAWS:
                raise UserError(
                    f"{n_trials:,} trials need more than {MAX_DRAWS:,} draws: "
                    "raise stop_probability or lower n_trials"
                )
            room *= 16
            rng.bit_generator.state = stream


def _ended_at(state: int, successors: NDArray, discount: float) -> NDArray[np.float64]:
    """Return M without the visits that follow the first arrival at `state`."""
    onward = discount * successors[state]
    first_arrival = successors[:, state] / (1 + onward[state])
    ended = (successors - np.outer(first_arrival, onward)).clip(min=0)
    ended[state] = 0
    return ended


def _until(end_states: list[int], episode: ArrayLike) -> NDArray[np.int64]:
    """Return an episode up to and including its first end state."""
    (places,) = np.nonzero(np.isin(episode, end_states))
    return np.asarray(episode)[: places[0] + 1 if places.size else None]
