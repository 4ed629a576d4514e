"""§4.2.2's three accounts of a choice between a full and a partial path, cross-validated.

Every model is greedy and splits ties. The recall-based model's choice probability is summed over
all 2⁸ patterns of recall, where the source simulates 50 of them.
"""

import numpy as np
from scipy import sparse

from reinstate.analysis.subjects import subject_means
from reinstate.experiments.judgment.gridworld_task import (
    HIGHEST_VALUE,
    PATH_LENGTH,
    model_free_values,
)
from reinstate.memory.judgment import independent_retrieval, patterns

FILLERS = np.arange(10 * HIGHEST_VALUE + 1) / 10
LAPSES = np.arange(1, 101) / 100

_SIGNS = np.repeat([1, -1], PATH_LENGTH)  # the full path minus the partial one
_LEADS = np.arange(-HIGHEST_VALUE * PATH_LENGTH, HIGHEST_VALUE * PATH_LENGTH + 1)
_GAPS = np.arange(-PATH_LENGTH, PATH_LENGTH + 1)


def chances_of_full(
    values: np.ndarray, recalled: np.ndarray, subjects: np.ndarray
) -> dict[str, np.ndarray]:
    """(trial, setting): each model's chance of choosing the full path. A setting is a filler.

    `values` and `recalled` are (trial, path, step).
    """
    lead = _full_minus_partial(values.sum(axis=2, where=recalled))
    gap = _full_minus_partial(np.count_nonzero(~recalled, axis=2))
    return {
        "model_free": _greedy(_full_minus_partial(model_free_values(values))),
        "perfect_memory": _greedy(_full_minus_partial(values.sum(axis=2))),
        "recall_rates": recall_based(values, subject_means(recalled, subjects), subjects),
        "own_recalls": _greedy(lead + gap * FILLERS),
    }


def recall_based(values: np.ndarray, rates: np.ndarray, subjects: np.ndarray) -> np.ndarray:
    """(trial, filler): the chance of choosing the full path, at each subject's `rates` of recall.

    A pattern matters only through the full path's lead in recalled value and in gaps to fill, which
    set its row of `_WINS`. Each item that is recalled adds to the lead and closes a gap.
    """
    n = len(values)
    chances = independent_retrieval(rates.reshape(len(rates), -1))[subjects]
    moves = _SIGNS * (values.reshape(n, -1) * len(_GAPS) - 1)
    rows = (moves @ patterns(len(_SIGNS)).T).astype(int)
    rows += len(_WINS) // 2 + len(_WINS) * np.arange(n)[:, None]  # from no lead and no gap
    joint = np.bincount(rows.ravel(), chances.ravel(), n * len(_WINS))
    return joint.reshape(n, -1) @ _WINS


def leave_one_out(for_full: np.ndarray, chose_full: np.ndarray, subjects: np.ndarray) -> np.ndarray:
    """Each choice's probability, at the settings that do best on that subject's other trials."""
    hits = np.where(chose_full[:, None], for_full, 1 - for_full)
    others = (_counts(subjects, np.arange(len(hits))) @ hits)[subjects] - hits
    best = others > others.max(axis=1, keepdims=True) - 1e-9
    return hits.mean(axis=1, where=best)


def log_likelihoods(hits: np.ndarray, subjects: np.ndarray) -> np.ndarray:
    """Each choice's log probability, given a rate of guessing fitted to the other subjects."""
    distinct, which = np.unique(hits, return_inverse=True)  # a greedy rule gives few
    logs = np.log(LAPSES / 2 + (1 - LAPSES) * distinct[:, None])
    own = _counts(subjects, which) @ logs
    best_for_the_others = (own.sum(axis=0) - own).argmax(axis=1)
    return logs[which, best_for_the_others[subjects]]


def _counts(subjects: np.ndarray, codes: np.ndarray) -> sparse.coo_array:
    """(subject, code): how many of each subject's trials have each code."""
    return sparse.coo_array((np.ones(len(subjects)), (subjects, codes)))


def _full_minus_partial(by_path: np.ndarray) -> np.ndarray:
    return by_path[:, :1] - by_path[:, 1:]


def _greedy(advantage: np.ndarray) -> np.ndarray:
    return (1 + np.sign(advantage.round(9))) / 2


# (lead and gap, filler): the chance that the full path wins
_WINS = _greedy(_LEADS[:, None, None] + _GAPS[:, None] * FILLERS).reshape(-1, len(FILLERS))
