"""The compiled loops of learners that choose, and learn, one step at a time.

At each step a learner first learns from the step before, and then notes four *cues* to each action:
its model-free value, its other value, whether it was the last one taken in this state, and whether
it repeats the step before. The log odds of an action are a weighted sum of its cues.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Those of the choice rule come first, so that neighbouring candidates share their learned values.
CHOICE_RULE = ("temperature", "stickiness", "momentum", "lapse", "weight")
PARAMETERS = (
    *CHOICE_RULE,
    *("learning_rate", "discount", "initial_value", "trace_decay", "forgetting"),
    *("retrieval_drift", "stop_probability"),
)
_TEMPERATURE, _STICKINESS, _MOMENTUM, _LAPSE, _WEIGHT = range(5)
_RATE, _DISCOUNT, _INITIAL, _TRACE, _FORGETTING, _DRIFT, _STOP = range(5, 12)
_MODEL_FREE, _MODEL_BASED, _SUCCESSOR = range(3)
_WARM_SWEEPS, _MOST_SWEEPS = 20, 3000
_PENDING = 8


class Task(NamedTuple):
    """What can follow what. Each state numbers its own actions, and rows are padded with -1."""

    actions: Integers  # (state, action): equal for actions of one name
    successors: Integers  # (state, action, outcome)
    predecessors: Integers  # (state, predecessor)
    gates: Integers  # (state, action): equal for actions that open and close together
    final: Flags  # (state, action): whether it always ends the episode
    known: Floats  # (state, action, outcome): how often each was seen before the experiment
    known_rewards: Floats  # (state, action)
    known_policy: Floats  # (state, action): the best of those actions, with ties split
    known_steps: Floats  # (state, state): where that policy leads
    known_pay: Floats  # (state,): what it pays; NaN where none of the state's actions is known


class Experience(NamedTuple):
    """One person's steps, in order."""

    episodes: Integers
    states: Integers
    actions: Integers
    outcomes: Integers  # places in Task.successors
    rewards: Floats
    open: Flags  # (step, action)
    blocks: Integers  # -1 for a step that is learned from but not scored


class World(NamedTuple):
    """What a simulated step can lead to: one of the outcomes from `low` up to `high`."""

    low: Integers  # (episode, state, action)
    high: Integers  # equal to `low` where an action is closed
    outcomes: Integers
    rewards: Floats


class Memory(NamedTuple):
    """What has been learned so far. Each learner uses a part of it."""

    cues: Floats  # (step, action, cue)
    habits: Integers  # (state,): the action last taken
    q: Floats  # (state · action,): model-free values
    traced: Integers  # the episode's state · action pairs so far, padded with -1
    traces: Floats  # their eligibility
    counts: Floats  # (state, action, outcome)
    rewards: Floats  # (state, action)
    worth: Floats  # (state,): the best plan's value, or a search's mean return
    passable: Flags  # (gate,): as last seen
    stale: Flags  # (state,): whether its plan must be worked out again
    occupancy: Floats  # (state, state · action): the successor representation
    n_occupied: Integers  # (1,): how many steps that has taken in
    columns: Floats  # (state + _PENDING, state): see `_chain`
    rows: Floats


def room(task: Task, steps: Experience) -> Memory:
    """Space for a memory, which the kernels fill in."""
    n, width = task.actions.shape
    spare = np.empty((n + _PENDING) * n + 4)
    start = -spare.ctypes.data // 8 % 4  # `_chain` is half as fast again from a 32-byte boundary
    return Memory(
        cues=np.empty((*steps.open.shape, 4)),
        habits=np.empty(n, np.int64),
        q=np.empty(n * width),
        traced=np.empty(n * width, np.int64),
        traces=np.empty(n * width),
        counts=np.empty(task.known.shape),
        rewards=np.empty((n, width)),
        worth=np.empty(n),
        passable=np.empty(n + n * width, bool),
        stale=np.empty(n, bool),
        occupancy=np.empty((n, n * width)),
        n_occupied=np.empty(1, np.int64),
        columns=np.eye(n + _PENDING, n),
        rows=spare[start : start - 4].reshape(-1, n),
    )


kernel = njit(cache=True, nogil=True, error_model="numpy", fastmath={"contract"})
# A subkernel allocates nothing, so it need not count references to the arrays in its tuples.
subkernel = register_jitable(
    _nrt=False, forceinline=True, error_model="numpy", fastmath={"contract"}
)


@subkernel
def _horizon(vector: Floats) -> float:
    """γ̃ = 1 − (1 − γ) p / (β + ρp), the discount that retrieval extends γ to."""
    drift, stop, discount = vector[_DRIFT], vector[_STOP], vector[_DISCOUNT]
    return discount + (1 - discount) * (1 - stop / (drift + (1 - drift) * stop))


@subkernel
def _value(
    task: Task, memory: Memory, state: int, action: int, discount: float, initial: float
) -> float:
    """An action's reward and the mean worth of where it has led, or `initial` if it is untried."""
    total, seen = 0.0, 0.0
    for k in range(memory.counts.shape[2]):
        total += memory.counts[state, action, k] * memory.worth[task.successors[state, action, k]]
        seen += memory.counts[state, action, k]
    return memory.rewards[state, action] + discount * total / seen if seen > 0 else initial


@subkernel
def _unsettle(task: Task, memory: Memory, state: int) -> None:
    """Mark the plans of the states that lead to this one as stale."""
    for before in task.predecessors[state]:
        if before >= 0:
            memory.stale[before] = True


@subkernel
def _plan(task: Task, memory: Memory, discount: float, initial: float) -> None:
    """Value iteration from the last values, over the states that a change has reached."""
    n, width = task.actions.shape
    for sweep in range(_MOST_SWEEPS):
        settled = True
        # States that are cut off from all reward would take hundreds of sweeps to fade to 0.
        for state in range(n if sweep == _WARM_SWEEPS else 0):
            memory.worth[state], memory.stale[state] = 0.0, True
        for state in range(n):
            if not memory.stale[state]:
                continue
            memory.stale[state], best = False, -np.inf
            for action in range(width):
                if task.actions[state, action] >= 0 and memory.passable[task.gates[state, action]]:
                    best = max(best, _value(task, memory, state, action, discount, initial))
            best = 0.0 if best == -np.inf else best
            if abs(best - memory.worth[state]) > 1e-13 * (1 + abs(best)):
                memory.worth[state], settled = best, False
                _unsettle(task, memory, state)
        if settled:
            return


@subkernel
def _begin(task: Task, memory: Memory, vector: Floats, learners: Flags) -> None:
    """Converge on the known steps, and expect `initial_value` of the rest."""
    (n, width), discount, initial = task.actions.shape, vector[_DISCOUNT], vector[_INITIAL]
    memory.passable[:], memory.stale[:], memory.habits[:] = True, True, -1
    memory.worth[:], memory.traced[:], memory.n_occupied[0] = 0.0, -1, 0
    for state in range(n):
        for action in range(width):
            unknown = task.final[state, action]
            for k in range(task.known.shape[2]):
                memory.counts[state, action, k] = task.known[state, action, k]
                unknown &= task.known[state, action, k] == 0
            reward = initial if unknown else task.known_rewards[state, action]
            memory.rewards[state, action] = reward
    _plan(task, memory, discount, initial)
    for pair in range(n * width):
        memory.q[pair] = _value(task, memory, pair // width, pair % width, discount, initial)
    if not learners[_SUCCESSOR]:
        return
    visits, horizon = memory.rows, _horizon(vector)
    _visits(task.known_steps, discount, visits)
    for state in range(n):
        for other in range(n):
            for action in range(width):
                taken = visits[state, other] * task.known_policy[other, action]
                memory.occupancy[state, other * width + action] = taken
    _visits(task.known_steps, horizon, visits)
    stored = discount / horizon if horizon > 0 else 1.0
    for state in range(n):
        memory.worth[state] = 0.0
        for other in range(n):
            paid = initial if np.isnan(task.known_pay[other]) else task.known_pay[other]
            memory.worth[state] += visits[state, other] * paid
            visits[state, other] *= 1 - stored
        visits[state, state] += stored  # which makes it G; see `_chain`


@subkernel
def _visits(step: Floats, discount: float, visits: Floats) -> None:
    """Fill in (I − discount · step)⁻¹, by opening the routes through one state after another."""
    n = len(step)
    for i in range(n):
        for j in range(n):
            visits[i, j] = discount * step[i, j]
    for through in range(n):
        returns = 1 / (1 - visits[through, through])
        for j in range(n):
            visits[through, j] *= returns
        for i in range(n):
            share = visits[i, through]
            if share > 0 and i != through:
                for j in range(n):
                    visits[i, j] += share * visits[through, j]
    for i in range(n):
        visits[i, i] += 1


@subkernel
def _sarsa(task: Task, steps: Experience, memory: Memory, vector: Floats, t: int) -> None:
    """SARSA(λ), from the step t once the next action is chosen, or the episode is over."""
    q, traced, traces = memory.q, memory.traced, memory.traces
    state, action, width = steps.states[t], steps.actions[t], task.actions.shape[1]
    after, ahead = task.successors[state, action, steps.outcomes[t]], 0.0
    last = steps.episodes[t] != steps.episodes[t + 1]
    if not last:
        ahead = q[after * width + steps.actions[t + 1]]
    elif task.actions[after, 0] >= 0:  # the episode was cut short
        ahead = q[after * width]
        for other in range(1, width):
            if task.actions[after, other] >= 0:
                ahead = max(ahead, q[after * width + other])
    pair, decay = state * width + action, vector[_DISCOUNT] * vector[_TRACE]
    change = vector[_RATE] * (steps.rewards[t] + vector[_DISCOUNT] * ahead - q[pair])
    place = 0
    while traced[place] >= 0 and traced[place] != pair:
        place += 1
    traced[place], traces[place] = pair, 1.0
    for i in range(len(traced)):
        if traced[i] < 0:
            break
        q[traced[i]] += change * traces[i]
        traces[i] = traces[i] * decay if traces[i] > 1e-30 else 0.0
        traced[i] = -1 if last else traced[i]


@subkernel
def _look(task: Task, steps: Experience, memory: Memory, t: int) -> bool:
    """Note which gates are open, and say whether that is news."""
    state, news = steps.states[t], False
    if not memory.passable[state]:  # where a state is its own gate, being there shows it open
        memory.passable[state] = news = True
        _unsettle(task, memory, state)
    for action, gate in enumerate(task.gates[state]):
        if task.actions[state, action] >= 0 and memory.passable[gate] != steps.open[t, action]:
            memory.passable[gate] = steps.open[t, action]
            memory.stale[state] = news = True
            _unsettle(task, memory, task.successors[state, action, 0])
    return news


@subkernel
def _revalue(
    task: Task, steps: Experience, memory: Memory, vector: Floats, t: int, change: float
) -> None:
    """Pass a change in the reward of step t on to the states that lead to it.

    Nothing else reads the successor representation, so TD(0) only now catches up with the steps.
    """
    occupancy, n, width = memory.occupancy, len(memory.worth), task.actions.shape[1]
    for old in range(memory.n_occupied[0], t):
        state, action = steps.states[old], steps.actions[old]
        here = occupancy[state]
        there = occupancy[task.successors[state, action, steps.outcomes[old]]]
        for i in range(n * width):
            here[i] += vector[_RATE] * (vector[_DISCOUNT] * there[i] - here[i])
        here[state * width + action] += vector[_RATE]
    memory.n_occupied[0], pair = t, steps.states[t] * width + steps.actions[t]
    if vector[_DRIFT] == 0:
        for i in range(n):
            memory.worth[i] += change * occupancy[i, pair]
        return
    for p in range(n + t % _PENDING):
        reach = 0.0
        for j in range(n):
            reach += memory.rows[p, j] * occupancy[j, pair]
        for i in range(n):
            memory.worth[i] += change * reach * memory.columns[p, i]


@subkernel
def _chain(memory: Memory, vector: Floats, t: int, state: int, after: int, error: float) -> None:
    """Pass a prediction error on to each state from which a search of memory reaches this one.

    With N the discounted count of the states to come, G = (I − (γ̃ − γ) N)⁻¹ says how often a search
    is cued by each state. A step changes one row of N, which adds a column times a row to G (the
    Sherman–Morrison formula). G is held as `columns`ᵀ · `rows`: the identity times a matrix, then
    the latest steps' terms. It is quicker to add those to the matrix several at a time.
    """
    rate, horizon, n = vector[_RATE], _horizon(vector), len(memory.worth)
    columns, rows, latest = memory.columns, memory.rows, n + t % _PENDING
    column, row = columns[latest], rows[latest]
    for j in range(n):
        row[j] = rate * (horizon * rows[after, j] - rows[state, j])
    for i in range(n):
        column[i] = rows[i, state]
    for p in range(n, latest):
        across, down = rate * (horizon * columns[p, after] - columns[p, state]), rows[p, state]
        for j in range(n):
            row[j] += across * rows[p, j]
            column[j] += down * columns[p, j]
    row[after] -= rate * vector[_DISCOUNT]
    row[state] += rate
    scale = 1 / (1 - row[state])
    for i in range(n):
        column[i] *= scale
        memory.worth[i] += rate * error * column[i]
    if latest == len(rows) - 1:
        for i in range(n):
            for j in range(n):
                total = rows[i, j]
                for p in range(_PENDING):
                    total += columns[n + p, i] * rows[n + p, j]
                rows[i, j] = total


@subkernel
def _learn(
    task: Task, steps: Experience, memory: Memory, vector: Floats, learners: Flags, t: int
) -> None:
    """Learn from the step before t, and fill in the cues to the choice at t."""
    horizon, initial, news, previous = _horizon(vector), vector[_INITIAL], False, -1
    # An episode's last step is learned from at once, and any other one step late.
    for old in range(max(t - 2, 0), t if learners[_MODEL_FREE] else 0):
        if (steps.episodes[old] != steps.episodes[old + 1]) == (old == t - 1):
            _sarsa(task, steps, memory, vector, old)
    if t > 0:
        state, action, outcome = steps.states[t - 1], steps.actions[t - 1], steps.outcomes[t - 1]
        memory.habits[state], after = action, task.successors[state, action, outcome]
        if steps.episodes[t - 1] == steps.episodes[t]:
            previous = task.actions[state, action]
        counts = memory.counts[state, action]
        change = vector[_RATE] * (steps.rewards[t - 1] - memory.rewards[state, action])
        news = change != 0 or counts[outcome] == 0
        for k in range(len(counts)):
            news |= k != outcome and counts[k] > 0
            counts[k] *= 1 - vector[_FORGETTING]
        counts[outcome] += 1
        memory.rewards[state, action] += change
        memory.stale[state] |= news
        if learners[_SUCCESSOR]:
            if change != 0:
                _revalue(task, steps, memory, vector, t - 1, change)
            target = memory.rewards[state, action] + horizon * memory.worth[after]
            if vector[_DRIFT] > 0:
                _chain(memory, vector, t - 1, state, after, target - memory.worth[state])
            else:
                memory.worth[state] += vector[_RATE] * (target - memory.worth[state])
    if learners[_MODEL_BASED] and (_look(task, steps, memory, t) or news):
        _plan(task, memory, horizon, initial)
    state, cues = steps.states[t], memory.cues
    for action in range(cues.shape[1]):
        cues[t, action, 0] = memory.q[state * cues.shape[1] + action]
        cues[t, action, 1] = _value(task, memory, state, action, horizon, initial)
        cues[t, action, 2] = action == memory.habits[state]
        cues[t, action, 3] = task.actions[state, action] == previous


@subkernel
def _chance(steps: Experience, cues: Floats, vector: Floats, t: int, action: int) -> float:
    """An action's chance at the step t, under the softmax with lapses."""
    gain, weight, lapse = 1 / vector[_TEMPERATURE], vector[_WEIGHT], vector[_LAPSE]
    weights = (1 - weight) * gain, weight * gain, vector[_STICKINESS], vector[_MOMENTUM]
    total, n_open = 1.0, 1
    for other in range(cues.shape[1]):
        if steps.open[t, other] and other != action:
            lead = 0.0
            for cue in range(4):
                lead += weights[cue] * (cues[t, other, cue] - cues[t, action, cue])
            total, n_open = total + np.exp(lead), n_open + 1
    return (1 - lapse) / total + lapse / n_open


@kernel
def score(
    task: Task,
    steps: Experience,
    memory: Memory,
    learners: Flags,
    vectors: Floats,
    losses: Floats,
    chances: Floats,
) -> None:
    """Add up `losses` (vector, block), and leave the last vector's `chances` of each step."""
    for i in range(len(vectors)):
        vector, fresh = vectors[i], i == 0
        for j in range(_RATE, len(vector)):
            fresh |= vector[j] != vectors[i - 1, j]
        if fresh:
            _begin(task, memory, vector, learners)
            for t in range(len(chances)):
                _learn(task, steps, memory, vector, learners, t)
        for t in range(len(chances)):
            chances[t] = _chance(steps, memory.cues, vector, t, steps.actions[t])
            if steps.blocks[t] >= 0:
                losses[i, steps.blocks[t]] -= np.log(max(chances[t], 1e-300))


@kernel
def simulate(
    task: Task,
    steps: Experience,
    memory: Memory,
    learners: Flags,
    vector: Floats,
    world: World,
    draws: Floats,
) -> np.int64:
    """Overwrite `steps` with the learner's own, and return how many there are.

    On entry each episode has a row for every step that it may last. An unscored episode is kept.
    """
    _begin(task, memory, vector, learners)
    t, episode, state = np.int64(0), -1, 0  # a literal 0 would compile `_learn` a second time
    for row in range(len(draws)):
        given, stuck = steps.blocks[row] < 0, True
        if given or steps.episodes[row] != episode:
            episode, state = steps.episodes[row], steps.states[row]
        low, high = world.low[episode, state], world.high[episode, state]
        for action in range(len(low)):
            steps.open[t, action] = steps.open[row, action] if given else low[action] < high[action]
            stuck &= not steps.open[t, action]
        if stuck:
            continue
        steps.episodes[t], steps.states[t], steps.blocks[t] = episode, state, steps.blocks[row]
        _learn(task, steps, memory, vector, learners, t)
        action, outcome, reward = steps.actions[row], steps.outcomes[row], steps.rewards[row]
        if not given:
            left = draws[row, 0]
            for other in range(len(low)):
                if steps.open[t, other] and left >= 0:
                    action, left = other, left - _chance(steps, memory.cues, vector, t, other)
            drawn = low[action] + int(draws[row, 1] * (high[action] - low[action]))
            outcome, reward = world.outcomes[drawn], world.rewards[drawn]
        steps.actions[t], steps.outcomes[t], steps.rewards[t] = action, outcome, reward
        t, state = t + 1, task.successors[state, action, outcome]
    return t
