"""The recall curves that fitted models predict, beside the observed ones."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

import numpy as np
import pandas as pd

from reinstate.errors import UserError
from reinstate.experiments.free_recall.curves import recall_curves
from reinstate.experiments.free_recall.files import long_format
from reinstate.memory.free_recall import PARAMETERS, RecallLists, RecallModel


def predicted_curves(
    fits: pd.DataFrame,
    participants: Mapping[Hashable, RecallLists],
    *,
    n_lists: int = 100,
    rng: np.random.Generator | int | None = None,
) -> pd.DataFrame:
    """Simulate each row of a table of fits on its participant's design, and measure the recalls.

    Observed recalls are measured as they were fitted, without repeats and intrusions. An item that
    was presented again counts at its first position alone.

    Parameters
    ----------
    fits
        From `fit_participants`, with models from `recall_model`.
    participants
        Each subject's lists, as from `recall_lists`.
    n_lists
        Each design is repeated whole until it has at least this many lists.
    rng
        A seed or generator.

    Returns
    -------
    `subject, source, measure, x, probability`, where `source` is `observed` or a model's name.
    Lists with similarities add the measure `clustering`, and its source `chance`.
    """
    if missing := [name for name in ("subject", "model", *PARAMETERS) if name not in fits]:
        raise UserError(f"fits lacks the columns {', '.join(missing)}")
    rng = np.random.default_rng(rng)
    names = [name for name in (*PARAMETERS, "similarity_weight") if name in fits]
    sources = {"observed": participants}
    for name, rows in fits.dropna(subset=list(PARAMETERS)).groupby("model", sort=False):
        sources[name] = simulated = {}
        for subject, values in zip(rows.subject, rows[names].fillna(0).to_dict("records")):
            lists = participants[subject]
            design = lists[np.tile(np.arange(len(lists)), -(-n_lists // len(lists)))]
            simulated[subject] = RecallModel(**values).simulate(design, rng=rng)
    curves = []
    for source, people in sources.items():
        events = long_format(people).drop_duplicates(["subject", "list", "trial_type", "item"])
        if (events.trial_type == "recall").any():
            curves.append(recall_curves(events).assign(source=source))
        for subject, lists in people.items():
            if lists.similarity is not None:
                found = _clustering(lists).assign(subject=subject, measure="clustering")
                curves.append(found.assign(source=source, probability=found["similarity"]))
                if source == "observed":
                    curves.append(found.assign(source="chance", probability=found["chance"]))
    columns = ["subject", "source", "measure", "x", "probability"]
    return pd.concat(curves or [pd.DataFrame(columns=columns)])[columns].reset_index(drop=True)


def _clustering(lists: RecallLists) -> pd.DataFrame:
    """By output position `x`, the mean `similarity` of a recall to the one before, and the `chance`
    level among the items then left. With categories, these are shares that stay in a category.

    Transitions on which all the items left were equally similar are not counted.
    """
    similarity, left, every, rows = lists.layout[1], lists.recallable, np.arange(len(lists)), []
    for output in range(1, lists.counts.max()):
        last, now = lists.recalls[:, output - 1], lists.recalls[:, output]
        left[every, last] = False
        options = np.ma.masked_array(similarity[every, last], ~left)
        counted = (now >= 0) & (options.max(axis=1) > options.min(axis=1)).filled(False)
        if counted.any():
            taken = similarity[every, last, now][counted].mean()
            rows.append((output + 1, taken, options[counted].mean(axis=1).mean()))
    return pd.DataFrame(rows, columns=["x", "similarity", "chance"], dtype=float).astype({"x": int})


def example_recall(*, rng: np.random.Generator | int | None = None) -> pd.DataFrame:
    """Four simulated people's recall of 24 lists of 12 items, in psifr's long format."""
    rng = np.random.default_rng(rng)
    typical = RecallModel(encoding_drift=0.65, primacy=4, start_context=0.01, stop_growth=0.5)
    models = {
        f"s{number}": replace(typical, retrieval_drift=drift)
        for number, drift in enumerate([0.2, 0.4, 0.6, 0.8], start=1)
    }
    return long_format({s: model.simulate([12] * 24, rng=rng) for s, model in models.items()})
