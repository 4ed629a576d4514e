"""Predict each of a person's rounds from their seven others of the same length."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

import numpy as np
import pandas as pd
import xarray as xr
from pydantic import Field, PositiveInt

from reinstate.experiments.bandits.models import published_model
from reinstate.generalization.rounds import Rounds
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.generalization.line_search.line_models import MODELS, cross_validate
from reinstate.studies.generalization.published import LINE, Session, by_horizon, read_wu2018

REPLAYED = ["gp-ucb", "bmt-ucb"]


class Parameters(StudyParameters):
    authors_code: bool
    people: int = Field(ge=2)
    grid_points: int = Field(ge=2)
    replays: PositiveInt


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    sessions = read_wu2018(inputs.data["wu2018"])
    for person, session in islice(sessions.items(), parameters.people):
        yield Unit("participant", person, partial(participant, parameters, session))


def participant(p: Parameters, session: Session, *, rng: np.random.Generator) -> xr.Dataset:
    parts = by_horizon(session.rounds)
    fits = [_one_horizon(p, rounds, rng) for rounds in parts.values()]
    both = xr.concat(fits, pd.Index(list(parts), name="horizon"), join="outer")
    return both.assign(reward=session.center + session.scale * both.reward, **session.conditions)


def _one_horizon(p: Parameters, rounds: Rounds, rng: np.random.Generator) -> xr.Dataset:
    losses, values = {}, {}
    for name, *held_out in cross_validate(rounds, p.grid_points, authors_code=p.authors_code):
        losses[name], values[name] = held_out

    rewards = [rounds.rewards.mean(axis=0)]
    design = rounds.take(list(range(len(rounds.arms))) * p.replays)
    for name in REPLAYED:
        model = published_model(name, LINE, authors_code=p.authors_code)
        free = [parameter.name for parameter in model.parameters if parameter.free]
        typical = dict(zip(free, np.median(values[name], axis=0)))
        rewards.append(model.simulate(design, typical, rng=rng).rewards.mean(axis=0))
    return xr.Dataset(
        {
            "mended_loss": ("round", losses["mended" if p.authors_code else "gp-ucb-localised"]),
            "loss": (("model", "round"), [losses[name] for name in MODELS]),
            "value": (("model", "round", "parameter"), [values[name] for name in MODELS]),
            "reward": (("searcher", "trial"), rewards),
            "chance": (rounds.lengths - 1).sum() * np.log(rounds.n_arms),
        },
        {
            "model": list(MODELS),
            "parameter": ["learner", "exploration", "temperature"],
            "searcher": ["people", *REPLAYED],
            "trial": np.arange(rounds.arms.shape[1]),
        },
    )
