"""TCM-SR and its rivals, as models of step-by-step choices that can be fitted and simulated."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from reinstate.analysis.fitting.model import Floats, Parameter, fix
from reinstate.analysis.fitting.search import candidates, values_at
from reinstate.errors import UserError
from reinstate.experiments.steps.files import Steps
from reinstate.memory import step_kernels as kernels
from reinstate.memory.step_kernels import CHOICE_RULE, PARAMETERS, Experience, Flags, Integers

_RECENT = 5
_SHARED = ("temperature", "stickiness", "momentum", "lapse", "learning_rate", "discount")
LEARNERS = {
    "tcm-sr": (*_SHARED, "initial_value", "forgetting", "retrieval_drift", "stop_probability"),
    "sr": (*_SHARED, "initial_value", "forgetting"),
    "model-based": (*_SHARED, "initial_value", "forgetting"),
    "model-free": (*_SHARED, "initial_value", "trace_decay"),
    "hybrid": (*_SHARED, "initial_value", "trace_decay", "forgetting", "weight"),
}


@dataclass(frozen=True)
class StepsModel:
    """A learner with a softmax. A block is an episode, and an observation a choice."""

    name: str
    parameters: tuple[Parameter, ...]
    smooth = True

    def losses(self, data: Steps, values: Floats) -> Floats:
        return self._score(data, self._vectors(values))[0]

    def counts(self, data: Steps) -> Integers:
        if not isinstance(data, Steps):
            raise TypeError(f"data must be Steps, from steps_by_subject; got {type(data).__name__}")
        return np.bincount(data.experience.blocks[data.experience.blocks >= 0])

    def chance(self, data: Steps) -> Floats:
        blocks, options = data.experience.blocks, data.experience.open.sum(axis=1)
        return np.bincount(blocks[blocks >= 0], np.log(options[blocks >= 0])).astype(float)

    def starting_values(self, data: Steps, training: Flags, starts: int) -> Floats:
        """(fold, start, parameter): the best of eight ways to learn, each with eight choice rules.

        Learning is the dear part of the likelihood, and the rules that follow one way share it.
        """
        values = values_at(self, candidates(self)[: 8 * max(8, starts)])
        learning = [i for i, p in enumerate(self.parameters) if p.name not in CHOICE_RULE]
        ways, chosen = np.arange(len(values)) // 8, []
        values[:, learning] = values[ways][:, learning]
        for ranking in np.argsort(training @ self.losses(data, values).T, kind="stable"):
            _, best_of_way = np.unique(ways[ranking], return_index=True)
            chosen.append(ranking[np.sort(best_of_way)[:starts]])
        return values[np.array(chosen)]

    def values(self, data: Steps, parameters: Mapping[str, float]) -> Floats:
        """(step, action): the value of each action that is open."""
        vector = self._vector(parameters)
        cues, weight = self._score(data, vector[None])[2], vector[PARAMETERS.index("weight")]
        return (1 - weight) * cues[..., 0] + weight * cues[..., 1]

    def predict(self, data: Steps, parameters: Mapping[str, float]) -> pd.DataFrame:
        """A row per step: whether it is `scored`, and its action's `value` and `probability`."""
        values, taken = self.values(data, parameters), data.experience
        return data.table().assign(
            scored=taken.blocks >= 0,
            value=values[np.arange(len(values)), taken.actions],
            probability=self._score(data, self._vector(parameters)[None])[1],
        )

    def simulate(self, data: Steps, parameters: Mapping[str, float], *, rng: Any = None) -> Steps:
        """The learner's own steps, from the same starts. Episodes with no choice are replayed.

        An episode that the person did not finish may last as long as theirs, and any other as long
        as their longest.
        """
        real = data.experience
        lengths = np.bincount(real.episodes)
        firsts, lasts = lengths.cumsum() - lengths, lengths.cumsum() - 1
        blocks = np.maximum.reduceat(real.blocks, firsts)
        reached = data.task.successors[real.states, real.actions, real.outcomes][lasts]
        finished = (data.task.actions[reached, 0] < 0) & (blocks >= 0)
        longest = np.where(finished, lengths.max(), lengths)
        rows = np.minimum(firsts[:, None] + np.arange(lengths.max()), lasts[:, None])
        rows = rows[np.arange(lengths.max()) < longest[:, None]]
        steps = Experience._make(column[rows] for column in real)
        steps = steps._replace(blocks=np.repeat(blocks, longest))
        draws = np.random.default_rng(rng).random((len(rows), 2))
        memory, vector = kernels.room(data.task, steps), self._vector(parameters)
        n = kernels.simulate(data.task, steps, memory, self._learners, vector, _world(data), draws)
        return replace(data, experience=Experience._make(column[:n] for column in steps))

    def _score(self, data: Steps, vectors: Floats) -> tuple[Floats, Floats, Floats]:
        """Each vector's loss in each block; and the last one's chance of each step, and cues."""
        steps, memory = data.experience, kernels.room(data.task, data.experience)
        losses = np.zeros((len(vectors), steps.blocks.max() + 1))
        chances = np.empty(len(steps.blocks))
        kernels.score(data.task, steps, memory, self._learners, vectors, losses, chances)
        return losses, chances, memory.cues

    @property
    def _learners(self) -> Flags:
        """Whether it runs the model-free, the model-based and the successor learner."""
        groups = ("model-free", "hybrid"), ("model-based", "hybrid"), ("sr", "tcm-sr")
        return np.array([self.name in group for group in groups])

    def _vectors(self, values: Floats) -> Floats:
        """Values in the kernels' order. What a model lacks is set so as to have no effect."""
        vectors = np.zeros((len(values), len(PARAMETERS)))
        vectors[:, PARAMETERS.index("stop_probability")] = 1
        vectors[:, PARAMETERS.index("weight")] = 0 if self.name == "model-free" else 1
        vectors[:, [PARAMETERS.index(p.name) for p in self.parameters]] = values
        return vectors

    def _vector(self, parameters: Mapping[str, float]) -> Floats:
        given = {p.name: p.low for p in self.parameters if not p.free} | dict(parameters)
        for p in self.parameters:
            low, high = p.limits
            if not low <= given.get(p.name, np.nan) <= high:
                raise UserError(f"{self.name} needs a {p.name} from {low:g} to {high:g}")
        return self._vectors(np.array([[given[p.name] for p in self.parameters]]))[0]


def steps_model(name: str, people: Iterable[Steps], **fixed: float) -> StepsModel:
    """A learner to fit to `Steps`, or to simulate.

    Each chooses an open action with the chance lapse / n + (1 − lapse) · softmax(Q / temperature +
    stickiness · [last taken in this state] + momentum · [taken on the step before]).

    ===========  ================================================================================
    model-free   Q is learned by SARSA(λ).
    model-based  Q(s, a) = R(s, a) + γ Σ T(s′ | s, a) max Q(s′, ·), with R and T learned.
    hybrid       Q = weight · model-based + (1 − weight) · model-free.
    sr           Q(s, a) = R(s, a) + γ Σ T(s′ | s, a) V(s′), where V = M R and M is learned by TD.
    tcm-sr       As sr, but V is the mean return of a search in which each recall cues the next.
    ===========  ================================================================================

    Parameters
    ----------
    name
        One of those five.
    people
        The data that it will meet. They set the bounds of `temperature` and `initial_value`, and a
        parameter that cannot change anyone's likelihood is held at 0. So is `retrieval_drift` in a
        task of two steps, where it could only stand in for `discount`.
    fixed
        Parameters to hold at these values.
    """
    if name not in LEARNERS:
        raise UserError(f"unknown model {name!r}; choose from {', '.join(LEARNERS)}")
    people = list(people)
    largest = max(abs(steps.experience.rewards).max() for steps in people)
    parameters = _parameters(10 ** np.ceil(np.log10(largest)) if largest else 1.0)
    model = StepsModel(name, tuple(p for p in parameters if p.name in LEARNERS[name]))
    idle = [p.name for p in model.parameters if p.free]
    middle = {p.name: p.at(p.typical_position(np.array(0.6))) for p in model.parameters}
    for steps in people:
        moved = [{}, *({p.name: p.at(np.array(0.9))} for p in model.parameters if p.name in idle)]
        losses = model.losses(steps, np.array([[*(middle | each).values()] for each in moved]))
        unmoved = np.isclose(losses[1:], losses[0], rtol=1e-12, atol=0).all(axis=1)
        idle = list(compress(idle, unmoved))
        if not idle:
            break
    task = people[0].task
    second = task.successors[task.successors >= 0]
    if name == "tcm-sr" and task.final[second].all():
        idle.append("retrieval_drift")
    return fix(model, **{each: 0.0 for each in idle if each != "temperature"} | fixed)


def _parameters(unit: float) -> tuple[Parameter, ...]:
    """In the kernels' order. The mean return cannot tell stopping from drift, so it is held."""
    share, noise = (0, 1), (unit / 20, unit / 3)
    return (
        Parameter("temperature", unit / 1000, 10 * unit, True, noise, limits=(1e-300, np.inf)),
        Parameter("stickiness", -5, 5, typical=(0, 1)),
        Parameter("momentum", -5, 5, typical=(0, 1)),
        Parameter("lapse", 0.001, 0.5, typical=(0.001, 0.05), limits=share),
        Parameter("weight", 0, 1, typical=(0.3, 0.7), limits=share),
        Parameter("learning_rate", 0, 1, typical=(0.2, 0.9), limits=share),
        Parameter("discount", 0, 0.99, typical=(0.5, 0.95), limits=share),
        Parameter("initial_value", -unit, unit, typical=(0, unit / 2)),
        Parameter("trace_decay", 0, 1, typical=(0.2, 0.9), limits=share),
        Parameter("forgetting", 0, 1, typical=(0, 0.2), limits=share),
        Parameter("retrieval_drift", 0.001, 1, log=True, typical=(0.01, 0.8), limits=share),
        Parameter("stop_probability", 0.05, 0.05, limits=(0.001, 1)),
    )


def _world(data: Steps) -> kernels.World:
    """An action is open as last seen, and draws its outcome from those on record in its episode,
    or else from the five most recent."""
    task, seen, n_episodes = data.task, data.world or data.experience, len(data.episodes)
    pairs = seen.states * task.actions.shape[1] + seen.actions
    keys, outcomes, rewards = pairs * n_episodes + seen.episodes, seen.outcomes, seen.rewards
    known = task.known.reshape(task.actions.size, -1).astype(int)
    known[pairs] = 0  # only an action that the person never took falls back on what was known
    pair, outcome = np.repeat(np.nonzero(known), known[known > 0], axis=1)
    keys, outcomes = np.append(keys, pair * n_episodes), np.append(outcomes, outcome)
    rewards = np.append(rewards, task.known_rewards.ravel()[pair])

    order = np.argsort(keys, kind="stable")
    places = np.arange(task.actions.size).reshape(task.actions.shape)
    episodes = np.arange(n_episodes + 1)[:, None, None]
    edges = np.searchsorted(keys[order], places * n_episodes + episodes)
    on_record = edges[:-1] < edges[1:]
    low = np.where(on_record, edges[:-1], np.maximum(edges[:-1] - _RECENT, edges[0]))
    high = np.where(on_record, edges[1:], np.minimum(low + _RECENT, edges[-1]))

    is_open = np.ones(task.actions.shape, bool)
    is_open[seen.states[::-1]] = seen.open[::-1]
    starts = np.searchsorted(seen.episodes, np.arange(n_episodes + 1))
    for episode, rows in enumerate(map(slice, starts, starts[1:])):
        is_open[seen.states[rows]] = seen.open[rows]
        high[episode] = np.where(is_open, high[episode], low[episode])
    return kernels.World(low, high, outcomes[order], rewards[order])
