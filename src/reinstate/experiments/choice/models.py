"""Models of choices between start states: TCM-SR's finite searches, and a softmax on value."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit

from reinstate.analysis.fitting.model import Floats, Parameter, fix
from reinstate.errors import UserError
from reinstate.memory import arguments
from reinstate.memory.choice import preference, return_moments
from reinstate.memory.successor import successor_matrix
from reinstate.memory.tcmsr import TCMSR

MAX_STATES = 500
"""The likelihood costs their cube."""

RETRIEVAL = ("discount", "retrieval_drift", "stop_probability")
DRIFTS = {"independent": 0.0, "rollout": 1.0, "intermediate": None}
SOFTMAX_NOTE = (
    "under a softmax on the mean value, discount, retrieval_drift and stop_probability act only "
    "through effective_discount, and no data can tell them apart"
)

_LAPSE = Parameter("lapse", 0.001, 0.5, log=True, typical=(0.005, 0.05), limits=(0, 1))
_SEARCH = (
    Parameter("discount", 0, 0.95, typical=(0.05, 0.8), limits=(0, 0.9999)),
    Parameter("retrieval_drift", 0, 1, typical=(0.05, 0.95), limits=(0, 1)),
    Parameter("stop_probability", 0.02, 1, typical=(0.1, 0.8), limits=(0.001, 1)),
    Parameter("n_searches", 1, 200, log=True, typical=(4, 20), limits=(1, 10_000)),
    _LAPSE,
)


class Task:
    """A Markov reward process, in which a reward is collected on entering a state.

    Parameters
    ----------
    transitions : (n_states, n_states)
        The chance of each step. A state whose row is zero ends the episode.
    rewards : (n_states,)
    states
        The states' names; by default their numbers.
    end_states
        More states that end the episode, by number. A reward on any other state that leads only to
        itself is refused, unless `end_states=[]` says that it is paid for ever.

    Examples
    --------
    >>> Task([[0, 1], [0, 1]], rewards=[0, 3], end_states=[1]).values(discount=0.5).tolist()
    [3.0, 0.0]
    """

    def __init__(
        self,
        transitions: ArrayLike,
        rewards: ArrayLike,
        states: tuple[Hashable, ...] = (),
        *,
        end_states: Iterable[int] | None = None,
    ) -> None:
        step = arguments.square("transitions", transitions)
        n_states = arguments.integer("the number of states", len(step), 2, MAX_STATES)
        named = arguments.ends(end_states, n_states)
        self.end_states = sorted({*np.flatnonzero(~step.any(axis=1)).tolist(), *(named or [])})
        self.transitions = arguments.stochastic("transitions", step, self.end_states)
        self.rewards = arguments.per_state("rewards", rewards, n_states)
        arguments.refuse_endless(arguments.absorbing(self.transitions) & (self.rewards != 0), named)
        self.states = tuple(states) or tuple(range(n_states))
        if len(self.states) != n_states:
            raise UserError(f"states must name {n_states} states; got {len(self.states)}")

    def values(self, discount: float) -> Floats:
        """Each state's expected discounted reward."""
        return successor_matrix(self.transitions, discount) @ self.rewards


@dataclass(frozen=True, eq=False)
class Choices:
    """One person's trials.

    Parameters
    ----------
    option_a, option_b : (n_trials,)
        The two start states offered, by number.
    chose_a : (n_trials,)
        Whether the first was chosen.
    labels
        The trials' names, for messages and tables.
    """

    option_a: NDArray[np.int64]
    option_b: NDArray[np.int64]
    chose_a: NDArray[np.bool_]
    labels: tuple[Hashable, ...] = ()

    def __post_init__(self) -> None:
        for name, kind in {"option_a": int, "option_b": int, "chose_a": bool}.items():
            given = np.asarray(getattr(self, name))
            if given.dtype.kind not in "biu" or given.shape != (len(self.option_a),):
                raise UserError(f"{name} must hold one {kind.__name__} for each trial")
            if (given < 0).any() or (given != given.astype(kind)).any():
                raise UserError(f"{name} holds a value that is out of range")
            object.__setattr__(self, name, given.astype(kind))


@dataclass(frozen=True, eq=False)
class ChoiceModel:
    """What the models share. Each trial is a block, and `lapse` is the chance of a guess."""

    task: Task
    parameters: tuple[Parameter, ...]
    smooth = True

    def probabilities(self, data: Choices, values: Floats) -> Floats:
        """The chance of `option_a` [candidate, trial], for values [candidate, parameter]."""
        if not isinstance(data, Choices):
            raise TypeError(f"data must be Choices; got a {type(data).__name__}")
        if max(data.option_a.max(), data.option_b.max()) >= len(self.task.states):
            raise UserError(f"data offers a state beyond the task's {len(self.task.states)}")
        lapse = values[:, -1:]
        return lapse / 2 + (1 - lapse) * self._preferences(data, values[:, :-1])

    def losses(self, data: Choices, values: Floats) -> Floats:
        chance_of_a = self.probabilities(data, values)
        return -np.log(np.where(data.chose_a, chance_of_a, 1 - chance_of_a).clip(min=1e-300))

    def counts(self, data: Choices) -> NDArray[np.int64]:
        return np.ones(len(data.chose_a), np.int64)

    def chance(self, data: Choices) -> Floats:
        return np.full(len(data.chose_a), np.log(2))

    def simulate(self, data: Choices, parameters: Mapping[str, float], *, rng: Any) -> Choices:
        rng = np.random.default_rng(rng)
        values = np.array([[parameters[p.name] for p in self.parameters]])
        chance_of_a = self.probabilities(data, values)[0]
        return replace(data, chose_a=rng.random(len(chance_of_a)) < chance_of_a)

    def _preferences(self, data: Choices, values: Floats) -> Floats:
        raise NotImplementedError


class Softmax(ChoiceModel):
    """A softmax on the exact values, which is what TCM-SR's mean return converges to."""

    def _preferences(self, data: Choices, values: Floats) -> Floats:
        worth = np.stack([self.task.values(discount) for discount in values[:, 0]])
        return expit((worth[:, data.option_a] - worth[:, data.option_b]) / values[:, 1:])


class Searches(ChoiceModel):
    """The option whose `n_searches` searches of memory return more is chosen."""

    def _preferences(self, data: Choices, values: Floats) -> Floats:
        task = self.task
        retrievals, which = np.unique(values[:, :3], axis=0, return_inverse=True)
        moments = [return_moments(task.transitions, task.rewards, *row) for row in retrievals]
        return np.stack(
            [
                preference(moments[i], data.option_a, data.option_b, n_searches)
                for i, n_searches in zip(which.ravel(), values[:, 3])
            ]
        )

    def simulate(self, data: Choices, parameters: Mapping[str, float], *, rng: Any) -> Choices:
        """Choices from the sampler itself, so that recovery tests the normal approximation too."""
        rng, task = np.random.default_rng(rng), self.task
        discount = parameters["discount"]
        memory = TCMSR(
            successor_matrix(task.transitions, discount), discount=discount, end_states=[]
        )
        n_searches = round(parameters["n_searches"])
        offered = np.stack([data.option_a, data.option_b])
        estimates = np.empty(offered.shape)
        for state, n_offers in zip(*np.unique(offered, return_counts=True)):
            value = memory.value(
                state,
                task.rewards,
                retrieval_drift=parameters["retrieval_drift"],
                stop_probability=parameters["stop_probability"],
                n_trials=n_offers * n_searches,
                keep_returns=True,
                rng=rng,
            )
            assert value.returns is not None
            estimates[offered == state] = value.returns.reshape(n_offers, n_searches).mean(axis=1)
        a, b = estimates
        tied = abs(a - b) <= 1e-9 * abs(task.rewards).max()
        guessed = tied | (rng.random(len(a)) < parameters["lapse"])
        return replace(data, chose_a=np.where(guessed, rng.random(len(a)) < 0.5, a > b))


def choice_model(name: str, task: Task, **fixed: float) -> ChoiceModel:
    """A model to fit to `Choices`.

    Parameters
    ----------
    name
        `intermediate` is TCM-SR, as in `choice_probability`; `independent` and `rollout` hold its
        `retrieval_drift` at 0 and 1. `softmax` has P(a) = expit((v_a − v_b) / `temperature`), for
        the exact values v at an `effective_discount`. All guess with the chance `lapse`.
    task
        The states that the options start from.
    **fixed
        Parameters to hold, and their values.
    """
    if not isinstance(task, Task):
        raise TypeError(f"task must be a Task; got a {type(task).__name__}")
    model: ChoiceModel
    if name == "softmax":
        if merged := [parameter for parameter in fixed if parameter in RETRIEVAL]:
            raise UserError(f"cannot fix {merged[0]}: {SOFTMAX_NOTE}")
        unit = float(abs(task.rewards).max()) or 1.0
        discount = Parameter(
            "effective_discount", 0, 0.999, typical=(0.2, 0.95), limits=(0, 0.9999)
        )
        temperature = Parameter(
            "temperature",
            unit / 1000,
            10 * unit,
            log=True,
            typical=(unit / 50, unit / 3),
            limits=(1e-300, np.inf),
        )
        model = Softmax(task, (discount, temperature, _LAPSE))
    elif name in DRIFTS:
        model = Searches(task, _SEARCH)
        if (drift := DRIFTS[name]) is not None:  # it defines the model, so cannot be moved
            if fixed.get("retrieval_drift", drift) != drift:
                raise UserError(f"{name} has a retrieval_drift of {drift:g}; use intermediate")
            held = Parameter("retrieval_drift", drift, drift, limits=(drift, drift))
            model = Searches(task, (_SEARCH[0], held, *_SEARCH[2:]))
    else:
        raise UserError(f"unknown model {name!r}; choose from {', '.join(DRIFTS)}, softmax")
    for parameter in model.parameters:
        low, high = parameter.limits
        if not low <= fixed.get(parameter.name, low) <= high:
            raise UserError(f"{parameter.name} must be from {low:g} to {high:g}")
    return fix(model, **fixed)
