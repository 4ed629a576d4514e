"""Experiment 2's question, put to offers worth the sum of remembered items (`read_nicholas2025`).

Study order is not known, so no rule can use recall rates by position. Each rule gives an offer a
total, and a logistic regression turns that into the chance of taking it.
"""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import xarray as xr
from statsmodels.discrete.discrete_model import Logit

from reinstate.analysis.estimates import Estimate, coefficient, degenerate, student
from reinstate.analysis.mixed_results import MixedResults

RULES = ("true_total", "recalled_items", "reported_values", "own_recall")
BY_RECALL = (
    "take ~ recalled_items + forgotten_items + (recalled_items + forgotten_items || subject)"
)


def offer_table(samples: Mapping[str, xr.Dataset]) -> pd.DataFrame:
    """A row for each offer that was answered, with its total under each rule.

    Totals are in standard deviations of the sample's item values. Values are centred on zero, so
    an item that is forgotten, or has no reported value, adds nothing.
    """
    tables = []
    for sample, offers in samples.items():
        offers = offers.isel(row=offers["take"].notnull().to_numpy())
        scale = offers.value.std()
        true = offers.value.where(offers.offered, 0) / scale
        reported = offers.reported_value.fillna(0).where(offers.offered, 0) / scale
        totals = {
            "true_total": true.sum("item"),
            "recalled_items": true.where(offers.recalled, 0).sum("item"),
            "forgotten_items": true.where(~offers.recalled, 0).sum("item"),
            "reported_values": reported.sum("item"),
            "own_recall": reported.where(offers.recalled, 0).sum("item"),
        }
        table = offers[["subject", "told_before", "take"]].assign(totals).to_dataframe()
        tables.append(table.assign(sample=sample))
    table = pd.concat(tables, ignore_index=True)
    return table.assign(subject=table.groupby(["sample", "subject"]).ngroup())


def conditions(offers: pd.DataFrame) -> list[np.ndarray]:
    """The rows of each sample and timing of the question, which are fitted apart."""
    return list(offers.groupby(["sample", "told_before"]).indices.values())


def chance_of_taking(total: np.ndarray, take: np.ndarray, training: np.ndarray) -> np.ndarray:
    """Predict every offer from a fit to the `training` ones; NaN if that did not converge."""
    design = np.column_stack([np.ones(len(total)), total])
    model = Logit(take[training], design[training], hasconst=True, check_rank=False)
    fit = model.fit(disp=False, warn_convergence=False, skip_hessian=True)
    return fit.predict(design) if fit.converged else np.full(len(total), np.nan)


def held_out_chances(offers: pd.DataFrame, n_folds: int) -> pd.DataFrame:
    """The probability that each rule gives to each choice, when fitted to other people."""
    chances = {rule: np.empty(len(offers)) for rule in RULES}
    for rows in conditions(offers):
        condition = offers.iloc[rows]
        take = condition["take"].to_numpy()
        folds = pd.factorize(condition.subject)[0] % n_folds
        for rule in RULES:
            for fold in range(n_folds):
                held_out = folds == fold
                taking = chance_of_taking(condition[rule].to_numpy(), take, ~held_out)
                chances[rule][rows[held_out]] = np.where(take == 1, taking, 1 - taking)[held_out]
    return pd.DataFrame(chances, offers.index)


def weights_by_recall(fit: MixedResults) -> dict[str, Estimate]:
    """The two weights of `BY_RECALL`, and their difference."""
    n = fit.n_groups
    gap = degenerate("the fit did not converge", n)
    if fit.converged:
        test = fit.t_test("recalled_items - forgotten_items = 0")
        se = test.sd.item()
        gap = student(test.effect.item(), se, np.inf, n, se * np.sqrt(n))
    return {
        "recalled_weight": coefficient(fit, "recalled_items", n),
        "forgotten_weight": coefficient(fit, "forgotten_items", n),
        "recalled_weigh_more": gap,
    }
