"""Screen the networks, then compare the conditions in those that pass.

Every interval is over networks. Each read texts of its own, so it includes both kinds of variation.
"""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.analysis.estimates import Estimate, Findings, degenerate, exact, mean
from reinstate.experiments.order.analysis import (
    CHANCE,
    accuracy,
    bin_distances,
    distance_slope,
    score,
)
from reinstate.experiments.order.examination import BOTH, CONTRAST, EPISODIC, FORCED, FULL
from reinstate.studies.recency.contrasts import episodic_contrasts, gain, level, unit_means
from reinstate.studies.recency.recency_trained.simulate import (
    Parameters,
    episodic_conditions,
    with_context,
)

FEWEST_NETWORKS = 3


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    """If too few networks pass, the figure shows them all and no comparison is estimated."""
    p, store = parameters, stores["network"]
    networks = _networks(store, p)
    enough = networks.passed.sum() >= FEWEST_NETWORKS
    compared = networks[networks.passed] if enough else networks
    trials = _trials(store.sel(network=compared.network.values), p.episodic.window)
    shortest, longest = (trials[trials.length == n] for n in (min(p.lengths), max(p.lengths)))
    scored = _scored(longest, p)

    comparisons = {
        "recency.full-rises": distance_slope(scored[scored.condition == FULL.name]),
        **episodic_contrasts(shortest, longest=scored, far=scored),
        **_remedy(scored, p),
        "all-pairs.full-attention": level(longest, FULL),
        "all-pairs.em-llm": level(longest, EPISODIC),
        "first-window.forced-retrieval": level(scored[scored.in_first_window], FORCED),
        "interior.forced-retrieval": level(scored[~scored.in_first_window], FORCED),
    }
    if not enough:
        reason = f"fewer than {FEWEST_NETWORKS} networks did the task with full attention"
        comparisons = dict.fromkeys(comparisons, degenerate(reason))

    contrasted = [condition.name for condition in CONTRAST]
    by_distance = bin_distances(scored[scored.condition.isin(contrasted)], p.distances)
    by_length = accuracy(trials[trials.condition.isin(contrasted)], ["condition", "length"])
    tables = {
        "order_distance": accuracy(by_distance, ["condition", "distance"]),
        "order_length": by_length.assign(window=p.episodic.window),
        "order_conditions": _conditions(p).merge(accuracy(scored, ["condition"])),
        "networks": networks,
    }
    return Findings(tables, _checks(store, networks, p) | comparisons)


def _networks(store: xr.Dataset, p: Parameters) -> pd.DataFrame:
    """A row for every network trained: its screening, and how EM-LLM's parts work in it."""
    correct = store.screening_log_odds.copy(data=score(store.screening_log_odds.values))
    early = store.screening_position < max(p.lengths) / 2
    same_half = early.isel(word=0) == early.isel(word=1)
    judgments = ["screening_text", "pair", "order"]
    longest = store.sel(length=max(p.lengths), condition=EPISODIC.name, drop=True)
    counts = longest.sum("text")
    retrieved = longest.retrieved.mean("text")
    columns = {
        "accuracy": correct.mean(judgments),
        "same_half": correct.where(same_half).mean(judgments),
        "attention": store.attention_on_quoted.max("head"),
        "attention_by_chance": store.quoted_share,
        "precision": counts.boundaries_found / counts.boundaries,
        "precision_by_chance": counts.planted_boundaries / counts.stored_tokens,
        "recall": counts.boundaries_found / counts.planted_boundaries,
        "retrieved_first": retrieved.isel(layer=0, drop=True),
        "retrieved_last": retrieved.isel(layer=-1, drop=True),
        "retrieved_best": retrieved.max("layer"),
        "retrieved_by_chance": (p.episodic.retrieval_budget / longest.stored_tokens).mean("text"),
        "event_tokens": counts.stored_tokens / counts.boundaries,
    }
    table = xr.Dataset(columns).to_dataframe().reset_index()
    return table.assign(passed=table.accuracy >= p.pass_mark)


def _checks(store: xr.Dataset, networks: pd.DataFrame, p: Parameters) -> dict[str, Estimate]:
    """What is reported over every network, whether it passed or not."""
    numbers_per_token = 2 * p.training.layers * p.training.width  # a key and a value in each layer
    event_numbers = networks.event_tokens * numbers_per_token
    return {
        "recency.full-above-chance": mean(networks.accuracy).against(CHANCE),
        "trained-compares-ages": mean(networks.same_half).against(CHANCE),
        "trained-finds-events": mean(networks.precision - networks.precision_by_chance),
        "trained-retrieves": mean(networks.retrieved_last - networks.retrieved_by_chance),
        **{name: mean(networks[name]) for name in networks.drop(columns=["network", "passed"])},
        "passed": exact(networks.passed.sum(), len(networks)),
        "context-size": exact(max(p.context_sizes)),
        "context-cost": mean(max(p.context_sizes) / event_numbers),
        "weights": exact(store.weights[0]),
        "longest": exact(max(p.lengths)),
        **{name: exact(value) for name, value in _numbers(p).items()},
    }


def _numbers(p: Parameters) -> dict[str, float]:
    """The nested parameters, which the manuscript can reach only as estimates."""
    groups = {"language": p.language, "training": p.training, "episodic": p.episodic}
    return {
        f"{group}.{name}": value
        for group, settings in groups.items()
        for name, value in settings
        if not isinstance(value, str)
    }


def _trials(store: xr.Dataset, window: int) -> pd.DataFrame:
    """A row per network, length, condition and pair, scored over both orders of presentation."""
    correct = store.log_odds.copy(data=score(store.log_odds.values)).mean("order")
    earlier, later = store.position.isel(word=0), store.position.isel(word=1)
    columns = {
        "correct": correct,
        "distance": later - earlier,
        "far": store.length - later >= window,
        "in_first_window": earlier < window,
    }
    trials = xr.Dataset(columns).to_dataframe().dropna().reset_index()
    return trials.assign(unit=trials.network, passage=trials.network)


def _scored(longest: pd.DataFrame, p: Parameters) -> pd.DataFrame:
    match p.scored_pairs:
        case "all":
            return longest
        case "outside the window":
            return longest[longest.far]
        case "outside the first window too":
            return longest[longest.far & ~longest.in_first_window]


def _remedy(scored: pd.DataFrame, p: Parameters) -> dict[str, Estimate]:
    """The context against collapsed positions, and against its control of true ones."""
    own, forced = (with_context(max(p.context_sizes), forced) for forced in (False, True))
    smallest = with_context(min(p.context_sizes), forced=False)
    lost = unit_means(scored, FULL) - unit_means(scored, EPISODIC)
    regained = unit_means(scored, own) - unit_means(scored, EPISODIC)
    return {
        "remedy-helps": gain(scored, own, EPISODIC),
        "remedy-helps-retrieved": gain(scored, forced, FORCED),
        "remedy-matches-positions": gain(scored, forced, BOTH).against(gain(scored, FORCED, BOTH)),
        "far.context": level(scored, own),
        "far.context-forced": level(scored, forced),
        "far.smallest-context": level(scored, smallest),
        "regained": mean(regained / lost[lost > 0]),
    }


def _conditions(p: Parameters) -> pd.DataFrame:
    """Say what each condition does with positions and with retrieval."""
    rows: list[tuple] = [(FULL.name, "true", "none", 0)]
    for condition in episodic_conditions(p):
        positions = condition.changes.get("positions", "collapsed")
        retrieval = "forced" if condition.forced else "own"
        size = condition.changes.get("context_size", 0)
        rows.append((condition.name, positions, retrieval, size))
    return pd.DataFrame(rows, columns=["condition", "positions", "retrieval", "context_size"])
