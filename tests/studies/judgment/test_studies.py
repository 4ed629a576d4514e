"""Chapter 4's studies, from their units to the estimates that decide their verdicts."""

from importlib import import_module

import numpy as np
import pytest
import xarray as xr

from reinstate.experiments.judgment import gridworld_analysis, grocery_analysis
from reinstate.experiments.judgment.files import gridworld_table, grocery_table
from reinstate.experiments.judgment.grocery_analysis import RECOGNISED, lists_of
from reinstate.experiments.judgment.grocery_task import member_positions
from reinstate.experiments.judgment.participants import (
    Population,
    gridworld_accounts,
    simulate_gridworld,
    simulate_grocery,
)
from reinstate.pipeline.declarations.settings import Settings
from reinstate.pipeline.declarations.study import discover
from reinstate.pipeline.units import Inputs
from reinstate.studies.judgment.offers.regressions import offer_table
from reinstate.studies.judgment.power import simulate as power
from reinstate.studies.judgment.power.analyse import people_needed, recovery_table
from reinstate.studies.judgment.samples import recruit

STUDIES = discover(Settings())


@pytest.fixture(autouse=True)
def _few_resamples(monkeypatch):
    """No test here reads the intervals of R²."""
    monkeypatch.setattr(grocery_analysis, "_RESAMPLES", 2)


def parameters(name, **changes):
    simulate = import_module(f"reinstate.studies.judgment.{name}.simulate")
    return simulate.Parameters(**STUDIES[name].variants[0].parameters | changes)


def analyse(name, stores, **changes):
    stores = {kind: store.expand_dims(kind) for kind, store in stores.items()}
    rng = np.random.default_rng(0)
    return STUDIES[name].module("analyse").analyse(stores, parameters(name, **changes), rng=rng)


def run(name, files=None, **changes):
    inputs, rng = Inputs({}, {}, files or {}, {}), np.random.default_rng(0)
    units = STUDIES[name].module("simulate").units(parameters(name, **changes), inputs)
    return analyse(name, {unit.kind: unit.run(rng=rng) for unit in units}, **changes)


def includes_zero(estimate):
    """Within three standard errors, since a test asks this of many estimates."""
    return abs(estimate.value) < 3 * estimate.se


@pytest.mark.parametrize(
    ("name", "test"), [("grocery", "recall-5-vs-2"), ("gridworld", "above-chance")]
)
def test_people_are_recruited_until_the_published_number_remain(name, test):
    found = run(name, sample=14)
    assert found.tables[f"{name}_exclusions"].subjects.iloc[-1] == 14
    assert found.estimates[f"{name}-{test}"].statistic.startswith("t(13) = ")


def test_recruiting_stops_at_the_last_subject_needed():
    trials = simulate_grocery(5, rng=0)
    kept = (trials.subject != 2).to_numpy()
    assert set(trials.subject.to_numpy()[recruit(trials, kept, 3)]) == {1, 2, 3, 4}
    with pytest.raises(ValueError, match="only 4 of the 5"):
        recruit(trials, kept, 5)


@pytest.mark.parametrize(
    ("name", "simulate", "tabulate"),
    [
        ("grocery", simulate_grocery, grocery_table),
        ("gridworld", simulate_gridworld, gridworld_table),
    ],
)
def test_a_file_replaces_the_simulation(name, simulate, tabulate, tmp_path):
    files = {"trials": tmp_path / "people.csv"}
    tabulate(simulate(11, rng=0)).query("event != 'cue'").to_csv(files["trials"], index=False)
    assert run(name, files).estimates[f"{name}-retained"].n == 11


def test_the_calibrated_participants_have_peoples_levels():
    rng = np.random.default_rng(0)
    trials = simulate_gridworld(600, population=parameters("gridworld").explorers, rng=rng)
    found = gridworld_analysis.analyse_gridworld(trials).estimates
    assert found["recalls_per_path"].value == pytest.approx(1.94, abs=0.08)
    assert found["optimal"].value == pytest.approx(0.6909, abs=0.02)

    lists = lists_of(simulate_grocery(3000, population=parameters("grocery").shoppers, rng=rng))
    found = grocery_analysis.effects(lists)
    for end, printed in {"1": 3.33, "5": 3.80}.items():  # the means of three t values each
        tests = [found[f"recall_{end}_vs_{middle}"] for middle in (2, 3, 4)]
        t_values = [test.value / test.sd * np.sqrt(134) for test in tests]
        assert np.mean(t_values) == pytest.approx(printed, abs=0.7)


@pytest.mark.parametrize("planted", [True, False])
def test_grocery_finds_ends_that_weigh_more_and_a_cue_that_raises_its_neighbours(planted):
    rng = np.random.default_rng(0)
    trials = simulate_grocery(400, rng=rng)
    lists = lists_of(trials)
    chances = np.full(lists.prices.shape, 0.6)
    weights = np.full(5, 0.5)
    if planted:
        chances[lists.cue == RECOGNISED] = [0.4, 0.8, 0.6, 0.8, 0.3]
        weights += [0.2, 0, 0, 0, 0.4]
    ranks = np.where(rng.random(chances.shape) < chances, 0, -1)
    members = member_positions(trials.in_category.to_numpy())
    np.put_along_axis(trials.partial_recall.to_numpy(), members, ranks, axis=1)
    trials["partial_estimate"] = "row", lists.prices @ weights + rng.normal(size=len(ranks))

    found = analyse("grocery", {"trials": trials}, tolerated_misestimates=4).estimates
    expected = {
        "weight-first-vs-middle": 0.2,
        "weight-last-vs-middle": 0.4,
        "cue-neighbours": 0.2,
        "cue-primacy": 0.2,
        "cue-recency": 0.3,
    }
    for name, size in expected.items():
        estimate = found[f"grocery-{name}"]
        assert abs(estimate.value - (size if planted else 0)) < 3 * estimate.se < size
    ends = found["grocery-cue-recognised-weights"]["2 vs 5"]
    assert (abs(ends.high) < 0.2 * ends.sd) != planted  # "no difference" can pass, and can fail


@pytest.mark.parametrize(
    ("account", "rival"), [("perfect_memory", "perfect-memory"), ("model_free", "model-free")]
)
def test_gridworld_favours_recall_rates_only_where_they_made_the_choices(account, rival):
    accounts = gridworld_accounts(300, parameters("gridworld").explorers, np.random.default_rng(0))
    name = f"gridworld-recall-rates-likelier-than-{rival}"
    assert analyse("gridworld", {"trials": accounts["recall_rates"]}).estimates[name].low > 0
    assert analyse("gridworld", {"trials": accounts[account]}).estimates[name].high < 0


@pytest.mark.parametrize("follows_recall", [True, False])
def test_bids_tell_a_mean_of_what_is_recalled_from_the_true_mean(follows_recall):
    rng = np.random.default_rng(0)
    values = rng.uniform(20, 80, (20 * 32, 7))
    recalled = rng.random(values.shape) < [0.8, 0.4, 0.4, 0.4, 0.4, 0.4, 0.9]
    recalled[:, 0] |= ~recalled.any(axis=1)
    bid = values.mean(axis=1, where=recalled if follows_recall else True)
    people = xr.Dataset(
        {
            "subject": ("row", np.repeat(range(20), 32)),
            "value": (("row", "position"), values),
            "recalled": (("row", "position"), recalled),
            "recall_given": ("row", np.full(len(bid), True)),
            "bid": ("row", bid + rng.normal(0, 3, len(bid)) + np.repeat(rng.normal(0, 2, 20), 32)),
            "bid_first": ("row", np.arange(len(bid)) % 2 == 0),
        }
    )
    found = analyse("bids", {"people": people}).estimates
    assert found["bids-recall-first-vs-middle"].value == pytest.approx(0.4, abs=0.05)
    assert found["bids-recall-last-vs-middle"].value == pytest.approx(0.5, abs=0.05)
    for name in [
        "weight-first-vs-middle",
        "weight-last-vs-middle",
        "weights-follow-recall",
        "recalled-beyond-true",
        "recalled-weigh-more",
    ]:
        estimate = found[f"bids-{name}"]
        assert estimate.low > 0 if follows_recall else includes_zero(estimate)
    for name in ("bids-recalled-over-true", "bids-recalled-over-true-r2"):
        assert found[name].low > 0 if follows_recall else found[name].high < 0


@pytest.mark.parametrize("rule", ["own_recall", "true_total"])
def test_offers_tell_choices_by_recall_from_choices_by_the_true_values(rule):
    rng, shape, cell = np.random.default_rng(0), (800, 6), ("row", "item")
    values = rng.choice([-2.0, -1, 1, 2], shape)
    sample = xr.Dataset(
        {
            "subject": ("row", np.repeat(range(20), 40)),
            "told_before": ("row", np.arange(800) % 4 == 0),
            "take": ("row", np.zeros(800)),
            "offered": (cell, rng.random(shape) < 0.5),
            "value": (cell, values),
            "recalled": (cell, rng.random(shape) < 0.6),
            "reported_value": (cell, values + rng.normal(0, 0.5, shape)),
        }
    )
    offers = offer_table({"A": sample, "B": sample})
    offers["take"] = np.where(2 * offers[rule] > rng.logistic(size=len(offers)), 1.0, 0.0)
    people = xr.Dataset({name: ("offer", offers[name].to_list()) for name in offers})
    found = analyse("offers", {"people": people}, folds=2).estimates
    leads = [
        found["offers-own-recall-over-true"],
        *found["offers-own-recall-in-each-sample"].values(),
    ]
    assert [lead.n for lead in leads] == [40, 20, 20]
    if rule == "own_recall":
        assert min(lead.low for lead in leads) > 0
        assert found["offers-recalled-weigh-more"].low > 0
        assert includes_zero(found["offers-forgotten-weight"])
    else:
        assert max(lead.high for lead in leads) < 0
        assert includes_zero(found["offers-recalled-weigh-more"])


@pytest.mark.parametrize(
    ("experiment", "effect", "rival"),
    [
        (power.shop, "recalled_over_true", "perfect_memory"),
        (power.explore, "own_recalls_over_model_free", "model_free"),
    ],
)
def test_the_deciding_effect_changes_sign_with_the_account(experiment, effect, rival):
    found = experiment([20, 80], Population(), rng=np.random.default_rng(0))
    found = found.sel(size=80, effect=effect)
    assert found.low.sel(account="episodic") > 0 > found.high.sel(account=rival)


def test_the_rule_that_beats_both_others_wins():
    leads = {
        "recall_rates_{}_model_free": [1, 1, -1, 1],
        "recall_rates_{}_perfect_memory": [1, -1, 1, 1],
        "perfect_memory_{}_model_free": [1, 1, -1, -1],
    }
    effects = {name.format("over"): lead for name, lead in leads.items()}
    effects |= {name.format("likelier_than"): [-1] * 4 for name in leads}
    values = xr.DataArray([list(effects.values())], dims=["account", "effect", "unit"])
    values = values.assign_coords(effect=list(effects), account=["episodic"])
    shares = recovery_table(values, "unit").set_index(["score", "winner"])["mean"]
    assert dict(shares["accuracy"]) == {
        "model_free": 0.25,
        "perfect_memory": 0.25,
        "recall_rates": 0.5,
    }
    assert shares["likelihood", "model_free"] == 1


def test_half_the_t_needs_four_times_the_people():
    assert people_needed(1.4008 + np.array([-0.01, 0, 0.01]), 50).value == pytest.approx(
        200, abs=0.1
    )
    assert people_needed(np.array([-1, 0, 1.2]), 50).degenerate
