"""A unit is one passage, read under every condition. Each length has a store of its own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, Self

import numpy as np
import xarray as xr
from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from reinstate.experiments.order.examination import (
    CONTRAST,
    FULL,
    INTERVENTIONS,
    Condition,
    check_passages,
    examine,
)
from reinstate.experiments.order.prompts import read_prompts, validation_accuracy
from reinstate.experiments.order.segments import (
    Pair,
    Passage,
    cut_cues,
    cut_pairs,
    default_distances,
    example_text,
)
from reinstate.language.prompts import DEFAULT_PROMPT
from reinstate.language.settings import TINY_MODEL, EpisodicSettings, ModelSettings, Precision
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.recency.published import (
    NOVEL_TITLE,
    read_booksort,
    read_judgments,
    read_novel,
)

BOOKSORT_LENGTHS = (250, 1000, 2500, 10000, 20000)
SEGMENT_WORDS = 50


class Parameters(StudyParameters):
    toy: bool
    lengths: list[PositiveInt] = Field(min_length=1)
    n_passages: int = Field(ge=3, le=100)
    book_distances: list[PositiveInt]
    book_pairs_per_bin: PositiveInt
    device: str
    precision: Precision
    episodic: EpisodicSettings
    interventions: list[Literal["forced retrieval", "true positions", "both"]]
    prompt_check_only: bool
    readout: Literal["prompt", "probe"]
    distances: list[PositiveInt] = Field(min_length=1)
    penalty: PositiveFloat

    @model_validator(mode="after")
    def _require_booksort_lengths(self) -> Self:
        if not (self.toy or set(self.lengths) <= set(BOOKSORT_LENGTHS)):
            raise ValueError(f"lengths must be among BookSORT's, {BOOKSORT_LENGTHS}")
        return self


def units(p: Parameters, inputs: Inputs) -> Iterator[Unit]:
    """List the passages, after choosing the prompt and refusing whatever could not be read."""
    if judgments := inputs.files.get("human_judgments"):
        table = read_judgments(judgments)
        table["participant"] = table.participant.factorize()[0]  # no identifier is stored
        yield Unit("people", 0, lambda rng: xr.Dataset.from_dataframe(table))

    name = TINY_MODEL if p.toy else str(inputs.models["reader"])
    model = ModelSettings(name=name, device=p.device, precision=p.precision)
    if p.toy:
        words = example_text(max(p.lengths) * p.n_passages, rng=0).split()
    else:
        words = read_novel(inputs.data["ackroyd"] / "69087-0.txt")

    path = inputs.files.get("prompts")
    prompt, *rivals = prompts = read_prompts(path, NOVEL_TITLE) if path else [DEFAULT_PROMPT]
    if rivals:
        held_out = _excerpts(words, min(p.lengths), p, inputs, validation=True)
        scores = [validation_accuracy(candidate, held_out, model) for candidate in prompts]
        prompt = prompts[int(np.argmax(scores))]
        names = {"prompt": [candidate.name for candidate in prompts]}
        yield Unit("selection", 0, lambda rng: xr.Dataset({"accuracy": ("prompt", scores)}, names))

    ask = partial(examine, model=model, episodic=p.episodic, prompt=prompt)
    if p.book_distances:
        check_passages([words], SEGMENT_WORDS, model, prompt)
        yield Unit("book", 0, partial(_read_book, words, p, ask))
    for length in sorted(p.lengths, reverse=True):
        if length == max(p.lengths):
            prompted = [FULL] if p.prompt_check_only else None
            examine_one = partial(ask, conditions=_conditions(p), prompted=prompted)
        else:
            examine_one = partial(ask, prompted=[] if p.prompt_check_only else None)
        for number, excerpt in enumerate(_excerpts(words, length, p, inputs)[: p.n_passages]):
            check_passages([excerpt.words], SEGMENT_WORDS, model, prompt)
            yield Unit(f"excerpt_{length}", number, partial(_read_excerpt, excerpt, examine_one))


def _conditions(p: Parameters) -> list[Condition]:
    return [*CONTRAST, *(change for change in INTERVENTIONS if change.name in p.interventions)]


def _excerpts(
    words: Sequence[str], length: int, p: Parameters, inputs: Inputs, validation: bool = False
) -> list[Passage]:
    """BookSORT's excerpts of one length, or the toy text's, with pairs but no cues."""
    found: list[tuple[int, list[Pair]]] = []
    if p.toy:
        for start in range(0, length * p.n_passages, length):
            own = words[start : start + length]
            found.append((start, cut_pairs(own, default_distances(length), 1, 5, rng=start)))
    else:
        path = inputs.data["booksort"] / f"segments_{length}-s50-n110.csv"
        found += read_booksort(path, words, validation).values()
    return [Passage(words[start : start + length], start, pairs, cues=[]) for start, pairs in found]


def _read_excerpt(
    excerpt: Passage, ask: Callable[..., xr.Dataset], *, rng: np.random.Generator
) -> xr.Dataset:
    return ask(replace(excerpt, cues=cut_cues(excerpt.words, rng=rng)))


def _read_book(
    words: Sequence[str], p: Parameters, ask: Callable[..., xr.Dataset], *, rng: np.random.Generator
) -> xr.Dataset:
    pairs = cut_pairs(words, sorted(p.book_distances), p.book_pairs_per_bin, SEGMENT_WORDS, rng=rng)
    book = Passage(words, 0, pairs, cues=[])
    return ask(book, conditions=_conditions(p), readouts=["prompt"])
