"""EM-LLM (Fountas et al., 2025): a local window, and events retrieved from beyond it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy, pad

from reinstate.language.attention import Cue, Memory, rotate
from reinstate.language.events import (
    DriftingContext,
    best_split,
    standardise_surprisal,
    update_queue,
    within_budget,
)
from reinstate.language.settings import EpisodicSettings


class EpisodicMemory(Memory):
    """A memory that is cut into events as it leaves the window, and recalled by similarity.

    One softmax covers the local keys, at their true distances, and the far ones: the initial
    tokens, the retrieved events, and what has left the window but is not yet in an event.

    Attributes
    ----------
    edges
        Event ``i`` holds the tokens from ``edges[i]`` up to ``edges[i + 1]``.
    surprise
        Each token's surprisal, in standard deviations above the recent mean.
    """

    def __init__(self, network: Any, settings: EpisodicSettings) -> None:
        super().__init__(network)
        self.settings = settings
        self.chunk = settings.chunk
        layers, _, _, dimension = self.keys.shape
        heads = network.config.num_attention_heads
        self.edges = np.array([settings.initial_tokens])
        self.surprise = np.empty(0)
        self._surprisal = np.empty(0)
        self._last_hidden: Tensor | None = None
        self._last_boundary = 0
        self._context: DriftingContext | None = None
        self._received = self.keys.new_zeros((layers, heads, 0), dtype=torch.float32)
        self._representatives = self.keys.new_zeros((layers, 0, heads * dimension))
        self._queues: list[list[int]] = [[] for _ in range(layers)]
        self._window_edge = self.angles_at(self.keys.new_tensor([settings.window - 1], dtype=int))

    def grow(self, n_tokens: int) -> None:
        """Lengthen every per-token buffer, and the index by the most events that could form."""
        super().grow(n_tokens)
        most_events = n_tokens // self.settings.min_event + 1
        self._received = pad(self._received, (0, n_tokens))
        self._representatives = pad(self._representatives, (0, 0, 0, most_events))

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, cues: Sequence[Cue]
    ) -> Tensor:
        """Attend to the window and to the events that this layer retrieves for each cue."""
        window = self.settings.window
        new = slice(self.length, self.length + query.shape[2])
        query = query * query.shape[-1] ** -0.5
        local_query = rotate(query, self.angles[:, new])
        far_query = rotate(query, self._window_edge)
        retrieved = self.retrieve(layer, far_query.mean(2).flatten(1), cues)

        far = self._far_tokens(retrieved, stop=new.stop - window)
        local = self.positions[max(new.start - window + 1, 0) : new.stop]
        seen = torch.cat((far, local.expand(len(far), -1)), dim=1)
        keys = self._gather(self.keys[layer], key, seen)
        values = self._gather(self.values[layer], value, seen)
        far_keys, local_keys = keys.split([far.shape[1], len(local)], dim=2)
        local_keys = rotate(local_keys, self.angles[:, local])
        if self.settings.positions == "true":
            far_query, far_keys = local_query, rotate(far_keys, self.angles[:, far[:, None]])
        elif self._context is not None:
            far_keys = rotate(far_keys, self._context_angles(self._context, far[:, None]))

        # A key that leaves the window within this chunk is local to some queries and far from
        # the rest, never both.
        now = self.positions[new, None]
        far_scores = _scores(far_query, far_keys, far[:, None, None] > now - window)
        local_scores = _scores(local_query, local_keys, (local <= now - window) | (local > now))
        weights = torch.cat((far_scores, local_scores), dim=-1).softmax(-1)
        if not cues:
            received = weights[0, :, :, -len(local) :].sum(1, dtype=torch.float32)
            self._received[layer, :, local] += received
        return (_group(weights, values) @ values).view(query.shape)

    def retrieve(self, layer: int, queries: Tensor, cues: Sequence[Cue] = ()) -> NDArray:
        """Mark the events, (cue, event), that each query retrieves by similarity or contiguity."""
        budget, contiguity = self.settings.retrieval_budget, self.settings.contiguity
        sizes = np.diff(self.edges)
        similarity = (queries @ self._representatives[layer, : len(sizes)].T).float().cpu().numpy()
        quoted = np.zeros(similarity.shape, dtype=int)  # how many tokens of the cue's sources
        for row, cue in enumerate(cues):
            for source in cue.sources:
                inside = np.minimum(np.maximum(self.edges, source.start), source.stop)
                quoted[row] += inside[1:] - inside[:-1]
            if cue.forced:
                similarity[row, quoted[row] > 0] = np.inf

        ranked = np.argsort(-similarity, kind="stable")
        retrieved = similarity == np.inf
        rows = np.arange(len(ranked))[:, None]
        retrieved[rows, ranked] |= within_budget(sizes[ranked], budget * (1 - contiguity))
        for row in range(len(ranked) if contiguity else 0):
            best = ranked[row, retrieved[row, ranked[row]]].tolist()
            queue = update_queue(self._queues[layer], best, sizes, budget * contiguity)
            retrieved[row, queue] = True
            if not cues:
                self._queues[layer] = queue
        for cue, found, stored in zip(cues, (quoted * retrieved).sum(1), quoted.sum(1)):
            if stored:
                cue.retrieved.append(found / stored)
        return retrieved

    def commit(self, tokens: Tensor, hidden: Tensor) -> None:
        """Keep the chunk, note its surprises, and store the events that have left the window."""
        before = hidden[:1] if self._last_hidden is None else self._last_hidden
        logits = self.network.lm_head(torch.cat((before, hidden[:-1]))).float()
        surprisal = cross_entropy(logits, tokens, reduction="none").cpu().numpy()
        if self._last_hidden is None:
            surprisal[0] = np.nan
            self._start_context(tokens)
        recent = self._surprisal[-(self.settings.window - self.chunk) :]
        self.surprise = np.append(self.surprise, standardise_surprisal(surprisal, recent))
        self._surprisal = np.append(recent, surprisal)
        self._last_hidden = hidden[-1:]
        super().commit(tokens, hidden)
        while (stop := self._next_boundary()) <= self.length - self.settings.window + 1:
            self._last_boundary = stop
            self._store_event(stop if self.settings.refinement == "none" else self._refine(stop))

    def _start_context(self, tokens: Tensor) -> None:
        """The text's first chunk seeds the drift, so a text is always remembered alike."""
        if self.settings.positions == "context":
            self._context = DriftingContext(
                self.settings.context_size,
                self.settings.context_timescale,
                rng=np.random.default_rng(tokens.tolist()),
            )

    def _context_angles(self, context: DriftingContext, far: Tensor) -> Tensor:
        """Angles that move each far key back from the window's edge by its event's apparent age."""
        stretch = np.searchsorted(self.edges, far.cpu().numpy(), side="right")
        ages = np.append(context.ages, 0)  # the last stretch is not yet in an event
        return self.angles_at(torch.tensor(-ages[stretch], dtype=torch.float32, device=far.device))

    def _next_boundary(self) -> int:
        """The first surprising token that would end an event of an allowed size."""
        first = max(self.edges[-1] + self.settings.min_event, self._last_boundary + 1)
        last = self.edges[-1] + self.settings.max_event
        surprising = np.flatnonzero(self.surprise[first:last] > self.settings.surprise_threshold)
        return int(first + surprising[0] if surprising.size else last)

    def _refine(self, stop: int) -> int:
        """Move a boundary back to where the keys on its two sides are best separated."""
        start = int(self.edges[-1])
        margin = max((stop - start) // 2, 1)
        low, high = max(start - margin, 0), min(stop + margin, self.length)
        layer = min(self.settings.refinement_layer, len(self.keys) - 1)
        keys = self.keys[layer:, :, low:high].permute(2, 0, 1, 3).flatten(1).float()
        candidates = np.arange(start + self.settings.min_event, stop + 1) - low
        return low + best_split((keys @ keys.T).cpu().numpy(), candidates, self.settings.refinement)

    def _store_event(self, stop: int) -> None:
        """Index an event, per layer and head, by the keys that drew most attention while local."""
        start = int(self.edges[-1])
        count = min(self.settings.representatives, stop - start)
        best = self._received[..., start:stop].topk(count).indices
        layers, key_heads, _, dimension = self.keys.shape
        chosen = self.keys[:, :, start:stop].take_along_dim(best.view(layers, key_heads, -1, 1), 2)
        means = chosen.view(layers, -1, count, dimension).mean(2)
        self._representatives[:, len(self.edges) - 1] = means.flatten(1)
        self.edges = np.append(self.edges, stop)
        if self._context is not None:
            self._context.drift(stop - start)

    def _far_tokens(self, retrieved: NDArray, stop: int) -> Tensor:
        """The positions before ``stop`` that each cue may attend from outside the window.

        Rows are padded with ``stop``, which is in every query's window and so is hidden.
        """
        stretches = np.diff([0, *self.edges, max(stop, self.edges[-1])])
        always = np.ones((len(retrieved), 1), dtype=bool)  # the initial tokens, and the newest
        marked = np.hstack([always, retrieved, always]).repeat(stretches, axis=1)[:, : max(stop, 0)]
        positions = np.sort(np.where(marked, np.arange(marked.shape[1]), stop))
        return torch.as_tensor(positions[:, : marked.sum(1).max()], device=self.keys.device)

    def _gather(self, stored: Tensor, new: Tensor, positions: Tensor) -> Tensor:
        """Each cue's keys or values at its positions. The cues' own are written past the text."""
        n_cues, _, n_tokens, _ = new.shape
        own = new.transpose(0, 1).flatten(1, 2)
        stored[:, self.length : self.length + n_cues * n_tokens] = own
        offsets = n_tokens * self.positions[:n_cues, None]
        slots = torch.where(positions < self.length, positions, positions + offsets)
        return stored.index_select(1, slots.flatten()).unflatten(1, slots.shape).transpose(0, 1)


def _scores(query: Tensor, keys: Tensor, hidden: Tensor) -> Tensor:
    products = (_group(query, keys) @ keys.mT).view(*query.shape[:3], keys.shape[2])
    return products.add_(torch.where(hidden, -torch.inf, 0.0))


def _group(by_head: Tensor, keys: Tensor) -> Tensor:
    """Stack the query heads that share a key head, so that its keys are never copied."""
    return by_head.unflatten(1, (keys.shape[1], -1)).flatten(2, 3)
