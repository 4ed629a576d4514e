"""The readers of other people's data, against numbers that can be had without our analyses."""

import numpy as np
import pytest

from reinstate.analysis.subjects import subject_means
from reinstate.experiments.judgment.regression import Regression
from reinstate.studies.judgment import published
from reinstate.studies.judgment.bids.regressions import bids_of, exclusions


def test_the_bids_agree_with_a_separate_fit_of_their_authors_models(mirror):
    trials = published.read_mason2017(mirror / "mason2017")
    assert set(trials.subject.to_numpy()) == set(range(72))
    too_few_trials, too_few_recalls, no_bid, _ = exclusions(trials).values()
    people = trials.isel(row=~too_few_trials & ~too_few_recalls)
    assert len(set(people.subject.to_numpy())) == 62
    curve = people.recalled.mean("row").to_numpy()
    assert curve == pytest.approx([0.50, 0.48, 0.43, 0.41, 0.41, 0.50, 0.61], abs=0.006)

    bids = bids_of(trials, false_recalls=True)
    bids = bids.where(~(too_few_trials | too_few_recalls | no_bid | np.isnan(bids.recalled_mean)))
    assert len(bids.bid) == 1779
    true, recalled, both = (
        Regression(f"bid ~ {terms}", bids)
        for terms in ("true_mean", "recalled_mean", "true_mean + recalled_mean")
    )
    assert true.fit.llf_ml == pytest.approx(-6424.8, abs=0.05)
    # Whether repeated responses count moves the next numbers by this much.
    assert recalled.fit.llf_ml == pytest.approx(-6465.8, abs=3)
    assert 2 * (both.fit.llf_ml - true.fit.llf_ml) == pytest.approx(125, abs=3)
    slope = both.contrast({"recalled_mean": 1})
    assert (slope.value, slope.se) == pytest.approx((0.34, 0.03), abs=0.01)


@pytest.mark.parametrize(
    ("sample", "accuracy", "recall", "error"), [("1A", 63.6, 63.0, 2.5), ("1B", 60.8, 64.7, 2.8)]
)
def test_the_offers_give_their_authors_accuracy_and_recall(mirror, sample, accuracy, recall, error):
    offers = published.read_nicholas2025(mirror / "nicholas2025", sample)
    worth_taking = offers.value.where(offers.offered).sum("item") > 0
    correct = (offers["take"] == worth_taking).where(offers["take"].notnull()).to_numpy()
    per_person = subject_means(correct, offers.subject.to_numpy())
    assert 100 * per_person.mean() == pytest.approx(accuracy, abs=0.05)

    items = published.read_nicholas2025_recalls(mirror / "nicholas2025", sample)
    rates = 100 * items.groupby("wid").recalled.mean()
    assert (rates.mean(), rates.sem()) == pytest.approx((recall, error), abs=0.05)


def test_every_sample_has_its_people_under_numbers(mirror):
    for sample, n in zip(["1A", "1B", "2", "3A", "3B", "4"], [67, 50, 75, 50, 83, 125]):
        offers = published.read_nicholas2025(mirror / "nicholas2025", sample)
        assert set(offers.subject.to_numpy()) == set(range(n))
        assert offers.sizes["item"] == 6
        assert offers.offered.any("item").all()
        assert offers.told_before.any() == (sample in ("3A", "3B", "4"))
