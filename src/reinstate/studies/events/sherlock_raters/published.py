"""An episode of Sherlock as timed pieces of text, with the boundaries that viewers marked."""

from pathlib import Path

import numpy as np
import pandas as pd

# Where each scanner run's first scene falls on the raters' clock, which has no cartoons.
_SHERLOCK_RUN_STARTS = (0, 1381)
_CARTOON_SECONDS = 39
_GRAINS = {"c": "coarse", "f": "fine"}


def read_sherlock_annotations(folder: Path) -> pd.DataFrame:
    """Read the descriptions of the episode by Chen et al. (2017), as the raters saw it.

    The cartoon that opens each scanner run is left out, as is the blank screen between the runs.
    The columns are `text`, `onset` in seconds, and `scene` from 0.
    """
    sheet = pd.read_excel(folder / "Sherlock_Segments_1000_NN_2017.xlsx").rename(columns=str.strip)
    start, text = sheet["Start Time (s)"], sheet["Scene Details - A Level"].str.strip()
    run = (start.diff() < 0).cumsum()  # the clock restarts
    annotations = pd.DataFrame(
        {
            "text": text,
            "onset": start - _CARTOON_SECONDS + np.take(_SHERLOCK_RUN_STARTS, run),
            "opens_scene": sheet["Scene Segments"].fillna("").str.strip() != "",
        }
    )
    shown = annotations[(start >= _CARTOON_SECONDS) & (text != "Black Screen")]
    shown = shown.assign(scene=shown.opens_scene.cumsum() - 1)
    return shown[["text", "onset", "scene"]].reset_index(drop=True)


def read_sherlock_presses(folder: Path) -> pd.DataFrame:
    """Read the `subject`, `grain` (coarse or fine) and `time` of each press (Sasmita, 2023)."""
    presses = pd.read_csv(folder / "esSherlock_SegmentData.csv")
    grain = presses.grain.map(_GRAINS)
    return pd.DataFrame({"subject": presses.subid, "grain": grain, "time": presses.bpTime})


def marks_by_step(onsets: pd.Series, presses: pd.DataFrame, lag: float = 0) -> np.ndarray:
    """(rater, step) whether a press, less `lag` seconds, was nearest to that step's onset.

    The first step begins no new event, so presses that are nearest to it are left out.
    """
    midpoints = (onsets.to_numpy()[:-1] + onsets.to_numpy()[1:]) / 2
    step = np.searchsorted(midpoints, presses.time - lag)
    rater, raters = pd.factorize(presses.subject, sort=True)
    marks = np.zeros((len(raters), len(onsets)), dtype=bool)
    marks[rater, step] = True
    marks[:, 0] = False
    return marks
