"""A language model reads one passage under each condition and is tested on its order.

torch is imported only when a model is needed, so that this module loads without it.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import xarray as xr

from reinstate.experiments.order.segments import Passage
from reinstate.language.prompts import DEFAULT_PROMPT, Prompt
from reinstate.language.settings import EpisodicSettings, ModelSettings

Readout = Literal["prompt", "probe"]


@dataclass(frozen=True)
class Condition:
    """How a passage is read and recalled.

    Attributes
    ----------
    episodic
        Whether EM-LLM replaces full attention.
    forced
        Whether the events that hold the quoted segments are retrieved whatever their similarity.
    changes
        The settings of EM-LLM that differ from the run's.
    """

    name: str
    episodic: bool = True
    forced: bool = False
    changes: Mapping[str, object] = field(default_factory=dict)

    def settings(self, episodic: EpisodicSettings) -> EpisodicSettings | None:
        """EM-LLM's settings as this condition changes them, or none for full attention."""
        return episodic.model_copy(update=self.changes) if self.episodic else None


FULL = Condition("full attention", episodic=False)
EPISODIC = Condition("EM-LLM")
FORCED = Condition("forced retrieval", forced=True)
TRUE_POSITIONS = Condition("true positions", changes={"positions": "true"})
BOTH = Condition("both", forced=True, changes={"positions": "true"})
CONTRAST = (FULL, EPISODIC)
INTERVENTIONS = (FORCED, TRUE_POSITIONS, BOTH)


def check_passages(
    passages: Iterable[Sequence[str]],
    segment_words: int,
    model: ModelSettings,
    prompt: Prompt = DEFAULT_PROMPT,
) -> None:
    """Refuse, before any reading, an unsupported model or a passage too long for it."""
    from reinstate.language.readouts import Examination

    for words in passages:
        Examination(model, words, prompt).check_length(segment_words)


def examine(
    passage: Passage,
    model: ModelSettings,
    episodic: EpisodicSettings,
    conditions: Sequence[Condition] = CONTRAST,
    readouts: Collection[Readout] = ("prompt", "probe"),
    *,
    prompt: Prompt = DEFAULT_PROMPT,
    prompted: Collection[Condition] | None = None,
) -> xr.Dataset:
    """Read a passage and answer for it. Neighbouring conditions share a reading where they can.

    A question costs far more than a cue for the probe, so ``prompted`` may limit the conditions in
    which the prompt is put. The others' ``log_odds`` are NaN.

    Returns
    -------
    xarray.Dataset
        For the prompt, ``log_odds`` of the right answer (condition, pair, order). For the probe,
        ``features`` (condition, cue, feature) and the share of each cue's source that was
        ``retrieved``. A pair or cue is ``far`` when all of it has left EM-LLM's window.
    """
    from reinstate.language.models import use_one_thread
    from reinstate.language.readouts import Examination

    use_one_thread()
    examination = Examination(model, passage.words, prompt)
    choices, representations, reading, memory = [], [], None, None
    for condition in conditions:
        settings = condition.settings(episodic)
        if memory is None or settings != reading:
            memory = None  # frees the last reading before the next is made
            reading, memory = settings, examination.read(settings)
        if "prompt" in readouts and (prompted is None or condition in prompted):
            choices.append(examination.choose(memory, passage.pairs, condition.forced))
        elif "prompt" in readouts:
            choices.append(np.full((len(passage.pairs), 2), np.nan))
        if "probe" in readouts:
            representations.append(examination.represent(memory, passage.cues, condition.forced))

    left_window = examination.word_starts <= len(examination.tokens) - episodic.window
    result = xr.Dataset(
        {"start": passage.start, "words": len(passage.words), "tokens": len(examination.tokens)},
        coords={"condition": [condition.name for condition in conditions]},
        attrs={"model": model.label, "window": episodic.window, "prompt": prompt.name},
    )
    if choices:
        result["log_odds"] = ("condition", "pair", "order"), np.stack(choices)
        result["pair_distance"] = "pair", [b.start - a.start for a, b in passage.pairs]
        result["pair_far"] = "pair", [left_window[b.stop] for _, b in passage.pairs]
    if representations:
        features, retrieved = map(np.stack, zip(*representations))
        result["features"] = ("condition", "cue", "feature"), features
        result["retrieved"] = ("condition", "cue"), retrieved
        result["cue_start"] = "cue", [cue.start for cue in passage.cues]
        result["cue_far"] = "cue", [left_window[cue.stop] for cue in passage.cues]
    return result
