"""Whether a design can tell parameter values, and models, apart."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any, Literal

import numpy as np
import pandas as pd

from reinstate.analysis.fitting.maximum_likelihood import cross_validate, fit
from reinstate.analysis.fitting.model import (
    Model,
    check_models,
    draw_parameters,
    free_parameters,
    suited,
)
from reinstate.errors import UserError

Criterion = Literal["aic", "bic", "held-out"]


@dataclass(frozen=True)
class Recovery:
    """Fits to simulated participants.

    Attributes
    ----------
    parameters
        `model, participant, parameter, true, recovered`, for the generating model's free
        parameters.
    scores
        `generating, participant, fitted, score, converged`; the lowest score wins.
    """

    parameters: pd.DataFrame
    scores: pd.DataFrame

    def correlations(self) -> pd.DataFrame:
        """Spearman's `correlation` of true and recovered values, by `model` and `parameter`."""
        groups = self.parameters.groupby(["model", "parameter"], sort=False)[["true", "recovered"]]
        correlation = groups.apply(lambda pairs: pairs.corr("spearman").iloc[0, 1])
        return correlation.rename("correlation").reset_index()

    def confusion(self) -> pd.DataFrame:
        """The share of each generating model's participants (rows) that each model fits best."""
        scores = self.scores.pivot(
            index=["generating", "participant"], columns="fitted", values="score"
        )
        lowest = scores.eq(scores.min(axis=1), axis=0)
        shares = lowest.div(lowest.sum(axis=1), axis=0).groupby("generating").mean()
        return shares.loc[self.scores["generating"].unique(), self.scores["fitted"].unique()]


def recover(
    models: Mapping[str, Model],
    designs: Sequence[Any],
    *,
    truths: Mapping[str, Sequence[Mapping[str, float]]] | pd.DataFrame | None = None,
    criterion: Criterion = "bic",
    starts: int = 3,
    rng: Any = None,
    mapper: Callable[..., Iterable[Any]] = map,
) -> Recovery:
    """Simulate one participant per design from each model, and fit every model to each.

    Parameters
    ----------
    models
        The candidates by name. One is enough to recover parameters.
    designs
        Data whose design each simulated participant shares.
    truths
        Generating parameters, by model and then design; or a table of fits, whose rows for each
        model are taken in a random order, and again when they run out. By default they are drawn
        from each parameter's typical range.
    criterion
        What scores a model. With `held-out`, parameters are medians over the folds.
    starts
        As for `fit`.
    rng
        A seed or generator.
    mapper
        Runs the participants, in order: for example an executor's `map`. It changes no result.
    """
    if criterion not in ("aic", "bic", "held-out"):
        raise UserError(f"criterion must be aic, bic or held-out, not {criterion!r}")
    check_models(models)
    if isinstance(designs, Mapping) or not isinstance(designs, Sized):
        raise TypeError(f"designs must be a list of data; got a {type(designs).__name__}")
    if not models or not len(designs):
        raise UserError("recovery needs at least one model and one design")
    rng = np.random.default_rng(rng)
    if isinstance(truths, pd.DataFrame):
        truths = {
            name: _fitted_truths(truths, name, suited(model, *designs), len(designs), rng)
            for name, model in models.items()
        }
    if truths and any(len(truths.get(name, ())) != len(designs) for name in models):
        raise UserError(f"truths must give each model {len(designs)} sets of parameters")
    keys = list(product(models, range(len(designs))))
    jobs = [
        (name, designs[index], truths[name][index] if truths else None, stream)
        for (name, index), stream in zip(keys, rng.spawn(len(keys)))
    ]
    results = mapper(partial(_recover_one, models, criterion, starts), jobs)
    parameters, scores = [], []
    for (name, index), (pairs, fits) in zip(keys, results):
        parameters += [{"model": name, "participant": index} | row for row in pairs]
        scores += [{"generating": name, "participant": index} | row for row in fits]
    return Recovery(pd.DataFrame(parameters), pd.DataFrame(scores))


def _fitted_truths(
    fits: pd.DataFrame, name: str, model: Model, n: int, rng: np.random.Generator
) -> list[dict[str, float]]:
    free = free_parameters(model)
    names = [p.name for p in free]
    if missing := [column for column in ("model", *names) if column not in fits]:
        raise UserError(f"truths lacks the columns {', '.join(missing)}, which {name} needs")
    rows = fits.loc[fits["model"] == name, names].dropna().astype(float)
    if not len(rows):
        present = ", ".join(map(str, fits["model"].unique()))
        raise UserError(f"truths holds no fit of {name}; its models are {present}")
    for p in free:
        low, high = p.limits
        if not rows[p.name].between(low - 1e-9, high + 1e-9).all():
            raise UserError(f"truths has a {p.name} outside its limits, {low:.3g} to {high:.3g}")
        rows[p.name] = rows[p.name].clip(low, high)
    drawn = rows.iloc[np.resize(rng.permutation(len(rows)), n)]
    held = {p.name: float(p.low) for p in model.parameters}
    return [held | row.to_dict() for _, row in drawn.iterrows()]


def _recover_one(
    models: Mapping[str, Model], criterion: Criterion, starts: int, job: tuple
) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """One simulated participant's true and recovered parameters, and each model's score."""
    generating, design, truth, rng = job
    source: Any = suited(models[generating], design)
    truth = draw_parameters(source, rng=rng) if truth is None else truth
    data = source.simulate(design, truth, rng=rng)
    found, scores = {}, []
    for name, model in models.items():
        if criterion == "held-out":
            folds = cross_validate(model, data, starts=starts)
            found[name], score = folds.parameters.median().to_dict(), folds.loss
            converged = bool(folds.converged.all())
        else:
            whole = fit(model, data, starts=starts)
            found[name], score = whole.parameters, getattr(whole, criterion)
            converged = whole.converged
        scores.append({"fitted": name, "score": score, "converged": converged})
    names = [p.name for p in free_parameters(models[generating])]
    pairs = [{"parameter": n, "true": truth[n], "recovered": found[generating][n]} for n in names]
    return pairs, scores
