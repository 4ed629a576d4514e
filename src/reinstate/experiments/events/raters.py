"""Boundaries against those of many raters: F1 with a tolerance, chance, and the raters' ceiling."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from reinstate.errors import UserError
from reinstate.experiments.events.boundaries import as_marks, scaled_agreement
from reinstate.memory import arguments

_N_RANDOM = 200


class RaterScore(NamedTuple):
    """How boundaries match the raters' consensus. What needs two raters is NaN with one."""

    n_raters: int
    n_consensus: int
    """The number of steps in the consensus, which is as many as the median rater marked."""
    tolerance: int
    f1: float
    f1_chance: float
    """The mean F1 of as many random boundaries."""
    f1_ceiling: float
    """The mean F1 of one rater against the consensus of the rest."""
    r_ceiling: float
    """The mean point-biserial correlation of one rater with the marks of the rest."""
    scaled_r_ceiling: float


def f1_score(found: np.ndarray, wanted: np.ndarray, tolerance: int) -> float:
    """F1 of two masks, whose marks are paired one to one if at most `tolerance` steps apart."""
    ours, theirs = np.flatnonzero(found).tolist(), np.flatnonzero(wanted).tolist()
    if not theirs:
        return np.nan
    i = j = n_pairs = 0
    while i < len(ours) and j < len(theirs):
        if ours[i] < theirs[j] - tolerance:
            i += 1
        elif theirs[j] < ours[i] - tolerance:
            j += 1
        else:
            i, j, n_pairs = i + 1, j + 1, n_pairs + 1
    return 2 * n_pairs / (len(ours) + len(theirs))


def chance_f1(n: int, wanted: np.ndarray, tolerance: int, rng: np.random.Generator) -> float:
    """The mean F1 of `n` boundaries at random steps after the first."""
    scores = []
    for _ in range(_N_RANDOM):
        found = np.zeros(len(wanted), dtype=bool)
        found[1 + rng.choice(len(wanted) - 1, n, replace=False)] = True
        scores.append(f1_score(found, wanted, tolerance))
    return float(np.mean(scores))


def consensus(marks: np.ndarray, tolerance: int) -> np.ndarray:
    """A mask of the most-marked steps, as many as the median rater marked; marks is (rater, step).

    A step within `tolerance` of a more marked one is taken for the same boundary, unless most
    raters marked it.
    """
    votes = marks.sum(axis=0)
    nearby = np.convolve(np.pad(votes, tolerance), np.ones(2 * tolerance + 1), mode="valid")
    n_wanted = round(np.median(marks.sum(axis=1)))
    marked = np.flatnonzero(votes)
    chosen = np.zeros(len(votes), dtype=bool)
    for step in marked[np.lexsort((-nearby[marked], -votes[marked]))]:
        if n_wanted == 0:
            break
        is_taken = chosen[max(step - tolerance, 0) : step + tolerance + 1].any()
        if votes[step] > len(marks) / 2 or not is_taken:
            chosen[step], n_wanted = True, n_wanted - 1
    return chosen


def score_against_raters(
    boundary: ArrayLike,
    marks: ArrayLike,
    *,
    tolerance: int = 1,
    bin_size: int = 1,
    rng: np.random.Generator | int | None = None,
) -> RaterScore:
    """Score boundaries by F1, beside chance and beside how well the raters match each other.

    F1 = 2 × matches / (our boundaries + those of the raters' consensus).

    Parameters
    ----------
    boundary
        (step,) true where an event begins.
    marks
        (rater, step) true where that person marked a new event; or (step,) for one person.
        The first step begins no new event, and is not scored.
    tolerance
        How many steps apart two boundaries may be and still match.
    bin_size
        Steps to pool for the correlations, as in `score_boundaries`.
    rng
        Draws the random boundaries that give chance.

    Examples
    --------
    >>> marks = [[0, 0, 1, 0, 0, 0, 1, 0], [0, 0, 1, 0, 0, 0, 1, 0], [0, 0, 1, 0, 1, 0, 0, 0]]
    >>> score = score_against_raters([0, 0, 0, 1, 0, 0, 0, 0], marks, rng=0)
    >>> score.n_consensus, round(score.f1, 2)
    (2, 0.67)
    """
    found, marked = as_marks("boundary", boundary), np.atleast_2d(as_marks("marks", marks))
    if found.ndim != 1 or marked.shape[1:] != found.shape or not len(marked):
        shapes = f"got shapes {found.shape} and {marked.shape}"
        raise UserError(f"boundary must be (step,) and marks (rater, step); {shapes}")
    tolerance = arguments.integer("tolerance", tolerance, 0, len(found))
    bin_starts = np.arange(0, len(found), arguments.integer("bin_size", bin_size, 1, len(found)))
    found[0] = marked[:, 0] = False

    wanted = consensus(marked, tolerance)
    pooled = np.logical_or.reduceat(marked, bin_starts, axis=1)
    return RaterScore(
        len(marked),
        int(wanted.sum()),
        tolerance,
        f1_score(found, wanted, tolerance),
        chance_f1(int(found.sum()), wanted, tolerance, np.random.default_rng(rng)),
        *(_ceilings(marked, pooled, tolerance) if len(marked) > 1 else [np.nan] * 3),
    )


def _ceilings(marks: np.ndarray, pooled: np.ndarray, tolerance: int) -> pd.Series:
    """The mean F1, r and scaled r of one rater against the rest, among those who have them."""
    scores, votes = [], pooled.sum(axis=0)
    for rater, own in enumerate(pooled.astype(int)):
        f1 = f1_score(marks[rater], consensus(np.delete(marks, rater, 0), tolerance), tolerance)
        with np.errstate(invalid="ignore", divide="ignore"):  # a rater may have marked nothing
            r = np.corrcoef(own, votes - own)[0, 1]
        scores.append([f1, r, scaled_agreement(own, votes - own)])
    return pd.DataFrame(scores).mean()
