"""Chapter 5's analyses, on stores with a planted effect, its reverse, none, or a broken model."""

import numpy as np
import pytest
import xarray as xr

from reinstate.analysis.estimates import Estimate
from reinstate.pipeline import verdicts
from reinstate.pipeline.declarations.claims import load_claims
from reinstate.pipeline.declarations.settings import Settings
from reinstate.pipeline.declarations.study import discover
from reinstate.studies.events.film_search.analyse import stepping_stones
from reinstate.studies.events.list_scores import TRANSITIONS

STUDIES = discover(Settings(preset="paper"))
CLAIMS = {claim.id: claim for listed in load_claims(STUDIES).values() for claim in listed}
FAILS = {"outside", "absent"}
MODELS = ["intact", "no learning", "equal samples"]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def places(study, kind, units):
    """Where the analysis of these units puts each of the study's claims."""
    stores = {kind: xr.concat(units, kind)}
    parameters = STUDIES[study].checked(STUDIES[study].variants[0])
    analyse = STUDIES[study].module("analyse").analyse
    found = analyse(stores, parameters, rng=np.random.default_rng(1))

    def place(claim):
        estimate = found.estimates[CLAIMS[claim].estimate_name]
        conditions = {"": estimate} if isinstance(estimate, Estimate) else estimate
        return verdicts.judge(CLAIMS[claim], conditions)[0]

    return place


def plinko(choices, n_events=3):
    modes = np.arange(3).repeat(12)
    models = ["hierarchical", "flat", "true modes", "shuffled modes"]
    return xr.Dataset(
        {
            "true_mode": ("trial", modes),
            "event": ("trial", modes % n_events),
            "choice": (("model", "board"), [choices, [1, 1], choices, [1, 1]]),
            "successors": (("model", "mode", "cell"), np.zeros((4, 3, 90))),
        },
        {"model": models, "mode": ["unbiased", "left-biased", "right-biased"]},
    )


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        (plinko([2, 0]), {"inside"}),  # against the drift of a left- and a right-biased board
        (plinko([0, 2]), FAILS),
        (plinko([1, 1]), FAILS),
        (plinko([2, 0], n_events=1), {"degenerate"}),
    ],
)
def test_plinko_rewards_a_ball_dropped_against_the_bias(unit, expected):
    assert places("switching_plinko", "instance", [unit] * 3)("plinko-hierarchy-earns") in expected


@pytest.mark.parametrize(
    ("rate", "n_events", "expected"),
    [(0.5, 9, {"inside"}), (0.3, 9, FAILS), (0.1, 9, FAILS), (0.5, 1, {"degenerate"})],
)
def test_communities_need_more_parses_at_crossings(rng, rate, n_events, expected):
    rates = [[rate, 0.3], [0.2, 0.3], [0.2, 0.3]]
    units = [
        xr.Dataset(
            {
                "parsed": (("walks", "model", "step"), rng.normal(rates, 0.05, (2, 3, 2))),
                "n_events": ("model", [n_events] * 3),
            },
            {"model": MODELS, "walks": ["all", "hamiltonian"], "step": ["crossing", "within"]},
        )
        for _ in range(100)
    ]
    place = places("communities", "instance", units)
    assert {place("communities-all"), place("communities-hamiltonian")} <= expected


def recall_units(n_items, shift, no_shift):
    """Trials of four recalls by each model in each condition, made by the functions given."""

    def padded(recall):
        return np.pad(recall, (0, n_items - len(recall)), constant_values=-1)

    def trial():
        recalls = [[padded(recall()) for _ in range(4)] for recall in (shift, no_shift)]
        unlearned = [recalls[1]] * 2
        return xr.Dataset(
            {"recalls": (("model", "condition", "run", "output"), [recalls, unlearned, recalls])},
            {"model": MODELS, "condition": ["shift", "no shift"]},
        )

    return [trial() for _ in range(10)]


@pytest.mark.parametrize(("n_recalled", "expected"), [(18, {"inside"}), (12, FAILS), (6, FAILS)])
@pytest.mark.filterwarnings("ignore:Precision loss")  # every recall is equally long
def test_a_shift_must_raise_recall(rng, n_recalled, expected):
    def some(n):
        return lambda: rng.permutation(24)[:n]

    units = recall_units(24, some(n_recalled), some(12))
    assert places("event_shifts", "trial", units)("shift-all") in expected


def test_order_must_break_at_boundaries(rng):
    def in_chunks(cuts):
        chunks = np.split(np.arange(25), cuts)
        return lambda: np.concatenate([chunks[i] for i in rng.permutation(len(chunks))])

    def place(cuts):
        units = recall_units(25, in_chunks(cuts), in_chunks([]))
        return places("event_order", "trial", units)("order-boundary-other")

    assert place([5, 10, 15, 20]) == "inside"
    assert place([2, 7, 12, 17]) in FAILS
    assert place([]) in FAILS


def searched_film(rng, time, n_boundaries):
    boundary = np.isin(np.arange(1000), rng.choice(np.arange(1, 1000), n_boundaries, replace=False))
    start, target = np.sort(rng.integers(1000, size=(2, 80)), axis=0)
    n_passed = stepping_stones(boundary, start, target)[:, 0]
    outcomes = {
        "n_samples": time(n_passed, target - start) + rng.integers(1, 20, 80),
        "found": np.ones(80, bool),
        "in_scene": np.ones(80, bool),
    }
    return xr.Dataset(
        {
            "boundary": ("frame", boundary),
            "start": ("search", start),
            "target": ("search", target),
            "published": ("search", np.arange(80) < 12),
            **{name: (("model", "search"), [values] * 2) for name, values in outcomes.items()},
            "neighbour_distance": (("anchor", "neighbour"), [[0.1]]),
            "random_distance": (("anchor", "random"), [[1.0]]),
        },
        {"model": MODELS[:2]},
    )


@pytest.mark.parametrize(
    ("time", "n_boundaries", "expected"),
    [
        (lambda n_passed, duration: 50 * n_passed, 12, {"inside"}),
        (lambda n_passed, duration: duration, 12, FAILS),
        (lambda n_passed, duration: duration, 0, {"degenerate"}),
    ],
)
def test_stepping_stones_must_beat_duration(rng, time, n_boundaries, expected):
    units = [searched_film(rng, time, n_boundaries) for _ in range(5)]
    assert places("film_search", "instance", units)("search-stepping-stones/film") in expected


@pytest.mark.parametrize(("people", "model"), [(0.2, -0.2), (-0.2, 0.2)])
def test_people_and_the_model_are_judged_apart_on_lists(rng, people, model):
    def person():
        effects = np.array([people, model])
        recalled = 0.5 + np.outer([1, 0], effects) + rng.normal(0, 0.02, (2, 2))
        in_order = 0.5 - np.outer(effects, [1, 0, 0]) + rng.normal(0, 0.02, (2, 3))
        return xr.Dataset(
            {
                "recalled": (("condition", "model"), recalled),
                "in_order": (("model", "transition"), in_order),
            },
            {
                "condition": ["shift", "no shift"],
                "model": ["people", "intact"],
                "transition": TRANSITIONS,
            },
        )

    place = places("shifts_people", "person", [person() for _ in range(12)])
    for claim in ("shift-people/polyn", "order-people/polyn"):
        assert place(claim) == ("inside" if people > 0 else "outside")
    for claim in ("shift-all/polyn", "order-boundary-other/polyn"):
        assert place(claim) == ("inside" if model > 0 else "outside")


@pytest.mark.parametrize(
    ("model", "effect", "rates"),
    [((0.5, 0.3), {"inside"}, "inside"), ((0.7, 0.9), FAILS, "outside")],
)
def test_the_model_s_parses_are_set_among_people_s(rng, model, effect, rates):
    def person(level):
        parsed = rng.normal([[level + 0.2, level], model], 0.01)
        coords = {"model": ["people", "intact"], "step": ["crossing", "within"]}
        return xr.Dataset({"parsed": (("model", "step"), parsed)}, coords)

    place = places("communities_people", "person", list(map(person, np.linspace(0.1, 0.5, 37))))
    assert place("communities-people/nussenbaum") == "inside"
    assert place("communities-all/nussenbaum") in effect
    assert place("communities-human-rates/nussenbaum") == rates
