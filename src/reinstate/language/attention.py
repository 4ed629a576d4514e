"""Attention over a memory that we keep ourselves, plugged into transformers.

The model is called with every position zero, so its queries and keys arrive here unrotated and a
memory is free to place them. Tensors are (cue, head, token, dimension); a chunk of the text
counts as one cue.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

IMPLEMENTATION = "reinstate"


@dataclass(frozen=True)
class Cue:
    """Tokens that continue the text without being remembered.

    Attributes
    ----------
    tokens
        Token ids.
    sources
        The stretches of the text, as ranges of token positions, that the cue quotes.
    forced
        Whether the events that hold the sources are retrieved whatever their similarity.
    retrieved
        Filled in by an episodic memory: per layer, the share of the sources' stored tokens that
        it retrieved.
    """

    tokens: Sequence[int]
    sources: Sequence[range] = ()
    forced: bool = False
    retrieved: list[float] = field(default_factory=list)


class Memory:
    """The keys and values of a text, attended in full at their true positions."""

    chunk = 512

    def __init__(self, network: Any) -> None:
        config = network.config
        self.network = network
        self.length = 0
        dimension = network.model.layers[0].self_attn.head_dim
        shape = (config.num_hidden_layers, config.num_key_value_heads, 0, dimension)
        self.keys = torch.empty(shape, dtype=network.dtype, device=network.device)
        self.values = torch.empty_like(self.keys)

    def reserve(self, n_tokens: int) -> None:
        """Make room for this many tokens after those already read."""
        missing = self.length + n_tokens - self.keys.shape[2]
        if missing > 0:
            self.grow(missing)

    def grow(self, n_tokens: int) -> None:
        """Lengthen every per-token buffer."""
        self.keys = pad(self.keys, (0, 0, 0, n_tokens))
        self.values = pad(self.values, (0, 0, 0, n_tokens))
        self.positions = torch.arange(self.keys.shape[2], device=self.keys.device)
        self.angles = self.angles_at(self.positions)

    def angles_at(self, positions: Tensor) -> Tensor:
        """The model's own rotary cosines and sines, (2, *positions.shape, dimension)."""
        angles = self.network.model.rotary_emb(self.keys, positions.reshape(1, -1))
        return torch.cat(angles).unflatten(1, positions.shape)

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, cues: Sequence[Cue]
    ) -> Tensor:
        """Attend from tokens that follow the text: cues of one length, or else its next chunk.

        Either is written past ``length``, where it stays only if `commit` follows.
        """
        new = slice(self.length, self.length + query.shape[2])
        key = rotate(key, self.angles[:, new])
        query = rotate(query, self.angles[:, new])
        visible = self.positions[: new.stop] <= self.positions[new, None]
        keys, values = self.keys[layer, :, : new.stop], self.values[layer, :, : new.stop]
        outputs = []
        for index in range(len(query)):
            keys[:, new], values[:, new] = key[index], value[index]
            outputs.append(
                scaled_dot_product_attention(
                    query[None, index], keys[None], values[None], visible, enable_gqa=True
                )
            )
        return torch.cat(outputs)

    def commit(self, tokens: Tensor, hidden: Tensor) -> None:
        """Keep the chunk that was just attended, given its ids and last hidden states."""
        self.length += len(tokens)


def rotate(vectors: Tensor, angles: Tensor) -> Tensor:
    """Apply the rotary position embedding."""
    first, second = vectors.chunk(2, dim=-1)
    return torch.addcmul(vectors * angles[0], torch.cat((-second, first), dim=-1), angles[1])


def _attention(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    memory: Memory,
    cues: Sequence[Cue],
    **_: Any,
) -> tuple[Tensor, None]:
    """Let each of the cues packed into one sequence, or else the whole chunk, attend alone."""
    if not cues:
        return memory.attend(module.layer_idx, query, key, value, cues).transpose(1, 2), None
    outputs, start = [], 0
    for length, neighbours in groupby(cues, lambda cue: len(cue.tokens)):
        alike = list(neighbours)
        tokens = slice(start, start + len(alike) * length)
        q, k, v = (
            packed[0, :, tokens].unflatten(1, (len(alike), length)).transpose(0, 1)
            for packed in (query, key, value)
        )
        outputs.append(
            memory.attend(module.layer_idx, q, k, v, alike).transpose(1, 2).flatten(0, 1)
        )
        start = tokens.stop
    return torch.cat(outputs)[None], None


AttentionInterface.register(IMPLEMENTATION, _attention)
