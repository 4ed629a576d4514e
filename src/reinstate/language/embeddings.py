"""Sentence embeddings, pooled as the encoder's own configuration says."""

from collections.abc import Sequence
from functools import lru_cache
from tempfile import TemporaryDirectory

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer

from reinstate.language.models import check_encoder, tiny_model, use_one_thread
from reinstate.language.settings import TINY_MODEL, ModelSettings


def embed(model: ModelSettings, texts: Sequence[str]) -> NDArray:
    """Unit vectors, (text, dimension). An encoder that names no pooling has its tokens averaged."""
    use_one_thread()
    found = _sentence_model(model).encode(list(texts), batch_size=16, convert_to_tensor=True)
    vectors: NDArray = found.to("cpu", torch.promote_types(found.dtype, torch.float32)).numpy()
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@lru_cache(maxsize=1)
def _sentence_model(settings: ModelSettings) -> SentenceTransformer:
    with TemporaryDirectory() as folder:
        if settings.name == TINY_MODEL:
            tiny = tiny_model("sdpa", dtype=settings.precision)
            tiny.network.model.save_pretrained(folder)
            tiny.tokenizer.save_pretrained(folder)
            settings = settings.model_copy(update={"name": folder})
        check_encoder(settings)  # sentence-transformers would accept missing weights
        model = SentenceTransformer(
            settings.name,
            revision=settings.revision,
            device=settings.device,
            model_kwargs={"dtype": settings.precision},
        )
    if model.tokenizer.pad_token is None:  # any will do, since padding is masked
        model.tokenizer.pad_token = model.tokenizer.convert_ids_to_tokens(0)
    return model
