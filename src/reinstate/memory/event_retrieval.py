"""Free recall, memory scanning and evaluation in a memory that is divided into events."""

import math
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reinstate.errors import UserError
from reinstate.memory import arguments
from reinstate.memory.event_parameters import Retrieval
from reinstate.memory.event_sampling import Rules, Store, walk

Seed = int | np.random.Generator | None

# Past this many products within events (half a gigabyte), scores are computed afresh instead.
MAX_PRODUCTS = 2**27
# Rollouts among at most this many memories are drawn in bulk, from a square table.
MAX_CHAIN = 1000
MAX_COUNT = 10**7


class Encoded(NamedTuple):
    """A stored stretch of the stream, frame by frame."""

    frames: np.ndarray
    events: np.ndarray
    contexts: np.ndarray

    def boundary_contexts(self) -> tuple[np.ndarray, np.ndarray]:
        """Each event's mean context just after and just before its onsets; 0 before the first."""
        onsets = np.flatnonzero(np.diff(self.events, prepend=-1))
        after, before = self.contexts[onsets], self.contexts[onsets - 1]
        before[0] = 0
        return _means(after, self.events[onsets]), _means(before, self.events[onsets])


class Scan(NamedTuple):
    """The outcome of memory scanning, per trial."""

    found: np.ndarray
    n_samples: np.ndarray
    """The model's response time."""
    last: np.ndarray
    """The step of the last observation drawn."""


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    """Vectors scaled to length one. Zero vectors stay zero, so their cosine with any other is 0."""
    peak = np.abs(vectors).max(axis=-1, keepdims=True)
    scaled = vectors / np.where(peak > 0, peak, 1)
    return scaled / np.maximum(np.linalg.norm(scaled, axis=-1, keepdims=True), 1)


def _means(rows: np.ndarray, groups: np.ndarray) -> np.ndarray:
    sums = np.zeros((groups.max() + 1, rows.shape[1]))
    np.add.at(sums, groups, rows)
    return sums / np.bincount(groups)[:, None]


def _keys(p: Retrieval, features: np.ndarray, contexts: np.ndarray, psi: np.ndarray) -> np.ndarray:
    """Vectors whose products with a context are the scores of Eq. 5.5, but for its length.

    M^CS is the transpose of Ψ (§2.5), and has a row for each feature.
    """
    unit = unit_rows if p.similarity == "cosine" else np.asarray
    if p.keys == "features":
        return unit(features) @ unit(psi.T)
    return unit(contexts if p.keys == "contexts" else features @ psi.T)


def _products(inputs: np.ndarray, keys: np.ndarray, blocks: list[slice]) -> np.ndarray:
    """Each event's inputs @ keys.T, end to end; or nothing, if that would be too large."""
    size = sum(len(keys[block]) ** 2 for block in blocks)
    if size > MAX_PRODUCTS:
        return np.empty(0, np.float32)
    products, start = np.empty(size, np.float32), 0
    for block in blocks:
        # Summed in single precision, they would differ between processors, and so would the draws.
        rows, columns = inputs[block], keys[block].T.astype(float)
        for at in range(0, len(rows), 256):
            part = rows[at : at + 256] @ columns
            products[start : start + part.size] = part.ravel()
            start += part.size
    return products


class Retriever:
    """A snapshot of a model's memory to search, made by `HierarchicalTCMSR.retriever`.

    Observations are named by their step in the encoded stream. Identical observations within an
    event share one memory (Figure 5.1b), which is named by the first of them.
    """

    def __init__(
        self, parameters: Retrieval, stream: Encoded, successors: np.ndarray, encoding_drift: float
    ) -> None:
        self.parameters = parameters
        self._encoding_drift = encoding_drift
        frames, events, contexts = stream
        order = np.argsort(events, kind="stable")
        seen = zip(events[order].tolist(), map(np.ndarray.tobytes, frames[order]))
        memories: dict[tuple[int, bytes], int] = {}
        self._items = np.empty(len(frames), np.int64)
        self._items[order] = [memories.setdefault(memory, len(memories)) for memory in seen]
        self._steps = np.unique(self._items, return_index=True)[1]
        self._features, events = frames[self._steps], events[self._steps]

        # Only ratios of scores matter, and single precision halves the table of products.
        scale = np.abs(self._features).max() or 1.0
        features = self._features / scale
        sizes = np.bincount(events)
        offsets = np.r_[0, sizes.cumsum()]
        blocks = [slice(*ends) for ends in pairwise(offsets)]
        uses_contexts = parameters.reinstates == "context" or parameters.keys == "contexts"
        stored = _means(contexts / scale, self._items) if uses_contexts else features
        inputs = stored if parameters.reinstates == "context" else features
        keys = np.concatenate(
            [_keys(parameters, features[b], stored[b], psi) for b, psi in zip(blocks, successors)]
        )
        keys = (keys / (np.abs(keys).max() or 1.0)).astype(np.float32)
        products, product_offsets = _products(inputs, keys, blocks), np.r_[0, (sizes**2).cumsum()]
        triggers, terminals = stream.boundary_contexts()
        triggers, event_keys = triggers / scale, unit_rows(terminals).astype(np.float32)
        self._store = Store(
            features, inputs, keys, events, offsets, triggers, event_keys, products, product_offsets
        )

    def free_recall(self, n_trials: int = 1, *, rng: Seed = None) -> np.ndarray:
        """Recall freely from a random cue, which counts as the first sample and recall.

        A repeat costs a sample and moves the context, but is not reported.

        Returns
        -------
        (trial, output position) the steps recalled, padded with -1.
        """
        arguments.integer("n_trials", n_trials, 1, MAX_COUNT)
        p, n_items, rng = self.parameters, len(self._steps), np.random.default_rng(rng)
        n_events = len(self._store.triggers)
        rules: dict[str, Any] = {"one_round": p.recall_budget is None, "reports_repeats": False}
        if p.samples_per_event is not None:
            rules["per_event"] = p.samples_per_event
            longest_round = 1 + p.samples_per_event * n_events
        elif p.patience is not None:
            rules["patience"] = p.patience
            longest_round = (p.patience + 1) * n_items
        else:
            rules["stop"] = p.stop_probability
            # A longer round than this has a chance under one in 100,000.
            longest_round = math.ceil((2 * n_events + 12) / p.stop_probability)
        budget = longest_round if p.recall_budget is None else math.ceil(p.recall_budget * n_items)
        recalls = self._walk(rng.integers(n_items, size=n_trials), budget - 1, rng, **rules)
        return np.where(recalls < 0, -1, self._steps[recalls])

    def scan(self, start: int, target: int, n_trials: int = 1, *, rng: Seed = None) -> Scan:
        """Search from the observation at step `start` for one like that at step `target`.

        Parameters
        ----------
        start, target
            Steps of the encoded stream.
        n_trials, rng
            How many searches to run, and their seed.
        """
        arguments.integer("n_trials", n_trials, 1, MAX_COUNT)
        p = self.parameters
        cues = np.full(n_trials, self._item("start", start))
        goal = self._item("target", target)
        distances = 1 - self._directions @ self._directions[goal]
        distances[goal] = 0
        rules = {"skip": p.skip_threshold, "match": p.match_threshold}
        drawn = self._walk(cues, p.scan_budget, np.random.default_rng(rng), distances, **rules)
        n_samples = (drawn[:, 1:] >= 0).sum(axis=1)
        last = drawn[np.arange(n_trials), n_samples]
        return Scan(distances[last] <= p.match_threshold, n_samples, self._steps[last])

    def value(
        self,
        start: ArrayLike,
        weights: ArrayLike,
        *,
        event: int = 0,
        n_samples: int,
        n_trials: int = 1000,
        rng: Seed = None,
    ) -> float:
        """Estimate the value of an observation by sampling within one event (Eqs. 5.4 and 5.7).

        Parameters
        ----------
        start
            (feature,) an observation. The value is 0 if the event never held it.
        weights
            (feature,) w: an observation φ is worth φ·w.
        n_samples
            N, per trial. A trial ends sooner at an observation that has no successor.
        """
        n_samples = arguments.integer("n_samples", n_samples, 1, MAX_COUNT)
        arguments.integer("n_trials", n_trials, 1, MAX_COUNT)
        start, weights = self._vector("start", start), self._vector("weights", weights)
        arguments.integer("event", event, 0, len(self._store.triggers) - 1)
        if self._encoding_drift == 0:
            raise UserError("value divides by encoding_drift, which is 0")
        block = slice(*self._store.offsets[event : event + 2])
        matches = np.flatnonzero((self._features[block] == start).all(axis=1))
        if not matches.size:
            return 0.0
        drift, rng = self.parameters.retrieval_drift, np.random.default_rng(rng)
        rewards = self._features @ weights
        is_chain = drift == 1 and self.parameters.reinstates == "observation"
        if is_chain and block.stop - block.start <= MAX_CHAIN:
            total = self._rollouts(block, matches[0], n_samples, n_trials, rng) @ rewards[block]
        else:
            cues = np.full(n_trials, block.start + matches[0])
            rules: dict[str, Any] = {"absorbing": True, "from_trigger": False, "from_onset": False}
            samples = self._walk(cues, n_samples, rng, **rules)[:, 1:]
            total = rewards[samples[samples >= 0]].sum()
        expected_sum = float(total / n_trials)
        if drift > 0:
            return drift / self._encoding_drift * expected_sum
        return expected_sum / (n_samples * self._encoding_drift)

    def _rollouts(
        self, block: slice, cue: int, n_samples: int, n_trials: int, rng: np.random.Generator
    ) -> np.ndarray:
        """How often each item is drawn at full drift.

        Samples then form a Markov chain, so all the trials at one item can move on together.
        """
        scores = self._store.features[block] @ self._store.keys[block].T
        odds = unit_rows(scores - scores.min(axis=1, keepdims=True)) ** self.parameters.sharpness
        if not self.parameters.resample and len(odds) > 1:
            np.fill_diagonal(odds, 0)
        totals = odds.sum(axis=1)
        visits, counts = np.zeros(len(odds)), np.zeros(len(odds), np.int64)
        counts[cue] = n_trials
        for _ in range(n_samples):
            live = (counts > 0) & (totals > 0)
            counts = rng.multinomial(counts[live], odds[live] / totals[live, None]).sum(axis=0)
            visits += counts
        return visits

    def _walk(
        self,
        cues: np.ndarray,
        n_samples: int,
        rng: np.random.Generator,
        distances: np.ndarray | None = None,
        **rules: Any,
    ) -> np.ndarray:
        """(trial, output) each cue and the items that follow it, padded with -1."""
        p, (n_items, d) = self.parameters, self._features.shape
        rules = {"from_trigger": p.opening == "trigger", "from_onset": p.recalls_onset} | rules
        r = Rules(
            p.retrieval_drift,
            p.sharpness,
            p.event_sharpness,
            p.resample,
            p.revisit,
            n_samples,
            **rules,
        )
        trials = np.full((len(cues), 1 + n_samples if r.reports_repeats else n_items), -1, np.int32)
        trials[:, 0] = cues
        distances = np.zeros(n_items) if distances is None else distances
        walk(self._store, r, distances, rng, trials, np.empty(d), np.empty((5, n_items)))
        return trials

    @cached_property
    def _directions(self) -> np.ndarray:
        return unit_rows(self._features)

    def _item(self, name: str, step: int) -> int:
        return self._items[arguments.integer(name, step, 0, len(self._items) - 1)]

    def _vector(self, name: str, values: ArrayLike) -> np.ndarray:
        vector, d = arguments.finite(name, values), self._features.shape[1]
        if vector.shape != (d,):
            raise UserError(f"{name} must have one entry per feature, {d}; got {vector.shape}")
        return vector
