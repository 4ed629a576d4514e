"""Primacy and recency, in recall and in the weights of a judgment, for a list of any length."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reinstate.analysis.estimates import Estimate, degenerate, mean
from reinstate.experiments.judgment.regression import Regression


def ends_against_middle(length: int) -> dict[str, np.ndarray]:
    """Contrasts of the first position, and of the last, with the mean of those between them."""
    at = np.eye(length)
    middle = at[1:-1].mean(axis=0)
    return {"first": at[0] - middle, "last": at[-1] - middle}


def recall_effects(rates: np.ndarray) -> dict[str, Estimate]:
    """Test the ends against the middle in `rates`, which is (subject, position)."""
    contrasts = ends_against_middle(rates.shape[1])
    return {f"recall_{end}_vs_middle": mean(rates @ row) for end, row in contrasts.items()}


def weight_effects(
    model: Regression, terms: Sequence[str], rates: np.ndarray
) -> dict[str, Estimate]:
    """Test the same in the weights of `terms`, and whether the weights follow recall."""
    found = {}
    for end, row in ends_against_middle(len(terms)).items():
        contrast = model.contrast(dict(zip(terms, row)))
        if contrast.se > 0:  # printed as the source prints it: F(1, df) is t(df) squared
            test = contrast.statistic.partition(" = ")[0].replace("t(", "F(1, ")
            contrast = replace(
                contrast, statistic=f"{test} = {(contrast.value / contrast.se) ** 2:.2f}"
            )
        found[f"weight_{end}_vs_middle"] = contrast

    # The weight of the positions recalled more than average, minus that of the others. Each counts
    # in proportion to its distance from the average.
    curve = np.nanmean(rates, axis=0)
    excess = curve - curve.mean()
    following = degenerate("every position is recalled equally often", model.n_subjects)
    if np.ptp(curve) > 0:
        following = model.contrast(dict(zip(terms, excess / excess[excess > 0].sum())))
    return found | {"weights_follow_recall": following}
