"""Fit each learner to one person, and let the fits play the same task."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.experiments.steps.files import Steps, steps_by_subject
from reinstate.experiments.steps.models import LEARNERS, steps_model
from reinstate.experiments.steps.predictions import STAYS, stay_rates
from reinstate.pipeline.units import Inputs, Unit
from reinstate.studies.people.comparison import Comparing, Comparison
from reinstate.studies.people.kool2016 import published

COMMON = 0.7
Parameters = Comparing


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    folder = inputs.data["kool2016"]
    trials, fits = published.read_trials(folder), published.read_fits(folder)
    trials = trials[trials.subject <= parameters.participants]
    people = steps_by_subject(published.as_steps(trials))
    # Over two steps no recall can cue another, and so TCM-SR is the successor representation.
    models = {name: steps_model(name, people.values()) for name in LEARNERS if name != "sr"}
    comparison = Comparison(models, parameters)
    for subject, own in trials.groupby("subject"):
        work = partial(participant, comparison, people[subject], own, fits[fits.subject == subject])
        yield Unit("participant", int(own.subject.iloc[0]), work)


def participant(
    comparison: Comparison,
    steps: Steps,
    trials: pd.DataFrame,
    theirs: pd.DataFrame,
    *,
    rng: np.random.Generator,
) -> xr.Dataset:
    fits, found = comparison.fit(steps)
    steps = steps.within(_world(trials, rng))
    sources = {"people": steps} | comparison.simulate(steps, fits, rng)
    stays = [stay_rates(each) for each in sources.values()]
    found["stay"] = xr.DataArray(stays, {"source": list(sources), "x": STAYS})
    found["chance"] = np.sum(comparison.models["hybrid"].chance(steps))
    found["mismatch"] = abs(published.authors_log_likelihoods(trials, theirs) - theirs.stored).max()
    if trials.subject.iloc[0] <= comparison.parameters.recovered:
        found["recovery"] = comparison.recover(steps, fits, rng)
    return found


def _world(trials: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Draw what every rocket and alien would have done on each of a person's trials."""
    flights, visits = [], []
    for first in (1, 2):
        planet = np.where(rng.random(len(trials)) < COMMON, first, 3 - first)
        flights.append(trials.assign(choice1=first, state2=planet))
        for alien in (1, 2):
            win = rng.binomial(1, trials[f"ps{first}a{alien}"])
            visits.append(trials.assign(state2=first, choice2=alien, win=win))
    flown, visited = (published.as_steps(pd.concat(each)) for each in (flights, visits))
    return pd.concat([flown[flown.step == 1], visited[visited.step == 2]])
