"""Our attention against transformers' own, and against EM-LLM written out token by token."""

import numpy as np
import pytest
import torch

from reinstate.language.attention import Cue, rotate
from reinstate.language.models import tiny_model
from reinstate.language.reading import read, recall
from reinstate.language.settings import EpisodicSettings

TEXT = np.random.default_rng(0).integers(256, size=200).tolist()
CUE = TEXT[40:60]
SMALL = {"window": 24, "chunk": 16, "initial_tokens": 4, "min_event": 3, "max_event": 10}
LLAMA3 = {
    "rope_type": "llama3",
    "rope_theta": 5e5,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}


@pytest.fixture(scope="module")
def network():
    return tiny_model().network


def small(**changes):
    return EpisodicSettings(**SMALL | {"retrieval_budget": 20} | changes)


def retrieve(memory, layer, query, *cues):
    return np.flatnonzero(memory.retrieve(layer, query.reshape(1, -1), cues)).tolist()


def distance_from_stock(settings, **architecture):
    ours, stock = tiny_model(**architecture).network, tiny_model("sdpa", **architecture).network
    (states,) = recall(read(ours, TEXT, settings), [Cue(CUE)])
    expected = stock(torch.tensor([TEXT + CUE])).logits[0, len(TEXT) :]
    return (ours.lm_head(states[-1]) - expected).abs().max()


@pytest.mark.parametrize(
    "architecture",
    [
        {},
        {"rope_parameters": LLAMA3},
        {"family": "mistral"},
        {"family": "qwen2"},
        {"family": "qwen3", "head_dim": 16},
    ],
    ids=["llama", "llama3", "mistral", "qwen2", "qwen3"],
)
@pytest.mark.parametrize(
    "settings",
    [
        None,
        small(window=len(TEXT + CUE)),
        small(retrieval_budget=1000, positions="true"),
        small(retrieval_budget=1000, positions="true", refinement="modularity", contiguity=0.3),
    ],
    ids=["full", "all in the window", "all retrieved", "all retrieved, refined"],
)
def test_logits_equal_stock_attention(settings, architecture):
    assert distance_from_stock(settings, **architecture) < 1e-3


@pytest.mark.parametrize(
    "settings",
    [small(), small(retrieval_budget=1000), small(positions="true")],
    ids=["window too small", "positions lost", "events lost"],
)
def test_logits_differ_once_anything_is_lost(settings):
    assert distance_from_stock(settings) > 0.1


@pytest.mark.parametrize("positions", ["collapsed", "context"])
def test_far_keys_sit_at_the_edge_of_the_window_or_their_apparent_age_beyond(network, positions):
    memory = read(network, TEXT, small(positions=positions, context_timescale=100))
    query, key, value = torch.randn(3, 4, 5, 8, generator=torch.Generator().manual_seed(1))
    with torch.inference_mode():
        memory.reserve(5)
        (output,) = memory.attend(1, query[None], key[None, :2], value[None, :2], [Cue([0] * 5)])
        events = retrieve(memory, 1, rotate(query, memory.angles[:, 23:24]).mean(1))
    edges = memory.edges
    forgotten = {
        token
        for event in set(range(len(edges) - 1)) - set(events)
        for token in range(edges[event], edges[event + 1])
    }
    assert len(forgotten) > 100
    beyond = np.zeros(len(TEXT) + 5)
    if positions == "context":
        beyond[: edges[-1]] = np.repeat(memory._context.ages, np.diff(edges, prepend=0))
        assert beyond[0] > 50
    for head, step in np.ndindex(4, 5):
        now = len(TEXT) + step
        seen = [token for token in range(now + 1) if token not in forgotten]
        distances = torch.tensor([min(now - token, 23) + beyond[token] for token in seen])
        queries = rotate(query[head, step], memory.angles_at(distances))
        scores = (queries * memory.keys[1, head // 2, seen]).sum(-1) / 8**0.5
        expected = scores.softmax(0) @ memory.values[1, head // 2, seen]
        torch.testing.assert_close(output[head, step], expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize("length", [20, 30], ids=["within the window", "beyond it"])
@pytest.mark.parametrize(
    "settings",
    [None, small(contiguity=0.5), small(positions="context"), small(positions="true")],
)
def test_cues_affect_neither_each_other_nor_the_memory(network, settings, length):
    memory = read(network, TEXT, settings)
    cues = [Cue(TEXT[:7])]
    for start, forced in (40, False), (100, True), (150, False):
        cues.append(Cue(TEXT[start : start + length], [range(start, start + length)], forced))
    alone = [next(recall(memory, [cue])) for cue in cues]
    torch.testing.assert_close(list(recall(memory, cues)), alone, atol=1e-4, rtol=0)


def test_events_begin_at_surprising_tokens(network):
    memory = read(network, TEXT, small(window=len(TEXT)))
    logits = tiny_model("sdpa").network(torch.tensor([TEXT])).logits[0, :-1]
    surprisal = np.r_[np.nan, -logits.log_softmax(-1)[range(len(TEXT) - 1), TEXT[1:]].numpy()]
    expected = (surprisal[96:112] - surprisal[1:96].mean()) / surprisal[1:96].std()
    np.testing.assert_allclose(memory.surprise[96:112], expected, atol=1e-3)

    memory = read(network, TEXT, small())
    assert len(TEXT) - 23 - 10 < memory.edges[-1] <= len(TEXT) - 23
    for start, stop in zip(memory.edges, memory.edges[1:]):
        assert 3 <= stop - start <= 10
        assert memory.surprise[stop] > 1 or stop - start == 10
        assert (memory.surprise[start + 3 : stop] <= 1).all()


def test_events_are_indexed_by_their_most_attended_keys(network):
    memory = read(network, TEXT, small(retrieval_budget=1000, positions="true", representatives=2))
    stock = tiny_model("eager").network(torch.tensor([TEXT]), output_attentions=True)
    received = stock.attentions[1][0].triu(-23).sum(1)
    query = torch.randn(4, 8, generator=torch.Generator().manual_seed(2))
    similarity = [
        sum(
            memory.keys[1, head // 2, start + received[head, start:stop].topk(2).indices].mean(0)
            @ query[head]
            for head in range(4)
        )
        for start, stop in zip(memory.edges, memory.edges[1:])
    ]
    memory.settings = small(retrieval_budget=30)
    retrieved = retrieve(memory, 1, query)
    assert 2 < len(retrieved) < 10
    assert set(retrieved) == set(np.argsort(similarity)[-len(retrieved) :])


@pytest.mark.parametrize("criterion", ["modularity", "conductance"])
def test_refinement_moves_boundaries_back_within_the_size_limits(network, criterion):
    plain = read(network, TEXT, small()).edges
    refined = read(network, TEXT, small(refinement=criterion)).edges
    first = np.flatnonzero(plain[:15] != refined[:15])[0]
    assert refined[first] < plain[first]
    assert set(np.diff(refined)) <= set(range(3, 11))


def test_contiguity_adds_the_neighbours_of_the_best_match(network):
    memory = read(
        network, TEXT, small(min_event=5, max_event=5, retrieval_budget=15, contiguity=0.6)
    )
    cue = Cue(CUE, sources=[range(54, 59)], forced=True)
    assert retrieve(memory, 0, torch.ones(32), cue) == [9, 10, 11]


def test_forcing_retrieves_the_whole_source_even_over_budget(network):
    own, forced = (Cue(CUE, [range(40, 90)], forced) for forced in (False, True))
    list(recall(read(network, TEXT, small()), [own, forced]))
    assert forced.retrieved == [1, 1]
    assert max(own.retrieved) < 0.6
