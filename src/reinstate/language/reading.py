"""Read a text into a memory once, then continue it with any number of cues."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor

from reinstate.language.attention import Cue, Memory
from reinstate.language.episodic import EpisodicMemory
from reinstate.language.settings import EpisodicSettings

_BATCH_TOKENS = 1024


@torch.inference_mode()
def read(network: Any, tokens: Sequence[int], settings: EpisodicSettings | None = None) -> Memory:
    """Read tokens with EM-LLM or, without ``settings``, with full attention."""
    memory = Memory(network) if settings is None else EpisodicMemory(network, settings)
    memory.reserve(len(tokens))
    for chunk in torch.tensor(tokens, device=network.device).split(memory.chunk):
        memory.commit(chunk, _forward(memory, chunk).last_hidden_state[0])
    return memory


@torch.inference_mode()
def recall(memory: Memory, cues: Sequence[Cue]) -> Iterator[Tensor]:
    """Yield each cue's hidden states, (layer, token, dimension), leaving the memory as it was.

    Cues are packed into one sequence, where matrix products run fastest, but never see each other.
    """
    longest = max((len(cue.tokens) for cue in cues), default=1)
    size = max(_BATCH_TOKENS // longest, 1)
    memory.reserve(longest * min(size, len(cues)))
    for batch in (cues[start : start + size] for start in range(0, len(cues), size)):
        tokens = torch.tensor([t for cue in batch for t in cue.tokens], device=memory.keys.device)
        states = torch.cat(_forward(memory, tokens, batch).hidden_states[1:])
        yield from states.split([len(cue.tokens) for cue in batch], dim=1)


@torch.inference_mode()
def log_odds(memory: Memory, cues: Sequence[Cue], answers: NDArray) -> NDArray:
    """How much likelier each cue is to be followed by the first of its two answers' tokens."""
    last = torch.stack([states[-1, -1] for states in recall(memory, cues)]).float()
    first, second = memory.network.lm_head.weight[torch.tensor(answers.T)].float()
    return (last * (first - second)).sum(-1).cpu().numpy().astype(float)


def _forward(memory: Memory, tokens: Tensor, cues: Sequence[Cue] = ()) -> Any:
    return memory.network.model(
        input_ids=tokens[None],
        position_ids=torch.zeros_like(tokens)[None],
        use_cache=False,
        output_hidden_states=bool(cues),
        memory=memory,
        cues=cues,
    )
