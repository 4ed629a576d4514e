"""Fit each account to one person's recall and choices, and let the fits play the same games."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import xarray as xr
from pydantic import PositiveInt

from reinstate.analysis.fitting.maximum_likelihood import fit
from reinstate.analysis.fitting.model import fix
from reinstate.experiments.free_recall.judgment_files import Judgments, judgments_by_subject
from reinstate.experiments.free_recall.judgment_models import JUDGES, JudgmentModel, judgment_model
from reinstate.pipeline.units import Inputs, Unit
from reinstate.studies.people.comparison import Comparing, Comparison
from reinstate.studies.people.nicholas2026.published import read_games


class Parameters(Comparing):
    others: PositiveInt
    """How many other people's memories are tried on each person's choices."""
    repeats: PositiveInt


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    people = list(judgments_by_subject(read_games(inputs.data["nicholas2026"])).values())
    people = people[: parameters.participants]
    models = {name: judgment_model(name, people) for name in JUDGES}
    comparison = Comparison(models, parameters, JudgmentModel.judgment_losses)
    for i, data in enumerate(people):
        others = [people[(i + step) % len(people)] for step in range(1, parameters.others + 1)]
        work = partial(participant, comparison, data, others, i < parameters.recovered)
        yield Unit("participant", i + 1, work)


def participant(
    comparison: Comparison,
    data: Judgments,
    others: list[Judgments],
    recover: bool,
    *,
    rng: np.random.Generator,
) -> xr.Dataset:
    parameters: Any = comparison.parameters
    fits, found = comparison.fit(data)
    found["chance"] = len(data.table) * np.log(2)

    def from_recall_of(person: Judgments) -> float:
        model = comparison.models["tcm-sr"]
        memory = fit(model.recall, person.lists, starts=parameters.starts).parameters
        return comparison.validate(fix(model, **memory), data).loss

    found["own_memory"] = from_recall_of(data)
    found["other_memory"] = np.mean([from_recall_of(other) for other in others])

    repeats = range(parameters.repeats)
    samples = {"people": [data for _ in repeats]}
    for (name, model), stream in zip(comparison.models.items(), rng.spawn(len(fits))):
        samples[name] = [model.simulate(data, fits[name], rng=stream) for _ in repeats]
    offered = np.zeros((len(data.table), data.values.shape[1]))
    np.put_along_axis(offered, data.items, data.of_items(data.values), axis=1)
    recalled = [[each.recalled[data.rows] for each in own] for own in samples.values()]
    taken = [[each.table.response for each in own] for own in samples.values()]
    found = found.assign_coords(source=list(samples)).assign(
        offered=(("offer", "position"), offered),
        recalled=(("source", "repeat", "offer", "position"), np.array(recalled, bool)),
        taken=(("source", "repeat", "offer"), np.array(taken, bool)),
    )
    found = found.merge(comparison.recover_drift(data, fits, rng))
    return found.assign(recovery=comparison.recover(data, fits, rng)) if recover else found
