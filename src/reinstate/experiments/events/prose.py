"""Events in prose: split it into sentences, embed each, and divide the stream of vectors."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from reinstate.errors import UserError
from reinstate.experiments.events.sentences import split_sentences
from reinstate.language.settings import ModelSettings
from reinstate.memory.context_segmentation import Stretches
from reinstate.memory.hierarchy import Segmentation
from reinstate.memory.segmentation import segment

SENTENCE_MODEL = ModelSettings(
    name="sentence-transformers/all-MiniLM-L6-v2",
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
)


class TextEvents(NamedTuple):
    """A text's events, with a row per sentence in both fields."""

    events: pd.DataFrame
    """`step`, `event`, `boundary` and `strength`; `word`, the index from 0 of the sentence's first
    word; and the sentence's `text`."""
    features: np.ndarray
    """The sentences' vectors."""


def events_table(found: Segmentation | Stretches) -> pd.DataFrame:
    """What `segment` found, as the rows of events.csv."""
    columns = {"event": found.event, "boundary": found.boundary.astype(int)}
    return pd.DataFrame(columns | {"strength": found.strength}).reset_index(names="step")


def segment_text(
    text: str,
    *,
    model: ModelSettings | str = SENTENCE_MODEL,
    n_events: int | None = None,
    method: str | None = None,
    threshold: float | None = None,
    rng: np.random.Generator | int | None = 0,
) -> TextEvents:
    """Divide prose into events, sentence by sentence. This needs the llm extra.

    Parameters
    ----------
    text
        Prose, subtitles or a timed transcript.
    model
        A sentence encoder: a Hugging Face name or a folder. The default reads English.
    n_events, method, threshold, rng
        As for `reinstate.memory.segment`.
    """
    sentences = split_sentences(text)
    if len(sentences) < 2:
        raise UserError(f"the text must have at least 2 sentences; it has {len(sentences)}")
    if n_events is not None and n_events > len(sentences):
        raise UserError(f"{n_events} events cannot be made of {len(sentences)} sentences")
    try:
        from reinstate.language.embeddings import embed
    except ImportError as error:
        raise ImportError("text needs the llm extra: pip install 'reinstate[llm]'") from error

    settings = ModelSettings(name=model) if isinstance(model, str) else model
    features = embed(settings, sentences.text.tolist())
    sizes = sentences.n_words if method != "hierarchy" and threshold is None else None
    found = segment(
        features, method=method, n_events=n_events, sizes=sizes, threshold=threshold, rng=rng
    )
    return TextEvents(events_table(found).join(sentences[["word", "text"]]), features)
