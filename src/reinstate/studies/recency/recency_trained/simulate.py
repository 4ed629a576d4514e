"""A unit is one network: trained with full attention, screened, then tested in every condition."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Literal, Self

import numpy as np
import xarray as xr
from numpy.typing import NDArray
from pydantic import Field, PositiveInt, model_validator

from reinstate.experiments.order.examination import EPISODIC, FULL, INTERVENTIONS, Condition
from reinstate.language.lessons import TrainingSettings
from reinstate.language.settings import EpisodicSettings
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.recency.recency_trained.planted import SHORTEST_TEXT, PlantedLanguage, quote


class Parameters(StudyParameters):
    n_networks: int = Field(ge=3)
    language: PlantedLanguage
    training: TrainingSettings
    lengths: list[int] = Field(min_length=1)
    screening_texts: PositiveInt
    n_texts: PositiveInt
    pairs_per_text: PositiveInt
    episodic: EpisodicSettings
    context_sizes: list[PositiveInt] = Field(min_length=1)
    pass_mark: float = Field(ge=0, le=1)
    scored_pairs: Literal["outside the window", "all", "outside the first window too"]
    distances: list[PositiveInt] = Field(min_length=1)

    @model_validator(mode="after")
    def _check_lengths(self) -> Self:
        most = self.language.longest_text
        if min(self.lengths) < SHORTEST_TEXT or max(self.lengths) > most:
            raise ValueError(f"lengths must be from {SHORTEST_TEXT} to {most} in this language")
        return self


def with_context(size: int, forced: bool) -> Condition:
    """The remedy: EM-LLM dates its events by a temporal context of this size."""
    name = f"context of {size}, forced" if forced else f"context of {size}"
    return Condition(name, forced=forced, changes={"positions": "context", "context_size": size})


def episodic_conditions(p: Parameters) -> list[Condition]:
    """EM-LLM as published, with the interventions, and with the remedy."""
    remedies = [with_context(size, forced) for size in p.context_sizes for forced in (False, True)]
    return [EPISODIC, *INTERVENTIONS, *remedies]


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    """List the networks."""
    for number in range(parameters.n_networks):
        yield Unit("network", number, partial(_train_and_test, parameters))


def _train_and_test(p: Parameters, *, rng: np.random.Generator) -> xr.Dataset:
    from reinstate.language.training import train

    training_rng, screening_rng, test_rng = rng.spawn(3)
    lesson = partial(p.language.lesson, longest=max(p.lengths), rng=training_rng)
    network = train(p.training, p.language.ask + 1, lesson, rng=training_rng)
    tests = [_test(network, p, length, test_rng) for length in sorted(set(p.lengths))]
    result = xr.concat(tests, "length", data_vars="all", join="outer")
    return result.merge(_screen(network, p, screening_rng)).assign(weights=network.num_parameters())


def _screen(network: Any, p: Parameters, rng: np.random.Generator) -> xr.Dataset:
    """Test full attention on texts of its own, and see where the answering token attends."""
    from reinstate.language.answering import last_attention

    language = p.language
    texts = language.texts(p.screening_texts, max(p.lengths), rng=rng)
    pairs = language.pairs(texts, p.pairs_per_text, rng=rng)
    words = quote(texts, pairs)[:, 0]
    attention = last_attention(network, np.hstack([texts, language.questions(words)]))
    quoted = (language.topics(texts)[:, :, None] == language.topics(words)[:, None]).any(-1)
    on_quoted = attention[..., : texts.shape[1]].sum(-1, where=quoted[:, None])
    dimensions = ("screening_text", "pair")
    return xr.Dataset(
        {
            "screening_log_odds": ((*dimensions, "order"), _in_full(network, p, texts, pairs)),
            "screening_position": ((*dimensions, "word"), pairs),
            "attention_on_quoted": ("head", on_quoted.mean(0)),
            "quoted_share": quoted.mean(),
        }
    )


def _test(network: Any, p: Parameters, length: int, rng: np.random.Generator) -> xr.Dataset:
    """Put the same questions under every condition. Only the longest texts get the remedies."""
    conditions = episodic_conditions(p) if length == max(p.lengths) else [EPISODIC]
    texts = p.language.texts(p.n_texts, length, rng=rng)
    pairs = p.language.pairs(texts, p.pairs_per_text, rng=rng)
    readings = [_episodically(network, p, *asked, conditions) for asked in zip(texts, pairs)]
    result = xr.concat(readings, "text", data_vars="all")
    result = result.reindex(condition=[FULL.name, *result.condition.values])
    result.log_odds.loc[{"condition": FULL.name}] = _in_full(network, p, texts, pairs)
    result["position"] = ("text", "pair", "word"), pairs
    return result.assign_coords(length=length)


def _in_full(network: Any, p: Parameters, texts: NDArray, pairs: NDArray) -> NDArray:
    """The log odds of the right answer, (text, pair, order)."""
    from reinstate.language.answering import answer_in_full

    words = quote(texts, pairs)
    in_order = answer_in_full(network, texts, p.language.questions(words))
    swapped = answer_in_full(network, texts, p.language.questions(words[..., ::-1]))
    return np.stack([in_order, -swapped], axis=-1)


def _episodically(
    network: Any, p: Parameters, text: NDArray, pairs: NDArray, conditions: Sequence[Condition]
) -> xr.Dataset:
    """Read one text under each condition. Those that differ only in retrieval share a reading."""
    from reinstate.language.answering import read_episodically
    from reinstate.language.attention import Cue
    from reinstate.language.reading import log_odds

    shown = np.stack([pairs, pairs[:, ::-1]], axis=1).reshape(-1, 2)
    questions = p.language.questions(text[shown]).tolist()
    sources = [(range(a, a + 1), range(b, b + 1)) for a, b in shown]
    memories, answers, retrieved = {}, [], []
    for condition in conditions:
        settings = condition.settings(p.episodic)
        assert settings is not None
        if settings not in memories:
            memories[settings] = read_episodically(network, text, settings)
        cues = [Cue(*asked, forced=condition.forced) for asked in zip(questions, sources)]
        answers.append(log_odds(memories[settings], cues, text[shown]).reshape(-1, 2) * [1, -1])
        shares = [cue.retrieved for cue in cues if cue.retrieved]
        retrieved.append(np.mean(shares, axis=0) if shares else np.full(p.training.layers, np.nan))

    edges = memories[p.episodic].edges
    stored = np.arange(edges[0] + 1, edges[-1] + 1)
    topics = p.language.topics(text)
    planted = stored[topics[stored] != topics[stored - 1]]
    return xr.Dataset(
        {
            "log_odds": (("condition", "pair", "order"), np.array(answers)),
            "retrieved": (("condition", "layer"), np.array(retrieved)),
            "stored_tokens": len(stored),
            "boundaries": len(edges) - 1,
            "planted_boundaries": len(planted),
            "boundaries_found": np.isin(planted, edges).sum(),
        },
        coords={"condition": [condition.name for condition in conditions]},
    )
