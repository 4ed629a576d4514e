"""The story Pie Man and its listeners' boundaries, for benchmarks/segmentation.py."""

import re
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.io import loadmat

from reinstate.experiments.events.sentences import split_sentences


def read_pieman(folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Read Pie Man's sentences, and the presses of 205 people who heard it for the second time.

    A sentence has its `text` and `onset`, and a press its `subject` and `time`, in seconds.
    The presses are from Michelmann et al. (2021). The text is in copyright: never write it out.
    """
    transcript = (folder / "pieman_transcript.txt").read_text(encoding="utf-8")
    spoken = pd.read_csv(folder / "rep_results.csv", keep_default_na=False)
    onsets = _word_onsets(transcript.split(), spoken.word.tolist(), spoken.word_onsets.to_numpy())
    sentences = split_sentences(transcript)

    # A row per listener and a column per millisecond, which is 1 for a second after each press.
    rows = []
    for subject, is_down in enumerate(loadmat(folder / "alldata_run2.mat")["alldata_run2"]):
        starts = np.flatnonzero(np.diff(is_down.astype(np.int8), prepend=np.int8(0)) > 0)
        rows.append(pd.DataFrame({"subject": subject, "time": starts / 1000}))
    return sentences.assign(onset=onsets[sentences.word]), pd.concat(rows)


def _word_onsets(written: list[str], spoken: list[str], onsets: np.ndarray) -> np.ndarray:
    """When each word of a transcript is said, from a list of spoken words that differs a little."""
    first, second = ([re.sub(r"\W", "", w.lower()) for w in words] for words in (written, spoken))
    places: list[int] = []
    times: list[float] = []
    for match in SequenceMatcher(a=first, b=second, autojunk=False).get_matching_blocks():
        places.extend(range(match.a, match.a + match.size))
        times.extend(onsets[match.b : match.b + match.size])
    return np.interp(np.arange(len(written)), places, times)
