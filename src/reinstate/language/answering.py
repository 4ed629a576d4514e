"""Put questions to a trained network, under its own attention or under EM-LLM's.

A question quotes two tokens and is answered by naming one. Results are log odds for the first
token that it quotes, against the second.
"""

from typing import Any

import torch
from numpy.typing import NDArray

from reinstate.language.attention import IMPLEMENTATION
from reinstate.language.episodic import EpisodicMemory
from reinstate.language.reading import read
from reinstate.language.settings import EpisodicSettings
from reinstate.language.training import stock_logits


@torch.inference_mode()
def answer_in_full(network: Any, texts: NDArray, questions: NDArray) -> NDArray:
    """Answer questions, (text, question, token), with transformers' own attention."""
    network.set_attn_implementation("sdpa")
    asked = torch.tensor(questions)
    _, replies = stock_logits(network, torch.tensor(texts), asked)
    first, second = replies.gather(-1, asked[..., :2]).unbind(-1)
    return (first - second).numpy()


def read_episodically(network: Any, text: NDArray, settings: EpisodicSettings) -> EpisodicMemory:
    """Replace the network's attention by EM-LLM's, and read a text. No weight changes."""
    network.set_attn_implementation(IMPLEMENTATION)
    memory = read(network, text.tolist(), settings)
    assert isinstance(memory, EpisodicMemory)
    return memory


@torch.inference_mode()
def last_attention(network: Any, sequences: NDArray) -> NDArray:
    """Where each sequence's last token attends, (sequence, head, token), with all layers' heads."""
    network.set_attn_implementation("eager")
    layers = network.model(torch.tensor(sequences), output_attentions=True).attentions
    return torch.cat(layers, dim=1)[:, :, -1].numpy()
