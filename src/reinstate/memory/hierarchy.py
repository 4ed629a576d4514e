"""Hierarchical TCM-SR (Zhou, 2024, Chapter 5): successor features for each inferred event."""

import copy
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from reinstate.errors import UserError
from reinstate.memory import event_inference as inference
from reinstate.memory.event_parameters import Encoding, Retrieval
from reinstate.memory.event_retrieval import Encoded, Retriever, Seed

# Squares of larger values, summed over a long stream, would overflow.
MAX_MAGNITUDE = 1e100
MAX_FEATURES = 4096


class Segmentation(NamedTuple):
    """What the model made of each observation. Every field is (step,)."""

    event: np.ndarray
    """Events are numbered from 0 in order of first appearance, and may recur."""
    boundary: np.ndarray
    """Whether the event differs from that of the step before; never so at the very first."""
    boundary_probability: np.ndarray
    """The posterior probability of leaving the current event (Eq. 2.13); 0 if the gate is shut."""
    log_odds: np.ndarray
    """The same as log odds, gate or no gate. While it is shut, the only rival is a new event."""
    excess_error: np.ndarray
    """The prediction error less its recent mean. The gate opens above `error_threshold`."""

    @property
    def strength(self) -> np.ndarray:
        """`excess_error`, under the name that the context method of `segment` gives its own."""
        return self.excess_error


def as_observations(values: ArrayLike, dimensions: tuple[int, ...] = (2,)) -> np.ndarray:
    """Observations as finite floats, or an error that says where they are not."""
    observations = np.asarray(values, dtype=float, order="C")
    if observations.ndim not in dimensions or 0 in observations.shape[1:]:
        raise UserError(
            f"observations must be an array of time by features, not of shape {observations.shape}"
        )
    if not np.isfinite(observations).all():
        *position, feature = np.argwhere(~np.isfinite(observations))[0]
        value = observations[*position, feature]
        where = ", frame ".join(map(str, position))
        raise UserError(f"observations hold {value} at step {where}, feature {feature}")
    return observations


class HierarchicalTCMSR:
    """An episodic memory that divides its observations into events and learns each one's dynamics.

    Each observation φ moves the context, c ← (1 − β_enc) c + β_enc φ (Eq. 1.1), and trains the
    current event's successor features Ψ by TD(λ) (Eq. 2.6). When the prediction error exceeds its
    recent mean by `error_threshold`, the most probable event takes over (Eq. 2.13), under a prior
    that favours frequent events and the current one (Eq. 2.12).

    Parameters
    ----------
    parameters
        The model's errors and learning depend on the scale of the features, as in the source.
        `segment` does not.
    rng
        Draws the initial successor features. Encoding is otherwise deterministic.

    Examples
    --------
    >>> model = HierarchicalTCMSR(rng=0)
    >>> model.encode(np.eye(4), events=["kitchen", "kitchen", "hall", "hall"]).boundary
    array([False, False,  True, False])
    >>> model.triggers[1].round(2)
    array([0.02, 0.03, 0.95, 0.  ])
    """

    # Both are made by the first observations, which fix the number of features.
    _state: inference.State
    _last: np.ndarray

    def __init__(self, parameters: Encoding | None = None, *, rng: Seed = None) -> None:
        self.parameters = parameters or Encoding()
        self._rng = np.random.default_rng(rng)
        self._is_frozen = False
        self._shape: tuple[int, ...] | None = None
        self._labels: dict[object, int] = {}
        self._pieces: list[Encoded] = []

    def encode(self, observations: ArrayLike, events: ArrayLike | None = None) -> Segmentation:
        """Continue the stream. Feeding it in pieces gives the same result as feeding it whole.

        Parameters
        ----------
        observations
            (step, feature); or (step, frame, feature) if each is a whole episode, such as a
            trajectory, that belongs to one event. Values may be up to 1e100 in size.
        events
            (step,) a label of any kind for each observation, or None to infer the events.
        """
        observations = self._checked(observations)
        assigned = self._numbered(events, len(observations))
        if self._shape is None:
            self._start(observations.shape[1:])
        n, d = len(observations), observations.shape[-1]
        span = observations.shape[1] if observations.ndim == 3 else 1
        # A stream needs the frame before this piece, which is not stored again.
        frames = np.concatenate([self._last, observations.reshape(-1, d)])
        tally = self._state.tally[0]
        is_first, previous = tally["step"] == 0, tally["current"]

        log_odds, excess, contexts = np.zeros(n), np.zeros(n), np.empty((n, span, d))
        p = inference.settings(self.parameters, frozen=self._is_frozen, episodic=span > 1)
        outputs, done = (assigned, log_odds, excess, contexts), 0
        while done < n:
            self._make_room()
            done = inference.encode(frames, done, self._state, p, *outputs)
        if is_first:
            log_odds[:1] = np.log(inference.TINY)
        self._last = frames[-1:]
        if not self._is_frozen:
            self._pieces.append(Encoded(frames[1:], assigned.repeat(span), contexts.reshape(-1, d)))
        boundary = np.diff(assigned, prepend=previous) != 0
        is_open = excess > self.parameters.error_threshold
        probability = np.where(is_open, np.exp(-np.logaddexp(0, -log_odds)), 0.0)
        return Segmentation(assigned, boundary, probability, log_odds, excess)

    def frozen(self, *, gated: bool = True) -> Self:
        """A copy that still infers events, but learns nothing, stores nothing and adds no event.

        With `gated=False` it compares all its events at every observation.
        """
        self._require_memory()
        twin = copy.copy(self)
        twin._state, twin._pieces = inference.State(*map(np.copy, self._state)), self._pieces.copy()
        twin._labels, twin._is_frozen = self._labels.copy(), True
        if not gated:
            twin.parameters = self.parameters.model_copy(update={"error_threshold": -np.inf})
        return twin

    def retriever(self, parameters: Retrieval | None = None) -> Retriever:
        """What has been encoded so far, ready for free recall, scanning and evaluation."""
        stream, drift = self._stream(), self.parameters.encoding_drift
        return Retriever(parameters or Retrieval(), stream, self._state.successors, drift)

    @property
    def n_events(self) -> int:
        """How many events have been formed."""
        return 0 if self._shape is None else int(self._state.tally[0]["n_events"])

    @property
    def successor_features(self) -> np.ndarray:
        """(event, feature, feature) Ψ: a row vector φ expects the discounted future φΨ."""
        self._require_memory()
        return self._state.successors[: self.n_events].copy()

    @property
    def contexts(self) -> np.ndarray:
        """(frame, feature) the temporal context after each stored frame."""
        return self._stream().contexts

    @property
    def triggers(self) -> np.ndarray:
        """(event, feature) M^KC: the mean context in which each event began (Eq. 5.3)."""
        return self._stream().boundary_contexts()[0]

    @property
    def terminals(self) -> np.ndarray:
        """(event, feature) M^CK: the mean context in which the event before each one ended."""
        return self._stream().boundary_contexts()[1]

    def _require_memory(self) -> None:
        if not self.n_events:
            raise UserError("the model has encoded nothing yet: call encode first")

    def _stream(self) -> Encoded:
        self._require_memory()
        return Encoded(*map(np.concatenate, zip(*self._pieces)))

    def _checked(self, values: ArrayLike) -> np.ndarray:
        observations = as_observations(values, dimensions=(2, 3))
        shape = observations.shape[1:]
        if self._shape not in (None, shape):
            raise UserError(f"observations have shape {shape}, but earlier ones had {self._shape}")
        if shape[:-1] == (1,):
            raise UserError("observations that are episodes need at least two frames each")
        if shape[-1] > MAX_FEATURES:
            raise UserError(
                f"observations have {shape[-1]} features, and the limit is {MAX_FEATURES}: "
                "each event holds two square matrices of that size"
            )
        if np.abs(observations).max(initial=0) > MAX_MAGNITUDE:
            raise UserError(f"observations exceed {MAX_MAGNITUDE:g} in size: rescale them")
        return observations

    def _numbered(self, events: ArrayLike | None, n_steps: int) -> np.ndarray:
        """The event of each label, numbered on from those that exist; -1 where it is inferred."""
        if events is None:
            return np.full(n_steps, -1)
        labels = np.asarray(events)
        if labels.shape != (n_steps,):
            raise UserError(f"events must be {n_steps} labels, not of shape {labels.shape}")
        if (missing := np.flatnonzero(labels != labels)).size:
            raise UserError(f"events hold nan at step {missing[0]}")
        new = [label for label in dict.fromkeys(labels.tolist()) if label not in self._labels]
        if new and self._is_frozen:
            raise UserError(f"a frozen model cannot add the event {new[0]!r}")
        self._labels |= {label: self.n_events + i for i, label in enumerate(new)}
        return np.array([self._labels[label] for label in labels.tolist()], dtype=np.int64)

    def _start(self, shape: tuple[int, ...]) -> None:
        p, d = self.parameters, shape[-1]
        diagonal = p.initial_diagonal * np.abs(self._rng.normal(1, p.initial_noise, d))
        self._shape, self._last = shape, np.zeros((1, d))
        self._state = inference.State(
            successors=np.diag(diagonal)[None],
            dynamics=np.diag(diagonal / (1 + p.discount * diagonal))[None],
            settled=np.diag(diagonal),
            entries=np.zeros((1, d)),
            events=np.zeros(1, inference.EVENT),
            context=np.zeros(d),
            trace=np.zeros(d),
            total=np.zeros(d),
            window=np.array([(-1, 0, 0)] * p.error_window, inference.RECENT),
            tally=np.zeros(1, inference.TALLY),
            scratch=np.empty((2, d)),
            system=np.empty((d, 2 * d)),
        )

    def _make_room(self) -> None:
        if self.n_events + 1 < len(self._state.events):
            return
        grown, d = {}, len(self._state.context)
        size = len(self._state.events) * 3 // 2 + 2 + 2**12 // d**2  # small events come in bulk
        for name in ("successors", "dynamics", "entries", "events"):
            slots = getattr(self._state, name)
            grown[name] = np.zeros((size, *slots.shape[1:]), slots.dtype)
            grown[name][: len(slots)] = slots
        self._state = self._state._replace(**grown)
