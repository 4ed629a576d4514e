"""Training a small network, and asking it questions."""

from functools import partial

import numpy as np
import pytest
import torch

from reinstate.language.answering import answer_in_full, read_episodically
from reinstate.language.attention import Cue
from reinstate.language.lessons import TrainingSettings
from reinstate.language.reading import log_odds
from reinstate.language.settings import EpisodicSettings
from reinstate.language.training import Muon, stock_logits, train
from reinstate.studies.recency.recency_trained.planted import PlantedLanguage, quote

LANGUAGE = PlantedLanguage(n_topics=5, topic_words=4, min_event=3)
TEXTS = LANGUAGE.texts(20, 12, rng=np.random.default_rng(1))
QUESTIONS = LANGUAGE.questions(quote(TEXTS, LANGUAGE.pairs(TEXTS, 5, rng=np.random.default_rng(2))))


def trained(steps, seed=0):
    rng = np.random.default_rng(seed)
    settings = TrainingSettings(
        layers=2, width=32, heads=2, steps=steps, learning_rate=0.02, text_weight=0.4
    )
    return train(settings, LANGUAGE.ask + 1, partial(LANGUAGE.lesson, longest=12, rng=rng), rng=rng)


@pytest.fixture(scope="module")
def network():
    return trained(steps=120)


def test_a_network_learns_to_name_the_earlier_word(network):
    swapped = QUESTIONS[..., [1, 0, 2]]
    assert (answer_in_full(network, TEXTS, QUESTIONS) > 0).mean() > 0.75
    assert (answer_in_full(network, TEXTS, swapped) < 0).mean() > 0.75


def test_the_seed_alone_decides_the_weights():
    first, again, other = (trained(2, seed).lm_head.weight for seed in (0, 0, 1))
    assert torch.equal(first, again)
    assert not torch.equal(first, other)


def test_packed_questions_are_answered_as_if_each_came_alone(network):
    network.set_attn_implementation("sdpa")
    next_tokens, replies = stock_logits(network, torch.tensor(TEXTS), torch.tensor(QUESTIONS))
    alone = network(torch.tensor(np.hstack([TEXTS, QUESTIONS[:, 3]]))).logits
    torch.testing.assert_close(replies[:, 3], alone[:, -1], atol=1e-4, rtol=0)
    torch.testing.assert_close(next_tokens, alone[:, :11], atol=1e-4, rtol=0)


def test_em_llm_answers_as_full_attention_does_only_within_its_window(network):
    expected = answer_in_full(network, TEXTS, QUESTIONS)[0]

    def gap(window):
        settings = EpisodicSettings(window=window, chunk=2, initial_tokens=1, min_event=2)
        memory = read_episodically(network, TEXTS[0], settings)
        cues = [Cue(question) for question in QUESTIONS[0].tolist()]
        found = log_odds(memory, cues, QUESTIONS[0, :, :2])
        return abs(found - expected).max()

    assert gap(window=15) < 1e-3
    assert gap(window=6) > 0.1


def test_muon_steps_along_the_orthogonalised_gradient():
    matrix = torch.zeros(3, 3)
    matrix.grad = torch.diag(torch.tensor([5.0, -0.5, 0.1]))
    Muon([matrix]).step(rate=1)
    torch.testing.assert_close(matrix, torch.diag(torch.tensor([-1.0, 1, -1])), atol=0.35, rtol=0)
