"""Compiled event inference and learning: one pass of Eqs. 2.6-2.7, 2.12-2.13 and 5.2-5.3.

Vectors are rows. An observation is a run of transitions: one in a stream, several in an episode.
Read from `encode`, at the end, upwards. `s` is always the `State`, and `p` the `settings`.
"""

from typing import Any, NamedTuple, get_args

import numpy as np
from numba import njit
from numba.extending import register_jitable

from reinstate.memory.event_parameters import Encoding

# Nothing here allocates, so numba need not count references.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract"},
}
step = register_jitable(forceinline=True, **_OPTIONS)

TINY = 1e-300
# Temporal-difference learning with features can diverge, however small its steps.
LARGEST_SUCCESSOR = 1e12

TALLY = np.dtype(
    [
        ("n_events", "i8"),
        ("current", "i8"),
        ("step", "i8"),
        ("age", "i8"),  # observations since the last boundary
        ("n_scored", "i8"),  # observations that have entered the window
        ("n_moves", "i8"),
        ("squares", "f8"),  # Σ |φ_t|²
        ("jumps", "f8"),  # Σ |φ_t - φ_{t-1}|²
    ]
)
EVENT = np.dtype(
    [
        ("count", "f8"),
        ("visits", "f8"),
        ("n_recent", "f8"),  # its observations in the window
        ("residuals", "f8"),  # their squared distances from its predictions
    ]
)
RECENT = np.dtype([("event", "i8"), ("error", "f8"), ("residual", "f8")])

_TYPES = {name: field.annotation for name, field in Encoding.model_fields.items()}
_NUMBERS = {name: kind for name, kind in _TYPES.items() if kind in (int, float)}
_FLAGS = [(name, option) for name, kind in _TYPES.items() for option in get_args(kind)]
_FIELDS = _NUMBERS | {f"{name}_is_{option}": bool for name, option in _FLAGS}
_SETTINGS = np.dtype([("decay", float), *_FIELDS.items(), ("frozen", bool), ("episodic", bool)])


def settings(p: Encoding, *, frozen: bool, episodic: bool) -> np.void:
    """The parameters as compiled code reads them: ``error="td"`` is the flag `error_is_td`."""
    numbers = [getattr(p, name) for name in _NUMBERS]
    flags = [getattr(p, name) == option for name, option in _FLAGS]
    return np.void((p.learning_decay / p.decay_step, *numbers, *flags, frozen, episodic), _SETTINGS)


class State(NamedTuple):
    """All that a stream carries between pieces. The slot after the last event is untrained."""

    successors: np.ndarray  # (event, feature, feature): Ψ
    dynamics: np.ndarray  # (event, feature, feature): P, as of the event's last batch
    settled: np.ndarray  # (feature, feature): the current event's Ψ, as of its last batch
    entries: np.ndarray  # (event, feature): the sum of the first observations of its visits
    events: np.ndarray  # (event,) of EVENT
    context: np.ndarray  # (feature,): c
    trace: np.ndarray  # (feature,): ξ
    total: np.ndarray  # (feature,): Σ φ_t
    window: np.ndarray  # (w_hist,) of RECENT: a ring of the latest observations
    tally: np.ndarray  # (1,) of TALLY
    scratch: np.ndarray  # (2, feature)
    system: np.ndarray  # (feature, 2 feature): scratch for Eq. 5.2


@step
def _distance(a: np.ndarray, b: np.ndarray, scale: float) -> float:
    """|a - scale b|²."""
    total = 0.0
    for i in range(len(a)):
        gap = a[i] - scale * b[i]
        total += gap * gap
    return total


@step
def _square(a: np.ndarray) -> float:
    return _distance(a, a, 0.0)


@step
def _stretch(vector: np.ndarray, like: np.ndarray) -> float:
    """The factor that makes a vector as long as another, unless it is zero."""
    size = np.sqrt(_square(vector))
    return np.sqrt(_square(like)) / size if size > 0 else 0.0


@step
def _add(a: np.ndarray, b: np.ndarray, scale: float) -> None:
    for i in range(len(a)):
        a[i] += scale * b[i]


@step
def _copy(source: np.ndarray, target: np.ndarray) -> None:
    for i in range(source.size):
        target.flat[i] = source.flat[i]


@step
def _project(vector: np.ndarray, matrix: np.ndarray, out: np.ndarray) -> None:
    """Write vector @ matrix to `out`."""
    for i in range(len(out)):
        out[i] = 0.0
    for i in range(len(out)):
        if vector[i] != 0:
            _add(out, matrix[i], vector[i])


@step
def solve_dynamics(
    successors: np.ndarray, discount: float, dynamics: np.ndarray, system: np.ndarray
) -> None:
    """Eq. 5.2 as (I + γΨ) P = Ψ, which needs no inverse of Ψ.

    Unlike LAPACK, this elimination skips the zeros of one-hot tasks, and passes over a zero pivot.
    """
    d = len(successors)
    for i in range(d):
        for j in range(d):
            system[i, j] = discount * successors[i, j]
            system[i, d + j] = successors[i, j]
        system[i, i] += 1
    for j in range(d):
        best = j
        for i in range(j + 1, d):
            if abs(system[i, j]) > abs(system[best, j]):
                best = i
        if abs(system[best, j]) < 1e-12:
            system[j, j] = np.inf
            continue
        if best != j:
            for m in range(2 * d):
                system[j, m], system[best, m] = system[best, m], system[j, m]
        pivot = system[j, j:]
        for i in range(d):
            if i != j and system[i, j] != 0:
                _add(system[i, j:], pivot, -system[i, j] / pivot[0])
    for i in range(d):
        scale = 1 / system[i, i]
        for j in range(d):
            dynamics[i, j] = scale * system[i, d + j]


@step
def _residuals(frames: np.ndarray, k: int, s: State, p: np.record) -> tuple[float, float]:
    """The summed squared, and plain, distances of frames from event k's predictions, φ_{t-1} P."""
    squares, lengths, expected = 0.0, 0.0, s.scratch[0]
    for t in range(1, len(frames)):
        _project(frames[t - 1], s.dynamics[k], expected)
        scale = _stretch(expected, frames[t - 1]) if p.prediction_is_rescaled else 1.0
        square = _distance(frames[t], expected, scale)
        squares += square
        lengths += np.sqrt(square)
    return squares, lengths


@step
def _td_errors(frames: np.ndarray, s: State, p: np.record) -> float:
    """The summed distances of φ_t + γ φ_t Ψ from its prediction, φ_{t-1} Ψ."""
    lengths, expected, target = 0.0, s.scratch[0], s.scratch[1]
    for t in range(1, len(frames)):
        _project(frames[t - 1], s.settled, expected)
        _project(frames[t], s.settled, target)
        for i in range(len(target)):
            target[i] = frames[t, i] + p.discount * target[i]
        scale = _stretch(expected, target) if p.prediction_is_rescaled else 1.0
        lengths += np.sqrt(_distance(target, expected, scale))
    return lengths


@step
def _sums_with(frames: np.ndarray, tally: np.record) -> tuple[int, float, float]:
    """The stream's `n_moves`, `squares` and `jumps`, with these frames added."""
    squares, jumps = tally.squares, tally.jumps
    for t in range(1, len(frames)):
        squares += _square(frames[t])
        jumps += _distance(frames[t], frames[t - 1], 1.0)
    return tally.n_moves + len(frames) - 1, squares, jumps


@step
def _log_gaussian(squares: float, size: int, variance: float) -> float:
    return -0.5 * (size * np.log(2 * np.pi * variance) + min(squares / variance, 1 / TINY))


@step
def _log_likelihood(
    squares: float, frames: np.ndarray, event: np.record, prior_squares: float, p: np.record
) -> float:
    """An isotropic Gaussian whose variance pools the event's recent residuals with the prior's."""
    n_moves, d = len(frames) - 1, frames.shape[1]
    variance = (prior_squares + event.residuals / d) / (
        p.variance_weight + event.n_recent * n_moves
    )
    return _log_gaussian(squares, n_moves * d, max(variance, TINY))


@step
def _log_likelihood_new(frames: np.ndarray, prior_variance: float, s: State, p: np.record) -> float:
    tally, d = s.tally[0], frames.shape[1]
    squares, variance, n = 0.0, prior_variance, tally.n_moves
    if p.new_event_is_marginal and n > 0:
        for t in range(1, len(frames)):
            squares += _distance(frames[t], s.total, 1 / n)
        spread = tally.squares / n - _square(s.total) / (n * n)
        variance = max(spread / d, prior_variance)
    elif not p.new_event_is_constant:
        squares, _ = _residuals(frames, tally.n_events, s, p)
    return _log_gaussian(squares, (len(frames) - 1) * d, variance)


@step
def _prior_weight(event: np.record, p: np.record) -> float:
    """κ C_k of Eq. 2.12."""
    if p.event_counts_is_all:
        return p.history_weight * event.count
    return p.history_weight * (max(event.n_recent, 1.0) if p.event_counts_is_window else 1.0)


@step
def _infer(frames: np.ndarray, s: State, p: np.record) -> tuple[int, float, float, float, float]:
    """The event of one observation, and the log odds of a boundary (Eqs. 2.12 and 2.13).

    With them come the current event's error, its excess over the recent mean, and its residual.
    """
    tally, current = s.tally[0], s.events[s.tally[0].current]
    # Half the mean squared jump per feature, and never zero.
    n_moves, all_squares, jumps = _sums_with(frames, tally)
    prior_variance = (jumps / 2 + 1e-12 * all_squares) / (n_moves * frames.shape[1]) + TINY
    prior_squares = p.variance_weight * prior_variance

    residual, error = _residuals(frames, tally.current, s, p)
    stay = _log_likelihood(residual, frames, current, prior_squares, p)
    if p.error_is_surprise:
        error = -stay
    elif p.error_is_td:
        error = _td_errors(frames, s, p)
    stay += np.log(_prior_weight(current, p) + p.stickiness + TINY)
    new = _log_likelihood_new(frames, prior_variance, s, p) + np.log(p.concentration)

    # The gate of §2.6.
    n_recent, recent = min(tally.n_scored, len(s.window)), 0.0
    for i in range(n_recent):
        recent += s.window[i].error
    excess = error - recent / n_recent if n_recent else 0.0
    if excess <= p.error_threshold:
        return tally.current, new - stay, error, excess, residual

    # The odds of leaving are summed in units of the best rival's, which cannot overflow.
    rival, best, odds = tally.n_events, -np.inf if p.frozen else new, 1.0
    for k in range(tally.n_events):
        if k == tally.current:
            continue
        if p.old_event_is_entry and not p.episodic:
            squares = _distance(frames[1], s.entries[k], 1 / s.events[k].visits)
        else:
            squares, _ = _residuals(frames, k, s, p)
        score = _log_likelihood(squares, frames, s.events[k], prior_squares, p)
        score += np.log(_prior_weight(s.events[k], p))
        if score > best:
            rival, best, odds = k, score, 1 + odds * np.exp(best - score)
        else:
            odds += np.exp(score - best)
    leave = max(best + np.log(odds), -1 / TINY)
    return rival if best > stay else tally.current, leave - stay, error, excess, residual


@step
def _slide(k: int, error: float, residual: float, s: State) -> None:
    """Put an observation of event k in the window, in the place of the oldest (§2.6, §5.4.3)."""
    place = s.window[s.tally[0].n_scored % len(s.window)]
    dropped = place.event
    place.event, place.error, place.residual = k, error, residual
    s.tally[0].n_scored += 1
    for changed in (k, dropped):
        if changed >= 0:
            n_recent, residuals = 0, 0.0
            for i in range(len(s.window)):
                if s.window[i].event == changed:
                    n_recent += 1
                    residuals += s.window[i].residual
            s.events[changed].n_recent, s.events[changed].residuals = n_recent, residuals


@step
def _learn(before: np.ndarray, after: np.ndarray, rate: float, s: State, p: np.record) -> None:
    """Eqs. 2.6 and 2.7, with the rate capped so that no step overshoots on long vectors."""
    successors, trace = s.successors[s.tally[0].current], s.trace
    change, error = s.scratch[0], s.scratch[1]
    for i in range(len(trace)):
        trace[i] = p.discount * p.trace_decay * trace[i] + before[i]
        change[i] = p.discount * after[i] - before[i]
    _project(change, successors, error)
    _add(error, after, 1.0)
    capped = rate / max(1.0, rate * np.sqrt(_square(trace)) * np.sqrt(_square(change)))
    for i in range(len(trace)):
        if trace[i] != 0:
            row, weight = successors[i], capped * trace[i]
            for j in range(len(row)):
                value = row[j] + weight * error[j]
                row[j] = min(max(value, -LARGEST_SUCCESSOR), LARGEST_SUCCESSOR)


@step
def _study(frames: np.ndarray, contexts: np.ndarray, s: State, p: np.record) -> None:
    """Let each new frame move the context (Eqs. 1.1 and 5.3) and train the current event."""
    tally, event = s.tally[0], s.events[s.tally[0].current]
    clock = tally.step
    if p.learning_clock_is_visit:
        clock = tally.age
    elif p.learning_clock_is_event:
        clock = int(event.count)
    rate = p.learning_rate * np.exp(-p.decay * clock)
    if tally.age == 0 or p.episodic:
        for i in range(len(s.trace)):
            s.trace[i] = 0.0

    for j in range(len(contexts)):
        t, is_onset = len(frames) - len(contexts) + j, tally.age == 0 and j == 0
        drift = (p.boundary_drift if tally.step else 1.0) if is_onset else p.encoding_drift
        for i in range(len(s.context)):
            contexts[j, i] = s.context[i] = (1 - drift) * s.context[i] + drift * frames[t, i]
        from_trigger = is_onset and p.onset_is_trigger and not p.episodic
        if rate > 0 and (from_trigger or t > 0):
            _learn(s.context if from_trigger else frames[t - 1], frames[t], rate, s, p)

    tally.n_moves, tally.squares, tally.jumps = _sums_with(frames, tally)
    for t in range(1, len(frames)):
        _add(s.total, frames[t], 1.0)
    event.count += 1
    tally.step += 1
    tally.age += 1


@njit(cache=True, nogil=True, **_OPTIONS)
def encode(
    frames: np.ndarray,
    start: int,
    s: State,
    p: np.record,
    events: np.ndarray,
    log_odds: np.ndarray,
    excess: np.ndarray,
    contexts: np.ndarray,
) -> int:
    """Encode observations from `start` on. Return early, with the next one, to ask for slots.

    `contexts` is (observation, frame, feature), with one frame to an observation of a stream.
    `frames` begins with the one before this piece. Negative `events` are inferred and overwritten.
    """
    tally, span = s.tally[0], contexts.shape[1]
    for i in range(start, len(events)):
        if tally.n_events + 1 >= len(s.events):
            return i
        seen, previous = frames[i * span : (i + 1) * span + 1], tally.current
        if p.episodic or tally.step == 0:  # its first frame follows nothing
            seen = seen[1:]
        inferred, error, residual = previous, 0.0, 0.0
        if len(seen) > 1:
            inferred, log_odds[i], error, excess[i], residual = _infer(seen, s, p)
        k = tally.current = events[i] = inferred if events[i] < 0 else events[i]

        if k == tally.n_events:
            tally.n_events += 1
            _copy(s.successors[k], s.successors[k + 1])
            _copy(s.dynamics[k], s.dynamics[k + 1])
        if k != previous:
            residual, _ = _residuals(seen, k, s, p)
            _copy(s.successors[k], s.settled)
        if len(seen) > 1:
            _slide(k, error, residual, s)
        if p.frozen:
            continue

        if k != previous or tally.step == 0:
            if tally.age % p.batch_size:  # a boundary ends the last event's batch
                solve_dynamics(s.successors[previous], p.discount, s.dynamics[previous], s.system)
            tally.age = 0
            s.events[k].visits += 1
            _add(s.entries[k], seen[-1], 1.0)
        _study(seen, contexts[i], s, p)
        if tally.age % p.batch_size == 0:
            solve_dynamics(s.successors[k], p.discount, s.dynamics[k], s.system)
            _copy(s.successors[k], s.settled)
    return len(events)
