import numpy as np
import pandas as pd
import pytest

from reinstate.studies.events.sherlock_raters import published


@pytest.mark.filterwarnings("ignore:Unknown extension")
def test_coarse_viewers_press_soon_after_sherlocks_scenes_begin(mirror):
    presses = published.read_sherlock_presses(mirror / "sherlock_raters")
    by_grain = presses.groupby("grain").subject.agg(["nunique", "size"])
    assert by_grain.to_numpy().tolist() == [[11, 462], [13, 5313]]

    onsets = published.read_sherlock_annotations(mirror / "sherlock").groupby("scene").onset.min()
    assert len(onsets) == 48
    coarse = presses.time[presses.grain == "coarse"].to_numpy()
    for run, peak in ((onsets[onsets < 1381], 2.5), (onsets[onsets >= 1381], 1.8)):
        delays = coarse[:, None] - run.to_numpy()
        centres = np.arange(-20, 20, 0.5)
        rates = np.array([np.sum(np.abs(delays - centre) <= 2) / 4 for centre in centres])
        baseline = np.sum(np.abs(delays) < 60) / 120
        assert 2 <= centres[rates.argmax()] <= 3.5
        assert rates.max() / baseline == pytest.approx(peak, abs=0.05)


def test_a_press_goes_to_the_nearest_onset():
    steps = pd.DataFrame({"onset": [0, 10, 14, 30]})
    presses = pd.DataFrame({"subject": ["b", "a", "a", "b"], "time": [3, 13.5, 15, 40]})
    marks = published.marks_by_step(steps.onset, presses, lag=2)
    assert marks.astype(int).tolist() == [[0, 1, 1, 0], [0, 0, 0, 1]]
