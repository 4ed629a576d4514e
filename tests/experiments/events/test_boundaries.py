from itertools import combinations

import numpy as np
import pytest
from scipy.stats import pointbiserialr

from reinstate.analysis import score_boundaries

HUMAN = np.array([0, 5, 1, 0, 9, 2, 3])


def test_scores_match_an_enumeration_of_every_segmentation():
    every = [np.isin(range(7), marks) for marks in combinations(range(7), 2)]
    r = np.array([pointbiserialr(marks, HUMAN).statistic for marks in every])
    scaled = (r - r.min()) / np.ptp(r)
    score = score_boundaries(every[10], HUMAN, n_permutations=5000, rng=0)
    assert (score.r, score.scaled_r) == pytest.approx((r[10], scaled[10]))
    assert score.chance == pytest.approx(scaled.mean())
    assert score.p == pytest.approx(np.mean(r >= r[10] - 1e-12), abs=0.02)


def test_the_control_marks_as_many_of_the_largest_changes():
    features = np.array([[0, 1, 1, 1, 6, 6, 9]]).T
    score = score_boundaries([0, 1, 1, 0, 0, 0, 0], HUMAN, features=features)
    assert score.frame_difference == pytest.approx((9 + 3) / (9 + 5))


def test_bins_forgive_a_late_response():
    boundary, human = [0, 0, 1, 0, 0, 0], [0, 0, 0, 1, 0, 0]
    assert score_boundaries(boundary, human).scaled_r == 0
    assert score_boundaries(boundary, human, bin_size=2).scaled_r == 1


def test_agreement_is_undefined_without_boundaries():
    score = score_boundaries(np.zeros(7), HUMAN)
    assert score.n_boundaries == 0
    assert np.isnan(score[1:]).all()


@pytest.mark.parametrize(
    ("boundary", "message"), [(range(7), "not the steps' numbers"), ([0, 1], "one entry per step")]
)
def test_misshapen_boundaries_are_refused(boundary, message):
    with pytest.raises(ValueError, match=message):
        score_boundaries(boundary, HUMAN)
