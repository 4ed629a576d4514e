"""One person of a published bandit study: what they did, and what refitted models make of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.analysis.fitting.maximum_likelihood import cross_validate
from reinstate.experiments.bandits.bounds import PUBLISHED
from reinstate.experiments.bandits.models import published_model
from reinstate.pipeline.units import StudyParameters
from reinstate.studies.generalization.published import Session
from reinstate.studies.generalization.ratings import predict

Key = TypeVar("Key")
_DIMS = {
    **dict.fromkeys(["loss", "converged", "authors_loss", "loss_at_authors"], ("round",)),
    **dict.fromkeys(["judged_mean", "judged_sd"], ("judgment",)),
    "value": ("round", "parameter"),
    "replayed": ("trial",),
}


class Refit(StudyParameters):
    """Which people and models to refit, and how.

    Attributes
    ----------
    people, rounds
        At most this many people in each combination of conditions, and rounds of each.
    replayed, replays
        The models that replay a person's rounds, whose payoffs must be known, and how often.
    """

    models: list[str] = Field(min_length=2)
    authors_code: bool
    starts: PositiveInt
    people: PositiveInt
    rounds: int = Field(ge=2)
    replayed: list[str] = []
    replays: PositiveInt = 1

    def select(self, sessions: Mapping[Key, Session]) -> dict[Key, Session]:
        """The first `people` sessions of each combination of conditions."""
        taken: Counter[tuple] = Counter()
        chosen = {}
        for key, session in sessions.items():
            cell = tuple(session.conditions.values())
            taken[cell] += 1
            if taken[cell] <= self.people:
                chosen[key] = session
        return chosen


def refit(
    session: Session, authors: pd.DataFrame, settings: Refit, *, rng: np.random.Generator
) -> xr.Dataset:
    """Cross-validate each model on one session, leaving out one round at a time.

    Parameters
    ----------
    authors
        The authors' fits to this session: `model, fold, loss` and the parameters.

    Returns
    -------
    The session's conditions; `arm`, `reward` (in points) and `step` (from the last arm) by round
    and trial; by model and held-out round, `loss`, `converged`, each parameter's `value`, the
    `authors_loss` and our `loss_at_authors` parameters; and, where the session allows, `replayed`
    learning curves and the bonus round's predictions, from the median parameters.
    """
    kept = range(min(settings.rounds, len(session.rounds.arms)))
    session = replace(session, rounds=session.rounds.take(kept))
    fits = [_fit(name, session, authors, settings, rng) for name in settings.models]
    by_model = {key: (("model", *_DIMS[key]), [fit[key] for fit in fits]) for key in fits[0]}
    rounds, by_trial = session.rounds, ("round", "trial")
    behaviour: dict[str, Any] = {
        "arm": (by_trial, rounds.arms),
        "reward": (by_trial, session.center + session.scale * rounds.rewards),
        "step": (by_trial, rounds.steps),
        "chance": (rounds.arms.shape[1] - 1) * np.log(rounds.n_arms),
    }
    if session.bonus:
        behaviour["rating"] = ("judgment", session.bonus.ratings)
        behaviour["confidence"] = ("judgment", session.bonus.confidence)
        behaviour["truth"] = ("judgment", session.bonus.truth)
    labels = {"model": pd.Index(settings.models, dtype=object), "parameter": list(PUBLISHED)}
    return xr.Dataset(by_model | session.conditions | behaviour, labels)


def stored_means(authors: pd.DataFrame, by: list[str], *, rng: np.random.Generator) -> xr.Dataset:
    """The authors' own GP-UCB parameters, averaged over folds as in their tests: a row per `by`."""
    folds = authors[authors["model"] == "gp-ucb"].groupby(by)
    means = folds[["length_scale", "exploration", "temperature"]].mean().reset_index()
    return xr.Dataset({name: ("fit", column.to_numpy()) for name, column in means.items()})


def _fit(
    name: str, session: Session, authors: pd.DataFrame, settings: Refit, rng: np.random.Generator
) -> dict[str, Any]:
    rounds = session.rounds
    model = published_model(name, rounds.spaces[0], authors_code=settings.authors_code)
    folds = cross_validate(model, rounds, starts=settings.starts)
    found: dict[str, Any] = {
        "loss": folds.losses,
        "converged": folds.converged,
        "value": folds.parameters.reindex(columns=list(PUBLISHED)).to_numpy(),
    }
    found["authors_loss"] = found["loss_at_authors"] = np.full(len(rounds.arms), np.nan)
    if len(theirs := authors[authors["model"] == name]):
        theirs = theirs.sort_values("fold").head(len(rounds.arms))
        # They list no initial value, nor the learning rate of stickiness alone. Both are 0.
        values = theirs.reindex(columns=model.agent.parameters, fill_value=0).to_numpy(float)
        found["authors_loss"] = theirs["loss"].to_numpy()
        found["loss_at_authors"] = model.losses(rounds, values).diagonal()
    typical = dict(zip(folds.parameters, np.median(folds.parameters, axis=0)))
    if name in settings.replayed:
        design = rounds.take(list(range(len(rounds.arms))) * settings.replays)
        earned = model.simulate(design, typical, rng=rng).rewards.mean(axis=0)
        found["replayed"] = session.center + session.scale * earned
    elif settings.replayed:
        found["replayed"] = np.full(rounds.arms.shape[1], np.nan)
    if session.bonus:
        learner = model.agent.learner
        mean, sd = predict(learner, session.bonus, np.array([typical[learner.parameters[0]]]))
        found |= {"judged_mean": mean[0], "judged_sd": sd[0]}
    return found
