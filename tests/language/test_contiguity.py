"""The contiguity buffer is carried from chunk to chunk of the text, and no cue adds to it."""

import numpy as np
import pytest

pytest.importorskip("transformers")

import torch

from reinstate.language.attention import Cue
from reinstate.language.models import tiny_model
from reinstate.language.reading import read
from reinstate.language.settings import EpisodicSettings

# Events of five tokens: the budget holds the best match and four entries of the buffer.
SETTINGS = EpisodicSettings(
    window=24,
    chunk=16,
    initial_tokens=4,
    min_event=5,
    max_event=5,
    retrieval_budget=25,
    contiguity=0.8,
)


@pytest.fixture
def memory():
    text = np.random.default_rng(0).integers(256, size=200).tolist()
    memory = read(tiny_model().network, text, SETTINGS)
    memory._representatives = torch.eye(40, 32).expand(2, -1, -1)  # query k matches event k alone
    return memory


def retrieve(memory, event, *cues):
    return np.flatnonzero(memory.retrieve(0, torch.eye(32)[[event]], cues)).tolist()


def test_neighbours_outlast_their_match_until_newer_ones_displace_them(memory):
    retrieve(memory, 3)
    assert retrieve(memory, 10) == [2, 4, 9, 10, 11]
    assert retrieve(memory, 20) == [9, 11, 19, 20, 21]


def test_a_cue_reads_the_buffer_and_leaves_it_as_it_was(memory):
    retrieve(memory, 3)
    assert retrieve(memory, 10, Cue([0])) == [2, 4, 9, 10, 11]
    assert retrieve(memory, 20, Cue([0])) == [2, 4, 19, 20, 21]
