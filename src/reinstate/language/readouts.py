"""Ask a language model about the order of a passage: by prompt, or from its hidden states."""

import threading
from collections.abc import Sequence
from datetime import datetime

import numpy as np
import torch
from jinja2 import TemplateError
from numpy.typing import NDArray

from reinstate.errors import UserError
from reinstate.language.attention import Cue, Memory
from reinstate.language.models import LanguageModel, load_language_model
from reinstate.language.prompts import DEFAULT_PROMPT, LABELS, Prompt
from reinstate.language.reading import log_odds, read, recall
from reinstate.language.settings import EpisodicSettings, ModelSettings

UNSETTLED_TOKENS = 5
"""The start of a cue is left out of its mean state: too little has been said to recognise it."""

_MESSAGE = "MESSAGE"
_TEMPLATE_DATE = datetime(2024, 7, 26)  # for templates that print today's; Llama 3.1's own default
_TOKENIZING = threading.Lock()  # a call sets options on the tokenizer, which threads share


class Examination:
    """One passage, tokenised as a user's turn in a chat, and the questions that can follow it.

    A segment is a range of word positions in the passage.
    """

    def __init__(
        self, settings: ModelSettings, words: Sequence[str], prompt: Prompt = DEFAULT_PROMPT
    ) -> None:
        self.model = model = load_language_model(settings)
        self.words, self.prompt = words, prompt
        opening, closing = _chat_frame(model, prompt.system())
        reply = closing + prompt.reply()
        a, b = (self._encode(f"{reply} {label}", markup=True) for label in LABELS)
        self._reply, self._labels = a[:-1], np.array([a[-1], b[-1]])
        # A tokenizer joins a space to the word that follows it.
        instruction = prompt.instruction().removesuffix(" ")
        space = prompt.instruction().removeprefix(instruction)
        start = self._encode(opening + instruction, markup=True)
        with _TOKENIZING:
            body = model.tokenizer(
                space + " ".join(words),
                add_special_tokens=False,
                split_special_tokens=True,
                return_offsets_mapping=True,
                verbose=False,
            )
        self.tokens: list[int] = start + body["input_ids"]
        characters = np.cumsum([len(space), *(len(word) + 1 for word in words)])
        token_ends = [end for _, end in body["offset_mapping"]]
        self.word_starts = len(start) + np.searchsorted(token_ends, characters, side="right")

    def check_length(self, segment_words: int) -> None:
        """Refuse a passage that, with a question, outruns the positions that the model knows."""
        question = len(self._question([range(segment_words)] * 2, forced=False).tokens)
        config = self.model.network.config
        limit = config.max_position_embeddings
        limit = min(getattr(config, "sliding_window", None) or limit, limit)
        if len(self.tokens) + question > limit:
            fitting = np.searchsorted(self.word_starts, limit - question) - 1
            raise UserError(
                f"a passage of {len(self.words):,} words and its question take "
                f"{len(self.tokens) + question:,} tokens, but full attention in this model spans "
                f"{limit:,}; use passages of under {max(fitting, 0):,} words, or another model"
            )

    def read(self, settings: EpisodicSettings | None) -> Memory:
        """Read the passage with EM-LLM or, without ``settings``, with full attention."""
        return read(self.model.network, self.tokens, settings)

    def choose(self, memory: Memory, pairs: Sequence[Sequence[range]], forced: bool) -> NDArray:
        """The log odds of the right answer, (pair, order), for pairs given earlier segment first.

        In order 0 the earlier segment is labelled A; in order 1, B.
        """
        cues = [self._question(shown, forced) for pair in pairs for shown in (pair, pair[::-1])]
        return log_odds(memory, cues, self._labels).reshape(-1, 2) * [1, -1]

    @torch.inference_mode()
    def represent(
        self, memory: Memory, segments: Sequence[range], forced: bool
    ) -> tuple[NDArray, NDArray]:
        """Present each segment alone.

        Returns
        -------
        features
            Its mean hidden state, (segment, layer × dimension).
        retrieved
            The share of its stored tokens that was retrieved; NaN where no event holds any.
        """
        cues = [
            Cue(self._encode("\n\n" + self._quote(segment)), [self._source(segment)], forced)
            for segment in segments
        ]
        means = [
            states[:, min(UNSETTLED_TOKENS, states.shape[1] - 1) :].float().mean(1).flatten()
            for states in recall(memory, cues)
        ]
        retrieved = [np.mean(cue.retrieved or [np.nan]) for cue in cues]
        return torch.stack(means).cpu().numpy(), np.array(retrieved)

    def _question(self, pair: Sequence[range], forced: bool) -> Cue:
        tokens = self._encode(self.prompt.question(*map(self._quote, pair))) + self._reply
        return Cue(tokens, [self._source(segment) for segment in pair], forced)

    def _quote(self, segment: range) -> str:
        return " ".join(self.words[segment.start : segment.stop])

    def _source(self, segment: range) -> range:
        return range(self.word_starts[segment.start], self.word_starts[segment.stop])

    def _encode(self, text: str, markup: bool = False) -> list[int]:
        """Token ids. A text that spells a control token stays text, unless it is our markup."""
        with _TOKENIZING:
            return self.model.tokenizer.encode(
                text, add_special_tokens=False, split_special_tokens=not markup
            )


def _chat_frame(model: LanguageModel, system: str) -> tuple[str, str]:
    """What the model expects before a user's message, and between it and the reply."""
    tokenizer = model.tokenizer
    if not tokenizer.chat_template:
        return (tokenizer.bos_token or "") + (f"{system}\n\n" if system else ""), "\n"
    chat = [{"role": "system", "content": system}] if system else []
    try:
        text = tokenizer.apply_chat_template(
            [*chat, {"role": "user", "content": _MESSAGE}],
            chat_template=_fixed_clock() + tokenizer.get_chat_template(),
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,  # Qwen3 would otherwise expect to reason before it replies
        )
    except TemplateError as error:
        raise UserError(f"the model's chat template refuses the prompt: {error}") from error
    opening, _, closing = text.rpartition(_MESSAGE)
    return opening, closing


def _fixed_clock() -> str:
    """A Jinja macro to stand for ``strftime_now``, by which a template reads the date."""
    codes = [f"%{letter}" for letter in "aAbBdHIjmMpSyY"]
    filters = "".join(f" | replace('{code}', '{_TEMPLATE_DATE:{code}}')" for code in codes)
    return "{% macro strftime_now(format) %}{{ format" + filters + " }}{% endmacro %}"
