"""Load language models, once per process however many threads ask."""

import functools
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import tokenizers
import torch
import transformers

from reinstate.errors import UserError
from reinstate.language.attention import IMPLEMENTATION
from reinstate.language.settings import TINY_MODEL, ModelSettings

# Other rotary schemes scale the amplitude or change with the input's length, so position zero
# would not leave a key unrotated.
_ROTARY_TYPES = ("default", "linear", "llama3")
_FAMILIES = ("llama", "mistral", "qwen2", "qwen3")
_LOADING = threading.Lock()


@dataclass(frozen=True)
class LanguageModel:
    """A network from transformers, with its tokenizer."""

    network: Any
    tokenizer: Any


def load_language_model(settings: ModelSettings) -> LanguageModel:
    """Load a Llama, Mistral, Qwen2 or Qwen3 model whose attention reads from one of our memories.

    Raises
    ------
    ValueError
        If the model cannot be had, lacks weights, or its architecture is not supported.
    """
    with _LOADING:
        return _load_language_model(settings)


def check_encoder(settings: ModelSettings) -> None:
    """Refuse an encoder that cannot be had, lacks weights or cannot use its device."""
    with _LOADING:
        _load(transformers.AutoModel, settings)


def use_one_thread() -> None:
    """Keep torch on the calling thread: passages run in parallel, and alike on any core count."""
    torch.set_num_threads(1)


def check_architecture(config: Any, name: str) -> None:
    """Refuse a model whose attention ours would not reproduce."""
    if config.model_type not in _FAMILIES:
        raise UserError(
            f"{name} has the architecture {config.model_type!r}; supported are "
            f"{', '.join(_FAMILIES)} (SmolLM2 and TinyLlama are 'llama')"
        )
    rotary = config.rope_parameters
    kind = "partial" if rotary.get("partial_rotary_factor", 1) != 1 else rotary["rope_type"]
    if kind not in _ROTARY_TYPES:
        raise UserError(
            f"{name} uses {kind!r} rotary positions; supported are {', '.join(_ROTARY_TYPES)}"
        )


def tiny_model(
    attention: str = IMPLEMENTATION, family: str = "llama", **changes: Any
) -> LanguageModel:
    """A model with fixed random weights that reads bytes; ``changes`` alter its configuration."""
    alphabet = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
    vocabulary = {symbol: index for index, symbol in enumerate(alphabet)}
    splitter = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, merges=[]))
    splitter.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    splitter.decoder = tokenizers.decoders.ByteLevel()
    sizes = {
        "vocab_size": len(alphabet),
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": 32_768,
    }
    config = transformers.AutoConfig.for_model(family, **sizes | changes)
    network = transformers.AutoModelForCausalLM.from_config(config, attn_implementation=attention)
    network.eval().requires_grad_(False)
    generator = torch.Generator().manual_seed(0)
    for weights in network.parameters():
        if weights.ndim == 2:  # drawn in single precision, so that every precision has the same
            weights.copy_(torch.empty(weights.shape).normal_(std=0.25, generator=generator))
    return LanguageModel(network, transformers.PreTrainedTokenizerFast(tokenizer_object=splitter))


@functools.lru_cache(maxsize=1)
def _load_language_model(settings: ModelSettings) -> LanguageModel:
    if settings.name == TINY_MODEL:
        return _place(tiny_model(dtype=settings.precision), settings)
    check_architecture(_fetch(transformers.AutoConfig.from_pretrained, settings), settings.name)
    return _load(transformers.AutoModelForCausalLM, settings, attn_implementation=IMPLEMENTATION)


def _load(kind: Any, settings: ModelSettings, **options: Any) -> LanguageModel:
    transformers.logging.disable_progress_bar()
    tokenizer = _fetch(transformers.AutoTokenizer.from_pretrained, settings)
    network, report = _fetch(
        kind.from_pretrained,
        settings,
        dtype=settings.precision,
        ignore_mismatched_sizes=True,  # they are refused below, with the missing ones
        output_loading_info=True,
        **options,
    )
    lacking = {*report["missing_keys"], *(name for name, *_ in report["mismatched_keys"])}
    # An encoder's pooler plays no part in its hidden states.
    if needed := sorted(name for name in lacking if not name.startswith("pooler.")):
        raise UserError(
            f"the checkpoint of {settings.name} lacks {len(needed)} of its weights, or has them in "
            f"another shape (such as {needed[0]}); random ones would stand in. Download it again"
        )
    return _place(LanguageModel(network, tokenizer), settings)


def _fetch(load: Callable[..., Any], settings: ModelSettings, **options: Any) -> Any:
    try:
        return load(settings.name, revision=settings.revision, trust_remote_code=False, **options)
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise UserError(
            f"cannot load the model {settings.name}: {cause} "
            "(a gated model needs HF_TOKEN; a local folder also serves as the name)"
        ) from error


def _place(model: LanguageModel, settings: ModelSettings) -> LanguageModel:
    try:
        model.network.to(settings.device)
    except (AssertionError, RuntimeError) as error:  # a build without CUDA raises the former
        raise UserError(f"cannot use the device {settings.device!r}: {error}") from error
    return model
