"""Each simulation's printed numbers, under several readings that see the same stimuli.

A reading is a mapping of parameters. Statistics are those of the source, at its sizes.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np
from pydantic import BaseModel, PositiveInt

from reinstate.experiments.events.boundaries import binned, scaled_agreement
from reinstate.experiments.events.films import generated_film, with_mean_norm
from reinstate.memory.event_parameters import Encoding, Retrieval
from reinstate.memory.hierarchy import HierarchicalTCMSR
from reinstate.studies.events import list_scores as scores
from reinstate.studies.events import switching
from reinstate.studies.events.graph import N_FEATURES, parse, session

Reading = dict[str, Any]
Numbers = dict[str, float]

# Readings that hardly mark a boundary in their first instances are not run further.
_FIRST_INSTANCES = 4
_FEW_PARSES = 0.05


class Sizes(BaseModel):
    n_plinko_instances: PositiveInt
    n_film_frames: PositiveInt
    n_graph_instances: PositiveInt
    n_graph_training: PositiveInt
    n_trials: PositiveInt
    n_runs: PositiveInt


def encoding(reading: Reading) -> Encoding:
    """The reading's encoding, with the tabled drift taken to mean what the reading says."""
    tabled = reading["discount"]
    drift = 1 - tabled if reading["tabled_drift"] == "discount" else tabled
    discount = 1 - tabled if reading["tabled_drift"] == "drift" else tabled
    return Encoding(**_own(Encoding, reading) | {"encoding_drift": drift, "discount": discount})


def plinko(p: Sizes, readings: list[Reading], rng: np.random.Generator) -> list[Numbers]:
    """Simulation 0. What the models earn is left out: no reading can value an unseen placement."""
    middle = [switching.BOARD.centre]
    sessions = [switching.training(middle, 25, 3, rng) for _ in range(p.n_plinko_instances)]
    found = []
    for reading in readings:
        recovered = []
        for paths, modes in sessions:
            events = HierarchicalTCMSR(encoding(reading), rng=rng).encode(paths).event
            recovered.append(switching.recovers(events, modes))
            if len(recovered) == 1 and not events.any():
                break
        found.append({"modes": float(np.mean(recovered))})
    return found


def film(p: Sizes, readings: list[Reading], rng: np.random.Generator) -> list[Numbers]:
    """Simulation 1, on a generated film of about fifteen scenes."""
    frames, scenes = generated_film(p.n_film_frames, scene_length=p.n_film_frames / 15, rng=rng)
    frames, seconds = with_mean_norm(frames, 10), np.arange(len(frames)) // 30
    planted = binned(np.diff(scenes, prepend=0), seconds)
    found = []
    for reading in readings:
        result = HierarchicalTCMSR(encoding(reading), rng=rng).encode(frames)
        log_probability = np.bincount(seconds, -np.logaddexp(0, -result.log_odds))
        agreement = scaled_agreement(binned(result.boundary, seconds), planted)
        r = np.corrcoef(log_probability[1:], planted[1:])[0, 1]
        found.append({"agreement": agreement, "log_probability": r})
    return found


def graph(p: Sizes, readings: list[Reading], rng: np.random.Generator) -> list[Numbers]:
    """Simulation 2: paired t tests over 50 instances."""
    sessions = [session(p.n_graph_training, 600, rng) for _ in range(p.n_graph_instances)]
    found = []
    for parameters in map(encoding, readings):
        rates = []
        for seen in sessions:
            rates.append(seen.rates(parse(parameters, seen.training, seen.test, rng)[0]))
            if len(rates) == _FIRST_INSTANCES and np.mean(rates) < _FEW_PARSES:
                break
        (crossing, within), hamiltonian = np.moveaxis(np.array(rates), 0, -1)
        numbers = {"crossing": crossing.mean(), "within": within.mean()}
        if len(rates) == len(sessions):
            numbers["all_walks"] = _paired_t(crossing - within, 50)
            numbers["hamiltonian"] = _paired_t(hamiltonian[0] - hamiltonian[1], 50)
        found.append({"all_walks": np.nan, "hamiltonian": np.nan} | numbers)
    return found


def shifts(p: Sizes, readings: list[Reading], rng: np.random.Generator) -> list[Numbers]:
    """Simulation 3: t(398) compares 200 experiments a condition, each the mean of 12 trials."""

    def t(values: np.ndarray, baseline: np.ndarray | None = None) -> float:
        gain = values if baseline is None else values - baseline
        return gain.mean() / np.sqrt(gain.var(axis=1, ddof=1).mean() / (12 * 200))

    lists, found = np.arange(24) // 12, []
    for alike, shift, no_shift in _recalls(p, readings, lists, rng):
        with_shift, without = scores.recalled(shift), scores.recalled(no_shift)
        numbers = {
            "shift_all": t(with_shift.mean(axis=-1), without.mean(axis=-1)),
            "contiguity": t(scores.contiguity(shift, lists)),
            "recency": t(scores.recency(with_shift, lists)),
        }
        for reading in alike:
            items = scores.boundary_items(lists, reading["boundary_items"])
            gain = t(with_shift[..., items].mean(axis=-1), without[..., items].mean(axis=-1))
            found.append(numbers | {"shift_boundary": gain})
    return found


def order(p: Sizes, readings: list[Reading], rng: np.random.Generator) -> list[Numbers]:
    """Simulation 4: paired t tests over 4,000 recalls, less those that lack a transition."""
    lists, found = np.arange(25) // 5, []
    for alike, shift, no_shift in _recalls(p, readings, lists, rng):
        with_shift = scores.recalled(shift)
        gain = with_shift.astype(float) - scores.recalled(no_shift)
        numbers = {"order_all": _paired_t(gain.mean(axis=-1), 4000), "recall": with_shift.mean()}
        at_boundaries, transitions = {}, {}
        for which in {reading["boundary_items"] for reading in alike}:
            share = gain[..., scores.boundary_items(lists, which)].mean(axis=-1)
            at_boundaries[which] = {"order_boundary": _paired_t(share, 4000)}
        for scoring in {reading["scoring"] for reading in alike}:
            boundary, pre, other = scores.in_order(shift, lists, scoring).reshape(-1, 3).T
            transitions[scoring] = {
                "boundary_pre": _paired_t(boundary - pre, 1604),
                "boundary_other": _paired_t(boundary - other, 2526),
                "pre_other": _paired_t(pre - other, 2574),
                "in_order": np.nansum(other) / np.isfinite(other).sum(),
                "with_boundary": 4000 * np.isfinite(boundary - other).mean(),
                "with_pre": 4000 * np.isfinite(pre - other).mean(),
            }
        for reading in alike:
            own = at_boundaries[reading["boundary_items"]] | transitions[reading["scoring"]]
            found.append(numbers | own)
    return found


def _recalls(
    p: Sizes, readings: list[Reading], lists: np.ndarray, rng: np.random.Generator
) -> Iterator[tuple[list[Reading], np.ndarray, np.ndarray]]:
    """Readings that differ only in scoring, and (trial, run, output) their recalls by condition.

    All of the `readings` must store the same memories, which are made once.
    """
    trials = rng.standard_normal((p.n_trials, len(lists), N_FEATURES))
    conditions = {"no shift": 0 * lists, "recurring": lists % 2, "separate": lists}
    memories: dict[str, list] = {name: [] for name in conditions}
    for name, events in conditions.items():
        for words in trials:
            model = HierarchicalTCMSR(encoding(readings[0]), rng=rng)
            model.encode(words, events)
            memories[name].append(model.retriever(Retrieval(**_own(Retrieval, readings[0]))))

    def recall(condition: str, rules: Retrieval) -> np.ndarray:
        for memory in memories[condition]:
            memory.parameters = rules
        return np.array([memory.free_recall(p.n_runs, rng=rng) for memory in memories[condition]])

    for settings, same_rules in groupby(readings, lambda reading: _own(Retrieval, reading)):
        rules = Retrieval(**settings)
        no_shift = recall("no shift", rules)
        for recur, alike in groupby(same_rules, lambda reading: reading.get("events_recur")):
            yield list(alike), recall("recurring" if recur else "separate", rules), no_shift


def _paired_t(differences: np.ndarray, n: int) -> float:
    """The t that `n` differences like these would give."""
    present = differences[np.isfinite(differences)]
    return np.sqrt(n) * present.mean() / present.std(ddof=1) if len(present) > 2 else np.nan


def _own(kind: type[BaseModel], reading: Reading) -> Reading:
    fields = kind.model_fields
    return {name: value for name, value in reading.items() if name in fields}
